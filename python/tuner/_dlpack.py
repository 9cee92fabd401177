"""Reading a DLPack capsule. It is never marked as used, so its producer still frees it."""

import ctypes
from ctypes import POINTER, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from typing import Any

CPU, CUDA, CUDA_HOST, CUDA_MANAGED = 1, 2, 3, 13
LEGACY_STREAM = 1
READ_ONLY = 1
KINDS = {0: "int{}", 1: "uint{}", 2: "float{}", 4: "bfloat{}", 5: "complex{}", 6: "bool"}
KINDS |= {10: "float8_e4m3fn", 12: "float8_e5m2"}


class Tensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class VersionedTensor(ctypes.Structure):
    _fields_ = (
        ("version", c_uint32 * 2),
        ("manager", c_void_p),
        ("deleter", c_void_p),
        ("flags", c_uint64),
        ("tensor", Tensor),
    )


capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
capsule_pointer = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def export(value: Any, stream: int) -> tuple[object, Tensor, bool]:
    """The capsule, the tensor that lasts as long as that, and whether it is read-only. It is ready on `stream`."""
    on_gpu = value.__dlpack_device__()[0] in (CUDA, CUDA_MANAGED)
    ready_on = (stream or LEGACY_STREAM) if on_gpu else None
    try:
        capsule = value.__dlpack__(stream=ready_on, max_version=(1, 0))
    except TypeError:  # how the protocol has a producer say that it is older
        capsule = value.__dlpack__(stream=ready_on)
    name = capsule_name(capsule)
    address = capsule_pointer(capsule, name)
    if name == b"dltensor":
        return capsule, Tensor.from_address(address), False
    versioned = VersionedTensor.from_address(address)
    return capsule, versioned.tensor, bool(versioned.flags & READ_ONLY)


def strides_in_bytes(tensor: Tensor, item_bytes: int) -> tuple[int, ...] | None:
    """Modulo 2^64, as CuPy divides a negative stride as if it were unsigned."""
    return (
        tuple(c_int64(stride * item_bytes).value for stride in tensor.strides[: tensor.ndim])
        if tensor.strides
        else None
    )


def type_name(tensor: Tensor) -> str:
    name = KINDS.get(tensor.code, f"DLPack's type {tensor.code}").format(tensor.bits)
    return name if tensor.lanes == 1 else f"{name}x{tensor.lanes}"
