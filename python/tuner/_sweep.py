"""Sweeps, each of which is a `tuner sweep --json`."""

import json
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _command
from ._callee import Callee, ask_about
from ._data import Data, named
from ._errors import SpecError, SweepError
from ._progress import Display
from ._results import Result, read_result
from ._spec import PathLike, SpecFile, SpecLike

Progress = bool | Callable[[dict[str, Any]], object] | None
Size = int | str | Iterable[int | str]

# Each is called with the names of a sweep's kernels when that has ended, in whatever way.
on_new_results: list[Callable[[set[str]], None]] = []


def values_of(name: str, size: Size) -> list[int | str]:
    if isinstance(size, Mapping):
        raise SpecError(f"the size '{name}' takes a value or a list here; a range belongs in the spec")
    values = [size] if isinstance(size, str) or not isinstance(size, Iterable) else list(size)
    if not values:
        raise SpecError(f"the size '{name}' is given no value")
    return values


def size_flags(sizes: Mapping[str, Size]) -> list[str]:
    return [f"--size={name}={value}" for name, size in sizes.items() for value in values_of(name, size)]


def follow(arguments: list[str], listener: Callable[[dict[str, Any]], object]) -> list[Result]:
    results = []
    errors = []
    with _command.start(["sweep", "--json", *arguments]) as child:
        # A line without its end is from a child that was killed.
        for event in (json.loads(line) for line in child.output if line.endswith(b"\n")):
            listener(event)
            if event["event"] == "result":
                results.append(read_result(event))
            elif event["event"] == "error":
                errors.append(event)
        if child.finish() == 0:
            return results
        reasons = [error["message"] for error in errors] + [result.summary for result in results if not result.best]
        failure = child.failure()
    message = "\n".join(reasons) or str(failure)
    raise SpecError(message) if isinstance(failure, SpecError) else SweepError(message, results)


def run(spec: SpecFile, flags: list[str], progress: Progress) -> list[Result]:
    display = Display(always=progress is True)
    show = progress if callable(progress) else None if progress is False else display
    swept = set()

    def listen(event: dict[str, Any]) -> None:
        if event["event"] in ("progress", "result"):
            swept.add(event["name"])
        if show:
            show(event | {"message": spec.name_places(event["message"])} if "message" in event else event)

    try:
        with spec.naming_places():
            return follow([*flags, "--", spec.path], listen)
    finally:
        display.clear()
        for tell in on_new_results:
            tell(swept)


def run_on_data(spec: SpecFile, data: Data, skips_outputs: bool, flags: list[str], progress: Progress) -> list[Result]:
    with tempfile.TemporaryDirectory(prefix="tuner-") as folder:
        try:
            return run(spec, flags + data.save(Path(folder), skips_outputs), progress)
        except SpecError as error:
            copies = re.escape(folder) + r"/(data|expect)\.(\S+)\.npy"
            raise SpecError(re.sub(copies, r"\1['\2']", str(error))) from None


def sweep(
    spec: SpecLike,
    *,
    data: Mapping[str, Any] | None = None,
    expect: Mapping[str, Any] | None = None,
    sizes: Mapping[str, Size] | None = None,
    device: str | None = None,
    budget: str | float | None = None,
    evals: int | None = None,
    strategy: str | None = None,
    seed: int | None = None,
    timeout: str | float | None = None,
    compile_timeout: str | float | None = None,
    fresh: bool = False,
    counters: str | None = None,
    timer: str | None = None,
    jobs: int | None = None,
    db: PathLike | None = None,
    progress: Progress = None,
) -> list[Result]:
    """Tunes a spec, which is a path or a dict, and gives a result for each size.

    `data` has arrays and scalars by their names in the spec, and `expect` the outputs' right answers. The sweep works
    on copies, at the sizes that they have. `progress` is True, False, or a function that gets each event of
    `tuner sweep --json`; by default it shows on a terminal and in a notebook. The rest are that command's options.
    """
    file = SpecFile(spec)
    chosen = {name: values_of(name, size) for name, size in named(sizes, "sizes").items()}
    data, expect = named(data, "data"), named(expect, "expect")
    flags = _command.flags(budget=budget, evals=evals, strategy=strategy, seed=seed, timeout=timeout, fresh=fresh)
    flags += _command.flags(compile_timeout=compile_timeout, counters=counters, timer=timer, jobs=jobs)
    flags += _command.flags(db=db and os.fspath(db))
    if not data and not expect:
        return run(file, flags + _command.flags(device=device) + size_flags(chosen), progress)
    callee = Callee(*ask_about(file))
    given = Data(callee, data.items(), expect)
    known = {name: values[0] for name, values in chosen.items() if len(values) == 1 and not isinstance(values[0], str)}
    flags += _command.flags(device=device or given.device) + size_flags(given.sizes(known, wants_all=False) | chosen)
    return run_on_data(file, given, False, flags, progress)
