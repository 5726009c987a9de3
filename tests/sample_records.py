"""A plain case and awkward text, for tests that need no server."""

from datetime import UTC, datetime

from hypothesis import strategies as st

from upstander.rules.cases import Case
from upstander.rules.findings import Finding
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.sources import Source

NOW = datetime(2027, 1, 1, tzinfo=UTC)
BIG_ID = 2**63 - 1
POST = Post(BIG_ID, BIG_ID, VisibilityScope(2), BIG_ID, author_id=4, author_name="a")
FINDING = Finding(Source.CONTENT, "text", "text", 0.9, 0.1, 0.8, "model")
CASE = Case(1, 1, 1, POST, FINDING, NOW)
odd_texts = st.text(st.characters() | st.sampled_from("`*_|\\<@>[]:#- \n\ud800\x00\u0301"))
