"""Carries a game's state over to other rules, and lists what those have no place for."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from rulewright.interpreter.compiler import (
    characters,
    conditions,
    fields,
    instances,
    lifecycle,
    machines,
)
from rulewright.interpreter.game.storage.validation import STORED, is_of, is_variable, may_have
from rulewright.interpreter.model import types
from rulewright.interpreter.model.amounts import kept_as
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.instance_names import MARK, holder_of
from rulewright.interpreter.model.numbers import bounded
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import WORLD, Enum, Field, Kind, Role, Symbol, Value, find
from rulewright.interpreter.model.types import OPEN_ENUMS, Tag, Type
from rulewright.interpreter.model.values import Map, Record, show
from rulewright.interpreter.runtime.state import (
    ABSENT,
    ACTORS,
    CAST,
    CONDITIONS,
    COUNT,
    HAD_TURN,
    KIND,
    LOCALS,
    MARKS,
    OPTION,
    PASSED,
    POSSESSIONS,
    RESULT,
    RUNNING,
    SHOWN,
    ConditionInstance,
    Expiry,
    Key,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import identifier
from rulewright.interpreter.source.phrases import tr

_S = TypeVar("_S", bound=Symbol)


class _Unfit(Exception):
    """Nothing of a value can be kept."""


class Migration:
    """`run` has the new rules and the old state."""

    def __init__(self, run: Transaction, old_book: Rulebook) -> None:
        self.run = run
        self.old_book = old_book
        self.state = run.state
        self.book = run.rules.book
        self.losses: list[str] = []
        self._removed: set[str] = set()
        self._dropped_a_part = False
        self._names: dict[str, list[str]] = {}
        for owner, name in run.state:
            self._names.setdefault(owner, []).append(name)
        self._units = _successors(self._names.get(RUNNING, ()), self.book.units)

    def carry_over(self) -> list[str]:
        """Changes the state, and gives what was lost. Refuses what it cannot fill in."""
        self._carry_cast()
        self._carry_instance_kinds()
        self._carry_clock()
        self._carry_options()
        kinds = {who: fields.kind_of(self.run, who) for who in (WORLD, *self.state[CAST])}
        for who, kind in kinds.items():
            self._carry_fields(who, kind)
            self._carry_belongings(who)
        self._fill_in(WORLD, self.book.world, partial(lifecycle.fill_in_game, self.run, {}))
        for who in self.state[CAST]:
            self._carry_conditions(who)
        for who in self.state[CAST]:
            self._fill_in(
                who, kinds[who], partial(characters.fill_in, self.run, who, kinds[who], ())
            )
        for who in self.state[CAST]:
            self._carry_instances(who)
        self._carry_variables()
        machines.wake_all(self.run)
        machines.settle(self.run)
        return self.losses

    def _put(self, key: Key, value: Any) -> None:
        old = self.state.get(key, ABSENT)
        if old != value or type(old) is not type(value):
            self.run.write(key, value)

    def _carry_cast(self) -> None:
        for who in self.state[CAST]:
            kind = self.state[who, KIND]
            if successor := find(self.book.kinds, kind):
                self._put((who, KIND), successor.name)
            else:
                self.losses.append(
                    tr("{who}, as there is no longer a kind `{kind}`", who=who, kind=kind)
                )
                self._removed.add(who)
                for name in self._names[who]:
                    self._put((who, name), ABSENT)
                self._put((characters.IDENTIFIER, identifier(who)), ABSENT)
        self._put(CAST, tuple(who for who in self.state[CAST] if (who, KIND) in self.state))
        characters.leave_lists(self.run, self._removed)

    def _carry_instance_kinds(self) -> None:
        """Comes before the fields, since a stat may point to an instance."""
        for owner, names in self._names.items():
            sort = self.state.get((owner, KIND), "")
            if not sort.startswith(MARK):
                continue
            feature, holder = find(self.book.conditions, sort[1:]), holder_of(owner)
            is_held = feature and (holder, KIND) in self.state
            if feature and is_held and fields.kind_of(self.run, holder).is_a(feature.kind):
                if feature.instance:
                    self._put((owner, KIND), MARK + feature.name)
                    continue
                for name in (name for name in names if name != KIND):
                    self._carry((owner, name), None, f"{owner}'s {name}")
            for name in names:
                self._put((owner, name), ABSENT)

    def _carry_instances(self, who: str) -> None:
        """Each has the fields and the grants that the new rules give it."""
        run, declared = self.run, self.book.conditions
        for name in instances.held_by(run, who):
            kind = fields.kind_of(run, name)
            self._carry_fields(name, kind)
            self._fill_in(name, kind, partial(characters.fill_in, run, name, kind, ()))
            run.unsettled.pop(name, None)
        held = self.state[who, CONDITIONS]
        grants = {
            (each.id, granted.name) for each in held for granted in declared[each.name].grants
        }
        held = tuple(e if (e.source, e.name) in grants else e._replace(source="") for e in held)
        self._put((who, CONDITIONS), held)
        for each in held:
            conditions.give_missing_grants(run, who, each, None, is_starting=True)

    def _carry_clock(self) -> None:
        for name in self._names.get(RUNNING, ()):
            unit = self._units.get(name)
            if unit is None and self.state[RUNNING, name]:
                self.losses.append(
                    tr("the running {name}, as there is no longer such a unit", name=name)
                )
            had = (w for w in self.state.get((HAD_TURN, name), ()) if self._takes(w, name))
            held = {part: self.state[part, name] for part in (RUNNING, COUNT)}
            held[HAD_TURN] = tuple(had) if unit and unit.among else ABSENT
            for part, value in held.items():
                self._move((part, name), unit, value)
        for key, no_turns in ((ACTORS, ()), (PASSED, ABSENT)):
            turns = ((name, who) for name, who in self.state.get(key, ()) if self._takes(who, name))
            self._put(key, tuple((self._units[name].name, who) for name, who in turns) or no_turns)

    def _takes(self, who: str, old_unit: str) -> bool:
        unit = self._units.get(old_unit)
        among = unit.among if unit and (who, KIND) in self.state else None
        return bool(among and fields.kind_of(self.run, who).is_a(among))

    def _move(self, key: Key, successor: Symbol | None, value: Any) -> None:
        if successor is None or successor.name != key[1]:
            self._put(key, ABSENT)
        if successor:
            self._put((key[0], successor.name), value)

    def _carry_options(self) -> None:
        held = self._names.get(OPTION, ())
        options = _successors(held, self.book.options)
        for name in held:
            self._carry((OPTION, name), options.get(name), tr("the option {name}", name=name))
        for name, option in self.book.options.items():
            self._require_default(option, (OPTION, name), tr("this game"))

    def _carry_fields(self, who: str, kind: Kind) -> None:
        held = [name for name in self._names.get(who, ()) if not name.startswith("$")]
        stored = _successors(held, {field.name: field for field in kind.with_role(*STORED)})
        for name in held:
            self._carry((who, name), stored.get(name), f"{who}'s {name}")
        for field in kind.with_role(Role.STAT):
            if field.name != "name":
                self._require_default(field, (who, field.name), who)

    def _carry(self, key: Key, declared: Value | None, label: str) -> None:
        old, self._dropped_a_part = self.state[key], False
        label = tr("{label} ({old})", label=label, old=_brief(old))
        if declared is None:
            self.losses.append(tr("{label}, which the rules no longer store", label=label))
            self._put(key, ABSENT)
            return
        try:
            value = self._carried(old, declared.type, declared)
        except _Unfit:
            self.losses.append(
                tr("{label}, which is not {type} any more", label=label, type=declared.type.phrase)
            )
            value = ABSENT
        if self._dropped_a_part and value is not ABSENT:
            self.losses.append(
                tr("part of {label}, which becomes {value}", label=label, value=_brief(value))
            )
        self._move(key, declared, value)

    def _require_default(self, declared: Value, key: Key, whose: str) -> None:
        if key not in self.state and declared.default is None:
            message = tr(
                "the new rules need `{declared}` for {whose}, and give it no default",
                declared=declared.name,
                whose=whose,
            )
            raise Refused(
                message,
                tr("give `{declared}` a default, at least for this reload", declared=declared.name),
            )

    def _carried(self, value: Any, wanted: Type, holder: Value | None = None) -> Any:
        """As much of a value as is of the type, under the new names. Raises `_Unfit`."""
        if wanted.tag is Tag.OPTIONAL:
            return None if value is None else self._fitting({0: value}, wanted, holder).get(0)
        if wanted.tag is Tag.LIST and type(value) is tuple:
            return tuple(self._fitting(dict(enumerate(value)), wanted, holder).values())
        if wanted.tag is Tag.MAP and isinstance(value, Map):
            # Rules may use any enum's member as a key, whether or not the map has `names`.
            enums = _enums_naming(holder) or self.book.enums.values()
            spelt = holder.keys_in_rules if isinstance(holder, Field) else ()
            carried = Map()
            for key, item in self._fitting(value, wanted, None).items():
                new = key if key in spelt else self._renamed_member(key, enums)
                carried[key if new in value or new in carried else new] = item
            if not wanted.name:
                return carried
            names = self._fitting({key: key for key in carried}, types.list_of(wanted.key), None)
            return Map({new: carried[key] for key, new in names.items()})
        if wanted.tag is Tag.RECORD and isinstance(value, Map):
            if record := self.book.records.get(wanted.name):
                return self._record(value, record.fields, in_turn=False)
            if value.keys() == (parts := wanted.field_types).keys():
                return Record({name: self._carried(value[name], parts[name]) for name in value})
        if wanted.tag is Tag.ENUM and isinstance(value, str):
            member = find(self.book.enums[wanted.name].members, value)
            value = member.name if member else value
        if wanted.tag is Tag.TEXT and isinstance(value, str):
            value = self._renamed_member(value, _enums_naming(holder))
        is_gone = wanted.tag in (Tag.KIND, Tag.INSTANCE) and (value, KIND) not in self.state
        if is_gone or not is_of(self.book, self.state, value, wanted):
            raise _Unfit
        return value

    def _renamed_member(self, text: str, enums: Collection[Enum]) -> str:
        """Text that never was a member's name is the user's own, and stays as it is."""
        if text not in self.old_book.enums_by_member:
            return text
        names = {member.name for enum in enums if (member := find(enum.members, text))}
        return names.pop() if len(names) == 1 else text

    def _fitting(self, items: dict[Any, Any], group: Type, holder: Value | None) -> dict[Any, Any]:
        kept = {}
        for key, item in items.items():
            with suppress(_Unfit):
                kept[key] = self._carried(item, group.item, holder)
        self._dropped_a_part |= len(kept) < len(items)
        return kept

    def _record(self, old: Map, declared: Mapping[str, Value], in_turn: bool) -> Record:
        """Parameters are given `in_turn`: the default of each may read those before it."""
        given = {part.name: old[name] for name, part in _successors(old, declared).items()}
        self._dropped_a_part |= len(given) < len(old)
        new = Record()
        for name, part in declared.items():
            if name in given:
                new[name] = self._carried(given[name], part.type, part)
            elif part.default:
                earlier = new.values() if in_turn else ()
                new[name] = self.run.rules.evaluate(self.run, part.default, *earlier)
            else:
                raise _Unfit
        return new

    def _carry_belongings(self, who: str) -> None:
        held = Map()
        for old, amount in self.state.get((who, POSSESSIONS), {}).items():
            name = kept_as(self.book, held, old)
            held[name] = bounded(held.get(name, 0) + amount)
        self._put((who, POSSESSIONS), held or ABSENT)
        marks = []
        for mark in self.state.get((who, MARKS), ()):
            ends = self._expiry(mark.expiry)
            if mark.expiry and not ends:
                self.losses.append(
                    tr("the duration of {who}'s mark {mark}", who=who, mark=_brief(mark))
                )
            marks.append(mark._replace(expiry=ends))
        self._put((who, MARKS), tuple(marks) or ABSENT)
        # What was concealed must not come to light by being renamed.
        known = fields.kind_of(self.run, who).fields
        shown = self.state.get((who, SHOWN), {})
        successors = ((find(known, n) or find(self.book.conditions, n), n) for n in shown)
        renamed = {new.name: shown[old] for new, old in successors if new}
        self._put((who, SHOWN), Map(renamed | shown) or ABSENT)

    def _expiry(self, old: Expiry | None) -> Expiry | None:
        unit = old and old.who not in self._removed and self._units.get(old.unit)
        return old._replace(unit=unit.name) if old and unit else None

    def _carry_conditions(self, who: str) -> None:
        kept: list[ConditionInstance] = []
        names: set[str] = set()
        for old in self.state[who, CONDITIONS]:
            applied = self._condition(who, old)
            if applied is None or (
                applied.name in names and not self.book.conditions[applied.name].stacks
            ):
                was = self.old_book.conditions.get(old.name)
                sort = was.declared.sort if was else "condition"
                self.losses.append(f"{who}'s {sort} {_brief(old)}")
                for name in self._names.get(old.id, ()):
                    self._put((old.id, name), ABSENT)
                continue
            if self._dropped_a_part:
                lost = tr(
                    "part of {who}'s condition {old} or of its duration", who=who, old=_brief(old)
                )
                self.losses.append(
                    tr("{lost}, which leaves {applied}", lost=lost, applied=_brief(applied))
                )
            condition = self.book.conditions[applied.name]
            name = (
                (old.id or instances.free_name(self.run, who, condition))
                if condition.instance
                else ""
            )
            applied = applied._replace(id=name, source=old.source)
            if name:
                self._put((name, KIND), MARK + condition.name)
            kept.append(applied)
            names.add(applied.name)
        self._put((who, CONDITIONS), tuple(kept))

    def _condition(self, who: str, old: ConditionInstance) -> ConditionInstance | None:
        condition, expiry = find(self.book.conditions, old.name), self._expiry(old.expiry)
        self._dropped_a_part = bool(old.expiry and not expiry)
        if condition is None:
            return None
        try:
            parameters = self._record(old.parameters, condition.parameters, in_turn=True)
        except _Unfit:
            return None
        applied = ConditionInstance(condition.name, parameters, expiry)
        return applied if may_have(self.book, self.state, who, applied) else None

    def _fill_in(self, who: str, kind: Kind, fill_in: Callable[[], None]) -> None:
        """Gives new fields their starting values, and brings the others inside their bounds."""
        try:
            fill_in()
        except Refused:
            for field in kind.with_role(Role.STAT):
                self._bring_inside(who, field)
            fill_in()
        for field in kind.with_role(Role.RESOURCE):
            key = who, field.name
            self._put(key, fields.linked(self.run, field).clamped(self.run, who, self.state[key]))

    def _bring_inside(self, who: str, field: Field) -> None:
        old = self.state.get((who, field.name))
        try:
            fields.require_within(self.run, field, old, field.name, who)
        except Refused as refusal:
            self.losses.append(
                tr(
                    "{who}'s {field} ({old}), as {message}",
                    who=who,
                    field=field.name,
                    old=_brief(old),
                    message=refusal.message,
                )
            )
            clamped = partial(fields.linked(self.run, field).clamped, self.run, who)
            if field.allowed:
                allowed = self.run.rules.evaluate(self.run, field.allowed)
                clamped = partial(_nearest, allowed)
            if isinstance(old, Map):
                new: Any = Map({key: clamped(item) for key, item in old.items()})
            else:
                new = tuple(map(clamped, old)) if isinstance(old, tuple) else clamped(old or 0)
            self._put((who, field.name), new)

    def _carry_variables(self) -> None:
        held = self.state.get(LOCALS, {})
        kept = Map({name: new for name, old in held.items() if (new := self._variable(*old))})
        self.losses += [tr("the variable `{name}`", name=name) for name in held if name not in kept]
        self._put(LOCALS, kept or ABSENT)
        if RESULT in self.state:
            self._put(RESULT, self._variable(*self.state[RESULT]) or ABSENT)

    def _variable(self, type: Type, value: Any) -> tuple[Type, Any] | None:
        """A variable carries its own type, so it can also outlive the record that it was of."""
        self._dropped_a_part = False
        with suppress(_Unfit):
            wanted = self._renamed_type(type)
            carried = self._carried(value, wanted)
            if not self._dropped_a_part:
                return wanted, carried
        return (type, value) if is_variable(self.book, self.state, (type, value)) else None

    def _renamed_type(self, old: Type) -> Type:
        book = self.book
        named: dict[str, Any] = {"enum": book.enums, "kind": book.kinds, "record": book.records}
        if old.tag not in named or not old.name or old in OPEN_ENUMS.values():
            return old._replace(items=tuple(map(self._renamed_type, old.items)))
        if successor := find(named[old.tag], old.name):
            renamed: Type = successor.type
            return renamed
        raise _Unfit


def _successors(old_names: Collection[str], symbols: Mapping[str, _S]) -> dict[str, _S]:
    """What each old name now stands for. No two share one, and a name that stays comes first."""
    claims = {symbols[name]: name for name in old_names if name in symbols}
    for name in old_names:
        if symbol := find(symbols, name):
            claims.setdefault(symbol, name)
    return {name: symbol for symbol, name in claims.items()}


def _enums_naming(holder: Value | None) -> list[Enum]:
    """The enums among a value's `names`, and among those of the stats that they list."""
    sources = list(holder.names if holder else ())
    sources += [n for s in sources if isinstance(s, tuple) for n in s[0].fields[s[1]].names]
    return [source for source in sources if isinstance(source, Enum)]


def _nearest(allowed: tuple[Any, ...], old: Any) -> Any:
    if isinstance(old, int):
        return min(allowed, key=lambda each: abs(each - old) if isinstance(each, int) else 0)
    return old if old in allowed else allowed[0]


def _brief(value: Any) -> str:
    text = show(value)
    return text if len(text) <= 80 else text[:80] + "..."
