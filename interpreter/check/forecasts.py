"""Checks how a rulebook has a fight played out for `forecast`, and its tactics."""

from __future__ import annotations

from rulewright.interpreter.check.checker import Checker, Given, own
from rulewright.interpreter.model import types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.symbols import FightPlan, Formula
from rulewright.interpreter.model.types import BOOL, INT, TEXT, Type


def check_plan(checker: Checker, plan: FightPlan) -> None:
    if plan.kind is None:
        return
    declared, mine = plan.declared, [own(plan.kind.type, plan)]
    several = types.list_of(plan.kind.type)

    def measures(key: str, wanted: Type) -> dict[str, Formula]:
        section = declared.section(key).items()
        found = {name: checker.formula(each, "formula", wanted, mine) for name, each in section}
        return {name: measure for name, measure in found.items() if measure}

    fighters: Given = "fighters", several, declared.span, Binding.GIVEN
    winners: Given = "winners", several, declared.span, Binding.GIVEN
    plan.start = checker.formula(declared, "start", None, [fighters])
    plan.finish = checker.formula(declared, "finish", None, [fighters, winners])
    plan.standing = checker.formula(declared, "standing", BOOL, mine)
    plan.able = checker.formula(declared, "able", BOOL, mine)
    plan.unused = checker.formula(declared, "unused", types.list_of(TEXT), mine)
    plan.fates, plan.spends = measures("fates", BOOL), measures("spends", INT)
