#!/bin/sh
# Writes the .env that compose.yaml reads: new secrets, and the demo shop's settings.
set -eu
cd "$(dirname "$0")/.."

secret() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }

if [ -e .env ]; then
  if grep -Eq '^[[:space:]]*(export[[:space:]]+)?HANDRAIL_ENCRYPTION_KEYS[[:space:]]*[=:]' .env; then
    echo ".env exists, and is left as it is: the stored data needs its secrets." >&2
  else
    printf '\nHANDRAIL_ENCRYPTION_KEYS=%s\n' "$(secret)" >>.env
    echo "Added HANDRAIL_ENCRYPTION_KEYS to .env. Keep a new copy with your backups."
  fi
  exit 0
fi

umask 077
cat >.env <<END
# Any of Handrail's settings can go in this file. Keep a copy with your backups.
POSTGRES_PASSWORD=$(secret)
REDIS_PASSWORD=$(secret)
HANDRAIL_GATEWAY_TOKEN=$(secret)
HANDRAIL_ADMIN_TOKEN=$(secret)
HANDRAIL_METRICS_TOKEN=$(secret)
HANDRAIL_WIDGET_SECRET=$(secret)
HANDRAIL_ENCRYPTION_KEYS=$(secret)

# The demo. Replace these lines to serve your own pack.
COMPOSE_PROFILES=demo
PACK_FOLDER=./packs/retail
HANDRAIL_MCP_URL=http://demo-shop:8000/mcp
HANDRAIL_WIDGET_ORIGINS='["http://localhost:8080", "http://127.0.0.1:8080"]'
HANDRAIL_MODE=AI_AUTO
END
echo "Wrote .env."
