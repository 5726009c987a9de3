"""What the corpora's readers share: opening files, and tidying their text."""

import csv
import html
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from upstander_training.data.folder import DataFolder

# Placeholders and Twitter's conventions would tell the model which corpus a row came from.
_ARTEFACT = re.compile(
    r"\bRT (?=@)|(?<!\w)@\w+:?|_TWITTER-ENTITY_(?: :)?"
    r"|<(?:user|number|url|percent|money|time|date)>"
    r"|\[(?:USER|URL|linebreak|SEPA)\]|\bURL\b|\bhttp\b(?!:)"
)
_DEVANAGARI = re.compile("[\u0900-\u097f]")
_LATIN = re.compile("[A-Za-z]")


@dataclass(frozen=True)
class Read:
    """Gives the content of one corpus's files."""

    folder: DataFolder
    dataset: str

    def __call__(self, file: str) -> str:
        return self.folder.read(self.dataset, file)

    def parquet(self, file: str) -> list[dict[str, Any]]:
        from pyarrow.parquet import read_table

        return list(read_table(io.BytesIO(self.folder.read_bytes(self.dataset, file))).to_pylist())

    def sheet(self, file: str) -> list[list[str]]:
        """The cells that hold text in each row of an Excel workbook's first sheet."""
        with ZipFile(io.BytesIO(self.folder.read_bytes(self.dataset, file))) as book:
            shared = ElementTree.fromstring(book.read("xl/sharedStrings.xml"))
            sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
        texts = ["".join(entry.itertext()) for entry in shared]
        return [
            [texts[int("".join(cell.itertext()))] for cell in row if cell.get("t") == "s"]
            for row in sheet.iterfind(".//{*}row")
        ]


def tidy(text: str) -> str:
    return _ARTEFACT.sub(" ", html.unescape(text)).strip()


def table(content: str, **options: Any) -> Iterator[dict[str, str]]:
    for record in csv.DictReader(io.StringIO(content, newline=""), **options):
        yield {column.lower(): value for column, value in record.items()}


def lines(content: str) -> list[str]:
    """Only a line feed ends a line, since a tweet may hold other line breaks."""
    return content.removesuffix("\n").split("\n")


def hindi_by_script(text: str) -> str:
    return "hi" if len(_DEVANAGARI.findall(text)) > len(_LATIN.findall(text)) else "hi-Latn"
