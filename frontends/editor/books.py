"""What is known of one open rulebook: its last model, and its findings as of each keystroke."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from rulewright.frontends.editor.loads import Load, Loads, repaired
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.tools.editor.buffers import Buffers
from rulewright.interpreter.tools.editor.drift import Place, place_of
from rulewright.interpreter.tools.editor.model import Model
from rulewright.interpreter.tools.editor.view import View
from rulewright.interpreter.tools.lint.drafts import is_at_head, lint_draft
from rulewright.interpreter.tools.lint.linter import Linter
from rulewright.interpreter.tools.lint.subject import Subject

Finding = tuple[Place, Diagnostic]


class Book:
    """One for each check. While a file is unreadable it has the model of the `last` that worked."""

    def __init__(self, main: str, loads: Loads, last: Book | None) -> None:
        self.main = main
        self.buffers = loads.buffers
        self.load: Load = loads.load(main)
        self.model: Model | None = self.load.model
        self.subject: Subject | None = None
        self.findings: list[Diagnostic] = []
        # The examples' and the catalogues' findings stand until those are checked again.
        self.later: list[Diagnostic] = last.later if last else []
        self._linter: Linter | None = None
        self._view: View | None = None
        self._of_drafts = lru_cache(maxsize=1)(self._lint_drafts)
        if self.model:
            self._linter = Linter(loads.read)
            self.findings = self._linter.lint(main, is_whole=False)
            self.subject = self._linter.subjects.get(main)
        elif last and last.subject:
            self.model, self.subject, self.findings = last.model, last.subject, last.findings
        else:
            self.model = repaired(main, self.load, loads.buffers, loads.parses)

    def finish(self, between: Callable[[], None]) -> None:
        """Runs the examples and checks the catalogues, unless `between` raises first."""
        if self._linter:
            known, whole = {*self.findings}, self._linter.lint(self.main, between=between)
            self.later = [found for found in whole if found not in known]
            self._linter = None

    def view(self, buffers: Buffers) -> View | None:
        if self.model and not (self._view and self._view.buffers is buffers):
            self._view = View(self.model, buffers)
        return self._view

    def current_findings(self, buffers: Buffers) -> Iterator[Finding]:
        view = self.view(buffers)
        is_mended = view and view.edited and view.is_whole and buffers is not self.buffers
        if not view or not (self.load.model or (self.subject and is_mended)):
            yield from placed(self.load.result.mistakes, buffers)
        elif not view.is_whole:
            yield from placed([*self.findings, *self.later], buffers)
        else:
            rules = [draft.rule for draft in view.drafts if draft.rule]
            older = (f for f in self.findings if not any(is_at_head(f, rule) for rule in rules))
            for found in (*older, *self._of_drafts(view)):
                if place := found.span and view.place(found.span):
                    yield place, found
            yield from placed(self.later, buffers)

    def _lint_drafts(self, view: View) -> list[Diagnostic]:
        found = []
        for draft in view.drafts:
            found += draft.mistakes
            if draft.rule and self.subject:
                found += lint_draft(self.subject, draft.rule, not draft.mistakes)
        return found


def placed(findings: list[Diagnostic], buffers: Buffers) -> Iterator[Finding]:
    for found in findings:
        if place := found.span and place_of(found.span, buffers):
            yield place, found
