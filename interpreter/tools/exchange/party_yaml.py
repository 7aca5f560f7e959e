"""Characters in YAML: the format that keeps everything."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.nodes import Mapping, Node, Scalar, Sequence, is_null
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.source.yaml_reader import read_yaml
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.exporter import described
from rulewright.interpreter.tools.exchange.labels import Labels
from rulewright.interpreter.tools.exchange.sheet import (
    GAME_LABELS,
    MOST_BYTES,
    NAME,
    Given,
    Remarks,
    Sheet,
)

_VERSION = "1"
_VERSION_KEY, _RULEBOOK_KEY, _LIST_KEY = "export_format", "rulebook", "characters"
_GROUPS = ("stats", "resources", "states")
_WIDEST_LINE = 100


def holds_characters(text: str, labels: Labels) -> bool:
    is_list = re.match(r"(?:\s|#.*|---)*+- +\{?name *:", text)
    return bool(is_list or re.search(rf"^{_LIST_KEY} *:", text, re.MULTILINE))


def read(file: SourceFile, labels: Labels, remarks: Remarks) -> list[Sheet]:
    problems = Problems()
    root = read_yaml(file, problems, most=MOST_BYTES)
    for problem in problems:
        raise Mistake(problem.code, problem.message, problem.span, problem.hint)
    if isinstance(root, Mapping) and _LIST_KEY in root.entries:
        game = list(_read_heading(root, labels, remarks))
        sheets = _sheets(root.get(_LIST_KEY), labels)
        for sheet in sheets[:1]:
            sheet.values.extend(game)
        return sheets
    if isinstance(root, Mapping) and root.get("format") and root.get("name"):
        hint = tr("characters are a list, each with a `name` and its stats")
        raise Mistake("wrong-shape", tr("`{text}` is a rulebook", text=file.name), root.span, hint)
    return _sheets(root, labels)


def _sheets(root: Node | None, labels: Labels) -> list[Sheet]:
    if root is None:
        return []
    if isinstance(root, Sequence):
        return [_sheet(item, labels) for item in root.items]
    if isinstance(root, Mapping) and _is_by_name(root):
        return [_sheet(entry.value, labels, entry.key) for entry in root.entries.values()]
    return [_sheet(root, labels)]


def _read_heading(root: Mapping, labels: Labels, remarks: Remarks) -> Iterator[Given]:
    for key, (_, node) in root.entries.items():
        value = None if key == _LIST_KEY else plain.from_node(node)
        if key == _VERSION_KEY and value != _VERSION:
            message = tr(
                "this export is in format {value}, and this Rulewright reads {version}",
                value=value,
                version=_VERSION,
            )
            raise Mistake("later-format", message, node.span, "upgrade Rulewright")
        if key == _RULEBOOK_KEY and value != labels.book.name:
            remarks.add(tr("exported under another rulebook"), f"`{value}`")
        if f"${key}" in GAME_LABELS:
            yield Given(f"${key}", value, node.span)
        elif key not in (_VERSION_KEY, _RULEBOOK_KEY, _LIST_KEY):
            remarks.not_taken(key, tr("it is outside `{list_key}`", list_key=_LIST_KEY))


def _is_by_name(root: Mapping) -> bool:
    return all(isinstance(node, Mapping) or is_null(node) for _, node in root.entries.values())


def _sheet(node: Node, labels: Labels, name: Scalar | None = None) -> Sheet:
    span = (name or node).span
    values = [Given(NAME, name.text, span)] if name else []
    if isinstance(node, Mapping):
        values += _values(node, labels)
    elif not (name and is_null(node)):
        message = tr("line {line} is not a character", line=span.line)
        raise Mistake(
            "wrong-shape", message, span, tr("write `- name: Ada`, with a line for each stat")
        )
    return Sheet(tr("line {line}", line=span.line), span, values)


def _values(node: Mapping, labels: Labels) -> Iterator[Given]:
    for label, (key, value) in node.entries.items():
        is_group = label in _GROUPS and not any(
            label in k.fields for k in labels.book.kinds.values()
        )
        if is_group and isinstance(value, Mapping):
            yield from _values(value, labels)
        else:
            yield Given(label, plain.from_node(value), key.span)


def write(run: Transaction, names: list[str], game: dict[str, Any]) -> str:
    lines = [f"{_VERSION_KEY}: {_VERSION}", plain.yaml_entry(_RULEBOOK_KEY, run.rules.book.name)]
    lines.append(f"{_LIST_KEY}:")
    for character in described(run, names):
        first, *rest = (line for item in character.items() for line in _lines(*item))
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    lines += (line for label, data in game.items() for line in _lines(label.lstrip("$"), data))
    return "\n".join(lines) + "\n"


def _lines(label: str, data: object) -> list[str]:
    line = plain.yaml_entry(label, data)
    if len(line) > _WIDEST_LINE and isinstance(data, list):
        return [f"{plain.to_yaml(label)}:", *(f"  - {plain.to_yaml(item)}" for item in data)]
    if len(line) > _WIDEST_LINE and isinstance(data, dict):
        entries = [plain.yaml_entry(key, item) for key, item in data.items()]
        if not any(entry.startswith("?") for entry in entries):
            return [f"{plain.to_yaml(label)}:", *(f"  {entry}" for entry in entries)]
    return [line]
