# Handrail and its servers on one machine. See docs/guides/deploying.md.
#
#   deploy/make-env.sh && docker compose up --build --detach

name: handrail

x-lasting: &lasting
  restart: unless-stopped
  logging: {driver: local}  # which rotates

x-image: &image
  <<: *lasting
  build:
    context: .
    target: ${IMAGE_TARGET:-with-model}
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-handrail: &handrail
  <<: *image
  env_file: .env
  environment:
    TEMPORAL_ADDRESS: temporal:7233
    TEMPORAL_NAMESPACE: handrail
    HANDRAIL_TEMPORAL_UI_URL: ${HANDRAIL_TEMPORAL_UI_URL:-http://localhost:8233}
    HANDRAIL_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/make-env.sh}@redis:6379/0
    HANDRAIL_GATEWAY_TOKEN: ${HANDRAIL_GATEWAY_TOKEN:?run deploy/make-env.sh}
    HANDRAIL_ADMIN_TOKEN: ${HANDRAIL_ADMIN_TOKEN:?run deploy/make-env.sh}
    HANDRAIL_ENCRYPTION_KEYS: ${HANDRAIL_ENCRYPTION_KEYS:?run deploy/make-env.sh}
    HANDRAIL_PACK: /pack
    # A proxy on this machine arrives from the network's gateway, which Docker picks in these ranges.
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-172.16.0.0/12,192.168.0.0/16}
    POSTGRES_PASSWORD: ""  # it is in .env, and only Temporal needs it
  volumes:
    - type: bind
      source: ${PACK_FOLDER:?run deploy/make-env.sh}
      target: /pack
      read_only: true
      bind: {create_host_path: false}
    - cache:/home/handrail/.cache
  stop_grace_period: 30s
  depends_on:
    redis: {condition: service_healthy}
    temporal-namespace: {condition: service_completed_successfully}

x-temporal-job: &temporal-job
  image: temporalio/admin-tools:1.31.2
  restart: on-failure:5

x-often: &often
  interval: 5s
  timeout: 5s
  start_period: 2m

services:
  # These two have the image's own health check, which asks for /livez.
  serve:
    <<: *handrail
    command: [handrail, serve]
    ports: ["127.0.0.1:8000:8000"]

  worker:
    <<: *handrail
    command: [handrail, worker]
    deploy: {replicas: 2}

  redis:
    <<: *lasting
    image: redis:8.8
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:?run deploy/make-env.sh}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/make-env.sh}
    volumes: ["redis:/data"]
    healthcheck:
      <<: *often
      test: [CMD-SHELL, "redis-cli ping | grep -qx PONG"]  # it answers LOADING until its data is read

  postgres:
    <<: *lasting
    image: postgres:16
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env.sh}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *often
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, temporal]

  temporal-schema:
    <<: *temporal-job
    command: [sh, /deploy/temporal-schema.sh]
    environment:
      SQL_PLUGIN: postgres12
      SQL_HOST: postgres
      SQL_PORT: "5432"
      SQL_USER: temporal
      SQL_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env.sh}
    volumes: ["./deploy:/deploy:ro"]
    depends_on:
      postgres: {condition: service_healthy}

  temporal:
    <<: *lasting
    image: temporalio/server:1.31.2
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${POSTGRES_PASSWORD:?run deploy/make-env.sh}
      # Each of its four services has its own pools, and PostgreSQL allows 100 connections.
      SQL_MAX_CONNS: "15"
      SQL_MAX_IDLE_CONNS: "15"
      SQL_VIS_MAX_CONNS: "5"
      SQL_VIS_MAX_IDLE_CONNS: "5"
      NUM_HISTORY_SHARDS: "64"  # fixed by the first start
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /deploy/temporal.yaml
      LOG_LEVEL: warn
    volumes: ["./deploy:/deploy:ro"]
    healthcheck:
      <<: *often
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
    depends_on:
      temporal-schema: {condition: service_completed_successfully}

  temporal-namespace:
    <<: *temporal-job
    command: [sh, /deploy/temporal-namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: handrail
    volumes: ["./deploy:/deploy:ro"]
    depends_on:
      temporal: {condition: service_healthy}

  temporal-ui:
    <<: *lasting
    image: temporalio/ui:2.54.1
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: handrail
    ports: ["127.0.0.1:8233:8080"]
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
    depends_on:
      temporal: {condition: service_healthy}

  demo-shop:
    <<: *image
    profiles: [demo]
    command: [python, -m, packs.retail.server, --host, 0.0.0.0, --port, "8000", --data, data/shop.json]
    volumes: ["demo:/home/handrail/data"]
    healthcheck: &listening
      <<: *often
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8000))"]

  demo-site:
    <<: *image
    profiles: [demo]
    command: [python, -m, http.server, --directory, /deploy/demo, "8000"]
    volumes: ["./deploy:/deploy:ro"]
    ports: ["127.0.0.1:8080:8000"]
    healthcheck: *listening

volumes:
  postgres:
  redis:
  cache:
  demo:
