"""The `tuner` command that pip installs. It is not in the package, whose import would delay `tuner run`."""

import os
import signal
import sys


def main() -> None:
    # Python ignores these signals and may set LC_CTYPE. A program under `record` or `run` must inherit neither.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    with open("/proc/self/environ", "rb") as file:
        settings = [setting.partition(b"=") for setting in file.read().split(b"\0")]
    program = os.path.join(os.path.dirname(__file__), "tuner", "_native", "bin", "tuner")
    os.execve(program, ["tuner", *sys.argv[1:]], {name: value for name, _, value in settings if name})


if __name__ == "__main__":
    main()
