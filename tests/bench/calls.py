"""What a call costs the host through tuner.kernel, an autotuned Triton kernel and a CuPy RawKernel."""

import statistics
import tempfile
import time
from collections.abc import Callable

import cupy
import numpy
import torch
import triton
import triton.language as tl
import tuner

N, BATCH, ROUNDS = 4096, 200, 200
CODE = """extern "C" __global__ void axpy(float *y, const float *x, float a, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}"""
SPEC = {
    "kernel": "axpy",
    "code": CODE,
    "sizes": {"n": N},
    "params": {"block": [128, 256]},
    "default": {"block": 256},
    "launch": {"block": "block", "grid": "ceil_div(n, block)"},
    "args": [
        {"name": "y", "type": "float", "count": "n", "init": "random", "role": "inout"},
        {"name": "x", "type": "float", "count": "n", "init": "random"},
        {"name": "a", "type": "float", "value": 2},
        {"name": "n", "type": "int", "value": "n"},
    ],
}


@triton.autotune([triton.Config({"BLOCK": block}) for block in (128, 256)], key=["n"])
@triton.jit
def triton_axpy(y, x, a, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.load(y + i, i < n) + a * tl.load(x + i, i < n), i < n)


def triton_grid(meta: dict[str, int]) -> tuple[int]:
    return ((N + meta["BLOCK"] - 1) // meta["BLOCK"],)


# In batches that fit the queue, so that the host never waits for the GPU.
def batch_us(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    for _ in range(BATCH):
        call()
    took = time.perf_counter() - start
    torch.cuda.synchronize()
    return 1e6 * took / BATCH


def main(folder: str) -> None:
    y, x = torch.rand(2, N, device="cuda")
    cupy_y, cupy_x = cupy.asarray(y), cupy.asarray(x)
    axpy, raw = tuner.kernel(SPEC, db=f"{folder}/tuning.db"), cupy.RawKernel(CODE, "axpy")
    raw_arguments = (cupy_y, cupy_x, numpy.float32(2), numpy.int32(N))
    for state in ("with nothing tuned or compiled", "after a sweep"):
        start = time.perf_counter()
        axpy(y, x, 2.0, N)
        print(f"the first call {state}: {time.perf_counter() - start:.2f} s")
        axpy.tune(y, x, 2.0, N)
    calls = {
        "tuner, on PyTorch's tensors": lambda: axpy(y, x, 2.0, N),
        "tuner, on CuPy's arrays": lambda: axpy(cupy_y, cupy_x, 2.0, N),
        "Triton, autotuned": lambda: triton_axpy[triton_grid](y, x, 2.0, N),
        "CuPy's RawKernel": lambda: raw((N // 256,), (256,), raw_arguments),
    }
    rounds = [[batch_us(call) for call in calls.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(calls, medians, strict=True):
        print(f"{name:28} {median:6.2f} us, {median / medians[-1]:.2f} times the RawKernel's")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
