"""Checks alone each body that has been edited since the whole rulebook was checked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import attrs

from rulewright.interpreter.check.declarations import declare_procedure
from rulewright.interpreter.check.triggers import check_trigger
from rulewright.interpreter.model.symbols import Procedure, Trigger
from rulewright.interpreter.source.diagnostics import Diagnostic, Mistake, Problems
from rulewright.interpreter.source.nodes import Mapping, Scalar
from rulewright.interpreter.source.positions import Fragment, SourceFile, Span
from rulewright.interpreter.source.yaml_reader import read_yaml
from rulewright.interpreter.tools.editor.drift import kept_lines
from rulewright.interpreter.tools.editor.model import Model
from rulewright.interpreter.tools.editor.recorder import Recorder

Rule = Procedure | Trigger


class Draft(NamedTuple):
    """`old` and `new` are the text of a body. An example's has no `rule`."""

    old: Span
    new: Span
    rule: Rule | None
    mistakes: list[Diagnostic]


class Drafts:
    """Those of one file. If `are_all`, nothing else in it has changed."""

    def __init__(self, model: Model, file: SourceFile) -> None:
        self.model = model
        self.file = file
        self.recorder = Recorder()
        self.found: list[Draft] = []
        was = model.texts[file.path]
        before, after, kept = was.split("\n"), file.text.split("\n"), kept_lines(was, file.text)
        rest: tuple[list[str | None], ...] = [*before], [*after]
        for rule, body in self._bodies():
            header = body.file.locate(body.fragment.start)[0] - 1
            if body.fragment.style != "|" or header not in kept:
                continue
            old, new = _block(before, header), _block(after, kept[header])
            if before[old] != after[new] and (text := self._read(after[new], new.start)):
                draft = self._checked(rule, body, text) if rule else Draft(body, text, None, [])
                self.found.append(draft)
                for lines, block in zip(rest, (old, new), strict=True):
                    lines[block] = [None] * len(lines[block])
        self.are_all = [*filter(None, rest[0])] == [*filter(None, rest[1])]

    def _bodies(self) -> Iterator[tuple[Rule | None, Span]]:
        book, path = self.model.book, self.file.path
        rules: list[Rule] = [*book.procedures.values(), *book.triggers.values()]
        for rule in rules:
            if isinstance(rule, Procedure) and rule.replaced:
                rules.append(rule.replaced)
            if (body := rule.declared.scalar("do")) and body.span.file.path == path:
                yield rule, body.span
        yield from ((None, script) for _, script in self.model.examples(path))

    def _read(self, lines: list[str], first: int) -> Span | None:
        """The block under a key, read as YAML by itself and then placed in the file."""
        root = read_yaml(SourceFile("", "\n".join(lines) + "\n"), problems := Problems())
        entries = list(root.entries.values()) if isinstance(root, Mapping) else []
        if problems or len(entries) != 1 or not isinstance(body := entries[0].value, Scalar):
            return None
        start = self.file.line_start(first + 1) + body.span.fragment.start
        return Fragment(body.text, self.file, start, "|").span

    def _checked(self, rule: Rule, old: Span, new: Span) -> Draft:
        checker, declared = self.model.checker(), rule.declared
        redone = type(rule)(attrs.evolve(declared, values=declared.values | {"do": Scalar(new)}))
        redone.name, redone.feature = rule.name, rule.feature
        with self.recorder.listening(), suppress(Mistake, RecursionError):
            if isinstance(redone, Procedure):
                declare_procedure(checker.book, redone, checker.problems)
                checker.procedure(redone)
            else:
                check_trigger(checker, redone)
        own = [
            each for each in checker.problems if each.span and each.span.fragment is new.fragment
        ]
        return Draft(old, new, redone, own)


def _block(lines: list[str], header: int) -> slice:
    """A key's line and those that are indented under it."""
    margin, end = indent_of(lines[header]), header + 1
    while end < len(lines) and (not lines[end].strip() or indent_of(lines[end]) > margin):
        end += 1
    return slice(header, end)


def indent_of(line: str) -> int:
    """As the YAML reader counts a tab or a full-width space."""
    margin = line[: len(line) - len(line.lstrip())]
    return len(margin) + margin.count("\t") + margin.count("\u3000")
