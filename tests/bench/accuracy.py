#!/usr/bin/env python3
"""tuner's times and occupancies against Nsight Compute's and the driver's."""

import csv
import json
import statistics
import subprocess
import sys

import cupy
from gpu import DEVICE, Row, Tuner
from race_kernels import NAMES, RACE, SPECS, arguments, in_peers_names, kernel_for, launcher

PARAMS = ["block", "items", "blocks_per_sm", "bx", "by", "tx", "ty"]
DURATION, ACHIEVED = "gpu__time_duration.sum", "sm__warps_active.avg.pct_of_peak_sustained_active"
SHORT_N, SHORT_RUNS = 1024, 15


def params_of(row: Row) -> dict[str, int]:
    return in_peers_names({name: row[name] for name in PARAMS if name in row})


def launch_for_ncu(job: dict) -> None:
    if job["short"]:
        kernel = kernel_for("saxpy", {"items": 1})
        for _ in range(SHORT_RUNS):
            kernel((SHORT_N // 256,), (256,), (*arguments("saxpy")[:3], cupy.int32(SHORT_N)))
    for name, params in job["launches"]:
        launcher(name, params)()
    DEVICE.synchronize()


def ncu(metric: str, cache_control: str, job: dict) -> list[float]:
    command = ["ncu", "--clock-control", "none", "--cache-control", cache_control, "--csv", "--print-units", "base"]
    command += ["-k", "regex:^(saxpy|reduce|stencil)$", "--metrics", metric, sys.executable, __file__, json.dumps(job)]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rows = csv.DictReader(line for line in output.splitlines() if line.startswith('"'))
    return [float(row["Metric Value"].replace(",", "")) for row in rows]


def compare_short_kernel(tuner: Tuner) -> None:
    spec = tuner.folder / "short.yaml"
    text = (RACE / "saxpy.yaml").read_text().replace("race.cu", str(RACE / "race.cu")).replace("race-saxpy", "short")
    for cache, cache_control in ("cold", "all"), ("warm", "none"):
        spec.write_text(f"{text}cache: {cache}\n")
        tuner.run("sweep", spec, "--size", f"n={SHORT_N}", "--evals", "1")
        row = next(row for row in tuner.rows("short") if (row["block"], row["items"]) == ("256", "1"))
        ours, profiled = 1e3 * float(row["time_ms"]), 1e3 * float(row["profiled_ms"])
        theirs = statistics.median(ncu(DURATION, cache_control, {"short": True, "launches": []})) / 1e3
        print(f"saxpy of {SHORT_N}, {cache}: Nsight Compute {theirs:.2f} us, ours {ours:.2f}, profiled {profiled:.2f}")


def drivers_occupancy(name: str, params: dict[str, int]) -> float:
    threads = params["block_size_x"] * params.get("block_size_y", 1)
    blocks = cupy.cuda.driver.occupancyMaxActiveBlocksPerMultiprocessor(kernel_for(name, params).kernel.ptr, threads, 0)
    return blocks * -(-threads // 32) * 32 / DEVICE.attributes["MaxThreadsPerMultiProcessor"]


def main() -> None:
    tuner = Tuner()
    tuner.run("sweep", *SPECS)
    rows = [(name, row) for name in NAMES for row in tuner.rows(f"race-{name}")]
    compare_short_kernel(tuner)
    counted = [(name, row) for name, row in rows if row["achieved_occupancy"]]
    theirs = ncu(ACHIEVED, "all", {"short": False, "launches": [(name, params_of(row)) for name, row in counted]})
    ours = [100 * float(row["achieved_occupancy"]) for _, row in counted]
    gaps = [abs(one - other) for one, other in zip(ours, theirs, strict=True)]
    print(f"achieved occupancy of {len(gaps)}: at most {max(gaps):.1f} points from Nsight Compute's")
    equal = sum(abs(float(row["occupancy"]) - drivers_occupancy(name, params_of(row))) < 1e-6 for name, row in rows)
    print(f"theoretical occupancy: {equal} of {len(rows)} equal the driver's")


if __name__ == "__main__":
    launch_for_ncu(json.loads(sys.argv[1])) if len(sys.argv) > 1 else main()
