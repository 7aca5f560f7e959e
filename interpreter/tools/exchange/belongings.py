"""What any character may have in a file: notes, marks, possessions, an owner and reveals."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rulewright.interpreter.compiler import fields, instances
from rulewright.interpreter.compiler.possessions import transfer
from rulewright.interpreter.game.secrets.reveals import WAYS, player_called, set_shown
from rulewright.interpreter.model.amounts import currency, decimal
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.instance_names import label_of
from rulewright.interpreter.model.operators import sized
from rulewright.interpreter.model.symbols import POSSESSIONS, WORLD, find
from rulewright.interpreter.model.values import Record, to_data
from rulewright.interpreter.runtime.state import (
    ABSENT,
    BELONGINGS,
    MARKS,
    NOTES,
    OWNER,
    SHOWN,
    ConditionInstance,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import loose
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.numbers import read_number
from rulewright.interpreter.tools.exchange.sheet import Quoted, Raw, shortened
from rulewright.interpreter.tools.exchange.values import ValueReader, as_list, as_map


def condition_data(run: Transaction, applied: ConditionInstance) -> Any:
    """A mark, a condition or a feature: its name alone, if there is no more to say."""
    until = None
    if expiry := applied.expiry:
        until = {"edge": expiry.edge, "unit": expiry.unit, "count": expiry.remaining}
        until |= {"of": expiry.who} if expiry.who else {}
    parts = {
        "params": to_data(applied.parameters),
        "until": until,
        "label": applied.label != applied.name and applied.label,
        "granted_by": label_of(applied.source),
        "state": applied.id and to_data(instances.stored_in(run, applied.id)),
    }
    said = {key: value for key, value in parts.items() if value}
    return {"name": applied.name} | said if said else applied.name


def describe(run: Transaction, who: str) -> dict[str, Any]:
    """Each label keeps its `$` only where a field of the rulebook's has the plain one."""
    state, declared = run.state, fields.kind_of(run, who).fields
    held = state.get((who, POSSESSIONS), {}).items()
    data = {
        POSSESSIONS: {name: n if isinstance(n, int) else decimal(n) for name, n in held},
        MARKS: [condition_data(run, mark) for mark in state.get((who, MARKS), ())],
        NOTES: [dict(n) if n["secret"] else n["text"] for n in state.get((who, NOTES), ())],
        OWNER: state.get((who, OWNER)),
        SHOWN: dict(state.get((who, SHOWN), {})),
    }
    return {k if find(declared, k[1:]) else k[1:]: value for k, value in data.items() if value}


def key_of(label: str) -> str | None:
    key = "$" + loose(label).removeprefix("$")
    return key if key in BELONGINGS else None


def take(reader: ValueReader, who: str, label: str, raw: Raw) -> bool:
    """Whether the label is one of these, or a currency's with an amount."""
    run, key = reader.run, key_of(label)
    if key == POSSESSIONS:
        for name, amount in _amounts(reader, raw):
            transfer(run, who, amount, name, True, None)
    elif key == NOTES:
        _extend(run, (who, key), [_note(reader, item) for item in _notes_in(raw) if item])
    elif key == MARKS and who != WORLD:
        _extend(run, (who, key), [_mark(reader, item) for item in as_list(raw) or () if item])
    elif key == OWNER and who != WORLD and isinstance(raw, str):
        run.write((who, key), player_called(run.state, raw) if raw.strip() else ABSENT)
    elif key == SHOWN and (shown := as_map(raw)) and all(how in WAYS for how in shown.values()):
        set_shown(run, (who, key), {str(name): str(how) for name, how in shown.items()})
    elif label and currency(reader.book, label) and (money := _amount(reader, raw)) is not None:
        transfer(run, who, money, label, True, None)
    else:
        return False
    return True


def _extend(run: Transaction, key: tuple[str, str], items: list[Any]) -> None:
    if items:
        run.write(key, sized((*run.state.get(key, ()), *items)))


def _amount(reader: ValueReader, raw: Raw) -> int | Fraction | None:
    number = read_number(raw, reader.decimal_comma) if isinstance(raw, str) else None
    return None if number is None or number < 0 else number


def _amounts(reader: ValueReader, raw: Raw) -> list[tuple[str, int | Fraction]]:
    """A map of amounts, or a list of things that are each had once."""
    entries = as_map(raw)
    if entries is None:
        return [(_as_text(item), 1) for item in as_list(raw) or [raw] if item]
    found = []
    for name, written in entries.items():
        if (amount := _amount(reader, written)) is None:
            message = tr("the amount of `{name}` must be a number from 0 up", name=shortened(name))
            raise UsageError(message, tr("write `possessions: {rope: 1, money: 12.50}`"))
        found.append((str(name), amount))
    return found


def _as_text(raw: Raw) -> str:
    return str(raw) if isinstance(raw, str) else plain.to_cell(raw)


def _notes_in(raw: Raw) -> list[Raw]:
    """A cell of prose is one note, whatever commas it has."""
    is_cell = isinstance(raw, str) and not isinstance(raw, Quoted)
    found = plain.structure_in(str(raw)) if is_cell and str(raw).startswith("[") else raw
    return found if isinstance(found, list) else [raw]


def _note(reader: ValueReader, raw: Raw) -> Record:
    parts = raw if isinstance(raw, dict) and raw.keys() <= {"text", "secret"} else {"text": raw}
    return Record(
        text=sized(_as_text(parts.get("text"))),
        secret=reader.truth(parts.get("secret", "false"), "secret"),
    )


def _mark(reader: ValueReader, raw: Raw) -> ConditionInstance:
    parts: dict[str, Raw] = raw if isinstance(raw, dict) else {"name": raw}
    name, until = parts.get("name"), parts.get("until")
    if not (name and isinstance(name, str)):
        raise UsageError(tr("a mark needs a `name`"), tr("write `marks: [NAME]`"))
    return ConditionInstance(str(name), Record(), reader.expiry(until, name) if until else None)
