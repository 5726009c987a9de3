"""What members read, in their language. The gettext catalogues here are model-written.

A catalogue is compiled in memory on first use, so no build step can be missed.
"""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.units import format_unit

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))


def translatable(message: str) -> str:
    """Mark a message for the catalogues, where it is translated later."""
    return message


def choose_language(*locales: object) -> str:
    """The language of the first of Discord's locales, such as "pt-BR", that has a catalogue."""
    for locale in filter(None, locales):
        name = str(locale).replace("-", "_")
        for language in (name, name.partition("_")[0]):
            if language in LANGUAGES:
                return language
    return ENGLISH


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    compiled = io.BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def in_days(days: int, language: str) -> str:
    return format_unit(days, "duration-day", locale=language)
