"""What one die of a pool can become under a modifier that bounds, rerolls or explodes it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import repeat
from typing import Any

from rulewright.interpreter.model.dice import TESTS, Modifier, face_values
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice.sums import ENTRY_BYTES, Weights, add, add_shifted
from rulewright.interpreter.tools.odds.distribution import Distribution, tally, with_residual

# These give the same for the same face, with nothing more to roll.
SCORING = ("mi", "ma", "cs")


def scored(faces: Iterable[int], scoring: Iterable[Modifier]) -> Iterable[int]:
    """What each face is worth."""
    for name, test, amount in scoring:
        score: Any = TESTS[test] if name == "cs" else max if name == "mi" else min
        faces = map(int, map(score, faces, repeat(amount or 0)))
    return faces


def worths(faces: Weights, scoring: Iterable[Modifier]) -> list[tuple[int, int]]:
    """The worth and the weight of each face, highest face first."""
    ranked = sorted(faces, reverse=True)
    return [*zip(scored(ranked, scoring), map(faces.__getitem__, ranked), strict=True)]


class Die:
    """One sort of die; `fresh` is the distribution of a throw."""

    def __init__(self, faces: Any, budget: Budget) -> None:
        if isinstance(faces, int):
            budget.reserve(faces * ENTRY_BYTES * 3)
        values = face_values(faces)
        self.fresh = Distribution(tally(zip(values, repeat(1))), len(values))
        self.highest = max(self.fresh.weights)
        self.budget = budget

    def split(self, shown: Weights, modifier: Modifier) -> tuple[Weights, Weights]:
        """The faces that the modifier acts on, and the others."""
        hits: Weights = {}
        others: Weights = {}
        for face, weight in shown.items():
            (hits if modifier.matches(face, self.highest) else others)[face] = weight
        self.budget.tick(1 + len(shown) // 4)
        return hits, others

    def modified(self, die: Distribution, modifier: Modifier, tolerance: Fraction) -> Distribution:
        """A die after any modifier that leaves it one die."""
        if modifier.name in SCORING:
            return die._replace(weights=tally(worths(die.weights, [modifier])))
        hits, others = self.split(die.weights, modifier)
        if not hits:
            return die
        if modifier.name == "!!":
            extra = self.chain(modifier, tolerance, lambda faces: faces)
            changed, chance = add(hits, extra.weights, self.budget), 1
        else:
            extra = self.fresh if modifier.name == "ro" else self._stopping(modifier)
            changed, chance = extra.weights, sum(hits.values())
        weights = {face: weight * extra.denominator for face, weight in others.items()}
        add_shifted(weights, changed, 0, chance)
        return with_residual(weights, die.denominator * extra.denominator)

    def _stopping(self, modifier: Modifier) -> Distribution:
        _, stops = self.split(self.fresh.weights, modifier)
        return Distribution(stops, sum(stops.values()))

    def chain(
        self,
        modifier: Modifier,
        tolerance: Fraction,
        read: Callable[[Weights], Weights],
        join: Callable[[Weights, Weights, Budget], Weights] = add,
    ) -> Distribution:
        """The dice that follow an explosion, each as `read` gives it, put together by `join`."""
        hits, stops = self.split(self.fresh.weights, modifier)
        sides, exploding = self.fresh.denominator, sum(hits.values())
        hits, stops = read(hits), read(stops)
        weights, unexplored, denominator = stops, exploding, sides
        while unexplored * tolerance.denominator >= denominator * tolerance.numerator:
            weights = join(hits, weights, self.budget)
            for value, weight in stops.items():
                weights[value] = weights.get(value, 0) + weight * denominator
            unexplored, denominator = unexplored * exploding, denominator * sides
        return Distribution(weights, denominator, 0, unexplored)
