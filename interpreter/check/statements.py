"""Checks statements and blocks."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.check import assignments, calls, instances, operators
from rulewright.interpreter.check.conversions import expect, present, sequence
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.model import control_flow, ir, types
from rulewright.interpreter.model.ir import Exit
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Unit
from rulewright.interpreter.model.types import ANY_CHARACTER, BOOL, INT, INVALID, TEXT, Tag
from rulewright.interpreter.rulebook.format import AUDIENCES
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.syntax import tree

_MOST_CASES = 1_000


def block(scope: Scope, nodes: tree.Block) -> ir.Block:
    with scope.block():
        return tuple(statement(scope, node) for node in nodes)


def reassigned_names(nodes: tree.Block) -> Iterator[str]:
    for node in nodes:
        match node:
            case tree.Assign(target=tree.Name(name=name)):
                yield name
            case tree.Loop():
                yield from reassigned_names(node.body)
            case tree.If() | tree.Match():
                for arm in node.arms:
                    yield from reassigned_names(arm.body)


def statement(scope: Scope, node: tree.Statement) -> ir.Statement:
    before = scope.invalid_count
    try:
        return _statement(scope, node)
    except Mistake as mistake:
        return ir.Evaluate(node.span, scope.recover(mistake, node.span, before))


def _statement(scope: Scope, node: tree.Statement) -> ir.Statement:
    match node:
        case tree.Evaluate(value=tree.Call() as call):
            return ir.Evaluate(node.span, calls.call(scope, call, None, is_used=False))
        case tree.Evaluate():
            return ir.Evaluate(node.span, scope.infer(node.value))
        case tree.Let():
            return assignments.let(scope, node)
        case tree.Assign():
            return assignments.assign(scope, node)
        case tree.Spend():
            return assignments.spend(scope, node)
        case tree.If():
            return _if(scope, node)
        case tree.Match():
            return _match(scope, node)
        case tree.Loop():
            return _loop(scope, node)
        case tree.Apply():
            who = expect(scope, node.who, ANY_CHARACTER, tr("what takes a condition"))
            given = instances.apply(scope, node.span, node.condition, who)
            return given.replace(duration=duration_of(scope, node.duration))
        case tree.Remove():
            return instances.remove(scope, node)
        case tree.MoveClock():
            unit, actor = _unit(scope, node.unit, plural=False)
            if actor and node.move == "end":
                hint = tr("write `end {unit}`", unit=unit.name)
                raise Mistake("arguments", tr("only the running turn can end"), actor.span, hint)
            return ir.MoveClock(node.span, node.move, unit.name, actor)
    assert isinstance(node, tree.Simple)
    return _simple(scope, node)


def _simple(scope: Scope, node: tree.Simple) -> ir.Statement:
    keyword, operands, span = node.keyword, node.operands, node.span
    if keyword == "return":
        return _return(scope, node)
    if keyword == "require":
        test = operators.condition(scope, operands[0])
        refusal = expect(scope, operands[1], TEXT, tr("the reason")) if operands[1:] else None
        scope.assume(test)
        return ir.Require(span, test, refusal)
    if keyword in ("say", "note"):
        text = ir.Operation(operands[0].span, TEXT, Op.TEXT, (scope.infer(operands[0]),))
        return ir.Say(span, text, keyword == "note", _audience(node))
    if keyword == "delete":
        return ir.Delete(span, expect(scope, operands[0], ANY_CHARACTER, tr("what is deleted")))
    if keyword == "pass":
        return ir.Evaluate(span, ir.Constant(span, types.NONE, None))
    if not scope.loop_depth:
        hint = tr("use `return` to leave a procedure")
        raise Mistake(
            "misplaced", tr("`{keyword}` is not inside a loop", keyword=keyword), span, hint
        )
    return ir.Jump(span, Exit(keyword))


def _audience(node: tree.Simple) -> str:
    for word, allowed in zip(node.setting, (("visible",), AUDIENCES), strict=False):
        if word.name not in allowed:
            message = tr("a message may end with `visible:` and then all, owner or gm")
            hint = suggest(word.name, allowed, tr('write `say "text", visible: gm`'))
            raise Mistake("arguments", message, word.span, hint)
    return node.setting[1].name if node.setting else ""


def _return(scope: Scope, node: tree.Simple) -> ir.Statement:
    if not scope.may_return:
        raise Mistake(
            "misplaced", tr("there is nothing to return from here"), node.span, tr("remove it")
        )
    value = None
    if node.operands and scope.wanted_result:
        value = expect(scope, node.operands[0], scope.wanted_result, tr("the result"))
    elif node.operands:
        value = scope.infer(node.operands[0], scope.result_hint)
    scope.returns.append(ir.Jump(node.span, Exit.RETURN, value))
    return scope.returns[-1]


def _if(scope: Scope, node: tree.If) -> ir.Statement:
    arms = []
    with scope.block():
        for arm in node.arms:
            tests = tuple(operators.condition(scope, test) for test in arm.tests)
            with scope.block():
                for test in tests:
                    scope.assume(test)
                arms.append(ir.Arm(arm.span, tests, block(scope, arm.body)))
            for test in tests:
                scope.assume(test, holds=False)
    if not control_flow.can_finish(arms[0].body):
        scope.assume(arms[0].tests[0], holds=False)
    return ir.Branch(node.span, None, tuple(arms))


def _match(scope: Scope, node: tree.Match) -> ir.Statement:
    subject = scope.infer(node.subject)
    wanted = types.optional(subject.type)
    arms = []
    for arm in node.arms:
        cases = tuple(_case(scope, case, wanted) for case in arm.tests)
        arms.append(ir.Arm(arm.span, cases, block(scope, arm.body)))
    cases = tuple(case for arm in arms for case in arm.tests)
    if not arms or not arms[-1].tests or INVALID in (subject.type, *(c.type for c in cases)):
        return ir.Branch(node.span, subject, tuple(arms))
    covered = [case.value for case in cases if isinstance(case, ir.Constant)]
    type = subject.type.present
    if names := _every_case(scope, subject):
        covered += [number for case in cases for number in _written_range(case, names)]
        if missing := [name for name, value in names.items() if value not in covered]:
            message = tr("this `match` has no case for {names}", names=listing(missing))
            scope.problems.add(
                "missing-case", message, node.span, tr("add it, or end with `else:`")
            )
    else:
        message = tr("this `match` cannot list every {type}", type=type)
        scope.problems.add("missing-case", message, node.span, tr("end it with `else:`"))
    return ir.Branch(node.span, subject if None in covered else present(subject), tuple(arms))


def _every_case(scope: Scope, subject: ir.Expression) -> dict[str, object]:
    """Each value that a subject can have, by how it is written; empty if they cannot be listed."""
    type = subject.type.present
    if type == BOOL:
        return {"true": True, "false": False}
    if type.tag is Tag.ENUM and type not in types.OPEN_ENUMS.values():
        members = scope.book.enums[type.name].members.values()
        return {member.name: member.name for member in members if not member.declared.pack}
    match subject:
        case ir.Dice(count=ir.Constant(value=int(count)), faces=ir.Constant(value=int(sides))):
            if not subject.modifiers and 0 < count * sides <= _MOST_CASES:
                return {str(total): total for total in range(count, count * sides + 1)}
    return {}


def _written_range(case: ir.Expression, names: dict[str, object]) -> list[object]:
    match case:
        case ir.Operation(
            operator=Op.RANGE, operands=(ir.Constant() as low, ir.Constant() as high)
        ):
            return [
                n for n in names.values() if isinstance(n, int) and low.value <= n <= high.value
            ]
    return []


def _case(scope: Scope, node: tree.Expression, wanted: types.Type) -> ir.Expression:
    is_range = isinstance(node, tree.Operation) and node.operator == ".."
    if is_range and wanted.present in types.WHOLE:
        return scope.infer(node)
    return expect(scope, node, wanted, tr("a case"))


def _loop(scope: Scope, node: tree.Loop) -> ir.Statement:
    with scope.block():
        variable = None
        if name := node.variable:
            value = sequence(scope, node.value)
            variable = scope.declare(name.name, value.type.item, name.span, Binding.LOOP)
        else:
            value = operators.condition(scope, node.value)
            scope.assume(value)
        scope.loop_depth += 1
        body = block(scope, node.body)
        scope.loop_depth -= 1
    return ir.Loop(node.span, variable, value, body)


def duration_of(scope: Scope, node: tree.Duration | None) -> ir.Duration | None:
    if node is None:
        return None
    amount = expect(scope, node.amount, INT, tr("a duration")) if node.amount else None
    unit, who = _unit(scope, node.unit, plural=True)
    return ir.Duration(unit.name, node.edge, amount, who, node.passes_running)


def _unit(scope: Scope, node: tree.Unit, plural: bool) -> tuple[Unit, ir.Expression | None]:
    word, units = node.name.name, scope.book.units
    forms = [word, word.removesuffix("s"), word.removesuffix("es"), word[:-3] + "y"]
    found = (scope.find(units, form) for form in forms[: 4 if plural else 1])
    unit = next(filter(None, found), None) or scope.require(units, node.name, tr("unit of time"))
    mention(node.name.span, unit)
    if node.who is None:
        return unit, None
    if unit.among is None:
        message = tr("a `{unit}` is nobody's turn", unit=unit.name)
        raise Mistake("arguments", message, node.who.span, tr("write just `{text}`", text=word))
    who = expect(scope, node.who, ANY_CHARACTER, tr("whose turn it is"))
    if not types.overlap(who.type, unit.among.type):
        message = tr("{type} takes no `{unit}`", type=who.type.phrase, unit=unit.name)
        raise Mistake(
            "type-mismatch", message, who.span, tr("name {type}", type=unit.among.type.phrase)
        )
    return unit, who
