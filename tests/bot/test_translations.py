from string import Formatter

import discord
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from upstander.translations import FOLDER, LANGUAGES, catalogue, choose_language, in_days

TRANSLATED = LANGUAGES[1:]
KEYWORDS = {"_": None, "translatable": None, "ngettext": (1, 2)}


@pytest.fixture(scope="module")
def wanted():
    found = (message for _, _, message, _, _ in extract_from_dir(FOLDER.parent, keywords=KEYWORDS))
    return {message[0] if isinstance(message, tuple) else message for message in found}


def placeholders(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_every_message_with_its_placeholders(language, wanted):
    with (FOLDER / f"{language}.po").open("rb") as source:
        messages = read_po(source, abort_invalid=True)
    assert "Model-written" in messages.header_comment
    found = set()
    for message in filter(lambda each: each.id, messages):
        english = message.id[0] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        found.add(english)
        assert not message.fuzzy
        assert len(forms) == (messages.num_plurals if message.pluralizable else 1)
        for form in forms:
            assert form and placeholders(form) == placeholders(english), english
            assert form.count("**") == english.count("**"), english
    assert found == wanted


@pytest.mark.parametrize("language", TRANSLATED)
def test_labels_fit_discords_limit(language):
    for label in ("Appeal", "Why is it wrong?", "Export my data", "Erase my text", "Yes, erase"):
        assert label != catalogue(language).gettext(label)
        assert len(catalogue(language).gettext(label)) <= 45
    assert "30" in in_days(30, language)


def test_every_catalogue_serves_one_of_discords_locales():
    assert set(map(choose_language, discord.Locale)) == set(LANGUAGES)
    assert len(TRANSLATED) >= 15


@pytest.mark.parametrize(
    ("member", "server", "language"),
    [
        ("es-419", "de", "es"),
        ("en-GB", "de", "en"),
        ("sv-SE", "de", "de"),
        (None, "zh-TW", "zh_TW"),
        ("sv-SE", "da", "en"),
    ],
)
def test_the_members_language_comes_before_the_servers(member, server, language):
    assert choose_language(member, server) == language
