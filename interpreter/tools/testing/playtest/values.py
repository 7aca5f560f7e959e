"""Makes up values of any type, written as a GM would type them: usual ones, and edge cases."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import ceil, floor
from random import Random
from typing import Any

from rulewright.interpreter.check.effects import nodes_of
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Body, Formula, Symbol, Value
from rulewright.interpreter.model.types import NUMERIC, TEXT, Tag, Type
from rulewright.interpreter.model.values import Record
from rulewright.interpreter.runtime.state import CONDITIONS, KIND
from rulewright.interpreter.shell.words import quote
from rulewright.interpreter.source.names import identifier

_WORDS = ("rope", "gate", "moon")
_DICE = ("1d4", "1d6", "1d6", "2d6", "1d8+1", "1d20", "1")
_EDGES = (-1, 0, 0, 1, -5, 10, 20, 50, 100)
_LARGEST_LITERAL = 1_000
_LONGEST_WORD = 30
_DEEPEST = 6


class NoValue(Exception):
    """The game has nothing of the type wanted, such as a character of some kind."""


def _is_word(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_WORD and text.replace("_", "").replace(" ", "").isalnum()


def _literals_of(book: Rulebook, is_wanted: Callable[[Any], bool]) -> dict[Symbol, list[Any]]:
    """What the rules spell out, where their behaviour changes: by declaration, and by rulebook."""
    found: dict[Symbol, list[Any]] = {book: []}
    for symbol, code in book.code():
        values = list(filter(is_wanted, _constants(code)))
        found.setdefault(symbol, []).extend(values)
        found[book] += values
    rows = (row for table in book.tables.values() for row in table.rows)
    found[book] += (edge for row in rows for edge in row.band or () if is_wanted(edge))
    return found


def _constants(code: Body | Formula) -> Iterator[Any]:
    for node in nodes_of(code):
        if isinstance(node, ir.Constant) and node.type in NUMERIC:
            yield node.value
        # Text that is said is no use as an argument; text that is compared or looked up is.
        tested: tuple[ir.Expression, ...] = ()
        match node:
            case ir.Compare() | ir.Operation(operator=Op.IN | Op.LIST | Op.MAP):
                tested = node.operands
            case ir.Item() if node.target.type.tag is Tag.MAP:
                tested = (node.key,)
            case ir.Branch():
                tested = tuple(test for arm in node.arms for test in arm.tests)
        yield from (t.value for t in tested if isinstance(t, ir.Constant) and t.type == TEXT)


def constant_of(formula: Formula | None) -> Any:
    """A formula's number, if it is a plain one."""
    match formula and formula.value:
        case ir.Constant(value=int() | Fraction() as value):
            return value
        case ir.Operation(operator=Op.NEGATE, operands=(ir.Constant(value=value),)):
            return -value
    return None


