"""PyTorch and CuPy: their current streams, and a quicker look at their arrays than any protocol gives."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from ._arrays import is_instance
from ._errors import ArgumentError


class Framework(NamedTuple):
    # The address, the bytes, the library's own type, and the device; which is negative unless a kernel can use it.
    glance: Callable[[Any], tuple[int, int, object, int]]
    current_stream: Callable[[int], int]


def glance_at_torch(tensor: Any) -> tuple[int, int, object, int]:
    if not (tensor.is_cuda and tensor.is_contiguous()):
        return 0, 0, None, -1
    return tensor.data_ptr(), tensor.nbytes, tensor.dtype, tensor.get_device()


def glance_at_cupy(array: Any) -> tuple[int, int, object, int]:
    memory = array.data
    return memory.ptr, array.nbytes, array.dtype, memory.device_id if array.flags.c_contiguous else -1


# As Triton asks: torch.cuda.current_stream takes about as long as a launch.
def torch_stream(device: int) -> int:
    return int(sys.modules["torch"]._C._cuda_getCurrentRawStream(device))


def cupy_stream(device: int) -> int:
    return int(sys.modules["cupy"].cuda.get_current_stream(device).ptr)


by_type: dict[type, Framework | None] = {}


def framework_of(value: object) -> Framework | None:
    kind = type(value)
    if kind not in by_type:
        if is_instance(value, "torch", "Tensor"):
            by_type[kind] = Framework(glance_at_torch, torch_stream)
        else:
            by_type[kind] = Framework(glance_at_cupy, cupy_stream) if is_instance(value, "cupy", "ndarray") else None
    return by_type[kind]


def stream_handle(stream: Any) -> int:
    if hasattr(stream, "__cuda_stream__"):
        return int(stream.__cuda_stream__()[1])
    handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if not isinstance(handle, int) or handle < 0:
        raise ArgumentError(f"'stream' takes a CUDA stream or its handle, not {stream!r}")
    return handle
