"""Turns one file's YAML nodes into declarations, checking each key's shape against the format."""

from __future__ import annotations

import re

from rulewright.interpreter.rulebook.format import ABOUT, FREELY_NAMED, SORTS, SYNONYMS, Key
from rulewright.interpreter.rulebook.model import NO, YES, Declaration
from rulewright.interpreter.rulebook.row_keys import read_band
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.names import (
    identifier,
    is_name,
    listing,
    normal,
    suggest,
    with_article,
)
from rulewright.interpreter.source.nodes import Mapping, Node, Scalar, Sequence, is_null, shape
from rulewright.interpreter.source.phrases import Verbatim, tr
from rulewright.interpreter.source.positions import Fragment, Span

# Keys whose words are compared as they stand, with no lexer to even out their spelling.
_PHRASES = ("on", "reset", "names")


class Reader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems

    def declaration(self, sort: str, name: str, span: Span, node: Node) -> Declaration:
        declared = Declaration(sort, name, span)
        shorthand = SORTS[sort].shorthand
        if isinstance(node, Scalar) and node.is_null:
            declared.null = node
        elif isinstance(node, Mapping) and self.is_long_form(sort, node):
            self.read_keys(declared, node)
        elif shorthand == "type" and isinstance(node, Scalar):
            self.read_typed(declared, node)
        elif shorthand and shorthand != "type":
            self.read_key(declared, shorthand, SORTS[sort].keys[shorthand], node)
        else:
            keys = listing(key for key in SORTS[sort].keys if key[0] != "(")
            wanted = "`type`, `type = default` or a map" if shorthand else "a map"
            self.wrong_shape(declared, with_article(sort), wanted, node, f"its keys are {keys}")
        return declared

    def is_long_form(self, sort: str, node: Mapping) -> bool:
        """Whether a map holds the declaration's keys, rather than being its value."""
        if sort in ("row", "setting"):
            return False
        return sort != "modifier" or "formula" in node.entries

    def read_keys(self, declared: Declaration, node: Mapping) -> None:
        sort = SORTS[declared.sort]
        keys = ABOUT | sort.keys
        others = {}
        for written, entry in node.entries.items():
            name = SYNONYMS.get(declared.sort, {}).get(written, written)
            is_other = name not in keys or (name == sort.others and isinstance(entry.value, Scalar))
            if sort.others and is_other:
                others[written] = entry
            elif name not in keys:
                message = tr(
                    "{sort} has no key `{text}`", sort=with_article(tr(declared.sort)), text=name
                )
                known = listing(map(Verbatim, keys), "and", 24)  # they are typed in English
                hint = suggest(name, keys, tr("its keys are {names}", names=known))
                if is_null(entry.value) and not entry.value.span.text and " " in name:
                    hint = "YAML ends a value at a comma inside `{ }`; put quotes around the value"
                self.problems.add("unknown-key", message, entry.key.span, hint)
                declared.broken |= hint.startswith("did you mean")
            elif is_null(entry.value):
                declared.nulls.add(name)
            else:
                self.read_key(declared, name, keys[name], entry.value)
        if others:
            self.read_key(declared, sort.others, keys[sort.others], Mapping(node.span, others))

    def read_typed(self, declared: Declaration, node: Scalar) -> None:
        equals = re.search(r"(?<!\s)\s*+[=＝]\s*", node.text)
        if not equals:
            declared.values["type"] = node
            return
        declared.values["type"] = Scalar(node.span.part(0, equals.start()))
        declared.values["default"] = Scalar(node.span.part(equals.end(), len(node.text)))

    def read_key(self, declared: Declaration, name: str, key: Key, node: Node) -> None:
        if key.shape == "section":
            self.read_section(declared, name, key.sort, node)
        elif key.shape == "list":
            self.read_list(declared, name, key.sort, node)
        elif key.shape == "single":
            declared.sections[name] = {name: self.declaration(key.sort, name, node.span, node)}
        else:
            node = _plainly_spelt(node) if name in _PHRASES or key.shape == "flag" else node
            if self.has_shape(declared, name, key, node):
                declared.values[name] = node

    def has_shape(self, declared: Declaration, name: str, key: Key, node: Node) -> bool:
        if key.shape == "value":
            return True
        for item in node.items if key.shape == "texts" and isinstance(node, Sequence) else (node,):
            if not isinstance(item, Scalar):
                is_code = key.shape == "block"
                hint = "put quotes around a value that starts with `{` or `[`, or holds `: `"
                hint = f"write `{name}: |`, then the lines indented under it" if is_code else hint
                self.wrong_shape(declared, f"`{name}`", "lines" if is_code else "text", item, hint)
                return False
        if key.shape == "flag" and node.span.text.lower() not in YES + NO:
            message = tr(
                "`{text}` must be true or false, not `{text2}`", text=name, text2=node.span.text
            )
            self.problems.add(
                "wrong-shape", message, node.span, tr("write `{text}`", text=f"{name}: true")
            )
        if key.choices and (word := node.span.text.strip()) not in key.choices:
            message = tr(
                "`{text}` must be {choices}, not `{text2}`",
                text=name,
                choices=listing(map(Verbatim, key.choices)),
                text2=word,
            )
            hint = suggest(
                word, key.choices, tr("write `{text}`", text=f"{name}: {key.choices[-1]}")
            )
            self.problems.add("wrong-shape", message, node.span, hint)
        if key.shape == "block" and _lines_were_joined(node.span):
            fragment = node.span.fragment
            message = "YAML has joined these lines into one"
            place = fragment.file.span(fragment.start, fragment.start + 1)
            hint = f"write `{name}: |`" + (" in place of `>`" if fragment.style == ">" else "")
            self.problems.add("joined-lines", message, place, f"{hint}, with the lines under it")
            declared.broken = True
            return False
        return True

    def read_section(self, declared: Declaration, key: str, sort: str, node: Node) -> None:
        if not isinstance(node, Mapping):
            hint = f"write each {sort} as `name: ...` on an indented line, with no `-` before it"
            self.wrong_shape(declared, f"`{key}`", "a map", node, hint)
            return
        section = declared.sections.setdefault(key, {})
        for written, entry in node.entries.items():
            self.add(section, sort, written, entry.key.span, entry.value)

    def read_list(self, declared: Declaration, key: str, sort: str, node: Node) -> None:
        if not isinstance(node, Sequence):
            hint = f"write `[a, b]`, or start each {sort} with `- `"
            self.wrong_shape(declared, f"`{key}`", "a list", node, hint)
            return
        section = declared.sections[key] = {}
        for number, item in enumerate(node.items, 1):
            label = item.get("name") if isinstance(item, Mapping) else item
            if sort == "member" and isinstance(label, Scalar):
                self.add(section, sort, label.text, label.span, item)
            else:
                section[str(number)] = self.declaration(sort, str(number), item.span, item)

    def add(
        self, section: dict[str, Declaration], sort: str, written: str, span: Span, node: Node
    ) -> None:
        name = written
        if sort == "row":
            name = str(read_band(written) or written)
        elif sort not in FREELY_NAMED:
            name = normal(written)
            if not is_name(name):
                hint = (
                    f"use letters, digits and `_`, as in `{identifier(name)}`; add aliases freely"
                )
                message = f"`{name}` cannot be the name of {with_article(sort)}"
                self.problems.add("bad-name", message, span, hint)
        if name in section:
            hint = f"the first is on line {section[name].span.line}; keep one of them"
            self.problems.add("duplicate-key", f"`{written}` is written twice", span, hint)
        else:
            section[name] = self.declaration(sort, name, span, node)

    def wrong_shape(
        self, owner: Declaration, what: str, wanted: str, node: Node, hint: str
    ) -> None:
        owner.broken = True
        if isinstance(node, Scalar) and node.text.startswith(("［", "｛", "「", "【")):
            hint = f"`{node.text[0]}` is a full-width bracket; write `[ ]` or `{{ }}`"
        message = f"{what} must be {wanted}, but this is {shape(node)}"
        self.problems.add("wrong-shape", message, node.span, hint)


def _plainly_spelt(node: Node) -> Node:
    if isinstance(node, Sequence):
        return Sequence(node.span, tuple(map(_plainly_spelt, node.items)))
    if not isinstance(node, Scalar) or (text := normal(node.text).replace("\t", " ")) == node.text:
        return node
    return Scalar(Fragment(text, node.span.file, node.span.fragment.file_offset(0)).span)


def _lines_were_joined(span: Span) -> bool:
    """Whether YAML folded several statements into one line, as `>` and plain scalars do."""
    if span.fragment.style not in (">", ""):
        return False
    text = span.text.rstrip()
    written = span.part(0, len(text))
    return bool(text) and written.end_position[0] - written.line > text.count("\n")
