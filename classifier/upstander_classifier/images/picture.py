"""What was read from a picture."""

from dataclasses import dataclass, field

from upstander_classifier.images.picture_hash import PictureHash


@dataclass(frozen=True)
class Picture:
    texts: tuple[str, ...]  # score each alone: one for a meme, one for each message of a chat
    hash: PictureHash
    preview: bytes = field(repr=False)  # a small JPEG, without the original's metadata
    partial: bool  # it has more frames or lines than the limits allow, and the rest is unread
    cpu_seconds: float = field(compare=False)
    is_chat: bool = False  # it shows who spoke, or several messages

    @property
    def text(self) -> str:
        """All the texts, one on each line."""
        return "\n".join(self.texts)
