"""tuner.sweep and tuner.open, on PoCL."""

import copy
import csv
import io
import json
import os
import signal
import subprocess
import sys
import types
from pathlib import Path

import numpy as np
import pytest
import tuner

PATIENT = {"timeout": "40s", "counters": "none"}


def copying(kind="float", **more):
    return {
        "kernel": "copy",
        "source": "copy.cl",
        "code": "__kernel void copy(__global uchar *y, __global const uchar *x, int n) {"
        " if (get_global_id(0) < n) y[get_global_id(0)] = x[get_global_id(0)]; }",
        "sizes": {"n": 1},
        "launch": {"block": 16, "grid": "ceil_div(n, 4)"},
        "args": [
            {"name": "y", "type": kind, "count": "n", "role": "out", "tolerance": "exact"},
            {"name": "x", "type": kind, "count": "n"},
            {"name": "bytes", "type": "int", "value": f"n * {4 if kind == 'float' else 2}"},
        ],
    } | more


def test_a_sweep_gives_what_the_command_stores_and_a_query_what_it_answers():
    assert tuner.open().find("scale").query(n=1024) is None
    small, large = tuner.sweep("scale.yaml", sizes={"n": [1024, "1 << 14"]}, **PATIENT)
    assert (small.name, small.sizes, large.sizes, small.measured) == ("scale", {"n": 1024}, {"n": 16384}, 2)
    assert small.speedup == pytest.approx(small.default.time_ms / small.best.time_ms)
    assert repr(small).startswith(f"scale n=1024 on {small.device}: 2 ok")
    exported = list(csv.DictReader(io.StringIO(subprocess.getoutput("tuner export --format csv"))))
    for row, line in zip(small.rows + large.rows, exported, strict=True):
        assert list(row) == list(line)
        assert (row["items"], row["status"], row["launch_grid"]) == (int(line["items"]), "ok", line["launch_grid"])
        assert row["time_ms"] == pytest.approx(float(line["time_ms"]))
    for device in (None, small.device, "opencl", "opencl:0"):
        scale = copy.deepcopy(tuner.open().find("scale(n)", device=device))
        for n in (1024, 1500, 1 << 30):
            said = json.loads(subprocess.getoutput(f"tuner query scale n={n} --json 2>/dev/null"))
            assert scale.query(n=n) == tuner.Config(said["match"], (*said["grid"],), (16, 1, 1), 0, said["params"])
    assert scale.query(n=1024).params == small.best.params
    assert scale.query(n=-1) is None
    assert tuner.open().find("scale", device="another").query(n=1024) is None
    assert tuner.open(db="tuning.db").find("scales").query(n=1024) is None
    with pytest.raises(tuner.ArgumentError, match=r"scale has the sizes \(n\), not \(m\)"):
        scale.query(m=1)
    assert tuner.sweep(Path("scale.yaml"))[0].measured == 0


def test_arrays_are_the_data_and_the_answer_and_say_the_size():
    x = np.arange(300, dtype=np.float32)
    (result,) = tuner.sweep("scale.yaml", data={"in": x}, expect={"out": 2 * x}, **PATIENT)
    assert result.sizes == {"n": 300}
    with pytest.raises(tuner.SweepError, match=r"no configuration passes on the data .* out\[0\] is 0, expected 598"):
        tuner.sweep("scale.yaml", data={"in": x}, expect={"out": 2 * x[::-1]}, **PATIENT)
    assert tuner.open().find("scale").query(n=300).match == "exact"
    Path("scale.yaml").write_text(Path("scale.yaml").read_text().replace("role: out", "role: out, expect: 5"))
    with pytest.raises(tuner.SweepError, match="2 wrong") as failure:
        tuner.sweep("scale.yaml", **PATIENT)
    (result,) = failure.value.results
    assert result.best is None
    assert [row["status"] for row in result.rows] == ["wrong", "wrong"]


def test_strided_arrays_are_read_in_c_order():
    whole = np.arange(4 * 5 * 6, dtype=np.float32).reshape(4, 5, 6)
    views = [whole[::-2, 1:, ::3], whole.T, whole[:, 1:3], np.broadcast_to(whole[0, 0], (3, 6)), whole[1, 2, 3, ...]]
    for view in views:
        (result,) = tuner.sweep(copying(), data={"x": view}, expect={"y": view.copy(order="C")}, **PATIENT)
        assert result.sizes == {"n": view.size}


