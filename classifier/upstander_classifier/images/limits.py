"""What is read, and what one picture may cost."""

from upstander_classifier.images.errors import PictureError

PICTURE_SUFFIXES = frozenset({".apng", ".gif", ".jfif", ".jpeg", ".jpg", ".png", ".webp"})

SCRIPTS_READ = "Latin, Chinese or Japanese"

MAX_BYTES = 20 * 1024 * 1024
# These bound the memory that decoding takes. Only a plain JPEG can be shrunk as it is decoded.
MAX_PIXELS = {"JPEG": 8192 * 6144, "PNG": 4096 * 4096, "GIF": 4096 * 4096, "WEBP": 4096 * 3072}
MAX_PROGRESSIVE_SAMPLES = (
    37_800_000  # 25 million pixels, or half that with colour at full resolution
)
MAX_FRAME_PIXELS = 2048 * 2048
MAX_CPU_SECONDS = 20
TIMEOUT_SECONDS = 120  # by the clock

# Past these a picture is read in part, and says so.
MAX_FRAMES = 300
MAX_ANIMATION_PIXELS = 100_000_000
MAX_LINES = 200

FRAMES_READ = 5


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise PictureError(f"The picture is larger than the limit of {MAX_BYTES // 2**20} MB.")
