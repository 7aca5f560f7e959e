"""The exact odds of a query; docs/odds-method.md says how they are found."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any

from rulewright.interpreter.compiler.lifecycle import require_invariants
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import CommandError, Fault
from rulewright.interpreter.model.types import Type
from rulewright.interpreter.runtime.state import Key
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.memory import collector_paused, with_roomy_stack
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.distribution import Distribution
from rulewright.interpreter.tools.odds.query import Query, compile_query
from rulewright.interpreter.tools.odds.solver.explorer import Effort, Explorer, Findings
from rulewright.interpreter.tools.odds.solver.faces import Sites
from rulewright.interpreter.tools.odds.solver.hooks import SolverHooks
from rulewright.interpreter.tools.odds.solver.packed_state import StartOver

# One explosion or loop may at first leave this share of the tolerance unexplored.
_FIRST_SHARE = Fraction(1, 50)
_FIRST_DEPTH = 16
_MOST_ATTEMPTS = 8


def solve(query: Query, tolerance: Fraction, budget: Budget) -> Distribution:
    """The residual is under `tolerance`, which is above 0. The query's state is left as it is.

    Raises `CommandError` for any fault that the dice can lead to, and past the budget.
    """
    # The compiled rules, and what is known to matter, are kept from one attempt to the next.
    hooks = SolverHooks(query.book)
    for expression in filter(None, (query.subject, query.of)):
        hooks.study(expression)
    hooks.dealer.name_those_held(query.state, query.frame)
    run_once = compile_query(hooks.rules, query)
    # To learn of these only when they are read, at the very end, would double the work.
    asked = ir.walk(query.of) if query.of else ()
    needed: set[str | Key] = {node.field.name for node in asked if isinstance(node, ir.FieldRead)}
    findings = Findings(needed, Sites(), hooks.dealer)
    effort = Effort(min(tolerance, Fraction(1)) * _FIRST_SHARE, _FIRST_DEPTH)
    for _ in range(_MOST_ATTEMPTS):
        odds = None
        with collector_paused():
            while odds is None:
                run = Explorer(hooks.rules, query.state, findings, effort, budget)
                with suppress(StartOver):
                    odds = with_roomy_stack(partial(_explored, run, run_once, query.type))
                run.forget()
        excess = Fraction(odds.residual, odds.denominator) / tolerance
        if excess < 1:
            return odds
        if run.has_cut_recursion:
            effort = Effort(effort.allowance / 16, _deeper(effort.depth))
        else:
            effort = effort._replace(allowance=effort.allowance / (16 * int(excess)))
    message = tr(
        "the odds do not settle: too much is left unexplored, however far the dice are followed"
    )
    hint = tr("look for a loop that never ends, or estimate them with `simulate`")
    raise Fault(message, hint, query.subject.span, "limit")


def _deeper(depth: int) -> int:
    """Stops once just short of the limit on depth, since to pass it is a fault."""
    return min(depth * 2, limits.DEPTH) if depth < limits.DEPTH else depth + 1


def _explored(run: Explorer, run_once: Callable[[Transaction], Any], type: Type) -> Distribution:
    # What the invariants read is needed, even if nothing else reads it.
    with suppress(CommandError):
        require_invariants(run)

    def outcome() -> Any:
        run.journal.clear()
        value = run_once(run)
        run.dealer.require_current()
        return run.values.number(run.dealer.revealed(value, type))

    try:
        odds = run.explore(outcome, 0)
    except CommandError:
        run.dealer.require_current()
        raise
    run.dealer.require_current()
    # Numbers are far quicker to add up by than the values that they stand for.
    return odds.map(itemgetter(0)).map(run.values.__getitem__)
