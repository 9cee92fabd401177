"""tuner.kernel: from arguments to sizes, and what is refused."""

from pathlib import Path

import numpy as np
import pytest
import tuner
from standin import launches, to_device


def rotation(role):
    return {
        "source": "calls.cu",
        "kernel": "rotate",
        "sizes": {"n": 64, "turns": 3},
        "params": {"block": [32, 64]},
        "default": {"block": 32},
        "launch": {"block": "block", "grid": "ceil_div(n, block)", "repeat": "turns", "swap": ["spare", "data"]},
        "args": [
            {"name": "spare", "type": "int", "count": "n", "role": role},
            {"name": "data", "type": "int", "count": "n", "role": "inout", "init": "iota"},
            {"name": "n", "type": "int", "value": "n"},
        ],
    }


LINE = {
    "source": "calls.cu",
    "kernel": "line",
    "defines": {"ITEMS": "h"},
    "sizes": {"w": 8, "h": [2, 3]},
    "default": {},
    "launch": {"block": "w", "grid": "h"},
    "args": [
        {"name": "y", "type": "int", "count": "w * h", "role": "out"},
        {
            "name": "of",
            "fields": [{"name": "x", "type": "int", "count": "w * h"}, {"name": "line", "type": "int2", "value": 1}],
        },
        {"name": "marker", "type": "uint16", "value": 0},
        {"name": "w", "type": "int", "value": "w"},
    ],
    "symbols": [{"name": "bias", "type": "int", "value": 0}],
}


def test_arguments_that_do_not_fit_are_refused_by_their_cause_and_launch_nothing():
    axpy = tuner.kernel("axpy.yaml")
    y, x = to_device(np.ones(8)), to_device(np.ones(8))
    frozen = to_device(np.ones(8))
    frozen.__cuda_array_interface__["data"] = (frozen.now.ctypes.data, True)
    askew = type(x)(x.now.view(np.uint8)[1:29].view(np.float32))
    stray = type(x)(np.ones(8, np.float32))
    axpy(y, x, 1)
    Path("launches").touch()
    for call, cause in [
        (lambda: axpy(y, x[:7], 1), r"'y' has 8 elements, but the spec has 7 for it \(count: n\) at n=7"),
        (lambda: axpy(y, x, 1, 9), "'y' has 8 elements, but the spec has 9"),
        (lambda: axpy(y, to_device(np.ones(8), np.float64), 1), "'x' must hold float32, and holds float64"),
        (lambda: axpy(y, np.ones(8, np.float32), 1), "'x' is on the host"),
        (lambda: axpy(y, stray, 1), "'x' points to memory that no CUDA device has"),
        (lambda: axpy(y, [1.0] * 8, 1), "'x' takes an array of NumPy, CuPy, PyTorch or the like, not list"),
        (lambda: axpy(y[:4], x[::2], 1), "'x' must be contiguous"),
        (lambda: axpy(frozen, x, 1), "'y' is read-only"),
        (lambda: axpy(y[:7], askew, 1), "'x' must start at a multiple of 4 bytes"),
        (lambda: axpy(y, x), r"axpy\(y, x, a, n\): 'a' is missing"),
        (lambda: axpy(y, x, 1, 8, 9), "takes 4 arguments by position, not 5"),
        (lambda: axpy(y, x, 1, a=2), "'a' is given twice"),
        (lambda: axpy(y, x, 1, m=2), "'m' is no argument or size of the spec"),
        (lambda: axpy(y, x, "1"), "'a' takes a value of type float32, not a str"),
        (lambda: axpy(y, x, 1e39), "'a' takes a value of type float32, not 1e"),
        (lambda: axpy(y, x, 1, 8.0), "'n' takes a value of type int32, not 8.0"),
        (lambda: axpy(y, x, 1, 2**32 + 8), "'n' takes a value of type int32"),
        (lambda: axpy(y, x, 1, stream="0"), "'stream' takes a CUDA stream"),
        (lambda: axpy.config(y[:0], x[:0], 1), "the outputs are empty"),
        (lambda: axpy.tune(y, x, 1, buget=1), "'buget' is no argument or size of the spec, and no option"),
    ]:
        with pytest.raises(tuner.ArgumentError, match=cause):
            call()
    axpy(y[:0], x[:0], 1)
    assert launches() == []


def test_scratch_is_allocated_and_a_swapped_output_ends_in_the_callers_array():
    rotate = tuner.kernel(rotation("scratch"))
    assert repr(rotate) == "rotate(data, n)"
    for turns, named in [(3, {}), (2, {"turns": 2}), (1, {"turns": 1, "spare": to_device(np.zeros(99), np.int32)})]:
        data = to_device(np.arange(50), np.int32)
        rotate(data, **named)
        assert np.array_equal(data.get(), np.roll(np.arange(50), -turns))
    with pytest.raises(tuner.ArgumentError, match="'spare' has 196 bytes, and this launch needs 200"):
        rotate(data, spare=data[:49])
    # The device has room for this only if each call gives its scratch back.
    Path("memory_bytes").write_text("4000")
    for _ in range(30):
        rotate(data)


