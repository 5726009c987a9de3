"""What one picture may cost."""

from upstander_classifier.images.errors import PictureError

PICTURE_SUFFIXES = frozenset({".apng", ".gif", ".jfif", ".jpeg", ".jpg", ".png", ".webp"})

MAX_BYTES = 20 * 1024 * 1024
# Each takes about the same memory to decode.
MAX_PIXELS = {"JPEG": 8192 * 6144, "PNG": 4096 * 4096, "GIF": 4096 * 4096, "WEBP": 4096 * 3072}
MAX_CPU_SECONDS = 20

# Past these a picture is read in part, and says so.
MAX_FRAMES = 300
MAX_ANIMATION_PIXELS = 100_000_000
MAX_LINES = 200

FRAMES_READ = 5


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise PictureError(f"The picture is larger than the limit of {MAX_BYTES // 2**20} MB.")
