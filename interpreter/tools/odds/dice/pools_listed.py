"""Any pool's odds, by listing the hands of dice that can count after each modifier."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from typing import TypeAlias

from rulewright.interpreter.model.dice import KEEPING, Modifier, Pool
from rulewright.interpreter.runtime.dice_source import keep
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice.single import Die
from rulewright.interpreter.tools.odds.dice.sums import ENTRY_BYTES, Weights
from rulewright.interpreter.tools.odds.distribution import Distribution, with_residual

Hand: TypeAlias = tuple[int, ...]


class Hands:
    """Unless `in_order`, each hand is sorted, so that there are far fewer."""

    def __init__(self, die: Die, in_order: bool) -> None:
        self.die = die
        self.in_order = in_order
        self.budget = die.budget

    def of(self, pool: Pool, tolerance: Fraction) -> Distribution:
        """The dice that count in the end; `cs` changes none of them."""
        fresh = self.die.fresh
        if self.in_order:
            self.budget.reserve(len(fresh.weights) ** min(pool.number, 64) * ENTRY_BYTES * 3)
        hands = self._together([fresh.map(lambda face: (face,))] * pool.number)
        share = tolerance / max(len(pool.modifiers), 1)
        for modifier in pool.modifiers:
            if modifier.name in KEEPING:
                hands = hands.map(partial(self._kept, modifier))
            elif modifier.name != "cs":
                hands = self._each_modified(hands, modifier, share)
        return hands

    def _kept(self, modifier: Modifier, hand: Hand) -> Hand:
        self.budget.tick()
        dice = [(face, True) for face in hand]
        keep(dice, modifier)
        return tuple([face for face, counts in dice if counts])

    def _each_modified(
        self, hands: Distribution, modifier: Modifier, tolerance: Fraction
    ) -> Distribution:
        share = tolerance / max([1, *map(len, hands.weights)])
        shown = {face for hand in hands.weights for face in hand}
        becomes = {face: self._modified(face, modifier, share) for face in shown}
        return hands.then(lambda hand: self._together([becomes[face] for face in hand]))

    def _modified(self, face: int, modifier: Modifier, tolerance: Fraction) -> Distribution:
        if modifier.name == "!" and modifier.matches(face, self.die.highest):
            chain = self.die.chain(modifier, tolerance, _as_hands, self._joined)
            return self._together([Distribution.certain((face,)), chain])
        die = Distribution.certain(face)
        if modifier.name != "!":
            die = self.die.modified(die, modifier, tolerance)
        return die._replace(weights=_as_hands(die.weights))

    def _together(self, parts: list[Distribution]) -> Distribution:
        weights: Weights = {(): 1}
        denominator = 1
        for part in parts:
            weights = self._joined(weights, part.weights, self.budget)
            denominator *= part.denominator
        return with_residual(weights, denominator)

    def _joined(self, firsts: Weights, seconds: Weights, budget: Budget) -> Weights:
        joined: Weights = {}
        for first, scale in firsts.items():
            for second, weight in seconds.items():
                hand = first + second if self.in_order else tuple(sorted(first + second))
                joined[hand] = joined.get(hand, 0) + scale * weight
            budget.tick(1 + len(seconds) * (1 + len(first) // 16) // 4)
        return joined


def _as_hands(faces: Weights) -> Weights:
    return {(face,): weight for face, weight in faces.items()}
