"""Make a tokenizer put a marker before each code and slur.

A small model cannot learn a thousand rare spellings, but it can learn what a marker means. The
patterns are saved in the tokenizer's own file, so a change to the glossary moves no marker.
"""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from tokenizers import Tokenizer

from upstander_classifier.glossary import all_codes
from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.spelling import Speller
from upstander_training.augment.chat_lines import slurs
from upstander_training.data.lexicon import words_of

# Signs that BERT's vocabulary has and chat does not use.
_CODE, _AMBIGUOUS_CODE, _SLUR = "¤", "¶", "¦"


def with_code_markers(tokenizer: Tokenizer, speller: Speller) -> Tokenizer:
    """A tokenizer that has the markers already, or lacks their signs, stays as it is."""
    fields = json.loads(tokenizer.to_str())
    has_signs = all(tokenizer.token_to_id(sign) for sign in (_CODE, _AMBIGUOUS_CODE, _SLUR))
    if not has_signs or (fields["normalizer"] or {}).get("type") != "BertNormalizer":
        return tokenizer
    marked = {
        _CODE: {form for code in all_codes() if not code.ambiguous for form in code.forms},
        _AMBIGUOUS_CODE: {form for code in all_codes() if code.ambiguous for form in code.forms},
    }
    marked[_SLUR] = slurs() - marked[_CODE] - marked[_AMBIGUOUS_CODE]
    steps = [fields["normalizer"], _replace(f"[{''.join(marked)}]", " ")]
    for sign, forms in marked.items():
        # An emoji is read as its name, which is an ordinary word.
        read = {clean(form, speller).lower() for form in forms if form.isascii()} - {""}
        steps.append(
            _replace(rf"(?<=[^a-z0-9])(?={_any_of(sorted(read))}(?![a-z0-9]))", f"{sign} ")
        )
    steps.insert(1, {"type": "Prepend", "prepend": " "})
    fields["normalizer"] = {"type": "Sequence", "normalizers": steps}
    return Tokenizer.from_str(json.dumps(fields))


def with_code_words(words: Sequence[str], tokenizer: Tokenizer) -> list[str]:
    """The speller must know a word, or it may take it for others run together."""
    vocabulary = tokenizer.get_vocab()
    whole = sorted(
        (w for w in vocabulary if re.fullmatch("[a-z]{4,}", w)), key=vocabulary.__getitem__
    )
    coded = {word for code in all_codes() for word in words_of(code.term)}
    ours = sorted(word for word in coded | slurs() if re.fullmatch("[a-z]*[aeiou][a-z]{3,}", word))
    return list(dict.fromkeys([*words, *whole, *ours]))


def _replace(pattern: str, content: str) -> dict[str, object]:
    return {"type": "Replace", "pattern": {"Regex": pattern}, "content": content}


def _any_of(forms: Iterable[str]) -> str:
    """A pattern for sorted forms, as a tree of their letters, so that a miss is found at once."""
    branches = [
        re.escape(first) + _any_of([form[1:] for form in group]) if first else ""
        for first, group in groupby(forms, key=lambda form: form[:1])
    ]
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
