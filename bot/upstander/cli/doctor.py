"""The checks of `upstander doctor`. They change no data, and one failure hides no other."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from upstander.discord_layer.gateway.checkup import check_application
from upstander.rules.shards import Shards
from upstander.settings import DEFAULT_CONFIG, Settings, load_settings, reveal
from upstander.store import DATABASE_FILE, KEY_FILE
from upstander.store.contents import Contents
from upstander.store.key import cipher_for, require_key
from upstander.store.migrations import LATEST_FORMAT
from upstander.store.sqlite.backups import examine
from upstander.store.sqlite.database import check_sqlite_version
from upstander_classifier import Classifier
from upstander_classifier.errors import UpstanderError
from upstander_classifier.scoring.remote import RemoteScorer

_MEGABYTE = 1_000_000
_LEAST_FREE_BYTES = 100 * _MEGABYTE


class Doctor:
    def __init__(self) -> None:
        self.failures = 0
        self._subject = ""

    async def run(self, config: Path | None, token: str | None) -> None:
        settings = contents = None
        with self._checking("Config"):
            settings = load_settings(config)
            has_file = config or DEFAULT_CONFIG.exists()
            self._say("ok", str(config or DEFAULT_CONFIG) if has_file else "No file, so defaults")
        if settings is None:
            return
        with self._checking("Model"):
            await self._check_model(settings)
        if url := reveal(settings.database_url):
            with self._checking("Database"):
                contents = await self._check_postgres(url)
        else:
            with self._checking("Folder"):
                self._check_folder(settings.state_dir)
            with self._checking("Database"):
                contents = self._check_database(settings.state_dir / DATABASE_FILE)
        with self._checking("Key"):
            self._check_key(settings, contents)
        with self._checking("Discord"):
            reviews = contents.review_channels if contents else {}
            await self._check_discord(token, reviews, settings.shards)

    async def _check_model(self, settings: Settings) -> None:
        if settings.classifier_url:
            remote = await RemoteScorer(
                settings.classifier_url, reveal(settings.api_key), retry_seconds=1
            ).open()
            await remote.close()
            manifest, where = remote.manifest, f"at {settings.classifier_url}"
        else:
            classifier = Classifier.load(settings.model, device=settings.device)
            classifier.score(["hello", "привет"])  # loads any second model too
            manifest, where = classifier.manifest, "in this process"
        self._say("ok", f"{manifest.id} {where}, flagging at {manifest.thresholds.hate:g}")

    def _check_folder(self, folder: Path) -> None:
        nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        try:
            TemporaryFile(dir=nearest).close()
        except OSError as error:
            raise UpstanderError(f"Cannot write in {nearest}: {error.strerror}.") from error
        free = shutil.disk_usage(nearest).free
        if free < _LEAST_FREE_BYTES:
            raise UpstanderError(f"The disk of {folder} has only {free // _MEGABYTE} MB free.")
        self._say("ok", f"{folder} can be written, with {free // _MEGABYTE:,} MB free")

    def _check_database(self, path: Path) -> Contents | None:
        check_sqlite_version()
        if not path.exists() or not path.stat().st_size:
            self._say("ok", "None yet. The first run makes it.")
            return None
        contents = examine(path)
        if not os.access(path, os.W_OK):
            raise UpstanderError(f"This user may not write {path}.")
        self._describe(contents)
        self._check_privacy(path)
        return contents

    async def _check_postgres(self, url: str) -> Contents | None:
        from upstander.store.postgres_admin.inspection import inspect_database

        found = await inspect_database(url)
        self._say("ok", f"PostgreSQL {found.server_version}")
        for name in found.settings_off:
            harm = "erased text stays" if name == "autovacuum" else "a crash can lose answers"
            self._say("warn", f"PostgreSQL's {name} is off, so {harm}.")
        if found.contents:
            self._describe(found.contents)
        else:
            self._say("ok", "It is empty. The first run makes the tables.")
        self._subject = "Shards"
        running = "; ".join(map(str, found.running)) or "none"
        if 0 < (share := sum(each.share for each in found.running)) < 1 - 1e-9:
            self._say("warn", f"Running: {running}. No process has the other {1 - share:.0%}.")
        else:
            self._say("ok", f"Running: {running}.")
        return found.contents

    def _describe(self, contents: Contents) -> None:
        upgrade = ", which the next run upgrades" if contents.version < LATEST_FORMAT else ""
        self._say(
            "ok",
            f"Format {contents.version}{upgrade}. Cases: {contents.cases:,}. "
            f"Cards waiting: {contents.pending_cards:,}.",
        )

    def _check_key(self, settings: Settings, contents: Contents | None) -> None:
        key_file, key_check = settings.state_dir / KEY_FILE, contents and contents.key_check
        if settings.database_url:
            require_key(key_file, reveal(settings.key))
        if key_check:
            cipher_for(key_check, key_file, reveal(settings.key))
            self._say("ok", f"{'UPSTANDER_KEY' if settings.key else key_file} opens the database")
        else:
            self._say("skip", "There is no readable database to try it on.")
        if key_file.exists():
            self._check_privacy(key_file)

    def _check_privacy(self, file: Path) -> None:
        # On Windows, access lists decide, and these bits mean nothing.
        if os.name == "posix" and file.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
            self._say("warn", f"Other users may read {file}. Run: chmod 600 {file}")

    async def _check_discord(
        self, token: str | None, review_channels: dict[int, int], shards: Shards
    ) -> None:
        if not token:
            self._say("skip", "Checking it needs DISCORD_TOKEN, and no --offline.")
            return
        async for level, text in check_application(token, review_channels, shards):
            self._say(level, text)

    @contextmanager
    def _checking(self, subject: str) -> Iterator[None]:
        self._subject = subject
        try:
            yield
        except (UpstanderError, OSError) as error:
            self._say("FAIL", str(error))

    def _say(self, level: str, text: str) -> None:
        self.failures += level == "FAIL"
        print(f"{level:<5} {self._subject:<9} {text}", flush=True)
