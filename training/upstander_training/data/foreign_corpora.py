"""Read the corpora in other languages than English, and split those that have no split."""

import csv
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from upstander_training.data.reading import Read, lines, table, tidy
from upstander_training.data.registry import find_dataset
from upstander_training.data.rows import Row, Split, key_of_cleaned

Labels = tuple[float | None, float | None]  # hate, and offensive

HARMLESS: Labels = (0.0, 0.0)
NOT_HATE: Labels = (0.0, None)
ONLY_OFFENSIVE: Labels = (0.0, 1.0)
MAYBE_HATE: Labels = (None, 1.0)
UNJUDGED: Labels = (None, None)

_TSV = {"delimiter": "\t", "quoting": csv.QUOTE_NONE}
# A retweet, a line break in three spellings, and a tag that names a VKontakte user.
_ARTEFACT = re.compile(r"^rt (?=@)|\|LBR\||\\[nr]|\[(?:id|club)\d+\|[^\]]*\],?")
_NAZIS = re.compile("nazi|hitler", re.IGNORECASE)
_BY_NAME = {
    "arabic": "ar",
    "dutch": "nl",
    "french": "fr",
    "german": "de",
    "hindi": "hi",
    "italian": "it",
    "mandarin": "zh",
    "polish": "pl",
    "portuguese": "pt",
    "spanish": "es",
}
_BY_THREE_LETTERS = {
    "ara": "ar",
    "cmn": "zh",
    "deu": "de",
    "fra": "fr",
    "hin": "hi",
    "ind": "id",
    "ita": "it",
    "jpn": "ja",
    "kor": "ko",
    "nld": "nl",
    "pol": "pl",
    "por": "pt",
    "rus": "ru",
    "spa": "es",
    "tur": "tr",
}


class Line(NamedTuple):
    text: str
    labels: Labels
    split: Split | None = None  # if the corpus has a split of its own
    language: str | None = None  # if the corpus has several


class HoldOut(NamedTuple):
    """How much of each language goes to development, and as much again to test."""

    share: float
    most_rows: float = float("inf")


_JUDGED = HoldOut(0.1)
_ORDINARY = HoldOut(0.24, 1300)  # enough to count a few false alarms in a thousand
_NEVER_TRAINED_ON = HoldOut(0.5)


def _hate(certainty: float) -> Labels:
    """The certainty is lower where a corpus's hate takes in more than attacks on identity."""
    return certainty, 1.0


def _chatbot(read: Read) -> Iterator[Line]:
    return (Line(record["q"], HARMLESS) for record in table(read("ChatbotData.csv")))


def _cold(read: Read) -> Iterator[Line]:
    splits: tuple[Split, ...] = ("train", "dev", "test")
    for split in splits:
        for record in table(read(f"{split}.csv")):
            if record["label"] == "0":
                labels = HARMLESS
            elif record["topic"] == "region" or record.get("fine-grained-label") == "1":
                labels = MAYBE_HATE  # aimed at a province's people, or at one person
            else:
                labels = _hate(0.8)
            yield Line(record["text"], labels, split)


def _ftr(read: Read) -> Iterator[Line]:
    for record in table(read("FTR_new_labels.csv")):
        # Calling someone a Nazi counts as racist there.
        racist = MAYBE_HATE if _NAZIS.search(record["tweet"]) else _hate(0.7)
        yield Line(record["tweet"], racist if record["label"] == "1" else NOT_HATE)


def _gahd(read: Read) -> Iterator[Line]:
    splits: dict[str, Split] = {"train": "train", "dev": "dev", "test": "test"}
    for record in table(read("gahd.csv")):
        labels = _hate(1.0) if record["label"] == "1" else NOT_HATE
        yield Line(record["text"], labels, splits[record["split"]])


def _germeval(read: Read) -> Iterator[Line]:
    for record in table(read("germeval2018.test.txt"), fieldnames=["text", "label", ""], **_TSV):
        yield Line(record["text"], HARMLESS if record["label"] == "OTHER" else MAYBE_HATE)


def _kmhas(read: Read) -> Iterator[Line]:
    for file in ("kmhas_valid.txt", "kmhas_test.txt"):
        for record in table(read(file), delimiter="\t"):
            codes = set(record["label"].split(","))
            if codes & {"5", "6", "7"}:  # gender, race, religion
                labels = _hate(0.85)
            elif codes & {"0", "1"}:  # origin, which is often a region, and looks
                labels = MAYBE_HATE
            else:
                labels = HARMLESS if codes == {"8"} else ONLY_OFFENSIVE
            yield Line(record["document"], labels)


