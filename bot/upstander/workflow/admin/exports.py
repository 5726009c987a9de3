"""A server's cases as CSV for its admins, and a member's own data as JSON."""

import base64
import csv
import io
import json
import re
from collections.abc import Callable, Iterable
from datetime import datetime

from upstander.rules.actions import SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.cases import Case
from upstander.rules.posts import VisibilityScope
from upstander.rules.sources import Source
from upstander.store import Store

MOST_CASES_EXPORTED = 50_000

_MOST_CHARACTERS = 20_000_000  # about what Discord takes once it is zipped
_LONGEST_CELL = 4000
_MOST_PICTURE_BYTES = 5_000_000  # pictures do not shrink when zipped
_SHOWN = (*SANCTIONS, ActionKind.HOLD, ActionKind.DELETE)
_HEADER = (
    "case,card,created,status,origin,concern,source,hate,offensive,threshold,model,author_id,"
    "author,text,link,moderator_id,decided,actions"
)
# Spreadsheets ignore leading blanks, and some split a line at semicolons or tabs too.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\n\r]))(?=[^\S\t\n\r]*+\"*+[=+\-@＝＋－＠])")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


def safe_cell(text: str) -> str:
    """Members' text must never run as a formula."""
    return _FORMULA.sub("'", _CONTROL.sub("", text[:_LONGEST_CELL]))


async def server_csv(
    store: Store, guild_id: int, since: datetime | None, can_read: Callable[[VisibilityScope], bool]
) -> tuple[bytes, int, bool]:
    """Return the file, latest case first, how many it holds, and whether older ones are cut."""
    file, count, is_cut = io.StringIO(), 0, False
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(_HEADER.split(","))
    async for case in store.cases.latest_first(guild_id, since):
        if is_cut := count == MOST_CASES_EXPORTED or file.tell() > _MOST_CHARACTERS:
            break
        writer.writerow(_row(case, can_read(case.post.visibility)))
        count += 1
    # Excel needs the byte order mark to see UTF-8.
    return file.getvalue().encode("utf-8-sig"), count, is_cut


def _row(case: Case, show_text: bool) -> list[object]:
    post, finding, verdict = case.post, case.finding, case.verdict
    text = finding.text if len(finding.text) <= _LONGEST_CELL else finding.passage
    return [
        case.number,
        case.card_id,
        _time(case.created_at),
        case.status,
        finding.origin,
        finding.concern,
        finding.source,
        f"{finding.hate:.4f}",
        "" if finding.offensive is None else f"{finding.offensive:.4f}",
        finding.threshold,
        safe_cell(finding.model_id),
        f"'{post.author_id}",  # as a number, an id would lose its last digits
        # A webhook's name is free text, which it shows only where it posts.
        safe_cell(post.author_name) if show_text or not post.is_webhook else "",
        safe_cell(text) if show_text else "",
        post.link,
        f"'{verdict.moderator_id}" if verdict else "",
        _time(verdict.decided_at) if verdict else "",
        " ".join(action.kind for action in _sanctions_first(case.in_force(*_SHOWN))),
    ]


async def member_json(store: Store, member_id: int) -> bytes:
    """All that is stored about a member, but never who reported or judged them."""
    own = await store.cases.with_words_of(member_id, MOST_CASES_EXPORTED)
    pictures = await _own_pictures(store, own)
    cases = [await _own_case(store, case) | pictures.get(case.id, {}) for case in own]
    reports = [
        {"server_id": str(guild_id), "time": _time(at)}
        for guild_id, at in await store.cases.reports_by(member_id)
    ]
    data = {"member_id": str(member_id), "cases": cases, "reports_you_made": reports}
    return json.dumps(data, indent=2, ensure_ascii=False).encode(errors="replace")


async def _own_pictures(store: Store, cases: Iterable[Case]) -> dict[int, dict[str, object]]:
    found: dict[int, dict[str, object]] = {}
    size = 0
    for case in cases:
        if case.finding.source is not Source.PICTURE:
            continue
        picture_hash, preview = await store.pictures.of_case(case.id)
        size += len(preview or b"")
        copy = f"data:image/jpeg;base64,{base64.b64encode(preview).decode()}" if preview else None
        found[case.id] = {
            "posted_with": case.finding.caption or None,
            "picture_hash": picture_hash and picture_hash.to_bytes().hex(),
            "picture": copy and (copy if size <= _MOST_PICTURE_BYTES else "too much for this file"),
        }
    return found


async def _own_case(store: Store, case: Case) -> dict[str, object]:
    return {
        "server_id": str(case.post.guild_id),
        "case": case.number,
        "time": _time(case.created_at),
        "link": case.post.link,
        "name": case.post.author_name if case.has_text else None,
        "joined": case.post.joined_at and _time(case.post.joined_at),
        "text": case.finding.text if case.has_text else None,
        "source": case.finding.source,
        "hate_score": round(case.finding.hate, 4),
        "offensive_score": case.finding.offensive and round(case.finding.offensive, 4),
        "status": case.status,
        "actions": [
            {
                "kind": action.kind,
                "time": _time(action.requested_at),
                "until": action.until and _time(action.until),
                "reason": action.reason,
                "undone": action.is_undone and action.kind is not ActionKind.DELETE,
            }
            for action in _sanctions_first(case.actions)
            if action.kind in _SHOWN and action.state is ActionState.DONE
        ],
        "appeals": [
            {"time": _time(appeal.created_at), "text": appeal.text, "state": appeal.state}
            for appeal in await store.appeals.of_case(case)
        ],
    }


def _sanctions_first(actions: Iterable[Action]) -> list[Action]:
    return sorted(actions, key=lambda action: action.kind not in SANCTIONS)


def _time(time: datetime) -> str:
    return time.isoformat(timespec="seconds")
