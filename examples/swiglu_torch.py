import torch
import tuner
from torch.utils.benchmark import Timer

code = """#include <cuda_bf16.h>
template <int N> __global__ void swiglu(nv_bfloat16 *y, const nv_bfloat16 *gate, const nv_bfloat16 *up, int n) {
  float g[N], u[N];
  const int first = blockIdx.x * N * blockDim.x + threadIdx.x;
  for (int k = 0, i = first; k < N; k++, i += blockDim.x) if (i < n) g[k] = gate[i], u[k] = up[i];
  for (int k = 0, i = first; k < N; k++, i += blockDim.x) if (i < n) y[i] = g[k] / (1 + __expf(-g[k])) * u[k];
}"""
array = {"type": "bfloat16", "count": "n"}
spec = {"code": code, "kernel": "swiglu<{items}>", "sizes": {"n": 1 << 24}, "default": {"block": 256, "items": 1},
        "params": {"block": [128, 256, 512, 1024], "items": [1, 2, 4, 8]},
        "launch": {"block": "block", "grid": "ceil_div(n, block * items)"},
        "args": [{"name": "y", "role": "out", **array}, {"name": "gate", **array}, {"name": "up", **array},
                 {"name": "n", "type": "int", "value": "n"}]}
swiglu, untuned = tuner.kernel(spec), tuner.kernel(spec | {"name": "never tuned"})
y, gate, up = torch.randn(3, 4096, 14336, dtype=torch.bfloat16, device="cuda")
print(swiglu.tune(y, gate, up, expect={"y": torch.nn.functional.silu(gate) * up}))
for name, run in ("default", untuned), ("tuned", swiglu):
    timer = Timer("run(*arrays)", globals={"run": run, "arrays": (y, gate, up)})
    print(f"{name}: {timer.timeit(200).mean * 1e6:.0f} us")
