"""A spec's arguments, and packing their values for the C side, which works out the sizes from them."""

import ctypes
import json
import struct
import weakref
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from . import _command
from ._arrays import TYPES
from ._errors import ArgumentError, Error
from ._library import Passing, check, library
from ._spec import SpecFile

CODES = {"int8": "b", "int16": "h", "int32": "i", "int64": "q", "uint8": "B", "uint16": "H", "uint32": "I"}
CODES |= {"uint64": "Q", "half": "e", "float": "f", "double": "d"}
# The struct module lacks these, so they are packed as their bits.
NARROW_CODES = {"bfloat16": "H", "e4m3": "B", "e5m2": "B"}
# The places of the first words of binding.h's Call.
DEVICE, STREAM, GIVEN_ARGUMENTS, GIVEN_SIZES, SIZES = range(5)


class Parameter:
    """An argument, a field or a symbol of the spec."""

    def __init__(self, index: int, description: Mapping[str, Any], passing: Passing) -> None:
        self.index = index
        self.passing = passing
        self.name: str = description["name"]
        self.kind: str = description["kind"]
        self.type: str = "uint64" if self.kind == "texture" else description.get("type", "")
        self.lanes: int = 1 if self.kind == "texture" else description.get("lanes", 1)
        self.bytes: int = description["bytes"]
        self.is_buffer = self.kind == "buffer"
        self.is_written = description.get("role", "in") != "in"
        self.is_input = self.is_buffer and description["role"] in ("in", "inout")
        # Its value is packed as it is.
        self.is_simple = self.kind == "scalar" and self.lanes == 1 and self.type in CODES
        # Libraries' own types that have been found right for it.
        self.known_types: set[object] = set()

    @property
    def layout(self) -> str:
        if self.is_buffer:
            return "Qq"
        codes = (CODES | NARROW_CODES)[self.type] * self.lanes
        return codes + "x" * (-(-self.bytes // 8) * 8 - struct.calcsize("<" + codes))

    def lanes_of(self, value: Any) -> list[Any]:
        if self.kind == "texture":
            return [getattr(value, "ptr", value)]
        if self.lanes == 1:
            return [value]
        if not hasattr(value, "__len__") or len(value) != self.lanes:
            raise ArgumentError(f"'{self.name}' takes a sequence of {self.lanes} numbers")
        return list(value)

    def words_of(self, value: Any) -> list[Any]:
        """What a scalar is packed from. One that does not fit is refused."""
        words = self.lanes_of(value)
        try:
            if self.type in NARROW_CODES:
                words = [library.binding_encode(self.type.encode(), word) for word in words]
            struct.pack("<" + self.layout, *words)
        except (struct.error, OverflowError, TypeError, ctypes.ArgumentError):
            shown = repr(value) if isinstance(value, int | float | tuple | list) else f"a {type(value).__name__}"
            raise ArgumentError(f"'{self.name}' takes a value of type {TYPES[self.type][0]}, not {shown}") from None
        return words


class Form:
    """One way to call: which value is which argument or size, and the layout of binding.h's Call for that."""

    def __init__(self, callee: "Callee", names: Sequence[str]) -> None:
        self.steps: list[tuple[int, Parameter]] = []
        self.size_places: list[int | None] = [None] * len(callee.sizes)
        for place, name in enumerate(names):
            parameter = callee.parameters.get(name)
            if name in names[:place]:
                raise ArgumentError(f"'{name}' is given twice")
            if parameter and parameter.passing != Passing.MADE:
                self.steps.append((place, parameter))
            elif name in callee.sizes:
                self.size_places[callee.sizes.index(name)] = place
            else:
                why = "is made by tuner, and cannot be given" if parameter else "is no argument or size of the spec"
                raise ArgumentError(f"'{name}' {why}")
        self.steps.sort(key=lambda step: step[1].index)
        self.has_sizes = any(place is not None for place in self.size_places)
        given_sizes = sum(1 << size for size, place in enumerate(self.size_places) if place is not None)
        self.head = [0, 0, sum(1 << parameter.index for _, parameter in self.steps), given_sizes]
        self.head += [0] * len(callee.sizes)
        self._names = names
        self._layout = struct.Struct("<qQQQ" + "q" * len(callee.sizes) + "".join(step[1].layout for step in self.steps))

    def pack(self, words: list[Any], values: Sequence[Any]) -> bytes:
        """`words` is a copy of `head`, with the device, the stream and the arguments' words."""
        for size, place in enumerate(self.size_places if self.has_sizes else ()):
            if place is not None:
                words[SIZES + size] = size_value(self._names[place], values[place])
        try:
            return self._layout.pack(*words)
        except (struct.error, OverflowError, TypeError):
            for place, parameter in self.steps:
                if not parameter.is_buffer:
                    parameter.words_of(values[place])
            raise


def size_value(name: str, value: Any) -> int:
    if not hasattr(value, "__index__") or not -(2**63) <= value.__index__() < 2**63:
        raise ArgumentError(f"the size '{name}' takes a whole number of 64 bits, not {value!r}")
    return int(value)


def ask_about(spec: SpecFile, options: Iterable[str] = ()) -> tuple[dict[str, Any], bytes]:
    """What `tuner _kernel` prints: the spec's description, and the bytes that follow it."""
    with spec.naming_places():
        line, _, rest = _command.output_of(["_kernel", *options, "--", spec.path]).partition(b"\n")
    return json.loads(line), rest


class Callee:
    """A spec that the C side has read."""

    def __init__(self, description: dict[str, Any], recipe: bytes) -> None:
        self.description = description
        self.recipe = recipe
        self.name: str = description["name"]
        self.sizes: list[str] = description["sizes"]
        if description["recorded"]:
            raise Error(f"{self.name} has the arguments and the data of a recording, so it cannot take arrays")
        self.handle: int = library.binding_open(recipe, len(recipe))
        if not self.handle:
            raise MemoryError
        # Other threads may still be calling when the interpreter exits.
        weakref.finalize(self, library.binding_close, self.handle).atexit = False
        self.parameters = {
            argument["name"]: Parameter(index, argument, Passing(library.binding_passing(self.handle, index)))
            for index, argument in enumerate(description["args"])
        }
        self.structs = {name for name, parameter in self.parameters.items() if parameter.kind == "struct"}

    def with_fields(self, named: Iterable[tuple[str, Any]]) -> list[tuple[str, Any]]:
        """With each struct replaced by its fields."""
        flat = []
        for name, value in named:
            if name not in self.structs:
                flat.append((name, value))
            elif isinstance(value, Mapping):
                flat += self.with_fields((f"{name}.{field}", inner) for field, inner in value.items())
            else:
                raise ArgumentError(f"'{name}' is a struct, and takes a dict of its fields")
        return flat

    def sizes_of(self, call: bytes, wants_all: bool) -> dict[str, int]:
        sizes, known = (ctypes.c_int64 * len(self.sizes))(), ctypes.c_uint64()
        check(library.binding_sizes(self.handle, call, wants_all, sizes, ctypes.byref(known)), self.name)
        return {name: sizes[place] for place, name in enumerate(self.sizes) if known.value >> place & 1}
