"""tuner.kernel: what is launched, and when anything is compiled or tuned."""

import ctypes
import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import tuner
from standin import Packed, current_device, driver, launches, new_stream, ok, to_device, use_device, wait

N = 4096
WINNER = {"items": 4, "block": 128}
DEFAULT = {"items": 1, "block": 32}


def arrays(n=N, **options):
    return to_device(np.ones(n), **options), to_device(np.arange(n), **options)


def command(*words):
    return subprocess.run(["tuner", *words], check=True, capture_output=True, text=True).stdout


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


@pytest.fixture
def children(monkeypatch):
    started = []
    start = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda words, **options: started.append(words) or start(words, **options))
    return started


def test_a_miss_compiles_the_default_once_and_tunes_nothing(children):
    axpy = tuner.kernel("axpy.yaml")
    for n in (1000, 1000, 77):
        y, x = arrays(n)
        axpy(y, x, 3, n)
        assert np.array_equal(y.get(), 1 + 3 * np.arange(n))
    assert axpy.config(y, x, 3) == tuner.Config("default", (3, 1, 1), (32, 1, 1), 0, DEFAULT)
    assert len(children) == 2
    assert not os.path.exists("tuning.db")


def test_tune_leaves_the_arrays_alone_and_calls_then_get_the_winner():
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays(5000)
    assert axpy.config(y, x, 3).match == "default"
    result = axpy.tune(y, x, 3, 5000, expect={"y": 1 + 3 * np.arange(5000, dtype=np.float32)})
    assert (result.sizes, result.best.params) == ({"n": 5000}, WINNER)
    assert np.array_equal(y.get(), np.ones(5000))
    Path("launches").touch()
    axpy(y, x, 3)
    assert np.array_equal(y.get(), 1 + 3 * np.arange(5000))
    (launch,) = launches()
    assert "Li4E" in launch
    assert axpy.config(y, x, 3) == tuner.Config("exact", (10, 1, 1), (128, 1, 1), 0, WINNER)
    assert axpy.config(*arrays(6001), 3) == tuner.Config("nearest", (12, 1, 1), (128, 1, 1), 0, WINNER)
    assert axpy.config(*arrays(20), 3).match == "default"
    assert axpy.tune(y[:100], x[:100], a=1).sizes == {"n": 100}
    assert axpy.config(y, x, 3).match == "exact"
    assert tuner.open().find("axpy").query(n=5000) == axpy.config(y, x, 3)


def test_an_edited_source_never_gets_the_binary_that_was_tuned():
    command("sweep", "axpy.yaml")
    edit("calls.cu", "y[i] += a", "y[i] -= a")
    y, x = arrays()
    axpy = tuner.kernel("axpy.yaml")
    axpy(y, x, 1)
    assert np.array_equal(y.get(), 1 - np.arange(N))
    assert axpy.config(y, x, 1).match == "default"


def test_a_kernel_keeps_its_code_until_it_is_swept_itself():
    Path("other.yaml").write_text(Path("axpy.yaml").read_text())
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays()
    axpy(y, x, 1)
    edit("calls.cu", "y[i] += a", "y[i] -= a")
    tuner.sweep("other.yaml")
    axpy(y, x, 1)
    assert y.get()[1] == 3
    tuner.sweep("axpy.yaml")
    for each in (axpy, pickle.loads(pickle.dumps(axpy))):
        each(y, x, 1)
    assert y.get()[1] == 1


def test_a_configuration_that_is_wrong_on_any_data_does_not_win():
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays()
    edit("calls.cu", "a * x[i]", "(Items > 1 && a < 0 ? 1 : a) * x[i]")
    assert tuner.sweep("axpy.yaml")[0].best.params == WINNER
    assert axpy.tune(y, x, -1).best.params["items"] == 1
    assert axpy.tune(y, x, 5).best.params["items"] == 1
    (result,) = tuner.sweep("axpy.yaml")
    assert result.best.params["items"] == 1
    assert result.rows[-1]["message"].startswith("on other data at this size, y[")
    Path("driver_version").write_text("13020")
    command("sweep", "axpy.yaml")
    command("forget", "--superseded")
    (result,) = tuner.sweep("axpy.yaml", fresh=True)
    assert "13.2" in command("export")
    assert result.best.params["items"] == 1
    edit("calls.cu", "&& a < 0", "")
    result = axpy.tune(y, x, 1)
    assert result.best.params["items"] == 1
    assert result.rows[-1]["message"].startswith("on the spec's own data at n=4096, y[")


def test_a_spec_whose_arguments_change_under_a_kernel_is_refused():
    axpy = tuner.kernel("axpy.yaml")
    edit("axpy.yaml", "name: x, type: float, count: n", "name: x, type: float, count: 2 * n")
    with pytest.raises(tuner.Error, match="has other arguments than when it was read"):
        axpy(*arrays(), 1)


def test_an_imported_winner_is_compiled_and_not_measured(children):
    command("sweep", "axpy.yaml", "--db", "other.db")
    command("export", "--db", "other.db", "-o", "table.yaml")
    command("import", "table.yaml")
    stored = Path("tuning.db").read_bytes()
    children.clear()
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays()
    axpy(y, x, 1)
    axpy(y, x, 1)
    assert np.array_equal(y.get(), 1 + 2 * np.arange(N))
    assert axpy.config(y, x, 1).params == WINNER
    assert len(children) == 2
    assert Path("tuning.db").read_bytes() == stored
    edit("table.yaml", "params: {items: 4, block: 128}", "params: {items: 2, block: 128}")
    command("import", "table.yaml")
    assert tuner.kernel("axpy.yaml").config(y, x, 1).params["items"] == 1


