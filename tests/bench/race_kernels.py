"""The race's kernels, compiled and launched by CuPy, so that any tool's winner can be timed alike."""

import functools
import json
from collections.abc import Callable

import cupy
from gpu import DEVICE, ROOT, Tuner

RACE = ROOT / "tests/bench/race"
NAMES = ["saxpy", "reduce", "stencil"]
SPECS = [RACE / f"{name}.yaml" for name in NAMES]
N, SIDE = 1 << 24, 4096
PEER_NAMES = {"block": "block_size_x", "bx": "block_size_x", "by": "block_size_y", "tx": "tile_x", "ty": "tile_y"}

Params = dict[str, int]


def in_peers_names(params: dict[str, str] | Params) -> Params:
    return {PEER_NAMES.get(name, name): int(value) for name, value in params.items()}


def winner(tuner: Tuner, name: str) -> Params:
    sizes = [f"w={SIDE}", f"h={SIDE}"] if name == "stencil" else [f"n={N}"]
    model = cupy.cuda.runtime.getDeviceProperties(DEVICE.id)["name"].decode()
    answer = json.loads(tuner.run("query", f"race-{name}", *sizes, "--json", "--device", model))
    assert answer["match"] == "exact", answer
    return in_peers_names(answer["params"])


@functools.cache
def arguments(name: str) -> tuple[object, ...]:
    x, y = cupy.random.random((2, N), dtype=cupy.float32)
    if name == "saxpy":
        return y, x, cupy.float32(0.5), cupy.int32(N)
    if name == "reduce":
        return cupy.zeros(1, cupy.int32), (100 * x).astype(cupy.int32), cupy.int32(N)
    return y, x, cupy.int32(SIDE), cupy.int32(SIDE)


@functools.cache
def compiled(name: str, defines: str) -> cupy.RawKernel:
    kernel = cupy.RawKernel(f"#define RACE_{name.upper()}\n{defines}{(RACE / 'race.cu').read_text()}", name)
    kernel.compile()
    return kernel


def kernel_for(name: str, params: Params) -> cupy.RawKernel:
    at_launch = {"blocks_per_sm", "block_size_x"} if name == "saxpy" else {"blocks_per_sm"}
    return compiled(name, "".join(f"#define {key} {params[key]}\n" for key in sorted(params.keys() - at_launch)))


def launcher(name: str, params: Params) -> Callable[[], None]:
    block = params["block_size_x"], params.get("block_size_y", 1)
    if name == "stencil":
        grid = -(-SIDE // (block[0] * params["tile_x"])), -(-SIDE // (block[1] * params["tile_y"]))
    else:
        one_pass = -(-N // (block[0] * params["items"]))
        grid = params["blocks_per_sm"] * DEVICE.attributes["MultiProcessorCount"] or one_pass, 1
    return functools.partial(kernel_for(name, params), grid, block, arguments(name))
