source: application.cu
compiler: nvcc
kernel: dsp::scale<float, {items}>
sizes: {n: 1000003}
params:
  block: [256, 1024, 2048]
  items: [1, 15]
launch:
  block: block
  grid: ceil_div(n, block * items)
  shared: 4 * block * items
symbols:
  - {name: "dsp::gain", type: float, count: 2, init: 3}
args:
  - {name: out, type: float, count: n, role: out, expect: 7}
  - name: in
    fields:
      - {name: bias, type: int8, value: 1}
      - {name: data, type: half, count: n, init: 2}
      - {name: count, type: int32, value: n}
