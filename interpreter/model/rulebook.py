"""A rulebook that has passed every check: its symbols by name, and the facts settled about them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import cast

from rulewright.interpreter.model.ir_base import Expression
from rulewright.interpreter.model.symbols import (
    WORLD,
    Body,
    Condition,
    Conversion,
    Counts,
    Enum,
    Field,
    FightPlan,
    Formula,
    Invariant,
    Kind,
    Moment,
    Preset,
    Procedure,
    Reads,
    Record,
    Row,
    Shortcut,
    Symbol,
    Table,
    Tactic,
    Transition,
    Trigger,
    Unit,
    Value,
    View,
    find,
)
from rulewright.interpreter.model.types import OPEN_ENUMS, Tag, Type
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.catalogues import Stamp
from rulewright.interpreter.source.files import Bundle
from rulewright.interpreter.source.positions import Span


class _OfSort(Mapping[str, Symbol]):
    """Just the conditions, or just the features, each looked up when it is wanted."""

    def __init__(self, book: Rulebook, sort: str) -> None:
        self._book, self._sort = book, sort

    def __getitem__(self, name: str) -> Symbol:
        if (found := self._book.conditions[name]).declared.sort != self._sort:
            raise KeyError(name)
        return found

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._book.conditions if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Enums(dict[str, Enum]):
    """The open enums can be looked up, but are not among those declared."""

    def __init__(self, book: Rulebook) -> None:
        self.open: dict[str, Enum] = {}
        for sort, type in OPEN_ENUMS.items():
            enum = self.open[type.name] = Enum(Declaration("enum", sort, book.declared.span), type)
            enum.members = cast("dict[str, Symbol]", _OfSort(book, sort))

    def __missing__(self, name: str) -> Enum:
        return self.open[name]


class Rulebook(Symbol):
    """A rulebook that has passed every check. `enums` is keyed by each one's type name."""

    def __init__(self, declared: Declaration, bundle: Bundle) -> None:
        super().__init__(declared)
        self.bundle = bundle
        self.folders: list[str] = []  # where its catalogues and its bases' may be
        self.catalogues: tuple[Stamp, ...] = ()
        self.title = declared.text("title") or self.name
        self.options: dict[str, Value] = {}
        self.enums: dict[str, Enum] = _Enums(self)
        self.records: dict[str, Record] = {}
        self.tables: dict[str, Table] = {}
        self.units: dict[str, Unit] = {}
        self.kinds: dict[str, Kind] = {}
        self.conditions: dict[str, Condition] = {}  # and the features
        self.granted: dict[str, dict[str, Procedure]] = {}  # by its own name, then by feature
        self.groups: dict[str, Counts] = {}  # where `counts` is given
        self.presets: dict[str, Preset] = {}
        self.procedures: dict[str, Procedure] = {}
        self.triggers: dict[str, Trigger] = {}
        self.invariants: dict[str, Invariant] = {}
        self.views: dict[str, View] = {}
        self.conversions: dict[str, Conversion] = {}
        self.shortcuts: dict[str, Shortcut] = {}
        self.fight_plan: FightPlan | None = None
        self.misfits: dict[str, str] = {}  # a base's forecast code that was set aside, and why
        self.doubts: dict[Span, tuple[str, str]] = {}  # for lint: see `Scope.doubts`
        # Settled once everything is checked
        self.modifiers: dict[str, dict[str, int]] = {}  # by field, each condition's rank
        self.instance_resets: set[str] = set()  # the units that reset an instance's field
        self.instance_bounds: list[Field] = []  # the fields of instances whose bounds can move
        self.instance_bound_reads: Reads | None = None  # what those bounds read
        self.stored_instances: set[str] = set()  # the names of the instance types that are stored
        self.triggers_on: dict[tuple[Moment | None, str], list[Trigger]] = {}
        self.reads: dict[Expression, Reads] = {}
        self.currencies = {name: Symbol(d) for name, d in declared.section("currencies").items()}
        self.examples = declared.section("examples")
        blank = Declaration("world", WORLD, declared.span)
        self.world = Kind(declared.section("world").get("world", blank))
        self.world.type = Type(Tag.WORLD)

    @cached_property
    def enums_by_member(self) -> dict[str, list[Enum]]:
        """A name that a pack brings again keeps the meaning that it had."""
        index: dict[str, list[Enum]] = {}
        first: dict[str, int] = {}
        held = {name: each.declared.pack for name, each in self.conditions.items()}
        members = ((m, enum) for enum in self.enums.values() for m in enum.members.values())
        for member, enum in sorted(members, key=lambda pair: pair[0].declared.pack):
            pack = member.declared.pack
            if first.setdefault(member.name, min(pack, held.get(member.name, pack))) == pack:
                index.setdefault(member.name, []).append(enum)
        return index

    @cached_property
    def _moved_aside(self) -> list[Procedure]:
        return [each for each in self.procedures.values() if each.declared.kept_for]

    def procedures_in(self, span: Span) -> Mapping[str, Procedure]:
        """By the names that they have there: a base's files know its own by their first names."""
        kept = [each for each in self._moved_aside if span.file.path in each.declared.kept_for]
        own = {each.name.partition(".")[2]: each for each in kept}
        return self.procedures | own if own else self.procedures

    @property
    def tactics(self) -> list[Tactic]:
        """In the order that they are tried."""
        found = (self.procedures.get(f"tactic.{name}") for name in self.declared.section("tactics"))
        return sorted((t for t in found if isinstance(t, Tactic)), key=lambda tactic: tactic.order)

    def reads_of(self, *formulas: Formula | None) -> Reads:
        """For guards, bounds, invariants, turn order, and the defaults of fields that reset."""
        found = [self.reads[formula.value] for formula in formulas if formula]
        return Reads(*(frozenset().union(*side) for side in zip(*found, strict=True)))

    def trigger_events(self) -> Iterator[Trigger]:
        """Each trigger, once for each of its events."""
        for trigger in self.triggers.values():
            yield from (trigger, *trigger.also)

    def option_called(self, typed: str) -> Value | None:
        """On a command line, hyphens may stand for underscores."""
        return find(self.options, typed.replace("-", "_"))

    def kinds_of(self, type: Type) -> list[Kind]:
        """Every kind that a character of this type may be."""
        if type.tag is Tag.WORLD:
            return [self.world]
        if type.tag is Tag.INSTANCE:
            feature = self.conditions.get(type.name)
            return [feature.instance] if feature and feature.instance else []
        depth = len(type.lineage)
        return [kind for kind in self.kinds.values() if kind.type.lineage[:depth] == type.lineage]

    def code(self) -> Iterator[tuple[Symbol, Formula | Body]]:
        """Every formula and body, once, with the declaration that it belongs to."""
        for symbol in self.symbols():
            parts = (symbol.holds,) if isinstance(symbol, Invariant) else vars(symbol).values()
            yield from ((symbol, part) for part in _code_in(parts))

    def symbols(self) -> Iterator[Symbol]:
        """Everything declared, apart from enums' members."""
        for kind in (*self.kinds.values(), self.world):
            yield kind
            yield from _own_values(kind)
        for procedure in self.procedures.values():
            layer: Procedure | None = procedure
            while layer:
                yield from (layer, *layer.parameters.values())
                layer = layer.replaced
        for condition in self.conditions.values():
            yield from (condition, *condition.parameters.values())
            yield from _own_values(condition.instance) if condition.instance else ()
        for record in self.records.values():
            yield from (record, *record.fields.values())
        for table in self.tables.values():
            yield from (table, *table.columns.values())
        yield from (*self.options.values(), *self.enums.values(), *self.units.values())
        yield from (*self.presets.values(), *self.triggers.values(), *self.shortcuts.values())
        yield from (*self.invariants.values(), *self.views.values(), *self.conversions.values())
        yield from (self.fight_plan,) if self.fight_plan else ()


def _own_values(kind: Kind) -> Iterator[Value]:
    for field in kind.fields.values():
        if field.owner is kind:
            yield from (field, field.missing) if field.missing else (field,)


def _code_in(parts: object) -> Iterator[Formula | Body]:
    for part in parts:  # type: ignore[attr-defined]
        if isinstance(part, (Formula, Body)):
            yield part
        elif isinstance(part, Row):
            yield from () if part.is_lazy else part.cells.values()
        elif isinstance(part, dict):
            yield from _code_in(part.values())
        elif type(part) in (tuple, list, Transition):
            yield from _code_in(part)
