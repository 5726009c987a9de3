import json
import re
import subprocess
import sys

import pytest

from support import HARMLESS, HATE
from toolkit_support import labelled, write_csv
from upstander.cli import main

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
    assert "is in models/mine" in said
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
        ("train quick --data tiny.csv", "names its own corpora"),
        ("train svm --data tiny.csv --trials 2", "goes with --search"),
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
