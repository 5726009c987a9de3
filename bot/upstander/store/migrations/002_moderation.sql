ALTER TABLE guilds ADD COLUMN policy BLOB;             -- encrypted, since it holds blocked terms
ALTER TABLE guilds ADD COLUMN model_id TEXT;           -- the model that its admins know of
ALTER TABLE guilds ADD COLUMN watched_from_id INTEGER; -- older messages are never caught up on
ALTER TABLE guilds ADD COLUMN scored_to_id INTEGER;    -- older ones are scored, or in a range
ALTER TABLE guilds ADD COLUMN removed_at REAL;
UPDATE guilds SET model_id = coalesce(
    (SELECT model_id FROM thresholds WHERE guild_id = guilds.id ORDER BY id DESC LIMIT 1),
    (SELECT model_id FROM cases WHERE guild_id = guilds.id ORDER BY number DESC LIMIT 1)
);

-- A log: the latest row for a server, channel and kind that is not undone is in force.
ALTER TABLE thresholds RENAME TO old_thresholds;
CREATE TABLE thresholds (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    change     INTEGER NOT NULL,  -- rows of one command are undone together
    channel_id INTEGER,           -- NULL: the whole server
    kind       TEXT NOT NULL,
    value      REAL,
    preset     TEXT,
    model_id   TEXT NOT NULL,     -- a value means nothing to another model
    set_by     INTEGER,
    set_at     REAL NOT NULL,
    undone_by  INTEGER,
    CHECK ((value IS NULL) != (preset IS NULL))
);
INSERT INTO thresholds
SELECT id, guild_id, id, channel_id, kind, iif(set_by IS NULL, NULL, value),
    iif(set_by IS NULL, 'default', NULL), model_id, set_by, set_at, NULL
FROM old_thresholds;
DROP TABLE old_thresholds;
CREATE INDEX thresholds_by_guild ON thresholds (guild_id, id);

ALTER TABLE cases ADD COLUMN concern TEXT NOT NULL DEFAULT 'hate';
ALTER TABLE cases ADD COLUMN origin TEXT NOT NULL DEFAULT 'flag';
ALTER TABLE cases ADD COLUMN is_lead INTEGER NOT NULL DEFAULT 1;  -- the first on its card
ALTER TABLE cases ADD COLUMN earns_strike INTEGER NOT NULL DEFAULT 1;
ALTER TABLE cases ADD COLUMN reply_to_id INTEGER;
ALTER TABLE cases ADD COLUMN reply_author_id INTEGER;
ALTER TABLE cases ADD COLUMN invoker_id INTEGER;
ALTER TABLE cases ADD COLUMN earlier_ids TEXT NOT NULL DEFAULT '[]';
ALTER TABLE cases ADD COLUMN kept_since REAL;  -- the text expires counting from here
ALTER TABLE cases ADD COLUMN erase_by REAL;    -- its author has asked for erasure
-- These two repeat the verdict, so that an index alone answers the reports.
ALTER TABLE cases ADD COLUMN status TEXT NOT NULL DEFAULT 'open';
ALTER TABLE cases ADD COLUMN decided_at REAL;
-- Text that was saved with no expiry gets its full term from the upgrade.
UPDATE cases SET kept_since = max(created_at, strftime('%s', 'now') + 0),
    earns_strike = NOT is_webhook;
UPDATE cases SET status = iif(verdict = 'hate', 'confirmed', 'dismissed'),
    decided_at = verdicts.decided_at
FROM verdicts WHERE verdicts.case_id = cases.id;

DROP INDEX cases_by_card;
CREATE INDEX cases_by_card ON cases (card_id, status, hate);
CREATE INDEX cases_by_author ON cases (author_id, guild_id, status, number);
CREATE INDEX cases_judged ON cases (fingerprint, decided_at) WHERE decided_at IS NOT NULL;
CREATE INDEX cases_by_name ON cases (author_id, fingerprint) WHERE source = 'name';
CREATE INDEX cases_by_reply ON cases (reply_author_id) WHERE reply_author_id IS NOT NULL;
CREATE INDEX cases_with_text ON cases (guild_id, kept_since) WHERE kept_since IS NOT NULL;
CREATE INDEX cases_to_erase ON cases (erase_by) WHERE erase_by IS NOT NULL;
CREATE INDEX cases_for_reports ON cases (
    guild_id, created_at, status, origin, concern, model_id, hate, place_id, decided_at, is_lead
) WHERE is_lead = 1;

