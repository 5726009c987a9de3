"""A real, throwaway PostgreSQL on the loopback, in a temporary folder."""

import asyncio
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Self

import asyncpg

from support import PATIENCE

KEY = "the key that all processes of a test share"


def program(name: str) -> Path:
    """Debian keeps PostgreSQL's programs off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    assert initdb, "PostgreSQL is not installed. `make test-postgres` installs it on Debian."
    return Path(initdb).resolve().with_name(name)


def name_of(url: str) -> str:
    return url.rpartition("/")[2].partition("?")[0]


def query(url: str, sql: str, *values: object) -> list[tuple]:
    """Takes `?` for a value, as SQLite does."""
    for number in range(len(values)):
        sql = sql.replace("?", f"${number + 1}", 1)

    async def fetch() -> list[tuple]:
        connection = await asyncpg.connect(url, timeout=PATIENCE)
        try:
            return [tuple(row) for row in await connection.fetch(sql, *values)]
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:  # this thread's loop may be running
        return thread.submit(asyncio.run, fetch()).result()


def empty_tables(url: str) -> None:
    """Also end the sessions that a failed test has left, whose locks would hold up the next."""
    query(
        url,
        """DO $$ BEGIN
        PERFORM pg_terminate_backend(pid, 60000) FROM pg_stat_activity
        WHERE application_name = 'upstander' AND datname = current_database();
        IF to_regclass('guilds') IS NOT NULL THEN DELETE FROM guilds; DELETE FROM meta; END IF;
        PERFORM setval(oid, 1, false) FROM pg_class WHERE relkind = 'S';
        END $$""",
    )


class PostgresServer:
    def __init__(self, *, is_durable: bool = False) -> None:
        """Unless it is durable, it neither waits for the disk nor vacuums."""
        self.password = secrets.token_hex(12)
        self._on_if_durable = "on" if is_durable else "off"
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}

    def __enter__(self) -> Self:
        # Root's own temporary folder may be closed to other users.
        parent = "/tmp" if self._user else None
        self._folder = Path(tempfile.mkdtemp(prefix="upstander-postgres-", dir=parent))
        (self._folder / "password").write_text(self.password)
        for path in (self._folder, self._folder / "password") if self._user else ():
            shutil.chown(path, self._user["user"])
        options = ["--no-sync", "--locale=C", "--encoding=UTF8", "--username=admin"]
        initdb = self._spawn("initdb", "data", *options, "--auth=password", "--pwfile=password")
        assert initdb.wait() == 0, self.log
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.start()
        self.admin(f"CREATE USER upstander PASSWORD '{self.password}'")
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def log(self) -> str:
        return (self._folder / "log").read_text(errors="replace")

    def start(self) -> None:
        self._process = self._spawn(
            "postgres",
            "-D",
            "data",
            f"--port={self.port}",
            "--listen_addresses=127.0.0.1",
            "--unix_socket_directories=",
            f"--fsync={self._on_if_durable}",
            f"--autovacuum={self._on_if_durable}",  # it would change plans, and the order of rows
            "--shared_buffers=32MB",
            "--dynamic_shared_memory_type=mmap",  # a container's /dev/shm may be tiny
        )
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self.admin("SELECT 1")
                return
            except (OSError, asyncpg.PostgresError):
                assert self._process.poll() is None and time.monotonic() < deadline, self.log
                time.sleep(0.05)

    def stop(self, *, crash: bool = False) -> None:
        self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self._process.wait(PATIENCE)

    def new_database(self) -> str:
        """Return its URL, for a user who owns it and is no superuser."""
        name = f"test{next(self._numbers)}"
        self.admin(f"CREATE DATABASE {name} OWNER upstander")
        return self._url("upstander", name)

    def drop_database(self, url: str) -> None:
        self.admin(f"DROP DATABASE {name_of(url)} WITH (FORCE)")

    def admin(self, sql: str, *values: object) -> list[tuple]:
        return query(self._url("admin", "postgres"), sql, *values)

    def _url(self, user: str, name: str) -> str:
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{name}?sslmode=disable"

    def _spawn(self, name: str, *arguments: str) -> subprocess.Popen:
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [program(name), *arguments],
                cwd=self._folder,
                env={"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._user,
            )
