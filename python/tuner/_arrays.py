"""Arrays of any library, described in one way. No library is imported: one whose array is passed is loaded already."""

import ctypes
import math
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _dlpack
from ._errors import ArgumentError
from ._library import check, library

HOST = -1
KINDS = {"i": "int{}", "u": "uint{}", "f": "float{}", "c": "complex{}", "b": "bool"}
# For each of the spec's types, NumPy's name and its code in a file.
TYPES = {
    f"{kind}{8 * size}": (f"{kind}{8 * size}", f"{kind[0]}{size}") for kind in ("int", "uint") for size in (1, 2, 4, 8)
}
TYPES |= {"half": ("float16", "f2"), "bfloat16": ("bfloat16", "V2"), "float": ("float32", "f4")}
TYPES |= {"double": ("float64", "f8"), "e4m3": ("float8_e4m3fn", "V1"), "e5m2": ("float8_e5m2", "V1")}


@dataclass
class Array:
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None  # in bytes; None: C order
    item_bytes: int
    type: str  # as NumPy names it
    device: int  # a CUDA ordinal, or HOST
    owner: object  # keeps the memory alive
    read_only: bool = False
    stream: int | None = None  # on which work for it may be queued

    @property
    def bytes(self) -> int:
        return math.prod(self.shape) * self.item_bytes

    @property
    def is_contiguous(self) -> bool:
        if self.strides is None or self.bytes == 0:
            return True
        step = self.item_bytes
        for side, stride in zip(self.shape[::-1], self.strides[::-1], strict=True):
            if side > 1 and stride != step:
                return False
            step *= side
        return True


def is_instance(value: object, module: str, kind: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), kind, ()))


# Its DLPack export refuses a tensor that needs a gradient.
def from_torch(name: str, tensor: Any) -> Array:
    if not (tensor.is_cuda or tensor.is_cpu) or str(tensor.layout) != "torch.strided":
        raise ArgumentError(f"'{name}' must be a dense tensor on a CUDA device or the CPU")
    if tensor.is_conj() or tensor.is_neg():
        raise ArgumentError(f"'{name}' is a lazily conjugated or negated view; pass its resolve_conj().resolve_neg()")
    size = tensor.element_size()
    strides = tuple(stride * size for stride in tensor.stride())
    kind = str(tensor.dtype).removeprefix("torch.")
    return Array(tensor.data_ptr(), tuple(tensor.shape), strides, size, kind, tensor.get_device(), tensor)


def from_interface(name: str, value: Any, interface: dict[str, Any], on_gpu: bool) -> Array:
    order, kind, size = (
        interface["typestr"][0],
        interface["typestr"][1],
        int(interface["typestr"][2:].split("[")[0] or 8),
    )
    if order == ">":
        raise ArgumentError(f"'{name}' is big-endian; convert it with astype")
    if interface.get("mask") is not None or is_instance(value, "numpy.ma", "MaskedArray"):
        raise ArgumentError(f"'{name}' has a mask, which a kernel would not see")
    # The protocol has no code for bfloat16 or FP8, but the array's own type has their names.
    named = str(getattr(value, "dtype", interface["typestr"]))
    type_name = named if kind not in KINDS or named.startswith("float8") else KINDS[kind].format(8 * size)
    if not isinstance(interface.get("data"), tuple):
        raise ArgumentError(f"'{name}' does not give the address of its memory; pass numpy.asarray of it")
    address, read_only = interface["data"]
    owner = value, interface  # a NumPy scalar's memory lasts only as long as its interface
    array = Array(address, tuple(interface["shape"]), interface.get("strides"), size, type_name, HOST, owner, read_only)
    if on_gpu and array.bytes > 0:
        array.device, array.stream = library.binding_device_of(address), interface.get("stream")
        if array.device == HOST:
            raise ArgumentError(f"'{name}' points to memory that no CUDA device has")
    return array


def from_dlpack(name: str, value: Any, stream: int) -> Array:
    capsule, tensor, read_only = _dlpack.export(value, stream)
    on_host = tensor.device_type in (_dlpack.CPU, _dlpack.CUDA_HOST)
    if not on_host and tensor.device_type not in (_dlpack.CUDA, _dlpack.CUDA_MANAGED):
        raise ArgumentError(f"'{name}' is neither on a CUDA device nor on the host")
    size = tensor.bits // 8 * tensor.lanes
    return Array(
        address=(tensor.data or 0) + tensor.byte_offset,
        shape=tuple(tensor.shape[: tensor.ndim]),
        strides=_dlpack.strides_in_bytes(tensor, size),
        item_bytes=size,
        type=_dlpack.type_name(tensor),
        device=HOST if on_host else tensor.device_id,
        owner=capsule,
        read_only=read_only,
    )


def describe(name: str, value: Any, stream: int = 0) -> Array:
    """DLPack comes before the CUDA array interface, as only it can say bfloat16."""
    if is_instance(value, "torch", "Tensor"):
        return from_torch(name, value)
    if hasattr(value, "__array_interface__"):
        return from_interface(name, value, value.__array_interface__, on_gpu=False)
    if hasattr(value, "__dlpack__"):
        return from_dlpack(name, value, stream)
    if hasattr(value, "__cuda_array_interface__"):
        return from_interface(name, value, value.__cuda_array_interface__, on_gpu=True)
    raise ArgumentError(f"'{name}' takes an array of NumPy, CuPy, PyTorch or the like, not {type(value).__name__}")


def check_type(name: str, array: Array, spec_type: str, lanes: int) -> None:
    wanted = TYPES[spec_type][0]
    also = {"uint8": "bool"} | ({"float": "complex64", "double": "complex128"} if lanes == 2 else {})
    if array.type not in (wanted, also.get(spec_type)):
        raise ArgumentError(f"'{name}' must hold {wanted}, and holds {array.type}")


def copy_to_host(name: str, array: Array) -> "ctypes.Array[ctypes.c_char]":
    """Its elements in C order."""
    copy = ctypes.create_string_buffer(array.bytes)
    if array.bytes == 0:
        return copy
    strides = None if array.is_contiguous else array.strides
    if strides is None and array.device != HOST:
        check(library.binding_download(copy, array.address, array.bytes, array.device), name)
        return copy
    shape, strides = (array.shape, strides) if strides else ((array.bytes // array.item_bytes,), (array.item_bytes,))
    first = array.address
    if array.device != HOST:
        reaches = [(side - 1) * stride for side, stride in zip(shape, strides, strict=True)]
        before = -sum(reach for reach in reaches if reach < 0)
        span = ctypes.create_string_buffer(sum(map(abs, reaches)) + array.item_bytes)
        check(library.binding_download(span, first - before, len(span), array.device), name)
        first = ctypes.addressof(span) + before
    sides = ctypes.c_int64 * len(shape)
    library.binding_gather(copy, first, len(shape), sides(*shape), sides(*strides), array.item_bytes)
    return copy


def save(name: str, array: Array, spec_type: str, path: Path) -> None:
    """As a flat NumPy file."""
    code = TYPES[spec_type][1]
    header = f"{{'descr': '<{code}', 'fortran_order': False, 'shape': ({array.bytes // int(code[1])},)}}"
    with path.open("wb") as file:
        file.write(b"\x93NUMPY\x01\x00\x76\x00" + header.ljust(0x75).encode() + b"\n")
        file.write(copy_to_host(name, array))
