"""Plays a forecast's fights until its estimate is sharp enough.

Fight number n takes its dice from n, and fights are counted in order, so cores do not matter.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from itertools import chain
from operator import add
from time import monotonic
from typing import Any

from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.source.memory import collector_paused
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.tools.odds.forecasts.fight import Case, Fight, Tally
from rulewright.interpreter.tools.odds.forecasts.report import Estimate
from rulewright.interpreter.tools.odds.workers import SECONDS_BETWEEN_REPORTS, Report, in_order

SECONDS = 60
_BATCH = 10
_FEWEST, _MOST = 500, 1_600
_SHARP = 0.05  # the width of an interval; even odds reach it within `_MOST` fights


class _OutOfTimeError(Exception):
    pass


class _Player:
    def __init__(self, cases: Sequence[Case], seed: int) -> None:
        self.cases, self.seed = cases, seed

    def __reduce__(self) -> tuple[Any, ...]:
        return _Player, (self.cases, self.seed)

    @cached_property
    def fights(self) -> list[Fight]:
        return list(map(Fight, self.cases))

    @collector_paused()
    def __call__(self, numbers: range, between_runs: Report) -> list[Tally]:
        tallies = [Tally() for _ in self.cases]
        for number in numbers:
            for fight, tally in zip(self.fights, tallies, strict=True):
                try:
                    fight.play(self.seed, number, tally)
                except CommandError as error:
                    where = tr("in fight {number} of seed {seed}", number=number, seed=self.seed)
                    error.hint = series(filter(None, (error.hint, where)), "; ")
                    raise
                between_runs()
        return tallies


def sharpened(
    estimate: Estimate,
    runs: int | None,
    jobs: int | None,
    seconds: float | None,
    progress: Callable[[Estimate], None] | None,
) -> Estimate:
    """After Ctrl-C or `seconds` it gives what is known, if one fight has ended."""
    started, reported, most = monotonic(), 0.0, runs or _MOST

    def report() -> None:
        nonlocal reported
        now = monotonic()
        if estimate.runs and seconds and now - started >= seconds and estimate.runs < most:
            raise _OutOfTimeError
        if estimate.runs and progress and now - reported >= SECONDS_BETWEEN_REPORTS:
            reported = now
            progress(estimate)

    # The first fight is a batch of its own, so that there is soon something to show.
    starts = range(1, most + 1, _BATCH)
    later = (range(max(2, start), min(start + _BATCH, most + 1)) for start in starts)
    batches = chain([range(1, 2)], filter(None, later))
    player = _Player(estimate.cases, estimate.seed)
    try:
        with closing(in_order(player, batches, len(starts) + (most > 1), jobs, report)) as results:
            for numbers, tallies in results:
                summed = list(map(add, estimate.tallies, tallies))
                estimate = replace(estimate, tallies=summed, runs=estimate.runs + len(numbers))
                is_sharp = all(high - low <= _SHARP for low, high in estimate.intervals)
                if not runs and estimate.runs >= _FEWEST and is_sharp:
                    break
                report()
    except _OutOfTimeError:
        return replace(estimate, stopped="budget")
    except KeyboardInterrupt:
        if not estimate.runs:
            raise
        return replace(estimate, stopped="interrupt")
    return estimate
