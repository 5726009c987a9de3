# Put DISCORD_TOKEN=... in a file named .env, then: docker compose up --detach
# Settings go in that file too, as UPSTANDER_TEXT_DAYS=14 and so on.
services:
  bot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
