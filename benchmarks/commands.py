"""Time `check` from a cold start and `scan` on files of growing size, with their peak memory.

Usage: python benchmarks/commands.py DATA_DIR [LINES ...]    (Linux)
"""

import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from upstander_training.data.corpora import load_corpora
from upstander_training.data.folder import DataFolder
from upstander_training.data.standard_sets import ordinary_chat

# A child of this process would start with its peak memory, so the command reports its own.
COMMAND = """
import atexit, re, sys
from upstander.cli import main
status = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print(status()))
main(sys.argv[1:])
"""


def run(*arguments: str) -> tuple[float, float]:
    """Return a command's seconds and peak megabytes."""
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", COMMAND, *arguments])
    return time.perf_counter() - start, int(output.split()[-1]) * 1024 / 1e6


def main(data_dir: str, *sizes: str) -> None:
    rows = ordinary_chat(load_corpora(DataFolder(Path(data_dir))), "test")
    checks = [run("check", row.text) for row in rows[:9]]
    print("check: {:.2f} s, {:.0f} MB".format(*map(statistics.median, zip(*checks, strict=True))))
    for size in map(int, sizes or (10_000, 100_000, 1_000_000)):
        with tempfile.TemporaryDirectory() as folder:
            chat = Path(folder, "chat.txt")
            # The number makes each line distinct.
            lines = zip(range(size), cycle(rows))
            chat.write_text("".join(f"{row.text} {at}\n" for at, row in lines), "utf-8")
            seconds, memory = run("scan", str(chat), "-o", str(Path(folder, "scores.csv")))
        print(f"scan, {size:,} lines: {seconds:.1f} s, {memory:.0f} MB", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
