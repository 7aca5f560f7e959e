"""A checked rulebook: its declarations with their types and their checked code."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeVar

from rulewright.interpreter.model.ir_base import Block, Constant, Expression, Variable
from rulewright.interpreter.model.types import (
    ANY_CHARACTER,
    INT,
    INVALID,
    NONE,
    TEXT,
    Tag,
    Type,
    record_of,
)
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.rulebook.row_keys import Band
from rulewright.interpreter.source.names import bare, loose
from rulewright.interpreter.syntax.chat_patterns import ChatPattern

WORLD = "world"
THIS = "this"  # in a feature's code, the instance
_DIE_SIZES = {0, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100}

# What the state holds besides the fields that a rulebook declares, and code can read
KIND = "$kind"
CONDITIONS = "$conditions"  # a tuple of ConditionInstance, in the order applied
POSSESSIONS = "$possessions"  # the amount of each currency and thing; absent if there is none
CAST = ("$game", "cast")  # the characters' names, in the order added
ACTORS = ("$game", "actors")  # (unit, who) for each running turn, in the order started
OFFSTAGE = ("$game", "offstage")  # the names of those who are; absent while nobody is
GROUPS = ("$game", "groups")  # a map from each group's name to its members; absent while none


class Role(StrEnum):
    """What sort of field a field is."""

    STAT = "stat"
    DERIVED = "derived"
    RESOURCE = "resource"
    STATE = "state"


class Moment(StrEnum):
    """When a trigger runs."""

    START = "start"
    END = "end"
    BEFORE = "before"
    AFTER = "after"
    BEFORE_APPLIED = "before applied"
    APPLIED = "applied"
    REMOVED = "removed"
    ADDED = "added"
    STAGED = "staged"
    UNSTAGED = "unstaged"


class Counts(StrEnum):
    """Which modifier of a group counts."""

    HIGHEST = "highest"
    LOWEST = "lowest"
    LATEST = "latest"


class Formula(NamedTuple):
    """An expression with a frame of its own, whose first slots are `given`."""

    value: Expression
    given: tuple[Variable, ...]
    frame_size: int


class Body(NamedTuple):
    """Statements with a frame of their own, whose first slots are `given`."""

    statements: Block
    given: tuple[Variable, ...]
    frame_size: int


class Reads(NamedTuple):
    """The names of the fields that code depends on.

    Those in `shared` may be read from the world, the clock or any character, not just its own.
    """

    own: frozenset[str] = frozenset()
    shared: frozenset[str] = frozenset()


class Symbol:
    """Something that a rulebook declares; the checker fills in the rest of each subclass."""

    # Of its name, in every language; and for a parameter, what its like are called elsewhere.
    translations: tuple[str, ...] = ()

    def __init__(self, declared: Declaration) -> None:
        self.declared = declared
        self.name = declared.name

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(map(loose, (self.name, *self.declared.aliases)))

    @property
    def typed_names(self) -> tuple[str, ...]:
        return (self.name, *self.declared.aliases, *self.translations)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


_S = TypeVar("_S", bound=Symbol)


def find(symbols: Mapping[str, _S], word: str) -> _S | None:
    """The symbol that a GM means: by name, else the only one by alias, case or translation."""
    if word in symbols:
        return symbols[word]
    key = loose(word)
    near = [symbol for symbol in symbols.values() if key in symbol.spellings]
    near = near or _nearly(symbols.values(), word)
    if len(near) > 1:
        by_alias = [symbol for symbol in near if word in symbol.declared.aliases]
        near = by_alias or [symbol for symbol in near if loose(symbol.name) == key]
    return near[0] if len(near) == 1 else None


def _nearly(symbols: Collection[_S], word: str) -> list[_S]:
    """By a translation; or else by any name, leaving accents and brackets aside."""
    key = loose(word)
    if near := [s for s in symbols if s.translations and key in map(loose, s.translations)]:
        return near
    key, is_plain = bare(word), word.isascii()

    def fits(symbol: Symbol) -> bool:
        own = (name for name in symbol.spellings if not (is_plain and name.isascii()))
        return key in map(bare, (*own, *symbol.translations))

    return list(filter(fits, symbols))


class Enum(Symbol):
    """An enum, a state machine's states, or the names of a table's rows."""

    def __init__(self, declared: Declaration, type: Type) -> None:
        super().__init__(declared)
        self.type = type
        self.members: dict[str, Symbol] = {}

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {name: rank for rank, name in enumerate(self.members)}


class Value(Symbol):
    """An option, a parameter, a record's field or a column.

    A parameter's formulas are given the parameters before it; the others are given nothing.
    `names` lists where typed text is looked up: an enum, or a kind and one of its stats.
    """

    default: Formula | None = None
    minimum: Formula | None = None
    maximum: Formula | None = None
    allowed: Formula | None = None  # its `values`, given nothing
    names: tuple[Enum | tuple[Kind, str], ...] = ()

    def __init__(self, declared: Declaration, type: Type = INVALID) -> None:
        super().__init__(declared)
        self.type = type

    @property
    def is_bounded(self) -> bool:
        return bool(self.minimum or self.maximum or self.allowed)

    @property
    def naming_enums(self) -> list[Enum]:
        """Those among its `names`."""
        return [source for source in self.names if isinstance(source, Enum)]

    @property
    def single_type(self) -> Type:
        """The type of what `min`, `max` and `values` bound."""
        type = self.type.present
        return type.item if type.tag in (Tag.LIST, Tag.MAP) else type

    @cached_property
    def holds_die_sizes(self) -> bool:
        """Whether its `values` are numbers such as `[4, 6, 8]`; `[2, 3, 4]` is only a range."""
        written = [scalar.text.lower() for scalar in self.declared.scalars("values")]
        if self.single_type.present != INT or not written:
            return False
        sizes = {int(text) if text.isdecimal() and len(text) < 4 else -1 for text in written}
        is_ladder = sizes <= _DIE_SIZES and max(sizes) - min(sizes) >= len(sizes)
        return is_ladder or any(text[:1] == "d" for text in written)

    def die_size(self, typed: str) -> int | None:
        """The 8 that `d8` means, if this holds sizes of dice."""
        die = self.holds_die_sizes and re.fullmatch(r"1?[dD](\d{1,9})", typed)
        return int(die[1]) if die else None


def required(values: Iterable[Value]) -> list[str]:
    """The names of those that have no default."""
    return [value.name for value in values if "default" not in value.declared.values]


class Transition(NamedTuple):
    declared: Declaration
    sources: tuple[str, ...]
    target: str
    guard: Formula | None
    body: Body | None


class Field(Value):
    """A stat, derived value, resource or state machine; its formulas are given `self`."""

    formula: Formula | None = None
    resets: tuple[tuple[str, bool], ...] = ()  # a unit, and whether only on one's own turn
    keys_in_rules: frozenset[str] = frozenset()  # of a map, those that the rules spell out
    missing: Value | None = None  # of a map; its default stands for an entry that is not there
    sets = ""  # of a resource, the stat behind its maximum
    sets_above: Formula | None = None  # given nothing
    initial = ""
    transitions: tuple[Transition, ...] = ()

    def __init__(self, declared: Declaration, owner: Kind, role: Role) -> None:
        super().__init__(declared)
        self.owner = owner
        self.role = role

    @property
    def has_moving_bound(self) -> bool:
        bounds = (self.minimum, self.maximum)
        return any(bound and not isinstance(bound.value, Constant) for bound in bounds)

    @property
    def is_own_name(self) -> bool:
        """A character's text stat `name` starts as what the character is called."""
        is_characters = self.owner.type.tag is Tag.KIND
        return self.name == "name" and is_characters and self.type.present == TEXT


