"""Checks `let`, assignment and `spend`, and what may be assigned to."""

from __future__ import annotations

from rulewright.interpreter.check import conversions, die_sizes, operators, references
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import resolve_type
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir import Aspect
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import OPS
from rulewright.interpreter.model.symbols import Role
from rulewright.interpreter.model.types import INT, INVALID, ROLL, TEXT, Tag, Type
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree


def let(scope: Scope, node: tree.Let) -> ir.Statement:
    name = node.variable
    type = scope.widened.get(name.span)
    if node.type:
        try:
            type = resolve_type(scope.book, node.type)
        except Mistake as mistake:
            scope.problems.append(mistake.diagnostic)
            type = INVALID
    if type:
        value = conversions.expect(scope, node.value, type, tr("`{name}`", name=name.name))
    else:
        value = scope.infer(node.value)
    role = Binding.TYPED_LOCAL if node.type else Binding.LOCAL
    return ir.Let(node.span, scope.declare(name.name, type or value.type, name.span, role), value)


def assign(scope: Scope, node: tree.Assign) -> ir.Statement:
    target = place(scope, node.target)
    what = f"`{target.span.text}`"
    if not node.operator:
        value = scope.infer(node.value, None if target.type == types.NONE else target.type)
        value = die_sizes.unrolled(scope, die_sizes.holder_of(scope, target), value)
        wanted = _widen(scope, target, value.type)
        return ir.Assign(node.span, target, None, conversions.convert(scope, value, wanted, what))
    hint = target.type.present if target.type.present == types.DICE else None
    whole = operators.binary(scope, node.span, OPS[node.operator], target, node.value, hint)
    wanted = _widen(scope, target, whole.type)
    if not types.fits(whole.type, wanted):
        raise conversions.mismatch(whole.operands[1], wanted, what)
    if isinstance(target, ir.Local):
        return ir.Assign(node.span, target, None, conversions.convert(scope, whole, wanted))
    operand = whole.operands[1]
    if not types.holds(wanted, Tag.ROLL):
        operand = conversions.convert(scope, operand, types.without_rolls(operand.type))
    return ir.Assign(node.span, target, whole.operator, operand, whole.detail)


def _widen(scope: Scope, target: ir.Expression, assigned: Type) -> Type:
    """Lets `let best = none` or `let found = []` take its type from what is assigned later.

    The body is then checked again with the wider type, since earlier lines may use it in a loop.
    """
    root = ir.root_of(target)
    if types.fits(assigned, target.type) or not isinstance(root, ir.Local):
        return target.type
    variable, whole, inner = root.variable, assigned, target
    while isinstance(inner, ir.Item):
        container = inner.target.type
        if container.tag is Tag.RECORD and isinstance(inner.key, ir.Constant):
            whole = types.record_of(container.field_types | {inner.key.value: whole})
        else:
            whole = container._replace(items=(whole,))
        inner = inner.target
    wider = types.join(variable.type, whole)
    if (
        variable.role is not Binding.LOCAL
        or not wider
        or not _only_fills_gaps(variable.type, wider)
    ):
        return target.type
    if not types.holds(variable.type, Tag.ROLL):
        wider = types.without_rolls(wider)
    variable.type = scope.widened[variable.span] = wider
    return assigned


def _only_fills_gaps(old: Type, new: Type) -> bool:
    """An int must not quietly become a fraction or dice."""
    old, new = old.present, new.present
    if old in types.WHOLE:
        return new in types.WHOLE
    return all(map(_only_fills_gaps, old.items, new.items))


def place(scope: Scope, node: tree.Expression) -> ir.Expression:
    """Something that can be assigned to."""
    if isinstance(node, tree.Name) and not (scope.variable(node.name) or node.name in scope.ended):
        message = tr("nothing called `{node}` can be assigned here", node=node.name)
        hint = references.advice_for_assigning(scope, node.name)
        raise Mistake("unknown-name", message, node.span, hint)
    target = scope.infer(node)
    for root in ir.roots_of(target):
        _require_assignable(root, node.span)
    return target


def _require_assignable(root: ir.Expression, span: Span) -> None:
    match root:
        case ir.Local(variable=ir.Variable(role=Binding.LOOP, name=name)):
            problem = tr(
                "`{name}` is the loop's own copy, so changing it would change nothing", name=name
            )
            hint = tr("assign into the list by its index, or build a new list")
        case ir.Local(variable=ir.Variable(role=Binding.GIVEN, name=name)):
            problem = tr("`{name}` cannot be assigned", name=name)
            hint = tr("copy it with `let` first")
        case ir.FieldRead(aspect=Aspect.VALUE) if root.field.role is Role.DERIVED:
            problem = tr(
                "`{field}` is worked out from other values, and cannot be assigned",
                field=root.field.name,
            )
            hint = tr("change the stats that it comes from, or modify it with a condition")
        case ir.Local() | ir.FieldRead(aspect=Aspect.VALUE) | ir.Expression(type=types.INVALID):
            return
        case ir.Option():
            problem = tr("an option is fixed when the game starts")
            hint = tr("use a `world` stat instead")
        case ir.ClockRead():
            problem = tr("the clock cannot be assigned")
            hint = tr("move it with `start`, `end` or `next`")
        case _:
            problem = tr("this cannot be assigned to")
            hint = tr("assign to a local, a stat or a resource")
    raise Mistake("read-only", problem, span, hint)


def spend(scope: Scope, node: tree.Spend) -> ir.Statement:
    amount = conversions.expect(scope, node.amount, INT, tr("what is spent"))
    places = tuple(place(scope, written) for written in node.places)
    for found in places:
        if found.type not in (INT, ROLL, INVALID):
            raise conversions.mismatch(found, INT, tr("what is spent from"))
    refusal = (
        conversions.expect(scope, node.refusal, TEXT, tr("the reason")) if node.refusal else None
    )
    return ir.Spend(node.span, amount, places, refusal)
