# A firm's set-up. Put Slack's settings and POSTGRES_PASSWORD (letters and digits) in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up --build --scale worker=2
name: countersign

x-countersign: &countersign
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: .env
  environment:
    COUNTERSIGN_DATABASE_URL: postgresql://countersign:${POSTGRES_PASSWORD:?}@postgres/countersign
    COUNTERSIGN_CHROMA_URL: http://chroma:8000
  volumes: ["files:/data", "models:/models"]
  networks: [default, stores]
  depends_on:
    postgres: {condition: service_healthy}
    chroma: {condition: service_started}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

services:
  serve:
    <<: *countersign
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 1m
  worker:
    <<: *countersign
    command: [worker]
  postgres:
    image: postgres:15
    environment: {POSTGRES_USER: countersign, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?}"}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [stores]
    healthcheck: {test: [CMD, pg_isready, -U, countersign], interval: 5s}
    restart: unless-stopped
  chroma:
    image: chromadb/chroma:1.5.9
    volumes: ["vectors:/data"]
    networks: [stores]
    restart: unless-stopped

networks:
  stores: {internal: true}  # Chroma has no authentication, so nothing else may reach it.

volumes: {files: {}, models: {}, database: {}, vectors: {}}
