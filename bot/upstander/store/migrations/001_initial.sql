-- Ids are Discord's snowflakes. Times are seconds since 1970, UTC.

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
);

CREATE TABLE guilds (
    id                INTEGER PRIMARY KEY,
    review_channel_id INTEGER,
    greeted_at        REAL
);

-- A log: the latest row for a server, channel and kind is in force.
CREATE TABLE thresholds (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER,        -- NULL: the whole server
    kind       TEXT NOT NULL,
    value      REAL NOT NULL,
    model_id   TEXT NOT NULL,  -- a value means nothing to another model
    set_by     INTEGER,        -- NULL: the model's default
    set_at     REAL NOT NULL
);
CREATE INDEX thresholds_by_guild ON thresholds (guild_id, id);

-- A card is pending while Discord shows an older revision than the one saved here.
CREATE TABLE cards (
    id             INTEGER PRIMARY KEY,
    token          TEXT NOT NULL UNIQUE,
    guild_id       INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id     INTEGER,
    message_id     INTEGER,
    attempted_at   REAL,  -- set before sending: from then on the card may be in the channel
    revision       INTEGER NOT NULL DEFAULT 1,
    shown_revision INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX cards_by_channel ON cards (guild_id, channel_id);
CREATE INDEX cards_pending ON cards (guild_id, message_id IS NULL, id)
    WHERE shown_revision < revision;

CREATE TABLE cases (
    id          INTEGER PRIMARY KEY,
    guild_id    INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    card_id     INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,  -- may be shared
    channel_id  INTEGER NOT NULL,
    place_id    INTEGER NOT NULL,  -- the channel, or a thread's parent
    in_private_thread INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    author_id   INTEGER NOT NULL,
    is_webhook  INTEGER NOT NULL,
    is_edit     INTEGER NOT NULL,
    source      TEXT NOT NULL,  -- which part of the message held the text
    fingerprint BLOB NOT NULL,  -- keyed hash of the cleaned text
    sealed      BLOB,           -- encrypted text, passage and author name
    hate        REAL NOT NULL,
    offensive   REAL,
    threshold   REAL NOT NULL,
    model_id    TEXT NOT NULL,
    created_at  REAL NOT NULL,
    UNIQUE (guild_id, number),
    UNIQUE (message_id, source, fingerprint)
);
CREATE INDEX cases_by_card ON cases (card_id);

CREATE TABLE verdicts (
    id           INTEGER PRIMARY KEY,
    case_id      INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    verdict      TEXT NOT NULL CHECK (verdict IN ('hate', 'not_hate')),
    moderator_id INTEGER NOT NULL,
    decided_at   REAL NOT NULL
);
CREATE UNIQUE INDEX one_verdict_a_case ON verdicts (case_id);

-- Saved as pending before Discord is asked, so that a crash cannot lose a click.
CREATE TABLE actions (
    id           INTEGER PRIMARY KEY,
    case_id      INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    state        TEXT NOT NULL CHECK (state IN ('pending', 'done', 'failed', 'skipped')),
    moderator_id INTEGER NOT NULL,
    requested_at REAL NOT NULL,
    until        REAL,  -- a timeout's end, so that a retry cannot lengthen it
    failure      TEXT
);
CREATE INDEX actions_by_case ON actions (case_id);
CREATE INDEX actions_pending ON actions (case_id) WHERE state = 'pending';

-- Messages with ids strictly between the two bounds are not yet scored.
CREATE TABLE unscored_ranges (
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    after_id   INTEGER NOT NULL,
    before_id  INTEGER,  -- NULL: up to the present
    PRIMARY KEY (channel_id, after_id)
);
