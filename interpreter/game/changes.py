"""What a command changed as people see it, worked out from what it wrote."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rulewright.interpreter.compiler.fields import kind_of
from rulewright.interpreter.model.instance_names import MARK
from rulewright.interpreter.model.symbols import WORLD
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Map, to_data
from rulewright.interpreter.runtime.state import (
    ABSENT,
    ACTORS,
    CAST,
    CONDITIONS,
    COUNT,
    KIND,
    MARKS,
    NOTES,
    OFFSTAGE,
    POSSESSIONS,
    RUNNING,
    ConditionInstance,
    Delta,
    Key,
)
from rulewright.interpreter.runtime.transaction import Transaction


class Change(NamedTuple):
    """A change as people see it. `who` is a character, `world` or `clock`.

    Besides a rulebook's own fields there are `kind` (from or to None, as a character comes or
    goes), `conditions` and `marks` (tuples of `ConditionInstance`), `notes`, `possessions`,
    and the clock's units and `actor`.
    """

    who: str
    field: str
    before: Any
    after: Any
    hidden: bool = False

    def to_json(self) -> dict[str, Any]:
        sides = {"from": _as_data(self.before), "to": _as_data(self.after)}
        return {"who": self.who, "field": self.field, **sides}


class BuiltInChange(Change):
    """One that every game has, since a rulebook may have its own `notes` or `possessions`."""

    __slots__ = ()


def _as_data(value: Any) -> Any:
    """Conditions are listed by name."""
    if type(value) is tuple and value and isinstance(value[0], ConditionInstance):
        return [applied.name for applied in value]
    return to_data(value)


class ClockChange(NamedTuple):
    """`field` is a unit, whose count is 0 while it is not running, or `actor`."""

    field: str
    before: Any
    after: Any


class Hidden(NamedTuple):
    """Which of the fields and conditions that a command touched are only bookkeeping."""

    fields: tuple[Key, ...] = ()
    conditions: tuple[str, ...] = ()


class Renames(NamedTuple):
    """The `rename`s that an undo or a redo went through, in order, and whether that was all."""

    pairs: tuple[tuple[str, str], ...]
    is_all: bool


def hidden_in(run: Transaction) -> Hidden:
    book, state = run.rules.book, run.state
    fields, held = [], set()
    for (who, name), before in run.journal.items():
        if name == CONDITIONS:
            held |= {a.name for a in (*(_or_none(before) or ()), *state.get((who, name), ()))}
        kind = kind_of(run, who) if who == WORLD or (who, KIND) in state else None
        if kind and (field := kind.fields.get(name)):
            is_held = kind.type.tag is Tag.INSTANCE
            if field.declared.flag("hidden") or (is_held and kind.declared.flag("hidden")):
                fields.append((who, name))
    known = (book.conditions[name] for name in sorted(held) if name in book.conditions)
    return Hidden(tuple(fields), tuple(c.name for c in known if c.declared.flag("hidden")))


def changes_of(deltas: Sequence[Delta], hidden: Hidden) -> Iterator[Change]:
    passing = {d.key[0] for d in deltas if d.key[1] == KIND and ABSENT in d[1:]}
    bookkeeping = set(hidden.fields)
    for key, before, after in deltas:
        who, name = key
        if key == OFFSTAGE:
            yield from _stage_changes(_or_none(before) or (), _or_none(after) or (), passing)
        # Equal maps may differ in order, and Python takes true for 1.
        if who[0] == "$" or before is after or (before == after and repr(before) == repr(after)):
            continue
        before, after = _or_none(before), _or_none(after)
        if name == KIND and MARK in (str(before)[:1], str(after)[:1]):
            continue
        if name == KIND:
            yield Change(who, "kind", before, after)
        elif who in passing:
            continue
        elif name == POSSESSIONS:
            yield BuiltInChange(who, name[1:], before or Map(), after or Map())
        elif name == NOTES:
            yield BuiltInChange(who, name[1:], before or (), after or ())
        elif name in (CONDITIONS, MARKS):
            # Time running down is no news, but a condition that was renewed is.
            before, after = before or (), after or ()
            runs_on = map(ConditionInstance.runs_on_from, after, before)
            if len(before) != len(after) or not all(runs_on):
                yield BuiltInChange(who, name[1:], before, after)
        elif name[0] != "$":
            yield Change(who, name, before, after, key in bookkeeping)


def renamed_in(writes: Iterable[tuple[Any, ...]]) -> Iterator[tuple[str, str]]:
    """The old and the new name, from the deltas or the edits of a `rename`."""
    for key, before, after, *_ in writes:
        if key == CAST and ABSENT not in (before, after):
            yield from ((old, new) for old, new in zip(before, after, strict=False) if old != new)


def with_renames(changes: list[Change], renames: Renames) -> list[Change]:
    """Tells as a change of name what would read as one character leaving and another joining."""
    first_names: dict[str, str] = {}
    for old, new in renames.pairs:
        first_names[new] = first_names.pop(old, old)
    named = [Change(old, "name", old, new) for new, old in first_names.items() if old != new]
    if renames.is_all:
        return [change for change in changes if change.who == "clock"] + named
    left = {c.who for c in changes if c.field == "kind" and c.after is None}
    joined = {c.who for c in changes if c.field == "kind" and c.before is None}
    named = [change for change in named if change.before in left and change.after in joined]
    renamed = {name for change in named for name in (change.before, change.after)}
    return named + [change for change in changes if change.who not in renamed]


def _stage_changes(before: Any, after: Any, passing: set[str]) -> Iterator[Change]:
    was, now = set(before), set(after)
    yield from (
        Change(w, "offstage", True, False) for w in before if not (w in now or w in passing)
    )
    yield from (Change(w, "offstage", False, True) for w in after if w not in was)


def _or_none(value: Any) -> Any:
    return None if value is ABSENT else value


def clock_changes(run: Transaction) -> Iterator[ClockChange]:
    state, has_moved = run.state, False

    def earlier(key: Key) -> Any:
        return _or_none(run.journal.get(key, state[key]))

    for unit in run.rules.book.units:
        running, count = (RUNNING, unit), (COUNT, unit)
        before = earlier(count) if earlier(running) else 0
        after = state[count] if state[running] else 0
        if before != after:
            has_moved = True
            yield ClockChange(unit, before, after)
    before, after = (side[-1][1] if side else None for side in (earlier(ACTORS), state[ACTORS]))
    # The table must hear who is up even if they are up twice running.
    if before != after or (after and has_moved):
        yield ClockChange("actor", before, after)
