import gzip
import json
import re
import shutil
import subprocess
import sys

import pytest

from support import HARMLESS, HATE
from training_support import labelled, write_csv
from upstander.cli import main
from upstander.cli.data_commands import DataSource
from upstander_training.data.datasets import in_fold, read_datasets

MARKUP = "<script>alert(1)</script> $x^$ \x1b[31m"


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """The command line in this process, since starting another takes seconds."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return stop.value.code or capfd.readouterr().out

    return run


def test_a_users_file_becomes_a_model_that_every_command_loads(run, tiny_csv, data, tmp_path):
    (tmp_path / "mine.yaml").write_text("Family: sklearn\nmodel: logistic\nsearch: {seed: [1]}\n")
    said = run(
        "train", "mine.yaml", "--data", tiny_csv, "--set", "options.C=1e1", "--search", "grid"
    )
    assert "is in models/mine" in said and "come from your development rows" in said
    assert run("check", HATE, "--model", "models/mine").startswith("Flagged")
    assert run("check", HARMLESS, "--model", "models/mine").startswith("Not flagged")
    scanned = run("scan", tiny_csv, "--model", "models/mine", "--format", "jsonl").splitlines()
    assert [json.loads(line)["flagged"] for line in scanned[:3]] == [True, False, False]
    advised = said.split("upstander ")[-1].split()
    assert f"tiny.csv: {len(data.part('test'))} rows" in run(*advised)


def test_a_report_compares_models_and_shows_each_members_vote(run, members, tiny_csv, tmp_path):
    run("train", "vote", *(f"--member={each}" for each in members), "--out", "vote")
    other = [(f"{HATE} {MARKUP}", 0), (f"{HATE} now", 1), (f"{HATE} soon", 1), (HARMLESS, 0)]
    sources = ["--data", tiny_csv, "--data", write_csv(tmp_path / "other.csv", other)]
    said = run("evaluate", "--model", members[0], "--model", "vote", *sources, "--out", "report")
    assert "other.csv: 4 rows, 2 of them hate" in said and "Macro-F1 over svm" in said
    page = (tmp_path / "report" / "report.html").read_text("utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page
    assert "<th>1-svm</th><th>2-perceptron</th><th>3-fasttext</th>" in page and "flags (" in page
    charts = re.findall('src="([^"]+)"', page)
    assert {"matrix.png", "curves-2.png", "confusion-2-2.png"} <= set(charts)
    assert all((tmp_path / "report" / name).read_bytes()[1:4] == b"PNG" for name in charts)
    *_, last = json.loads((tmp_path / "report" / "figures.json").read_text())
    found = [last[name]["value"] for name in ("accuracy", "f1", "recall", "other_recall")]
    assert (last["data"], last["model"], found) == ("other.csv", "vote", [75, 80, 100, 50])


def test_files_with_different_columns_and_labels_are_joined(run, data, tmp_path):
    rows = labelled()
    write_csv(tmp_path / "a.csv", rows[:80])
    write_csv(
        tmp_path / "b.csv", [(t, ["fine", "bad"][h]) for t, h, _ in rows[80:160]], ("said", "kind")
    )
    write_csv(tmp_path / "c.csv", [(h, t) for t, h, _ in rows[160:]], ("verdict", "post"))
    options = "--data=a.csv --data=b.csv --data=c.csv --column=said --column=post --hate-label=bad"
    command = "train", "svm", *options.split(), "--label-column=kind"
    assert "is called 'verdcit'" in run(*command, "--label-column=verdcit")
    advised = run(*command, "--label-column=verdict").split("upstander ")[-1].split()
    provenance = json.loads((tmp_path / "models/svm/manifest.json").read_text())["provenance"]
    assert provenance["rows"] == {"train": len(data.part("train")), "dev": len(data.part("dev"))}
    assert provenance["development"]["accuracy"] > 90 and "c.csv: " in run(*advised)


def test_a_gzipped_file_gives_the_same_model(run, tiny_csv, tmp_path):
    (tmp_path / "tiny.csv.gz").write_bytes(gzip.compress(tiny_csv.read_bytes()))
    plain, packed = (
        run("train", "fasttext", "--data", name, "--out", f"{name}.model").split()[:2]
        for name in ("tiny.csv", "tiny.csv.gz")
    )
    assert plain == packed and plain[0] == "Model"


def test_a_recipe_writes_to_its_own_name(run, tiny_csv, encoder, tmp_path):
    settings = f"--set=encoder={encoder('bert')}", "--set=max_tokens=16", "--set=epochs=1"
    assert "is in models/quick" in run("train", "quick", "--data", tiny_csv, *settings)
    assert run("check", HATE, "--model", "models/quick").startswith(("Flagged", "Not flagged"))


@pytest.fixture
def fetched(corpora, monkeypatch):
    """The commands find made-up corpora."""
    monkeypatch.setattr(DataSource, "corpora", corpora)


@pytest.mark.parametrize("model", ["bundled", "vote", "svm"])
def test_a_fold_leaves_out_what_a_model_learnt_from_a_corpus(model, run, fetched, corpora, members):
    run("train", "vote", "--member=bundled", "--member", members[0], "--out=vote")
    run("train", "svm", "--set=corpora={davidson: all}", "--out=svm")
    official = {row.text for row in corpora["davidson"] if row.split == "test"}
    fold = [row for row in in_fold(corpora["davidson"], 1) if row.split == "test"]
    unseen = sum(row.text in official for row in fold)
    command = "evaluate", "--model", model, "--data=davidson", "--fold=1"
    assert 0 < unseen < len(fold) and f"davidson: {unseen} rows" in run(*command)
    assert "was trained without --fold" in run(*command, "--dev")


def test_figures_name_a_model_by_its_folder(run, fetched, members):
    assert "| Development data" in (said := run("evaluate", "--model", members[2], "--dev"))
    assert "| fasttext |" in said and "Upstander" not in said


def test_languages_are_measured_one_by_one(run, fetched, members):
    said = run("evaluate", "--model", members[2], "--languages")
    assert "| Multilingual HateCheck |" in said and "| ru " in said and "| Worst " in said
    assert "ethos" not in said and "do not go with" in run("evaluate", "--languages", "--peers")


def test_explore_counts_and_draws(run, tmp_path):
    rows = [(text, hate) for text, hate, _ in labelled(60)] + [(MARKUP, 0), (MARKUP.upper(), 1)]
    said = run("data", "explore", write_csv(tmp_path / "mine.csv", rows))
    assert "Rows: 62. Hate: 21" in said and "Extra copies: 1." in said and "both labels: 1." in said
    folder = tmp_path / "reports" / "mine"
    assert {path.stem for path in folder.glob("*.png")} == {"counts", "clouds", "topics"}
    page = (folder / "report.html").read_text("utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page and "immigrants" in page


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train svm", "needs --data"),
        ("train smv --data tiny.csv", "There is no recipe 'smv'"),
        ("train svm --data nothing.csv", "no dataset or file 'nothing.csv'"),
        ("train svm --data olid", "upstander data fetch"),
        ("train quick --fold 2", "go with --data"),
        ("train svm --data tiny.csv --trials 2", "goes with --search"),
        ("train svm --data tiny.csv --set seed=2020-13-45", "not valid YAML"),
        ("evaluate --model a --model b", "name a dataset with --data"),
        ("evaluate --data tiny.csv --peers", "do not go with --data"),
    ],
)
def test_a_wrong_command_says_why(arguments, message, run, tiny_csv):
    assert message in run(*arguments.split())


def test_a_fasttext_model_is_served_without_any_extra(members):
    script = (
        "import sys; from upstander_classifier import Classifier;"
        "assert Classifier.load(sys.argv[1]).score([sys.argv[2]])[0].flagged;"
        "assert not {'fasttext', 'sklearn', 'scipy', 'torch', 'tensorflow'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, members[2], HATE]).returncode == 0


def test_a_hate_label_that_no_row_has_is_pointed_out(run, tmp_path):
    write_csv(tmp_path / "mine.csv", [("a", "roots"), ("b", "tubers"), ("c", "none")])
    said = run("data", "explore", "mine.csv", "--hate-label=Roots", "--hate-label=tubres")
    assert "No row of mine.csv has the label 'tubres'" in said and "'Roots'" not in said


def test_joined_files_each_say_which_of_their_labels_mean_hate(tmp_path):
    write_csv(tmp_path / "a.csv", [("a", "roots"), ("b", "fine")])
    write_csv(tmp_path / "b.csv", [("c", "1"), ("d", "0"), ("e", "0")])
    sources = [str(tmp_path / name) for name in ("a.csv", "b.csv")]
    assert [each.notes for each in read_datasets(sources, {}, [], [], ["roots"])] == [
        ["In a.csv, hate is 'roots' (1); not hate is 'fine' (1)."],
        ["In b.csv, hate is '1' (1); not hate is '0' (2)."],
    ]


@pytest.mark.parametrize("mistyped", ["tubres", "b.csv:tubers", "c.csv:0"])
def test_a_hate_label_that_no_joined_file_has_is_refused(mistyped, run, tmp_path):
    write_csv(tmp_path / "a.csv", [("a", "roots"), ("b", "tubers"), ("c", "fine")])
    write_csv(tmp_path / "b.csv", [("d", "1"), ("e", "0")])
    labels = "--hate-label=Roots", f"--hate-label={mistyped}"
    said = run("train", "svm", "--data=a.csv", "--data=b.csv", *labels)
    assert f"No row matches --hate-label '{mistyped}'" in said and "b.csv has '1' (1)" in said


def test_a_hate_label_can_be_for_one_file(tmp_path):
    write_csv(tmp_path / "a.csv", [("a", "1"), ("b", "0")])
    write_csv(tmp_path / "b.csv", [("c", "1"), ("d", "0")])
    sources = [str(tmp_path / name) for name in ("a.csv", "b.csv")]
    for label in ("b.csv:0", f"{sources[1]}:0"):
        datasets = read_datasets(sources, {}, [], [], [label])
        assert [row.text for each in datasets for row in each.rows if row.is_hate] == ["a", "d"]


@pytest.mark.parametrize("name", ["report.html", "figures.json", "curves-1.png"])
def test_a_report_replaces_only_a_report(name, run, members, tiny_csv, tmp_path):
    command = "evaluate", "--model", members[2], "--data", tiny_csv, "--out", tmp_path
    (tmp_path / name).write_text("mine")
    assert "Name another folder" in run(*command)
    assert (tmp_path / name).read_text() == "mine"
    (tmp_path / name).unlink()
    assert "Macro-F1" in run(*command) and "Macro-F1" in run(*command)


def test_development_data_is_that_of_the_models_fold(run, members, tiny_csv):
    """The usual development rows are among the test rows of fold 2."""
    run("train", "svm", "--data", tiny_csv, "--fold=2", "--out=two")
    run("train", "vote", "--member=two", "--member=two", "--out=vote")
    command = "evaluate", "--data", tiny_csv, "--dev"
    for model in ("--model=two", "--model=vote"):
        assert "was trained with --fold 2" in run(*command, model)
    assert "was trained without --fold" in run(*command, "--model", members[0], "--fold=2")
    assert "This is development data" in run(*command, "--model=two", "--fold=2")


def test_abandoned_work_is_no_part_of_a_model(run, members, data, tiny_csv, tmp_path):
    folder = shutil.copytree(members[0], tmp_path / "svm")
    run("train", "svm", "--data", tiny_csv, "--fold=2", "--out=svm/work-0/trial-0")
    said = run("evaluate", "--model", folder, "--data", tiny_csv)
    assert f"tiny.csv: {len(data.part('test'))} rows" in said
    run("train", "vote", "--member", folder, "--member", members[1], "--out=vote")
    assert not list((tmp_path / "vote").rglob("work-*"))


@pytest.mark.parametrize("content", [b"", b"not an array"])
def test_damaged_fingerprints_are_named(content, run, members, tiny_csv, tmp_path):
    (shutil.copytree(members[0], tmp_path / "svm") / "seen.npy").write_bytes(content)
    assert "seen.npy is damaged" in run("evaluate", "--model=svm", "--data", tiny_csv)


def test_a_range_needs_an_end(run, tiny_csv):
    endless = "search={options.C: {low: 1, high: .inf}}"
    assert "not valid" in run(
        "train", "svm", "--data", tiny_csv, "--search=random", "--set", endless
    )


def test_a_vote_copies_nothing_from_outside_its_members(run, members, tiny_csv, tmp_path):
    (shutil.copytree(members[0], tmp_path / "svm") / "notes.txt").symlink_to(tiny_csv)
    said = run("train", "vote", "--member=svm", "--member", members[1], "--out=vote")
    assert "notes.txt is a link" in said and not (tmp_path / "vote").exists()