def test_a_default_that_is_wrong_or_absent_is_not_launched():
    edit("axpy.yaml", '"ceil_div(n, block * items)"', '"ceil_div(n, 128 * items)"')
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays()
    assert axpy.tune(y, x, 1, expect={"y": 1 + np.arange(N, dtype=np.float32)}).default is None
    assert axpy.config(y, x, 1).params == WINNER
    with pytest.raises(
        tuner.Error, match="n=5000 has no tuned launch, and the sweep of n=4096 found the default wrong"
    ):
        axpy(*arrays(5000), 1)
    edit("axpy.yaml", "default: {items: 1, block: 32}", "name: other")
    with pytest.raises(tuner.Error, match="the spec has no default for it; tune it first"):
        tuner.kernel("axpy.yaml")(y, x, 1)
    tuner.sweep("axpy.yaml")
    with pytest.raises(tuner.Error, match="'y' overlaps 'x', so no winner is used"):
        tuner.kernel("axpy.yaml")(y, y, 1)


def test_unaligned_or_overlapping_arrays_and_the_switch_get_the_default(monkeypatch):
    tuner.sweep("axpy.yaml")
    y, x = arrays(N + 1)
    assert tuner.kernel("axpy.yaml").config(y[:-1], x[:-1], 1).params == WINNER
    assert tuner.kernel("axpy.yaml").config(y[:-1], x[1:], 1).params == DEFAULT
    assert tuner.kernel("axpy.yaml").config(y[:-1], y[:-1], 1).params == DEFAULT
    monkeypatch.setenv("TUNER_DISABLE", "1")
    assert tuner.kernel("axpy.yaml").config(y[:-1], x[:-1], 1).params == DEFAULT


def test_a_launch_goes_on_the_stream_that_is_given_or_that_the_arrays_name():
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays(8)
    first, second = new_stream(), new_stream()
    axpy(y, x, 1, stream=first)
    wait(second)
    assert y.now[1] == 1
    wait(first)
    assert y.now[1] == 2
    y, x = to_device(np.ones(8), stream=first), to_device(np.zeros(8), stream=second)
    ones = to_device(np.ones(8))
    ok(driver.cuMemcpyAsync(*(ctypes.c_uint64(word) for word in (x.now.ctypes.data, ones.now.ctypes.data, 32, second))))
    axpy(y, x, 5)
    wait(first)
    assert y.now[1] == 6


def test_dlpack_arrays_are_made_ready_on_the_launchs_stream():
    axpy = tuner.kernel("axpy.yaml")
    y, x = arrays(100, kind=Packed)
    stream = new_stream()
    axpy(y, x, 1)
    axpy(y, x, 1, stream=stream)
    assert x.streams == [1, stream]
    assert np.array_equal(y.get(), 1 + 2 * np.arange(100))
    assert axpy.tune(y[::-2], x[::2], 1, expect={"y": y.get()[::-2] + x.get()[::2]}).sizes == {"n": 50}


def test_even_a_first_call_can_be_captured_in_a_graph():
    y, x = arrays(64)
    stream, graph, ready = ctypes.c_void_p(new_stream()), ctypes.c_void_p(), ctypes.c_void_p()
    ok(driver.cuStreamBeginCapture_v2(stream, 0))
    tuner.kernel("axpy.yaml")(y, x, 1, stream=stream.value)
    ok(driver.cuStreamEndCapture(stream, ctypes.byref(graph)))
    assert y.get()[1] == 1
    ok(driver.cuGraphInstantiateWithFlags(ctypes.byref(ready), graph, ctypes.c_uint64(0)))
    for _ in range(2):
        ok(driver.cuGraphLaunch(ready, stream))
    assert y.get()[1] == 3


def test_the_arrays_device_is_used_from_any_thread_and_the_current_one_stays(children):
    Path("devices").write_text("2")
    tuner.sweep("axpy.yaml", device="cuda:1")
    use_device(1)
    pairs = [arrays() for _ in range(4)]
    use_device(0)
    near = arrays()
    axpy = tuner.kernel("axpy.yaml")
    children.clear()
    threads = [threading.Thread(target=axpy, args=(*pair, 2)) for pair in pairs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(children) == 1
    assert all(np.array_equal(y.get(), 1 + 2 * np.arange(N)) for y, _ in pairs)
    assert (axpy.config(*near, 1).match, axpy.config(*pairs[0], 1).match) == ("default", "exact")
    assert current_device() == 0
    with pytest.raises(tuner.ArgumentError, match="'x' is on cuda:1, and an earlier array on cuda:0"):
        axpy(near[0], pairs[0][1], 1)


def test_a_forked_child_leaves_a_dict_specs_file_to_its_parent():
    script = """
import os, sys, tuner
scale = tuner.kernel({"name": "k", "code": "", "launch": {"grid": 1, "block": 1},
                      "args": [{"name": "y", "type": "int", "count": 1, "role": "out"}]})
if os.fork() == 0:
    sys.exit()
os.wait()
print(scale._spec.path, os.path.exists(scale._spec.path))
"""
    path, was_there = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert was_there == "True"
    assert not os.path.exists(path)
