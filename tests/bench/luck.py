#!/usr/bin/env python3
"""Ten fresh sweeps of each race kernel: how far apart are their winners, timed again?"""

from gpu import KernelTimer, Tuner
from race_kernels import NAMES, SPECS, launcher, winner

SWEEPS = 10


def main() -> None:
    tuner = Tuner()
    winners = {name: [] for name in NAMES}
    for _ in range(SWEEPS):
        tuner.run("sweep", "--fresh", "--counters", "none", *SPECS)
        for name in NAMES:
            winners[name].append(tuple(winner(tuner, name).items()))
    timer = KernelTimer()
    for name, found in winners.items():
        distinct = sorted(set(found))
        times = timer.medians_us([launcher(name, dict(params)) for params in distinct], cold=True)
        print(f"{name}: {len(distinct)} distinct winners, the slowest {max(times) / min(times) - 1:.2%} off the best")
        for params, time_us in zip(distinct, times, strict=True):
            print(f"  {found.count(params)} x {dict(params)}: {time_us:.2f} us")


if __name__ == "__main__":
    main()
