import gzip
import hashlib
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from rich.progress import Progress

from support import assert_one_clear_error, upstander
from upstander_classifier import UpstanderError
from upstander_training.data.corpora import READERS
from upstander_training.data.fetch import fetch
from upstander_training.data.folder import DataFolder
from upstander_training.data.registry import DataFile, load_registry, matches
from upstander_training.data.rows import Row

QUIET = Progress(disable=True)


def sha256(content):
    return f"sha256:{hashlib.sha256(content).hexdigest()}"


def test_every_dataset_is_pinned_credited_and_readable():
    registry = load_registry()
    assert registry.keys() == {*READERS, "stormfront"}
    for dataset in registry.values():
        assert dataset.credit and dataset.licence and re.fullmatch("[0-9a-f]{40}", dataset.commit)
        for name, file in dataset.files.items():
            assert re.fullmatch("sha256:[0-9a-f]{64}|git-blob:[0-9a-f]{40}", file.checksum)
            for url in dataset.urls(name):
                assert re.fullmatch(
                    r"https://raw\.githubusercontent\.com/\S+/[0-9a-f]{40}/[^\s*]+", url
                )


def test_a_git_blob_id_is_a_checksum():
    checksum = "git-blob:ce013625030ba8dba906f756967f9e9ca394464a"  # from `git hash-object`
    assert matches(b"hello\n", checksum) and not matches(b"hello", checksum)


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """A registered dataset "toy", in two parts on a loopback web server."""
    folder = tmp_path / "web" / "abc"
    folder.mkdir(parents=True)
    (folder / "part one").write_bytes(b"one\n")
    (folder / "two").write_bytes(b"two\n")
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        file = DataFile(
            paths=["part one", "two"],
            checksum=sha256(b"one\ntwo\n"),
            copies={"copy.txt": sha256(b"ONE\n")},
        )
        place = {"repository": f"http://127.0.0.1:{server.server_port}", "commit": "abc"}
        toy = load_registry()["davidson"].model_copy(update=place | {"files": {"toy.txt": file}})
        monkeypatch.setitem(load_registry(), "toy", toy)
        yield folder
        server.shutdown()


def test_fetch_downloads_once_and_mends_a_damaged_file(upstream, tmp_path):
    data = DataFolder(tmp_path / "data")
    assert [fetch(["toy"], data, None, QUIET) for _ in range(2)] == [1, 0]
    (data.root / "toy" / "toy.txt.gz").write_bytes(b"cut short")
    with pytest.raises(UpstanderError, match="damaged"):
        data.read("toy", "toy.txt")
    fetch(["toy"], data, None, QUIET)
    assert data.read("toy", "toy.txt") == "one\ntwo\n"


def test_a_changed_or_missing_download_is_refused(upstream, tmp_path):
    data = DataFolder(tmp_path / "data")
    (upstream / "two").write_bytes(b"changed\n")
    with pytest.raises(UpstanderError, match="checksum"):
        fetch(["toy"], data, None, QUIET)
    (upstream / "two").unlink()
    with pytest.raises(UpstanderError, match=r"404.*--from"):
        fetch(["toy"], data, None, QUIET)
    assert not data.root.exists()


def test_a_local_folder_may_hold_a_registered_copy(upstream, tmp_path):
    data, local = DataFolder(tmp_path / "data"), tmp_path / "local" / "toy"
    local.mkdir(parents=True)
    (local / "copy.txt").write_bytes(b"tampered\n")
    with pytest.raises(UpstanderError, match="checksum"):
        fetch(["toy"], data, DataFolder(local.parent), QUIET)
    (local / "copy.txt.gz").write_bytes(gzip.compress(b"ONE\n"))
    fetch(["toy"], data, DataFolder(local.parent), QUIET)
    assert data.read("toy", "toy.txt") == "ONE\n"


def test_a_file_that_cannot_be_downloaded_is_skipped_unless_a_folder_has_it(upstream, tmp_path):
    load_registry()["toy"].files["toy.txt"] = DataFile(checksum=sha256(b"one\n"))
    data, local = DataFolder(tmp_path / "data"), DataFolder(tmp_path / "local")
    assert [fetch(["toy"], data, source, QUIET) for source in (None, local)] == [0, 0]
    local.write("toy", "toy.txt", b"one\n")
    assert fetch(["toy"], data, local, QUIET) == 1


def test_commands_name_what_is_missing(tmp_path):
    assert_one_clear_error(upstander("data", "fetch", "nope", "--from", tmp_path), "davidson")
    fetched = upstander("data", "fetch", "cad", "--from", tmp_path, cwd=tmp_path)
    assert_one_clear_error(fetched, "has neither")
    assert_one_clear_error(upstander("evaluate", "--data-dir", tmp_path), "upstander data fetch")
    languages = upstander("evaluate", "--languages", "--data-dir", tmp_path)
    assert_one_clear_error(languages, "upstander data fetch --languages")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "davidson",
            ",count,hate_speech,neither,tweet\n0,4,1,2,RT @a: tea &amp; cake\n",
            ("tea & cake", 0.25, 0.5),
        ),
        ("dynahate", ",Text,Label,Split\n1,some words,hate,dev\n", ("some words", 1, 1)),
        ("cad", "id\ttext\tlabels\n1\tyou fool\tPersonDirectedAbuse\n", ("you fool", 0, 1)),
        ("conda", "matchId,utterance,intentClass\n1,gg[SEPA]wp,O\n", ("gg wp", 0, 0)),
        ("sbic_dev", "post,offensive,identity_share,group_share\na,1,0.5,1\n", ("a", 1, 1)),
        ("sbic_dev", "post,offensive,identity_share,group_share\na,1,0,1\n", ("a", None, 1)),
        ("ethos", "comment;isHate\nsome, words;0.6\n", ("some, words", 0.6, None)),
        ("hatexplain", '[["<user> some words", "offensive"]]', ("some words", None, 1)),
        ("twitter_aae", "_TWITTER-ENTITY_ tea & amp ; cake\n", ("tea & cake", 0, None)),
        ("ubuntu_irc", "=== a has joined\n[11:11] <a> try <b> first\n", ("try <b> first", 0, 0)),
    ],
)
def test_a_corpus_labels_become_ours(name, content, expected):
    row = next(READERS[name](lambda file: content))
    assert row == Row(*expected, row.split)


def test_a_reply_keeps_what_it_replies_to():
    line = '{"label": "2", "context": "a claim", "target": "an objection"}'
    row = next(READERS["counter_context"](lambda file: line))
    assert row == Row("an objection", 0, None, "train", "a claim")


def test_convabuse_needs_a_majority_for_hate_and_nobody_for_not_hate():
    header = "agent,user,type.ableism,type.homophobic,type.racist,type.sexist,type.transphobic\n"
    votes = [("a", 1), ("a", 1), ("a", 0), ("b", 1), ("b", 0), ("c", 0)]
    content = header + "".join(f"hello,{text},0,0,0,{vote},0\n" for text, vote in votes)
    assert list(READERS["convabuse"](lambda file: content)) == [
        Row(text, hate, None, "test", "hello") for text, hate in (("a", 1), ("b", None), ("c", 0))
    ]
