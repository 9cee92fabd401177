"""A spec that is called on device arrays."""

import ctypes
import os
import threading
import weakref
from collections.abc import Callable, Sequence
from typing import Any

from . import _arrays, _command, _data, _sweep
from ._arrays import HOST, Array
from ._callee import DEVICE, STREAM, Callee, Form, Parameter, ask_about
from ._data import Data
from ._errors import ArgumentError, Error, SweepError
from ._frameworks import by_type, framework_of, stream_handle
from ._library import CConfig, Passing, Status, check, library
from ._results import Result
from ._spec import PathLike, SpecFile, SpecLike
from ._table import Config, read_config, signature_of

# The spec and the arguments settle the others.
SWEEP_OPTIONS = set(_sweep.sweep.__kwdefaults__ or ()) - {"data", "sizes", "db"}

kernels: "weakref.WeakSet[Kernel]" = weakref.WeakSet()
kernels_lock = threading.Lock()


def forget_tables(names: set[str]) -> None:
    with kernels_lock:
        swept = [each for each in kernels if each.name in names]
    for each in swept:
        each._launcher = Launcher(each._launcher.description, each._launcher.recipe)


_sweep.on_new_results.append(forget_tables)


class Launcher(Callee):
    """With the tables that have been made for it."""

    def __init__(self, description: dict[str, Any], recipe: bytes) -> None:
        super().__init__(description, recipe)
        self.lock = threading.Lock()
        self.devices: set[int] = set()  # that have their results
        self.forms: dict[object, Form] = {}


class Kernel:
    """Only `tuner.kernel` makes one."""

    def __init__(self, spec: SpecLike, db: PathLike | None = None) -> None:
        self._spec = SpecFile(spec)
        self._db = db and os.path.abspath(db)
        self._launcher = launcher = Launcher(*ask_about(self._spec))
        passed = (Passing.REQUIRED, Passing.OPTIONAL)
        leaves = [name for name, parameter in launcher.parameters.items() if parameter.passing in passed]
        self._positional = list(dict.fromkeys(name.split(".")[0] for name in leaves))
        self._taken_names = {*launcher.parameters, *launcher.sizes}
        self.name = launcher.name
        with kernels_lock:
            kernels.add(self)

    # A model that holds one may be copied, or sent to another process.
    def __reduce__(self) -> tuple[Any, ...]:
        return Kernel, (self._spec.origin, self._db)

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(self._positional)})"

    def __call__(self, /, *args: Any, **named: Any) -> None:
        """Queues the best launch that is known for these arguments, or else the default. It never tunes."""
        launcher = self._launcher
        call, device, stream, foreign = self._pack(launcher, args, named)
        for array in foreign:
            check(library.binding_join(device, stream, array.stream) if array.stream else 0, self.name)
        status = library.binding_call(launcher.handle, call)
        if status:
            self._retry(launcher, call, device, status, library.binding_call)
        for array in foreign:
            check(library.binding_join(device, array.stream, stream) if array.stream else 0, self.name)

    def config(self, /, *args: Any, **named: Any) -> Config:
        """What a call with these arguments would launch."""
        launcher = self._launcher
        call, device, _, _ = self._pack(launcher, args, named)
        found, config, match = ctypes.c_void_p(), CConfig(), ctypes.c_int()

        def choose(handle: int, packed: bytes) -> int:
            return int(library.binding_choose(handle, packed, *map(ctypes.byref, (found, config, match))))

        self._retry(launcher, call, device, choose(launcher.handle, call), choose)
        return read_config(found.value or 0, config, match.value)

    def tune(self, /, *args: Any, **named: Any) -> Result:
        """Sweeps on copies of a call's arguments. It also takes the keywords of `tuner.sweep`, except `data`, `sizes`
        and `db`. Where an argument has the name of one, pass the argument by position."""
        launcher = self._launcher
        for_kernel = self._taken_names - (SWEEP_OPTIONS & set(self._names_of(args)))
        options = {name: named.pop(name) for name in list(named) if name not in for_kernel}
        options.pop("stream", None)
        expect, device, progress = (options.pop(name, None) for name in ("expect", "device", "progress"))
        if options.keys() - SWEEP_OPTIONS:
            unknown = min(options.keys() - SWEEP_OPTIONS)
            raise ArgumentError(f"{self!r}: '{unknown}' is no argument or size of the spec, and no option of tune")
        given = launcher.with_fields([*zip(self._names_of(args), args, strict=True), *named.items()])
        self._form(launcher, [name for name, _ in given], for_launch=False)
        data = Data(launcher, given, _data.named(expect, "expect"))
        flags = _command.flags(device=device or data.device, db=self._db, **options)
        flags += _sweep.size_flags(data.sizes({}, wants_all=True))
        results = _sweep.run_on_data(self._spec, data, True, flags, progress)
        if not results:
            raise SweepError(f"{self.name}: the sweep had nothing to do")
        return results[0]

    def _names_of(self, args: Sequence[Any]) -> list[str]:
        if len(args) > len(self._positional):
            raise ArgumentError(f"{self!r} takes {len(self._positional)} arguments by position, not {len(args)}")
        return self._positional[: len(args)]

    def _form(self, launcher: Launcher, names: list[str], for_launch: bool) -> Form:
        if for_launch and launcher.description["backend"] != "cuda":
            raise Error(f"{self.name} is no CUDA kernel, so it cannot be launched; tuner.open() gives its winners")
        try:
            form = Form(launcher, names)
        except ArgumentError as error:
            raise ArgumentError(f"{self!r}: {error}") from None
        for name, parameter in launcher.parameters.items():
            is_needed = parameter.passing == Passing.REQUIRED and (for_launch or parameter.kind != "texture")
            if is_needed and name not in names:
                raise ArgumentError(f"{self!r}: '{name}' is missing")
        return form

    def _pack(self, launcher: Launcher, args: Any, named: dict[str, Any]) -> tuple[bytes, int, int, list[Array]]:
        """The call, its device and stream, and the arrays that came by a protocol. This is most of a call's cost."""
        stream = None
        key: object = len(args)
        if named or launcher.structs:
            if named.get("stream") is not None and "stream" not in self._taken_names:
                stream = stream_handle(named["stream"])
            if "stream" not in self._taken_names:
                named.pop("stream", None)
            given = launcher.with_fields([*zip(self._names_of(args), args, strict=True), *named.items()])
            key, args = tuple(name for name, _ in given), [value for _, value in given]
        form = launcher.forms.get(key)
        if not form:
            names = list(key) if isinstance(key, tuple) else self._names_of(args)
            form = launcher.forms[key] = self._form(launcher, names, for_launch=True)
        words = form.head.copy()
        device = HOST
        foreign: list[Array] = []
        for place, parameter in form.steps:
            value = args[place]
            if parameter.is_simple:
                words.append(value)
                continue
            if not parameter.is_buffer:
                words += parameter.words_of(value)
                continue
            framework = by_type.get(type(value)) or framework_of(value)
            address, size, own_type, own_device = framework.glance(value) if framework else (0, 0, None, HOST)
            if own_device < 0 or own_type not in parameter.known_types:
                if stream is None:
                    stream = current_stream([args[place] for place, each in form.steps if each.is_buffer])
                array = inspect(parameter, value, stream, own_type)
                address, size, own_device = array.address, array.bytes, array.device
                if not framework:
                    array.stream = None if (array.stream or 1) == (stream or 1) else array.stream
                    foreign.append(array)
            elif stream is None and framework:
                stream = framework.current_stream(own_device)
            if own_device != device and size:
                if device != HOST:
                    raise ArgumentError(
                        f"'{parameter.name}' is on cuda:{own_device}, and an earlier array on cuda:{device}"
                    )
                device = own_device
            words += (address, size)
        words[DEVICE], words[STREAM] = device, stream or 0
        return form.pack(words, args), device, stream or 0, foreign

    def _retry(
        self, launcher: Launcher, call: bytes, device: int, status: int, attempt: Callable[[int, bytes], int]
    ) -> None:
        """Gives it the device's results if it lacks them, and then the default for these sizes."""
        if status == Status.NEEDS_TABLE:
            with launcher.lock:
                status = attempt(launcher.handle, call)
                if status == Status.NEEDS_TABLE and device not in launcher.devices:
                    self._add_table(launcher, call, device, only_default=False)
                    launcher.devices.add(device)
                    status = attempt(launcher.handle, call)
                if status == Status.NEEDS_TABLE:
                    self._add_default(launcher, call, device)
                    status = attempt(launcher.handle, call)
            if status == Status.NEEDS_TABLE:
                raise Error(f"{self.name} has no valid launch on cuda:{device} at these sizes")
        check(status, self.name)

    def _add_default(self, launcher: Launcher, call: bytes, device: int) -> None:
        why = library.binding_message().decode()
        try:
            self._add_table(launcher, call, device, only_default=True)
        except Error as error:
            if why:
                error.args = (f"{why}, so no winner is used. {error}",)
            raise

    def _add_table(self, launcher: Launcher, call: bytes, device: int, only_default: bool) -> None:
        flags = _command.flags(device=f"cuda:{device}", plain=only_default, db=self._db)
        description, table = ask_about(self._spec, flags + _sweep.size_flags(launcher.sizes_of(call, wants_all=True)))
        if any(description[part] != launcher.description[part] for part in ("name", "sizes", "args")):
            raise Error(f"{self._spec.path} has other arguments than when it was read; call tuner.kernel again")
        signature = signature_of(self.name, launcher.sizes)
        check(library.binding_add_table(launcher.handle, signature, table, len(table)), self.name)


