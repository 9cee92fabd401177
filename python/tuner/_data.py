"""The caller's arrays and scalars as a sweep's data: copies in files, and the sizes that they settle."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _arrays
from ._arrays import HOST, Array
from ._callee import GIVEN_SIZES, SIZES, Callee, Form, Parameter, size_value
from ._errors import ArgumentError
from ._library import Passing


def named(values: Mapping[str, Any] | None, keyword: str) -> Mapping[str, Any]:
    if values is not None and not isinstance(values, Mapping):
        raise ArgumentError(f"'{keyword}' takes a dict by the names in the spec, not {type(values).__name__}")
    return values or {}


class Data:
    """`given` may also have sizes, and outputs, of which only the length counts."""

    def __init__(self, callee: Callee, given: Iterable[tuple[str, Any]], expect: Mapping[str, Any]) -> None:
        self._callee = callee
        self.given = dict(callee.with_fields(given))
        self.arrays = {name: self._describe(name, value) for name, value in self.given.items() if self._is_buffer(name)}
        self.answers = {name: self._describe(name, value) for name, value in callee.with_fields(expect.items())}
        for name in self.answers.keys() & self.arrays.keys():
            if self.answers[name].bytes != self.arrays[name].bytes:
                raise ArgumentError(f"'{name}' and its expected answer differ in length")

    def _is_buffer(self, name: str) -> bool:
        return name in self._callee.parameters and self._callee.parameters[name].is_buffer

    def _describe(self, name: str, value: Any) -> Array:
        if not self._is_buffer(name):
            raise ArgumentError(f"{self._callee.name} has no buffer '{name}'")
        parameter = self._callee.parameters[name]
        array = _arrays.describe(name, value)
        _arrays.check_type(name, array, parameter.type, parameter.lanes)
        return array

    @property
    def device(self) -> str | None:
        """The GPU that the first of them is on."""
        devices = [array.device for array in (self.arrays | self.answers).values() if array.device != HOST]
        return f"cuda:{devices[0]}" if devices and self._callee.description["backend"] == "cuda" else None

    def sizes(self, known: Mapping[str, int], wants_all: bool) -> dict[str, int]:
        by_name = self.answers | self.given | self.arrays
        form = Form(self._callee, list(by_name))
        values = list(by_name.values())
        words = form.head.copy()
        for place, parameter in form.steps:
            words += (0, values[place].bytes) if parameter.is_buffer else parameter.words_of(values[place])
        for size, name in enumerate(self._callee.sizes):
            if name in known:
                words[GIVEN_SIZES] |= 1 << size
                words[SIZES + size] = size_value(name, known[name])
        return self._callee.sizes_of(form.pack(words, values), wants_all)

    def save(self, folder: Path, skips_outputs: bool) -> list[str]:
        """Writes the arrays, and gives the sweep's flags for all the data."""
        flags = []
        for name, value in self.given.items():
            parameter = self._callee.parameters.get(name)
            if parameter and parameter.is_buffer and (parameter.is_input or not skips_outputs):
                flags.append(self._save("data", parameter, self.arrays[name], folder))
            elif parameter and parameter.kind == "scalar" and not follows_from_sizes(parameter):
                number = int if "int" in parameter.type else float
                flags.append(f"--data={name}=" + ",".join(repr(number(lane)) for lane in parameter.lanes_of(value)))
        for name, array in self.answers.items():
            flags.append(self._save("expect", self._callee.parameters[name], array, folder))
        return flags

    @staticmethod
    def _save(purpose: str, parameter: Parameter, array: Array, folder: Path) -> str:
        path = folder / f"{purpose}.{parameter.name}.npy"
        _arrays.save(parameter.name, array, parameter.type, path)
        return f"--{purpose}={parameter.name}={path}"


def follows_from_sizes(scalar: Parameter) -> bool:
    return scalar.passing == Passing.MADE or (scalar.passing == Passing.OPTIONAL and "int" in scalar.type)
