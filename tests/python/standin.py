"""Device arrays on the stand-in driver, whose memory is the host's."""

import ctypes
from ctypes import byref, c_size_t, c_uint64, c_void_p
from pathlib import Path

import numpy as np

driver = ctypes.CDLL("libcuda.so.1")


def ok(result):
    assert result == 0


def use_device(ordinal):
    context = c_void_p()
    ok(driver.cuInit(0))
    ok(driver.cuDevicePrimaryCtxRetain(byref(context), ordinal))
    ok(driver.cuCtxSetCurrent(context))


def current_device():
    ordinal = ctypes.c_int(-1)
    driver.cuCtxGetDevice(byref(ordinal))
    return ordinal.value


def new_stream():
    stream = c_void_p()
    ok(driver.cuStreamCreate(byref(stream), 0))
    return stream.value


def wait(stream=None):
    ok(driver.cuStreamSynchronize(c_void_p(stream)) if stream else driver.cuCtxSynchronize())


def launches():
    return Path("launches").read_text().splitlines()


class Interfaced:
    """Has the CUDA array interface alone. `now` shows its memory as it is, without waiting."""

    def __init__(self, now, stream=None):
        self.now = now
        self.__cuda_array_interface__ = now.__array_interface__ | {"stream": stream}

    def __getitem__(self, index):
        return type(self)(self.now[index])

    def get(self):
        wait()
        return self.now.copy()


class Packed(Interfaced):
    """Has DLPack: NumPy's own capsule, with the device changed."""

    def __init__(self, now):
        self.now = now
        self.streams = []

    def __dlpack_device__(self):
        return 2, 0

    def __dlpack__(self, stream=None):
        self.streams.append(stream)
        capsule = self.now.__dlpack__()
        pointer = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, ctypes.c_char_p)(
            ("PyCapsule_GetPointer", ctypes.pythonapi)
        )
        ctypes.c_int32.from_address(pointer(capsule, b"dltensor") + 8).value = 2
        return capsule


def to_device(values, dtype=np.float32, kind=Interfaced, **options):
    values = np.asarray(values, dtype)
    if current_device() < 0:
        use_device(0)
    address = c_uint64()
    ok(driver.cuMemAlloc_v2(byref(address), c_size_t(max(values.nbytes, 1))))
    now = np.frombuffer((ctypes.c_char * values.nbytes).from_address(address.value), values.dtype).reshape(values.shape)
    now[...] = values
    return kind(now, **options)
