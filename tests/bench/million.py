#!/usr/bin/env python3
"""What query, show and the YAML export cost with 100,000 stored measurements and with a million.

Usage: million.py [SHAPE]...

The databases are copies of one real tuning of the OpenCL reduction, with made-up times, and with four different picks
a size and a GPU's figures in each, which is the most that a tuning holds. Times are mean CPU times. Ten runs on the
small database take turns with one on the large, so that both meet as much of the machine's noise.
Exits with 1 if a command costs over 10 times more, or takes over 200 MB.
"""
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import mean
from typing import NamedTuple

TUNER = Path(__file__).resolve().parents[2] / "build" / "tuner"
COUNTS = (100_000, 1_000_000)
MOST_RATIO = 10
MOST_MB = 200
ROUNDS = 5

# For a million measurements: kernels, sizes a kernel, measurements a size; and which of the three is a tenth before.
SHAPES = {
    "measurements": ((1, 4, 250_000), 2),
    "sizes": ((1, 4000, 250), 1),
    "kernels": ((100, 100, 100), 0),
    "small-tunings": ((1000, 100, 10), 0),
}
USUAL_SHAPES = ("measurements", "sizes", "kernels")  # the last takes minutes

TABLE_LOST = "query, table lost"
COMMANDS = {
    TABLE_LOST: "query kernel1 n=2500",
    "query": "query kernel1 n=2500",
    "show": "show",
    "show NAME": "show kernel1",
    "show NAME --all": "show kernel1 --all",
    "show NAME --json": "show kernel1 --json",
    "export": "export",
}

GROW = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TEMP TABLE numbers AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {most})
  SELECT n FROM c;
CREATE TEMP TABLE k AS SELECT * FROM kernels;
CREATE TEMP TABLE t AS SELECT * FROM tunings;
CREATE TEMP TABLE m AS SELECT * FROM measurements WHERE status = 'ok' LIMIT 1;
CREATE TEMP TABLE p AS SELECT * FROM picks WHERE role = 'best';
DELETE FROM picks; DELETE FROM measurements; DELETE FROM tunings; DELETE FROM kernels;
INSERT INTO kernels SELECT n, 'kernel' || n, device_id, spec_path, recipe, code FROM k, numbers WHERE n <= {kernels};
INSERT INTO tunings (kernel_id, sizes, setup, oracle, current, compiler, driver, checked_against, settled,
    default_is_right, ties, conditions, search_ns, tuned_at)
  SELECT kernels.id, json_object('n', n * 1000), setup, oracle, 1, compiler, driver, checked_against, settled, 1, ties,
    conditions, search_ns, tuned_at
  FROM t, kernels CROSS JOIN (SELECT n FROM numbers WHERE n <= {sizes});
INSERT INTO measurements (tuning_id, key, params, listed, status, message, median_ns, spread_ns, low_ns, high_ns,
    samples, timer, finalist, launches, grid, block, dynamic_shared_bytes, registers, occupancy, waves, measured_at)
  SELECT tunings.id, printf('%032x', n), json_object('block', 32 << n % 4, 'items', 1 + n / 4 % 16, 'waves', n / 64),
    1, iif(n % 10, 'ok', 'wrong'), iif(n % 10, NULL, 'total[0] is 1, expected 2'),
    iif(n % 10, 5000.0 + n * 7919 % 10007, NULL), spread_ns, low_ns, high_ns, samples, timer, 0, launches, grid, block,
    0, 32, (1 + n % 4) / 4.0, 1.5, measured_at
  FROM m, tunings CROSS JOIN (SELECT n FROM numbers WHERE n <= {measurements});
INSERT INTO picks SELECT tunings.id, value, printf('%032x', roles.key + 1),
    json_set(result, '$.key', printf('%032x', roles.key + 1), '$.params.block', 32 << roles.key,
      '$.median_ns', 4000.5 + tunings.id % 97 + 100 * roles.key, '$.registers', 32, '$.spill_bytes', 0,
      '$.low_ns', 3900.5 + tunings.id % 97, '$.high_ns', 4500.5 + tunings.id % 97, '$.spread_ns', 0.5 + tunings.id % 89,
      '$.grid[0]', tunings.id, '$.params.items', 1 + tunings.id % 4, '$.samples', 50 + tunings.id % 7,
      '$.occupancy', 0.75, '$.limited_by', 'registers', '$.waves', tunings.id / 64.0,
      '$.achieved_occupancy', 0.7 + tunings.id % 9 / 100.0, '$.sm_imbalance', tunings.id % 5 / 100.0,
      '$.profiled_ns', 5000.5 + tunings.id % 97),
    json_set(steps, '$[0].threads', 32 << roles.key)
  FROM p, tunings CROSS JOIN json_each('["best", "plain", "default", "occupancy"]') roles;
UPDATE publication SET stamp = random();
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(command: str, database: Path, device: str) -> Cost:
    if command == TABLE_LOST:
        Path(f"{database}.table").unlink(missing_ok=True)
    arguments = [str(TUNER), *COMMANDS[command].split(), "--device", device, "--db", str(database)]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(arguments)} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def compare(command: str, small: Path, large: Path) -> tuple[float, Cost]:
    """The seconds with the small database, and the cost with the large."""
    with closing(sqlite3.connect(small)) as database:
        (device,) = database.execute("SELECT name FROM devices").fetchone()
    before: list[Cost] = []
    after: list[Cost] = []
    for _ in range(ROUNDS):
        before += (cost(command, small, device) for _ in range(COUNTS[1] // COUNTS[0]))
        after.append(cost(command, large, device))
    return mean(c.seconds for c in before), Cost(mean(c.seconds for c in after), max(c.megabytes for c in after))


def grow(seed: Path, shape: str, count: int) -> Path:
    full, growing = SHAPES[shape]
    kernels, sizes, measurements = (n * count // COUNTS[-1] if k == growing else n for k, n in enumerate(full))
    path = seed.with_name(f"{count}.db")
    shutil.copy(seed, path)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(GROW.format(kernels=kernels, sizes=sizes, measurements=measurements, most=max(full)))
        assert database.execute("SELECT count(*) FROM measurements").fetchone() == (count,)
    return path


def main() -> int:
    holds = True
    with tempfile.TemporaryDirectory() as folder:
        seed = Path(folder) / "seed.db"
        spec = TUNER.parents[1] / "configs" / "opencl" / "reduce.yaml"
        subprocess.run([str(TUNER), "sweep", str(spec), "--size", "n=4096", "--evals", "2", "--timeout", "40s",
                        "--db", str(seed)], check=True, capture_output=True)
        print(f"{'growing in':15}{'command':19}{'100,000':>11}{'1,000,000':>12}{'ratio':>7}{'peak':>9}")
        for shape in sys.argv[1:] or USUAL_SHAPES:
            small, large = (grow(seed, shape, count) for count in COUNTS)
            for command in COMMANDS:
                before, (seconds, megabytes) = compare(command, small, large)
                passes = seconds / before <= MOST_RATIO and megabytes < MOST_MB
                holds &= passes
                print(f"{shape:15}{command:19}{before * 1e3:8.1f} ms{seconds * 1e3:9.1f} ms{seconds / before:7.1f}"
                      f"{megabytes:6.0f} MB{'' if passes else '  over'}", flush=True)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