def test_numpy_scalars_keep_their_values():
    tuner.sweep(copying(), data={"x": np.float32(111)}, expect={"y": np.float32(111)}, fresh=1, **PATIENT)
    with pytest.raises(tuner.SweepError, match=r"y\[0\] is 333, expected 222"):
        tuner.sweep(copying(), data={"x": np.float32(333)}, expect={"y": np.float32(222)}, fresh=0, **PATIENT)


def test_a_reference_in_the_same_source_is_found_in_the_code():
    Path("copy.cl").write_text("an older file of that name")
    spec = copying(reference={"source": "./copy.cl", "kernel": "copy", "block": 4, "grid": "n"})
    assert tuner.sweep(spec, data={"x": np.arange(8, dtype=np.float32)}, **PATIENT)[0].best


def test_a_dict_that_takes_anothers_name_is_told_so():
    x = np.arange(8, dtype=np.float32)
    first, second = (tuner.kernel(copying(code=copying()["code"] + more)) for more in ("", " // mended"))
    events = []
    for kernel in first, second:
        kernel.tune(x.copy(), x, progress=events.append, **PATIENT)
    assert any("the results of an earlier dict are no longer served" in event.get("message", "") for event in events)


def test_bfloat16_comes_by_the_arrays_own_type():
    class Bfloat16:  # as ml_dtypes has it
        dtype = "bfloat16"

        def __init__(self, bits):
            self.bits = bits
            self.__array_interface__ = bits.__array_interface__ | {"typestr": "<V2"}

    bits = np.arange(0x3F80, 0x3FC0, dtype=np.uint16)
    spec = copying("bfloat16")
    (result,) = tuner.sweep(spec, data={"x": Bfloat16(bits[::2])}, expect={"y": Bfloat16(bits[::2].copy())}, **PATIENT)
    assert result.sizes == {"n": 32}
    with pytest.raises(tuner.ArgumentError, match="'x' must hold bfloat16, and holds float16"):
        tuner.sweep(spec, data={"x": bits.view(np.float16)})


def test_mistakes_raise_with_the_commands_messages():
    x = np.ones(8, np.float32)
    image = types.SimpleNamespace(__array_interface__=x.__array_interface__ | {"data": x.tobytes()})
    for call, kind, cause in [
        (lambda: tuner.sweep("none.yaml"), tuner.SpecError, "none.yaml: No such file"),
        (lambda: tuner.sweep("scale.yaml", budget="soon"), tuner.SpecError, "--budget"),
        (lambda: tuner.sweep("scale.yaml", sizes={"m": 1}), tuner.SpecError, "no spec has a size named 'm'"),
        (lambda: tuner.sweep(copying(lanch=1)), tuner.SpecError, "did you mean 'launch'"),
        (lambda: tuner.sweep(copying()), tuner.SpecError, r"^spec\['args'\]\[1\]: 'x' needs an init"),
        (lambda: tuner.sweep(copying(code="oops"), data={"x": x}), tuner.SpecError, "does not compile|compiles"),
        (lambda: tuner.sweep({"source": "scale.cl"}), tuner.SpecError, "needs a 'name'"),
        (lambda: tuner.sweep(copying(budget=object())), tuner.SpecError, "a spec cannot hold"),
        (lambda: tuner.sweep("scale.yaml", data={"out": x}), tuner.SpecError, "give its right answer as 'expect'"),
        (lambda: tuner.sweep("scale.yaml", expect={"in": x}), tuner.SpecError, "only outputs are compared"),
        (lambda: tuner.sweep("scale.yaml", data={"inn": x}), tuner.ArgumentError, "'inn' is no argument"),
        (lambda: tuner.sweep("scale.yaml", data={"in": x.astype(">f4")}), tuner.ArgumentError, "big-endian"),
        (lambda: tuner.sweep("scale.yaml", data={"in": x}, sizes={"n": 9}), tuner.ArgumentError, "'in' has 8 elements"),
        (
            lambda: tuner.sweep("scale.yaml", data={"in": x}, sizes={"n": [9, 10]}),
            tuner.SpecError,
            r"data\['in'\] holds 32",
        ),
        (lambda: tuner.sweep("scale.yaml", data={"in": image}), tuner.ArgumentError, "pass numpy.asarray of it"),
        (lambda: tuner.sweep("scale.yaml", data=x), tuner.ArgumentError, "'data' takes a dict"),
        (lambda: tuner.sweep(copying(), data={"x": x}, sizes={"n": {"to": 1}}), tuner.SpecError, "a range belongs"),
        (lambda: tuner.open().find("scale", device=0), tuner.ArgumentError, "'device' takes a model's name"),
        (lambda: tuner.kernel("scale.yaml")(x, x), tuner.Error, "scale is no CUDA kernel"),
    ]:
        with pytest.raises(kind, match=cause):
            call()


