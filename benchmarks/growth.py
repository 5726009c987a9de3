"""Search for text whose cost grows faster than its length, in each step that reads members' text.

Every piece is tried alone, every pair, and random longer units, each repeated to two lengths.
Usage: python benchmarks/growth.py [MODEL_FOLDER]
"""

import random
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path
from time import process_time

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from odd_text import PIECES
from upstander.discord_layer.quoting import quote
from upstander.rules.findings import Finding
from upstander.rules.similarity import are_alike
from upstander.rules.sources import Source
from upstander.rules.term_lists import TermLists
from upstander.rules.terms import Term
from upstander_classifier import Classifier
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.manifest import WORDS_FILE
from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.spelling import Speller

SHORT, LONG = 8000, 64_000  # the longer is as much as the bot reads of a file
FIRST_LOOK, SUSPECTS = 3000, 15

Step = Callable[[str], object]


def seconds(step: Step, unit: str, length: int, tries: int = 1) -> float:
    # A last character that differs makes a pattern go back over all that it had matched.
    text, times = f"x{unit * (length // len(unit))}9é", []
    for _ in range(tries):
        start = process_time()
        step(text)
        times.append(process_time() - start)
    return min(times)


def show_on_card(text: str) -> None:
    finding = Finding(Source.CONTENT, text, text, 1, None, 0.5, "", words=("a",))
    quote(finding)
    are_alike(finding, finding)


def main(model: str = str(BUNDLED_MODEL)) -> None:
    classifier, speller = Classifier.load(model), Speller.read(Path(model, WORDS_FILE))
    draw = random.Random(0)
    units = [*PIECES, *map("".join, product(PIECES, repeat=2))]
    units += ["".join(draw.choices(PIECES, k=draw.randint(3, 6))) for _ in range(2000)]
    steps: dict[str, tuple[Step, list[str]]] = {
        "Cleaning and spelling": (lambda text: clean(text, speller), units),
        "Blocked terms": (TermLists((), [Term("a a b")]).find_blocked, units),
        "Drawing a card": (show_on_card, units),
        "Scoring": (lambda text: classifier.score([text]), PIECES),
    }
    print(f"CPU time, for the {SUSPECTS} slowest units of each step. Linear growth is 8x.")
    for name, (step, tried) in steps.items():
        step("é😀а")
        slowest = sorted(tried, key=lambda unit: seconds(step, unit, FIRST_LOOK))[-SUSPECTS:]
        times = {u: (seconds(step, u, SHORT, 3), seconds(step, u, LONG, 2)) for u in slowest}
        growth, unit = max((long / short, unit) for unit, (short, long) in times.items())
        longest, costliest = max((long, unit) for unit, (_, long) in times.items())
        print(
            f"{name:<22} {len(tried):>5} units, worst growth {growth:4.1f}x for {unit!a}, "
            f"longest {1000 * longest:,.0f} ms for {costliest!a}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