def test_two_outputs_that_swap_each_get_their_own_result():
    spare, data = to_device(np.zeros(50), np.int32), to_device(np.arange(50), np.int32)
    tuner.kernel(rotation("out"))(spare, data)
    assert np.array_equal(data.get(), np.roll(np.arange(50), -3))
    assert np.array_equal(spare.get(), np.roll(np.arange(50), -2))


def test_structs_vectors_symbols_and_sizes_that_are_compiled_in():
    line = tuner.kernel(LINE)
    assert repr(line) == "line(y, of, marker, w, bias)"
    for h in (2, 5, 2):
        y, x = to_device(np.zeros((h, 4)), np.int32), to_device(np.arange(h * 4), np.int32)
        line(y, {"x": x, "line": (-3, 100)}, 65535, 4, bias=1000)
        assert np.array_equal(y.get().ravel(), -3 * np.arange(h * 4) + 100 + 65535 + 1000 + h)
    of = {"x": x, "line": (-3, 100)}
    assert line.tune(y, of, 65535, 4, 1000, expect={"y": y}).sizes == {"w": 4, "h": 2}
    assert line.config(y, of, 0, bias=0, h=2).match == "exact"
    for call, cause in [
        (lambda: line(y, of, 0, bias=0), r"the size 'w' does not follow from the arguments; pass w=\.\.\."),
        (lambda: line(y, of, 0, 3, 0), r"'y' has 8 elements, which 'w \* h' gives for no h or for several"),
        (lambda: line(y, x, 0, 4, 0), "'of' is a struct, and takes a dict"),
        (lambda: line(y, {"x": x, "line": 1}, 0, 4, 0), "'of.line' takes a sequence of 2 numbers"),
        (lambda: line(y, of, -1, 4, 0), "'marker' takes a value of type uint16, not -1"),
    ]:
        with pytest.raises(tuner.ArgumentError, match=cause):
            call()


def test_a_size_is_only_assumed_if_the_arrays_have_the_lengths_that_the_spec_lists():
    spec = rotation("scratch") | {"sizes": {"w": 8, "h": 4}, "let": {"n": "w * h", "turns": 1}}
    spec["args"][2]["value"] = 32
    rotate = tuner.kernel(spec)
    data = to_device(np.arange(64), np.int32)
    assert rotate.config(data[:32], 32).grid == (1, 1, 1)
    assert rotate.config(data, 64, w=16).grid == (2, 1, 1)
    with pytest.raises(tuner.ArgumentError, match=r"'data' has 64 elements, but the spec has 32 .* at w=8 h=4"):
        rotate(data, 64)
    with pytest.raises(tuner.ArgumentError, match="the size 'w' does not follow"):
        tuner.kernel(spec | {"sizes": {"w": "warp_size", "h": 1}})(data[:32], 32)
    with pytest.raises(tuner.ArgumentError, match="the size 'h' does not follow"):
        tuner.kernel(spec | {"sizes": {"w": 8, "h": [4, 8]}})(data[:32], 32)


def test_an_unswept_default_cannot_swap_buffers_of_unlike_counts():
    spec = rotation("scratch")
    spec["args"][0]["count"] = "n / 2"
    with pytest.raises(tuner.Error, match="'spare' and 'data' are swapped, so they must have the same count"):
        tuner.kernel(spec)(to_device(np.arange(64), np.int32))


def test_an_edit_cannot_slip_in_with_a_binary_for_a_new_size():
    line = tuner.kernel(LINE)
    y = to_device(np.zeros(8), np.int32)
    line(y, {"x": y, "line": (1, 1)}, 0, 4, 0)
    Path("calls.cu").write_text(Path("calls.cu").read_text().replace("+ bias", "- bias"))
    with pytest.raises(tuner.Error, match="has changed since its first call"):
        line(y, {"x": y, "line": (1, 1)}, 0, 2, 0)


def test_a_length_that_fits_several_sizes_settles_none():
    spec = rotation("scratch")
    spec["args"][1]["count"] = spec["args"][0]["count"] = "round_up(n, 8)"
    data = to_device(np.arange(16), np.int32)
    with pytest.raises(tuner.ArgumentError, match="gives for no n or for several"):
        tuner.kernel(spec)(data)
    assert tuner.kernel(spec).config(data, 9).grid == (1, 1, 1)


def test_scalars_of_narrow_floating_types_are_rounded_as_the_sweep_rounds_them():
    code = "struct Fp8 { unsigned char bits; }; __global__ void bits(unsigned short *y, Fp8 a) { *y = a.bits; }"
    args = [{"name": "y", "type": "uint16", "count": 1, "role": "out"}, {"name": "a", "type": "e4m3", "value": 1}]
    bits = tuner.kernel(
        {"kernel": "bits", "code": code, "default": {}, "launch": {"grid": 1, "block": 1}, "args": args}
    )
    y = to_device([0], np.uint16)
    bits(y, -1.1)
    assert y.get()[0] == 0xB9
    bits(y, float("nan"))
    assert y.get()[0] == 0x7F
    with pytest.raises(tuner.ArgumentError, match="'a' takes a value of type float8_e4m3fn"):
        bits(y, 500)
