"""Sums of independent dice, as products of polynomials that map a total to its weight."""

from __future__ import annotations

from math import gcd
from typing import Any, TypeAlias

from rulewright.interpreter.tools.odds.budget import Budget

Weights: TypeAlias = dict[Any, int]

ENTRY_BYTES = 150
_PRODUCTS_WORTH_PACKING = 200_000


def effort(products: int, bits: int) -> int:
    """The budget's ticks for this many operations on weights of this size."""
    return 1 + products * (1 + bits // 512) // 16


def add_shifted(into: Weights, part: Weights, shift: Any, scale: int) -> None:
    known = into.get
    for total, weight in part.items():
        into[total + shift] = known(total + shift, 0) + weight * scale


def add(first: Weights, second: Weights, budget: Budget) -> Weights:
    """The weights of the sum of two independent numbers."""
    short, long = (first, second) if len(first) <= len(second) else (second, first)
    products = len(short) * len(long)
    if products >= _PRODUCTS_WORTH_PACKING and all(type(n) is int for n in (*short, *long)):
        span = max(short) - min(short) + max(long) - min(long) + 1
        if span * 50 < products:
            return _packed_sum(short, long, span, budget)
    sums: Weights = {}
    for shift, scale in short.items():
        add_shifted(sums, long, shift, scale)
        budget.tick(effort(len(long), scale.bit_length()))
    return sums


def _packed_sum(first: Weights, second: Weights, span: int, budget: Budget) -> Weights:
    """Writes each polynomial as one long number; `decimal` multiplies those in near linear time."""
    from decimal import MAX_EMAX, MAX_PREC, Context, Decimal

    digits = (sum(first.values()) * sum(second.values())).bit_length() * 31 // 100 + 1
    budget.reserve(span * (digits * 8 + ENTRY_BYTES))

    def pack(weights: Weights) -> Decimal:
        slots = []
        for total in range(max(weights), min(weights) - 1, -1):
            slots.append(str(Decimal(weights.get(total, 0))).zfill(digits))
            budget.tick(effort(16, digits * 3))
        return Decimal("".join(slots))

    product = Context(prec=MAX_PREC, Emax=MAX_EMAX).multiply(pack(first), pack(second))
    text, highest = str(product).zfill(span * digits), max(first) + max(second)
    sums = {}
    for place in range(span):
        if weight := int(Decimal(text[place * digits : (place + 1) * digits])):
            sums[highest - place] = weight
        budget.tick(effort(16, digits * 3))
    return sums


def repeat(die: Weights, count: int, budget: Budget) -> Weights:
    """The weights of the sum of `count` dice with whole-number faces."""
    if count < 2 or not die:
        return die if count else {0: 1}
    lowest = min(die)
    if len(die) == 1:
        return {lowest * count: die[lowest] ** count}
    if len(die) == 2:
        return _binomial(die, count, budget)
    stride = gcd(*[face - lowest for face in die])
    width = (max(die) - lowest) // stride
    is_even = len(die) == width + 1 and len(set(die.values())) == 1
    # Faces far apart leave most totals impossible, and a few dice need no recurrence.
    if not is_even and (width > len(die) * count or count == 2):
        sums = die
        for _ in range(count - 1):
            sums = add(sums, die, budget)
        return sums
    bits = sum(die.values()).bit_length() * count
    budget.reserve(width * count * (ENTRY_BYTES + bits // 8))
    if is_even:
        weights = _even_power(width + 1, count, die[lowest] ** count, bits, budget)
    else:
        terms = sorted(((face - lowest) // stride, weight) for face, weight in die.items())
        weights = _power(terms, count, bits, budget)
    totals = range(lowest * count, lowest * count + stride * len(weights), stride)
    return {total: weight for total, weight in zip(totals, weights, strict=True) if weight}


def _binomial(die: Weights, count: int, budget: Budget) -> Weights:
    """For a die with two faces, as when successes are counted."""
    (lowest, low), (highest, high) = sorted(die.items())
    budget.reserve(count * (ENTRY_BYTES + (low + high).bit_length() * count // 8))
    total, ways = lowest * count, low**count
    budget.tick(effort(count, ways.bit_length()))
    weights = {total: ways}
    for k in range(1, count + 1):
        total += highest - lowest
        weights[total] = ways = ways * ((count + 1 - k) * high) // (k * low)
    return weights


def _even_power(sides: int, count: int, first: int, bits: int, budget: Budget) -> list[int]:
    """The coefficients of Q = first * ((1 - x^sides) / (1 - x))^count.

    Comparing terms in Q'/Q ties each to three earlier ones, and the second half mirrors the first.
    """
    last = (sides - 1) * count
    weights = [0] * sides + [first]
    for start in range(0, last // 2, 256):
        stop = min(start + 256, last // 2)
        for k in range(start, stop):
            ways = (
                (k + count) * weights[-1]
                + (k + 1 - sides - sides * count) * weights[-sides]
                + (last + sides - k) * weights[-sides - 1]
            )
            weights.append(ways // (k + 1))
        budget.tick(effort(4 * (stop - start), bits))
    half = weights[sides:]
    return half + half[: last + 1 - len(half)][::-1]


def _power(terms: list[tuple[int, int]], count: int, bits: int, budget: Budget) -> list[int]:
    """J. C. P. Miller's recurrence for a power of any polynomial, from P Q' = count P' Q."""
    (_, constant), *rest = terms
    weights = [constant**count]
    for k in range(1, terms[-1][0] * count + 1):
        ways = sum([(j * (count + 1) - k) * w * weights[k - j] for j, w in rest if j <= k])
        weights.append(ways // (k * constant))
        budget.tick(effort(len(terms), bits))
    return weights
