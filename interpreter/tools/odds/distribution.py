"""Exact probabilities as whole-number weights over one denominator, reduced only to print."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple


class Distribution(NamedTuple):
    """The weights, `refused` and `residual` add up to `denominator`. No weight is 0.

    `residual` is what an endless loop or explosion left unexplored. `weights` is in no
    particular order, and is never changed once built.
    """

    weights: dict[Any, int]
    denominator: int
    refused: int = 0
    residual: int = 0

    @classmethod
    def certain(cls, value: Any) -> Distribution:
        return cls({value: 1}, 1)

    def probability(self, value: Any) -> Fraction:
        return Fraction(self.weights.get(value, 0), self.denominator)

    def map(self, function: Callable[[Any], Any]) -> Distribution:
        pairs = zip(map(function, self.weights), self.weights.values(), strict=True)
        return self._replace(weights=tally(pairs))

    def then(self, step: Callable[[Any], Distribution]) -> Distribution:
        """The distribution after going on from each value by `step`."""
        parts = [(weight, step(value)) for value, weight in self.weights.items()]
        common = lcm(*{part.denominator for _, part in parts})
        weights: dict[Any, int] = {}
        refused, residual = self.refused * common, self.residual * common
        for weight, part in parts:
            scale = weight * (common // part.denominator)
            refused += scale * part.refused
            residual += scale * part.residual
            for value, inner in part.weights.items():
                weights[value] = weights.get(value, 0) + scale * inner
        return Distribution(weights, self.denominator * common, refused, residual)


def tally(pairs: Iterable[tuple[Any, int]]) -> dict[Any, int]:
    """The weights of equal values, added up."""
    weights: dict[Any, int] = {}
    for value, weight in pairs:
        weights[value] = weights.get(value, 0) + weight
    return weights


def with_residual(weights: dict[Any, int], denominator: int, refused: int = 0) -> Distribution:
    """Whatever the weights fall short by is residual."""
    return Distribution(
        weights, denominator, refused, denominator - refused - sum(weights.values())
    )