class Values:
    """`session` is the game that values are for, and `rule` the declaration that takes them."""

    def __init__(self, book: Rulebook, random: Random) -> None:
        self.book = book
        self.random = random
        self.session: Session | None = None
        self.rule: Symbol = book
        self._numbers = _literals_of(book, lambda n: type(n) is int and abs(n) <= _LARGEST_LITERAL)
        self._words = _literals_of(book, lambda text: isinstance(text, str) and _is_word(text))

    def word(self, owner: Value, type: Type | None = None) -> str:
        """One word of a table line."""
        type = type or owner.type
        if type.tag is Tag.OPTIONAL and self.random.random() < 0.25:
            return "none"
        if type.present == TEXT:
            return quote(self.text(owner))
        return self.code(owner, type.present)

    def option(self, owner: Value) -> str:
        """As it follows `--option name=`."""
        return self.text(owner) if owner.type.present == TEXT else self.code(owner, owner.type)

    def code(self, owner: Value, type: Type, depth: int = 0) -> str:
        """An expression."""
        random = self.random
        size = random.choice((0, 1, 1, 2, 2, 3)) if depth < _DEEPEST else 0
        if type == owner.single_type and (allowed := self._allowed(owner)):
            return f'"{allowed}"' if type == TEXT else allowed
        match type.tag:
            case Tag.OPTIONAL:
                return self.code(owner, type.item, depth + 1) if size else "none"
            case Tag.BOOL:
                return random.choice(("true", "false"))
            case Tag.DICE:
                return random.choice(_DICE)
            case Tag.TEXT:
                return f'"{self.text(owner)}"'
            case Tag.ENUM:
                return self._one_of(list(self.book.enums[type.name].members))
            case Tag.KIND:
                return identifier(self.character(type))
            case Tag.INSTANCE:
                return self.instance(type)
            case Tag.LIST:
                items = [self.code(owner, type.item, depth + 1) for _ in range(size)]
                return f"[{', '.join(items if random.random() < 0.2 else dict.fromkeys(items))}]"
            case Tag.MAP:
                keys = dict.fromkeys(self.key(owner, type) for _ in range(size))
                pairs = (f'"{key}": {self.code(owner, type.item, depth + 1)}' for key in keys)
                return f"{{{', '.join(pairs)}}}"
            case Tag.RECORD:
                fields = type.field_types.items()
                pairs = (f"{name}: {self.code(owner, inner, depth + 1)}" for name, inner in fields)
                return f"{{{', '.join(pairs)}}}"
            case Tag.NUMBER if random.random() < 0.3:
                return f"{2 * self.number(owner) + 1}/2"
        return str(self.number(owner))

    def key(self, owner: Value, map: Type) -> str:
        return (
            self._one_of(list(self.book.enums[map.name].members)) if map.name else self.text(owner)
        )

    def _allowed(self, owner: Value) -> str:
        """One of its `values`, where those are listed."""
        listed = owner.declared.scalars("values")
        return self.random.choice(listed).text if listed[1:] else ""

    def character(self, type: Type) -> str:
        if self.session is None:
            raise NoValue
        state, kinds = self.session.state, {kind.name for kind in self.book.kinds_of(type)}
        return self._one_of([who for who in self.session.cast.names if state[who, KIND] in kinds])

    def instance(self, type: Type) -> str:
        if self.session is None:
            raise NoValue
        state, cast = self.session.state, self.session.cast.names
        held = ((who, each) for who in cast for each in state[who, CONDITIONS] if each.id)
        return self._one_of(
            [f"{identifier(w)}.{e.label}" for w, e in held if type.name in ("", e.name)]
        )

    def number(self, owner: Value) -> int:
        random, usual = self.random, constant_of(owner.default)
        low, high = constant_of(owner.minimum), constant_of(owner.maximum)
        low, high = low and ceil(low), high and floor(high)
        chance = random.random()
        if low is not None and high is not None and low <= high:
            return int(random.choice((low, high)) if chance < 0.3 else random.randint(low, high))
        written = self._written(self._numbers)
        if chance < 0.15:
            value = random.choice(_EDGES)
        elif chance < 0.4 and written:
            value = random.choice(written) + random.choice((-1, 0, 0, 1))
        elif usual:
            reach = max(2, abs(int(usual)) // 2)
            value = int(usual) + random.randint(-reach, reach)
        else:
            value = (low or 0) + random.choice((0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 12))
        value = value if low is None else max(value, low)
        return int(value if high is None else min(value, high))

    def text(self, owner: Value) -> str:
        if owner.single_type == TEXT and (allowed := self._allowed(owner)):
            return allowed
        known, held = [], []
        if self.session:
            known = self.session.cast.known_names(owner)
            held = [word for word in _words_in(self.session.state.values()) if _is_word(word)]
        pools = [known] * 6 + [held, held, self._written(self._words), self._written(self._words)]
        pool = self.random.choice([*filter(None, pools), _WORDS])
        word = self.random.choice(pool)
        return word if _is_word(word) else _WORDS[0]

    def _written(self, literals: dict[Symbol, list[Any]]) -> list[Any]:
        rule = self.rule if self.random.random() < 0.6 else self.book
        return literals.get(rule, literals[self.book])

    def _one_of(self, choices: list[str]) -> str:
        if not choices:
            raise NoValue
        return self.random.choice(choices)


def _words_in(values: Any) -> Iterator[str]:
    """The keys and texts inside the game's lists and maps."""
    for value in values:
        if isinstance(value, dict):
            yield from () if isinstance(value, Record) else value
            yield from (item for item in value.values() if isinstance(item, str))
            yield from _words_in(value.values())
        elif isinstance(value, tuple):
            yield from (item for item in value if isinstance(item, str))
            yield from _words_in(value)
