"""Every table and index, in the latest format. A change here needs a migration."""

from typing import Any

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

from upstander.rules.actions import ActionKind, ActionState
from upstander.rules.cases import AppealState, CardKind, LaterChange, Status
from upstander.rules.findings import Concern, Origin
from upstander.rules.sources import Source
from upstander.rules.thresholds import ThresholdKind
from upstander.store.columns import Choice, Id, IdList, Real, Time
from upstander.store.portable import partial_index

metadata = MetaData()


def _required(name: str, type_: Any, default: Any = None, **options: Any) -> Column[Any]:
    return Column(name, type_, nullable=False, server_default=default, **options)


def _owner(name: str, table: str, **options: Any) -> Column[int]:
    """The row that this one belongs to, and is deleted with."""
    return Column(
        name, Id, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options
    )


meta = Table(
    "meta", metadata, Column("name", Text, primary_key=True), _required("value", LargeBinary)
)

guilds = Table(
    "guilds",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("review_channel_id", Id),
    Column("greeted_at", Time),
    Column("policy", LargeBinary),  # encrypted, since it holds blocked terms
    Column("model_id", Text),  # the last model that its admins were told of
    Column("watched_from_id", Id),  # older messages are never caught up on
    Column("scored_to_id", Id),  # older messages are scored, or in `unscored_ranges`
    Column("removed_at", Time),
)

# A log: the latest row for a server, channel and kind that is not undone is in force.
thresholds = Table(
    "thresholds",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("guild_id", "guilds"),
    _required("change", Id),  # rows of one command share it, and are undone together
    Column("channel_id", Id),  # NULL: the whole server
    _required("kind", Choice(ThresholdKind)),
    Column("value", Real),
    Column("preset", Text),
    _required("model_id", Text),  # a value means nothing to another model
    Column("set_by", Id),
    _required("set_at", Time),
    Column("undone_by", Id),
    CheckConstraint("(value IS NULL) != (preset IS NULL)"),
    Index("thresholds_by_guild", "guild_id", "id"),
)

# A card is pending while Discord shows an older revision than the one saved here.
cards = Table(
    "cards",
    metadata,
    Column("id", Id, primary_key=True),
    _required("token", Text, unique=True),
    _owner("guild_id", "guilds"),
    Column("channel_id", Id),
    Column("message_id", Id),
    Column("attempted_at", Time),  # set before sending: from then on it may be in the channel
    _required("revision", Integer, text("1")),
    _required("shown_revision", Integer, text("0")),
    Column("priority", Real),  # its place in the queue; NULL once it is closed
    _required("size", Integer, text("1")),
    Column("grown_at", Time),  # NULL: no flood may join it
    _required("can_wait", Boolean, false()),  # the pending edit only removes expired text
    _required("turn", Integer, text("0")),  # pending edits go lowest first
    _required("kind", Choice(CardKind), "member"),
    _required("is_quiet", Boolean, false()),  # it pings nobody
    _required("is_reopened", Boolean, false()),  # by a new case, and nobody is told yet
    Index("cards_by_channel", "guild_id", "channel_id"),
    Index("cards_by_message", "message_id"),
    partial_index(
        "cards_pending",
        ["guild_id", "can_wait", text("(message_id IS NULL)"), "turn"],
        "shown_revision < revision",
    ),
    partial_index(
        "cards_to_post",
        ["guild_id", text("priority DESC")],
        "shown_revision < revision AND message_id IS NULL",
    ),
    partial_index("cards_open", ["guild_id", text("priority DESC")], "priority IS NOT NULL"),
    partial_index("cards_growing", ["guild_id", "grown_at"], "priority IS NOT NULL"),
)

