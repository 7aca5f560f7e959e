"""The odds of arithmetic on independent rolls, and so of any `dice` value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from math import prod
from typing import Any

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.dice import Combined, Modifier, Pool, validate
from rulewright.interpreter.model.numbers import ARITHMETIC, bounded
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice.pools import pool_distribution
from rulewright.interpreter.tools.odds.dice.sums import Weights, add, effort
from rulewright.interpreter.tools.odds.distribution import Distribution, with_residual


def of_value(value: Any, allowance: Fraction, budget: Budget) -> Distribution:
    """The total of a `dice` value, whose pools share the allowance."""
    share = allowance / _pools_in(value)

    def total(part: Any) -> Distribution:
        if isinstance(part, Combined):
            return of_operation(part.operator, [*map(total, part.operands)], budget)
        if isinstance(part, Pool):
            return of_pools([*map(total, _parts_of(part))], part.modifiers, share, budget)
        return Distribution.certain(part)

    return total(value)


def of_pool(pool: Pool, share: Fraction, budget: Budget) -> Distribution:
    validate(pool)
    return _within_digits(pool_distribution(pool, False, share, budget))


def of_pools(
    parts: list[Distribution],
    modifiers: Sequence[Modifier | ir.Modifier],
    share: Fraction,
    budget: Budget,
) -> Distribution:
    """`parts` are the odds of the number of dice, of their faces, and of each modifier's amount."""

    def build(number: int, faces: Any, *amounts: int | None) -> Pool:
        pairs = zip(modifiers, amounts, strict=True)
        pool = Pool(number, faces, tuple(Modifier(m.name, m.test, a) for m, a in pairs))
        validate(pool)  # before any of them is worked out
        return pool

    pools = _jointly(build, parts, budget)
    if pools.denominator == 1:
        return of_pool(next(iter(pools.weights)), share, budget)
    return pools.then(lambda pool: of_pool(pool, share, budget))


def of_operation(sign: str, parts: list[Distribution], budget: Budget) -> Distribution:
    function = ARITHMETIC[sign]
    if sign in ("+", "-"):
        other = parts[1] if sign == "+" else parts[1].map(ARITHMETIC["negate"])
        return _within_digits(of_sum(parts[0], other, budget))
    if sign in ("min", "max"):
        return reduce(lambda a, b: _jointly(function, [a, b], budget), parts)
    return _jointly(function, parts, budget)


def of_sum(first: Distribution, second: Distribution, budget: Budget) -> Distribution:
    weights = add(first.weights, second.weights, budget)
    return with_residual(weights, first.denominator * second.denominator)


def _jointly(
    function: Callable[..., Any], parts: list[Distribution], budget: Budget
) -> Distribution:
    weights: Weights = {}
    denominator = prod(part.denominator for part in parts)
    work = effort(16, denominator.bit_length())
    for pairs in product(*(part.weights.items() for part in parts)):
        values, scales = zip(*pairs, strict=True)
        value = function(*values)
        weights[value] = weights.get(value, 0) + prod(scales)
        budget.tick(work)
    return with_residual(weights, denominator)


def _within_digits(found: Distribution) -> Distribution:
    if Fraction in set(map(type, found.weights)):
        return found.map(bounded)
    bounded(min(found.weights))
    bounded(max(found.weights))
    return found


def _parts_of(value: Any) -> Sequence[Any]:
    if isinstance(value, Pool):
        return [value.number, value.faces, *(modifier.amount for modifier in value.modifiers)]
    return value.operands if isinstance(value, Combined) else ()


def _pools_in(value: Any) -> int:
    """At least 1, since it shares out the tolerance."""
    return 1 + sum(
        _pools_in(part) for part in _parts_of(value) if isinstance(part, Pool | Combined)
    )
