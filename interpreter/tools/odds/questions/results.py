"""The answer to a question about odds: one distribution, or a row of them for each case."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from decimal import MAX_EMAX, Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import sqrt
from operator import itemgetter
from typing import Any, NamedTuple

from rulewright.interpreter.model import types
from rulewright.interpreter.model.errors import UsageError, past_limit
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import show, to_data
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.tools.odds.distribution import Distribution

MOST_DIGITS = 30_000_000
_Z = 1.959963984540054  # 95% of a normal distribution is within this many deviations


def wilson_interval(count: int, runs: int) -> tuple[float, float]:
    """A share's 95% confidence interval, which stays sound near 0 and 1."""
    share, slack = count / runs, _Z**2 / runs
    middle = (share + slack / 2) / (1 + slack)
    reach = sqrt(slack * share * (1 - share) + slack**2 / 4) / (1 + slack)
    return middle - reach if count else 0.0, middle + reach if count < runs else 1.0


class Odds(Mapping[Any, Fraction]):
    """Maps each outcome, lowest first, to its probability; one that cannot happen gives 0.

    The probabilities, `refused` and `residual` add up to exactly 1. From `simulate` they are the
    shares of `runs` runs, which `seed` repeats; from `odds` those two are None.
    `notes` are the remarks under the command line's chart, such as which answers were taken.
    """

    def __init__(
        self,
        distribution: Distribution,
        type: types.Type,
        book: Rulebook,
        seed: int | None = None,
    ) -> None:
        self.distribution = distribution
        self.seed = seed
        self.notes: list[str] = []
        self.runs = None if seed is None else distribution.denominator
        self.is_numeric = type.present in types.NUMERIC and None not in distribution.weights
        self.is_ordered = self.is_numeric or type.tag is Tag.ENUM
        self._type, self._book = type, book

    @cached_property
    def order(self) -> Callable[[Any], Any]:
        return _order_of(self._type, self._book)

    @cached_property
    def weights(self) -> dict[Any, int]:
        """Each outcome in order, with its share of `distribution.denominator`."""
        weights = self.distribution.weights
        ordered = sorted(weights, key=None if self.is_numeric else self.order)
        return {value: weights[value] for value in ordered}

    def __getitem__(self, value: Any) -> Fraction:
        return self.distribution.probability(value)

    def __contains__(self, value: object) -> bool:
        return value in self.distribution.weights

    def __iter__(self) -> Iterator[Any]:
        return iter(self.weights)

    def __len__(self) -> int:
        return len(self.distribution.weights)

    @property
    def outcomes(self) -> dict[Any, Fraction]:
        return dict(self.items())

    @property
    def refused(self) -> Fraction:
        return Fraction(self.distribution.refused, self.distribution.denominator)

    @property
    def residual(self) -> Fraction:
        """What an endless loop or explosion left unexplored."""
        return Fraction(self.distribution.residual, self.distribution.denominator)

    @property
    def fields(self) -> dict[str, Odds]:
        """If the outcomes are records, the odds of each field on its own."""
        return {
            name: Odds(self.distribution.map(itemgetter(name)), type, self._book, self.seed)
            for name, type in zip(self._type.fields, self._type.items, strict=False)
        }

    def at_least(self, value: Any) -> Fraction:
        """The probability of this number or member of an enum, or a higher one."""
        return self._compared(value, lambda rank, wanted: rank >= wanted)

    def at_most(self, value: Any) -> Fraction:
        return self._compared(value, lambda rank, wanted: rank <= wanted)

    def _compared(self, value: Any, test: Callable[[Any, Any], bool]) -> Fraction:
        is_comparable = isinstance(value, int | float | Fraction) == self.is_numeric
        wanted = self.order(value) if self.is_ordered and is_comparable else None
        if wanted is None:
            hint = tr("give a number for numbers, or a member's name for an enum")
            raise UsageError(
                tr("these outcomes cannot be compared with {value}", value=f"{value!r}"), hint
            )
        weights = self.distribution.weights.items()
        ways = sum(weight for outcome, weight in weights if test(self.order(outcome), wanted))
        return Fraction(ways, self.distribution.denominator)

    @cached_property
    def mean(self) -> Fraction | None:
        """Of the outcomes, leaving out refusals; None unless they are numbers."""
        return self._moment(1) if self.is_numeric and self else None

    @cached_property
    def variance(self) -> Fraction | None:
        return None if self.mean is None else self._moment(2) - self.mean**2

    @property
    def deviation(self) -> float | None:
        """The standard deviation."""
        return None if self.variance is None else float(as_decimal(self.variance).sqrt())

    def _moment(self, power: int) -> Fraction:
        weights = self.distribution.weights
        return Fraction(sum(v**power * w for v, w in weights.items()), sum(weights.values()))

    def interval(self, value: Any) -> tuple[float, float]:
        """The 95% confidence interval of an outcome's probability; a point if it is exact."""
        return self.interval_of(self.distribution.weights.get(value, 0))

    def interval_of(self, weight: int) -> tuple[float, float]:
        share = weight / self.distribution.denominator
        return (share, share) if self.runs is None else wilson_interval(weight, self.runs)

    @property
    def mean_margin(self) -> Decimal | None:
        """Half the width of a sampled mean's 95% confidence interval."""
        counted = sum(self.distribution.weights.values())
        if self.runs is None or self.variance is None or counted < 2:
            return None
        return Decimal(_Z) * as_decimal(self.variance / (counted - 1)).sqrt()

    @property
    def digits(self) -> int:
        """About how long the exact fractions are when written out."""
        return len(self) * (self.distribution.denominator.bit_length() * 3 // 5 + 20)

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints. Raises `CommandError` past the limit on its length."""
        require_printable(self.digits)
        outcomes = [{"value": to_data(v), "p": fraction_text(p)} for v, p in self.items()]
        data: dict[str, Any] = {
            "ok": True,
            "outcomes": outcomes,
            "refused": fraction_text(self.refused),
            "residual": fraction_text(self.residual),
        } | ({"notes": self.notes} if self.notes else {})
        if self.runs is None:
            return data
        for outcome, count in zip(outcomes, self.weights.values(), strict=True):
            outcome |= {"count": count, "interval": list(self.interval_of(count))}
        return data | {"runs": self.runs, "seed": self.seed}

    def __repr__(self) -> str:
        whole, pairs = self.distribution.denominator, list(self.weights.items())
        shown = [f"{show(value)}: {weight / whole:.2%}" for value, weight in pairs[:20]]
        return f"<Odds {', '.join(shown + ['...'] * (len(pairs) > 20))}>"


def _order_of(type: types.Type, book: Rulebook) -> Callable[[Any], Any]:
    """The key that sorts a type's values: members as declared, records field by field."""
    inner = [_order_of(item, book) for item in type.items]
    if type.tag is Tag.OPTIONAL:
        return lambda value: () if value is None else (inner[0](value),)
    if type.tag is Tag.ENUM:
        return book.enums[type.name].ranks.get
    if type.tag is Tag.RECORD:
        fields = list(zip(type.fields, inner, strict=True))
        return lambda value: [order(value[name]) for name, order in fields]
    if type.tag is Tag.LIST:
        return lambda value: [*map(inner[0], value)]
    return (lambda value: value) if type in types.NUMERIC else show


def as_decimal(number: Fraction) -> Decimal:
    """To 28 digits; totals can be far too large for a float."""
    return Context(Emax=MAX_EMAX).divide(number.numerator, number.denominator)


def fraction_text(number: Fraction) -> str:
    # Python refuses to write out a very long int, but not a long Decimal.
    top, bottom = Decimal(number.numerator), Decimal(number.denominator)
    return f"{top}" if bottom == 1 else f"{top}/{bottom}"


def require_printable(digits: int) -> None:
    if digits > MOST_DIGITS:
        hint = tr('see the chart of `rulewright odds`, or ask less, as with `--of "result >= 100"`')
        raise past_limit(tr("the exact fractions are"), MOST_DIGITS, tr("digits of output"), hint)


class Row(NamedTuple):
    """`rulebook` is set where two are compared, and `varied` has each varied value as typed."""

    rulebook: str
    varied: dict[str, str]
    odds: Odds


class Forecast(NamedTuple):
    title: str
    rows: list[Row]
    notes: list[str]

    @property
    def is_single(self) -> bool:
        return not (self.rows[0].rulebook or self.rows[0].varied)

    @property
    def alone(self) -> Odds:
        """The odds of a single question, with its notes."""
        self.rows[0].odds.notes = self.notes
        return self.rows[0].odds

    def by_field(self, most: int) -> dict[str, list[Row]]:
        """The rows for each field, if the outcomes are records and there are over `most`."""
        if all(len(row.odds) <= most for row in self.rows):
            return {}
        split = [(row, row.odds.fields) for row in self.rows]
        shared = [name for name in split[0][1] if all(name in fields for _, fields in split)]
        return {name: [row._replace(odds=f[name]) for row, f in split] for name in shared}

    def require_printable(self) -> None:
        require_printable(sum(row.odds.digits for row in self.rows))

    def to_json(self) -> dict[str, Any]:
        self.require_printable()
        notes = {"notes": self.notes} if self.notes else {}
        if self.is_single:
            return self.rows[0].odds.to_json() | notes
        rows = []
        for rulebook, varied, odds in self.rows:
            row: dict[str, Any] = {"rulebook": rulebook} if rulebook else {}
            row |= {"vary": {k: _as_data(v) for k, v in varied.items()}} if varied else {}
            rows.append(row | {k: v for k, v in odds.to_json().items() if k != "ok"})
        return {"ok": True, "rows": rows} | notes


def _as_data(typed: str) -> Any:
    is_number = typed.removeprefix("-").isdecimal() and len(typed) < 100
    return int(typed) if is_number else {"true": True, "false": False}.get(typed, typed)
