"""Lints rulebooks: what loading reports, each family of checks, and then the examples."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from rulewright.interpreter.source.diagnostics import Diagnostic, in_file_order
from rulewright.interpreter.tools.lint.checks import (
    aliases,
    bounds,
    circular_definitions,
    comparisons,
    examples,
    flow,
    guards,
    keys,
    loops,
    machines,
    runtime_faults,
    secrets,
    tables,
    translations,
    unused,
)
from rulewright.interpreter.tools.lint.checks.house_rules import HouseRule
from rulewright.interpreter.tools.lint.codes import RUNTIME_FAULTS
from rulewright.interpreter.tools.lint.finder import Finder
from rulewright.interpreter.tools.lint.ignore_comments import IgnoreComments
from rulewright.interpreter.tools.lint.lenient_loader import LoadResult
from rulewright.interpreter.tools.lint.parallel import in_parallel
from rulewright.interpreter.tools.lint.subject import Subject

_FAMILIES = (
    *(tables, machines, guards, comparisons, runtime_faults, keys),
    *(bounds, flow, loops, circular_definitions, unused, aliases, secrets),
)


class Report(NamedTuple):
    rulebooks: list[str]
    findings: list[Diagnostic]

    def fails(self, strict: bool) -> bool:
        return any(strict or found.severity == "error" for found in self.findings)


def lint_rulebooks(references: Iterable[str], skips_others: bool = False, jobs: int = 1) -> Report:
    """Raises `Mistake` if a reference names nothing; every other mistake is a finding."""
    finder = Finder(skips_others)
    linter = Linter(finder.read)
    for reference in references:
        finder.add(reference)
    # With the biggest first, no processor is left to finish a big one alone.
    by_size = sorted(finder.rulebooks, key=linter.size_of, reverse=True)
    each = in_parallel(linter.lint, by_size, jobs)
    findings = [found for findings in each for found in findings]
    return Report(list(finder.rulebooks), in_file_order(findings + finder.strays))


class Linter:
    def __init__(self, read: Callable[[str], LoadResult]) -> None:
        self.read = read
        self.subjects: dict[str, Subject] = {}
        self._checks = cache(self._run_checks)

    def size_of(self, path: str) -> int:
        book = self.read(path).book
        return sum(map(len, book.bundle.texts.values())) if book else 0

    def lint(
        self, path: str, is_whole: bool = True, between: Callable[[], None] = lambda: None
    ) -> list[Diagnostic]:
        """Unless `is_whole`, it stops short of the examples, catalogues and unused comments.

        `between` is called before each example, and may raise to stop the work.
        """
        loaded = self.read(path)
        if loaded.book is None:
            return loaded.mistakes
        own = loaded.bundle.own_files()
        mistakes, findings = loaded.mistakes, self._checks(path)
        comments = IgnoreComments(loaded.bundle.texts)
        findings = list(comments.filter(findings))
        if bases := loaded.bases(path):
            mistakes, findings = self._as_house_rule(loaded, bases, own, findings)
        if is_whole := is_whole and not loaded.mistakes:
            findings += examples.failures(loaded.book, between)
            findings += dict.fromkeys(translations.check(loaded.book))
        findings = list(comments.filter(findings))
        return [*mistakes, *findings, *(comments.unused(own) if is_whole else ())]

    def _run_checks(self, path: str) -> list[Diagnostic]:
        book, _, mistakes = self.read(path)
        if book is None:
            return []
        subject = self.subjects[path] = Subject(book, loaded=not mistakes)
        return [found for family in _FAMILIES for found in family.check(subject)]

    def _as_house_rule(
        self, loaded: LoadResult, bases: list[str], own: set[str], findings: list[Diagnostic]
    ) -> tuple[list[Diagnostic], list[Diagnostic]]:
        """Leaves out what the bases have by themselves, and moves the rest to its cause."""
        assert loaded.book
        books = [book for base in bases if (book := self.read(base).book)]
        rule = HouseRule(loaded.book, books, own)
        broken = {_key(found) for base in bases for found in self.read(base).mistakes}
        caused = [f for f in loaded.mistakes if not rule.is_own(f.span) and _key(f) not in broken]
        grave = (f for f in findings if f.severity == "error" or f.code in RUNTIME_FAULTS)
        abroad = [found for found in grave if not rule.is_own(found.span)]
        if abroad:
            known = {_key(found) for base in bases for found in self._checks(base)}
            abroad = [found for found in abroad if _key(found) not in known]
        kept = [found for found in findings if rule.is_own(found.span)]
        # A base that does not load is reported as it is, since the house rule cannot run either.
        mistakes = [found for found in loaded.mistakes if found not in caused]
        misfits = list(map(rule.blamed, caused))
        blamed = {found.span for found in misfits}
        kept += (found for found in rule.check() if found.span not in blamed)
        return [*mistakes, *misfits], [*kept, *map(rule.blamed, abroad)]


def _key(found: Diagnostic) -> tuple[str, str]:
    return found.code, found.span.place if found.span else ""
