"""What the bot needs of a classifier, whether it runs in the same process or behind a URL."""

from typing import Protocol, Self

from upstander_classifier.classifier import Score
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation
from upstander_classifier.manifest import Manifest, Output


class ScorerUnavailable(UpstanderError):
    """The text is fine, but it cannot be scored now. Try again later."""


class Scorer(Protocol):
    @property
    def manifest(self) -> Manifest:
        """The model behind the latest score. A service may change models between two calls."""

    async def open(self) -> Self:
        """Await this before any other use, and `close` when done."""

    async def close(self) -> None: ...

    async def score(self, text: str, context: str | None = None) -> Score:
        """`context` is the text that `text` replies to."""

    async def explain(
        self, text: str, output: Output = "hate", context: str | None = None
    ) -> Explanation: ...
