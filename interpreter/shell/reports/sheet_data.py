"""Reads characters, the world and the clock as plain data, leaving the game as it is."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from rulewright.interpreter.compiler import clock, fields
from rulewright.interpreter.model.amounts import decimal
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.instance_names import label_of
from rulewright.interpreter.model.symbols import Field, Role, find
from rulewright.interpreter.model.values import to_data
from rulewright.interpreter.runtime.state import (
    CONDITIONS,
    MARKS,
    NOTES,
    POSSESSIONS,
    ConditionInstance,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.phrases import Phrase, tr

Data: TypeAlias = dict[str, Any]

SECTIONS = {
    Role.RESOURCE: "resources",
    Role.STATE: "states",
    Role.STAT: "stats",
    Role.DERIVED: "derived",
}


@contextmanager
def noting_faults(run: Transaction, errors: Data, name: str) -> Iterator[None]:
    """One formula that cannot be worked out now must not hide everything else."""
    try:
        yield
    except CommandError as error:
        if run.steps < 0:
            raise
        errors[name] = error.message


def sheet(run: Transaction, who: str, roles: tuple[Role, ...] = tuple(SECTIONS)) -> Data:
    """`unmodified` holds what each value that a condition changes would otherwise be."""
    kind = fields.kind_of(run, who)
    data: Data = {"name": who, "kind": kind.name, **{SECTIONS[role]: {} for role in roles}}
    unmodified: Data = {}
    errors: Data = {}
    # What lasts matters more than what comes back every turn.
    for field in sorted(kind.with_role(*roles), key=lambda field: bool(field.resets)):
        if field.declared.flag("hidden"):
            continue
        with noting_faults(run, errors, field.name):
            value = fields.read(run, who, field.name)
            if fields.modifying(run, who, field.name):
                plain = fields.unmodified(run, who, field.name)
                unmodified |= {field.name: shown(plain)} if plain != value else {}
            data[SECTIONS[field.role]][field.name] = _entry(run, who, field, value)
    held = run.state.get((who, CONDITIONS), ())
    declared = run.rules.book.conditions
    data["conditions"] = []
    for applied in held:
        if not declared[applied.name].declared.flag("hidden"):
            key = "features" if declared[applied.name].is_feature else "conditions"
            entry = condition(applied) | _state(run, applied) | _about(run, applied)
            data.setdefault(key, []).append(entry)
    for mark in run.state.get((who, MARKS), ()):
        # After a `reload` or an `import`, the rules may have a condition of the same name.
        name = mark.name + tr(" (a mark)") * bool(find(declared, mark.name))
        data["conditions"].append(condition(mark) | {"name": name, "is_mark": True})
    owned = {name: decimal(n) for name, n in run.state.get((who, POSSESSIONS), {}).items()}
    data |= {
        key: part for key, part in (("possessions", owned), ("notes", notes(run, who))) if part
    }
    return data | {"unmodified": unmodified} | ({"errors": errors} if errors else {})


def notes(run: Transaction, who: str) -> list[Data]:
    return list(map(dict, run.state.get((who, NOTES), ())))


def _state(run: Transaction, applied: ConditionInstance) -> Data:
    own = sheet(run, applied.id) if applied.id else {}
    return {key: own[key] for key in ("resources", "stats", "errors") if key in own}


def _about(run: Transaction, applied: ConditionInstance) -> Data:
    """A parameter with no default says what a condition is about, so even a brief list has it."""
    required = run.rules.book.conditions[applied.name].required
    about = [to_data(value) for name, value in applied.parameters.items() if name in required]
    return {"about": about} if about else {}


def shown(value: Any) -> Any:
    """As JSON holds it; but a text that the rules have built can still be translated."""
    return value if isinstance(value, Phrase) else to_data(value)


def _entry(run: Transaction, who: str, field: Field, value: Any) -> Any:
    if field.role is not Role.RESOURCE:
        return shown(value)
    lowest, highest = fields.bounds(run, who, field)
    start = fields.starting_value(run, who, field)
    resets = [unit for unit, _ in field.resets]
    return {"value": int(value), "min": lowest, "max": highest, "start": start, "resets": resets}


def condition(applied: ConditionInstance) -> Data:
    expiry = applied.expiry
    left = expiry and (tr("{expiry} left", expiry=expiry) if expiry.remaining > 1 else str(expiry))
    return {
        "name": applied.name,
        **({"label": applied.label} if applied.id else {}),
        **({"granted_by": label_of(applied.source)} if applied.source else {}),
        "params": to_data(applied.parameters),
        "time_left": left,
        "expires": expiry and expiry._asdict(),
    }


def time(run: Transaction) -> Data:
    """Each unit's count, which is 0 while it is not running, and who is up."""
    counts = {name: clock.count(run.state, name) for name in run.rules.book.units}
    return {"clock": counts, "actor": clock.actor(run.state)}
