"""The C side: where it lies, and its functions as tuner.h and binding/binding.h declare them."""

import ctypes
from ctypes import c_bool, c_char_p, c_double, c_int, c_int64, c_size_t, c_uint, c_uint32, c_uint64, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any

from ._errors import ArgumentError, Error

NATIVE = Path(__file__).parent / "_native"
PROGRAM = str(NATIVE / "bin/tuner")


def get_include() -> str:
    """The folder that has tuner.h."""
    return str(NATIVE / "include")


def get_library_dir() -> str:
    """The folder that has libtuner.a and libtuner.so."""
    return str(NATIVE / "lib")


class CConfig(ctypes.Structure):
    _fields_ = (
        ("grid", c_uint32 * 3),
        ("block", c_uint32 * 3),
        ("shared_bytes", c_uint32),
        ("reserved32", c_uint32),
        ("reserved", c_uint64 * 12),
    )


class Status(IntEnum):
    DONE = 0
    NEEDS_TABLE = 1
    BAD_ARGUMENT = 2
    FAILED = 3


class Passing(IntEnum):
    REQUIRED = 0
    OPTIONAL = 1
    SCRATCH = 2
    BY_NAME = 3
    MADE = 4


PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "tuner_open": (c_void_p, c_char_p, c_uint),
    "tuner_close": (None, c_void_p),
    "tuner_find_any": (c_void_p, c_void_p, c_char_p, c_char_p),
    "tuner_query": (c_int, c_void_p, c_void_p, c_size_t, c_void_p),
    "tuner_param": (c_int64, c_void_p, c_void_p, c_char_p, c_int64),
    "tuner_param_text": (c_char_p, c_void_p, c_void_p, c_char_p, c_char_p),
    "binding_version": (c_char_p,),
    "binding_message": (c_char_p,),
    "binding_size_name": (c_char_p, c_void_p, c_char_p, c_char_p, c_int),
    "binding_param_name": (c_char_p, c_void_p, c_void_p, c_int),
    "binding_has_context": (c_bool,),
    "binding_encode": (c_int, c_char_p, c_double),
    "binding_open": (c_void_p, c_char_p, c_size_t),
    "binding_close": (None, c_void_p),
    "binding_add_table": (c_int, c_void_p, c_char_p, c_char_p, c_size_t),
    "binding_passing": (c_int, c_void_p, c_int),
    "binding_sizes": (c_int, c_void_p, c_char_p, c_bool, c_void_p, c_void_p),
    "binding_call": (c_int, c_void_p, c_char_p),
    "binding_choose": (c_int, c_void_p, c_char_p, c_void_p, c_void_p, c_void_p),
    "binding_device_of": (c_int, c_uint64),
    "binding_join": (c_int, c_int, c_uint64, c_uint64),
    "binding_download": (c_int, c_void_p, c_uint64, c_size_t, c_int),
    "binding_gather": (c_void_p, c_void_p, c_void_p, c_int, c_void_p, c_void_p, c_size_t),
}

library = ctypes.CDLL(str(NATIVE / "lib/tuner/libtuner-python.so"))
for name, (result, *parameters) in PROTOTYPES.items():
    function = getattr(library, name)
    function.restype, function.argtypes = result, parameters

__version__: str = library.binding_version().decode()


def check(status: int, subject: str) -> None:
    """Raises what the C side has to say, unless its call is done."""
    if status != Status.DONE:
        kind = ArgumentError if status == Status.BAD_ARGUMENT else Error
        raise kind(f"{subject}: {library.binding_message().decode(errors='replace')}")