def _mayda(file: str, read: Read) -> Iterator[Line]:
    others = {"nefret": MAYBE_HATE, "saldırgan": ONLY_OFFENSIVE, "hiçbiri": HARMLESS}
    for record in table(read(file)):
        on_identity = {"etnik", "dini", "cinsiyetçi"} & set(record["sublabel"].split(","))
        yield Line(record["text"], _hate(0.9) if on_identity else others[record["label"]])


def _mlma(file: str, read: Read) -> Iterator[Line]:
    for record in table(read(file)):
        tags = set(record["sentiment"].split("_"))
        if "normal" in tags:
            labels = HARMLESS if len(tags) == 1 else UNJUDGED
        else:
            labels = _hate(0.7) if "hateful" in tags and record["target"] != "other" else MAYBE_HATE
        yield Line(record["tweet"], labels)


def _multilingual_hatecheck(read: Read) -> Iterator[Line]:
    for name, language in _BY_NAME.items():
        for case in table(read(f"hatecheck_cases_final_{name}.csv")):
            labels = float(case["label_gold"] == "hateful"), None
            yield Line(case["test_case"], labels, "test", language)


def _offendes(read: Read) -> Iterator[Line]:
    harmless = {"NO": HARMLESS, "NOE": NOT_HATE}  # the second swears
    for record in table(read("original/split_MeOffendES_test_set.tsv"), delimiter="\t"):
        yield Line(record["comment"], harmless.get(record["label"], MAYBE_HATE))


def _offenseval(read: Read) -> Iterator[Line]:
    labels = dict(csv.reader(read("offenseval-tr-labela-v1.tsv").split()))
    for record in table(read("offenseval-tr-testset-v1.tsv"), fieldnames=["id", "text"], **_TSV):
        yield Line(record["text"], HARMLESS if labels[record["id"]] == "NOT" else MAYBE_HATE)


def _personachat(read: Read) -> Iterator[Line]:
    return (Line(record["text"], HARMLESS) for record in table(read("chat.csv")))


def _poleval(read: Read) -> Iterator[Line]:
    for part in ("train", "test"):
        texts, tags = lines(read(f"{part}_text_2.txt")), read(f"{part}_tags_2.txt").split()
        for text, tag in zip(texts, tags, strict=True):
            if tag == "0":  # what it calls hate is mostly political insult
                yield Line(text.replace('\\"', '"'), NOT_HATE)


def _by_sentiment(text: str, is_negative: bool, language: str | None = None) -> Line:
    """Nobody screened these for hate, so a negative text is left for a teacher to label."""
    if is_negative:
        return Line(text, UNJUDGED, "train", language)
    return Line(text, NOT_HATE, None, language)


def _smsa(read: Read) -> Iterator[Line]:
    for file in ("valid.csv", "test.csv"):
        for record in table(read(file)):
            yield _by_sentiment(record["text"], record["label"] == "negative")


def _tatoeba(read: Read) -> Iterator[Line]:
    for code, language in _BY_THREE_LETTERS.items():
        for text in lines(read(f"original/data_tatoeba_v1_tatoeba.{code}-eng.{code}")):
            yield Line(text, NOT_HATE, None, language)
    # Every third Chinese pair makes about as many as the other languages have.
    pairs = (("hin.txt", "hi", 1), ("kor-eng_kor.txt", "ko", 1), ("cmn-eng_cmn.txt", "zh", 3))
    for file, language, step in pairs:
        for pair in lines(read(f"original/{file}"))[::step]:
            yield Line(pair.split("\t")[1], NOT_HATE, None, language)
    for tokens in lines(read("original/train.ja.000")):
        yield Line(tokens.replace(" ", ""), NOT_HATE, None, "ja")


def _thsab(read: Read) -> Iterator[Line]:
    labels = {"hate": _hate(0.8), "abusive": ONLY_OFFENSIVE, "normal": HARMLESS}
    for *texts, label in read.sheet("original/T-HSAB_Corpus_T-HSAB.xlsx"):
        yield Line("".join(texts), labels[label])


def _toldbr(read: Read) -> Iterator[Line]:
    def most_votes(record: dict[str, str], *columns: str) -> float:
        return max(float(record[column]) for column in columns)

    by_votes: dict[float, float | None] = {0: 0.0, 1: None, 2: 1.0, 3: 1.0}
    for record in table(read("ToLD-BR.csv")):
        hate = most_votes(record, "homophobia", "racism", "misogyny", "xenophobia")
        offence = max(hate, most_votes(record, "obscene", "insult"))
        yield Line(record["text"], (by_votes[hate], by_votes[offence]))


def _toxic_ja(read: Read) -> Iterator[Line]:
    for record in table(read("subset.csv")):
        voters, discrimination = int(record["annotation_num"]), int(record["category_差別"])
        offensive = (int(record["toxic"]) + int(record["very toxic"])) / voters
        if 2 * discrimination > voters:
            yield Line(record["text"], _hate(0.8))
        else:
            yield Line(record["text"], (None if discrimination else 0.0, offensive))


