"""The odds of a query: by arithmetic on whole distributions where its dice are independent."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulewright.interpreter.compiler.dice import constant_pool
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.numbers import ARITHMETIC
from rulewright.interpreter.model.operators import COMPARISONS, Op
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import without_rolls
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook
from rulewright.interpreter.runtime.dice_source import ScriptedDice
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice import combinations
from rulewright.interpreter.tools.odds.distribution import Distribution
from rulewright.interpreter.tools.odds.query import Query

_UNFORESEEABLE = (ir.Deal, ir.Roll, ir.Call, ir.Lookup, ir.New, ir.Ask)


def query_distribution(query: Query, tolerance: Fraction, budget: Budget) -> Distribution:
    """Leaves the query's state as it is. Raises `CommandError` for a fault that can happen."""
    rolls = _rolls_in(query.subject)
    if rolls is None or (query.of and not _reads_only_total(query.of)):
        from rulewright.interpreter.tools.odds.exact import solve

        return solve(query, tolerance, budget)
    arithmetic = _Arithmetic(query, budget)
    found = arithmetic.of(query.subject, tolerance / rolls if rolls > 1 else tolerance)
    return found.map(arithmetic.answer) if query.of else found


def _is_fixed(node: ir.Expression) -> bool:
    """Whether it plainly rolls nothing and changes nothing."""
    return not any(
        isinstance(part, _UNFORESEEABLE)
        or (isinstance(part, ir.Dice) and part.type.tag is not Tag.DICE)
        for part in ir.walk(node)
    )


def _reads_only_total(node: ir.Expression) -> bool:
    return _is_fixed(node) and not any(
        isinstance(part, ir.Operation) and part.operator is Op.FACES for part in ir.walk(node)
    )


def _operands(node: ir.Expression) -> Sequence[Any] | None:
    """The independent numbers that a node is worked out from, if it is such a node."""
    match node:
        case ir.Dice() if node.type.tag is not Tag.DICE:
            return [node.count, node.faces, *[modifier.amount for modifier in node.modifiers]]
        case ir.Operation() if node.operator in ARITHMETIC:
            return node.operands
        case ir.Compare(operators=(_,)) if all(o.type in types.NUMERIC for o in node.operands):
            return node.operands
        case ir.Total():
            return [node.value]
        case ir.Roll():
            return [node.dice]
    return None


def _rolls_in(node: Any) -> int | None:
    """None unless the node is only arithmetic on independent dice."""
    if (operands := _operands(node)) is None:
        return 0 if _is_fixed(node) else None
    rolls = int(isinstance(node, ir.Dice | ir.Roll))
    for operand in operands:
        if isinstance(operand, ir.Expression) and not isinstance(operand, ir.Constant):
            if (inner := _rolls_in(operand)) is None:
                return None
            rolls += inner
    return rolls


class _Arithmetic:
    """Each part that may explode gets a share of the tolerance."""

    def __init__(self, query: Query, budget: Budget) -> None:
        self.query = query
        self.budget = budget
        self.frame = list(query.frame)
        self._of = self.rules.total(query.of) if query.of else None

    @cached_property
    def rules(self) -> CompiledRulebook:
        return compile_rulebook(self.query.book, traced=False)

    def answer(self, total: Any) -> Any:
        assert self._of
        self.budget.tick()
        if self.query.result_slot is not None:
            self.frame[self.query.result_slot] = total
        return self._run(self._of)

    def _run(self, closure: Closure) -> Any:
        run = Transaction(self.rules, self.query.state, ScriptedDice(()))
        return without_rolls(closure(run, self.frame))

    def of(self, node: Any, share: Fraction) -> Distribution:
        if not isinstance(node, ir.Expression):
            return Distribution.certain(node)
        if isinstance(node, ir.Constant):
            return Distribution.certain(node.value)
        operands, budget = _operands(node), self.budget
        if operands is None:
            return Distribution.certain(self._run(self.rules.total(node)))
        written = constant_pool(node) if isinstance(node, ir.Dice) else None
        parts = [] if written else [self.of(operand, share) for operand in operands]
        try:
            match node:
                case ir.Dice() if written:
                    return combinations.of_pool(written, share, budget)
                case ir.Dice():
                    return combinations.of_pools(parts, node.modifiers, share, budget)
                case ir.Operation():
                    return combinations.of_operation(node.operator, parts, budget)
                case ir.Compare():
                    test = COMPARISONS[node.operators[0]]
                    negated = parts[1].map(ARITHMETIC["negate"])
                    difference = combinations.of_sum(parts[0], negated, budget)
                    return difference.map(lambda lead: test(lead, 0))
                case ir.Roll():
                    return parts[0].then(lambda kept: combinations.of_value(kept, share, budget))
        except CommandError as error:
            error.span = error.span or node.span
            raise
        return parts[0]
