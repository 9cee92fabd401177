#!/usr/bin/env python3
"""Writes the files in data/ that spmv.yaml reads."""

import random
import struct
from collections.abc import Sequence
from pathlib import Path

DATA = Path(__file__).parent / "data"


def write(name: str, code: str, values: Sequence[float]) -> None:
    """`code` is struct's letter for a 4-byte type, which is also NumPy's."""
    content = struct.pack(f"<{len(values)}{code}", *values)
    if name.endswith(".npy"):
        header = f"{{'descr': '<{code}4', 'fortran_order': False, 'shape': ({len(values)},), }}".ljust(117) + "\n"
        content = b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode() + content
    (DATA / name).write_bytes(content)


def write_problem(rows: int, entries: int) -> None:
    chance = random.Random(rows)
    cells: set[tuple[int, int]] = set()
    while len(cells) < entries:
        cells.add((int(rows * chance.random() ** 3), chance.randrange(rows)))  # a few long rows, and some empty
    matrix = {cell: chance.uniform(-1, 1) for cell in sorted(cells)}
    x = [chance.uniform(-1, 1) for _ in range(rows)]
    y = [sum(matrix.get((row, column), 0) * x[column] for column in range(rows)) for row in range(rows)]
    write(f"row_start_{rows}.npy", "i", [sum(row < end for row, _ in matrix) for end in range(rows + 1)])
    write(f"column_{rows}.bin", "i", [column for _, column in matrix])
    write(f"value_{rows}.npy", "f", list(matrix.values()))
    write(f"x_{rows}.bin", "f", x)
    write(f"y_{rows}.npy", "f", y)


if __name__ == "__main__":
    write_problem(61, 200)
    write_problem(150, 900)
