"""See through disguises in any script, and keep the letters that a language needs.

No word list is used, so each rule changes only what ordinary writing seldom holds.
"""

import unicodedata
from functools import cache

import regex

# Tatweel only stretches a word. The others are variants that are drawn alike or typed instead.
_VARIANTS = {"\u0640": "", "´": "'", "゛": "\u3099", "゜": "\u309a"} | dict(
    zip("کیھہٱ", "كيهها", strict=True)
)
_VARIANT = regex.compile(f"[{''.join(_VARIANTS)}]")
_LOOSE_ACCENT = regex.compile(r"[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff]+")
# These scripts need only the marks that normalising joins to a letter.
_NEEDLESS_MARKS = regex.compile(
    r"(?<=^|[\p{Common}\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}\p{Han}\p{Hira}\p{Kana}\p{Hang}])"
    r"\p{M}+"
)
_MARK = regex.compile(r"\p{M}")
_NEEDED_LATIN = "àáâãäąæçćèéêëęğìíîïıłñńòóôõöœśşßùúûüÿźż"
_OTHER_LATIN = regex.compile(
    rf"[[\p{{Latin}}\p{{Regional_Indicator}}]--[\x00-\x7fİ{_NEEDED_LATIN}{_NEEDED_LATIN.upper()}]]",
    regex.V1,
)

_UNSPACED = r"[\p{Han}\p{Hira}\p{Kana}ー]"
_UNSPACED_LETTER = regex.compile(_UNSPACED)
_GAP_IN_UNSPACED = regex.compile(rf"(?<={_UNSPACED})(?:\s++|\s?[._*/|-]\s?)(?={_UNSPACED})")
_KATAKANA_LIKE = dict(zip("力口工二卜夕一", "カロエニトター", strict=True))
_HAN_IN_KATAKANA = regex.compile(rf"(?<=\p{{Kana}})[{''.join(_KATAKANA_LIKE)}](?=\p{{Kana}})")

_LONE_LETTER = r"\p{L}\p{M}*+(?![\p{L}\d]|['’]\p{L})"
_WORD_START = r"(?<![\p{L}\p{M}\d]|\p{L}['’])"
_GAP = r"([\s._*/|+~,·•-]{1,3})"
_SPACED = regex.compile(rf"{_WORD_START}{_LONE_LETTER}{_GAP}{_LONE_LETTER}(?:\1{_LONE_LETTER})++")
_BEFORE_LONE_LETTER = regex.compile(rf"{_WORD_START}({_LONE_LETTER}){_GAP}(?={_LONE_LETTER})")
# Letters that are words, or that chat uses as words. Most Hindi syllables with a vowel sign are.
_ONE_LETTER_WORD = regex.compile(
    r"[aàáeéèioóuyqwzавжикосуябوनवआएओ]|\p{Devanagari}\p{M}+(?<!\u094d)", regex.IGNORECASE
)
_NEEDS_A_LONGER_RUN = regex.compile(r"[\p{Latin}\p{Hang}]")

_LATIN_LIKE = r"\p{Greek}\p{Armenian}\p{Cherokee}\p{Coptic}\p{Lisu}"
_ALPHABETIC_WORD = regex.compile(rf"[\p{{Latin}}\p{{Cyrillic}}{_LATIN_LIKE}]+")
_MIXED = regex.compile(
    rf"\p{{Cyrillic}}[\p{{Latin}}{_LATIN_LIKE}]|[\p{{Latin}}{_LATIN_LIKE}]\p{{Cyrillic}}"
    rf"|\p{{Latin}}[{_LATIN_LIKE}]|[{_LATIN_LIKE}]\p{{Latin}}"
)
_LATIN = regex.compile(r"\p{Latin}")
_CYRILLIC = regex.compile(r"\p{Cyrillic}")
# Russian chat also swaps letters that are alike only in handwriting, which Unicode does not list.
_AS_CYRILLIC = dict(zip("aAbBcCeEëHkKmMnoOpPrtTuxXyY", "аАьВсСеЕёНкКмМпоОрРгтТихХуУ", strict=True))

_TURKISH_CAPITAL = regex.compile("[İĞŞ]")
_I_AMONG_CAPITALS = regex.compile(r"(?<=\p{Lu})I|I(?=\p{Lu})")

_LEET_HINT = regex.compile(r"\p{L}[013-7@$]")
_LEET_WORD = regex.compile(r"(?<![\w@$#])[\w$][\w@$]*+(?!\.\w)")  # not a tag, address or file
_LEET_INSIDE = regex.compile(r"\p{L}[\d@$]{1,2}\p{L}|\p{L}{3}[04@]$")
_LEET = (
    (regex.compile(r"[\p{Latin}013457@$]+"), str.maketrans("013457@$", "oieastas")),
    (regex.compile(r"[\p{Cyrillic}01346@]+"), str.maketrans("01346@", "оизчба")),
)

