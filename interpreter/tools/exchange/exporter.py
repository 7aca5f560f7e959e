"""A character in the game as labelled plain data, ready for any format to write."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright.interpreter.compiler import fields, instances
from rulewright.interpreter.compiler.references import without
from rulewright.interpreter.game import groups
from rulewright.interpreter.model import instance_names
from rulewright.interpreter.model.symbols import Field, Moment, Role, find
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import to_data
from rulewright.interpreter.runtime import state
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.tools.exchange import belongings, plain
from rulewright.interpreter.tools.exchange.sheet import (
    AUTO,
    CONDITIONS,
    FEATURES,
    FIELD_PREFIX,
    GROUPS,
    IN_PLAY,
    KIND,
    NAME,
    OFFSTAGE,
    own_label,
)


def label_of(field: Field) -> str:
    return FIELD_PREFIX + field.name if own_label(field.name) else field.name


def stored_fields(run: Transaction, who: str) -> list[Field]:
    stored = fields.kind_of(run, who).with_role(Role.STAT, Role.RESOURCE, Role.STATE)
    return [field for field in stored if (field.name, run.state[who, field.name]) != (NAME, who)]


def described(run: Transaction, names: list[str]) -> Iterator[dict[str, Any]]:
    """Everything stored of each character, without what conditions do to it."""
    offstage, joined = groups.offstage(run.state), groups.groups_by_member(run.state)
    declared = run.rules.book.conditions
    for who in names:
        data: dict[str, Any] = {NAME: who, KIND: run.state[who, state.KIND], IN_PLAY: True}
        data |= {label_of(f): to_data(run.state[who, f.name]) for f in stored_fields(run, who)}
        held = run.state[who, state.CONDITIONS]
        # Which of a group came latest would be lost between two lists.
        is_one_list = any(declared[a.name].group and not declared[a.name].is_feature for a in held)
        is_one_list |= bool(held and find(fields.kind_of(run, who).fields, FEATURES))
        for applied in held:
            is_apart = declared[applied.name].is_feature and not is_one_list
            listed = data.setdefault(FEATURES if is_apart else CONDITIONS, [])
            listed.append(belongings.condition_data(run, applied))
        if (who, state.AUTO) in run.state:
            data[AUTO] = True
        if who in offstage:
            data[OFFSTAGE] = True
        if who in joined:
            data[GROUPS] = joined[who]
        yield data | belongings.describe(run, who)


def in_cells(
    run: Transaction, description: dict[str, Any], whole: frozenset[str] = frozenset()
) -> dict[str, str]:
    """With a cell for each entry of a map whose label is not in `whole`."""
    who = description[NAME]
    by_label = {label_of(field): field for field in stored_fields(run, who)}
    kind = fields.kind_of(run, who)
    has_triggers = any(
        (Moment.ADDED, name) in run.rules.book.triggers_on for name in kind.type.lineage
    )
    has_conversions = any(kind.is_a(c.kind) for c in run.rules.book.conversions.values())
    has_triggers |= bool(instances.held_by(run, who))
    in_play_matters = has_triggers or has_conversions or bool(mentioned(run, who))
    cells = {}
    for label, data in description.items():
        field = by_label.get(label)
        if label == IN_PLAY and not in_play_matters:
            continue
        if field and data in (None, "", [], {}) and _start(run, who, field) == data:
            cells[label] = ""
        elif not field and belongings.key_of(label):
            cells[label] = plain.to_yaml(data)
        elif field and label not in whole and _splits(run, who, field, data):
            cells |= {f"{label}.{key}": plain.to_cell(item) for key, item in data.items()}
        else:
            cells[label] = plain.to_cell(data)
    return cells


def _start(run: Transaction, who: str, field: Field) -> Any:
    return to_data(fields.starting_value(run, who, field)) if field.default else NotImplemented


def _splits(run: Transaction, who: str, field: Field, data: Any) -> bool:
    """Entries are read on top of the default's, so they must cover it."""
    if field.type.tag is not Tag.MAP or not data or any(plain.to_cell(key) != key for key in data):
        return False
    return not field.default or _start(run, who, field).keys() <= data.keys()


def mentioned(run: Transaction, who: str) -> set[str]:
    """The characters that someone's values and conditions refer to."""
    found: set[str] = set()

    def note(other: str) -> bool:
        found.add(
            other if (other, state.CONDITIONS) in run.state else instance_names.holder_of(other)
        )
        return False

    for owner in (who, *instances.held_by(run, who)):
        for field in stored_fields(run, owner):
            without(run.state[owner, field.name], field.type, note)
    for applied in run.state[who, state.CONDITIONS]:
        without(applied.parameters, run.rules.book.conditions[applied.name].record, note)
        if applied.expiry and applied.expiry.who:
            found.add(applied.expiry.who)
    marks = run.state.get((who, state.MARKS), ())
    return found | {mark.expiry.who for mark in marks if mark.expiry and mark.expiry.who}
