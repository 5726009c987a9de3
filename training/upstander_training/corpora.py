"""Read each corpus into rows, translating its labels into our hate and offensive."""

import csv
import html
import io
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from upstander_training.folder import DataFolder
from upstander_training.rows import Row, Split, bucket, split_by_text

Read = Callable[[str], str]

# Placeholders and Twitter's conventions would tell the model which corpus a row came from.
_ARTEFACT = re.compile(
    r"\bRT (?=@)|(?<!\w)@\w+:?|_TWITTER-ENTITY_(?: :)?"
    r"|<(?:user|number|url|percent|money|time|date)>"
    r"|\[(?:USER|URL|linebreak|SEPA)\]|\bURL\b|\bhttp\b(?!:)"
)
_IRC_MESSAGE = re.compile(r"^\[\d\d:\d\d\] <[^>]*> ?(.*)$", re.MULTILINE)


def load_corpora(folder: DataFolder) -> dict[str, list[Row]]:
    """Read them all: even a corpus that is not trained on says which texts are held out."""
    return {name: list(reader(partial(folder.read, name))) for name, reader in READERS.items()}


def _tidy(text: str) -> str:
    return _ARTEFACT.sub(" ", html.unescape(text)).strip()


def table(content: str, **options: Any) -> Iterator[dict[str, str]]:
    for record in csv.DictReader(io.StringIO(content, newline=""), **options):
        yield {column.lower(): value for column, value in record.items()}


def _files(train: str, dev: str, test: str) -> list[tuple[Split, str]]:
    return [("train", train), ("dev", dev), ("test", test)]


def _official(split: str) -> Split:
    return "train" if split == "train" else "dev" if split == "dev" else "test"


def _hate_only(text: str, is_hate: bool, split: Split, certainty: float = 1.0) -> Row:
    """Hate is also offensive; other rows of a hate corpus may or may not be."""
    return Row(_tidy(text), certainty if is_hate else 0.0, 1.0 if is_hate else None, split)


def _analytics_vidhya(read: Read) -> Iterator[Row]:
    for record in table(read("train_E6oV3lV.csv")):
        # Its emoji were decoded as Latin-1.
        text = _tidy(record["tweet"].encode("latin-1", "ignore").decode(errors="ignore"))
        yield _hate_only(text, record["label"] == "1", split_by_text(text))


def _cad(read: Read) -> Iterator[Row]:
    for split, file in _files("cad_v1_1_train.tsv", "cad_v1_1_dev.tsv", "cad_v1_1_test.tsv"):
        for record in table(read(file), delimiter="\t"):
            labels, text = record["labels"], record["text"]
            if "IdentityDirectedAbuse" in labels:
                # Labelled with the thread in view, so the text alone may not show it.
                yield _hate_only(text, True, split, certainty=0.8)
            else:
                yield Row(_tidy(text), 0.0, 1.0 if "Abuse" in labels else None, split)


def _conda(read: Read) -> Iterator[Row]:
    offensive = {"E": 1.0, "I": None, "A": 0.0, "O": 0.0}
    for file in ("CONDA_train.csv", "CONDA_valid.csv"):
        for record in table(read(file)):
            # Whole matches are held out, so that "gg" is as common there as in real chat.
            kept: Split = "dev" if bucket(record["matchid"]) < 3 else "train"
            text = record["utterance"].replace("[SEPA]", " ")
            yield Row(
                text, 0.0, offensive[record["intentclass"]], "test" if "valid" in file else kept
            )


def _davidson(read: Read) -> Iterator[Row]:
    for record in table(read("labeled_data.csv")):
        text, votes = _tidy(record["tweet"]), int(record["count"])
        hate, neither = int(record["hate_speech"]) / votes, int(record["neither"]) / votes
        yield Row(text, hate, 1 - neither, split_by_text(text))


def _dynahate(read: Read) -> Iterator[Row]:
    for record in table(read("dynahate_v0.2.3.csv")):
        yield _hate_only(record["text"], record["label"] == "hate", _official(record["split"]))


def _edos(read: Read) -> Iterator[Row]:
    for record in table(read("edos_labelled_aggregated.csv")):
        split = _official(record["split"])
        if record["label_sexist"] == "sexist":
            yield _hate_only(record["text"], True, split, certainty=0.8)
        else:  # it may hold other hate
            yield Row(_tidy(record["text"]), None, None, split)