class Layout(NamedTuple):
    """Hints for a sheet in a browser, as names. Each of `sections` is a heading and its fields."""

    gauges: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    sections: tuple[tuple[str, tuple[str, ...]], ...] = ()


class Kind(Symbol):
    """A kind of character, the world, or a feature's instances; `fields` has inherited ones."""

    type: Type = ANY_CHARACTER
    parent: Kind | None = None
    figures: tuple[str, ...] = ()  # the stats and derived values that a bare `show` lists
    layout = Layout()

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.fields: dict[str, Field] = {}

    def is_a(self, other: Kind | None) -> bool:
        return other is None or other.name in self.type.lineage

    def with_role(self, *roles: Role) -> list[Field]:
        return [field for field in self.fields.values() if field.role in roles]


class Record(Symbol):
    type: Type = INVALID

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.fields: dict[str, Value] = {}


class Row(Symbol):
    """`cells` holds a formula for each column, or one under None if the table has no columns."""

    is_lazy = False  # its cells are plain values, which are not checked until they are asked for

    def __init__(
        self, declared: Declaration, band: Band | None, cells: dict[str | None, Formula]
    ) -> None:
        super().__init__(declared)
        self.band = band
        self.cells = cells


class Table(Symbol):
    """`keys` is set if the rows are named rather than numbered."""

    row_type: Type = INVALID
    keys: Enum | None = None
    roll: Formula | None = None

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.columns: dict[str, Value] = {}
        self.rows: list[Row] = []


