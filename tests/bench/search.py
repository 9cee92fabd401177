#!/usr/bin/env python3
"""What a budget and a range of sizes cost in quality. Usage: search.py [budget] [sizes]"""

import json
import random
import re
import statistics
import sys

from gpu import ROOT, Row, Tuner

SEEDS, BUDGET, LONG_BUDGET = 5, "30s", "90s"
SIZES, SMALLEST_LOG2, LARGEST_LOG2 = 20, 10, 28


def finalists(tuner: Tuner, name: str) -> list[Row]:
    return [row for row in tuner.rows(name) if row["finalist"] == "1"]


def fastest_ms(rows: list[Row]) -> float:
    return min(float(row["time_ms"]) for row in rows)


def served(tuner: Tuner, name: str, *sizes: str) -> dict:
    return json.loads(tuner.run("query", name, *sizes, "--json"))


def time_of(params: dict, rows: list[Row]) -> float:
    return fastest_ms([row for row in rows if all(row[key] == str(value) for key, value in params.items())])


def search_sgemm(budget: str, seed: int) -> float:
    tuner = Tuner()
    tuner.run("sweep", "suite/sgemm", "--budget", budget, "--seed", str(seed))
    seconds, choosing = tuner.seconds, re.search(r"model took ([\d.]+%)", tuner.messages)
    params = served(tuner, "suite/sgemm", "m=4096", "n=4096", "k=4096")["params"]
    time_ms, tried = time_of(params, finalists(tuner, "suite/sgemm")), len(tuner.rows("suite/sgemm"))
    print(f"  {budget}, seed {seed}: {time_ms:.3f} ms of {tried} in {seconds:.1f} s, {choosing[1]} of it choosing")
    return time_ms


def budget() -> None:
    found = [search_sgemm(BUDGET, seed) for seed in range(1, SEEDS + 1)]
    best = min(search_sgemm(LONG_BUDGET, 0), *found)
    print(f"sgemm in {BUDGET}: {', '.join(f'{time_ms / best - 1:.1%}' for time_ms in found)} off the best known")


def loss_at(tuned: Tuner, kernel: str, n: int) -> float:
    """Tunes that very size with the answer as its default, so that the two meet in the finals."""
    answer = served(tuned, f"suite/{kernel}", f"n={n}")
    text = (ROOT / f"configs/{kernel}.yaml").read_text().replace("../kernels", str(ROOT / "kernels"))
    text = re.sub(r"(?m)^default: .*", f"default: {json.dumps(answer['params'])}", text)
    spec = tuned.folder / "very.yaml"
    spec.write_text(text.replace(f"suite/{kernel}", f"{kernel}-{n}"))
    tuned.run("sweep", spec, "--size", f"n={n}", "--counters", "none")
    rows = finalists(tuned, f"{kernel}-{n}")
    loss = time_of(answer["params"], rows) / fastest_ms(rows) - 1
    print(f"  {kernel} n={n}: {answer['match']} {' '.join(map(str, answer['params'].values()))}, {loss:.1%}")
    return loss


def sizes() -> None:
    draw = random.Random(1)
    for kernel in "saxpy", "reduce":
        tuner = Tuner()
        tuner.run("sweep", f"suite/{kernel}")
        points = sorted({int(row["n"]) for row in tuner.rows(f"suite/{kernel}")})
        print(f"{kernel} was tuned at {points}")
        losses = [loss_at(tuner, kernel, int(2 ** draw.uniform(SMALLEST_LOG2, LARGEST_LOG2))) for _ in range(SIZES)]
        print(f"{kernel} at {SIZES} untuned sizes: {statistics.mean(losses):.2%} on average, {max(losses):.1%} at most")


if __name__ == "__main__":
    for part in [part for part in (budget, sizes) if part.__name__ in sys.argv] or (budget, sizes):
        part()
