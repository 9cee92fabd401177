"""Queries, which are libtuner's."""

import ctypes
import functools
import itertools
import json
import os
import re
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from . import _command
from ._callee import size_value
from ._errors import ArgumentError
from ._library import CConfig, library
from ._results import Params, Sides
from ._spec import PathLike

Match = Literal["default", "nearest", "exact"]
MATCHES: tuple[Match, ...] = ("default", "nearest", "exact")


@dataclass(frozen=True)
class Config:
    """A launch; of a spec with several steps, the first. `grid` counts blocks."""

    match: Match
    grid: Sides
    block: Sides
    shared_bytes: int
    params: Params


def names_from(name_at: Callable[[int], bytes | None]) -> list[bytes]:
    return [name for name in itertools.takewhile(bool, map(name_at, itertools.count())) if name]


def read_config(kernel: int, config: CConfig, match: int) -> Config:
    answer = ctypes.byref(config)
    params: Params = {}
    for name in names_from(functools.partial(library.binding_param_name, kernel, answer)):
        label = library.tuner_param_text(kernel, answer, name, None)
        params[name.decode()] = label.decode() if label else library.tuner_param(kernel, answer, name, 0)
    return Config(MATCHES[match - 1], tuple(config.grid), tuple(config.block), config.shared_bytes, params)


def signature_of(name: str, sizes: list[str]) -> bytes:
    return f"{name}({', '.join(sizes)})".encode()


@functools.cache
def installed_models() -> dict[str, str]:
    """As the table names them, by their ids. A back end's name stands for the device that a sweep would take."""
    with _command.start(["devices", "--json"]) as child:
        devices = json.loads(child.output.read() or "[]")
    models: dict[str, str] = {}
    for device in sorted(devices, key=lambda device: device["kind"] != "gpu"):
        models[device["id"]] = f"{device['backend']}:{device['name']} ({device['sm_count']} SMs)"
        models.setdefault(device["backend"], models[device["id"]])
    return models


class Table:
    """The table as it was when `tuner.open` read it. If it is missing or damaged, every query is a miss."""

    def __init__(self, path: PathLike | None) -> None:
        self._path = path and os.path.abspath(path)
        self._handle: int | None = library.tuner_open(path and os.fsencode(path), 0)
        weakref.finalize(self, library.tuner_close, self._handle).atexit = False

    # A copy must not share the C side's pointer.
    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self._path,)

    def find(self, name: str, device: str | None = None) -> "Lookup":
        """`device` is as for --device. None is the current CUDA device, or without one the first that is installed."""
        if not isinstance(device, str | None):
            raise ArgumentError(f"'device' takes a model's name or an id such as 'cuda:0', not {device!r}")
        return Lookup(self, name.partition("(")[0].strip(), device)


class Lookup:
    """From `Table.find`. Its answers are the best of all configurations, as those of tuner_find_any."""

    def __init__(self, table: Table, name: str, device: str | None) -> None:
        self._table = table
        self._name = name
        self._device = device
        self._found: dict[str | None, tuple[int | None, list[str]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Lookup, (self._table, self._name, self._device)

    def _models(self) -> Sequence[str | None]:
        if self._device is None and not library.binding_has_context():
            return [model for name, model in installed_models().items() if ":" not in name]
        if self._device and re.fullmatch(r"(cuda|opencl)(:\d+)?", self._device):
            return [installed_models().get(self._device, self._device)]
        return [self._device]

    def _find(self, device: str | None) -> tuple[int | None, list[str]]:
        if device not in self._found:
            table, model = self._table._handle, device and device.encode()
            name_at = functools.partial(library.binding_size_name, table, self._name.encode(), model)
            sizes = [size.decode() for size in names_from(name_at)]
            self._found[device] = library.tuner_find_any(table, signature_of(self._name, sizes), model), sizes
        return self._found[device]

    def query(self, /, **sizes: int) -> Config | None:
        """The launch for these sizes, or None for a miss."""
        for kernel, names in map(self._find, self._models() if self._table._handle else ()):
            if not kernel:
                continue
            if sizes.keys() != set(names):
                raise ArgumentError(f"{self._name} has the sizes ({', '.join(names)}), not ({', '.join(sizes)})")
            values = (ctypes.c_int64 * len(names))(*(size_value(name, sizes[name]) for name in names))
            config = CConfig()
            match = library.tuner_query(kernel, values, len(names), ctypes.byref(config))
            return read_config(kernel, config, match) if match else None
        return None


def open(path: PathLike | None = None, *, db: PathLike | None = None) -> Table:
    """Reads the table at `path`, or that of the database `db`; by default the one that tuner_open takes."""
    if path and db:
        raise ArgumentError("give a table's path or a database, not both")
    return Table(f"{os.fspath(db)}.table" if db else path)
