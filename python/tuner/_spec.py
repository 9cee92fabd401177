"""A spec as a file, which is how the command takes it."""

import json
import os
import re
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ._errors import SpecError

PathLike = str | os.PathLike[str]
SpecLike = PathLike | Mapping[str, Any]


def as_json(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return list(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise SpecError(f"a spec cannot hold a {type(value).__name__}")


def remove_folder(folder: str, owner: int) -> None:
    # A forked child has a copy of the object, and its parent still needs the files.
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)


class SpecFile:
    """The file of a dict lasts as long as this does."""

    def __init__(self, spec: SpecLike) -> None:
        if isinstance(spec, Mapping):
            self.path = self._write(dict(spec))
        elif re.fullmatch(r"suite/[^.]*", os.fspath(spec)) and not os.path.exists(spec):
            self.path = os.fspath(spec)
        else:
            self.path = os.path.abspath(spec)

    def _write(self, spec: dict[str, Any]) -> str:
        folder = tempfile.mkdtemp(prefix="tuner-")
        weakref.finalize(self, remove_folder, folder, os.getpid())
        code = spec.pop("code", None)
        # Results are kept by name, so two dicts must not get the same one by default.
        kernel = re.match(r"[\w:]+(?=<|$)", str(spec.get("kernel", "")))
        if "name" not in spec and not kernel:
            raise SpecError("a spec that is a dict needs a 'name'")
        spec.setdefault("name", kernel and kernel[0])
        spec["folder"] = os.path.abspath(spec.get("folder", "."))
        if code is not None:
            source = Path(folder, Path(spec.get("source", "kernel.cu")).name)
            source.write_text(code, encoding="utf-8")
            spec["source"] = source
        path = Path(folder, "spec.yaml")
        # JSON is YAML. A key on each line makes the line numbers in messages count them.
        lines = [json.dumps({key: value}, default=as_json, ensure_ascii=False)[1:-1] for key, value in spec.items()]
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return str(path)
