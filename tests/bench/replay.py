#!/usr/bin/env python3
"""How soon the search comes within 5% of the best on recorded spaces, and what choosing costs (docs/search.md).

Usage: tests/bench/replay.py FOLDER, where FOLDER has files named KERNEL_GPU.csv.
"""
import argparse
import json
import math
import os
import re
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

EVALS = 200
MODES = {"cold": [], "noise": ["--noise", "2%"], "warm": [], "batch32": ["--batch", "32"],
         "random": ["--strategy", "random"]}


def replay(tuner: str, space: Path, evals: int, seed: int, options: list[str]) -> subprocess.CompletedProcess[str]:
    command = [tuner, "replay", str(space), "--json", "--evals", str(evals), "--seed", str(seed), *options]
    return subprocess.run(command, check=True, capture_output=True, text=True)


def kernel_of(space: Path) -> str:
    return space.stem.rsplit("_", 1)[0]


def evals_needed(tuner: str, space: Path, spaces: list[Path], mode: str, seed: int) -> float:
    """Infinite for a run that does not get there. Warm starts take the kernel's other GPUs in turn."""
    others = [other for other in spaces if other != space and kernel_of(other) == kernel_of(space)]
    options = ["--warm-start", str(others[seed % len(others)])] if mode == "warm" and others else MODES[mode]
    return json.loads(replay(tuner, space, EVALS, seed, options).stdout)["evals_to_5_percent"] or math.inf


def print_row(mode: str, name: str, runs: list[float]) -> None:
    median = statistics.median(runs)
    shown = f"{median:g}" if median <= EVALS else f"over {EVALS}"
    print(f"{mode:8} {name:24} {shown:>9} {sum(run <= EVALS for run in runs) / len(runs):9.1%}", flush=True)


def print_costs(tuner: str, space: Path) -> None:
    """The difference between a run that stops a fifth short of the count and one that goes a fifth past it."""
    def choosing_ms(evals: int) -> float:
        return min(float(re.findall(r"took ([\d.]+) ms", replay(tuner, space, evals, 1, []).stderr)[0])
                   for _ in range(5))

    for count in (100, 1000, 5000):
        cost = (choosing_ms(count * 6 // 5) - choosing_ms(count * 4 // 5)) / (count * 2 // 5)
        print(f"{space.stem}: {cost:.2f} ms a proposal at {count} results")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuner", default=str(Path(__file__).resolve().parents[2] / "build" / "tuner"))
    parser.add_argument("--seeds", type=int, default=25)
    parser.add_argument("--modes", nargs="*", choices=MODES, default=list(MODES))
    arguments = parser.parse_args()
    spaces = sorted(arguments.folder.glob("*.csv"))
    if not spaces:
        parser.error(f"{arguments.folder} has no CSV files")
    print(f"{'mode':8} {'space':24} {'median':>9} {f'by {EVALS}':>9}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for mode in arguments.modes:
            pooled: list[float] = []
            for space in spaces:
                runs = list(pool.map(partial(evals_needed, arguments.tuner, space, spaces, mode),
                                     range(1, arguments.seeds + 1)))
                print_row(mode, space.stem, runs)
                pooled += runs
            print_row(mode, "all", pooled)
    print_costs(arguments.tuner, max(spaces, key=lambda space: space.stat().st_size))


if __name__ == "__main__":
    main()
