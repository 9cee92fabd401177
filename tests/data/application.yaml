source: application.cu
kernel: dsp::scale<float, {items}>
defines: {WITH_HOST: 0}
sizes:
  n: [1000003]
params:
  block: [256, 512, 1024]
  items: [1, 24]
launch:
  block: block
  grid: ceil_div(n, block * items)
symbols:
  - {name: gain, type: float, count: 2, init: 3}
args:
  - {name: out, type: float, count: n, role: out, expect: 7}
  - name: in
    fields:
      - {name: tag, type: int8, value: 1}
      - {name: data, type: half, count: n, init: 2}
      - {name: count, type: int32, value: n}
