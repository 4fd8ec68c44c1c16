# One image for `handrail worker`, `handrail serve` and every other command. See docs/guides/deploying.md.
#
#   docker build -t handrail .                          # with the embedding model
#   docker build -t handrail --target without-model .   # a worker fetches it when it first starts

FROM ghcr.io/astral-sh/uv:0.13.9 AS uv

FROM python:3.11-slim-trixie AS build
COPY --from=uv /uv /usr/local/bin/uv
ENV UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never VIRTUAL_ENV=/opt/handrail
WORKDIR /source
# The dependencies come first, so that a change to the code does not install them again.
COPY pyproject.toml .ci/constraints.txt ./
RUN --mount=type=cache,target=/root/.cache/uv \
    uv venv /opt/handrail && uv pip install --constraints constraints.txt --requirements pyproject.toml
COPY . .
RUN --mount=type=cache,target=/root/.cache/uv uv pip install --no-deps .

FROM build AS model
RUN --mount=type=cache,target=/downloads \
    HF_HUB_CACHE=/downloads /opt/handrail/bin/python -c "from handrail.language.embedding import load_embedder; \
from handrail.settings import Settings; assert load_embedder(Settings())" \
    && cp -a /downloads /opt/models && chmod -R a+rX /opt/models

FROM python:3.11-slim-trixie AS without-model
# A new volume takes the owner of the folder that it is mounted on.
RUN useradd --uid 10001 --user-group --create-home handrail \
    && install -d -o handrail -g handrail /home/handrail/.cache /home/handrail/data
COPY --from=build /opt/handrail /opt/handrail
ENV PATH=/opt/handrail/bin:$PATH HOME=/home/handrail HANDRAIL_HOST=0.0.0.0 HANDRAIL_LIVEZ_PORT=8000
USER 10001:10001
WORKDIR /home/handrail
EXPOSE 8000
# http.client, since urllib would send this through any proxy that the environment names.
HEALTHCHECK --interval=10s --timeout=5s --start-period=10m \
    CMD ["python", "-c", "from http.client import HTTPConnection as H; c = H('127.0.0.1', 8000); c.request('GET', '/livez'); assert c.getresponse().status == 200"]
CMD ["handrail", "serve"]

FROM without-model AS with-model
COPY --from=model /opt/models /opt/models
ENV HF_HUB_CACHE=/opt/models
