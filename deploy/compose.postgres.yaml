# PostgreSQL and two bots, each with one shard. Put these in a file named .env, beside the Dockerfile:
#   DISCORD_TOKEN=...
#   UPSTANDER_KEY=...       from: openssl rand -base64 32
#   POSTGRES_PASSWORD=...   from: openssl rand -hex 24
# Then: docker compose --env-file .env --file deploy/compose.postgres.yaml up --detach --build
name: upstander-postgres

x-bot: &bot
  build: ..
  env_file: ../.env
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-shared: &shared
  UPSTANDER_DATABASE_URL: postgresql://upstander:${POSTGRES_PASSWORD:?}@postgres/upstander
  UPSTANDER_KEY: ${UPSTANDER_KEY:?}
  UPSTANDER_SHARD_COUNT: "2"

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: upstander
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=upstander]
      interval: 5s
      start_period: 60s
    restart: unless-stopped
    logging:
      driver: local

  bot-0:
    <<: *bot
    environment:
      <<: *shared
      UPSTANDER_SHARD_IDS: "0"

  bot-1:
    <<: *bot
    environment:
      <<: *shared
      UPSTANDER_SHARD_IDS: "1"

volumes:
  postgres:
