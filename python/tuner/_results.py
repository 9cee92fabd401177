"""What a sweep returns."""

from dataclasses import dataclass
from typing import Any

Params = dict[str, int | str]
Sides = tuple[int, int, int]


@dataclass(frozen=True)
class Measurement:
    """One configuration at one size. A figure that is not known is None."""

    params: Params
    time_ms: float | None
    grid: Sides | None
    block: Sides | None
    shared_bytes: int | None
    registers: int | None
    occupancy: float | None
    achieved_occupancy: float | None


@dataclass(frozen=True, repr=False)
class Result:
    """A sweep's outcome at one size."""

    name: str
    backend: str
    device: str
    sizes: dict[str, int]
    best: Measurement | None  # None only in a SweepError's results
    default: Measurement | None
    speedup: float | None  # of the best over the default
    measured: int  # how many configurations this sweep ran; the others were in the database
    rows: list[dict[str, Any]]  # every configuration, fastest first, with the columns of the CSV export
    details: dict[str, Any]  # as `tuner show --json` gives them
    summary: str

    def __repr__(self) -> str:
        return self.summary


def read_measurement(figures: dict[str, Any] | None) -> Measurement | None:
    if figures is None:
        return None
    return Measurement(
        params=figures["params"],
        time_ms=figures["median_ns"] and figures["median_ns"] / 1e6,
        grid=figures["grid"] and tuple(figures["grid"]),
        block=figures["block"] and tuple(figures["block"]),
        shared_bytes=figures["dynamic_shared_bytes"],
        registers=figures["registers"],
        occupancy=figures["occupancy"],
        achieved_occupancy=figures["achieved_occupancy"],
    )


def read_result(event: dict[str, Any]) -> Result:
    tuning = event["tuning"]
    return Result(
        name=event["name"],
        backend=event["backend"],
        device=event["device"],
        sizes=tuning["sizes"],
        best=read_measurement(tuning["best"]),
        default=read_measurement(tuning["default"]),
        speedup=tuning["default"] and tuning["default"]["vs_best"],
        measured=event["measured"],
        rows=event["rows"],
        details=tuning,
        summary=event["summary"].rstrip(),
    )
