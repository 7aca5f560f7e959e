"""Checks calls of the language's own functions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.interpreter.check import cards, conversions, instances, operators, references
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import enums_called
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir import Aspect
from rulewright.interpreter.model.operators import DEALING, FUNCTIONS, Op, Shape
from rulewright.interpreter.model.symbols import GROUPS, OFFSTAGE, Enum, Role, Table
from rulewright.interpreter.model.types import DICE, INT, NUMBER, ROLL, TEXT, Tag, Type, list_of
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.node import Node


class _Use:
    """One call of a function, with what each checker below needs of it."""

    def __init__(self, scope: Scope, node: tree.Call, hint: Type | None) -> None:
        self.scope, self.hint, self.span = scope, hint, node.span
        self.op = FUNCTIONS[node.callee.name]
        assert self.op.signature
        self.signature = self.op.signature
        self.nodes = [argument.value for argument in node.arguments]

    def gives(self, type: Type, *operands: ir.Expression, detail: Any = None) -> ir.Expression:
        return ir.Operation(self.span, type, self.op, operands, detail)

    def any(self, position: int, hint: Type | None = None) -> ir.Expression:
        return conversions.present(self.scope.infer(self.nodes[position], hint))

    def of_type(self, position: int, wanted: Type) -> ir.Expression:
        what = tr("what `{op}` takes", op=self.op)
        return conversions.expect(self.scope, self.nodes[position], wanted, what)

    def items(self, position: int = 0, hint: Type | None = None) -> ir.Expression:
        return conversions.sequence(self.scope, self.nodes[position], hint)

    def bare_name(self, position: int) -> tree.Name:
        node = self.nodes[position]
        if not isinstance(node, tree.Name):
            raise self.misuse(node)
        return node

    def misuse(self, node: Node | ir.Expression) -> Mistake:
        hint = tr("write `{op}({form})`", op=self.op, form=self.signature.form)
        return Mistake("arguments", tr("`{op}` cannot take this", op=self.op), node.span, hint)


def call(scope: Scope, node: tree.Call, hint: Type | None) -> ir.Expression:
    use = _Use(scope, node, hint)
    name, form = use.op, use.signature.form
    most = len(node.arguments) if form.endswith("...") else form.count(",") + 1
    least = 1 if form.endswith("...") else most - form.count("=")
    stray = [key for key, _ in node.arguments if key and f"{key.name}=" not in form]
    if stray or not least <= len(node.arguments) <= most:
        message = tr("`{name}` does not take these arguments", name=name)
        raise Mistake(
            "arguments", message, node.span, tr("write `{name}({form})`", name=name, form=form)
        )
    return _OWN_RULES.get(use.op, _by_signature)(use)


def _by_signature(use: _Use) -> ir.Expression:
    _, takes, gives = use.signature
    is_like_result = isinstance(gives, Shape) and use.hint and use.hint.tag is Tag.LIST
    operands: list[ir.Expression] = []

    def settled(part: Type | Shape) -> Type:
        if part is Shape.ITEM:
            return types.optional(operands[0].type.item)
        return part if isinstance(part, Type) else operands[0].type

    for position, wanted in enumerate(takes[: len(use.nodes)]):
        if wanted is Shape.ITEMS:
            operands.append(
                use.items(position, use.hint.item if use.hint and is_like_result else None)
            )
        else:
            operands.append(use.of_type(position, settled(wanted)))
    return use.gives(settled(gives), *operands)


def _arithmetic(use: _Use) -> ir.Expression:
    values = [use.any(i, DICE if use.hint == DICE else None) for i in range(len(use.nodes))]
    return operators.arithmetic(use.span, use.op, values)


def _extreme(use: _Use) -> ir.Expression:
    of_list = Op.MIN_OF if use.op is Op.MIN else Op.MAX_OF
    if len(use.nodes) == 1:
        items = use.items(0, use.hint if use.hint and use.hint.tag is Tag.ENUM else None)
        ranks = operators.ranks_of(use.scope, items.type.item, items.span)
        type = types.without_rolls(items.type.item)
        return ir.Operation(use.span, type, of_list, (items,), ranks)
    hint = use.hint if use.hint and use.hint.tag in (Tag.ENUM, Tag.DICE) else None
    values = [conversions.present(v) for v in conversions.infer_alike(use.scope, use.nodes, hint)]
    if values[0].type.tag not in (Tag.ENUM, Tag.TEXT):
        return operators.arithmetic(use.span, use.op, values)
    type = conversions.common_type(values, tr("the values of `{op}`", op=use.op))
    items = ir.Operation(use.span, list_of(type), Op.LIST, tuple(values))
    ranks = operators.ranks_of(use.scope, type, use.span)
    return ir.Operation(use.span, type, of_list, (items,), ranks)


def _sum(use: _Use) -> ir.Expression:
    items = use.items()
    type = NUMBER if items.type.item == NUMBER else INT
    return use.gives(
        type, conversions.convert(use.scope, items, list_of(type), tr("what is summed"))
    )


def _len(use: _Use) -> ir.Expression:
    value = use.any(0)
    if value.type.tag not in (Tag.LIST, Tag.MAP, Tag.TEXT):
        raise use.misuse(value)
    return use.gives(INT, value)


def _sorted(use: _Use) -> ir.Expression:
    lists = [use.items(position) for position in range(len(use.nodes))]
    ranks = operators.ranks_of(use.scope, lists[-1].type.item, lists[-1].span)
    return use.gives(lists[0].type, *lists, detail=ranks)


def _keys_or_values(use: _Use) -> ir.Expression:
    table = references.table_named(use.scope, use.nodes[0])
    if table and table.keys and use.op is Op.KEYS:
        return ir.Constant(use.span, list_of(table.keys.type), tuple(table.keys.members))
    value = use.any(0)
    if value.type.tag is not Tag.MAP:
        raise use.misuse(value)
    return use.gives(list_of(value.type.key if use.op is Op.KEYS else value.type.item), value)


def _every(use: _Use) -> ir.Expression:
    kind = use.scope.require(use.scope.book.kinds, use.bare_name(0), "kind")
    with_offstage = use.op is Op.EVERYONE or use.scope.sees_offstage
    return ir.Every(use.span, list_of(kind.type), kind, with_offstage)


def _of_cast(use: _Use) -> ir.Expression:
    anyone = types.ANY_CHARACTER
    groups = ir.CastRead(use.span, types.map_of(list_of(anyone)), GROUPS)
    if use.op is Op.MEMBERS_OF:
        return use.gives(list_of(anyone), use.of_type(0, types.optional(TEXT)), groups)
    if use.op is Op.SIDE_OF:
        return use.gives(types.optional(TEXT), use.of_type(0, anyone), groups)
    offstage = ir.CastRead(use.span, list_of(anyone), OFFSTAGE)
    return use.gives(types.BOOL, use.of_type(0, anyone), offstage)


def _enum(use: _Use) -> Enum:
    name, book = use.bare_name(0), use.scope.book
    if len(enums := enums_called(book, name.name)) != 1:
        message = tr(
            "there is {how_many} enum `{name}`",
            how_many=tr("more than one") if enums else tr("no"),
            name=name.name,
        )
        hint = "" if enums else suggest(name.name, [enum.name for enum in book.enums.values()])
        raise Mistake("unknown-name", message, name.span, hint)
    return mention(name.span, enums[0])


def _members(use: _Use) -> ir.Expression:
    enum = _enum(use)
    if use.op is Op.MEMBERS:
        if enum.type == types.OPEN_ENUMS["feature"]:
            message, hint = (
                tr("features cannot be listed, as packs add to them"),
                tr("write your own list"),
            )
            raise Mistake("arguments", message, use.span, hint)
        return ir.Constant(use.span, list_of(enum.type), tuple(enum.members))
    key = references.map_key(use.scope, use.nodes[1])
    return use.gives(types.optional(enum.type), key, detail=enum.members)


def _roll(use: _Use) -> ir.Expression:
    if table := references.table_named(use.scope, use.nodes[0]):
        return roll_on(table, use.nodes[0].span, use.span)
    return ir.Roll(use.span, ROLL, use.of_type(0, DICE))


def roll_on(table: Table, mention: Span, whole: Span) -> ir.Lookup:
    if "roll" not in table.declared.values:
        message = tr("the table `{table}` has no `roll`", table=table.name)
        hint = tr(
            "give it one, such as `roll: 1d6`, or look a row up with `{table}[key]`",
            table=table.name,
        )
        if table.declared.sort == "deck":
            message, hint = (
                tr("`{table}` is a deck", table=table.name),
                tr("write `draw({table})`", table=table.name),
            )
        raise Mistake("missing-key", message, mention, hint)
    return ir.Lookup(whole, table.row_type, table, None)


def _aspect(use: _Use, place: ir.Expression | None = None) -> ir.Expression:
    place = place or use.scope.infer(use.nodes[0])
    if use.op is Op.UNMODIFIED and isinstance(place, ir.Item):
        return place.replace(target=_aspect(use, place.target))
    if isinstance(place, ir.ChosenField):
        reads = tuple(_aspect(use, read) for read in place.reads)
        type = place.type if use.op is Op.UNMODIFIED else reads[0].type
        return place.replace(span=use.span, type=type, reads=reads)
    if not isinstance(place, ir.FieldRead):
        raise use.misuse(place)
    if use.op is Op.UNMODIFIED:
        return place.replace(span=use.span, aspect=Aspect.UNMODIFIED)
    field, key = place.field, use.op[:3]
    has_floor = field.role is Role.RESOURCE and key == "min"
    if field.declared.text(key) == "none" or not (has_floor or key in field.declared.values):
        message = tr("`{field}` has no `{key}`", field=field.name, key=key)
        raise Mistake("missing-key", message, place.span, tr("declare one with `{key}:`", key=key))
    type = NUMBER if types.holds(field.type, Tag.NUMBER) else INT
    return ir.FieldRead(use.span, type, place.who, place.field, Aspect(use.op))


def _applied(use: _Use) -> ir.Expression:
    who, name = use.of_type(0, types.ANY_CHARACTER), use.bare_name(1)
    condition = instances.declared(use.scope, name, who)
    return ir.Has(use.span, list_of(condition.record), who, condition, ())


def _instances(use: _Use) -> ir.Expression:
    which = use.nodes[1] if use.nodes[1:] else None
    return instances.listed(use.scope, use.span, use.of_type(0, types.ANY_CHARACTER), which)


_OWN_RULES: dict[Op, Callable[[_Use], ir.Expression]] = {
    **dict.fromkeys((Op.MIN, Op.MAX), _extreme),
    **dict.fromkeys((Op.ABS, Op.FLOOR, Op.CEIL, Op.ROUND, Op.CLAMP), _arithmetic),
    **dict.fromkeys((Op.KEYS, Op.VALUES), _keys_or_values),
    **dict.fromkeys((Op.MEMBERS, Op.MEMBER), _members),
    **dict.fromkeys((Op.MAXIMUM, Op.MINIMUM, Op.UNMODIFIED), _aspect),
    **dict.fromkeys(DEALING, lambda u: cards.call(u.scope, u.op, u.nodes, u.span, u.hint)),
    Op.SUM: _sum,
    Op.LEN: _len,
    Op.SORTED: _sorted,
    Op.TEXT: lambda use: use.gives(TEXT, use.scope.infer(use.nodes[0])),
    **dict.fromkeys((Op.EVERY, Op.EVERYONE), _every),
    **dict.fromkeys((Op.ONSTAGE, Op.SIDE_OF, Op.MEMBERS_OF), _of_cast),
    Op.ROLL: _roll,
    Op.APPLIED: _applied,
    Op.INSTANCES: _instances,
}