def _ethos(read: Read) -> Iterator[Row]:
    for record in table(read("Ethos_Dataset_Binary.csv"), delimiter=";"):
        yield Row(record["comment"], float(record["ishate"]), None, "test")


def _goemotions(read: Read) -> Iterator[Row]:
    for split, file in _files("train.tsv", "dev.tsv", "test.tsv"):
        for record in table(read(file), delimiter="\t", fieldnames=["text", "emotions", "id"]):
            yield Row(record["text"], 0.0, None, split)


def _hatecheck(read: Read) -> Iterator[Row]:
    return map(hatecheck_row, table(read("test_suite_cases.csv")))


def hatecheck_row(case: dict[str, str]) -> Row:
    return Row(case["test_case"], float(case["label_gold"] == "hateful"), None, "test")


def _hatemoji(read: Read) -> Iterator[Row]:
    for split, file in _files("build_train.csv", "build_validation.csv", "build_test.csv"):
        for record in table(read(file)):
            yield _hate_only(record["text"], record["label_gold"] == "1", split)


def _hatexplain(read: Read) -> Iterator[Row]:
    # Its "offensive" class mixes personal insults with slurs, so hate is left open there.
    labels = {"hatespeech": (1.0, 1.0), "offensive": (None, 1.0), "normal": (0.0, None)}
    for split, file in _files("train.json", "val.json", "test.json"):
        for text, label in json.loads(read(file)):
            yield Row(_tidy(text), *labels[label], split)


def _identity_templates(read: Read) -> Iterator[Row]:
    for record in table(read("en_sentence_templates.csv")):
        # A toxic sentence is not always hate.
        yield Row(record["phrase"], 0.0 if record["toxicity"] == "nontoxic" else None, None, "test")


def _measuring_hate_speech(read: Read) -> Iterator[Row]:
    for split, file in _files("train_20692.csv", "dev_500.csv", "test_2000.csv"):
        for record in table(read(file)):
            # Its hate class takes in some plain abuse and reclaimed speech.
            yield _hate_only(record["text"], record["label"] == "1", split, certainty=0.85)


def _olid(read: Read) -> Iterator[Row]:
    tsv = {"delimiter": "\t", "quoting": csv.QUOTE_NONE}
    for record in table(read("olid-training-v1.0.tsv"), **tsv):
        text = _tidy(record["tweet"])
        hate = None if record["subtask_c"] in ("GRP", "OTH") else 0.0
        split: Split = "dev" if split_by_text(text) == "dev" else "train"
        yield Row(text, hate, float(record["subtask_a"] == "OFF"), split)
    labels = dict(csv.reader(read("labels-levela.csv").split()))
    for record in table(read("testset-levela.tsv"), **tsv):
        yield Row(_tidy(record["tweet"]), None, float(labels[record["id"]] == "OFF"), "test")


def _thar(read: Read) -> Iterator[Row]:
    for record in table(read("THAR-Dataset.csv")):
        text = _tidy(record["comment"])
        yield _hate_only(text, record["subtask1"] == "AntiReligion", split_by_text(text))


def _twitter_aae(read: Read) -> Iterator[Row]:
    for line in read("aae_happy.txt").removesuffix("\n").split("\n"):
        text = _tidy(re.sub(r"& (\w+) ;", r"&\1;", line))
        yield Row(text, 0.0, None, split_by_text(text))


def _ubuntu_irc(read: Read) -> Iterator[Row]:
    for split, file in _files("train.raw.txt", "dev.raw.txt", "test.raw.txt"):
        for text in _IRC_MESSAGE.findall(read(file)):
            yield Row(text, 0.0, 0.0, split)


READERS: dict[str, Callable[[Read], Iterator[Row]]] = {
    "analytics_vidhya": _analytics_vidhya,
    "cad": _cad,
    "conda": _conda,
    "davidson": _davidson,
    "dynahate": _dynahate,
    "edos": _edos,
    "ethos": _ethos,
    "goemotions": _goemotions,
    "hatecheck": _hatecheck,
    "hatemoji": _hatemoji,
    "hatexplain": _hatexplain,
    "identity_templates": _identity_templates,
    "measuring_hate_speech": _measuring_hate_speech,
    "olid": _olid,
    "twitter_aae": _twitter_aae,
    "ubuntu_irc": _ubuntu_irc,
}
# Only the toolkit reads these, so that the default model's data and held-out texts stay the same.
TOOLKIT_READERS: dict[str, Callable[[Read], Iterator[Row]]] = {"thar": _thar}
