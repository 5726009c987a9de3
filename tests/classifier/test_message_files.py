import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier import UpstanderError
from upstander_classifier.message_files import Message, read_messages

TEXTS = ["hello, world", "café time"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def read(name, content, **options):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_messages(folder / name, **options))

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "hello, world\ncafé time\n"),
        ("a.log", "\ufeffhello, world\r\n\r\n  \r\ncafé time"),
        ("a.txt", "hello, world\rcafé time\r"),
        ("a.csv", 'id,text\n1,"hello, world"\n2,café time\n'),
        ("A.CSV", '\ufeffID, Text \r\n1, "hello, world"\r\n,\r\n\r\n2,café time\r\n'),
        ("a.csv", "sep=;\nid;Message\n1;hello, world\n2;café time\n"),
        ("a.csv", "Chat export, March;;\n;;\nid;TEXT;\n1;hello, world;\n2;café time;\n"),
        ("a.csv", 'Messages,\n\nid,text\n1,"hello, world"\n2,café time\n'),
        ("a.csv", "text\nhello, world\ncafé time\n"),
        ("a.csv", "id|Message Text\n1|hello, world\n2|café time\n"),
        ("a.tsv", "text\tid\nhello, world\t1\ncafé time\t2\n"),
        ("a.jsonl", '{"text": "hello, world"}\n\n{"Content": "caf\\u00e9 time", "n": [1]}\n'),
        ("a.ndjson", '"hello, world"\n"café time"'),
        ("a.json", '\ufeff["hello, world", {"text": "café time"}]'),
    ],
)
def test_files_as_people_save_them(read, name, content):
    assert [message.text for message in read(name, content)] == TEXTS


def test_discord_chat_exporter_json(read):
    def message(number, content, **more):
        author = {"id": "9", "name": "ada", "nickname": "Ada", "roles": [{"name": "x"}]}
        return {"id": str(number), "type": "Default", "content": content, "author": author} | more

    export = {
        "guild": {"id": "1", "name": "messages"},
        "channel": {"topic": None, "messages": ["not these"]},
        "messages": [
            message(11, "two\nlines", embeds=[{"title": "t"}]),
            message(12, ""),
            message(13, "", forwardedMessage={"content": "passed on"}),
        ],
        "messageCount": 3,
    }
    assert read("export.json", json.dumps(export, indent=2)) == [
        Message("two\nlines", "ada", "11"),
        Message("", "ada", "12"),
        Message("passed on", "ada", "13"),
    ]


def test_discord_chat_exporter_csv(read):
    content = (
        "AuthorID,Author,Date,Content,Attachments,Reactions\r\n"
        '"9","ada","2024-01-02T03:04:05.6780000+00:00","say ""hi""\nagain","",""\r\n'
        '"8","ben","2024-01-02T03:04:06.0000000+00:00","","a.png",""\r\n'
    )
    assert read("export.csv", content) == [Message('say "hi"\nagain', "ada"), Message("", "ben")]


@pytest.mark.parametrize("texts", [['"so" he said', "next"], ['"opens', "middle", 'closes"']])
def test_stray_quotes_in_a_tsv_swallow_no_rows(read, texts):
    content = "id\ttext\n" + "".join(f"1\t{text}\n" for text in texts)
    assert [message.text for message in read("raw.tsv", content)] == texts


def test_a_named_column_wins_and_makes_any_file_a_table(read):
    assert read("a.txt", "text\tSaid\nno\tyes\n", column="said") == [Message("yes")]


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.jsonl"])
def test_an_empty_file_has_no_messages(read, name):
    assert read(name, "\n") == []


@given(
    texts=st.lists(
        st.text('ab ,;|"\n=é', min_size=1).map(lambda text: f"x{text}".strip()), min_size=1
    ),
    separator=st.sampled_from(",;\t|"),
)
def test_what_a_csv_writer_wrote_is_read_back(read, texts, separator):
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert [message.text for message in read("a.csv", content.getvalue())] == texts


BAD_FILES = {
    "found 'id', 'said'.*--column": ("a.csv", "id,said\n1,hello\n"),
    "line 2 may be the header": ("a.csv", "type,said\nmessage,hello\n"),
    "line 3 may be the header": ("a.csv", "hello\nthere\nmessage\nbye\n"),
    "line 3 has 3 cells": ("a.csv", "id,text\n1,fine\n2,not, quoted\n"),
    "line 2 has 1 cells": ("a.csv", "id,text\nalone\n"),
    "quotes in the row at line 2": ("a.csv", 'id,text\n1,"open\n2,lost\n'),
    "two columns": ("a.csv", "text,Text\na,b\n"),
    "not UTF-8 text. Unpack": ("a.csv", "text\ncafé\n".encode("cp1252")),
    "line 1 is not UTF-8": ("a.txt", "hello there".encode("utf-16-le")),
    "line 1 is over the limit": ("a.txt", "a" * 1_000_001),
    "line 2 is not valid JSON": ("a.jsonl", '{"text": "a"}\n{"text": \n'),
    "line 1 is not valid JSON": ("a.jsonl", "[" * 100_000),
    "in line 1, nothing is called": ("a.jsonl", '{"said": "a"}'),
    "not a string": ("a.jsonl", '{"text": ["a"]}'),
    "not valid JSON": ("a.json", '{"messages": [{"content": "a"}, '),
    "--input-format jsonl": ("a.json", '{"text": "a"}\n{"text": "b"}\n'),
    '"messages" list': ("a.json", '{"rows": []}'),
    "half of a character": ("a.json", '["a\\udc3d b"]'),
    "json is not UTF-8": ("a.json", '["aquí no"]'.encode("cp1252")),
    "nested": ("a.json", "[" * 1000),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_names_its_fault(read, message):
    with pytest.raises(UpstanderError, match=message):
        read(*BAD_FILES[message])
