"""Build a report as one HTML page with its charts. All text is escaped here."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from upstander_classifier.errors import UpstanderError

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { border-bottom: 1px solid #ccc; padding: .3rem .7rem; text-align: left }
td { overflow-wrap: break-word; max-width: 40rem; unicode-bidi: isolate }
img { max-width: 100% }
"""
_LONGEST_CELL = 400
_FILE = "report.html"
_WARNING = "This page quotes the data, which can hold slurs and real hate."


class Page:
    def __init__(self, title: str, folder: Path) -> None:
        _check_nothing_is_lost(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._parts = [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f"<title>{escape(title)}</title><style>{_STYLE}</style>",
        ]
        self.add("h1", title)
        self.add("p", _WARNING)
        self.write()  # so that an interrupted report's charts are known as ours

    def add(self, tag: str, *texts: str) -> None:
        self._parts += [f"<{tag}>{escape(text)}</{tag}>" for text in texts]

    def table(self, header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
        lines = [_line("th", header), *(_line("td", row) for row in rows)]
        self._parts += ["<table>", *lines, "</table>"]

    @contextmanager
    def chart(self, name: str, caption: str, width: float, height: float) -> Iterator[Figure]:
        # A "$" in a name or a text is not the start of a formula.
        with rc_context({"text.parse_math": False}), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            figure = Figure(figsize=(width, height), dpi=100, layout="constrained")
            yield figure
            figure.savefig(self._folder / f"{name}.png")
        self._parts.append(f'<p><img src="{name}.png" alt="{escape(caption)}"></p>')

    def write(self) -> Path:
        path = self._folder / _FILE
        path.write_text("\n".join(self._parts) + "\n", "utf-8", errors="replace")
        return path


def _check_nothing_is_lost(folder: Path) -> None:
    """A report may replace an earlier report, but not a user's own files."""
    page = folder / _FILE
    if page.is_file() and _WARNING.encode() in page.read_bytes():
        return
    for pattern in (_FILE, "figures.json", "*.png"):
        for path in folder.glob(pattern):
            raise UpstanderError(
                f"A report could overwrite {path}. Name another folder with --out."
            )


def _line(tag: str, cells: Sequence[object]) -> str:
    texts = (str(cell) for cell in cells)
    cut = (text[:_LONGEST_CELL] + "…" * (len(text) > _LONGEST_CELL) for text in texts)
    return f"<tr>{''.join(f'<{tag}>{escape(text)}</{tag}>' for text in cut)}</tr>"
