"""Checks text, dice, lists, records, maps and comprehensions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulewright.interpreter.check import conversions, map_keys, operators
from rulewright.interpreter.check.listener import Part, mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import no_such_field
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Value, required
from rulewright.interpreter.model.types import DICE, INT, ROLL, TEXT, Tag, Type
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree


def text(scope: Scope, node: tree.Text) -> ir.Expression:
    if all(isinstance(part, str) for part in node.parts):
        return ir.Constant(node.span, TEXT, "".join(map(str, node.parts)))
    parts = (
        ir.Constant(node.span, TEXT, p) if isinstance(p, str) else scope.infer(p)
        for p in node.parts
    )
    return ir.Operation(node.span, TEXT, Op.TEXT, tuple(parts))


def dice(scope: Scope, node: tree.Dice, keep: bool) -> ir.Expression:
    def part(written: tree.Expression, after: str = "") -> ir.Expression:
        if isinstance(written, tree.Literal) and type(written.value) is int:
            return ir.Constant(written.span, INT, written.value)
        what = tr("the number after `{name}`", name=after) if after else tr("the number of dice")
        return conversions.expect(scope, written, DICE if keep else INT, what)

    count = part(node.count or tree.Literal(node.span, 1))
    faces: ir.Expression | str
    if isinstance(node.faces, str):
        faces = node.faces
    else:
        faces = conversions.present(scope.infer(node.faces, DICE if keep else None))
        wanted = types.list_of(INT) if faces.type.tag is Tag.LIST else DICE if keep else INT
        faces = conversions.convert(scope, faces, wanted, tr("a die's sides"))
    modifiers = tuple(
        ir.Modifier(name, test, part(amount, name) if amount else None)
        for name, test, amount in node.modifiers
    )
    return ir.Dice(node.span, DICE if keep else ROLL, count, faces, modifiers)


def _item_hint(hint: Type | None, tag: Tag) -> Type | None:
    return hint.item if hint and hint.tag == tag and hint.item != types.UNKNOWN else None


def _wants_present(wanted: Type | None, item: Type) -> bool:
    """Whether items of `T?` stand where a list of `T` is wanted."""
    return (
        wanted is not None and wanted.tag is not Tag.OPTIONAL and types.fits(item.present, wanted)
    )


def list_of(scope: Scope, node: tree.ListOf, hint: Type | None) -> ir.Expression:
    items = conversions.infer_alike(scope, node.items, _item_hint(hint, Tag.LIST))
    item = conversions.common_type(items, tr("a list's items"))
    has_no_none = all(value.type != types.NONE for value in items)
    if has_no_none and _wants_present(_item_hint(hint, Tag.LIST), item):
        items, item = [conversions.present(value) for value in items], item.present
    return ir.Operation(node.span, types.list_of(item), Op.LIST, tuple(items))


def braces(scope: Scope, node: tree.Braces, hint: Type | None) -> ir.Expression:
    seen = set()
    for key, _ in node.pairs:
        if (written := key.span.text.strip("\"'")) in seen:
            raise Mistake(
                "duplicate-key",
                tr("`{text}` is given twice", text=written),
                key.span,
                tr("keep one"),
            )
        seen.add(written)
    names = [(key, value) for key, value in node.pairs if isinstance(key, tree.Name)]
    is_record = len(names) == len(node.pairs) and (bool(names) or bool(hint and hint.fields))
    if is_record and not (hint and hint.tag is Tag.MAP):
        record = _record(scope, node.span, names, hint)
        if not (hint and hint.tag is Tag.RECORD) and isinstance(record, ir.Operation):
            for (key, _), value in zip(names, record.operands, strict=True):
                _doubt_key(scope, key, value, is_field=True)
        return record
    keys = [
        ir.Constant(key.span, TEXT, key.name) if isinstance(key, tree.Name) else text(scope, key)
        for key, _ in node.pairs
    ]
    values = conversions.infer_alike(scope, [v for _, v in node.pairs], _item_hint(hint, Tag.MAP))
    for (key, _), value in zip(node.pairs, values, strict=True):
        if isinstance(key, tree.Name):
            _doubt_key(scope, key, value, is_field=False)
    item = conversions.common_type(values, tr("a map's values"))
    return map_of(scope, node.span, keys, values, types.map_of(item, _enum_of_keys(hint)))


def _enum_of_keys(hint: Type | None) -> str:
    return hint.name if hint and hint.tag is Tag.MAP else ""


def _doubt_key(scope: Scope, key: tree.Name, value: ir.Expression, is_field: bool) -> None:
    """In `{t: 3}` the key is the word, even where `t` is a variable that could be one."""
    variable, name = scope.variable(key.name), key.name
    if variable is None or variable.type.present.tag not in (Tag.TEXT, Tag.ENUM, Tag.KIND):
        return
    # `{who: who}` and `{outcome: hit}` are records whose fields are named for what they hold.
    is_read = any(isinstance(n, ir.Local) and n.variable is variable for n in ir.walk(value))
    if is_field and (is_read or types.join(variable.type, value.type)):
        return
    if not (isinstance(value, ir.Local) and is_read):
        message = tr("this key is the word `{name}`, not the value of `{name}`", name=name)
        word = (
            tr("rename `{name}` to keep the field", name=name)
            if is_field
            else tr('`"{name}"` for the word', name=name)
        )
        hint = tr('write `"{{name}}"` for its value, or {text}', name=name, text=word)
        scope.doubts[key.span] = message, hint


def map_of(
    scope: Scope,
    span: Span,
    keys: Sequence[ir.Expression],
    values: Sequence[ir.Expression],
    type: Type,
) -> ir.Expression:
    keys = [map_keys.checked(scope, type, key) for key in keys]
    pairs = tuple(part for pair in zip(keys, values, strict=True) for part in pair)
    return ir.Operation(span, type, Op.MAP, pairs)


def _record(
    scope: Scope, span: Span, pairs: list[tuple[tree.Name, tree.Expression]], hint: Type | None
) -> ir.Expression:
    wanted = hint.field_types if hint and hint.tag is Tag.RECORD else {}
    if hint and hint.tag is Tag.RECORD and hint.name in scope.book.records:
        fields = scope.book.records[hint.name].fields
        given = {}
        for key, value in pairs:
            require_field(hint, key.name, key.span)
            given[key.name] = conversions.expect(scope, value, wanted[key.name], fields[key.name])
        return named_record(span, hint, fields, given)
    values = {k.name: scope.infer(value, wanted.get(k.name)) for k, value in pairs}
    type = types.record_of({name: value.type for name, value in values.items()})
    return ir.Operation(span, type, Op.RECORD, tuple(values.values()), tuple(values))


def require_field(record: Type, name: str, span: Span) -> None:
    mention(span, Part(record, name))
    if name not in record.fields:
        raise no_such_field(record, name, span, suggest(name, record.fields))


def named_record(
    span: Span, type: Type, fields: Mapping[str, Value], given: dict[str, ir.Expression]
) -> ir.Expression:
    """A record of declared fields, with the defaults filled in."""
    left_out = [field for name, field in fields.items() if name not in given]
    if missing := required(left_out):
        message = tr("this needs {names}", names=listing(missing, "and"))
        raise Mistake("missing-field", message, span, tr("give it, or declare a default for it"))
    values = given | {field.name: ir.DefaultOf(span, field.type, field) for field in left_out}
    return ir.Operation(span, type, Op.RECORD, tuple(values.values()), tuple(values))


def comprehension(scope: Scope, node: tree.Comprehension, hint: Type | None) -> ir.Expression:
    clauses = []
    with scope.block():
        for name, value in node.clauses:
            if name is None:
                clauses.append(ir.Clause(None, operators.condition(scope, value)))
                scope.assume(clauses[-1].value)
            else:
                items = conversions.sequence(scope, value)
                variable = scope.declare(name.name, items.type.item, name.span, Binding.LOOP)
                clauses.append(ir.Clause(variable, items))
        wanted = _item_hint(hint, Tag.LIST)
        item = scope.infer(node.item, wanted)
    if _wants_present(wanted, item.type):
        item = conversions.present(item)
    return ir.Comprehension(node.span, types.list_of(item.type), item, tuple(clauses))
