"""The exact distribution of one pool of dice, by the quickest routine that fits its modifiers."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from rulewright.interpreter.model.dice import KEEPING, Modifier, Pool, steps
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice.pools_listed import Hand, Hands
from rulewright.interpreter.tools.odds.dice.pools_ranked import Ranks, kept_ranks, ranked_sum
from rulewright.interpreter.tools.odds.dice.single import SCORING, Die, scored, worths
from rulewright.interpreter.tools.odds.dice.sums import Weights, add, add_shifted, effort, repeat
from rulewright.interpreter.tools.odds.distribution import Distribution, tally, with_residual


def pool_distribution(
    pool: Pool, keeps_faces: bool, tolerance: Fraction, budget: Budget
) -> Distribution:
    """The odds of a validated pool's total, or of (total, kept faces in the order rolled).

    The residual is under `tolerance`, and is 0 unless dice explode. The cap on rerolls is ignored.
    """
    die, pool = Die(pool.faces, budget), Pool(pool.number, pool.faces, steps(pool.modifiers))
    if not keeps_faces and (found := _without_listing(die, pool, tolerance)):
        return found
    counting = [modifier for modifier in pool.modifiers if modifier.name == "cs"]

    def total(hand: Hand) -> int:
        budget.tick()
        return sum(scored(hand, counting))

    hands = Hands(die, keeps_faces).of(pool, tolerance)
    return hands.map((lambda hand: (total(hand), hand)) if keeps_faces else total)


def _without_listing(die: Die, pool: Pool, tolerance: Fraction) -> Distribution | None:
    """Covers modifiers on single dice, then keeping and dropping, then bounds and counting."""
    first = [*takewhile(lambda modifier: modifier.name not in KEEPING, pool.modifiers)]
    keeping = [*takewhile(lambda m: m.name in KEEPING, pool.modifiers[len(first) :])]
    scoring = [*pool.modifiers[len(first) + len(keeping) :]]
    if any(modifier.name not in SCORING for modifier in scoring):
        return None
    if not pool.number:
        return Distribution.certain(0)
    while not keeping and first and first[-1].name in SCORING:
        scoring.insert(0, first.pop())
    names = [modifier.name for modifier in first]
    if names == ["!"] or (names == ["!!"] and not keeping and not scoring):
        return _exploded(die, pool.number, first[0], keeping, scoring, tolerance)
    if "!" in names and (keeping or "!" in names[:-1]):
        return None
    one = die.fresh
    for modifier in first:
        share = tolerance / (pool.number * len(first))
        if modifier.name == "!":
            return _exploded_singly(die, one, pool.number, modifier, scoring, share)
        one = die.modified(one, modifier, share)
    weights = ranked_sum(worths(one.weights, scoring), kept_ranks(pool.number, keeping), die.budget)
    denominator = one.denominator**pool.number
    return (
        with_residual(weights, denominator) if one.residual else Distribution(weights, denominator)
    )


def _exploded(
    die: Die,
    number: int,
    exploding: Modifier,
    keeping: Sequence[Modifier],
    scoring: Sequence[Modifier],
    tolerance: Fraction,
) -> Distribution | None:
    """The pool ends as `number` dice that stopped, and a negative binomial count that exploded."""
    budget, sides = die.budget, die.fresh.denominator
    hits, stops = die.split(die.fresh.weights, exploding)
    are_high = not hits or min(hits) > max(stops)
    if keeping and not are_high and max(hits) > min(stops):
        return None
    orders = _orders_of_explosions(number, sum(hits.values()), sides, tolerance, budget)
    hit_faces, stop_faces = worths(hits, scoring), worths(stops, scoring)
    denominator = sides ** (number + len(orders) - 1)
    if not keeping:
        one_more, extras = tally(hit_faces), {0: orders[-1]}
        for unused, ways in enumerate(orders[-2::-1], 1):
            extras = add(one_more, extras, budget)
            extras[0] = extras.get(0, 0) + ways * sides**unused
        plain = repeat(tally(stop_faces), number, budget)
        return with_residual(add(plain, extras, budget), denominator)
    stopped: dict[Ranks, Weights] = {}
    exploded: dict[Ranks, Weights] = {}  # by which of the stopped dice are kept beside them
    for extra, ways in enumerate(orders):
        ranks = kept_ranks(number + extra, keeping)
        of_stops = ranks.among(extra if are_high else 0, number)
        if of_stops not in stopped:
            stopped[of_stops] = ranked_sum(stop_faces, of_stops, budget)
        part = ranked_sum(hit_faces, ranks.among(0 if are_high else number, extra), budget)
        scale = ways * sides ** (len(orders) - 1 - extra)
        add_shifted(exploded.setdefault(of_stops, {}), part, 0, scale)
        budget.tick(effort(len(part) + 16, scale.bit_length()))
    weights: Weights = {}
    for ranks, part in stopped.items():
        add_shifted(weights, add(part, exploded[ranks], budget), 0, 1)
    return with_residual(weights, denominator)


def _orders_of_explosions(
    number: int, hits: int, sides: int, tolerance: Fraction, budget: Budget
) -> list[int]:
    """The ways to share 0, 1, 2... explosions among the dice, until more are too unlikely."""
    orders, denominator = [1], sides**number
    chance = (sides - hits) ** number
    unexplored = denominator - chance
    while unexplored * tolerance.denominator >= denominator * tolerance.numerator:
        extra = len(orders)
        orders.append(orders[-1] * (number + extra - 1) // extra)
        chance = chance * hits * (number + extra - 1) // extra
        unexplored, denominator = unexplored * sides - chance, denominator * sides
        budget.tick(effort(16, denominator.bit_length()))
    return orders


def _exploded_singly(
    die: Die,
    one: Distribution,
    number: int,
    exploding: Modifier,
    scoring: Sequence[Modifier],
    tolerance: Fraction,
) -> Distribution:
    """For dice that were changed before they explode, and so differ from those that they add."""
    budget = die.budget

    def read(faces: Weights) -> Weights:
        return tally(worths(faces, scoring))

    hits, others = die.split(one.weights, exploding)
    chain = die.chain(exploding, tolerance, read)
    weights = add(read(hits), chain.weights, budget)
    add_shifted(weights, read(others), 0, chain.denominator)
    denominator = (one.denominator * chain.denominator) ** number
    return with_residual(repeat(weights, number, budget), denominator)