# A whole word of three equal letters is an abbreviation, and keeps them.
_STRETCHED = regex.compile(r"([^\d\s])\1\1(?!(?<=\b\w{3})\b)\1*+")
_SELDOM_DOUBLED = regex.compile(r"[aeiouyàáâãäąèéêęíıóôõöúüаеёиоуыэюяاويー\p{M}]")


def plain_words(text: str) -> str:
    """Return text without markup as one line of lower-case words."""
    is_ascii = text.isascii()
    if not is_ascii:
        text = _close_unspaced(plain_letters(text))
    text = _join_spaced(text)
    if not is_ascii:
        text = _dot_turkish_i(unmix_scripts(text))
    text = text.lower()
    if _LEET_HINT.search(text):
        text = _LEET_WORD.sub(_read_leet, text)
    return " ".join(_STRETCHED.sub(_shorten, text).split())


def plain_letters(text: str) -> str:
    """Without styling, and without marks that the word does not need."""
    # The Unicode tables are slow to load, and most chat never needs them.
    from anyascii import anyascii

    from upstander_classifier.text.letters import name_symbols

    text = name_symbols(_VARIANT.sub(lambda match: _VARIANTS[match[0]], text))
    plain = unicodedata.normalize("NFKC", text)
    if _MARK.search(plain):
        if _LOOSE_ACCENT.search(plain):
            # An accent that fits no letter is decoration, and so are those that happen to fit.
            plain = unicodedata.normalize("NFKC", _LOOSE_ACCENT.sub("", text))
        plain = _NEEDLESS_MARKS.sub("", plain)
    return _OTHER_LATIN.sub(lambda match: anyascii(match[0]), plain.replace("\u0640", ""))


def _close_unspaced(text: str) -> str:
    if not _UNSPACED_LETTER.search(text):
        return text
    text = _GAP_IN_UNSPACED.sub("", text)
    return _HAN_IN_KATAKANA.sub(lambda match: _KATAKANA_LIKE[match[0]], text)


def _join_spaced(text: str) -> str:
    """Once one word is surely spelled out, shorter runs with the same gap are words too."""
    gap = next((run[1] for run in _SPACED.finditer(text) if _is_spelled_out(run)), None)
    if gap is None:
        return text
    text = _BEFORE_LONE_LETTER.sub(lambda pair: pair[1] if pair[2] == gap else pair[0], text)
    return _SPACED.sub(
        lambda run: run[0].replace(run[1], "") if _is_spelled_out(run) else run[0], text
    )


def _is_spelled_out(run: regex.Match[str]) -> bool:
    gap = run[1]
    letters = run[0].split(gap)
    if not gap.isspace() and "," not in gap:
        return True
    if len(letters) < 4 and _NEEDS_A_LONGER_RUN.match(run[0]):
        return False
    return not all(map(_ONE_LETTER_WORD.fullmatch, letters))


def unmix_scripts(text: str) -> str:
    """Each word takes the script in which fewest of its letters are out of place.

    One that fits both takes that of the whole text.
    """
    if not _MIXED.search(text):
        return text
    letters = "".join(_ALPHABETIC_WORD.findall(text))
    scripts = sorted((_as_latin, _as_cyrillic), key=lambda fold: list(map(fold, letters)).count(""))

    def unmix(match: regex.Match[str]) -> str:
        word = match[0]
        folded = min((list(map(fold, word)) for fold in scripts), key=lambda each: each.count(""))
        return "".join(new or old for new, old in zip(folded, word, strict=True))

    return _ALPHABETIC_WORD.sub(unmix, text)


@cache
def _as_latin(letter: str) -> str:
    """Empty if it looks like no Latin letter."""
    from upstander_classifier.text.letters import latin_look_alike

    folded = letter if _LATIN.match(letter) else latin_look_alike(letter)
    return folded if _LATIN.match(folded) else ""


@cache
def _as_cyrillic(letter: str) -> str:
    return letter if _CYRILLIC.match(letter) else _AS_CYRILLIC.get(_as_latin(letter), "")


def _dot_turkish_i(text: str) -> str:
    """In Turkish, the small form of İ is i, and that of I is ı."""
    if not _TURKISH_CAPITAL.search(text):
        return text
    return _I_AMONG_CAPITALS.sub("ı", text).replace("İ", "i")


def _read_leet(match: regex.Match[str]) -> str:
    word = match[0]
    if word.isalpha() or not _LEET_INSIDE.search(word):
        return word
    if 2 * sum(map(str.isalpha, word)) < len(word):
        return word
    return next((word.translate(read) for script, read in _LEET if script.fullmatch(word)), word)


def _shorten(run: regex.Match[str]) -> str:
    return run[1] if _SELDOM_DOUBLED.match(run[1]) else 2 * run[1]
