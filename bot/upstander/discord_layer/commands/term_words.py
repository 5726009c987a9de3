"""How terms are shown to admins."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable

from upstander.discord_layer.quoting import as_spoiler, fit, literal
from upstander.rules.terms import Term


def list_terms(terms: Iterable[Term], limit: int) -> str:
    """As many as fit, behind a spoiler."""
    shown = (f"{literal(term.text)}{_note(term)}" for term in terms)
    return as_spoiler(fit(shown, limit, ", "), spoiler=True) or "none"


def do_all_fit(terms: tuple[Term, ...], limit: int) -> bool:
    return list_terms(terms, limit) == list_terms(terms, limit * len(terms))


def terms_file(terms: Iterable[Term]) -> bytes:
    """One term a line, in a form that can be uploaded again."""
    by_note = defaultdict(list)
    for term in terms:
        by_note[_note(term)].append([term.text])
    text = io.StringIO()
    for note, rows in sorted(by_note.items()):
        text.write(f"#{note}\n" if note else "")
        csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def _note(term: Term) -> str:
    if term.channel_id:
        return f" (in <#{term.channel_id}>)"
    return " (deleted at once)" if term.deletes else ""
