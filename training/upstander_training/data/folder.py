"""A folder of corpora, laid out as DATASET/FILE or DATASET/FILE.gz."""

import gzip
import zlib
from dataclasses import dataclass
from pathlib import Path

from upstander_classifier.errors import UpstanderError
from upstander_training.data.registry import find_dataset, has_english, matches
from upstander_training.whole_files import write_whole


class DamagedFile(UpstanderError):
    """A file is there, but its bytes are not the registered ones."""


@dataclass(frozen=True)
class DataFolder:
    root: Path

    def find(self, dataset: str, file: str) -> tuple[str, bytes] | None:
        """Return the name and verified bytes of a file, or of a registered copy of it."""
        entry = find_dataset(dataset).files[file]
        for name, checksum in {file: entry.checksum, **entry.copies}.items():
            for path in (self.root / dataset / f"{name}.gz", self.root / dataset / name):
                if path.is_file():
                    return name, _read_verified(path, checksum)
        return None

    def has(self, dataset: str) -> bool:
        return any((self.root / dataset).glob("*"))

    def read(self, dataset: str, file: str) -> str:
        return self.read_bytes(dataset, file).decode("utf-8-sig", errors="replace")

    def read_bytes(self, dataset: str, file: str) -> bytes:
        found = self.find(dataset, file)
        if found is None:
            command = "upstander data fetch" + ("" if has_english(dataset) else " --languages")
            raise UpstanderError(
                f"{self.root / dataset} has no {file}. Run `{command}`, "
                "or name the folder that holds the datasets with --data-dir."
            )
        return found[1]

    def write(self, dataset: str, name: str, content: bytes) -> None:
        path = self.root / dataset / f"{name}.gz"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, gzip.compress(content, compresslevel=3))


def _read_verified(path: Path, checksum: str) -> bytes:
    content = path.read_bytes()
    advice = "Fetch it again with `upstander data fetch`."
    try:
        content = gzip.decompress(content) if path.suffix == ".gz" else content
    except (OSError, EOFError, zlib.error) as error:
        raise DamagedFile(f"{path} is damaged ({error}). {advice}") from error
    if not matches(content, checksum):
        raise DamagedFile(f"{path} does not match its checksum in the registry. {advice}")
    return content
