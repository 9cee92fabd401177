"""The Python package with PyTorch, CuPy, JAX and Numba. A test is skipped where its library is missing."""

import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import tuner

ROOT = Path(__file__).parents[2]
QUICK = {"counters": "none", "evals": 6}


def doubling(c_type, spec_type):
    return {
        "name": f"twice {spec_type}",
        "kernel": "twice",
        "code": f"""#include <cuda_bf16.h>
            __global__ void twice({c_type} *y, const {c_type} *x, int n) {{
              const int i = blockIdx.x * blockDim.x + threadIdx.x;
              if (i < n) y[i] = x[i] + x[i];
            }}""",
        "sizes": {"n": 1 << 20},
        "params": {"block": [32, 256]},
        "default": {"block": 32},
        "launch": {"block": "block", "grid": "ceil_div(n, block)"},
        "args": [
            {"name": "y", "type": spec_type, "count": "n", "role": "out"},
            {"name": "x", "type": spec_type, "count": "n", "init": "random"},
            {"name": "n", "type": "int", "value": "n"},
        ],
    }


class Interfaced:
    def __init__(self, array):
        self.__cuda_array_interface__ = array.__cuda_array_interface__


class Packed:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


def test_the_pytorch_example_tunes_and_runs():
    pytest.importorskip("torch")
    said = subprocess.check_output([sys.executable, ROOT / "examples/swiglu_torch.py"], text=True)
    assert "16 ok" in said
    assert re.search(r"default: \d+ us\ntuned: \d+ us", said)


def test_pytorch_tensors_are_tuned_on_and_launched_on_the_current_stream():
    torch = pytest.importorskip("torch")
    twice = tuner.kernel(doubling("nv_bfloat16", "bfloat16"))
    x = torch.nn.Parameter(torch.randn(2048, 1024, dtype=torch.bfloat16, device="cuda"))
    y = torch.zeros_like(x)
    assert twice.tune(y.T, x.T, expect={"y": (2 * x).cpu().T}, **QUICK).best.params == {"block": 256}
    assert not y.any()
    assert twice.config(y, x).match == "exact"
    with torch.cuda.stream(torch.cuda.Stream()):
        for wrap in (lambda tensor: tensor, Packed):
            late = torch.zeros_like(y)
            torch.cuda._sleep(100_000_000)
            late.copy_(x.detach())
            twice(wrap(y.zero_()), wrap(late), **({"stream": torch.cuda.current_stream()} if wrap is Packed else {}))
            assert torch.equal(y, 2 * x)
    for bad, cause in [
        (x.T, "contiguous"),
        (x.float(), "holds float32"),
        (x.cpu(), "on the host"),
        (x[1:], "elements"),
    ]:
        with pytest.raises(tuner.ArgumentError, match=cause):
            twice(y, bad)
    with pytest.raises(tuner.ArgumentError, match="dense"):
        twice(y, x.detach().to_sparse())
    twice(y[:0], x[:0])


def test_a_first_call_with_scratch_and_swaps_is_captured_in_a_pytorch_graph():
    torch = pytest.importorskip("torch")
    sort = tuner.kernel("suite/mergesort")
    fresh, keys = (torch.randint(0, 1 << 30, (100_000,), dtype=torch.int32, device="cuda") for _ in range(2))
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        sort(keys.view(torch.uint32))
    for _ in range(2):
        keys.copy_(fresh.random_(1 << 30))
        graph.replay()
        assert torch.equal(keys, fresh.sort().values)
    for count in (1, 3000, 5000, 70_001):
        keys = fresh[:count].clone()
        sort(keys.view(torch.uint32))
        assert torch.equal(keys, fresh[:count].sort().values)


def test_cupy_arrays_are_tuned_on_captured_and_launched_from_a_new_thread():
    cupy = pytest.importorskip("cupy")
    twice = tuner.kernel(doubling("float", "float"))
    x, y = cupy.arange(1 << 20, dtype="float32"), cupy.zeros(1 << 20, "float32")
    (result,) = tuner.sweep(doubling("float", "float"), data={"x": x[::-2]}, expect={"y": 2 * x.get()[::-2]}, **QUICK)
    assert tuner.open().find(result.name).query(n=1 << 19).params == result.best.params
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        twice(y, x)
        graph = stream.end_capture()
        assert not y.any()
        graph.launch()
        assert (y == 2 * x).all()
    for wrap in (lambda array: array, Interfaced, Packed):
        y[:] = 0
        thread = threading.Thread(target=twice, args=(wrap(y), wrap(x)))
        thread.start()
        thread.join()
        assert (y == 2 * x).all()


def test_arrays_of_jax_and_numba_and_numpys_bfloat16(monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    jnp, cuda, numpy = map(pytest.importorskip, ("jax.numpy", "numba.cuda", "numpy"))
    x = numpy.arange(1000, dtype="float32")
    y = cuda.device_array(1000, "float32")
    tuner.kernel(doubling("float", "float"))(y, jnp.asarray(x))
    assert (y.copy_to_host() == 2 * x).all()
    narrow = x.astype(jnp.bfloat16)
    spec = doubling("nv_bfloat16", "bfloat16")
    (result,) = tuner.sweep(spec, data={"x": jnp.asarray(narrow[::2])}, expect={"y": (narrow + narrow)[::2]}, **QUICK)
    assert result.sizes == {"n": 500}
