"""Adds up probabilities that come over different denominators, without a `Fraction` for each."""

from __future__ import annotations

from fractions import Fraction
from math import gcd, lcm
from typing import Any

from rulewright.interpreter.tools.odds.distribution import Distribution, with_residual

# Odds that already have a residual are not worth more digits than this.
_MOST_INEXACT_BITS = 2_000
_SPARE_BITS = 48


class Masses:
    """Part of a distribution, growing until it is whole."""

    __slots__ = ("_lost", "_weights")

    def __init__(self) -> None:
        self._weights: dict[int, dict[Any, int]] = {}  # by denominator
        self._lost: dict[int, tuple[int, int]] = {}

    def over(self, denominator: int) -> dict[Any, int]:
        """The weights over one denominator, for the caller to add to."""
        weights = self._weights.get(denominator)
        if weights is None:
            weights = self._weights[denominator] = {}
        return weights

    def add(self, outcome: Any, weight: int, denominator: int) -> None:
        weights = self.over(denominator)
        weights[outcome] = weights.get(outcome, 0) + weight

    def lose(self, refused: int, residual: int, denominator: int) -> None:
        before = self._lost.get(denominator, (0, 0))
        self._lost[denominator] = before[0] + refused, before[1] + residual

    def distribution(self) -> Distribution:
        """Everything over one denominator, in lowest terms. Nothing may be added afterwards."""
        common = lcm(*self._weights, *self._lost)
        weights = self._weights.get(common, {})
        for denominator, part in self._weights.items():
            if denominator != common:
                scale = common // denominator
                for outcome, weight in part.items():
                    weights[outcome] = weights.get(outcome, 0) + weight * scale
        refused = residual = 0
        for denominator, lost in self._lost.items():
            refused += lost[0] * (common // denominator)
            residual += lost[1] * (common // denominator)
        if common > 1 and (shared := gcd(common, refused, residual, *weights.values())) > 1:
            weights = {outcome: weight // shared for outcome, weight in weights.items()}
            return Distribution(weights, common // shared, refused // shared, residual // shared)
        return Distribution(weights, common, refused, residual)


def precision_for(allowance: Fraction) -> int:
    """The bits at which rounding loses far less than the allowance, however often it is done."""
    return (allowance.denominator // allowance.numerator).bit_length() + _SPARE_BITS


def coarsened(odds: Distribution, allowance: Fraction) -> Distribution:
    """Moves to the residual, where there is one already, what is too slight to carry along."""
    if not odds.residual:
        return odds
    weights, denominator, refused = odds.weights, odds.denominator, odds.refused
    if denominator.bit_length() > _MOST_INEXACT_BITS:
        bits = precision_for(allowance)
        weights = {outcome: (weight << bits) // denominator for outcome, weight in weights.items()}
        refused, denominator = (refused << bits) // denominator, 1 << bits
    slight = denominator * allowance.numerator // (allowance.denominator * (len(weights) + 1))
    weights = {outcome: weight for outcome, weight in weights.items() if weight > slight}
    return with_residual(weights, denominator, refused)
