"""Loops with no way out, and rules that always set themselves off again."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.check.effects import AnyNode, action_of
from rulewright.interpreter.model import control_flow, ir
from rulewright.interpreter.model.ir import Exit
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Body, Field, Moment, Procedure, Trigger
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.tools.lint.code_index import Source, fields_in
from rulewright.interpreter.tools.lint.codes import finding, quoted
from rulewright.interpreter.tools.lint.ranges.comparisons import AT_LEAST, AT_MOST, LESS, MORE
from rulewright.interpreter.tools.lint.ranges.statements import places_changed
from rulewright.interpreter.tools.lint.subject import Subject

# What takes a counter further from making each comparison false.
_AWAY = {MORE: Op.ADD, AT_LEAST: Op.ADD, LESS: Op.SUBTRACT, AT_MOST: Op.SUBTRACT}


def check(subject: Subject) -> Iterator[Diagnostic]:
    for loop in subject.every(ir.Loop):
        if loop.variable is None and (why := _why_endless(subject, loop)):
            hint = "change what the test reads inside the loop, or leave it with `break`"
            yield finding("endless-loop", f"this loop never ends: {why}", loop.value.span, hint)
    for symbol, code in subject.code:
        if isinstance(code, Body) and isinstance(symbol, Procedure | Trigger):
            for rule in (symbol, *symbol.also) if isinstance(symbol, Trigger) else (symbol,):
                yield from _sets_itself_off(subject, rule, code)


def _why_endless(subject: Subject, loop: ir.Loop) -> str:
    inside = [node for line in loop.body for node in subject.nodes_in(line)]
    leaves = any(isinstance(node, ir.Jump) and node.keyword is Exit.RETURN for node in inside)
    if leaves or control_flow.breaks_out(loop.body) or not subject.is_sound_node(loop):
        return ""
    if isinstance(loop.value, ir.Constant):
        return "it has no `break` or `return`" if loop.value.value else ""
    if counter := _counts_away(subject, loop.value, inside):
        return f"`{counter}` only moves away from its limit"
    is_fixed = _is_fixed(subject, loop.value, inside)
    return f"nothing in it changes {quoted(loop.value.span)}" if is_fixed else ""


def _counts_away(subject: Subject, test: ir.Expression, inside: list[AnyNode]) -> str:
    """The local in a test such as `left > 0`, if the loop only ever adds to it."""
    match test:
        case ir.Compare(
            operators=(sign,), operands=(ir.Local(variable=counter), ir.Constant() | ir.Option())
        ) if sign in _AWAY:
            changes = [
                node
                for node in inside
                if any(getattr(p, "variable", None) is counter for p in places_changed(node))
            ]
            if changes and all(_steps(subject, node, counter, _AWAY[sign]) for node in changes):
                return counter.name
    return ""


def _steps(subject: Subject, change: AnyNode, counter: ir.Variable, sign: Op) -> bool:
    value = change.value if isinstance(change, ir.Assign) else None
    match value.value if isinstance(value, ir.Total) else value:
        case ir.Operation(operator=operator, operands=(ir.Local(variable=variable), step)):
            is_forward = step in subject.ranges and subject.ranges[step].low >= 0
            return operator is sign and variable is counter and is_forward
    return False


def _is_fixed(subject: Subject, test: ir.Expression, inside: list[AnyNode]) -> bool:
    tested = list(subject.runs(subject.nodes_in(test)))
    done = list(subject.runs(inside))
    if any(map(action_of, tested)) or not all(map(subject.is_sound_node, tested + done)):
        return False
    changed = [place for node in done for place in places_changed(node)]
    variables = {node.variable for node in tested if isinstance(node, ir.Local)}
    if any(isinstance(place, ir.Local) and place.variable in variables for place in changed):
        return False
    if any(isinstance(n, ir.Payment) for n in done) or any(isinstance(n, ir.Owned) for n in tested):
        return False
    if not any(
        isinstance(n, ir.FieldRead | ir.Has | ir.Every | ir.CastRead | ir.ClockRead) for n in tested
    ):
        return True
    if any(isinstance(n, ir.Apply | ir.Remove | ir.MoveClock | ir.New | ir.Delete) for n in done):
        return False
    decks = (node.deck for node in done if isinstance(node, ir.Deal) and node.deck)
    piles = {Source("field", pile.name) for deck in decks for pile in (deck.drawn, deck.discards)}
    watched = fields_in(tested) | _fields_with_consequences(subject)
    return watched.isdisjoint(fields_in(changed) | piles)


def _fields_with_consequences(subject: Subject) -> set[Source]:
    """The fields whose change may run a transition that itself changes something."""
    found: set[Source] = set()
    for machine in (symbol for symbol in subject.book.symbols() if isinstance(symbol, Field)):
        bodies = subject.nodes_of(*(t.body for t in machine.transitions))
        if {"changes the game", "draws or moves cards"} & {*map(action_of, subject.runs(bodies))}:
            guards = subject.nodes_of(*(t.guard for t in machine.transitions))
            found |= {Source("field", machine.name)} | fields_in(subject.runs(guards))
    return found


def _sets_itself_off(
    subject: Subject, rule: Procedure | Trigger, body: Body
) -> Iterator[Diagnostic]:
    if isinstance(rule, Procedure):
        own, may_be_stopped = rule, rule.name in subject.graph.around
    elif rule.event in (Moment.BEFORE, Moment.AFTER) and not (rule.kind or rule.condition):
        own = subject.book.procedures[rule.subject]
        may_be_stopped = len(subject.graph.around[rule.subject]) > 1
    else:
        return
    for line in () if may_be_stopped else body.statements:
        nodes = subject.nodes_in(line)
        forks = ir.Branch | ir.Loop | ir.Lazy | ir.Comprehension | ir.Require | ir.Spend
        if not subject.is_sound_node(line):
            return
        if any(isinstance(node, forks) for node in nodes):
            if any(isinstance(node, ir.Jump) for node in nodes):
                return
            continue
        for call in (n for n in nodes if isinstance(n, ir.Call) and n.procedure is own):
            message = f"`{rule.name}` always calls `{own.name}`, and so runs again without end"
            hint = "call it only under an `if`"
            if isinstance(rule, Trigger):
                hint += ", or assign to the parameters or to `result` instead"
            elif rule.declared.replaces:
                hint = "to run the base's procedure, write `super(...)`"
            yield finding("endless-loop", message, call.span, hint)
            return
        if isinstance(line, ir.Jump):
            return
