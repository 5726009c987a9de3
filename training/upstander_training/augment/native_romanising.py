"""Write Hindi in Latin letters, in one of the many ways that people spell it."""

import random
import re
import unicodedata


def _table(entries: str) -> dict[str, list[str]]:
    pairs = (entry.split(":") for entry in unicodedata.normalize("NFD", entries).split())
    return {letter: spellings.split("/") for letter, spellings in pairs}


# A spelling that is listed twice is used twice as often.
_CONSONANTS = _table(
    "क:k ख:kh ग:g घ:gh ङ:n च:ch छ:chh/ch ज:j झ:jh ञ:n ट:t ठ:th ड:d ढ:dh ण:n त:t थ:th द:d ध:dh न:n "
    "प:p फ:f/ph/f ब:b भ:bh म:m य:y र:r ल:l व:v/w श:sh ष:sh स:s ह:h "
    "क़:k/q ख़:kh ग़:g ज़:z/j ड़:d ढ़:dh फ़:f"
)
_VOWELS = _table(
    "अ:a आ:aa/a इ:i ई:i/ee/i उ:u ऊ:oo/u ऋ:ri ए:e/ye/e ऐ:ai ओ:o औ:au ऑ:o "
    "ा:a/aa/a ि:i ी:i/ee/i ु:u ू:oo/u ृ:ri े:e ै:ai ो:o ौ:au ॉ:o"
)
_LAST_VOWELS = {"ा": "a", "ी": "i"}  # nobody doubles these at a word's end
_WORD = re.compile("[\u0900-\u0963]+")
_SYLLABLE = re.compile("([क-ह]\u093c?)?([अ-औा-\u094d])?([ँं])?")
_NO_VOWEL = "\u094d"
_HABITS = _table("में:mein/me/main मैं:main/mai/mein नहीं:nahi/nahin/nhi हैं:hain/hai हूं:hoon/hu/hun")


def romanised(text: str, rng: random.Random) -> str:
    text = unicodedata.normalize("NFD", text).replace("।", ".")
    return _WORD.sub(lambda word: _romanised_word(word[0], rng), text)


def _romanised_word(word: str, rng: random.Random) -> str:
    if word in _HABITS:
        return rng.choice(_HABITS[word])
    syllables = [list(each) for each in _SYLLABLE.findall(word) if any(each)]
    # A consonant's own "a" is silent at the end, and between two syllables that have vowels.
    for at in range(len(syllables) - 1, 0, -1):
        after = syllables[at + 1 : at + 2]
        is_between = not after or (after[0][0] and _NO_VOWEL not in after[0] + syllables[at - 1])
        if not any(syllables[at][1:]) and is_between:
            syllables[at][1] = _NO_VOWEL
    letters = []
    for at, (consonant, vowel, nasal) in enumerate(syllables, 1):
        is_last = at == len(syllables)
        letters.append(rng.choice(_CONSONANTS.get(consonant, [""])))
        if is_last and vowel in _LAST_VOWELS:
            letters.append(_LAST_VOWELS[vowel])
        else:
            letters.append(rng.choice(_VOWELS.get(vowel or "अ", [""])))
        if nasal and not (is_last and rng.random() < 0.4):
            letters.append("n")
    return "".join(letters)
