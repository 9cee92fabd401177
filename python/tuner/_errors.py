from ._results import Result


class Error(Exception):
    """Anything that tuner could not do."""


class SpecError(Error, ValueError):
    """A spec, its source or an option is at fault."""


class ArgumentError(Error, TypeError, ValueError):
    """An array, a scalar or a size does not fit the spec. Nothing has been launched."""


class SweepError(Error):
    """A sweep failed, or found no valid configuration for a size. `results` has the sizes that it did finish."""

    def __init__(self, message: str, results: list[Result] | None = None) -> None:
        super().__init__(message)
        self.results = results or []
