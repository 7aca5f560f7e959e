"""Groups the outcomes of distributions into few enough bars to read."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from rulewright.interpreter.shell.text.terminal import safe, shortened
from rulewright.interpreter.shell.text.working import in_words
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.tools.odds.questions.results import Odds

_MOST_BARS = 100
_BARS_WHEN_GROUPED = 40
_WIDEST_LABEL = 100
_TAIL = 10_000  # a tail that is rarer than one in this many gets one bar


class Bar(NamedTuple):
    label: str
    values: list[Any]


def outcomes_of(every: Sequence[Odds]) -> list[Any]:
    """All the outcomes of several distributions, in order."""
    values = list(dict.fromkeys(value for odds in every for value in odds))
    for odds in reversed(every):
        # A house rule may add a member to an enum, or even change a result's type.
        try:
            return sorted(values, key=odds.order)
        except (TypeError, KeyError):
            continue
    return values


def bars_of(every: Sequence[Odds]) -> list[Bar]:
    """An outcome to a bar, unless there are too many to read."""
    values = outcomes_of(every)
    is_long = len(values) > _MOST_BARS
    if not values or not all(odds.is_numeric for odds in every):
        return likeliest(every, values, _MOST_BARS if not is_long else _BARS_WHEN_GROUPED)
    is_endless = any(odds.distribution.residual for odds in every)
    start, stop = 0, len(values)
    if is_long or is_endless:
        start, stop = _tail_length(every, values), stop - _tail_length(every, values[::-1])
    groups = [[value] for value in values[start:stop]]
    if len(groups) > _MOST_BARS:
        step = _round_step(values[stop - 1] - values[start])
        while start and values[start - 1] // step == values[start] // step:
            start -= 1
        while stop < len(values) and values[stop] // step == values[stop - 1] // step:
            stop += 1
        groups = [list(group) for _, group in groupby(values[start:stop], lambda v: v // step)]
    bars = [Bar(tr(" to ").join(dict.fromkeys(map(label_of, (g[0], g[-1])))), g) for g in groups]
    if start:
        label = tr("{values} or less", values=label_of(values[start - 1]))
        bars.insert(0, Bar(label, values[:start]))
    if values[stop:]:
        bars.append(Bar(tr("{values} or more", values=label_of(values[stop])), values[stop:]))
    return bars


def _tail_length(every: Sequence[Odds], values: list[Any]) -> int:
    def length(odds: Odds) -> int:
        weights, left = odds.distribution.weights, sum(odds.distribution.weights.values())
        ends = (n for n, v in enumerate(values) if (left := left - weights.get(v, 0) * _TAIL) < 0)
        return next(ends, len(values))

    shortest = min(map(length, every))
    return shortest if shortest > 1 else 0


def _round_step(span: int | Fraction) -> Fraction | int:
    step: Fraction | int = 1
    while step * _BARS_WHEN_GROUPED > span:
        step = Fraction(step, 10)
    while step * _BARS_WHEN_GROUPED * 10 <= span:
        step *= 10
    return next(step * n for n in (1, 2, 5, 10) if step * n * _BARS_WHEN_GROUPED >= span)


def likeliest(every: Sequence[Odds], values: list[Any], most: int) -> list[Bar]:
    """A bar for each of the likeliest values, and one for the rest."""
    if len(values) <= most:
        return [Bar(label_of(value), [value]) for value in values]
    shares = dict.fromkeys(values, 0.0)
    for odds in every:
        for value, weight in odds.distribution.weights.items():
            shares[value] += weight / odds.distribution.denominator
    kept = set(sorted(values, key=shares.__getitem__, reverse=True)[: most - 1])
    rest = [value for value in values if value not in kept]
    bars = [Bar(label_of(value), [value]) for value in values if value in kept]
    return [*bars, Bar(tr("({count} others)", count=f"{len(rest):,}"), rest)]


def weight_of(odds: Odds, bar: Bar) -> int:
    weights = odds.distribution.weights
    return sum(weights.get(value, 0) for value in bar.values)


def label_of(value: Any) -> str:
    if isinstance(value, int) and abs(value) >= 10**30:
        return f"{Decimal(value):.6e}"
    text = " ".join(safe(in_words(value)).split()) or "(blank)"
    return shortened(text, _WIDEST_LABEL)
