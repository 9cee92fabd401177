#!/usr/bin/env python3
"""The tuning-speed race against Kernel Tuner, and both tools' winners timed again (docs/benchmarks.md)."""

import json
import statistics
import subprocess
import sys

from gpu import DEVICE, ROOT, KernelTimer, Tuner
from race_kernels import NAMES, RACE, SPECS, launcher, winner

CONFIGURATIONS = 684


def compile_seconds() -> float:
    command = [ROOT / "build/compiles", DEVICE.compute_capability, *SPECS]
    return float(subprocess.run(command, env=Tuner().env, stdout=subprocess.PIPE, check=True).stdout.split()[1])


def main() -> None:
    command = [sys.executable, RACE / "peer.py", "--no-verify"]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    peer = {line["workload"]: line for line in map(json.loads, done.stdout.splitlines())}
    peer_seconds = sum(line["wall_s"] for line in peer.values())
    seconds = []
    for _ in range(3):
        tuner = Tuner()
        tuner.run("sweep", "--strategy", "exhaustive", *SPECS)
        seconds.append(tuner.seconds)
        assert sum(row["status"] == "ok" for name in NAMES for row in tuner.rows(f"race-{name}")) == CONFIGURATIONS
    print(f"Kernel Tuner, unverified: {peer_seconds:.1f} s")
    print(f"tuner, {CONFIGURATIONS} verified: {', '.join(f'{s:.2f}' for s in seconds)} s")
    print(f"ratio, by the median: {peer_seconds / statistics.median(seconds):.1f}")
    alone = statistics.median(compile_seconds() for _ in range(3))
    print(f"its compiles alone: {alone:.2f} s, so the sweep takes {statistics.median(seconds) / alone:.2f} times that")
    tuner.run("sweep", "--strategy", "exhaustive", *SPECS)
    print(f"repeated sweep: {tuner.seconds:.2f} s")
    winners = {name: [winner(tuner, name), peer[name]["best"]] for name in NAMES}
    timer = KernelTimer()
    for name, pair in winners.items():
        print(f"{name}: ours {pair[0]}, the peer's {pair[1]}")
        for cold in True, False:
            ours, theirs = timer.medians_us([launcher(name, params) for params in pair], cold)
            print(f"  {'cold' if cold else 'warm'}: {ours:.2f} us against {theirs:.2f} us, {ours / theirs - 1:+.1%}")


if __name__ == "__main__":
    main()
