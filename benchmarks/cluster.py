"""The fault trial for three processes and a standby on PostgreSQL, which it starts by itself.

Usage: python benchmarks/cluster.py DATA_DIR [SEED]    (needs the dev extra; about 20 minutes)
       python benchmarks/cluster.py small [SEED]       (needs no data)
"""

import sys
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from faults import FULL_SIZE, run_trial
from load import distinct_chat

from loopback.fleet_storm import run_fleet_storm
from loopback.ledger import written_chat
from loopback.storm import Plan

# Each kill waits for the last takeover, and all should come while members are talking.
FULL = replace(FULL_SIZE, seconds=600)
SMALL = Plan(2000, servers=12, kills=2, seconds=70, hateful=80, drops=1, patience=120)


def main(data_dir: str, seed: str = "0") -> None:
    plan, chat = (SMALL, written_chat()) if data_dir == "small" else (FULL, distinct_chat(data_dir))
    run_trial(run_fleet_storm, replace(plan, seed=int(seed)), chat)


if __name__ == "__main__":
    main(*sys.argv[1:])
