-- Kept until the moderators have been told, so that another crash cannot hush up an outage.
CREATE TABLE outages (
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,  -- one that could not be read whole, or 0
    since_id   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;