class Unit(Symbol):
    within: Unit | None = None
    among: Kind | None = None
    order: Formula | None = None
    when: Formula | None = None
    expires: tuple[str, ...] = ()


class Condition(Symbol):
    """A condition or a feature. Only a plain condition has no `instance`, and so no `this`.

    Each formula of `modifies` is given `self`, `value`, the parameters and then `this`.
    """

    kind: Kind | None = None
    instance: Kind | None = None
    stacks = False
    order = 0
    group = ""
    grants: tuple[Condition, ...] = ()

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.parameters: dict[str, Value] = {}
        self.modifies: dict[str, Formula] = {}
        has_parts = "grants" in declared.values or declared.sections.keys() - {"params", "modifies"}
        if has_parts or self.is_feature:
            self.instance = Kind(declared)
            self.instance.type = Type(Tag.INSTANCE, self.name)

    @property
    def is_feature(self) -> bool:
        return self.declared.sort == "feature"

    @property
    def required(self) -> list[str]:
        """The parameters and stats that have no default."""
        stats = self.instance.with_role(Role.STAT) if self.instance else ()
        return required((*self.parameters.values(), *stats))

    @property
    def record(self) -> Type:
        """The type of one instance's parameters."""
        return record_of({name: value.type for name, value in self.parameters.items()})


class Preset(Symbol):
    kind: Kind
    features: Body | None = None  # given `self`
    settings: tuple[tuple[str, str | None, Formula], ...] = ()  # field, map key, value


class Procedure(Symbol):
    """`body` is given the parameters; `headline` those and then `result`."""

    result: Type = NONE
    body = Body((), (), 0)
    headline: Formula | None = None
    shared_aliases: frozenset[str] = frozenset()
    shared_when: Formula | None = None
    feature: Condition | None = None  # that grants it; its first parameter is then `this`
    replaced: Procedure | None = None
    private = False

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.parameters: dict[str, Value] = {}


class Tactic(Procedure):
    """It takes `self`, `allies` and `foes`; one that `answers` also `choices` and `usual`.

    Its `when` is part of its body.
    """

    kind: Kind | None = None
    holding = ""  # the feature that its users must hold
    order = 0
    private = True

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.name = f"tactic.{declared.name}"
        self.answers = [words.text.strip() for words in declared.scalars("answers")]


class FightPlan(Symbol):
    """`start` is given the fighters, `finish` those and the winners, and the others `self`."""

    kind: Kind | None = None
    step: Unit | None = None
    rounds = 20
    start: Formula | None = None
    finish: Formula | None = None
    standing: Formula | None = None
    able: Formula | None = None
    unused: Formula | None = None

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.fates: dict[str, Formula] = {}
        self.spends: dict[str, Formula] = {}


class Trigger(Symbol):
    """It runs at the `event` of `subject`, which is a unit, a procedure, a condition or a kind.

    `body` is given the procedure's parameters and then (after it) `result`; then, if it runs for
    a `kind` or a `condition`, `self` and the condition's parameters. Its `when` is part of `body`.

    With several events, this is the first and `also` has one for each of the rest. They share one
    body, which is given only the `slots` of all that.
    """

    event: Moment | None = None
    subject = ""
    kind: Kind | None = None
    condition: Condition | None = None
    feature: Condition | None = None  # that it is declared inside
    only_for: int | None = None  # the place of the parameter that must be the holder or instance
    has_this = False  # whether `this` follows the condition's parameters
    rank = 0
    body = Body((), (), 0)
    also: tuple[Trigger, ...] = ()
    slots: tuple[int, ...] | None = None


class Invariant(Symbol):
    """One that reads `all(... for who in every(among))` is also a formula `for_each` of them."""

    holds: Formula | None = None
    among: Kind | None = None
    for_each: Formula | None = None


class View(Symbol):
    """`formulas` is keyed as in the rulebook; `mark` is given `column` and `row`."""

    among: Kind

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.formulas: dict[str, Formula] = {}


class Shortcut(Symbol):
    """`call` is given a whole number for each gap of the pattern."""

    pattern: ChatPattern
    call: Formula | None = None


class Conversion(Symbol):
    """`when` is given `sheet`, and each formula of `changes` that and `value`."""

    kind: Kind | None = None
    when: Formula | None = None

    def __init__(self, declared: Declaration) -> None:
        super().__init__(declared)
        self.changes: dict[str, Formula] = {}
