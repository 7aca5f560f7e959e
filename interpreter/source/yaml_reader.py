"""Reads YAML into our own nodes, from ruamel's events so that limits apply as it goes."""

from __future__ import annotations

import re
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.names import composed
from rulewright.interpreter.source.nodes import Entry, Mapping, Node, Scalar, Sequence, is_null
from rulewright.interpreter.source.positions import Fragment, SourceFile, Span
from rulewright.interpreter.source.yaml_errors import explain
from rulewright.interpreter.source.yaml_spelling import Respelling, wide_space_widths

_ANCHOR = re.compile(r"&\S+\s+")


def read_yaml(file: SourceFile, problems: Problems, most: int = limits.FILE_BYTES) -> Node | None:
    """The file's one document, or None if it is empty or broken (`problems` then says why)."""
    known, complaints = len(problems), []
    try:
        for width in wide_space_widths(file.text):
            del problems[known:]
            respelt = Respelling(file, width)
            try:
                return _Reader(respelt, problems, most).document()
            except (YAMLError, AssertionError, ValueError, OverflowError) as error:
                complaints.append(explain(error, file, respelt.offset))
    except Mistake as mistake:
        complaints = [mistake.diagnostic]
    problems.append(complaints[0])
    return None


class _Reader:
    def __init__(self, respelt: Respelling, problems: Problems, most: int) -> None:
        self.file = respelt.file
        self.whole = self.file.span()  # its parts share a fragment, which keeps the cache small
        self.respelt = respelt
        self.most = most
        self.is_misread = False
        self.problems = problems
        self.events = YAML(typ="safe").parse(respelt.text)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.expanded = 0  # characters read so far, counting each alias as what it stands for
        self.deepest = 0

    def document(self) -> Node | None:
        found: Node | None = None
        for event in self.events:
            if not isinstance(event, events.NodeEvent):
                continue
            node = self.node(event, 1)
            if is_null(node):
                continue
            if found is not None:
                hint = "remove the `---` line, or move the rest to a file of its own"
                raise Mistake("yaml", "a second YAML document starts here", node.span, hint)
            found = node
        return None if self.is_misread else found

    def node(self, event: Any, depth: int) -> Node:
        start = self.respelt.offset(event.start_mark.index)
        if isinstance(event, events.AliasEvent):
            return self.alias(bytes.fromhex(event.anchor).decode(), depth, start)
        if event.tag is not None:
            hint = "remove it, or put quotes around a text that starts with `!`"
            span = self.whole.part(start, start + 1)
            raise Mistake("yaml-tag", "YAML tags are not allowed", span, hint)
        size_before, deepest_before = self.expanded, self.deepest
        self.deepest = 0
        node: Node
        if isinstance(event, events.ScalarEvent):
            text = self.respelt.as_written(event.value, event.style)
            if event.anchor and (anchor := _ANCHOR.match(self.file.text, start)):
                start = anchor.end()
            node = Scalar(Span(Fragment(text, self.file, start, event.style or ""), 0, len(text)))
            self.grow(len(text) + 1, depth - 1, start, start + 1)
        else:
            self.grow(1, depth, start, start + 1)
            read = self.sequence if isinstance(event, events.SequenceStartEvent) else self.mapping
            node = read(event, depth, self.whole.part(start, start + 1))
        if event.anchor:
            name = bytes.fromhex(event.anchor).decode()
            self.anchors[name] = node, self.expanded - size_before, self.deepest - depth
        if deepest_before > self.deepest:
            self.deepest = deepest_before
        return node

    def alias(self, name: str, depth: int, start: int) -> Node:
        end = start + 1 + len(name)
        if name not in self.anchors:
            message, span = f"there is no finished anchor `{name}`", self.file.span(start, end)
            hint = "define it earlier with `&`, or put quotes around a text that starts with `*`"
            raise Mistake("yaml", message, span, hint)
        node, size, height = self.anchors[name]
        self.grow(size, depth + height, start, end)
        return node

    def grow(self, size: int, depth: int, start: int, end: int) -> None:
        self.expanded += size
        if depth > self.deepest:
            self.deepest = depth
        if depth > limits.DEPTH:
            raise limits.too_deep("this YAML is", "flatten it", self.file.span(start, end))
        if self.expanded > self.most:
            what, span = "with its aliases expanded, this file", self.file.span(start, end)
            raise limits.too_large(what, self.most >> 20, "MB", "use fewer aliases", span)

    def children(self, depth: int, most: int) -> list[Node]:
        found: list[Node] = []
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            found.append(self.node(event, depth + 1))
            if len(found) > most:
                last = found[-1].span
                raise limits.too_large("this list or map", limits.ITEMS, "items", "split it", last)
        return found

    def sequence(self, event: Any, depth: int, span: Span) -> Sequence:
        items = self.children(depth, limits.ITEMS)
        if event.flow_style:
            self.refuse_split_formulas(items)
        return Sequence(span, tuple(items))

    def mapping(self, event: Any, depth: int, span: Span) -> Mapping:
        children = self.children(depth, 2 * limits.ITEMS)
        if event.flow_style:
            self.refuse_split_formulas(children[1::2])
        entries: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                hint = "put quotes around a text that starts with `{` or `[`"
                raise Mistake("yaml", "a key must be a single value", key.span, hint)
            name = composed(key.text)
            if name == "<<" and key.span.fragment.style == "":
                merged = self.merge_sources(value) | merged
            elif name in entries:
                hint = f"the first is on line {entries[name].key.span.line}; keep one of them"
                self.problems.add("duplicate-key", f"`{name}` is written twice", key.span, hint)
            else:
                # An empty value has no place of its own, so it borrows its key's.
                if isinstance(value, Scalar) and value.is_null and not value.text:
                    value = Scalar(Fragment("", self.file, key.span.fragment.start, "").span)
                entries[name] = Entry(key, value)
        return Mapping(span, merged | entries)

    def merge_sources(self, value: Node) -> dict[str, Entry]:
        merged: dict[str, Entry] = {}
        for source in value.items if isinstance(value, Sequence) else (value,):
            if not isinstance(source, Mapping):
                raise Mistake("yaml", "`<<` merges maps only", source.span, "write `<<: *anchor`")
            merged |= {key: entry for key, entry in source.entries.items() if key not in merged}
        return merged

    def refuse_split_formulas(self, values: list[Node]) -> None:
        """In `{max: max(1, x)}` YAML cuts the formula at its comma, and sees nothing wrong."""
        for value in values:
            is_plain = isinstance(value, Scalar) and value.span.fragment.style == ""
            if is_plain and value.span.text.count("(") > value.span.text.count(")"):
                message = f"YAML cuts this formula at its comma, after `{value.span.text}`"
                hint = 'quote it, as in `{max: "max(1, x)"}`'
                self.problems.add("yaml-quote", message, value.span, hint)
                self.is_misread = True
