import json

import pytest

from training_support import labelled, read, write_csv
from upstander_classifier import UpstanderError
from upstander_training.data.corpora import READERS
from upstander_training.data.datasets import Dataset, in_fold, join_and_split, read_dataset
from upstander_training.data.labelled_files import Layout
from upstander_training.data.rows import Row
from upstander_training.data.sampling import draw_epoch


def read_text(tmp_path, content, **layout):
    (tmp_path / "mine.csv").write_text(content, "utf-8", newline="")
    return read(tmp_path / "mine.csv", **layout)


@pytest.mark.parametrize(
    "content",
    [
        'text,label\n"go, now",1\nstay,0\n',
        "\ufeffLabel;Text\r\nTRUE;go, now\r\n;\r\nFalse;stay\r\n",
        "Our labels, March\n\nid\tMessage\tis hate\n7\tgo, now\t1.0\n8\tstay\t0,0\n",
        'text,class\n"go, now",hate\nstay,offensive\n',
        'text,class\n"go, now", Hate Speech\nstay,Not-Hate\n,\nundecided,\nunsure,N/A\n',
    ],
)
def test_a_file_is_read_as_it_was_saved(content, tmp_path):
    rows = read_text(tmp_path, content).rows
    assert [(row.text, row.hate) for row in rows] == [("go, now", 1), ("stay", 0)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,label\na,0\nb,1\nc,2\n", "not clear if '2' means hate.*--hate-label"),
        ("text,label\na,-1\nb,1\n", "not clear if '-1'"),
        ("text,label\na,0.5\nb,1\n", "not clear if '0.5'"),
        ("text,verdict\na,1\n", "no column called 'label'.*--label-column"),
        ("text,label\nyes, you,1\n", "line 2 has 3 cells"),
        ("text,label,offensive\na,1,very\n", "'offensive' column needs 1 or 0"),
        ("text,label\n", "no rows"),
    ],
)
def test_an_unclear_file_is_refused_with_its_cause(content, message, tmp_path):
    with pytest.raises(UpstanderError, match=message):
        read_text(tmp_path, content)


def test_columns_and_labels_can_be_named(tmp_path):
    layout = {"text_column": "said", "label_column": "kind", "hate_labels": ("Racism",)}
    data = read_text(tmp_path, "said,kind\na,racism\nb,offensive\nc,neither\nd,\n", **layout)
    assert [(row.hate, row.offensive) for row in data.rows] == [(1, 1), (0, 1), (0, 0)]
    assert data.notes == ["Rows of mine.csv left out for having no label: 1."]


@pytest.mark.parametrize("name", ["mine.jsonl", "mine.json"])
def test_a_json_record_may_leave_out_its_labels(tmp_path, name):
    records = [{"text": "a"}, {"text": "b", "label": 1}, {"text": "c", "label": 0, "offensive": 1}]
    content = "\n".join(map(json.dumps, records)) if name.endswith("l") else json.dumps(records)
    (path := tmp_path / name).write_text(content)
    data = read_dataset(str(path), {}, Layout())
    assert [row[:3] for row in data.rows] == [("b", 1, 1), ("c", 0, 1)]
    assert data.notes == [f"Rows of {name} left out for having no label: 1."]


def test_a_file_without_any_label_is_refused(tmp_path):
    with pytest.raises(UpstanderError, match="has no rows with a label"):
        read_text(tmp_path, "text,label\nhello,\nbye,\n")


def test_a_row_keeps_the_text_that_it_replies_to(tmp_path):
    rows = read_text(tmp_path, "text,context,label\nno,is it so?,0\nhello,,0\n").rows
    assert [row.context for row in rows] == ["is it so?", None]


def test_no_copy_or_near_copy_crosses_a_split(data):
    held = [data.part("test")[0], data.part("dev")[0]]
    copies = [
        row._replace(text=text, split="train")
        for row in held
        for text in (f"{row.text.upper()}!", f"{row.text} lol")
    ]
    again = join_and_split([Dataset("again", copies + data.rows)], None)
    assert sorted(again.rows) == sorted(data.rows) and len(again.near_copies) == 2


def test_five_folds_test_each_row_once(data):
    folds = [in_fold(data.rows, fold) for fold in range(1, 6)]
    tested = [row.text for rows in folds for row in rows if row.split == "test"]
    assert sorted(tested) == sorted(row.text for row in data.rows)


def test_a_small_file_gets_both_classes_to_choose_on_or_a_reason(tmp_path):
    data = join_and_split([read(write_csv(tmp_path / "a.csv", labelled(36)))], None)
    assert sum(row.is_hate for row in data.part("dev")) >= 3
    with pytest.raises(UpstanderError, match="too few distinct rows labelled hate"):
        join_and_split([read(write_csv(tmp_path / "b.csv", labelled(12)))], None)


def test_test_suites_cannot_be_trained_on(corpora):
    with pytest.raises(UpstanderError, match="for testing only"):
        join_and_split([read_dataset("hatecheck", corpora, Layout())], 1)


def test_hate_is_repeated_to_its_share():
    rows = [Row(str(n), float(n < 10), None, "train") for n in range(100)]
    plain, halved, small = (
        [row for _, row in draw_epoch({"mine": rows}, {}, share, most, seed=0)]
        for share, most in ((0, None), (0.5, None), (0.5, 20))
    )
    assert sorted(plain) == sorted(rows)
    assert (len(halved), sum(row.is_hate for row in halved), set(halved)) == (180, 90, set(rows))
    assert (len(set(small)), sum(row.is_hate for row in small)) == (20, 10)


def test_thar_is_read():
    content = "Identifier,Comment,SubTask1,SubTask2\n1,ek,AntiReligion,X\n2,do,Non-AntiReligion,X\n"
    rows = READERS["thar"](lambda file: content)
    assert [(row.text, row.hate) for row in rows] == [("ek", 1), ("do", 0)]
