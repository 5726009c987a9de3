"""Bring registered corpora into a data folder, from their source or from another folder."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.progress import Progress

from upstander_classifier.errors import UpstanderError
from upstander_training.data.folder import DamagedFile, DataFolder
from upstander_training.data.registry import find_dataset, matches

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
        found = source.find(name, file) if source else (file, _download(name, file))
        if found is None:
            assert source
            raise UpstanderError(f"{source.root / name} has neither {file} nor {file}.gz.")
        target.write(name, *found)
        added += 1
    return added


def _download(name: str, file: str) -> bytes:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    dataset, content = find_dataset(name), b""
    downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)
    with TemporaryDirectory() as scratch:
        for url in dataset.urls(file):
            try:
                # The checksum covers all parts joined, so pooch cannot check it for one.
                part = pooch.retrieve(url, None, path=scratch, downloader=downloader)
            except OSError as error:
                raise UpstanderError(
                    f"Cannot download {url}: {error}. Try again, or name a local copy with --from."
                ) from error
            content += Path(part).read_bytes()
    if not matches(content, dataset.files[file].checksum):
        raise UpstanderError(f"The download of {name}/{file} does not match its checksum.")
    return content
