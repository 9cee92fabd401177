"""The daemon beside a running program on a GPU: how soon it serves a new size, and what it costs the program.

    export TUNER_DB=$(mktemp -d)/tuning.db
    build/tuner sweep suite/saxpy && python3 tests/bench/service.py [DAEMON OPTION]...

It takes at most 30 s, and adds sizes to that database.
"""

import ctypes
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cupy
from gpu import DEVICE, ROOT, TUNER

LIVE, EXACT = 1, 3
SLICE_S = 0.1
START = time.perf_counter()


def say(text: str) -> None:
    print(f"{time.perf_counter() - START:6.2f} s  {text}", flush=True)


def verdict(met: bool) -> str:
    return "met" if met else "NOT MET"


class Program:
    """A live client of libtuner, whose work is saxpy on data far larger than the L2 cache."""

    ELEMENTS = 1 << 26

    def __init__(self) -> None:
        pointer, text = ctypes.c_void_p, ctypes.c_char_p
        self.library = ctypes.CDLL(str(Path(TUNER).with_name("libtuner.so.1")))
        self.library.tuner_open.restype = self.library.tuner_find_any.restype = pointer
        self.library.tuner_find_any.argtypes = [pointer, text, text]
        self.library.tuner_query.argtypes = [pointer, pointer, ctypes.c_size_t, pointer]
        self.x, self.y = cupy.ones((2, self.ELEMENTS), dtype=cupy.float32)
        self.saxpy = cupy.ElementwiseKernel("float32 x", "float32 y", "y += 0.5f * x", "saxpy")
        self.saxpy(self.x, self.y)
        DEVICE.synchronize()
        self.kernel = self.library.tuner_find_any(self.library.tuner_open(None, LIVE), b"suite/saxpy(n)", None)
        self.config = ctypes.create_string_buffer(128)

    def ask(self, n: int) -> int:
        return self.library.tuner_query(self.kernel, ctypes.byref(ctypes.c_int64(n)), 1, self.config)

    def work(self, seconds: float, sizes: list[int]) -> list[float]:
        """Keeps the GPU busy while asking for the sizes. Returns the launches a second in each slice."""
        asked = itertools.cycle(sizes)
        rates = []
        for _ in range(round(seconds / SLICE_S)):
            start, launches = time.perf_counter(), 0
            while time.perf_counter() - start < SLICE_S:
                for _ in range(10):
                    self.ask(next(asked))
                    self.saxpy(self.x, self.y)
                DEVICE.synchronize()
                launches += 10
            rates.append(launches / (time.perf_counter() - start))
        return rates

    def seconds_until_exact(self, n: int, limit_s: float) -> float:
        start = time.perf_counter()
        while self.ask(n) != EXACT:
            if time.perf_counter() - start > limit_s:
                return float("inf")
            time.sleep(0.02)
        return time.perf_counter() - start


def status() -> dict:
    return json.loads(subprocess.run([TUNER, "status", "--json"], capture_output=True, check=True).stdout)


def wait_for(is_tuning: bool, limit_s: float) -> bool:
    """Until the daemon has a job, or until it has none and no spec is due."""
    end = time.perf_counter() + limit_s
    while time.perf_counter() < end:
        now = status()
        has_job = any(device.get("job") for device in now["devices"])
        is_quiet = now["specs"] and not has_job and not any(spec.get("due") for spec in now["specs"])
        if has_job if is_tuning else is_quiet:
            return True
        time.sleep(0.05)
    return False


@contextmanager
def daemon() -> Iterator[None]:
    words = [TUNER, "daemon", str(ROOT / "configs/saxpy.yaml"), *sys.argv[1:]]
    process = subprocess.Popen(words, stderr=subprocess.PIPE, text=True)

    def relay() -> None:
        for line in process.stderr or []:
            say(f"  daemon: {line.rstrip()}")

    relayer = threading.Thread(target=relay, daemon=True)
    relayer.start()
    try:
        yield
    finally:
        process.terminate()
        try:
            process.wait(2)
        except subprocess.TimeoutExpired:
            say("the daemon ignored SIGTERM")
            process.kill()
        relayer.join(1)


def measure_service(program: Program, n: int) -> None:
    say(f"asking for n={n}, with the GPU idle")
    if program.ask(n) == EXACT:
        say(f"RESULT n={n} is already tuned in this database, so it was not measured")
        return
    seconds = program.seconds_until_exact(n, 6)
    say(f"RESULT n={n} was exact after {seconds:.2f} s; at most 5: {verdict(seconds <= 5)}")


def rates_on_return(program: Program, sizes: list[int]) -> list[float]:
    say("idle, with sizes in the queue")
    if not wait_for(is_tuning=True, limit_s=3):
        return []
    time.sleep(1.5)
    say("back to work")
    return program.work(2, sizes)


def main() -> None:
    if not os.environ.get("TUNER_DB"):
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUNER_SOCKET"] = f"{folder}/daemon.sock"
        program = Program()
        # Each is far from the others and from any power of two, so no neighbour's result can stand in.
        queued = [(3 << shift) // 2 + 1 for shift in (23, 22, 20, 19, 18, 17, 16, 14)]
        with daemon():
            if not wait_for(is_tuning=False, limit_s=4):
                say("the daemon is still busy; is suite/saxpy swept in this database?")
            for n in (50_000, 3_000_000):
                if time.perf_counter() - START < 10:
                    measure_service(program, n)
            say("busy, and asking for new sizes")
            beside = statistics.mean(program.work(4, queued))
            returning = rates_on_return(program, queued)
        alone = statistics.mean(program.work(3.3, queued)[3:])
    cost = 100 * (1 - beside / alone)
    say(f"RESULT launches a second: {alone:.0f} alone, {beside:.0f} beside the daemon")
    say(f"RESULT the daemon cost {cost:.2f}%; under 2: {verdict(cost < 2)}")
    shares = " ".join(f"{100 * rate / alone:.0f}" for rate in returning) or "not measured: the daemon started no job"
    say(f"RESULT percent of the throughput alone, in each {SLICE_S} s after returning: {shares}")


if __name__ == "__main__":
    main()