ALTER TABLE cards ADD COLUMN priority REAL;  -- its place in the queue; NULL once it is closed
ALTER TABLE cards ADD COLUMN size INTEGER NOT NULL DEFAULT 1;
ALTER TABLE cards ADD COLUMN grown_at REAL;  -- NULL: no flood may join it
ALTER TABLE cards ADD COLUMN can_wait INTEGER NOT NULL DEFAULT 0;  -- only its expiry is pending
ALTER TABLE cards ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;  -- pending edits go lowest first
UPDATE cards SET priority = (
    SELECT max(hate) FROM cases WHERE card_id = cards.id AND status = 'open'
);
DROP INDEX cards_pending;
CREATE INDEX cards_pending ON cards (guild_id, can_wait, message_id IS NULL, turn)
    WHERE shown_revision < revision;
CREATE INDEX cards_open ON cards (guild_id, priority DESC) WHERE priority IS NOT NULL;
CREATE INDEX cards_growing ON cards (guild_id, grown_at) WHERE priority IS NOT NULL;
CREATE INDEX cards_by_message ON cards (message_id);

-- Which places' text has been shown in which review channel, to hide it if the readers change.
CREATE TABLE exposures (
    guild_id          INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id        INTEGER NOT NULL,
    place_id          INTEGER NOT NULL,
    in_private_thread INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, place_id, in_private_thread)
) WITHOUT ROWID;
INSERT OR IGNORE INTO exposures
SELECT cards.guild_id, cards.channel_id, place_id, in_private_thread
FROM cards JOIN cases ON card_id = cards.id WHERE cards.channel_id IS NOT NULL;

-- Saved as pending before Discord is asked, so that a crash cannot lose a click.
ALTER TABLE actions RENAME TO old_actions;
CREATE TABLE actions (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,  -- bans and Appeal buttons name it
    case_id        INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    kind           TEXT NOT NULL,
    state          TEXT NOT NULL CHECK (state IN ('pending', 'done', 'failed', 'skipped')),
    moderator_id   INTEGER,  -- NULL: automatic
    requested_at   REAL NOT NULL,
    until          REAL,     -- a timeout's end, so that a retry cannot lengthen it
    note           TEXT,
    sealed         BLOB,     -- the moderator's reason, encrypted
    replaced_until REAL,
    was_attempted  INTEGER NOT NULL DEFAULT 0,
    is_undone      INTEGER NOT NULL DEFAULT 0
);
INSERT INTO actions (id, case_id, kind, state, moderator_id, requested_at, until, note, was_attempted)
SELECT *, 1 FROM old_actions;
DROP TABLE old_actions;
CREATE INDEX actions_by_case ON actions (case_id);
CREATE INDEX actions_pending ON actions (case_id) WHERE state = 'pending';

CREATE TABLE reports (
    case_id     INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    reporter_id INTEGER NOT NULL,
    created_at  REAL NOT NULL,
    PRIMARY KEY (case_id, reporter_id)
) WITHOUT ROWID;
CREATE INDEX reports_by_reporter ON reports (reporter_id, created_at);

CREATE TABLE appeals (
    id           INTEGER PRIMARY KEY,
    case_id      INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    action_id    INTEGER NOT NULL UNIQUE,  -- one appeal for a sanction
    card_id      INTEGER NOT NULL UNIQUE REFERENCES cards ON DELETE CASCADE,
    sealed       BLOB,
    created_at   REAL NOT NULL,
    erase_by     REAL,
    state        TEXT NOT NULL DEFAULT 'open',
    moderator_id INTEGER
);
CREATE INDEX appeals_by_case ON appeals (case_id);
CREATE INDEX appeals_with_text ON appeals (created_at) WHERE sealed IS NOT NULL;

-- How many messages had which hate score. No text, and no author.
CREATE TABLE histogram (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day      INTEGER NOT NULL,  -- since 1970, UTC
    model_id TEXT NOT NULL,
    place_id INTEGER NOT NULL,
    bin      INTEGER NOT NULL,  -- thousandths
    messages INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, model_id, place_id, bin)
) WITHOUT ROWID;

-- A range overlaps what was scored before it, and the overlap must not be counted twice.
ALTER TABLE unscored_ranges ADD COLUMN counted_to_id INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unscored_by_guild ON unscored_ranges (guild_id, after_id);
