"""Brings an expression to the type that its place wants, or to one shared with its neighbours."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import enums_called
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Value
from rulewright.interpreter.model.types import (
    BOOL,
    DICE,
    INT,
    INVALID,
    NONE,
    NUMBER,
    TEXT,
    UNKNOWN,
    Tag,
    Type,
)
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree

# For a message: words such as "a condition", or a declaration, which is named only if need be
Place = str | Value


def expect(scope: Scope, node: tree.Expression, wanted: Type, what: Place = "") -> ir.Expression:
    return convert(scope, scope.infer(node, wanted), wanted, what)


def convert(scope: Scope, value: ir.Expression, wanted: Type, what: Place = "") -> ir.Expression:
    if value.type == wanted:
        return value
    what = what if isinstance(what, str) else tr("`{name}`", name=what.name)
    if wanted.present.tag is Tag.INSTANCE and value.type.present.tag is Tag.KIND:
        # A character stands for the only such instance that they have.
        feature = scope.book.conditions.get(wanted.present.name)
        holds = feature.kind.type if feature and feature.kind else value.type.present
        if feature and types.overlap(value.type.present, holds):
            return ir.Has(value.span, wanted.present, present(value), feature, ())
    if not types.fits(value.type, wanted):
        if not types.fits(value.type.present, wanted):
            scope.problems.append(mismatch(value, wanted, what).diagnostic)
            return scope.invalid(value.span)
        value = present(value)
    is_named_number = what[:1] == "`" and wanted.present in (INT, NUMBER)
    is_typed = scope.characters and is_named_number and isinstance(value, ir.Dice)
    if is_typed and (die := re.fullmatch(r"[dD](\d+)", value.span.text)):
        message = tr("`{die}` was rolled, since {what} takes a number", die=die[0], what=what)
        scope.doubts[value.span] = message, tr("write `{die}` for the die's size", die=die[1])
    if types.holds(value.type, Tag.ROLL) and not types.holds(wanted, Tag.ROLL):
        return ir.Total(value.span, types.without_rolls(value.type), value)
    return value


def present(value: ir.Expression) -> ir.Expression:
    return (
        ir.Present(value.span, value.type.item, value) if value.type.tag is Tag.OPTIONAL else value
    )


def sequence(scope: Scope, node: tree.Expression, item_hint: Type | None = None) -> ir.Expression:
    """Something to go through: a list, or a map's keys."""
    value = present(scope.infer(node, item_hint and types.list_of(item_hint)))
    if value.type.tag is Tag.MAP:
        return ir.Operation(value.span, types.list_of(value.type.key), Op.KEYS, (value,))
    if value.type == INVALID:
        return ir.Constant(node.span, types.list_of(INVALID), ())
    if value.type.tag is not Tag.LIST:
        hint = tr("write a list such as `[a, b]`, a range such as `1..3`, or `every(kind)`")
        message = tr("this must be a list, but it is {type}", type=value.type.phrase)
        scope.problems.add("type-mismatch", message, node.span, hint)
        return ir.Constant(scope.invalid(node.span).span, types.list_of(INVALID), ())
    return value


