import csv
import gzip
import io
import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier import UpstanderError
from upstander_classifier.message_files import FileKind, Message, read_messages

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
        ("a.csv", 'text,label\n"hello, world",,\ncafé time,1\n'),
        ("a.CSV.gz", gzip.compress('id,text\n1,"hello, world"\n2,café time\n'.encode())),
        ("a.json.GZ", gzip.compress('["hello, world", "café time"]'.encode())),
        ("a.gz", gzip.compress("hello, world\ncafé time".encode())),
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
        Message("two\nlines", "ada", "11", other_parts=("t",)),
        Message("", "ada", "12"),
        Message("passed on", "ada", "13"),
    ]


def test_discord_chat_exporter_parts_and_replies(read):
    embed = {
        "title": "title",
        "url": "https://example.org",
        "author": {"name": "writer"},
        "footer": {"text": "footer"},
        "fields": [{"name": "field", "value": "value", "isInline": False}],
        "inlineEmojis": [{"name": "unseen"}],
    }
    parts = {
        "embeds": [embed],
        "attachments": [{"fileName": "a_file-name.png"}],
        "forwardedMessage": {"content": "", "stickers": [{"name": "sticker"}]},
    }
    messages = [
        {"id": "1", "type": "Default", "content": "parent", **parts},
        {"id": "2", "type": "Reply", "content": "a", "reference": {"messageId": "1"}},
        {
            "id": "3",
            "type": "ChannelPinnedMessage",
            "content": "b",
            "reference": {"messageId": "1"},
        },
        {"id": "4", "type": "Reply", "content": "c", "reference": {"messageId": "0"}},
    ]
    found = read("export.json", json.dumps({"messages": messages}))
    assert [message.context for message in found] == [None, "parent", None, None]
    expected = {"title", "writer", "footer", "field", "value", "a file name", "sticker"}
    assert set(found[0].other_parts) == expected | {"field\nvalue"}


def test_messages_as_discords_api_gives_them(read):
    parts = {
        "embeds": [{"title": "Cats", "description": "purr"}],
        "attachments": [{"filename": "a_file.png"}],
        "sticker_items": [{"name": "sticker"}],
        "message_snapshots": [{"message": {"content": "forward"}}],
        "poll": {"question": {"text": "Dogs"}, "answers": [{"poll_media": {"text": "bark"}}]},
    }
    messages = [
        {"id": "3", "type": 6, "content": "", "message_reference": {"message_id": "1"}},
        {"id": "2", "type": 19, "content": "a", "message_reference": {"message_id": "1"}},
        {"id": "1", "type": 0, "content": "parent", **parts},
    ]
    pin, reply, parent = read("export.json", json.dumps(messages))
    assert (pin.context, reply.context) == (None, "parent")
    alone = {"Cats", "purr", "a file", "sticker", "forward", "Dogs", "bark"}
    assert set(parent.other_parts) == alone | {"Cats\npurr", "Dogs bark"}


def test_telegram_json(read):
    poll = {"question": "Cats are", "answers": [{"text": "nice", "voters": 1}]}
    chat = [
        {"id": 1, "type": "message", "from": "Ada", "text": ["a ", {"type": "bold", "text": "b"}]},
        {"id": 2, "type": "service", "action": "pin_message", "message_id": 1, "text": ""},
        {"id": 3, "from": None, "reply_to_message_id": 1, "text": "", "poll": poll},
        {"id": 4, "reply_to_message_id": 1, "reply_to_peer_id": "channel9", "text": "c"},
    ]
    first, pin, reply, elsewhere = read("result.json", json.dumps({"id": 7, "messages": chat}))
    assert (first, pin.id) == (Message("a b", "Ada", "1"), "2")
    assert (reply.context, elsewhere.context) == ("a b", None)
    assert set(reply.other_parts) == {"Cats are", "nice", "Cats are nice"}
    account = {"chats": {"about": "", "list": [{"messages": chat}, {"messages": chat[2:3]}]}}
    contexts = [message.context for message in read("result.json", json.dumps(account))]
    assert contexts == [None, None, "a b", None, None]  # the second chat has no message 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "id,text,reply_to_id\n1,the parent,\n2,reply,1\n"),
        ("a.csv", "ID,Text,Reply To\n2,reply,1.0\n1,the parent,\n"),
        ("a.csv", "id,text,parent_id\n1,earlier,\n1,the parent,\n2,reply,1\n1,later,\n"),
        ("a.csv", "text,Context\nalone,\nreply,the parent\n"),
        ("a.tsv", "text\treply_to\nreply\tthe parent\n"),
        ("a.jsonl", '{"id": 0, "text": "the parent"}\n{"text": "reply", "reply_to_id": 0}'),
        ("a.jsonl", '{"text": "a", "context": [1]}\n{"text": "reply", "context": "the parent"}'),
    ],
)
def test_a_reply_gets_the_text_that_it_answers(read, name, content):
    contexts = {each.text: each.context for each in read(name, content) if each.context}
    assert contexts == {"reply": "the parent"}


def test_replies_are_found_in_a_pipe():
    reading, writing = os.pipe()
    os.write(writing, b'{"id": 1, "text": "a\\ud83d"}\n{"text": "b", "reply_to": 1}')
    os.close(writing)
    messages = list(read_messages(Path(f"/dev/fd/{reading}"), kind=FileKind.JSONL))
    os.close(reading)
    assert [message.context for message in messages] == [None, "a\ud83d"]


def test_a_spare_separator_on_every_row_cuts_no_text(read):
    assert [each.text for each in read("a.csv", "text,label\na,1,\nb,0,\nc,1,\n")] == list("abc")


def test_lines_that_only_look_like_markup_are_messages(read):
    for line in ("[12:00] hi", "{hugs}", "<3", "=" * 62, '["a"] is a list'):
        assert read("a.txt", f"{line}\nbye") == [Message(line), Message("bye")]
    assert read("a.txt", "<html>", kind=FileKind.LINES) == [Message("<html>")]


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
    "line 3 has 5 cells": ("a.csv", "id,text,files,reactions\n1,fine,,\n2,not, quoted,,\n"),
    "line 2 has 3 cells": ("a.csv", "id,text,\n1,not, quoted\n"),
    "HTML or XML. Export the chat as JSON": ("a.html", "<!DOCTYPE html>\n<html lang=en>"),
    "TXT. Export the chat as JSON": ("a.txt", "=" * 62 + "\r\nGuild: Ours\r\nChannel: a\r\n"),
    "this is JSON": ("a.txt", '{\n  "messages": []\n}'),
    "json or jsonl": ("a.log", '{"text": "a"}\n'),
    "not a whole gzip file: Not": ("a.txt.gz", "hello"),
    "not a whole gzip file: Compressed": ("a.txt.gz", gzip.compress(b"hello")[:-9]),
    "spreadsheet has rounded": ("a.csv", "id,text,reply_to\n1.2E+18,a,\n1.2E+18,b,1.2E+18\n"),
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
