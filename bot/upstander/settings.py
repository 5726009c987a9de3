"""The host's settings, from config.yaml and the environment."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from upstander.rules.policy import LONGEST_TIMEOUT_MINUTES
from upstander.rules.shards import ALL_SHARDS, MOST_SHARDS, Shards
from upstander_classifier.backends.backend import Device
from upstander_classifier.errors import UpstanderError, describe_invalid
from upstander_classifier.yaml_files import read_yaml_settings

DEFAULT_CONFIG = Path("config.yaml")
SECRETS = ("key", "api_key")  # from the environment only

_HOST = r"(\[[\w:.%]+\]|[\w.%-]*)(:\d{1,5})?"
_POSTGRES_URL = re.compile(
    rf"postgres(ql)?://([^@/?#\s]*@)?{_HOST}(,{_HOST})*(/[^@?#\s]*)?(\?[^@#\s]*)?"
)
_IN_ANY_CASE = BeforeValidator(lambda value: str(value).lower())
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], _IN_ANY_CASE]


def _usable_folder(folder: Path) -> Path:
    if re.search(r"[\x00-\x1f]", str(folder)):  # as when YAML reads "C:\new" with a line break
        raise ValueError("it holds a control character. Put it in single quotes")
    try:
        return folder.expanduser()
    except RuntimeError as error:
        raise ValueError("no user has the name that follows its ~") from error


def _usable_url(url: SecretStr) -> SecretStr:
    """A stray symbol would turn part of the password into a host's name, which errors show."""
    text = url.get_secret_value().strip()
    if not _POSTGRES_URL.fullmatch(text):
        raise ValueError(
            "it must look like postgresql://user:password@host:5432/database, "
            "with any symbol in the password percent-encoded"
        )
    return SecretStr(text)


def _listed_shards(value: object) -> list[int] | None:
    """From a list, or from text such as `0,1` or `0-3`."""
    if value is None:
        return None
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    ids: set[int] = set()
    for part in text.strip("[] ").split(","):
        match = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part.strip())
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
        if not span:
            raise ValueError("it must list shards, as in 0,1 or 0-3")
        ids.update(span)
    return sorted(ids)


Folder = Annotated[Path, AfterValidator(_usable_folder)]
DatabaseUrl = Annotated[SecretStr, AfterValidator(_usable_url)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="UPSTANDER_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    state_dir: Folder = Path("state")
    model: Folder | None = None
    threads: PositiveInt | None = None
    device: Annotated[Device, _IN_ANY_CASE] = "auto"
    classifier_url: str | None = None
    read_pictures: bool = True
    timeout_minutes: int = Field(default=60, ge=1, le=LONGEST_TIMEOUT_MINUTES)
    text_days: int = Field(default=30, ge=1, le=3650)
    removed_days: int = Field(default=30, ge=1, le=3650)
    catch_up_hours: int = Field(default=24, ge=1, le=720)
    privacy_url: str | None = Field(default=None, pattern=r"^https?://\S+$", max_length=300)
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = Field(default="127.0.0.1", pattern=r"^[\w.:%-]+$")
    log_level: LogLevel = "info"
    key: SecretStr | None = Field(default=None, min_length=32)
    api_key: SecretStr | None = None
    database_url: DatabaseUrl | None = None
    shard_count: int | None = Field(default=None, ge=1, le=MOST_SHARDS)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode, BeforeValidator(_listed_shards)] = None

    @property
    def shards(self) -> Shards:
        """Checked here, since these three may come partly from the file and partly not."""
        if self.shard_ids is None:
            return ALL_SHARDS
        if self.shard_count is None or max(self.shard_ids) >= self.shard_count:
            raise UpstanderError("shard_ids needs a shard_count that is above each of them.")
        shards = Shards(self.shard_count, self.shard_ids)
        if shards.share < 1 and not self.database_url:
            raise UpstanderError("Processes that each run some shards must share a database_url.")
        return shards


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def read_environment() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise UpstanderError(
            f"An UPSTANDER_ environment variable is wrong: {describe_invalid(error)}."
        ) from error


def load_settings(config: Path | None) -> Settings:
    """Read the named file, or config.yaml if there is one. The environment wins over either."""
    path = config or DEFAULT_CONFIG
    from_environment = read_environment().model_dump(exclude_unset=True)
    known = [name for name in Settings.model_fields if name not in SECRETS]
    in_file = read_yaml_settings(path, known) if config or path.exists() else {}
    # As text, like the environment's values: pydantic would take YAML's `yes` for the number 1.
    values: dict[str, Any] = {
        name: value if isinstance(value, list | dict) else str(value)
        for name, value in in_file.items()
        if value not in (None, "")
    }
    try:
        settings = Settings(**values)
    except ValidationError as error:
        raise UpstanderError(f"{path} has a wrong value: {describe_invalid(error)}.") from error
    # Relative to the file, so that starting from another folder finds the same cases.
    folders = {"state_dir": settings.state_dir, "model": settings.model}
    placed = {name: path.parent / folder for name, folder in folders.items() if folder}
    settings = settings.model_copy(update=placed | from_environment)
    _ = settings.shards  # it raises if they do not fit together
    return settings
