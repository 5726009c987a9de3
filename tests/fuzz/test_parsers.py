"""Whatever our own parsers are given, they return a sound value or an error written for users.

`pytest tests/fuzz --hypothesis-profile=long` searches further, from a new seed each time.
"""

import csv
import io
import json
import re
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from odd_text import PIECES
from upstander import Settings
from upstander.discord_layer.gateway.login import read_token
from upstander.discord_layer.quoting import literal
from upstander.rules.term_lists import TermLists
from upstander.rules.terms import LONGEST_TERM, Term, parse_terms
from upstander.settings import load_settings
from upstander_classifier import UpstanderError
from upstander_classifier.message_files import FileKind, read_messages


def strung(pieces, most=40):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=most).map("".join)


def saved(texts):
    encodings = st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16"])
    return st.builds(lambda text, kind: text.encode(kind, "surrogatepass"), texts, encodings)


ODD = strung(PIECES)
NAMES = ["text", "content", "Message", "author", "id", "messages", "name", "embeds", ""]
NAMES += ["context", "reply_to", "poll", "question", "answers", "reference", "forwardedMessage"]
TABLES = strung([*NAMES, *',;\t"\r\n\x00 ', "\r\n", "sep=", "hello", "1"], 60)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ODD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=10,
)
JSON = st.lists(VALUES.map(json.dumps), min_size=1, max_size=3).map("\n".join)
BROKEN_JSON = strung(
    [*'{}[]:,"\n\\', '"text"', '"messages"', "\\ud800", "1e999", "9" * 5000, "[" * 2000]
)
YAML_VALUES = [
    *"[]{}:,-?&*!|>'\"#%~\n\t ",
    "\x00",
    '"\\0"',
    '"\\ud800"',
    "1",
    "0x",
    "yes",
    "<<",
    "a",
]
YAML_VALUES += ["!!set ", "!!int ", "!!bool ", "!!binary ", "!!timestamp ", "2026-13-01", "http://"]
CONFIG_LINES = st.builds(
    "{}: {}".format, st.sampled_from(list(Settings.model_fields)), strung(YAML_VALUES, 4)
)
CONFIGS = st.lists(CONFIG_LINES | strung(YAML_VALUES, 6), max_size=3).map("\n".join)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "input"


@pytest.mark.parametrize("kind", FileKind)
@given(saved(TABLES | JSON | BROKEN_JSON) | st.binary(), st.none() | st.sampled_from(NAMES))
def test_any_file_gives_texts_or_a_clear_error(file, kind, content, column):
    file.write_bytes(content)
    with suppress(UpstanderError):
        assert all(isinstance(each.text, str) for each in read_messages(file, column, kind))


@given(
    st.lists(strung([*',;\t"\n ', "word"], 8).map("x{}x".format), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
)
def test_a_well_formed_table_is_never_misread(file, texts, delimiter):
    texts = [text.replace("\x00", "").replace("\r", "") for text in texts]
    # This is also two rows of a TSV with stray quotes, and is read as such.
    assume(delimiter != "\t" or not any(re.search(r"\n.*\t", text) for text in texts))
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    file.write_bytes(table.getvalue().encode())
    assert [each.text for each in read_messages(file, kind=FileKind.TABLE)] == texts


@given(saved(CONFIGS) | st.binary())
def test_any_config_gives_usable_settings_or_a_clear_error(file, content):
    file.write_bytes(content)
    with suppress(UpstanderError):
        settings = load_settings(file)
        assert "\x00" not in f"{settings.state_dir} {settings.model} {settings.health_host}"


@given(ODD)
def test_any_text_is_scored_explained_and_quoted(classifier, text):
    [score] = classifier.score([text])
    assert 0 <= score.hate <= 1 and "\n" not in score.passage.encode().decode()
    explanation = classifier.explain(text)
    assert all(word in explanation.text for word in explanation.words)
    assert "\n" not in literal(text).encode().decode()


@given(ODD, ODD)
def test_any_terms_are_refused_or_can_be_matched(typed, text):
    with suppress(UpstanderError):
        terms = parse_terms(typed)
        assert all(0 < len(term) <= LONGEST_TERM for term in terms)
        listed = [Term(term) for term in terms]
        assert all(TermLists((), [term]).find_blocked(term.core) for term in listed)
        allowed = TermLists(listed, ())
        assert len(allowed.without_allowed(text)) <= len(text)


@given(ODD)
def test_any_token_is_refused_or_safe_in_a_header(pasted):
    with suppress(UpstanderError):
        token = read_token(pasted)
        assert token.isascii() and token.isprintable() and " " not in token
