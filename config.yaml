# Upstander's settings, at their defaults. An environment variable such as
# UPSTANDER_STATE_DIR overrides the setting of the same name.
#
# Secrets never go in this file:
#   DISCORD_TOKEN   the bot's token
#   UPSTANDER_KEY   optional: the key for stored text, in place of the key file

# The folder for the database and its key. Paths are relative to this file.
state_dir: state

# A folder written by `upstander train`. Empty means the bundled model.
model:

# CPU threads for the model. Empty means one for each core.
threads:

# How long the Timeout button silences a member, up to 40320 (28 days).
timeout_minutes: 60

# debug, info, warning or error. No level logs message text.
log_level: info
