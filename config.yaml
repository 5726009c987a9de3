# Upstander's settings, at their defaults. An environment variable such as
# UPSTANDER_STATE_DIR overrides the setting of the same name.
#
# Secrets never go in this file:
#   DISCORD_TOKEN   the bot's token
#   UPSTANDER_KEY   optional: the key for stored text, in place of the key file
#   UPSTANDER_API_KEY   optional: the key that `upstander serve` and its callers share

# The folder for the database and its key. Paths are relative to this file.
state_dir: state

# For a bot on several machines: a PostgreSQL database that they share, such as
# postgresql://upstander@db.internal/upstander. Empty means a SQLite file in state_dir.
# If it holds a password, put it in UPSTANDER_DATABASE_URL instead. See docs/scaling.md.
database_url:

# How many shards the whole bot has. Empty means as many as Discord recommends.
shard_count:

# The shards that this process runs, such as 0,1 or 0-3. Empty means all.
shard_ids:

# A folder written by `upstander train`. Empty means the bundled model.
model:

# CPU threads for the model. Empty means one for each core, and at most 4 in the bot.
threads:

# auto, cpu or cuda. Only a PyTorch model can use a GPU.
device: auto

# Where `upstander serve` runs, such as http://127.0.0.1:8000.
# Empty means that the bot runs the model itself.
classifier_url:

# Whether to read the text in pictures. That takes a second process, on this machine even when
# classifier_url is set. A server's admins can also turn it off.
read_pictures: true

# How long the Timeout button silences a member, up to 40320 (28 days).
timeout_minutes: 60

# Days until a case's text is deleted, from the database and from its card.
# A server's admins can choose fewer.
text_days: 30

# Days from the bot's removal from a server until all that server's data is deleted.
removed_days: 30

# How far back the bot reads the messages that it missed while it was down.
catch_up_hours: 24

# Where you have published your privacy notice. /privacy links to it.
privacy_url:

# The port for /healthz and /metrics. Empty means that the bot listens on none.
health_port:

# The address for that port. Neither page asks for a key, so keep it off the internet.
health_host: 127.0.0.1

# debug, info, warning or error. No level logs message text.
log_level: info
