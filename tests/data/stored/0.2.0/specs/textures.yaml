source: textures.cu
kernel: sample
sizes: {w: 50, h: 20}
params: {rows: [2, 8]}
default: {rows: 2}
let: {pitch: "round_up(w, 32)"}
launch:
  block: [16, rows]
  grid: ["ceil_div(w, 16)", "ceil_div(h, rows)"]
  args: [out, smooth, wrapped, pitched, fetched, volume, line, w, h]
reference:
  kernel: sample_plainly
  block: [16, 1]
  grid: ["ceil_div(w, 16)", h]
  args: [out, image, bytes, w, h, pitch]
args:
  - {name: out, type: float, count: w * h, role: out}
  - {name: image, type: float, count: pitch * h, init: random}
  - {name: bytes, type: uint8, count: 2 * w * h, init: random}
  - {name: smooth, texture: image, shape: [w, h], filter: linear, address: clamp}
  - {name: wrapped, texture: image, shape: [w, h], normalized: true, address: wrap}
  - {name: pitched, texture: image, shape: [w, h], strides: pitch, address: border}
  - {name: fetched, texture: image}
  - {name: volume, texture: bytes, shape: [w, h, 2], read: normalized}
  - {name: line, texture: image, shape: w, memory: array}
