"""Read each corpus into rows, translating its labels into our hate and offensive."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from upstander_training.data.folder import DataFolder
from upstander_training.data.foreign_corpora import FOREIGN_READERS
from upstander_training.data.reading import Read, hindi_by_script, lines, table, tidy
from upstander_training.data.registry import find_dataset
from upstander_training.data.rows import Row, Split, bucket, split_by_text

_IRC_MESSAGE = re.compile(r"^\[\d\d:\d\d\] <[^>]*> ?(.*)$", re.MULTILINE)


class FolderCorpora(Mapping[str, list[Row]]):
    """A folder's corpora, each read when it is first asked for."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._rows: dict[str, list[Row]] = {}

    def __getitem__(self, name: str) -> list[Row]:
        if name not in self._rows:
            self._rows[name] = list(READERS[name](Read(self._folder, name)))
        return self._rows[name]

    def __contains__(self, name: object) -> bool:
        """Whether it has been fetched."""
        return name in READERS and self._folder.has(str(name))

    def __iter__(self) -> Iterator[str]:
        """All corpora, less any that is absent and cannot be downloaded."""
        for name in READERS:
            if name in self or any(file.paths for file in find_dataset(name).files.values()):
                yield name

    def __len__(self) -> int:
        return sum(1 for _ in self)


def load_corpora(folder: DataFolder) -> FolderCorpora:
    return FolderCorpora(folder)


def _files(train: str, dev: str, test: str) -> list[tuple[Split, str]]:
    return [("train", train), ("dev", dev), ("test", test)]


def _official(split: str) -> Split:
    return "train" if split == "train" else "dev" if split == "dev" else "test"


def _hate_only(text: str, is_hate: bool, split: Split, certainty: float = 1.0) -> Row:
    """Hate is also offensive; other rows of a hate corpus may or may not be."""
    return Row(tidy(text), certainty if is_hate else 0.0, 1.0 if is_hate else None, split)


def _analytics_vidhya(read: Read) -> Iterator[Row]:
    for record in table(read("train_E6oV3lV.csv")):
        # Its emoji were decoded as Latin-1.
        text = tidy(record["tweet"].encode("latin-1", "ignore").decode(errors="ignore"))
        yield _hate_only(text, record["label"] == "1", split_by_text(text))


def _cad(read: Read) -> Iterator[Row]:
    for split, file in _files("cad_v1_1_train.tsv", "cad_v1_1_dev.tsv", "cad_v1_1_test.tsv"):
        for record in table(read(file), delimiter="\t"):
            labels, text = record["labels"], record["text"]
            if "IdentityDirectedAbuse" in labels:
                # Labelled with the thread in view, so the text alone may not show it.
                yield _hate_only(text, True, split, certainty=0.8)
            else:
                yield Row(tidy(text), 0.0, 1.0 if "Abuse" in labels else None, split)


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


def _convabuse(read: Read) -> Iterator[Row]:
    kinds = ("ableism", "homophobic", "racist", "sexist", "transphobic")
    votes, contexts = defaultdict[str, list[bool]](list), dict[str, str]()
    for record in table(read("ConvAbuseEMNLPfull.csv")):  # one for each annotator
        text = record["user"].strip()
        votes[text].append(any(record[f"type.{kind}"] == "1" for kind in kinds))
        contexts.setdefault(text, record["agent"])
    for text, marks in votes.items():
        hate = 1.0 if 2 * sum(marks) > len(marks) else None if any(marks) else 0.0
        yield Row(text, hate, None, "test", contexts[text] or None)


def _counter_context(read: Read) -> Iterator[Row]:
    for split, file in _files("train.jsonl", "val.jsonl", "test.jsonl"):
        for record in map(json.loads, read(file).splitlines()):
            row = _hate_only(record["target"], record["label"] == "0", split)
            yield row._replace(context=tidy(record["context"]) or None)


def _davidson(read: Read) -> Iterator[Row]:
    for record in table(read("labeled_data.csv")):
        text, votes = tidy(record["tweet"]), int(record["count"])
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
            yield Row(tidy(record["text"]), None, None, split)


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
            yield Row(tidy(text), *labels[label], split)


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
        text = tidy(record["tweet"])
        hate = None if record["subtask_c"] in ("GRP", "OTH") else 0.0
        split: Split = "dev" if split_by_text(text) == "dev" else "train"
        yield Row(text, hate, float(record["subtask_a"] == "OFF"), split)
    labels = dict(csv.reader(read("labels-levela.csv").split()))
    for record in table(read("testset-levela.tsv"), **tsv):
        yield Row(tidy(record["tweet"]), None, float(labels[record["id"]] == "OFF"), "test")


def _sbic_dev(read: Read) -> Iterator[Row]:
    for record in table(read("sbic_dev.csv")):
        text, offensive = tidy(record["post"]), float(record["offensive"])
        is_hate = offensive >= 0.5 and float(record["identity_share"]) >= 0.5
        hate = 1.0 if is_hate else None if float(record["group_share"]) else 0.0
        yield Row(text, hate, offensive, split_by_text(text, test_tenths=2))


def _silent_signals(read: Read) -> Iterator[Row]:
    political = {"anti-GMO", "anti-liberal", "anti-vax", "climate change denier"}
    political |= {"conservative", "liberal", "religious"}
    for split, part in _files("train", "val", "test"):
        for record in read.parquet(f"original/data_final_rq_a_binary_{part}.parquet"):
            if record["label"] and record["ingroup"] in political:
                yield Row(tidy(record["content"]), None, None, split)
            else:  # a model labelled it, and a coded term is not always an attack
                yield _hate_only(record["content"], record["label"] == 1, split, certainty=0.8)


def _thar(read: Read) -> Iterator[Row]:
    for record in table(read("THAR-Dataset.csv")):
        text = tidy(record["comment"])
        row = _hate_only(text, record["subtask1"] == "AntiReligion", split_by_text(text))
        yield row._replace(language=hindi_by_script(text))


def _twitter_aae(read: Read) -> Iterator[Row]:
    for line in lines(read("aae_happy.txt")):
        text = tidy(re.sub(r"& (\w+) ;", r"&\1;", line))
        yield Row(text, 0.0, None, split_by_text(text))


def _ubuntu_irc(read: Read) -> Iterator[Row]:
    for split, file in _files("train.raw.txt", "dev.raw.txt", "test.raw.txt"):
        for text in _IRC_MESSAGE.findall(read(file)):
            yield Row(text, 0.0, 0.0, split)


READERS: dict[str, Callable[[Read], Iterator[Row]]] = {
    "analytics_vidhya": _analytics_vidhya,
    "cad": _cad,
    "conda": _conda,
    "convabuse": _convabuse,
    "counter_context": _counter_context,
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
    "sbic_dev": _sbic_dev,
    "silent_signals": _silent_signals,
    "thar": _thar,
    "twitter_aae": _twitter_aae,
    "ubuntu_irc": _ubuntu_irc,
    **FOREIGN_READERS,
}
