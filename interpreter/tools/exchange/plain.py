"""Plain data (text, lists and maps) to and from YAML, JSON and a spreadsheet's cell."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import Any

from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.nodes import Mapping, Node, Sequence
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.source.yaml_reader import read_yaml
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.tools.exchange.sheet import Quoted, Raw

_BARE = re.compile(r"(?![\d_])\w[\w ./+()-]*(?<! )|[0-9]+d[0-9]+([-+][0-9]+)?")
_YAML_WORDS = frozenset({"none", "null", "true", "false", "yes", "no", "on", "off", "y", "n"})
ITEM = re.compile(r"(?:\([^()]*+\)|[^,;\n])++")  # of a list in folded text
_JSON_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def quoted(text: str) -> str:
    """In double quotes, as both JSON and YAML read them, with nothing that a terminal obeys."""
    return printable(json.dumps(text, ensure_ascii=False))


def printable(json_text: str) -> str:
    if json_text.isprintable():
        return json_text
    kept = "\n\u3000"
    return "".join(c if c.isprintable() or c in kept else json.dumps(c)[1:-1] for c in json_text)


def to_yaml(data: Any) -> str:
    """On one line."""
    if isinstance(data, str):
        is_bare = _BARE.fullmatch(data) and data.lower() not in _YAML_WORDS
        return data if is_bare and data.count("(") == data.count(")") else quoted(data)
    if isinstance(data, dict):
        return "{" + ", ".join(yaml_entry(key, item) for key, item in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(to_yaml, data)) + "]"
    return json.dumps(data)


def yaml_entry(key: str, data: Any) -> str:
    written = to_yaml(key)
    # YAML wants a key of over 1,024 characters to be marked as one.
    return f"{'? ' * (len(written) > 1000)}{written}: {to_yaml(data)}"


def from_node(node: Node) -> Raw:
    if isinstance(node, Sequence):
        return [from_node(item) for item in node.items]
    if isinstance(node, Mapping):
        return {entry.key.text: from_node(entry.value) for entry in node.entries.values()}
    if node.is_null:
        return None
    return Quoted(node.text) if node.span.fragment.style else node.text


def encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no file can hold."""
    return text.encode("utf-8", "replace").decode()


def from_json(file: SourceFile, hint: str) -> Any:
    """Numbers stay as written."""
    text, depth = file.text, 0
    for bracket in re.finditer(r"[\[\]{}]", _JSON_TEXT.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > limits.DEPTH:
            raise limits.too_deep(tr("this JSON is"), tr("flatten it"))
    try:
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        message = tr(
            "`{text}` is not sound JSON: {value}",
            text=file.name,
            value=error.msg.lower().removesuffix(" at"),
        )
        raise Mistake("json", message, file.span(error.pos, error.pos + 1), hint) from None


def to_cell(data: Any) -> str:
    if isinstance(data, str):
        return quoted(data) if _needs_quotes(data) else data
    if isinstance(data, list) and data and all(map(_is_simple_item, data)):
        return ", ".join(map(str, data))
    return "none" if data is None else to_yaml(data)


def from_cell(cell: str) -> str:
    """Quotes come off only where `to_cell` would put them on, so a quotation keeps its own."""
    inner = _unquoted(cell)
    return Quoted(inner) if inner is not None and _needs_quotes(inner) else cell


def _unquoted(cell: str) -> str | None:
    if cell[:1] == '"' == cell[-1:] and _JSON_TEXT.fullmatch(cell):
        with suppress(ValueError):
            return str(json.loads(cell))
    return None


def _needs_quotes(text: str) -> bool:
    if not text or text != text.strip() or fold(text).lower() == "none":
        return True
    return not text.replace("\n", "").replace("\u3000", "").isprintable() or from_cell(text) != text


def _is_simple_item(item: Any) -> bool:
    if not isinstance(item, str):
        return type(item) is int
    return not _needs_quotes(item) and not re.search(r'[,;\n"]|^[\[{]', fold(item))


def items_in(text: str) -> list[str]:
    """What stands between commas or semicolons that are outside round brackets."""
    parts = (text[slice(*item.span())].strip() for item in ITEM.finditer(fold(text)))
    return [part for part in parts if part]


def structure_in(cell: str) -> Raw:
    """A list or a map written in brackets in one cell, or None if that is not what it holds."""
    problems = Problems()
    node = read_yaml(SourceFile("", cell), problems) if cell[:1] in "[{" else None
    return from_node(node) if node and not problems else None
