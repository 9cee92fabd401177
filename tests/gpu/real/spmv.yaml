# A struct of pointers, with inputs and the expected output from .npy and raw files. make_matrices.py wrote them.
name: real/spmv
source: spmv.cu
kernel: spmv<{lanes}>
sizes:
  - {rows: 61, entries: 200}
  - {rows: 150, entries: 900}
params:
  lanes: [1, 4, 32]
  block: [64, 256]
default: {lanes: 1, block: 256}
launch:
  block: block
  grid: ceil_div(rows * lanes, block)
args:
  - {name: y, type: float, count: rows, role: out, expect: {file: "data/y_{rows}.npy"}}
  - name: matrix
    fields:
      - {name: rows, type: int, value: rows}
      - {name: row_start, type: int, count: rows + 1, init: {file: "data/row_start_{rows}.npy"}}
      - {name: column, type: int, count: entries, init: {file: "data/column_{rows}.bin"}}
      - {name: value, type: float, count: entries, init: {file: "data/value_{rows}.npy"}}
  - {name: x, type: float, count: rows, init: {file: "data/x_{rows}.bin"}}