cases = Table(
    "cases",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("guild_id", "guilds"),
    _required("number", Id),
    _owner("card_id", "cards"),  # the cases of an incident share one
    _required("channel_id", Id),
    _required("place_id", Id),  # the channel, or a thread's parent
    _required("in_private_thread", Boolean),
    _required("message_id", Id),
    _required("author_id", Id),
    _required("is_webhook", Boolean),
    _required("is_edit", Boolean),
    _required("source", Choice(Source)),
    _required("fingerprint", LargeBinary),  # keyed hash of the cleaned text
    Column("sealed", LargeBinary),  # encrypted text, passage and author name
    _required("hate", Real),
    Column("offensive", Real),
    _required("threshold", Real),
    _required("model_id", Text),
    _required("created_at", Time),
    _required("concern", Choice(Concern), "hate"),
    _required("origin", Choice(Origin), "flag"),
    _required("is_lead", Boolean, true()),  # true of one case on each card
    _required("earns_strike", Boolean, true()),
    Column("reply_to_id", Id),
    Column("reply_author_id", Id),
    Column("invoker_id", Id),
    _required("earlier_ids", IdList, "[]"),
    Column("kept_since", Time),  # the text expires counting from here
    Column("erase_by", Time),  # its author has asked for erasure
    # These two repeat the verdict, so that statistics can be read from an index alone.
    _required("status", Choice(Status), "open"),
    Column("decided_at", Time),
    Column("erased_at", Time),
    Column("answer_id", Id),  # the card's revision at the click; set until that fails or is undone
    _required("moved_at_number", Id, text("0")),
    Column("joined_at", Time),
    Column("later_change", Choice(LaterChange)),
    Column("copies_removed_until", Time),
    UniqueConstraint("guild_id", "number"),
    UniqueConstraint("message_id", "source", "fingerprint"),
    Index("cases_by_card", "card_id", "status", "hate"),
    Index("cases_by_author", "author_id", "guild_id", "status", "number"),
    partial_index("cases_judged", ["fingerprint", "decided_at"], "decided_at IS NOT NULL"),
    partial_index("cases_by_name", ["author_id", "fingerprint"], "source = 'name'"),
    partial_index("cases_by_reply", ["reply_author_id"], "reply_author_id IS NOT NULL"),
    partial_index("cases_by_invoker", ["invoker_id"], "invoker_id IS NOT NULL"),
    partial_index("cases_with_text", ["guild_id", "kept_since"], "kept_since IS NOT NULL"),
    partial_index("cases_to_erase", ["erase_by"], "erase_by IS NOT NULL"),
    partial_index(
        "cases_for_reports",
        [
            "guild_id",
            "created_at",
            "status",
            "origin",
            "concern",
            "model_id",
            "hate",
            "place_id",
            "decided_at",
            "is_lead",
        ],
        Column("is_lead", Boolean) == true(),
    ),
)

# The preview goes with its case's text. The hash stays, unless its author asks for erasure.
pictures = Table(
    "pictures",
    metadata,
    _owner("case_id", "cases", primary_key=True),
    _required("guild_id", Id),
    _required("sealed_hash", LargeBinary),
    Column("sealed_preview", LargeBinary),
    Index("pictures_by_guild", "guild_id", "case_id"),
)

verdicts = Table(
    "verdicts",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("case_id", "cases"),
    _required("verdict", Text),
    _required("moderator_id", Id),
    _required("decided_at", Time),
    CheckConstraint("verdict IN ('hate', 'not_hate')"),
    Index("one_verdict_a_case", "case_id", unique=True),
)

# Saved as pending before Discord is asked, so that a crash cannot lose a click.
actions = Table(
    "actions",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("case_id", "cases"),
    _required("kind", Choice(ActionKind)),
    _required("state", Choice(ActionState)),
    Column("moderator_id", Id),  # NULL: automatic
    _required("requested_at", Time),
    Column("until", Time),  # a timeout's end, so that a retry cannot lengthen it
    Column("note", Text),
    Column("sealed", LargeBinary),  # the moderator's reason, encrypted
    Column("replaced_until", Time),
    _required("was_attempted", Boolean, false()),
    _required("is_undone", Boolean, false()),
    CheckConstraint("state IN ('pending', 'done', 'failed', 'skipped')"),
    Index("actions_by_case", "case_id"),
    partial_index("actions_pending", ["case_id"], "state = 'pending'"),
    sqlite_autoincrement=True,  # bans and Appeal buttons name an id, so none may be reused
)

