"""Lints one body that is being edited, in a small part of the time that the rulebook takes."""

from __future__ import annotations

from rulewright.interpreter.model.symbols import Procedure, Trigger
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.tools.lint.checks import (
    bounds,
    comparisons,
    flow,
    loops,
    machines,
    runtime_faults,
    unused,
)
from rulewright.interpreter.tools.lint.ignore_comments import IgnoreComments
from rulewright.interpreter.tools.lint.subject import Subject

_CHECKS = (
    *(comparisons.check, runtime_faults.check, flow.check, loops.check),
    *(bounds.check_bodies, machines.check_bodies, unused.check_bodies),
)
# These are caused by a body, but shown at its procedure's name or parameters.
_AT_THE_HEAD = ("missing-return", "unused-parameter")


def lint_draft(whole: Subject, rule: Procedure | Trigger, is_sound: bool) -> list[Diagnostic]:
    """`rule` is a new version of one that `whole` has; what it does to the others is not found."""
    subject = Subject(whole.book, whole.loaded and is_sound, ([(rule, rule.body)], whole))
    body = rule.declared.values["do"].span
    own = [
        found
        for check in _CHECKS
        for found in check(subject)
        if (found.span and found.span.fragment is body.fragment) or is_at_head(found, rule)
    ]
    return list(IgnoreComments({body.file.path: body.file.text}).filter(own))


def is_at_head(found: Diagnostic, rule: Procedure | Trigger) -> bool:
    declared = (rule.declared, *rule.declared.section("params").values())
    return found.code in _AT_THE_HEAD and any(found.span == each.span for each in declared)
