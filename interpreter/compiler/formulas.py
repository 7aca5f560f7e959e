"""Links formulas, and the bodies of procedures, triggers and transitions, within the limits."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.interpreter.compiler.blocks import Origin, lines_of
from rulewright.interpreter.compiler.closures import VARIES, value_of
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import CommandError, past_limit
from rulewright.interpreter.model.symbols import Body, Formula, Role
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.events import RuleStart
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span


def linked(rules: CompiledRulebook, formula: Formula) -> Closure:
    """A closure over a new frame that holds just what the formula is given."""
    return rules.linked(_link_formula)[formula]


def _link_formula(rules: CompiledRulebook, formula: Formula) -> Closure:
    def compile() -> Closure:
        return rules.hooks.formula(formula, rules.compile(formula.value))

    padding = [None] * (formula.frame_size - len(formula.given))
    # Only a formula that leads to others can lead to itself, or to work without end.
    if not padding and not any(_leads_on(rules, node) for node in ir.walk(formula.value)):
        return compile()
    closure, span = None, formula.value.span

    def guarded(run: Transaction, frame: Frame) -> Any:
        nonlocal closure
        closure = closure or compile()
        run.formula_depth += 1
        try:
            run.steps -= 1
            if run.steps < 0 or run.formula_depth > limits.DEPTH:
                run.spend(0)
                hint = tr("look for a formula or a table row that reads itself")
                raise past_limit(
                    tr("formulas are nested"), limits.DEPTH, tr("levels of depth"), hint
                )
            return closure(run, frame + padding if padding else frame)
        except CommandError as error:
            error.span = error.span or span
            raise
        finally:
            run.formula_depth -= 1

    return guarded


def _leads_on(rules: CompiledRulebook, node: ir.Expression | ir.Statement) -> bool:
    # Anyone but `self` may be gone, and the guard gives that fault its place.
    who = getattr(node, "who", None)
    if who and not (isinstance(who, ir.Local) and who.variable.name == "self"):
        return True
    if isinstance(node, ir.FieldRead):
        is_stored = node.field.role is not Role.DERIVED and node.aspect is ir.Aspect.VALUE
        return not is_stored or node.field.name in rules.book.modifiers
    if isinstance(node, ir.DefaultOf) and node.field.default:
        parts = ir.walk(node.field.default.value)
        return not all(isinstance(part, ir.Constant | ir.Operation) for part in parts)
    return isinstance(node, ir.Call | ir.Lookup)


def constant_of(rules: CompiledRulebook, formula: Formula | None) -> Any:
    """The value that a formula always has, or `VARIES`."""
    return value_of(linked(rules, formula)) if formula else VARIES


def link_body(
    rules: CompiledRulebook, name: str, body: Body, ending: Span | Callable[[], None]
) -> Closure:
    """Its frame holds what the body is given, and grows to fit. It is compiled when first run.

    A procedure gives its result, and `ending` is called if it has none. A trigger or a transition,
    which no line calls, gives its signal, and `ending` is its place.
    """
    padding, cost = [None] * (body.frame_size - len(body.given)), len(body.statements)
    lines: Any = None
    span, no_result = (ending, None) if isinstance(ending, Span) else (None, ending)
    is_noted, nowhere = rules.traced and span is not None, Origin()

    def run_body(run: Transaction, frame: Frame) -> Any:
        nonlocal lines
        first, result, last = lines = lines or lines_of(rules.hooks.body(body, rules.block))
        if is_noted:
            run.record(RuleStart(name), span)
        calls, origin = run.calls, nowhere
        run.steps -= cost
        frame += padding
        calls.append(name)
        try:
            if len(calls) > limits.DEPTH or run.steps < 0:
                run.spend(0)
                hint = tr("look for a way in which `{name}` sets itself off", name=name)
                raise past_limit(tr("calls are nested"), limits.DEPTH, tr("levels of depth"), hint)
            for test, holds, line, origin in first:  # noqa: B007, as a fault reads it
                if (not test or test(run, frame) is holds) and (
                    signal := line(run, frame)
                ) is not None:
                    break
            else:
                origin, signal = last, None
                if result:
                    return result(run, frame) if no_result else (result(run, frame),)
        except CommandError as error:
            origin.blame(error)
            error.span = error.span or span
            error.chain += [(name, None)] if span else []
            raise
        finally:
            calls.pop()
        return signal if no_result is None else signal[0] if signal else no_result()

    return run_body
