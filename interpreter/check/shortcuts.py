"""Checks a shortcut: its pattern, and the call that it stands for."""

from __future__ import annotations

from rulewright.interpreter.check.checker import Checker
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.symbols import Shortcut
from rulewright.interpreter.model.types import INT, INVALID
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.syntax.chat_patterns import ChatPattern


def check_shortcut(checker: Checker, shortcut: Shortcut) -> None:
    span = shortcut.declared.span
    shortcut.pattern = ChatPattern(shortcut.name, span)
    given = [(name, INT, span, Binding.GIVEN) for name in shortcut.pattern.gaps]
    call = shortcut.call = checker.formula(shortcut.declared, "call", None, given)
    if call and not isinstance(call.value, ir.Call) and call.value.type != INVALID:
        message, hint = "a shortcut must call a procedure", "write it like `check(target, bonus)`"
        raise Mistake("type-mismatch", message, call.value.span, hint)
