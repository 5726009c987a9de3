"""Which model a service loads, and how it answers."""

from pathlib import Path

from pydantic import BaseModel, PositiveInt

from upstander_classifier.backends.backend import Device
from upstander_classifier.classifier import Classifier


class ServiceOptions(BaseModel, frozen=True, extra="forbid"):
    model: Path | None = None
    threads: PositiveInt | None = None
    device: Device = "auto"
    fill_openai_schema: bool = False

    def load(self) -> Classifier:
        return Classifier.load(self.model, threads=self.threads, device=self.device)