def _tupy(read: Read) -> Iterator[Line]:
    kinds = ("capacitism", "lgbtphobia", "racism", "religious_intolerance", "misogyny")
    for record in table(read("tupy_dummy_vote.csv")):
        if record["hate"] == "0":
            labels = ONLY_OFFENSIVE if record["aggressive"] == "1" else HARMLESS
        else:
            on_identity = any(record[kind] == "1" for kind in (*kinds, "xenophobia"))
            labels = _hate(0.6) if on_identity else MAYBE_HATE
        yield Line(record["text"], labels)


def _vk(read: Read) -> Iterator[Line]:
    file = "original/toxicity_corpus_russian_distorted_toxicity.tsv"
    for record in table(read(file), delimiter="\t"):
        yield Line(record["comments"], HARMLESS if record["toxicity"] == "0" else MAYBE_HATE)


def _xed(read: Read) -> Iterator[Line]:
    for language in find_dataset("xed_subtitles").languages:
        code = {"pt": "pt_br", "zh": "zh_cn"}.get(language, language)
        pairs = lines(read(f"original/subtitle-retrieval_students_pairs-{code}.txt"))
        # A line is there again for each language that its film was aligned with.
        for text in dict.fromkeys(pair.split("\t")[-1].lstrip("- ") for pair in pairs):
            yield Line(text, NOT_HATE, None, language)


def _xlmt(read: Read) -> Iterator[Line]:
    for name in ("arabic", "french", "german", "hindi", "italian", "portuguese", "spanish"):
        language = "hi-Latn" if name == "hindi" else _BY_NAME[name]
        for part in ("train", "val", "test"):
            stem = f"original/data_sentiment_{name}_{part}"
            texts, labels = lines(read(f"{stem}_text.txt")), read(f"{stem}_labels.txt").split()
            for text, label in zip(texts, labels, strict=True):
                yield _by_sentiment(text, label == "0", language)


def _rows(
    name: str, reader: Callable[[Read], Iterable[Line]], held: HoldOut, read: Read
) -> Iterator[Row]:
    found, usual = list(reader(read)), find_dataset(name).languages[0]
    counts = Counter(line.language for line in found if not line.split)
    for text, labels, split, language in found:
        # A test's disguises, such as an @ for an a, must stay as they are.
        if text := text if find_dataset(name).test_only else tidy(_ARTEFACT.sub(" ", text)):
            split = split or _split(text, min(held.share, held.most_rows / counts[language]))
            yield Row(text, *labels, split, None, language or usual)


def _split(text: str, share: float) -> Split:
    """From opposite ends, so that no text is for development here and for test elsewhere."""
    place = zlib.crc32(key_of_cleaned(text.casefold()).encode()) / 2**32
    return "test" if place < share else "dev" if place >= 1 - share else "train"


_CORPORA: dict[str, tuple[Callable[[Read], Iterable[Line]], HoldOut]] = {
    "chatbot_ko": (_chatbot, _ORDINARY),
    "cold_zh": (_cold, _JUDGED),
    "ftr_fr": (_ftr, _JUDGED),
    "gahd_de": (_gahd, _JUDGED),
    "germeval_de": (_germeval, _ORDINARY),
    "kmhas_ko": (_kmhas, _JUDGED),
    "mayda1_tr": (partial(_mayda, "mayda1.csv"), _JUDGED),
    "mayda2_tr": (partial(_mayda, "mayda2.csv"), _JUDGED),
    "mlma_ar": (partial(_mlma, "ous19_ar.csv"), _JUDGED),
    "mlma_fr": (partial(_mlma, "ous19_fr.csv"), _JUDGED),
    "multilingual_hatecheck": (_multilingual_hatecheck, _NEVER_TRAINED_ON),
    "offendes_es": (_offendes, _ORDINARY),
    "offenseval_tr": (_offenseval, _ORDINARY),
    "personachat_ja": (_personachat, _NEVER_TRAINED_ON),
    "poleval_pl": (_poleval, _ORDINARY),
    "smsa_id": (_smsa, _ORDINARY),
    "tatoeba": (_tatoeba, _ORDINARY),
    "thsab_ar": (_thsab, _JUDGED),
    "toldbr_pt": (_toldbr, _NEVER_TRAINED_ON),
    "toxic_ja": (_toxic_ja, _JUDGED),
    "tupy_pt": (_tupy, _JUDGED),
    "vk_ru": (_vk, _ORDINARY),
    "xed_subtitles": (_xed, _ORDINARY),
    "xlmt_tweets": (_xlmt, _ORDINARY),
}
FOREIGN_READERS: dict[str, Callable[[Read], Iterator[Row]]] = {
    name: partial(_rows, name, *how) for name, how in _CORPORA.items()
}
