"""Checks operators, and picks each one's meaning from its operands' types."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.interpreter.check import conversions, die_sizes, references
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir import Logic
from rulewright.interpreter.model.operators import OPS, Comparator, Op
from rulewright.interpreter.model.types import (
    BOOL,
    DICE,
    FRACTIONAL_DICE,
    INT,
    NUMBER,
    NUMERIC,
    ROLL,
    TEXT,
    Tag,
    Type,
)
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree

_ROUNDING = (Op.FLOOR_DIVIDE, Op.FLOOR, Op.CEIL, Op.ROUND)
_KEEPS_FACES = (Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.NEGATE)
_ON_GROUPS = {
    (Op.ADD, Tag.LIST): Op.CONCATENATE,
    (Op.ADD, Tag.TEXT): Op.CONCATENATE,
    (Op.ADD, Tag.MAP): Op.MERGE,
    (Op.SUBTRACT, Tag.LIST): Op.WITHOUT,
}


def operation(scope: Scope, node: tree.Operation, hint: Type | None) -> ir.Expression:
    operator, operands, span = node.operator, node.operands, node.span
    if operator == "()":
        return scope.infer(operands[0], hint)
    if operator == "not":
        return ir.Operation(span, BOOL, Op.NOT, (condition(scope, operands[0]),))
    if operator in ("and", "or"):
        left = condition(scope, operands[0])
        with scope.block():
            scope.assume(left, operator == "and")
            return ir.Lazy(span, BOOL, Logic(operator), (left, condition(scope, operands[1])))
    if operator == "if":
        return _conditional(scope, node, hint)
    if operator == "??":
        left = scope.infer(operands[0], hint)
        keeps = hint == DICE or left.type == types.NONE
        right = scope.infer(operands[1], hint if keeps else left.type)
        present = types.UNKNOWN if left.type == types.NONE else left.type.present
        if (type := types.join(present, right.type)) is None:
            raise conversions.differs(right.span, right.type, present, tr("both sides of `??`"))
        return ir.Lazy(span, type, Logic.FALLBACK, (left, right))
    if operator == "..":
        ends = tuple(conversions.expect(scope, end, INT, tr("a range's end")) for end in operands)
        return ir.Operation(span, types.list_of(INT), Op.RANGE, ends)
    if operator == "in":
        return _membership(scope, node)
    if len(operands) == 1:
        value = scope.infer(operands[0], hint if hint == DICE else None)
        if isinstance(value, ir.Constant) and value.type in (INT, NUMBER):
            return ir.Constant(span, value.type, -value.value if operator == "-" else value.value)
        negated = arithmetic(span, Op.NEGATE, [value])
        return negated if operator == "-" else value
    passed = hint if hint and hint.tag in (Tag.DICE, Tag.LIST, Tag.MAP) else None
    left = scope.infer(operands[0], passed)
    return binary(scope, span, OPS[operator], left, operands[1], passed)


def condition(scope: Scope, node: tree.Expression) -> ir.Expression:
    return conversions.expect(scope, node, BOOL, tr("a condition"))


def _conditional(scope: Scope, node: tree.Operation, hint: Type | None) -> ir.Expression:
    test = condition(scope, node.operands[0])
    branches: dict[int, ir.Expression] = {}
    hint = hint or conversions.shared_enum(scope, node.operands[1:])
    for side in sorted((1, 2), key=lambda i: conversions.needs_hint(scope, node.operands[i])):
        with scope.block():
            scope.assume(test, side == 1)
            branches[side] = scope.infer(node.operands[side], hint)
        if hint is None and conversions.needs_hint(scope, node.operands[3 - side]):
            hint = branches[side].type
    type = conversions.common_type([branches[1], branches[2]], tr("both sides of `else`"))
    return ir.Lazy(node.span, type, Logic.IF, (test, branches[1], branches[2]))


def binary(
    scope: Scope,
    span: Span,
    operator: Op,
    left: ir.Expression,
    right_node: tree.Expression,
    hint: Type | None,
) -> ir.Operation:
    left = conversions.present(left)
    tag = left.type.tag
    if tag is Tag.MAP and operator is Op.SUBTRACT:
        keys = conversions.sequence(scope, right_node, left.type.key if left.type.name else None)
        if left.type.name or keys.type.item.tag is not Tag.ENUM:
            wanted = types.list_of(left.type.key)
            keys = conversions.convert(scope, keys, wanted, tr("the keys to remove"))
        return ir.Operation(span, left.type, Op.WITHOUT_KEYS, (left, keys))
    if tag in (Tag.LIST, Tag.MAP) and not (hint and types.holds(left.type, Tag.UNKNOWN)):
        hint = left.type
    right = conversions.present(scope.infer(right_node, hint))
    if (operator, tag) not in _ON_GROUPS:
        return arithmetic(span, operator, [left, right])
    type = types.join(left.type, right.type)
    if type is None or right.type.tag != tag:
        raise conversions.mismatch(
            right, left.type, tr("what follows `{operator}`", operator=operator)
        )
    type = left.type if operator is Op.SUBTRACT else type
    return ir.Operation(span, type, _ON_GROUPS[operator, tag], (left, right))


def arithmetic(span: Span, operator: Op, operands: Sequence[ir.Expression]) -> ir.Operation:
    """An operator or function on numbers; with a `dice` operand it builds another `dice` value."""
    values = tuple(map(conversions.present, operands))
    for value in values:
        if value.type not in (*NUMERIC, DICE, FRACTIONAL_DICE, types.UNKNOWN):
            sign = "-" if operator is Op.NEGATE else operator
            hint = tr('put values into text as `"... {x} ..."`') if value.type == TEXT else ""
            message = tr(
                "`{sign}` works on numbers, but this is {type}", sign=sign, type=value.type.phrase
            )
            raise Mistake("type-mismatch", message, value.span, hint or tr("give a number here"))
    kinds = {value.type for value in values}
    is_fractional = operator is Op.DIVIDE or bool(kinds & {NUMBER, FRACTIONAL_DICE})
    is_fractional &= operator not in _ROUNDING
    if kinds & {DICE, FRACTIONAL_DICE}:
        type = FRACTIONAL_DICE if is_fractional else DICE
        return ir.Operation(span, type, Op.COMBINE_DICE, values, operator)
    whole = ROLL if ROLL in kinds and operator in _KEEPS_FACES else INT
    return ir.Operation(span, NUMBER if is_fractional else whole, operator, values)


def _membership(scope: Scope, node: tree.Operation) -> ir.Expression:
    item_node, group_node = node.operands
    if table := references.table_named(scope, group_node):
        key = references.row_key(scope, table, item_node)
        return ir.Operation(node.span, BOOL, Op.HAS_ROW, (key,), table)
    item = None
    if conversions.needs_hint(scope, group_node) and not conversions.needs_hint(scope, item_node):
        item = scope.infer(item_node)
    group = conversions.present(scope.infer(group_node, types.list_of(item.type) if item else None))
    if group.type.tag is Tag.MAP:
        item = item or references.key_of(scope, group.type, item_node)
    elif group.type == TEXT:
        item = conversions.convert(scope, item or scope.infer(item_node), TEXT)
    elif group.type.tag is Tag.LIST:
        item = item or scope.infer(item_node, group.type.item)
        _require_comparable(item, group.type.item)
        group = die_sizes.unrolled(scope, die_sizes.holder_of(scope, item), group)
    else:
        message = tr(
            "`in` looks in a list, a map or text, but this is {type}", type=group.type.phrase
        )
        raise Mistake("type-mismatch", message, group.span, tr("compare single values with `==`"))
    if isinstance(group, ir.Operation) and group.operator is Op.RANGE:
        if item.type.present.tag is Tag.DICE:
            raise conversions.mismatch(item, INT, tr("what is looked for in a range"))
        return ir.Operation(node.span, BOOL, Op.IN_RANGE, (item, *group.operands))
    return ir.Operation(node.span, BOOL, Op.IN, (item, group))


def compare(scope: Scope, node: tree.Compare) -> ir.Expression:
    values = conversions.infer_alike(scope, node.operands)
    for holder in [die_sizes.holder_of(scope, value) for value in values]:
        values = [die_sizes.unrolled(scope, holder, value) for value in values]
    for value in values[1:]:
        _require_comparable(value, values[0].type)
    signs = tuple(map(Comparator, node.operators))
    if set(signs) <= {Comparator.EQUAL, Comparator.UNEQUAL}:
        return ir.Compare(node.span, BOOL, signs, tuple(values))
    values = [conversions.present(value) for value in values]
    ranks = [ranks_of(scope, value.type, value.span) for value in values]
    return ir.Compare(node.span, BOOL, signs, tuple(values), ranks[0])


def _require_comparable(value: ir.Expression, other: Type) -> None:
    if types.join(value.type, other) is None:
        mistake = conversions.differs(value.span, value.type, other, "")
        message = tr(
            "{type} cannot be compared with {type2}",
            type=other.present.phrase,
            type2=value.type.present.phrase,
        )
        raise Mistake("type-mismatch", message, value.span, mistake.diagnostic.hint)


def ranks_of(scope: Scope, type: Type, span: Span) -> dict[str, int]:
    """How an enum's members are ordered; empty for types that order themselves."""
    if type.tag is Tag.ENUM and type not in types.OPEN_ENUMS.values():
        return scope.book.enums[type.name].ranks
    if type in (*NUMERIC, TEXT, types.UNKNOWN) or (type.tag is Tag.LIST and type.item in NUMERIC):
        return {}
    hint = (
        tr("roll them with `roll(...)`")
        if type == DICE
        else tr("only numbers, text and enums have one")
    )
    raise Mistake("type-mismatch", tr("{type} has no order", type=type.phrase), span, hint)
