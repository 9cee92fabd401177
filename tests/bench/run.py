"""What `tuner run` gains and costs. Usage: run.py [--swept] PROGRAM [ARGUMENT]..., or run.py --cost

It records and sweeps the program, unless --swept says that TUNER_DB has it. Then it runs it alone and tuned in turns.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

BUILD = Path(os.environ.get("BUILD", Path(__file__).resolve().parents[2] / "build"))
TUNER = str(BUILD / "tuner")
RUNS = int(os.environ.get("RUNS", "5"))
WAYS: dict[str, list[str]] = {"alone": [], "tuned": [TUNER, "run", "--"]}


def run(command: list[str], **variables: str) -> "subprocess.CompletedProcess[str]":
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables, check=False)
    if done.returncode != 0:
        sys.exit(f"{command} ended with {done.returncode}: {done.stderr}")
    return done


def sweep(program: list[str], *options: str) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        start = time.perf_counter()
        said = run([TUNER, "record", "--sweep", "-o", f"{folder}/made", *options, "--", *program]).stderr
        print(f"{said}\nrecord --sweep took {time.perf_counter() - start:.1f} s")


def measure_gain(program: list[str]) -> None:
    runs: dict[str, list[dict[str, float]]] = defaultdict(list)
    results = defaultdict(set)
    for _ in range(RUNS):
        for way, start in WAYS.items():
            said = run(start + program, CUDA_INJECTION64_PATH=str(BUILD / "bench/kernel_time.so")).stderr
            times: dict[str, float] = defaultdict(float)
            for name, ns in re.findall(r"^kernel_time (\S+) (\d+)$", said, re.MULTILINE):
                times[name.split("__tuned_")[0]] += int(ns) / 1e6
                times["all kernels"] += int(ns) / 1e6
            runs[way].append(times)
            results[way].add(re.findall(r"^copied .*", said, re.MULTILINE)[0])
    for name in sorted(runs["alone"][0], key=lambda kernel: -runs["alone"][0][kernel]):
        alone, tuned = (statistics.median(times[name] for times in runs[way]) for way in WAYS)
        print(f"{name[:50]:50} {alone:10.3f} ms alone {tuned:10.3f} ms tuned {alone / tuned:6.3f}x")
    seen = results["alone"] | results["tuned"]
    if any(line.startswith("copied 0 ") for line in seen):
        print("the results were not compared, as no copy from the GPU was seen")
    else:
        print("same results:" if len(seen) == 1 else "OTHER RESULTS:", dict(results))


def measure_cost() -> None:
    program = [str(BUILD / "bench/launches")]
    sweep(program, "--kernel", "fill")
    if "runs a variant" not in run(WAYS["tuned"] + program, TUNER_LOG="1").stderr:
        sys.exit("no variant is in use")
    # So that both ways launch from the same core.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    samples = defaultdict(list)
    for _ in range(RUNS):
        for way, start in WAYS.items():
            began = time.perf_counter()
            run([*start, "true"])
            wrapper_us = 1e6 * (time.perf_counter() - began)
            first_us, variant_us, other_us = map(float, run(start + program).stdout.split())
            samples[way].append((wrapper_us + first_us, variant_us, other_us))
    for k, what in enumerate(["the start, to the end of a first launch", "a launch with a variant", "one without"]):
        alone, tuned = (sorted(sample[k] for sample in samples[way]) for way in WAYS)
        added = statistics.median(tuned) - statistics.median(alone)
        print(f"{what}: {added:+.3f} us; {alone[0]:.3f}-{alone[-1]:.3f} alone, {tuned[0]:.3f}-{tuned[-1]:.3f} tuned")


def main() -> None:
    if sys.argv[1] == "--cost":
        measure_cost()
    elif sys.argv[1] == "--swept":
        measure_gain(sys.argv[2:])
    else:
        sweep(sys.argv[1:])
        measure_gain(sys.argv[1:])


if __name__ == "__main__":
    main()