def mismatch(value: ir.Expression, wanted: Type, what: str = "") -> Mistake:
    actual, wanted = value.type.present, wanted.present
    message = tr(
        "{what} must be {wanted}, but {value} is ",
        what=what or tr("this"),
        wanted=wanted.phrase,
        value=tr("this") if what else tr("it"),
    )
    hint = tr("give {wanted} here", wanted=wanted.phrase)
    if actual in (NUMBER, types.FRACTIONAL_DICE) and wanted in (*types.WHOLE, DICE):
        message += tr("a number, which may be a fraction")
        hint = tr("say how it rounds, with `floor(...)`, `ceil(...)` or `round(...)`")
        return Mistake("needs-rounding", message, value.span, hint)
    if actual == DICE and wanted in types.NUMERIC:
        hint = tr("roll them with `roll({text})`", text=value.span.text)
    elif wanted == BOOL and actual in types.NUMERIC:
        hint = tr("compare it, as in `{text} > 0`", text=value.span.text)
    elif wanted == BOOL and value.type.tag is Tag.OPTIONAL:
        hint = tr("write `{text} != none`", text=value.span.text)
    elif wanted == BOOL and actual in types.OPEN_ENUMS.values():
        hint = tr("write `who has {text}`", text=value.span.text)
    elif wanted.tag is actual.tag is Tag.INSTANCE and not actual.name:
        hint = tr("test it first, as in `if item is {wanted}:`", wanted=wanted)
    elif wanted.tag is Tag.INSTANCE and actual in types.OPEN_ENUMS.values():
        hint = tr("say whose, as in `WHO.{text}`", text=value.span.text)
    elif wanted.tag is Tag.KIND and actual.tag is Tag.INSTANCE:
        hint = tr(
            "its holder is `{text}.holder`, and `remove {text} from WHO` takes it away",
            text=value.span.text,
        )
    elif wanted == TEXT:
        hint = tr('write `"{{text}}"` to make it text', text=value.span.text)
    elif wanted.tag is Tag.LIST and types.fits(actual, wanted.item):
        hint = tr("put it in brackets: `[{text}]`", text=value.span.text)
    elif actual.tag is wanted.tag is Tag.MAP and wanted.name not in ("", actual.name):
        hint = tr("declare its type as `{wanted}`", wanted=wanted)
    elif wanted.tag is Tag.ENUM and actual == TEXT:
        hint = tr("write a member's name with no quotes")
    elif actual == NONE:
        hint = tr("declare the type as `{wanted}?` to allow none", wanted=wanted)
    elif actual.tag is wanted.tag is Tag.KIND and types.fits(wanted, actual):
        hint = tr("test it first, as in `if who is {wanted}:`", wanted=wanted)
    elif actual.tag is wanted.tag is Tag.RECORD and set(actual.fields) != set(wanted.fields):
        hint = tr(
            "they differ in {names}",
            names=listing(sorted({*actual.fields} ^ {*wanted.fields}), "and"),
        )
    return Mistake("type-mismatch", message + actual.phrase, value.span, hint)


def needs_hint(scope: Scope, node: tree.Expression) -> bool:
    """Whether an expression's meaning may depend on what stands beside it."""
    match node:
        case tree.Name(name=name):
            return scope.variable(name) is None and name in scope.book.enums_by_member
        case tree.Attribute(target=tree.Name(name=name)):
            return scope.variable(name) is None and len(enums_called(scope.book, name)) > 1
        case tree.Dice() | tree.Braces():
            return True
        case tree.Operation(operator=operator, operands=operands):
            parts = operands[1:] if operator == "if" else operands
            return any(needs_hint(scope, part) for part in parts)
        case tree.ListOf(items=items):
            return all(needs_hint(scope, item) for item in items)
    return False


def infer_alike(
    scope: Scope, nodes: Sequence[tree.Expression], hint: Type | None = None
) -> list[ir.Expression]:
    """Infers values that should share a type, letting the clear ones settle the rest."""
    found = {node: scope.infer(node, hint) for node in nodes if not needs_hint(scope, node)}
    clear = (value.type for value in found.values() if value.type not in (NONE, UNKNOWN))
    hint = hint or next(clear, None) or shared_enum(scope, nodes)
    return [found.get(node) or scope.infer(node, hint) for node in nodes]


def common_type(values: Sequence[ir.Expression], what: str) -> Type:
    joined = UNKNOWN
    for value in values:
        wider = types.join(joined, value.type)
        if wider is None:
            raise differs(value.span, value.type, joined, what)
        joined = wider
    return joined


def differs(span: Span, actual: Type, others: Type, what: str) -> Mistake:
    message = tr(
        "{what} must share a type, but this is {actual} and another {others}",
        what=what,
        actual=actual.phrase,
        others=others.phrase,
    )
    hint = tr("make them the same type")
    if actual.tag is others.tag is Tag.KIND:
        hint = tr("give the kinds one parent with `is`")
    elif actual.tag is others.tag is Tag.RECORD:
        hint = tr("give them the same fields, or declare a record and name it in `returns`")
    elif {actual.tag, others.tag} == {"enum", "text"}:
        hint = tr("write a member's name with no quotes")
    return Mistake("type-mismatch", message, span, hint)


def shared_enum(scope: Scope, nodes: Sequence[tree.Expression]) -> Type | None:
    """The one enum that has all the bare names among `nodes`, if there is just one."""
    flat = [item for n in nodes for item in (n.items if isinstance(n, tree.ListOf) else (n,))]
    words = [n.name for n in flat if isinstance(n, tree.Name) and not scope.variable(n.name)]
    each = [scope.book.enums_by_member.get(word, []) for word in words] or [[]]
    owners = [enum for enum in each[0] if all(enum in enums for enums in each)]
    return owners[0].type if len(owners) == 1 else None
