"""Finds the fastest launch configuration of a GPU kernel, and launches it. docs/python.md is the manual."""

from ._errors import ArgumentError, Error, SpecError, SweepError
from ._kernel import Kernel, kernel
from ._library import __version__, get_include, get_library_dir
from ._results import Measurement, Result
from ._sweep import sweep
from ._table import Config, Lookup, Table, open

__all__ = [
    "ArgumentError",
    "Config",
    "Error",
    "Kernel",
    "Lookup",
    "Measurement",
    "Result",
    "SpecError",
    "SweepError",
    "Table",
    "__version__",
    "get_include",
    "get_library_dir",
    "kernel",
    "open",
    "sweep",
]
