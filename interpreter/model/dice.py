"""Dice that have not been rolled: what they are made of, how they are written, their bounds."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby, product
from math import inf
from typing import Any, NamedTuple, TypeAlias

from rulewright.interpreter.model.errors import Fault, past_limit
from rulewright.interpreter.model.numbers import ARITHMETIC
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.phrases import tr

TESTS: dict[str, Callable[[int, int], bool]] = {
    "": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
KEEPING = ("kh", "kl", "dh", "dl")
EXPLODING = ("!", "!!")
# These keep `bounds` quick: how many numbers it tries in turn, and how many parts at both ends.
_FEW = 20
_MOST_ROLLED_PARTS = 6


class Modifier(NamedTuple):
    name: str
    test: str
    amount: Any  # an int or None once rolled; until then any dice value

    def matches(self, face: int, highest: int) -> bool:
        return TESTS[self.test](face, highest if self.amount is None else self.amount)


class _Rerolls(Modifier):
    """Neighbouring `rr` modifiers as one; `amount` holds them."""

    def matches(self, face: int, highest: int) -> bool:
        return any(each.matches(face, highest) for each in self.amount)


def steps(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    """The modifiers as they are applied: `rr1rr4` is one step, which leaves neither face."""
    if len(modifiers) < 2:
        return modifiers
    found: list[Modifier] = []
    for name, neighbours in groupby(modifiers, operator.attrgetter("name")):
        alike = tuple(neighbours)
        found += [_Rerolls(name, "", alike)] if name == "rr" and alike[1:] else alike
    return tuple(found)


class Pool(NamedTuple):
    """Dice of one sort. `faces` is a number of sides, a tuple of faces, or a name such as `F`.

    Until it is rolled, any number in it may itself be a dice value, as in `(1d4)d6`.
    """

    number: Any
    faces: Any
    modifiers: tuple[Modifier, ...] = ()

    @property
    def is_plain(self) -> bool:
        """Whether it is just so many dice of so many sides."""
        return not self.modifiers and type(self.number) is type(self.faces) is int

    def __str__(self) -> str:
        if isinstance(self.faces, str):
            faces = {"%": "100", "F": "F", "66N": "66", "66S": "66a"}.get(self.faces)
        elif type(self.faces) is tuple:
            faces = str(list(self.faces))
        else:
            faces = "(66)" if self.faces == 66 else _part(self.faces)
        modifiers = "".join(map(_modifier_text, self.modifiers))
        return f"{_part(self.number)}d{faces or self.faces.lower()}{modifiers}"


class Combined(NamedTuple):
    """An operator or a function over dice values and numbers."""

    operator: str
    operands: tuple[Any, ...]

    def __str__(self) -> str:
        return written(self.operator, self.operands, [str(part) for part in self.operands], "")


Dice: TypeAlias = int | Pool | Combined
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "//": 2, "%": 2, "negate": 3}


def written(sign: str, operands: Sequence[Any], texts: Sequence[str], gap: str) -> str:
    """An operation as text, with brackets where an operand's own `operator` needs them."""
    if sign not in _BINDING:
        return f"{sign}({', '.join(texts)})"
    parts = []
    for position, (operand, text) in enumerate(zip(operands, texts, strict=True)):
        is_fraction = isinstance(operand, Fraction)
        binding = _BINDING.get("/" if is_fraction else getattr(operand, "operator", ""), 4)
        is_loose = binding < _BINDING[sign] + (position > 0 and sign != "+")
        parts.append(
            f"({text})" if is_loose or (sign != "+" and position and text[0] == "-") else text
        )
    if sign == "negate":
        return f"-{parts[0]}"
    if sign == "+" and parts[1].startswith("-"):
        sign, parts[1] = "-", parts[1][1:]
    return f"{parts[0]}{gap}{sign}{gap}{parts[1]}"


def _part(value: Any) -> str:
    return str(value) if isinstance(value, int) and value >= 0 else f"({value})"


def _modifier_text(modifier: Modifier) -> str:
    name, test, amount = modifier
    if amount is None:
        return name + ("1" if name in KEEPING else "")
    letters = {"!": "e", "!!": "!!e"}.get(name, name)
    return f"{letters}{test}{_part(amount)}"


def combine(sign: str, *operands: Any) -> Any:
    """The dice value for an operation, worked out at once if it has no dice in it."""
    if {Pool, Combined}.isdisjoint(map(type, operands)):
        return ARITHMETIC[sign](*operands)
    if sign in ("+", "-") and operands[1] == 0:
        return operands[0]
    if sign == "+" and operands[0] == 0:
        return operands[1]
    return within_size(Combined(sign, operands))


