"""What the GPU benchmarks share: running tuner, and a timer of their own that shares no code with it."""

import csv
import ctypes
import io
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cupy

ROOT = Path(__file__).resolve().parents[2]
TUNER = os.environ.get("TUNER", str(ROOT / "build/tuner"))
DEVICE = cupy.cuda.Device()

Row = dict[str, str]


class Tuner:
    """tuner with an empty database and binary cache of its own, and the driver's cache off."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.env = os.environ | {
            "TUNER_DB": str(self.folder / "tuning.db"),
            "XDG_CACHE_HOME": str(self.folder),
            "CUDA_CACHE_DISABLE": "1",
        }
        self.seconds = 0.0
        self.messages = ""

    def run(self, *words: str | Path) -> str:
        start = time.perf_counter()
        done = subprocess.run([TUNER, *words], env=self.env, capture_output=True, text=True, check=False)
        self.seconds = time.perf_counter() - start
        self.messages = done.stderr
        if done.returncode != 0:
            raise SystemExit(f"tuner {words} failed:\n{done.stderr}")
        return done.stdout

    def rows(self, name: str) -> list[Row]:
        return list(csv.DictReader(io.StringIO(self.run("export", name, "--format", "csv"))))


class KernelTimer:
    """The duration of single kernels, from CUPTI's activity records."""

    KIND_KERNEL = 3
    START_OFFSET = 16

    def __init__(self) -> None:
        home = os.environ.get("CUDA_HOME", "/usr/local/cuda")
        self.cupti = ctypes.CDLL(str(next(Path(home + "/").glob("**/libcupti.so.*"))))
        self.buffers: list[object] = []
        self.spans: list[tuple[int, int]] = []
        pointer, size = ctypes.c_void_p, ctypes.c_size_t
        lend = ctypes.CFUNCTYPE(None, ctypes.POINTER(pointer), ctypes.POINTER(size), ctypes.POINTER(size))
        read = ctypes.CFUNCTYPE(None, pointer, ctypes.c_uint32, pointer, size, size)
        self.callbacks = (lend(self._lend), read(self._read))
        self.cupti.cuptiActivityRegisterCallbacks(*self.callbacks)
        self.sweeper = cupy.ones(2 * DEVICE.attributes["L2CacheSize"] // 4, dtype=cupy.float32)

    def _lend(self, buffer, size, max_records) -> None:
        self.buffers.append(ctypes.create_string_buffer(1 << 16))
        buffer[0], size[0], max_records[0] = ctypes.addressof(self.buffers[-1]), 1 << 16, 0

    def _read(self, _context, _stream, buffer, _size, used) -> None:
        record = ctypes.c_void_p()
        arguments = ctypes.c_void_p(buffer), ctypes.c_size_t(used), ctypes.byref(record)
        while self.cupti.cuptiActivityGetNextRecord(*arguments) == 0:
            start, end = (ctypes.c_uint64 * 2).from_address(record.value + self.START_OFFSET)
            self.spans.append((start, end))

    def _last_kernel_us(self) -> float:
        DEVICE.synchronize()
        self.cupti.cuptiActivityFlushAll(1)
        start, end = max(self.spans)
        self.spans.clear()
        self.buffers = self.buffers[-2:]
        return (end - start) / 1e3

    def medians_us(self, launches: list[Callable[[], None]], cold: bool, rounds: int = 101) -> list[float]:
        """The launches take turns. Cold, each follows a read of twice the L2; warm, it follows itself."""
        samples: list[list[float]] = [[] for _ in launches]
        self.cupti.cuptiActivityEnable(self.KIND_KERNEL)
        for _ in range(rounds):
            for launch, taken in zip(launches, samples, strict=True):
                self.sweeper.sum() if cold else launch()
                launch()
                taken.append(self._last_kernel_us())
        self.cupti.cuptiActivityDisable(self.KIND_KERNEL)
        return [statistics.median(taken) for taken in samples]
