"""Characters as CCFOLIA's clipboard JSON, which Japanese character-sheet sites give."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulewright.interpreter.compiler import fields
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.symbols import Role
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import composed, loose
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.exporter import described, in_cells, label_of
from rulewright.interpreter.tools.exchange.labels import Labels
from rulewright.interpreter.tools.exchange.numbers import read_number
from rulewright.interpreter.tools.exchange.sheet import (
    NAME,
    Given,
    Raw,
    Remarks,
    Sheet,
    require_few_enough,
)

_MARK = re.compile(r'"kind"\s*:\s*"character"')
_DATA = re.compile(r'"data"\s*:')
# Any command that rolls against a number: `1d100<=50 【label】`, `X<={name} label`.
_ROLL = re.compile(
    r"(?:(?:x|rep|repeat)[0-9]++ ++)?[^\s<【]*+ *+(?:<=|≤) *+(?:([0-9]++)|\{([^{}]++)\})"
    r"(?: *+【([^】]++)】.*|\s++([^-+*/\s].*))?",
    re.IGNORECASE,
)
_VARIABLE = re.compile(r"//([^=]++)=(.*)")


def holds_characters(text: str, labels: Labels) -> bool:
    is_json = text.lstrip()[:1] in ("{", "[")
    return is_json and bool(_MARK.search(text) and (_DATA.search(text) or text.count(":") == 1))


def read(file: SourceFile, labels: Labels, remarks: Remarks) -> list[Sheet]:
    found = plain.from_json(file, tr("copy the whole character again, and paste nothing else"))
    pieces = found if isinstance(found, list) else [found]
    require_few_enough(len(pieces))
    sheets = []
    for number, piece in enumerate(pieces, 1):
        pieces[number - 1] = None  # its memory serves the next sheet
        place = tr("character {number}", number=number) if len(pieces) > 1 else ""
        is_character = (
            isinstance(piece, dict) and loose(str(piece.get("kind", "character"))) == "character"
        )
        data = piece.get("data", {}) if is_character else None
        if not isinstance(data, dict) or not piece.keys() & {"kind", "data"}:
            what = (
                tr("{place} in `{text}`", place=place, text=file.name)
                if place
                else f"`{file.name}`"
            )
            message = tr("{what} is not a CCFOLIA character", what=what)
            raise Mistake(
                "wrong-shape", message, hint=tr('one starts `{"kind": "character", "data":`')
            )
        for key in sorted(piece.keys() - {"kind", "data"}):
            remarks.not_taken(key, tr("it is outside `data`"))
        sheets.append(Sheet(place, None, _values(data, remarks), lenient=True))
    return sheets


def _values(data: dict[str, Any], remarks: Remarks) -> list[Given]:
    """Where two disagree the first wins: a status is current, and a palette may be stale."""
    numbers = [*_labelled(data, "status", remarks), *_labelled(data, "params", remarks)]
    palette = data.get("commands") or ""
    if not isinstance(palette, str):
        remarks.not_taken("commands", tr("it is not text"))
        palette = ""
    others = [
        Given(key, _raw(value), may_collect=False)
        for key, value in data.items()
        if key not in ("status", "params", "commands", NAME) and value not in (None, "", [], {})
    ]
    name = Given(NAME, _raw(data.get(NAME)))
    return [name, *numbers, *_palette(palette, numbers, remarks), *others]


def _raw(value: Any) -> Raw:
    if isinstance(value, str):
        text = composed(plain.encodable(value).strip())
        return plain.from_cell(text) if text else None
    if isinstance(value, list):
        return [_raw(item) for item in value]
    if isinstance(value, dict):
        return {key: _raw(item) for key, item in value.items()}
    return None if value is None else json.dumps(value)


def _labelled(data: dict[str, Any], key: str, remarks: Remarks) -> Iterator[Given]:
    items = data.get(key) or []
    for item in items if isinstance(items, list) else [items]:
        label = _raw(item.get("label")) if isinstance(item, dict) else None
        if isinstance(label, str):
            maximum = read_number(str(item.get("max")))
            yield Given(label, _raw(item.get("value")), maximum=str(maximum or ""))
        else:
            remarks.not_taken(
                plain.to_cell(_raw(item)), tr("it is in `{key}` with no label", key=key)
            )


def _palette(text: str, numbers: list[Given], remarks: Remarks) -> Iterator[Given]:
    lines = [composed(line.strip()) for line in text.splitlines() if line.strip()]
    known = {loose(given.label): given.raw for given in reversed(numbers)}
    for line in lines:
        if variable := _VARIABLE.fullmatch(fold(line)):
            label = line[slice(*variable.span(1))].strip()
            known.setdefault(loose(label), variable[2].strip())
            yield Given(label, variable[2].strip() or None)
    for line in lines:
        roll = _ROLL.fullmatch(fold(line))
        group = roll and next((group for group in (3, 4, 2) if roll[group]), None)
        label = line[slice(*roll.span(group))].lstrip("*＊").strip() if roll and group else ""
        if roll and label and roll[1]:
            yield Given(label, roll[1])
        elif roll and label and loose(roll[2]) in known:
            # Under a label of its own, this is only another way to roll what is already taken.
            if loose(label) != loose(roll[2]):
                yield Given(label, known[loose(roll[2])], may_collect=False)
        elif not _VARIABLE.fullmatch(fold(line)):
            remarks.not_taken(line, tr("a palette line that gives no labelled number"))


def write(run: Transaction, names: list[str], game: dict[str, Any]) -> str:
    sheets = [_data(run, in_cells(run, each), each[NAME]) for each in described(run, names)]
    sheets[0]["params"] += [{"label": k, "value": plain.to_cell(v)} for k, v in game.items()]
    pieces = [{"kind": "character", "data": data} for data in sheets]
    text = json.dumps(pieces if pieces[1:] else pieces[0], ensure_ascii=False, indent=2)
    return plain.printable(text) + "\n"


def _data(run: Transaction, cells: dict[str, str], who: str) -> dict[str, Any]:
    kind, status = fields.kind_of(run, who), []
    del cells[NAME]
    for field in kind.fields.values():
        label = label_of(field)
        if field.declared.flag("hidden"):
            is_untouched = field.role is not Role.DERIVED and (
                field.default or field.role is not Role.STAT
            )
            if is_untouched and run.state[who, field.name] == fields.starting_value(
                run, who, field
            ):
                cells.pop(label, None)
        elif field.role is Role.RESOURCE:
            highest = fields.bounds(run, who, field)[1] or 0
            status.append({"label": label, "value": int(cells.pop(label)), "max": highest})
        elif field.role is Role.DERIVED and field.type.tag in (Tag.INT, Tag.NUMBER, Tag.DICE):
            with suppress(CommandError):
                cells[label] = show(fields.read(run, who, field.name))
    params = [{"label": label, "value": cell} for label, cell in cells.items() if cell]
    return {NAME: who, "status": status, "params": params}