def size_of(value: Any) -> int:
    """How many pools, operations and numbers a dice value is made of."""
    parts = [value]
    for part in parts:
        if type(part) is Combined:
            parts += part.operands
        elif type(part) is Pool and not part.is_plain:
            inner = (part.number, part.faces, *(m.amount for m in part.modifiers))
            parts += (item for item in inner if isinstance(item, Pool | Combined))
        if len(parts) >= limits.CHAINED_OPERATIONS * 2:
            raise past_limit(
                tr("this dice value is"), limits.CHAINED_OPERATIONS, tr("chained operations")
            )
    return len(parts)


def within_size(value: Pool | Combined) -> Any:
    size_of(value)
    return value


def only_dice(value: Any) -> Any:
    """A dice value without the plain numbers added to it."""
    if isinstance(value, Combined) and value.operator in ("+", "-"):
        return combine(value.operator, *map(only_dice, value.operands))
    return value if isinstance(value, Pool | Combined) else 0


def face_values(faces: Any) -> Sequence[int]:
    """What one die can show, a value for each equally likely face."""
    if isinstance(faces, int):
        return range(1, faces + 1)
    if isinstance(faces, tuple):
        return faces
    if faces.startswith("66"):
        return tuple(two_digits(faces, a, b) for a in range(1, 7) for b in range(1, 7))
    return range(-1, 2) if faces == "F" else range(1, 101)


def two_digits(name: str, first: int, second: int) -> int:
    if name[2:] in ("A", "S", "D"):
        first, second = sorted((first, second), reverse=name[2:] == "D")
    return first * 10 + second


def telling_faces(pool: Pool) -> Sequence[int]:
    """The faces at which a pool's tests can change their answer; a huge die is not listed whole."""
    faces = face_values(pool.faces)
    if not isinstance(faces, range):
        return faces
    points = [faces[0], faces[-1], *(m.amount for m in pool.modifiers if m.amount is not None)]
    return sorted({near for p in points for near in (p - 1, p, p + 1) if near in faces})


def validate(pool: Pool) -> None:
    """Refuses a pool that cannot be rolled, whatever the dice show."""
    if pool.number < 0:
        raise Fault(
            tr("cannot roll {number} dice", number=pool.number),
            tr("keep the count at 0 or more with `max`"),
        )
    if pool.number > limits.DICE_PER_ROLL:
        raise past_limit(
            tr("{number} dice is", number=f"{pool.number:,}"),
            limits.DICE_PER_ROLL,
            tr("dice a roll"),
        )
    if pool.faces == () or (isinstance(pool.faces, int) and pool.faces < 1):
        raise Fault(tr("`{pool}` has no faces", pool=pool), tr("a die needs at least 1 side"))
    for position, modifier in enumerate(modifiers := steps(pool.modifiers), 1):
        if modifier.name == "cs" and position < len(modifiers):
            raise Fault(
                tr("`{pool}` changes dice after counting them", pool=pool), tr("put `cs` last")
            )
        if modifier.name in KEEPING and (modifier.amount or 0) < 0:
            raise Fault(
                tr("`{pool}` keeps or drops {amount} dice", pool=pool, amount=modifier.amount),
                tr("use 0 or more"),
            )
        if modifier.name in (*EXPLODING, "rr"):
            faces = telling_faces(pool)
            highest = max(faces)
            if all(modifier.matches(face, highest) for face in faces):
                verb = tr("is rerolled") if modifier.name == "rr" else tr("explodes")
                message = tr("`{pool}` would never stop: every face {verb}", pool=pool, verb=verb)
                raise Fault(message, tr("leave at least one face that ends it"))


def bounds(value: Any) -> tuple[Any, Any]:
    """The lowest and the highest total, where an explosion makes one infinite."""
    if isinstance(value, Pool):
        if not value.is_plain:
            return _bounds_over_parts(value)
        validate(value)
        return value.number, value.number * value.faces
    if not isinstance(value, Combined):
        return value, value
    ranges = [bounds(operand) for operand in value.operands]
    sign = value.operator
    if sign in ("min", "max"):
        return ARITHMETIC[sign](*(r[0] for r in ranges)), ARITHMETIC[sign](*(r[1] for r in ranges))
    if sign == "%":
        results = _remainders(ranges[0], ranges[1], not may_be_fraction(value))
    else:
        # Totals turn round at zero, so the ends alone would not do.
        points = ({low, high} | {n for n in (-1, 0, 1) if low < n < high} for low, high in ranges)
        results = [_at_corner(sign, corner) for corner in product(*points)]
    return min(results), max(results)


