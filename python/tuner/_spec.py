"""A spec as a file, which is how the command takes it."""

import contextlib
import copy
import functools
import json
import os
import re
import shutil
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ._errors import Error, SpecError

PathLike = str | os.PathLike[str]
SpecLike = PathLike | Mapping[str, Any]


def as_json(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return list(value)
    if isinstance(value, type):
        return value.__name__
    if "dtype" in type(value).__name__.lower():
        return str(value).removeprefix("torch.")
    if hasattr(value, "tolist"):
        return value.tolist()
    raise SpecError(f"a spec cannot hold a {type(value).__name__}")


def remove_folder(folder: str, owner: int) -> None:
    # A forked child has a copy of the object, and its parent still needs the files.
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)


def default_name(spec: Mapping[str, Any]) -> str:
    """The kernel's, without the template arguments that are tuned. Results are kept by name, so each needs its own."""
    kernel = str(spec.get("kernel", ""))
    name = re.sub(r"[^<>,]*\{[^}]*\}[^<>,]*,? *", "", kernel)
    name = re.sub(r",\s*>", ">", name).replace("<>", "")
    if not re.fullmatch(r"[\w:]+(<[^()]*>)?", name):
        raise SpecError("a spec that is a dict needs a 'name'")
    return name


def with_source_moved(part: Any, old: Path, new: Path) -> Any:
    """A step, a reference or a generator may name the spec's own source again."""
    if isinstance(part, list | tuple):
        return [with_source_moved(item, old, new) for item in part]
    if not isinstance(part, Mapping):
        return part
    moved = {key: with_source_moved(value, old, new) for key, value in part.items()}
    source = part.get("source")
    return moved | {"source": new} if isinstance(source, str | os.PathLike) and Path(source) == old else moved


def lines_of(spec: Mapping[str, Any]) -> list[tuple[str, str]]:
    """JSON is YAML. Each key, and each item of a list of dicts, gets a line, which comes with its place in `spec`."""
    dump = functools.partial(json.dumps, default=as_json, ensure_ascii=False)
    lines = []
    for key, value in spec.items():
        if isinstance(value, list | tuple) and value and isinstance(value[0], Mapping):
            lines.append((f"spec[{key!r}]", f"{dump(key)}:"))
            lines += [(f"spec[{key!r}][{index}]", f"- {dump(item)}") for index, item in enumerate(value)]
        else:
            lines.append((f"spec[{key!r}]", f"{dump(key)}: {dump(value)}"))
    return lines


class SpecFile:
    """The file of a dict lasts as long as this does."""

    def __init__(self, spec: SpecLike) -> None:
        self._places: list[str] = []
        self.origin: SpecLike  # which gives the same spec in any folder
        if isinstance(spec, Mapping):
            self.origin = copy.deepcopy(dict(spec)) | {"folder": os.path.abspath(spec.get("folder", "."))}
            self.path = self._write(dict(self.origin))
        else:
            is_bundled = re.fullmatch(r"suite/[^.]*", os.fspath(spec)) and not os.path.exists(spec)
            self.origin = self.path = os.fspath(spec) if is_bundled else os.path.abspath(spec)

    def _write(self, spec: dict[str, Any]) -> str:
        folder = tempfile.mkdtemp(prefix="tuner-")
        weakref.finalize(self, remove_folder, folder, os.getpid())
        code = spec.pop("code", None)
        if "name" not in spec:
            spec["name"] = default_name(spec)
        if code is not None:
            named = Path(spec.setdefault("source", "kernel.cu"))
            Path(folder, named.name).write_text(code, encoding="utf-8")
            spec = with_source_moved(spec, named, Path(folder, named.name))
        # As if the source lay in the spec's folder.
        if code is not None and re.search(r'#\s*include\s*"', code):
            options = spec.get("options", [])
            spec["options"] = [*([options] if isinstance(options, str) else options), "-I."]
        path = Path(folder, "spec.yaml")
        lines = lines_of(spec)
        self._places = [place for place, _ in lines]
        path.write_text("".join(line + "\n" for _, line in lines), encoding="utf-8")
        return str(path)

    def name_places(self, message: str) -> str:
        """With the places in a dict in place of those in its file, which nobody has seen."""
        if not self._places:
            return message
        in_file = re.escape(self.path) + r":(\d+):\d+"
        message = re.sub(in_file, lambda place: self._places[min(int(place[1]), len(self._places)) - 1], message)
        message = message.replace(self.path, "the spec").replace(os.path.dirname(self.path) + "/", "")
        return re.sub(re.escape(tempfile.gettempdir()) + r"/tuner-\w+/spec\.yaml", "an earlier dict", message)

    @contextlib.contextmanager
    def naming_places(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            error.args = (self.name_places(str(error)),)
            raise
