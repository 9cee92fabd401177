#!/usr/bin/env python3
"""200 candidates, of which 20 fault and 5 hang: are all statuses right, and what does each failure cost?"""

from gpu import ROOT, Tuner

LIMIT_S = 2  # the default for so short a kernel
SPEC = """
name: many
source: {source}
kernel: twice
sizes: {{n: 1 << 20}}
params:
  id: {{from: 0, to: 199}}
launch: {{block: 64, grid: "ceil_div(n, 64)"}}
args:
  - {{name: out, type: float, count: n, role: out}}
  - {{name: in, type: float, count: n, init: random}}
  - {{name: n, type: int32, value: n}}
  - {{name: mode, type: int32, value: "{faults} && id % 10 == 3 ? 1 + id % 3 : {hangs} && id % 40 == 7 ? 4 : 0"}}
"""


def sweep(tuner: Tuner, faults: bool, hangs: bool) -> float:
    spec = tuner.folder / "many.yaml"
    spec.write_text(SPEC.format(source=ROOT / "tests/gpu/data/faults.cu", faults=int(faults), hangs=int(hangs)))
    tuner.run("sweep", spec)
    return tuner.seconds


def main() -> None:
    tuner = Tuner()
    clean, faulting, both = sweep(tuner, False, False), sweep(tuner, True, False), sweep(tuner, True, True)
    found = {int(row["id"]): row["status"] for row in tuner.rows("many")}
    wanted = {k: "crashed" if k % 10 == 3 else "timeout" if k % 40 == 7 else "ok" for k in range(200)}
    print(f"statuses right: {sum(found[k] == wanted[k] for k in wanted)} of {len(wanted)}")
    print(f"a fault costs {(faulting - clean) / 20:.2f} s")
    print(f"a hang costs {(both - faulting) / 5 - LIMIT_S:.2f} s beyond its limit")


if __name__ == "__main__":
    main()
