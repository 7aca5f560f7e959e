"""The one table of operators and built-in functions, and what each does to its operands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum, StrEnum
from functools import partial
from math import inf
from operator import eq, ge, gt, le, lt, ne, not_
from typing import Any, NamedTuple, Self

from rulewright.interpreter.model import dice, dice_changes, types
from rulewright.interpreter.model.amounts import decimal
from rulewright.interpreter.model.decks import Deck
from rulewright.interpreter.model.errors import Fault, past_limit
from rulewright.interpreter.model.instance_names import holder_of, label_of
from rulewright.interpreter.model.numbers import ARITHMETIC, bounded
from rulewright.interpreter.model.symbols import Row, Table
from rulewright.interpreter.model.types import BOOL, DICE, INT, INVALID, Type, list_of, optional
from rulewright.interpreter.model.values import Map, Record, show, without, without_rolls
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.names import loose
from rulewright.interpreter.source.phrases import tr

Function = Callable[..., Any]


def sized(value: Any) -> Any:
    require_size(len(value))
    return value


def require_size(size: int) -> None:
    if size > limits.ITEMS:
        raise past_limit(tr("this list, map or text is"), limits.ITEMS, "items")


def _range(first: int, last: int) -> tuple[int, ...]:
    require_size(last - first + 1)
    return tuple(range(first, last + 1))


def _joined(parts: Iterable[Any], separator: str = "") -> str:
    texts, size = [], -len(separator)
    for part in parts:
        texts.append(part if part.__class__ is str else show(part))
        size += len(texts[-1]) + len(separator)
        if size > limits.ITEMS:
            require_size(size)
    return separator.join(texts)


def _without_keys(entries: Map, keys: tuple[str, ...]) -> Map:
    unwanted = set(keys)
    return Map((key, value) for key, value in entries.items() if key not in unwanted)


def _plain(pick: Function, *numbers: Any) -> Any:
    """Picks one of the numbers, which does not stay a roll."""
    found = pick(*numbers)
    return int(found) if isinstance(found, int) else found


def _extreme(pick: Function, ranks: dict[str, int], items: tuple[Any, ...]) -> Any:
    if not items:
        raise Fault(
            tr("an empty list has no `{name}`", name=pick.__name__), tr("test its `len` first")
        )
    return pick(items, key=ranks.get) if ranks else _plain(pick, items)


def _sorted(ranks: dict[str, int], items: tuple[Any, ...], keys: Any = None) -> Any:
    keys = items if keys is None else keys
    if len(keys) != len(items):
        raise Fault(
            tr(
                "{count} items cannot be sorted by {count2} keys",
                count=len(items),
                count2=len(keys),
            ),
            tr("give one key each"),
        )
    keys = [ranks[key] for key in keys] if ranks else keys
    return tuple(items[place] for place in sorted(range(len(items)), key=keys.__getitem__))


def _bound(side: int, value: Any) -> Any:
    found = dice.bounds(value)[side]
    if abs(found) == inf:
        message = tr(
            "`{value}` explodes, so it has no {value2} total",
            value=value,
            value2=tr("highest") if side else tr("lowest"),
        )
        raise Fault(message, tr("use dice that do not explode here"))
    return bounded(found)


def find_row(table: Table, key: Any) -> Row | None:
    if table.keys:
        return table.rows[table.keys.ranks[key]] if key in table.keys.ranks else None
    return next((row for row in table.rows if row.band and row.band.holds(key)), None)


def _position(items: tuple[Any, ...], item: Any) -> int | None:
    return items.index(item) if item in items else None


def _side_of(who: str, groups: Map) -> str | None:
    return next((name for name, members in groups.items() if who in members), None)


def _members_of(name: str | None, groups: Map) -> Any:
    wanted = loose(name or "")
    return next((members for key, members in groups.items() if loose(key) == wanted), ())


def _combined(sign: Op, *parts: Any) -> Any:
    return dice.combine(str(sign), *map(without_rolls, parts))


class Shape(Enum):
    """A part of a signature that depends on the list that is given."""

    ITEMS = "a list, or the keys of a map"
    ITEM = "one of its items, or none"


class Signature(NamedTuple):
    """`form` is a call's arguments, as a message shows them.

    Where `takes` is empty the types follow a rule of their own, in check/functions.py.
    """

    form: str
    takes: tuple[Type | Shape, ...] = ()
    gives: Type | Shape = INVALID


_NUMBER, _NUMBERS, _FIELD = Signature("number"), Signature("a, b, ..."), Signature("who.stat")
_TESTS = Signature("list", (list_of(BOOL),), BOOL)
_REORDER = Signature("list", (Shape.ITEMS,), Shape.ITEMS)
_PART = Signature("list, count", (Shape.ITEMS, INT), Shape.ITEMS)
_COUNT = Signature("list, item", (Shape.ITEMS, Shape.ITEM), INT)
_TOTAL = Signature("dice", (DICE,), INT)
_RESIZE = Signature("dice, number", (DICE, INT), DICE)
_STEP = Signature("dice, steps, sizes=list", (DICE, INT, list_of(INT)), DICE)
_FAILS = True


class Op(StrEnum):
    """Every operator and built-in function: its name, meaning, signature and whether it can fail.

    Only those with a signature can be called by name. One with no meaning is checked into a node
    of its own. A meaning is given its node's `detail` first, if the node has one. Passing a limit
    on size does not count as failing.
    """

    meaning: Function
    signature: Signature | None
    can_fail: bool

    def __new__(
        cls,
        name: str,
        meaning: Any = None,
        signature: Signature | None = None,
        can_fail: bool = False,
    ) -> Self:
        member = str.__new__(cls, name)
        member._value_ = name
        member.meaning, member.signature, member.can_fail = meaning, signature, can_fail
        return member

    ADD = "+", ARITHMETIC["+"]
    SUBTRACT = "-", ARITHMETIC["-"]
    MULTIPLY = "*", ARITHMETIC["*"]
    DIVIDE = "/", ARITHMETIC["/"], None, _FAILS
    FLOOR_DIVIDE = "//", ARITHMETIC["//"], None, _FAILS
    REMAINDER = "%", ARITHMETIC["%"], None, _FAILS
    NEGATE = "negate", ARITHMETIC["negate"]
    ABS = "abs", ARITHMETIC["abs"], _NUMBER
    FLOOR = "floor", ARITHMETIC["floor"], _NUMBER
    CEIL = "ceil", ARITHMETIC["ceil"], _NUMBER
    ROUND = "round", ARITHMETIC["round"], _NUMBER
    MIN = "min", partial(_plain, min), _NUMBERS
    MAX = "max", partial(_plain, max), _NUMBERS
    CLAMP = "clamp", partial(_plain, ARITHMETIC["clamp"]), Signature("number, lowest, highest")
    NOT = "not", not_

    LIST = "list", lambda *items: sized(items)
    RANGE = "range", _range, None, _FAILS
    IN = "in", lambda item, group: item in group
    IN_RANGE = "in_range", lambda n, low, high: n is not None and low <= n <= high and n == int(n)
    CONCATENATE = "concatenate", lambda a, b: sized(a + b)
    WITHOUT = "without", without
    LEN = "len", len, Signature("list")
    SUM = "sum", lambda items: bounded(sum(items)), Signature("list")
    ANY = "any", any, _TESTS
    ALL = "all", all, _TESTS
    MIN_OF = "min_of", partial(_extreme, min), None, _FAILS
    MAX_OF = "max_of", partial(_extreme, max), None, _FAILS
    SORTED = "sorted", _sorted, Signature("list, by=keys"), _FAILS
    REVERSED = "reversed", lambda items: items[::-1], _REORDER
    UNIQUE = "unique", lambda items: tuple(dict.fromkeys(items)), _REORDER
    FIRST = "first", lambda items: next(iter(items), None), _REORDER._replace(gives=Shape.ITEM)
    TAKE = "take", lambda items, count: items[: max(count, 0)], _PART
    DROP = "drop", lambda items, count: items[max(count, 0) :], _PART
    COUNT = "count", tuple.count, _COUNT
    POSITION = "position", _position, _COUNT._replace(gives=optional(INT))

    MAP = "map", lambda *pairs: sized(Map(zip(pairs[::2], pairs[1::2], strict=True)))
    MERGE = "merge", lambda a, b: sized(Map(a | b))
    WITHOUT_KEYS = "without_keys", _without_keys
    KEYS = "keys", tuple, Signature("map")
    VALUES = "values", lambda entries: tuple(entries.values()), Signature("map")
    RECORD = "record", lambda names, *values: Record(zip(names, values, strict=True))
    HAS_ROW = "has_row", lambda table, key: find_row(table, key) is not None
    MEMBERS = "members", None, Signature("enum")
    MEMBER = "member", lambda ranks, name: name if name in ranks else None, Signature("enum, text")
    TEXT = "text", lambda *parts: _joined(parts), Signature("value")
    DECIMAL = "decimal", decimal, Signature("number", (types.NUMBER,), types.TEXT)
    JOIN = "join", _joined, Signature("list, separator", (Shape.ITEMS, types.TEXT), types.TEXT)

    DICE = "dice", without_rolls, Signature("2d6", (types.DICE,), types.DICE)
    COMBINE_DICE = "combine_dice", _combined, None, _FAILS
    ONLY_DICE = "only_dice", dice.only_dice, _TOTAL._replace(gives=types.DICE)
    LOWEST = "lowest", partial(_bound, 0), _TOTAL, _FAILS
    HIGHEST = "highest", partial(_bound, 1), _TOTAL, _FAILS
    EXPLODING = "exploding", dice_changes.exploding, _TOTAL._replace(gives=types.DICE)
    KEEP_HIGHEST = "keep_highest", partial(dice_changes.keeping, "kh"), _RESIZE, _FAILS
    KEEP_LOWEST = "keep_lowest", partial(dice_changes.keeping, "kl"), _RESIZE, _FAILS
    WITH_COUNT = "with_count", dice_changes.with_count, _RESIZE, _FAILS
    WITH_SIDES = "with_sides", dice_changes.with_sides, _RESIZE, _FAILS
    STEP_DIE = "step_die", dice_changes.step_die, _STEP, _FAILS
    DICE_COUNT = "dice_count", dice_changes.dice_count, _TOTAL, _FAILS
    DICE_SIDES = "dice_sides", dice_changes.dice_sides, _TOTAL, _FAILS
    FACES = "faces", lambda roll: getattr(roll, "faces", ())
    ROLL = "roll", None, Signature("dice")

    PICK = "pick", None, Signature("list")
    SHUFFLE = "shuffle", None, Signature("list")
    DRAW = "draw", None, Signature("deck, count=1")
    DISCARD = "discard", None, Signature("cards")
    PUT_BACK = "put_back", None, Signature("cards")
    RESHUFFLE = "reshuffle", None, Signature("deck")
    RESHUFFLE_ALL = "reshuffle_all", None, Signature("deck")
    PILE = "pile", Deck.pile, Signature("deck")
    DISCARDS = "discards", lambda deck, cards: cards, Signature("deck")
    RANK = "rank", lambda ranks, member: ranks.get(member, -1) + 1

    EVERY = "every", None, Signature("kind")
    EVERYONE = "everyone", None, Signature("kind")
    ONSTAGE = "onstage", lambda who, offstage: who not in offstage, Signature("who")
    SIDE_OF = "side_of", _side_of, Signature("who")
    MEMBERS_OF = "members_of", _members_of, Signature("group")
    APPLIED = "applied", None, Signature("who, condition")
    INSTANCES = "instances", None, Signature("who, of=feature")
    HOLDER = "holder", holder_of
    LABEL = "label", label_of
    MAXIMUM = "maximum", None, _FIELD
    MINIMUM = "minimum", None, _FIELD
    UNMODIFIED = "unmodified", None, _FIELD

    def given(self, detail: Any) -> Function:
        """What it does to the operands of a node with this `detail`."""
        return self.meaning if detail is None else partial(self.meaning, detail)


OPS = {op.value: op for op in Op}
FUNCTIONS = {name: op for name, op in OPS.items() if op.signature}
DEALING = {Op.PICK, Op.SHUFFLE, Op.DRAW, Op.DISCARD, Op.PUT_BACK, Op.PILE, Op.DISCARDS}
DEALING |= {Op.RESHUFFLE, Op.RESHUFFLE_ALL}
# At the table, a procedure's alias hides these functions, as its name hides any.
HIDDEN_BY_ALIASES = {Op.EXPLODING, Op.KEEP_HIGHEST, Op.KEEP_LOWEST, Op.WITH_COUNT, Op.WITH_SIDES}
HIDDEN_BY_ALIASES |= {Op.EVERYONE, Op.ONSTAGE, Op.SIDE_OF, Op.MEMBERS_OF}
HIDDEN_BY_ALIASES |= {Op.STEP_DIE, Op.DECIMAL, Op.DICE_COUNT, Op.DICE_SIDES, *DEALING}


class Comparator(StrEnum):
    EQUAL = "=="
    UNEQUAL = "!="
    LESS = "<"
    AT_MOST = "<="
    MORE = ">"
    AT_LEAST = ">="


COMPARISONS: dict[Comparator, Function] = dict(
    zip(Comparator, (eq, ne, lt, le, gt, ge), strict=True)
)
