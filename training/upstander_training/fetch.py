"""Bring registered corpora into a data folder, from their source or from another folder."""

from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPException
from urllib.request import urlopen

from rich.progress import Progress

from upstander_classifier.errors import UpstanderError
from upstander_training.folder import DamagedFile, DataFolder
from upstander_training.registry import find_dataset, matches

_BLOCK_BYTES = 1 << 16
_MOST_BYTES = 200_000_000  # far above any registered file
_TIMEOUT_SECONDS = 60


def fetch(
    names: Iterable[str], target: DataFolder, source: DataFolder | None, progress: Progress
) -> int:
    """Return how many files were added. Files that are already there are verified and kept."""
    files = [(name, file) for name in names for file in find_dataset(name).files]
    added = 0
    for name, file in progress.track(files, description="Files"):
        with suppress(DamagedFile):
            if target.find(name, file):
                continue
        optional = not find_dataset(name).files[file].paths
        if optional and not (source and source.find(name, file)):
            progress.print(f"Skipped {name}/{file}: it is optional, and only --from can add it.")
            continue
        found = source.find(name, file) if source else (file, _download(name, file, progress))
        if found is None:
            assert source
            raise UpstanderError(f"{source.root / name} has neither {file} nor {file}.gz.")
        target.write(name, *found)
        added += 1
    return added


def _download(name: str, file: str, progress: Progress) -> bytes:
    dataset = find_dataset(name)
    content = bytearray()
    for url in dataset.urls(file):
        try:
            with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
                task = progress.add_task(f"{name}/{file}", total=response.length)
                while len(content) <= _MOST_BYTES and (block := response.read(_BLOCK_BYTES)):
                    content += block
                    progress.advance(task, len(block))
                progress.remove_task(task)
        except (OSError, HTTPException) as error:
            raise UpstanderError(
                f"Cannot download {url}: {error}. Try again, or name a local copy with --from."
            ) from error
    if not matches(bytes(content), dataset.files[file].checksum):
        raise UpstanderError(f"The download of {name}/{file} does not match its checksum.")
    return bytes(content)
