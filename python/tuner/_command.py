"""Running the `tuner` command as a child."""

import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from typing import IO

from ._errors import Error, SpecError
from ._library import PROGRAM

EXIT_BAD_INPUT = 2


class Child:
    """Leaving its `with` block early, as on Ctrl-C, stops it and waits until it has saved its results."""

    def __init__(self, process: "subprocess.Popen[bytes]", messages: IO[bytes]) -> None:
        assert process.stdout
        self.output = process.stdout
        self._process = process
        self._messages = messages

    def finish(self) -> int:
        return self._process.wait()

    def failure(self) -> Error:
        self._messages.seek(0)
        message = self._messages.read().decode(errors="replace").strip().removeprefix("tuner: ")
        status = self.finish()
        if status < 0:
            message = f"{message}\ntuner was ended by signal {-status}".strip()
        return (SpecError if status == EXIT_BAD_INPUT else Error)(message)


@contextlib.contextmanager
def start(arguments: list[str]) -> Iterator[Child]:
    # In a session of its own it hears of Ctrl-C once, from here. A second signal would end it outright.
    with (
        tempfile.TemporaryFile() as messages,
        subprocess.Popen(
            [PROGRAM, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=messages,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield Child(process, messages)
        except BaseException:
            process.terminate()
            try:
                process.communicate()
            finally:
                process.kill()
            raise


def output_of(arguments: list[str]) -> bytes:
    with start(arguments) as child:
        output = child.output.read()
        if child.finish() != 0:
            raise child.failure()
    return output


def flags(**options: object) -> list[str]:
    """Those that are None or False are left out."""
    options["fresh"] = bool(options.get("fresh"))
    named = {"--" + name.replace("_", "-"): value for name, value in options.items()}
    return [
        flag if value is True else f"{flag}={value}"
        for flag, value in named.items()
        if value is not None and value is not False
    ]