def current_stream(arrays: list[Any]) -> int:
    """That of the first array of PyTorch or CuPy; else the first that an array names; else the legacy default."""
    for value in arrays:
        framework = framework_of(value)
        device = framework.glance(value)[3] if framework else HOST
        if framework and device >= 0:
            return framework.current_stream(device)
    for value in arrays:
        if not hasattr(value, "__dlpack__") and getattr(value, "__cuda_array_interface__", {}).get("stream"):
            return int(value.__cuda_array_interface__["stream"])
    return 0


def inspect(parameter: Parameter, value: Any, stream: int, own_type: object) -> Array:
    """Refuses an array that the kernel cannot use as it is."""
    name = parameter.name
    array = _arrays.describe(name, value, stream)
    _arrays.check_type(name, array, parameter.type, parameter.lanes)
    if array.device == HOST and array.bytes > 0:
        raise ArgumentError(f"'{name}' is on the host, and a launch needs it on a CUDA device")
    if not array.is_contiguous:
        raise ArgumentError(f"'{name}' must be contiguous in C order, and has the strides {array.strides} in bytes")
    if array.read_only and parameter.is_written:
        raise ArgumentError(f"'{name}' is read-only, and the kernel writes it")
    # A glance would miss that a complex tensor is conjugated.
    if own_type is not None and not array.type.startswith("complex"):
        parameter.known_types.add(own_type)
    return array


def kernel(spec: SpecLike, *, db: PathLike | None = None) -> Kernel:
    """A spec, as a path or a dict, that can be called on device arrays and tuned on them."""
    return Kernel(spec, db)
