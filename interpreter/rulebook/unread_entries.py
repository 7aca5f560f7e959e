"""Leaves the one-line presets and rows of a pack with `lazy: true` as text until they are used."""

from __future__ import annotations

import re
from functools import cached_property

from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.rulebook.reader import Reader
from rulewright.interpreter.source.diagnostics import Problems, RulebookError
from rulewright.interpreter.source.nodes import Mapping, Node, Scalar
from rulewright.interpreter.source.positions import Fragment, SourceFile, Span

LAZY = "lazy"
_ASKS = re.compile(rf"^{LAZY}: true\s*$", re.MULTILINE)
_HEAD = re.compile(r" +(?P<name>\w+): \{kind: (?P<kind>\w+), (?:doc: (?P<doc>\w[\w ./]*), )?")
_TABLE = re.compile(r"  (?P<name>\w+):")
_IN_TABLE = re.compile(r" {5,}(?=[^ #])")
_ROW = re.compile(r"(?P<name>[^\W\d]\w*): \{")
_GAP_IN_TEXT = re.compile(r"\{[^{}:]+\}")
# Lists and searches need these before the entry is used, and an anchor ties it to another line.
_READ_AT_ONCE = re.compile(r"\b(?:aliases|doc|ruling):|[ \[][&*]\w")


class UnreadPreset(Declaration):
    """Its `span` is in a file of just its own line."""

    def section(self, key: str) -> dict[str, Declaration]:
        if key == "(values)" and not self.sections:
            node, problems = _read_line(self), Problems()
            read = Reader(problems).declaration("preset", self.name, self.span, node)
            if problems:
                raise RulebookError(problems)
            self.sections = read.sections
        return super().section(key)


class UnreadRow(Declaration):
    """Its `span` is in a file of just its own line."""

    @cached_property
    def value(self) -> Node:
        return _read_line(self)


def _read_line(entry: Declaration) -> Node:
    from rulewright.interpreter.source.yaml_reader import read_yaml

    root = read_yaml(entry.span.file, problems := Problems())
    if problems or not isinstance(root, Mapping):
        raise RulebookError(problems)
    return root.entries[entry.name].value


def set_aside(file: SourceFile) -> tuple[SourceFile, list[tuple[str, Declaration]]]:
    """The file with those entries' lines left empty, and each entry after its table's name."""
    if not _ASKS.search(file.text):
        return file, []
    lines, section, table, has_a_row = file.text.split("\n"), "", "", False
    margin = 0  # of the rows; a line further in is a cell of a row that takes several lines
    unread: list[tuple[str, Declaration]] = []
    for index, line in enumerate(lines):
        section = line.rstrip() if line[:1].isalpha() else section
        if section == "presets:":
            head = _HEAD.match(line)
            if head and _is_whole(line) and not _READ_AT_ONCE.search(line, head.end()):
                unread.append(("", _unread(SourceFile(file.path, line, index + 1), head)))
                lines[index] = ""
        elif section == "tables:" and (head := _TABLE.match(line)):
            table, has_a_row, margin = head["name"], False, len(file.text)
        elif section == "tables:" and table and (indent := _IN_TABLE.match(line)):
            margin = min(margin, indent.end())
            if not (head := _ROW.match(line, margin)):
                continue
            is_plain = not _READ_AT_ONCE.search(line) and not _GAP_IN_TEXT.search(line)
            # The first stays, so that `rows` is not left empty.
            if has_a_row and is_plain and _is_whole(line):
                span = _span(SourceFile(file.path, line, index + 1), head, "name")
                unread.append((table, UnreadRow("row", head["name"], span)))
                lines[index] = ""
            has_a_row = True
    return SourceFile(file.path, "\n".join(lines)), unread


def _is_whole(line: str) -> bool:
    return line.rstrip().endswith("}") and line.count("{") == line.count("}")


def _span(line: SourceFile, head: re.Match[str], part: str) -> Span:
    return Fragment(head[part], line, head.start(part), "").span


def _unread(line: SourceFile, head: re.Match[str]) -> UnreadPreset:
    preset = UnreadPreset("preset", head["name"], _span(line, head, "name"))
    preset.values |= {key: Scalar(_span(line, head, key)) for key in ("kind", "doc") if head[key]}
    return preset
