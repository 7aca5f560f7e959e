"""The state of features' instances: making it, finding it, keeping it in bounds and erasing it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from rulewright.interpreter.compiler import fields
from rulewright.interpreter.compiler.references import (
    Dangling,
    new_instance,
    note_gone,
    storable,
    without,
)
from rulewright.interpreter.compiler.starting_values import fill_in
from rulewright.interpreter.model import types
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.instance_names import MARK, holder_of, label_of
from rulewright.interpreter.model.symbols import WORLD, Condition, Field, Reads, Role, Unit, find
from rulewright.interpreter.runtime.cast_index import CastIndex
from rulewright.interpreter.runtime.state import ABSENT, CAST, CONDITIONS, KIND, ConditionInstance
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import identifier, is_name, listing, loose, normal
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span


def held_by(run: Transaction, who: str) -> list[str]:
    return [each.id for each in run.state.get((who, CONDITIONS), ()) if each.id]


def free_name(run: Transaction, who: str, feature: Condition, label: str = "") -> str:
    """`label` if that is free. Otherwise the feature's own name, with a number if it stacks."""
    if label and not _objection(run, who, label):
        return new_instance(run, who, label)
    run.spend(len(run.state[who, CONDITIONS]) // 4)
    labels = (f"{feature.name}_{n}" if n else feature.name for n in count(feature.stacks))
    names = (new_instance(run, who, each) for each in labels)
    return next(name for name in names if (name, KIND) not in run.state)


def chosen_name(run: Transaction, who: str, text: str) -> str:
    label = identifier(text)
    if not is_name(normal(text).replace(" ", "_")):
        hint = tr("use letters, digits and spaces")
        raise Refused(tr("{text} cannot be the name of an instance", text=f"{text!r}"), hint)
    if objection := _objection(run, who, label):
        raise Refused(objection, tr("choose another name"))
    return new_instance(run, who, label)


def _objection(run: Transaction, who: str, label: str) -> str:
    """Why `who.label` would not reach an instance of that name."""
    is_held = any(loose(label_of(name)) == loose(label) for name in held_by(run, who))
    is_field = label == "name" or find(fields.kind_of(run, who).fields, label)
    if is_held or is_field or (new_instance(run, who, label), KIND) in run.state:
        return tr("{who} already has something called {label}", who=who, label=label)
    return (
        tr("{label} is the name of a feature", label=label)
        if label in run.rules.book.conditions
        else ""
    )


def create(run: Transaction, name: str, feature: Condition, given: dict[str, Any]) -> None:
    assert feature.instance
    kind = feature.instance
    run.write((name, KIND), MARK + feature.name)
    if kind.fields:
        kept = {key: storable(run, value, kind.fields[key].type) for key, value in given.items()}
        fill_in(run, name, kind, [(key, None, value) for key, value in kept.items()])
        for key, value in kept.items():
            fields.remark_if_held(run, name, kind.fields[key], value)
    run.unsettled.pop(name, None)


def stored_in(run: Transaction, name: str) -> dict[str, Any]:
    return {key: run.state[name, key] for key in fields.kind_of(run, name).fields}


def erase(run: Transaction, name: str, span: Span | None) -> None:
    if (name, KIND) not in run.state:
        return
    kind = fields.kind_of(run, name)
    for key in (*kind.fields, KIND):
        run.write((name, key), ABSENT)
    run.unsettled.pop(name, None)
    # Nothing else tells two apart, and a count of every removal would make a loop's states endless.
    if kind.fields:
        note_gone(run, name)
    if not run.rules.book.stored_instances.isdisjoint((kind.name, "")):
        forget(run, name, span)


def forget(run: Transaction, gone: str, span: Span | None) -> None:
    """Clears a character or an instance from all that points to it, or refuses."""
    lost: list[str] = []
    for who in (*run.state[CAST], WORLD):
        run.spend(1)
        lost += _forget_in_conditions(run, who, gone, span) if who != WORLD else ()
        for owner in (who, *held_by(run, who)):
            _forget_in_fields(run, owner, gone, span)
    for name in lost:
        erase(run, name, span)


def _forget_in_fields(run: Transaction, owner: str, gone: str, span: Span | None) -> None:
    for field in fields.kind_of(run, owner).with_role(Role.STAT):
        if types.refers(field.type):
            value = run.state[owner, field.name]
            try:
                if (cleared := without(value, field.type, lambda who: who == gone)) != value:
                    fields.linked(run, field).write(run, owner, cleared, span)
            except Dangling:
                message = tr(
                    "{gone} cannot be deleted while being {owner}'s {field}",
                    gone=gone,
                    owner=owner,
                    field=field.name,
                )
                raise Refused(message, tr("change or delete {owner} first", owner=owner)) from None


def _forget_in_conditions(run: Transaction, who: str, gone: str, span: Span | None) -> list[str]:
    """One that cannot do without what is gone ends, with all that it granted."""
    held, kept, lost = run.state[who, CONDITIONS], [], []
    for each in held:
        type = run.rules.book.conditions[each.name].record
        try:
            kept.append(
                each._replace(parameters=without(each.parameters, type, lambda w: w == gone))
            )
        except Dangling:
            lost.append(each)
    kept, lost = parted(run, kept, lost, is_final=True)
    if tuple(kept) != held:
        run.write((who, CONDITIONS), tuple(kept), span)
    return [each.id for each in lost if each.id]


def parted(
    run: Transaction,
    others: Sequence[ConditionInstance],
    ending: Sequence[ConditionInstance],
    is_final: bool,
) -> tuple[list[ConditionInstance], list[ConditionInstance]]:
    """What stays and what ends, counting in what those that end had granted.

    One that a remaining feature grants stays as that one's, unless its end `is_final`.
    """
    conditions, unwanted = run.rules.book.conditions, set(ending)
    kept, waiting, ended = list(others), list(ending), []
    for each in waiting:
        condition = conditions[each.name]
        granters = (k.id for k in kept if k.id and condition in conditions[k.name].grants)
        may_stay = not condition.stacks and not (is_final and each in unwanted)
        if may_stay and (granter := next(granters, "")):
            kept.append(each._replace(source=granter, expiry=None))
            continue
        ended.append(each)
        if condition.grants:
            waiting += [other for other in kept if other.source == each.id]
            kept = [other for other in kept if other.source != each.id]
    return kept, ended


def only(run: Transaction, name: str, who: str, found: Sequence[ConditionInstance]) -> str:
    """The instance that is meant. Among several, any will do only if nothing tells them apart."""
    if not found:
        raise Refused(tr("{who} has no {name}", who=who, name=name))
    if found[1:] and (has_state(run, found[0]) or len({each[:3] for each in found}) > 1):
        raise which_one(who, name, found)
    return found[-1].id


def has_state(run: Transaction, instance: ConditionInstance) -> bool:
    return bool(instance.id and fields.kind_of(run, instance.id).fields)


def which_one(who: str, name: str, found: Sequence[ConditionInstance]) -> Refused:
    ways = listing(f"{identifier(holder_of(each.id))}.{each.label}" for each in found)
    return Refused(
        tr("{who} has more than one {name}", who=who, name=name), tr("say which: {ways}", ways=ways)
    )


def _resetting(run: Transaction, who: str) -> list[tuple[str, Field]] | None:
    return [pair for pair in _fields_of(run, who) if pair[1].resets] or None


def _fields_of(run: Transaction, who: str) -> Iterator[tuple[str, Field]]:
    for name in held_by(run, who):
        yield from ((name, field) for field in fields.kind_of(run, name).fields.values())


RESETTING = CastIndex(Reads(frozenset([CONDITIONS])), _resetting, dict)


def reset(run: Transaction, unit: Unit, up: str | None, span: Span) -> None:
    for who, stored in RESETTING.summary(run).items():
        is_up = who == up or unit.among is None
        for name, field in stored:
            if (unit.name, False) in field.resets or (is_up and (unit.name, True) in field.resets):
                link = fields.linked(run, field)
                run.steps -= 1
                link.store(run, name, link.start(run, [name]), span)


def pull_inside_bounds(run: Transaction, who: str) -> None:
    for name, field in _fields_of(run, who):
        if field.role is Role.RESOURCE and field.has_moving_bound:
            run.spend(1)
            value = run.state[name, field.name]
            fields.linked(run, field).store(run, name, value, field.declared.span)