def test_a_dict_starts_its_paths_here_keeps_its_text_and_resumes():
    name = "a: \"b\" #c 'é' 😀"
    Path("folder").mkdir()
    Path("scale.cl").rename("folder/scale.cl")
    spec = {"name": name, "kernel": "scale", "source": Path("folder/scale.cl"), "sizes": {"n": np.int64(64)}}
    spec |= {"params": {"items": range(1, 3)}, "launch": {"block": 16, "grid": "ceil_div(n, 16 * items)"}}
    spec["args"] = [
        {"name": "out", "type": np.float32, "count": "n", "role": "out", "tolerance": {"rel": 1e-5}},
        {"name": "in", "type": "float", "count": "n", "init": {"random": (-1.5, 1)}},
        {"name": "n", "type": np.dtype("int32"), "value": "n"},
    ]
    x = np.arange(64, dtype=np.float32)
    scale = tuner.kernel(spec, db="own.db")
    os.chdir("folder")
    assert [scale.tune(x.copy(), x, **PATIENT).measured for _ in range(2)] == [2, 0]
    assert tuner.open("../own.db.table").find(name).query(n=64).match == "exact"


def test_code_finds_headers_here_and_is_named_for_what_is_not_tuned():
    Path("nothing.h").write_text("#define NOTHING 0")
    spec = copying()
    spec["code"] = '#include "nothing.h"\n' + spec["code"].replace("< n", "< n + NOTHING")
    events = []
    tuner.sweep(spec, data={"x": np.ones(8, np.float32)}, progress=events.append, **PATIENT)
    assert any("all elements of 'x' are equal" in event.get("message", "") for event in events)
    for kernel, name in [("a::b<{n}>", "a::b"), ("b<float, {n * 2}, 3>", "b<float,3>"), ("b<int, {n}>", "b<int>")]:
        assert tuner.kernel(copying(kernel=kernel)).name == name


def test_progress_is_drawn_in_a_notebook_and_nowhere_unasked(capsys, monkeypatch):
    tuner.sweep("scale.yaml", **PATIENT)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setitem(sys.modules, "ipykernel", types.ModuleType("ipykernel"))
    tuner.sweep("scale.yaml", fresh=True, progress=False, **PATIENT)
    assert capsys.readouterr() == ("", "")
    tuner.sweep("scale.yaml", fresh=True, **PATIENT)
    drawn = capsys.readouterr().out
    assert drawn.startswith("\r[")
    assert "scale n=1024: " in drawn
    assert drawn.endswith(" \r")


def test_ctrl_c_stops_the_sweep_and_keeps_what_it_measured():
    Path("spin.cl").write_text("__kernel void spin(__global volatile int *y, int mode) { *y = 1; while (mode && *y); }")
    script = """
import tuner
args = [{"name": "y", "type": "int", "count": 1, "role": "out"}, {"name": "mode", "type": "int", "value": "mode"}]
spec = {"name": "spin", "source": "spin.cl", "params": {"mode": [0, 1]}, "default": {"mode": 0}, "args": args}
tuner.sweep(spec | {"launch": {"grid": 1, "block": 1}}, timeout="1h",
            progress=lambda event: event.get("best_ns") and print("running", flush=True))
"""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", script], **options) as python:
        assert python.stdout.readline() == "running\n"
        (sweep,) = Path(f"/proc/{python.pid}/task/{python.pid}/children").read_text().split()
        os.killpg(python.pid, signal.SIGINT)
        assert python.communicate()[1].endswith("KeyboardInterrupt\n")
    assert not os.path.exists(f"/proc/{sweep}")
    assert subprocess.getoutput("sqlite3 tuning.db 'SELECT status FROM measurements'") == "ok"


def test_the_command_passes_on_the_environment_and_the_signals_as_it_got_them():
    if "no CUDA" in subprocess.getoutput("tuner run -- true"):
        pytest.skip("this build has no CUDA back end")
    report = ["run", "--", "sh", "-c", "echo [$LC_CTYPE]; grep SigIgn /proc/self/status; exit 7"]
    settings = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG", "LD_PRELOAD"))}
    direct = subprocess.run(["tuner", *report], env=settings, capture_output=True, check=False)
    wrapped = subprocess.run(
        [sys.executable, "-m", "_tuner_command", *report], env=settings, capture_output=True, check=False
    )
    assert (wrapped.returncode, wrapped.stdout) == (7, direct.stdout)
