"""Writes an alias into a declaration, in whichever form its YAML has."""

from __future__ import annotations

import json
import re

from rulewright.interpreter.rulebook.format import SORTS
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.tools.editor.drift import Edit, Place

# Nobody types these at the table.
_UNTYPED = ("trigger", "invariant", "record", "field", "column", "enum", "conversion")


def alias_edits(root: Node, declared: Declaration, name: Span, alias: str) -> list[Edit]:
    """`name` is where it is declared under `root`. There are no edits if it can have no alias."""
    found = _node_named(root, name)
    if found is None or declared.sort in _UNTYPED or declared.flag("private"):
        return []
    key, node = found
    file = name.file
    alias = alias if alias.lower() not in ("null", "true", "false") else json.dumps(alias)

    def put(at: int, text: str) -> Edit:
        return Edit(Place(file, at, at), text)

    if key is None and isinstance(node, Scalar):  # a member, in a list
        start, end = _written(node)
        return [put(start, "{name: "), put(end, f", aliases: [{alias}]}}")]
    if isinstance(node, Scalar):
        if declared.sort == "row" or node.span.fragment.style in ("|", ">") or node.is_null:
            return []
        (start, end), shorthand = _written(node), SORTS[declared.sort].shorthand
        quote = "" if node.span.fragment.style else "'"
        if "'" in node.text and quote:
            return []
        if shorthand != "type":
            return [
                put(start, f"{{{shorthand}: {quote}"),
                put(end, f"{quote}, aliases: [{alias}]}}"),
            ]
        return _typed_in_full(node, start, end, alias)
    if not isinstance(node, Mapping):
        return []
    if isinstance(others := node.get("aliases"), Sequence):
        start = others.span.start
        if file.text[start] == "-":
            return [put(start, f"- {alias}\n{_margin(others.span)}")]
        return [put(start + 1, alias + ", " * bool(others.items))]
    if isinstance(others, Scalar):
        start, end = _written(others)
        return [put(start, f"[{alias}, "), put(end, "]")]
    if "aliases" in node.entries:
        return []
    if file.text[node.span.start] == "{":
        return [put(node.span.start + 1, f"aliases: [{alias}]" + ", " * bool(node.entries))]
    first = min((entry.key.span for entry in node.entries.values()), key=lambda s: s.offsets)
    return [put(first.fragment.start, f"aliases: [{alias}]\n{_margin(first)}")]


def _typed_in_full(node: Scalar, start: int, end: int, alias: str) -> list[Edit]:
    """`int = 3` becomes `{type: int, default: 3, aliases: [...]}`."""
    file = node.span.file
    parts = zip(("type", "default"), re.split(r"\s*[=＝]\s*", node.text, maxsplit=1), strict=False)
    keys = (f"{key}: {_in_brackets(text)}" for key, text in parts)
    return [Edit(Place(file, start, end), f"{{{', '.join(keys)}, aliases: [{alias}]}}")]


def _in_brackets(text: str) -> str:
    return text if re.fullmatch(r"[\w.+-]+", text) else json.dumps(text, ensure_ascii=False)


def _written(scalar: Scalar) -> tuple[int, int]:
    """With its quotes."""
    return scalar.span.fragment.start, scalar.span.offsets[1] + bool(scalar.span.fragment.style)


def _margin(span: Span) -> str:
    line, column = span.position
    return re.sub(r"\S", " ", span.file.line_text(line)[: column - 1])


def _node_named(node: Node, name: Span) -> tuple[Scalar | None, Node] | None:
    """A declaration's key and value; an item of a list has no key."""
    pairs: list[tuple[Scalar | None, Node]] = []
    if isinstance(node, Mapping):
        pairs += node.entries.values()
    elif isinstance(node, Sequence):
        pairs += ((None, item) for item in node.items)
    for key, value in pairs:
        label = key or (value.get("name") if isinstance(value, Mapping) else value)
        if isinstance(label, Scalar) and label.span.fragment is name.fragment:
            return key, value
        if found := _node_named(value, name):
            return found
    return None
