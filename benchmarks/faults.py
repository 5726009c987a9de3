"""The fault trial at full size: the real process, killed again and again, on a faulty Discord.

Usage: python benchmarks/faults.py DATA_DIR [SEED]    (needs the dev extra; about ten minutes)
"""

import asyncio
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from load import distinct_chat

from loopback.storm import Plan, run_storm
from upstander_classifier import Classifier

FULL_SIZE = Plan(100_000, servers=200, kills=20, seconds=300, hateful=1000, drops=20, patience=900)


def main(data_dir: str, seed: str = "0") -> None:
    run_trial(run_storm, replace(FULL_SIZE, seed=int(seed)), distinct_chat(data_dir))


def run_trial(run: Callable, plan: Plan, chat: Sequence[str]) -> None:
    folder = Path(tempfile.mkdtemp(prefix="upstander-faults-"))
    print(f"{plan}\nThe log, and any SQLite file, go to {folder}", flush=True)
    storm = run(plan, folder, Classifier.load(), chat)
    figures, faults = asyncio.run(storm)
    for name, value in figures.items():
        print(f"{name:<25}{value}")
    print(f"Broken promises: {faults or 'none'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
