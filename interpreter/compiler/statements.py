"""Compiles checked statements to closures.

A statement gives None to go on, `BREAK`, `CONTINUE`, or for `return` a tuple: empty, or of the
value.
"""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.compiler import characters, clock, conditions, places
from rulewright.interpreter.compiler.blocks import block_of, only_if, returning
from rulewright.interpreter.compiler.closures import VARIES, constant, negated, value_of
from rulewright.interpreter.compiler.messages import compile_say
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import Fault, Refused
from rulewright.interpreter.model.ir import Exit
from rulewright.interpreter.model.types import NONE, Tag
from rulewright.interpreter.runtime import events
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.phrases import tr

BREAK = Exit.BREAK
CONTINUE = Exit.CONTINUE


def compile_block(rules: CompiledRulebook, nodes: ir.Block) -> Closure:
    def compile(node: ir.Statement) -> Closure:
        return rules.stand_ins.get(node) or rules.hooks.statement(node, _statement(rules, node))

    return block_of([(compile(node), node.span) for node in nodes])


def _statement(rules: CompiledRulebook, node: ir.Statement) -> Closure:
    match node:
        case ir.Let(value=ir.Lookup(column=None, key=key, table=table)) if key and table.columns:
            # A whole row is no working, and would crowd `why` and the saved game.
            return places.compile_let(rules, node.variable, rules.compile(node.value), None)
        case ir.Let():
            return places.compile_let(rules, node.variable, rules.compile(node.value), node.span)
        case ir.Assign():
            return places.compile_assign(rules, node)
        case ir.Spend():
            return places.compile_spend(rules, node)
        case ir.Branch():
            return _match(rules, node, node.subject) if node.subject else _if(rules, node)
        case ir.Loop():
            return _for(rules, node) if node.variable else _while(rules, node)
        case ir.Jump():
            return _jump(rules, node)
        case ir.Require():
            return _require(rules, node)
        case ir.Say():
            return compile_say(rules, node)
        case ir.Apply():
            return conditions.compile_apply(rules, node)
        case ir.Remove():
            return conditions.compile_remove(rules, node)
        case ir.MoveClock(move=how, span=span):
            unit, up = rules.book.units[node.unit], node.who and rules.compile(node.who)
            return lambda run, frame: clock.move(
                run, how, unit, up(run, frame) if up else None, span
            )
        case ir.Delete(span=span):
            who = rules.compile(node.who)
            return lambda run, frame: characters.delete(run, who(run, frame), span)
    assert isinstance(node, ir.Evaluate)
    value = rules.compile(node.value)
    # A procedure that calls itself is checked before its result is known.
    if isinstance(node.value, ir.Call) and node.value.procedure.result == NONE:
        return value

    def evaluate(run: Transaction, frame: Frame) -> None:
        value(run, frame)

    return evaluate


def _jump(rules: CompiledRulebook, node: ir.Jump) -> Closure:
    if node.value is None:
        return constant(() if node.keyword is Exit.RETURN else node.keyword)
    value = rules.compile(node.value)

    def traced_return(run: Transaction, frame: Frame) -> Any:
        result = value(run, frame)
        run.record(events.Return(result), node.span)
        return (result,)

    return traced_return if rules.traced else returning(value)


def _require(rules: CompiledRulebook, node: ir.Require) -> Closure:
    fails, refusal = negated(rules.compile(node.test)), node.refusal

    def refuse(run: Transaction, frame: Frame) -> None:
        raise Refused(words(run, frame), span=node.span)

    words = (
        rules.compile(refusal)
        if refusal
        else constant(tr("the rules require {text}", text=node.test.span.text))
    )
    return only_if(fails, refuse)


def _arm(rules: CompiledRulebook, arm: ir.Arm) -> Closure:
    body = compile_block(rules, arm.body)

    def traced_arm(run: Transaction, frame: Frame) -> Any:
        run.record(events.Branch(), arm.span)
        return body(run, frame)

    return traced_arm if rules.traced else body


def _if(rules: CompiledRulebook, node: ir.Branch) -> Closure:
    arms = [(rules.total(a.tests[0]) if a.tests else None, _arm(rules, a)) for a in node.arms]
    if len(arms) == 1 and (test := arms[0][0]):
        return only_if(test, arms[0][1])

    def branch(run: Transaction, frame: Frame) -> Any:
        for test, body in arms:
            if test is None or test(run, frame):
                return body(run, frame)
        return None

    return branch


def _match(rules: CompiledRulebook, node: ir.Branch, written: ir.Expression) -> Closure:
    subject, of_lists = rules.total(written), written.type.present.tag is Tag.LIST
    otherwise, cases = None if written.type.present.tag is Tag.ENUM else constant(None), []
    for arm in node.arms:
        body = _arm(rules, arm)
        otherwise = otherwise if arm.tests else body
        # A case that is a list where the subject is not is a range, and matches what is in it.
        cases += [
            (rules.total(t), t.type.tag is Tag.LIST and not of_lists, body) for t in arm.tests
        ]

    def last(value: Any) -> Closure:
        # The checker has seen to every case, apart from the rows that packs add.
        if otherwise is None:
            message = tr("this `match` has no case for `{value}`, which a pack added", value=value)
            raise Fault(message, tr("end it with `else:`"), written.span)
        return otherwise

    if not any(is_range or value_of(case) is VARIES for case, is_range, _ in cases):
        bodies = {value_of(case): body for case, _, body in reversed(cases)}
        return lambda run, frame: (bodies.get(v := subject(run, frame)) or last(v))(run, frame)

    def branch(run: Transaction, frame: Frame) -> Any:
        value = subject(run, frame)
        for case, is_range, body in cases:
            if value in case(run, frame) if is_range else value == case(run, frame):
                return body(run, frame)
        return last(value)(run, frame)

    return branch


def _while(rules: CompiledRulebook, node: ir.Loop) -> Closure:
    test, body = rules.compile(node.value), compile_block(rules, node.body)

    def loop(run: Transaction, frame: Frame) -> Any:
        while test(run, frame):
            run.steps -= 1
            signal = body(run, frame)
            if signal is not None and signal is not CONTINUE:
                return None if signal is BREAK else signal
        return None

    return loop


def _for(rules: CompiledRulebook, node: ir.Loop) -> Closure:
    assert node.variable
    items, slot = rules.compile(node.value), node.variable.slot
    body = compile_block(rules, node.body)

    def loop(run: Transaction, frame: Frame) -> Any:
        for item in items(run, frame):
            frame[slot] = item
            signal = body(run, frame)
            if signal is not None and signal is not CONTINUE:
                return None if signal is BREAK else signal
        return None

    return loop
