"""Find or create the key, and make sure that it belongs to the database."""

import os
import secrets
import tempfile
from pathlib import Path

from sqlalchemy import select

from upstander.store.cipher import Cipher
from upstander.store.database import Database
from upstander.store.portable import upsert
from upstander.store.tables import meta
from upstander_classifier.errors import UpstanderError

KEY_FILE = "upstander.key"

_ADVICE = (
    "Put back the key file or the UPSTANDER_KEY that the database was made with. "
    "Every process that shares a database needs that same key. "
    "If it is lost, choose a new state_dir or database to start afresh."
)


async def unlock(database: Database, key_file: Path, given: str | None) -> Cipher:
    stored = select(meta.c.value).filter_by(name="key_check")
    if await database.scalar(stored) is None:
        first = upsert(meta).on_conflict_do_nothing()  # another process may be starting too
        key_check = cipher_for(None, key_file, given).key_check
        await database.run(first, name="key_check", value=key_check)
    return cipher_for(await database.scalar(stored), key_file, given)


def require_key(key_file: Path, given: str | None) -> None:
    """For a shared database. A key that one process made for itself would lock out the others."""
    if not given and not key_file.exists():
        raise UpstanderError(
            "With database_url, every process needs the same key in UPSTANDER_KEY. Use the text of "
            f"{KEY_FILE} if you have cases already, or else make one: openssl rand -base64 32"
        )


def cipher_for(key_check: bytes | None, key_file: Path, given: str | None) -> Cipher:
    """`key_check` is what the database holds, and None if it has no key yet."""
    cipher = Cipher((given or _read_key(key_file, may_create=key_check is None)).strip())
    if key_check not in (None, cipher.key_check):
        source = "UPSTANDER_KEY" if given else key_file
        raise UpstanderError(f"{source} is not the key of this database. {_ADVICE}")
    return cipher


def _read_key(path: Path, may_create: bool) -> str:
    if not path.exists():
        if not may_create:
            raise UpstanderError(f"The database is encrypted, but {path} is missing. {_ADVICE}")
        # A temporary file has mode 0600 from the start, and is renamed once it is whole.
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            file.write(secrets.token_urlsafe(32) + "\n")
            file.flush()
            os.fsync(file.fileno())
        Path(file.name).replace(path)
    key = path.read_text("utf-8-sig", errors="replace")
    if len(key.strip()) < 32:
        raise UpstanderError(f"{path} is too short to be a key. {_ADVICE}")
    return key