def may_be_fraction(dice: Any) -> bool:
    if not isinstance(dice, Combined) or dice.operator in ("floor", "ceil", "round", "//"):
        return isinstance(dice, Fraction)
    return dice.operator == "/" or any(map(may_be_fraction, dice.operands))


def _remainders(dividend: tuple[Any, Any], divisor: tuple[Any, Any], is_whole: bool) -> list[Any]:
    """Among them are the least and the greatest remainder."""
    (low, high), (least, most) = dividend, divisor
    if not is_whole or inf in (-least, most) or most - least >= _FEW:
        top = min(most - is_whole, high if low >= 0 else inf)
        return [min(least + is_whole, 0), max(top, 0)]
    found = []
    for by in range(least, most + 1):
        if by and (inf in (-low, high) or low // by != high // by):
            found += [0, by - 1 if by > 0 else by + 1]
        else:
            found += [ARITHMETIC["%"](end if by else 0, by) for end in (low, high)]
    return found


def _at_corner(sign: str, corner: tuple[Any, ...]) -> Any:
    huge = 10 ** (limits.DIGITS // 4)
    result = ARITHMETIC[sign](*(huge if n == inf else -huge if n == -inf else n for n in corner))
    is_endless = (inf in corner or -inf in corner) and abs(result) > huge // 10**100
    return (inf if result > 0 else -inf) if is_endless else result


def _bounds_over_parts(pool: Pool) -> tuple[Any, Any]:
    """Tries each rolled part, such as the count of `(1d4)d6`, at both of its ends."""
    parts = (pool.number, pool.faces, *(modifier.amount for modifier in pool.modifiers))
    ends = [set(bounds(p)) if isinstance(p, Pool | Combined) else {p} for p in parts]
    if sum(len(pair) > 1 for pair in ends) > _MOST_ROLLED_PARTS:
        raise past_limit(tr("the range of this pool is"), _MOST_ROLLED_PARTS, tr("rolled parts"))
    found: list[Any] = []
    for corner in product(*ends):
        if endless := [end for end in (-inf, inf) if end in corner]:
            found += endless
            continue
        number, faces, *amounts = corner
        pairs = zip(pool.modifiers, amounts, strict=True)
        found += _pool_bounds(Pool(number, faces, tuple(m._replace(amount=a) for m, a in pairs)))
    return min(found), max(found)


def _pool_bounds(pool: Pool) -> list[Any]:
    validate(pool)
    fresh = set(telling_faces(pool))
    shown: set[Any] = set(fresh)
    highest, fewest, most = max(fresh), pool.number, pool.number
    for position, modifier in enumerate(modifiers := steps(pool.modifiers), 1):
        name, amount = modifier.name, 1 if modifier.amount is None else modifier.amount
        if shown & {-inf, inf}:
            points = (
                [m.amount for m in pool.modifiers if m.name == "rr"] if name == "rr" else [amount]
            )
            shown |= {point for point in points if min(shown) < point < max(shown)}
        hits = {face for face in shown if modifier.matches(face, highest)}
        stops = {face for face in fresh if not modifier.matches(face, highest)}
        if name in ("kh", "kl"):
            fewest, most = min(fewest, amount), min(most, amount)
        elif name in ("dh", "dl"):
            fewest, most = max(fewest - amount, 0), max(most - amount, 0)
        elif name in ("mi", "ma"):
            shown = {(max if name == "mi" else min)(face, amount) for face in shown}
        elif name == "cs":
            shown = {int(face in hits) for face in shown}
        elif name == "!" and hits and position < len(modifiers):
            shown, most = shown | fresh, most and inf
        elif name in EXPLODING and hits:
            # With no modifier after it, `!` gives the same total as `!!`.
            finite = _outermost(hits - {-inf, inf})
            once = {hit + stop for hit in finite for stop in _outermost(stops)}
            endless = {inf if face > 0 else -inf for face in fresh - stops if face}
            shown = (shown - hits) | once | endless | (hits & {-inf, inf})
        elif hits and name in ("ro", "rr"):
            shown = (shown - hits) | (stops if name == "rr" else fresh)
    return [_times(n, face) for n in (fewest, most) for face in (min(shown), max(shown))]


def _outermost(faces: set[Any]) -> list[Any]:
    ordered = sorted(faces)
    return ordered[:_FEW] + ordered[_FEW:][-_FEW:]


def _times(count: Any, face: Any) -> Any:
    """Python cannot multiply infinity by a number of hundreds of digits."""
    if count and face and inf in (count, abs(face)):
        return inf if face > 0 else -inf
    return count and face and count * face
