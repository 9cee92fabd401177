"""Showing a sweep's events."""

import shutil
import sys
from typing import Any

BAR_WIDTH = 12
NOTEBOOK_COLUMNS = 120


class Display:
    """Notes are printed. A terminal or a notebook also gets one line of progress, which is drawn over."""

    def __init__(self, always: bool) -> None:
        in_notebook = "ipykernel" in sys.modules
        # A notebook shows standard error as a failure.
        self._out = sys.stdout if in_notebook else sys.stderr
        self._draws = self._out is not None and (always or in_notebook or self._out.isatty())
        self._columns = NOTEBOOK_COLUMNS if in_notebook else shutil.get_terminal_size().columns - 1
        self._drawn = 0

    def __call__(self, event: dict[str, Any]) -> None:
        if event["event"] == "progress" and self._draws:
            bar = "#" * int(BAR_WIDTH * event["fraction"])
            self._draw(f"[{bar:{BAR_WIDTH}}]{event['message']}"[: self._columns])
        elif event["event"] in ("note", "warning") or event.get("kind") == "skipped":
            self.clear()
            print(f"tuner: {'warning: ' if event['event'] == 'warning' else ''}{event['message']}", file=self._out)

    # With spaces, as a notebook knows no escape that erases a line.
    def _draw(self, line: str) -> None:
        print("\r" + line.ljust(self._drawn), end="" if line else "\r", file=self._out, flush=True)
        self._drawn = len(line)

    def clear(self) -> None:
        if self._drawn:
            self._draw("")
