#!/usr/bin/env python3
"""Holds the results of a bare `tuner sweep` against the device copy, CUB, cuBLAS and the CPU.

Run it straight after the sweep, on the same GPU. It exits with 1 if a target is missed.
"""

import argparse
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

Yardsticks = dict[tuple[str, int, str], float]
FORESTS = ["all roots", "random trees", "one chain"]


@dataclass(frozen=True)
class Result:
    kernel: str
    sizes: dict[str, int]
    params: dict[str, int | str]
    status: str
    ms: float
    timer: str
    sm_imbalance: float | None
    role: str | None = None


@dataclass(frozen=True)
class Target:
    """The winner must reach `least` times the yardstick's speed, where it does `work` times as much."""

    kernel: str
    sizes: dict[str, int]
    yardstick: str
    yardstick_size: int
    least: float
    work: float = 1


TARGETS = [
    Target("saxpy", {"n": 1 << 28}, "copy", 1 << 28, 0.97, work=3 / 2),  # it moves three arrays, a copy two
    Target("reduce", {"n": 1 << 28}, "cub_sum", 1 << 28, 1),
    Target("mergesort", {"n": 30_000_000}, "cub_sort", 30_000_000, 1 / 1.25),
    Target("mergesort", {"n": 150_000_000}, "cub_sort", 150_000_000, 1 / 1.25),
    Target("stencil", {"w": 8192, "h": 8192}, "copy", 8192 * 8192, 0.85),
    Target("sgemm", {"m": 4096, "n": 4096, "k": 4096}, "cublas", 4096, 0.75),
]


def read_results(database: Path) -> list[Result]:
    """Every configuration once with no role, and those that were picked again with theirs."""
    columns = "substr(kernel, length('suite/') + 1), sizes, params, status, time_ms, timer, sm_imbalance"
    query = f"""
        SELECT {columns}, NULL FROM results WHERE kernel LIKE 'suite/%' UNION ALL
        SELECT {columns}, role FROM results JOIN (SELECT id, tuning_id, key FROM measurements) USING (id)
        JOIN picks USING (tuning_id, key) WHERE kernel LIKE 'suite/%'"""
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        return [Result(row[0], json.loads(row[1]), json.loads(row[2]), *row[3:]) for row in connection.execute(query)]


def time_yardsticks(program: Path) -> Yardsticks:
    environment = os.environ | {"NVIDIA_TF32_OVERRIDE": "0"}
    output = subprocess.run([program.resolve()], check=True, stdout=subprocess.PIPE, text=True, env=environment).stdout
    return {(name, int(size), timer): float(ms) for name, size, timer, ms in map(str.split, output.splitlines())}


def picks(results: list[Result], kernel: str, role: str = "best") -> list[Result]:
    found = [result for result in results if result.kernel == kernel and result.role == role]
    return sorted(found, key=lambda result: list(result.sizes.values()))


def rivals(results: list[Result], winner: Result) -> list[Result]:
    return [r for r in results if (r.kernel, r.sizes, r.role) == (winner.kernel, winner.sizes, None)]


def fastest_by(param: str, results: list[Result]) -> dict[str, Result]:
    passed = sorted((result for result in results if result.status == "ok"), key=lambda result: -result.ms)
    return dict(sorted({str(result.params[param]): result for result in passed}.items()))


def words(values: dict[str, int] | dict[str, int | str]) -> str:
    return " ".join(f"{name}={value}" for name, value in values.items())


def show_target(target: Target, results: list[Result], yardsticks: Yardsticks) -> bool:
    label = f"  {target.kernel} {words(target.sizes)}:"
    winner = next((result for result in picks(results, target.kernel) if result.sizes == target.sizes), None)
    if winner is None:
        print(label, "MISSED, as it has no winner")
        return False
    theirs = yardsticks[target.yardstick, target.yardstick_size, winner.timer]
    share = target.work * theirs / winner.ms
    print(
        f"{label} {winner.ms:.4f} ms, {target.yardstick} {theirs:.4f} ms, both by {winner.timer};",
        f"{share:.1%} of its speed, needs {target.least:.0%}: {'met' if share >= target.least else 'MISSED'}",
    )
    return share >= target.least


def show_crossover(results: list[Result], yardsticks: Yardsticks) -> None:
    print("\nreduce against one CPU core (the GPU's time has no launch, transfer or wait in it)")
    wins_from = None
    for winner in picks(results, "reduce"):
        n = winner.sizes["n"]
        if cpu_ms := yardsticks.get(("cpu_sum", n, "host")):
            print(f"  n={n}: GPU {1e3 * winner.ms:.2f} us ({winner.params['method']}), CPU {1e3 * cpu_ms:.2f} us")
            wins_from = (wins_from or n) if winner.ms < cpu_ms else None
    print(f"  of these sizes, the GPU wins from n={wins_from}" if wins_from else "  the GPU does not win")


def show_findroots(results: list[Result], yardsticks: Yardsticks) -> bool:
    print("\nfindroots against the same algorithm on one CPU core")
    verified = set()
    for winner in picks(results, "findroots"):
        forest = winner.sizes["forest"]
        tried = rivals(results, winner)
        passed = sum(result.status == "ok" for result in tried)
        times = ", ".join(f"{access} {result.ms:.4f} ms" for access, result in fastest_by("access", tried).items())
        cpu_ms = yardsticks["cpu_roots", forest, "host"]
        print(f"  {FORESTS[forest]}: {times}, CPU {cpu_ms:.1f} ms; {passed} of {len(tried)} configurations are right")
        if passed == len(tried):
            verified.add(forest)
    return len(verified) == len(FORESTS)


def show_imbalance(results: list[Result]) -> None:
    print("\nimbalance (in brackets, the SM imbalance of the main step; `--counters all` fills every one)")
    for winner in picks(results, "imbalance"):
        methods = ", ".join(
            f"{method} {1e3 * result.ms:.1f} us"
            + ("" if result.sm_imbalance is None else f" ({result.sm_imbalance:.0%})")
            for method, result in fastest_by("method", rivals(results, winner)).items()
        )
        print(f"  {words(winner.sizes)}: {winner.params['method']} wins; {methods}")


def show_baselines(results: list[Result]) -> None:
    print("\nWinners, and how many times as long the default and the occupancy API's choice take")
    for kernel in sorted({result.kernel for result in results}):
        for winner in picks(results, kernel):
            baselines = "".join(
                f", {role} {result.ms / winner.ms:.2f}x"
                for role in ("default", "occupancy")
                for result in picks(results, kernel, role)
                if result.sizes == winner.sizes and result.status == "ok"
            )
            print(f"  {kernel} {words(winner.sizes)}: {winner.ms:.4f} ms{baselines} ({words(winner.params)})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--program", type=Path, default=Path("build/bench/suite"), help="suite.cu, built")
    arguments = parser.parse_args()
    results = read_results(arguments.database)
    yardsticks = time_yardsticks(arguments.program)
    print("Targets")
    met = [show_target(target, results, yardsticks) for target in TARGETS]
    show_crossover(results, yardsticks)
    met.append(show_findroots(results, yardsticks))
    show_imbalance(results)
    show_baselines(results)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
