"""Give freed memory back to the system."""

import ctypes
import sys


def return_free_memory() -> None:
    """glibc keeps what loading a model or reading a large picture needed. Others lack this call."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
