"""What the JSON of Discord, DiscordChatExporter and Telegram holds besides a message's own text."""

from collections.abc import Iterator
from typing import Any

_CONTAINERS = (
    "attachments",
    "components",
    "embeds",
    "forwardedMessage",
    "message_snapshots",
    "poll",
    "sticker_items",
    "stickers",
)
_TEXTS = {
    "content",
    "description",
    "label",
    "name",
    "placeholder",
    "question",
    "text",
    "title",
    "value",
}
_FILE_NAMES = {"fileName", "file_name", "filename"}
_NOT_SHOWN = {"emoji", "inlineEmojis"}  # the emoji in a text, listed once more
_READ_TOGETHER = {"embeds": ("title", "description"), "fields": ("name", "value")}
_LONGEST_QUESTION = 300  # on Discord and Telegram
_LONGEST_JOINED = 600  # as in the bot
_REPLY = 19  # the type of a message in Discord's own JSON


def other_parts(record: dict[str, Any]) -> Iterator[str]:
    """The parts that the bot scores one by one."""
    waiting = [(key, record[key]) for key in (*_CONTAINERS, "file_name") if record.get(key)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, list):
            waiting += [(key, each) for each in value]
        elif isinstance(value, dict) and key not in _NOT_SHOWN:
            waiting += value.items()
            if key == "poll":
                yield from _answered_questions(value)
            elif key in _READ_TOGETHER:
                yield _joined([value.get(name) for name in _READ_TOGETHER[key]])
        elif isinstance(value, str) and key in _FILE_NAMES:
            yield value.rsplit(".", 1)[0].replace("_", " ").replace("-", " ")
        elif isinstance(value, str) and key in _TEXTS:
            yield value


def _answered_questions(poll: dict[str, Any]) -> Iterator[str]:
    """People read an answer as the end of its question."""
    question, answers = _poll_text(poll.get("question")), poll.get("answers")
    if question and isinstance(answers, list):
        for text in filter(None, map(_poll_text, answers)):
            yield f"{question[:_LONGEST_QUESTION]} {text}"


def _poll_text(value: object) -> str:
    if isinstance(value, dict):
        return _poll_text(value.get("text") or value.get("poll_media"))
    return value if isinstance(value, str) else ""


def _joined(texts: list[object]) -> str:
    joined = "\n".join(text for text in texts if isinstance(text, str) and text)
    return joined if len(joined) <= _LONGEST_JOINED else ""


def replied_to_id(record: dict[str, Any], named_id: str | None) -> str | None:
    """`named_id` is what a field such as reply_to_message_id holds."""
    if record.get("reply_to_peer_id"):  # Telegram: a reply to a message of another chat
        return None
    reference = record.get("reference")  # Discord: pins and forwards have one too
    if record.get("type") == "Reply" and isinstance(reference, dict) and reference.get("messageId"):
        return str(reference["messageId"])
    reference = record.get("message_reference")
    if record.get("type") == _REPLY and isinstance(reference, dict) and reference.get("message_id"):
        return str(reference["message_id"])
    return named_id


def telegram_text(pieces: list[Any]) -> str | None:
    """Telegram writes a text with styling or links as a list of strings and objects."""
    texts = [each.get("text") if isinstance(each, dict) else each for each in pieces]
    has_object = any(isinstance(each, dict) for each in pieces)
    return (
        "".join(map(str, texts))
        if has_object and all(isinstance(each, str) for each in texts)
        else None
    )
