"""`check` and `scan`."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from upstander.cli.common import ColumnOption, InputFormatOption, ModelOption, progress_bar
from upstander.cli.picture_files import (
    has_picture_name,
    list_pictures,
    read_picture_file,
    reading_process,
)
from upstander.cli.scan_output import OutputFormat, Row, format_for, open_output, start_writer
from upstander.terminal import one_safe_line
from upstander_classifier import Classifier, Language, Score, UpstanderError
from upstander_classifier.images import SCRIPTS_READ, Picture, PictureError
from upstander_classifier.message_files import Message, read_messages
from upstander_classifier.request import ScoreRequest
from upstander_classifier.scoring.worst import language_of_whole, worst_of

if TYPE_CHECKING:
    from rich.progress import Progress


def check(
    text: Annotated[list[str], typer.Argument(help="The text to score, or a picture file.")],
    reply_to: Annotated[str | None, typer.Option(help="The text that it replies to.")] = None,
    model: ModelOption = None,
) -> None:
    """Score one text, or the text in a picture."""
    classifier, whole = Classifier.load(model), " ".join(text)
    picture = _picture_named(whole)
    texts = (picture.texts or [""]) if picture else [whole]
    worst, score, language = _judged(classifier.score(texts, [reply_to] * len(texts)))
    whole = texts[worst]
    if score.flagged:
        typer.secho("Flagged: this would get a review card.", fg="red", bold=True)
    elif not language.is_understood:
        typer.secho("Not understood: a low score does not mean harmless.", fg="yellow", bold=True)
    else:
        typer.secho("Not flagged.", fg="green", bold=True)
    print(f"  hate       {score.hate:.3f}  (flags at {classifier.manifest.thresholds.hate:g})")
    if score.offensive is not None:
        print(f"  offensive  {score.offensive:.3f}  (never flags)")
    if language.code:
        warning = "" if language.is_understood else ", which this model does not understand"
        print(f"  language   {language.name}{warning}")
    if picture:
        for read in picture.texts or ["no text"]:
            print(f"  read       {one_safe_line(read)}")
        if not score.flagged:
            print(f"  not read   what it shows, and any script but {SCRIPTS_READ}")
    if reply_to and not classifier.manifest.reads_context:
        print("  reply to   not read by this model")
    if model and classifier.manifest.backend == "vote":
        from upstander_classifier import Vote

        for name, [vote] in Vote(model).votes([whole], [reply_to]).items():
            answer = "flags" if vote.flagged else "does not flag"
            print(f"  member     {one_safe_line(name)} {answer}, at {vote.hate:.3f}")
    if score.flagged:
        explanation = classifier.explain(whole, "hate", reply_to)
        print(f"  words      {one_safe_line(', '.join(explanation.words))}")
        for code in explanation.codes:
            innocent = f" It can be innocent: {code.innocent}." if code.ambiguous else ""
            print(f"  code       {code.term}: {code.meaning}{innocent}")
        if explanation.text != whole or len(texts) > 1:
            print(f"  worst part {one_safe_line(explanation.text)}")


def _judged(parts: Sequence[Score]) -> tuple[int, Score, Language]:
    """Which part is worst, and the score and language of the whole."""
    worst, score = worst_of(parts)
    languages = [part.language for part in parts]
    return worst, score, language_of_whole(languages[worst], languages)


def _picture_named(text: str) -> Picture | None:
    # pathlib's tests raise if the text is too long for a name.
    if has_picture_name(Path(text)):
        if os.path.isfile(text):  # noqa: PTH113
            return _read_one(Path(text))
        print("No picture has that name, so it is scored as text.", file=sys.stderr)
    elif os.path.exists(text):  # noqa: PTH110
        print("Only the name is scored. `upstander scan` reads a file or folder.", file=sys.stderr)
    return None


def _read_one(path: Path) -> Picture:
    with reading_process() as process:
        return read_picture_file(path, process)


def scan(
    file: Annotated[
        Path,
        typer.Argument(
            help="Text lines, CSV, TSV, JSON Lines, a chat's JSON export, a picture, "
            "or a folder of pictures."
        ),
    ],
    output_format: Annotated[
        OutputFormat | None,
        typer.Option("--format", case_sensitive=False, show_default="table, or by --output's name"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write to this file.")
    ] = None,
    flagged_only: Annotated[
        bool, typer.Option("--flagged-only", help="Leave out the other rows.")
    ] = False,
    column: ColumnOption = None,
    input_format: InputFormatOption = None,
    model: ModelOption = None,
) -> None:
    """Score every message in a file, or the text in pictures."""
    if output and output.exists() and file.exists() and output.samefile(file):
        raise UpstanderError("--output names the file being scanned. Choose another name.")
    output_format = output_format or format_for(output)
    classifier = Classifier.load(model)
    is_pictures = file.is_dir() or (has_picture_name(file) and input_format is None)
    rows = flags = unread = foreign = 0
    # Rows that scroll by in the terminal show the progress themselves.
    with open_output(output) as out, progress_bar(show=not out.isatty()) as progress:

        def watch(raw: BinaryIO) -> BinaryIO:
            size = file.stat().st_size
            return progress.wrap_file(raw, size, description="Scanning") if size else raw

        scored: Iterable[Row]
        if file.is_dir():
            scored = _score_folder(classifier, list_pictures(file), progress)
        elif is_pictures:
            scored = [_score_picture(classifier, 1, file, _read_one(file))]
        else:
            by_id = classifier.manifest.reads_context
            messages = read_messages(file, column, input_format, watch, find_replied_to=by_id)
            scored = score_messages(classifier, messages)
        write = start_writer(output_format, out, label_by_id=is_pictures)
        for row in scored:
            rows, flags = row.number, flags + row.flagged
            unread += row.score is None
            foreign += not row.language.is_understood
            if row.flagged or not flagged_only:
                write(row)
    kind = "pictures" if is_pictures else "messages"
    print(f"Flagged {flags:,} of {rows:,} {kind}.", file=sys.stderr)
    if foreign:
        print(f"Not understood: {foreign:,} in a language that the model lacks.", file=sys.stderr)
    if unread:
        raise UpstanderError(f"{unread:,} of the pictures could not be read.")


def _score_folder(
    classifier: Classifier, paths: Sequence[Path], progress: "Progress"
) -> Iterator[Row]:
    with reading_process() as process:
        for number, path in enumerate(progress.track(paths, description="Scanning"), start=1):
            try:
                yield _score_picture(classifier, number, path, read_picture_file(path, process))
            except PictureError as error:
                print(error, file=sys.stderr)
                yield Row(number, Message("", id=path.name), score=None, worst_part=None)


def _score_picture(classifier: Classifier, number: int, path: Path, picture: Picture) -> Row:
    worst, score, language = _judged(classifier.score(picture.texts or [""]))
    worst_part = picture.texts[worst] if len(picture.texts) > 1 else None
    return Row(number, Message(picture.text, id=path.name), score, worst_part, language)


def score_messages(classifier: Classifier, messages: Iterable[Message]) -> Iterator[Row]:
    """Each part of a message is scored alone, as the bot does, and the worst decides."""
    messages, ahead = tee(messages)
    scores = classifier.stream_requests(request for each in ahead for request in _requests(each))
    for number, message in enumerate(messages, start=1):
        worst, score, language = _judged(list(islice(scores, 1 + len(message.other_parts))))
        worst_part = message.other_parts[worst - 1] if worst else None
        yield Row(number, message, score, worst_part, language)


def _requests(message: Message) -> list[ScoreRequest]:
    return [ScoreRequest(message.text, message.context), *map(ScoreRequest, message.other_parts)]
