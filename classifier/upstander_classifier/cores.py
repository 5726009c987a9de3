"""How many cores this process may use."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")  # "150000 100000" for 1.5 cores, or "max 100000"


def usable_cores() -> int:
    """A container may be held to fewer than the host has."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, _CPU_QUOTA.read_text().split())
        return min(cores, math.ceil(quota / period))
    return cores
