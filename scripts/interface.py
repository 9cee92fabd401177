"""Lists the Python package's names that programs rely on, as interface.sh does for the command."""

import dataclasses
import inspect
from collections.abc import Callable, Iterator
from typing import Any

import tuner


def parameters(name: str, function: Callable[..., Any]) -> Iterator[str]:
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        yield f"{name}({parameter.name}{'' if parameter.kind == parameter.KEYWORD_ONLY else f' at {place}'})"


def names(name: str, value: Any) -> Iterator[str]:
    yield name
    if inspect.isfunction(value):
        yield from parameters(name, value)
    if dataclasses.is_dataclass(value):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(value))
    if inspect.isclass(value):
        yield from (f"{name} is a {base.__name__}" for base in value.__mro__[1:])
        for member, inner in vars(value).items():
            if member == "__call__" or not member.startswith("_"):
                yield from names(f"{name}.{member}", inner)


print(*sorted(line for name in tuner.__all__ for line in names(name, getattr(tuner, name))), sep="\n")