reports = Table(
    "reports",
    metadata,
    _owner("case_id", "cases", primary_key=True),
    Column("reporter_id", Id, primary_key=True),
    _required("created_at", Time),
    Index("reports_by_reporter", "reporter_id", "created_at"),
    sqlite_with_rowid=False,
)

appeals = Table(
    "appeals",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("case_id", "cases"),
    _required("action_id", Id, unique=True),  # one appeal for a sanction
    _owner("card_id", "cards", unique=True),
    Column("sealed", LargeBinary),
    _required("created_at", Time),
    Column("erase_by", Time),
    _required("state", Choice(AppealState), "open"),
    Column("moderator_id", Id),
    Index("appeals_by_case", "case_id"),
    partial_index("appeals_with_text", ["created_at"], "sealed IS NOT NULL"),
)

# After a backup is restored, the review channel may know of more cases than the database does.
restores = Table(
    "restores",
    metadata,
    _owner("guild_id", "guilds", primary_key=True),
    _required("last_number", Id),  # the highest that a case is known to have had
    Column("backed_up_at_id", Id),  # NULL once the review channel has been searched
    sqlite_with_rowid=False,
)

# Which channels' text each review channel has shown, to hide it if the readers change.
exposures = Table(
    "exposures",
    metadata,
    _owner("guild_id", "guilds", primary_key=True),
    Column("channel_id", Id, primary_key=True),
    Column("place_id", Id, primary_key=True),
    Column("in_private_thread", Boolean, primary_key=True),
    sqlite_with_rowid=False,
)

# Who could last read a channel that has cases, for when it is deleted.
channel_access = Table(
    "channel_access",
    metadata,
    _owner("guild_id", "guilds", primary_key=True),
    Column("channel_id", Id, primary_key=True),
    _required("overwrites", Text),  # JSON
    sqlite_with_rowid=False,
)

# Messages of cards that are to be edited or removed once the bot can see their channel again.
stranded_cards = Table(
    "stranded_cards",
    metadata,
    _owner("card_id", "cards", primary_key=True),
    Column("message_id", Id, primary_key=True),
    _required("guild_id", Id),
    _required("channel_id", Id),
    Index("stranded_by_guild", "guild_id"),
    sqlite_with_rowid=False,
)

# How many messages had which hate score. No text, and no author.
histogram = Table(
    "histogram",
    metadata,
    _owner("guild_id", "guilds", primary_key=True),
    Column("day", Integer, primary_key=True),  # since 1970, UTC
    Column("model_id", Text, primary_key=True),
    Column("place_id", Id, primary_key=True),
    Column("bin", Integer, primary_key=True),  # thousandths
    _required("messages", Integer),
    sqlite_with_rowid=False,
)

# Of a sample of each day's messages, how many the model understood and how many it did not.
language_samples = Table(
    "language_samples",
    metadata,
    _owner("guild_id", "guilds", primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("is_understood", Boolean, primary_key=True),
    _required("messages", Integer),
    sqlite_with_rowid=False,
)

# Messages with ids strictly between the two bounds are not yet scored.
unscored_ranges = Table(
    "unscored_ranges",
    metadata,
    _owner("guild_id", "guilds"),
    Column("channel_id", Id, primary_key=True),
    Column("after_id", Id, primary_key=True),
    Column("before_id", Id),
    _required("counted_to_id", Id, text("0")),  # the histogram has the messages up to this one
    Index("unscored_by_guild", "guild_id", "after_id"),
)

# Kept until the moderators have been told, so that they hear of it even after another crash.
outages = Table(
    "outages",
    metadata,
    _owner("guild_id", "guilds", primary_key=True),
    Column("channel_id", Id, primary_key=True),  # one that could not be read whole, or 0
    _required("since_id", Id),
    sqlite_with_rowid=False,
)
