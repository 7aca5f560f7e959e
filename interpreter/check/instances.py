"""Checks code that gives, removes, tests for or reads a condition, a feature or an instance."""

from __future__ import annotations

from rulewright.interpreter.check import binding, conversions
from rulewright.interpreter.check.features import is_ambiguous
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import no_such_field
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import THIS, Body, Condition, Procedure, Value
from rulewright.interpreter.model.types import ANY_CHARACTER, BOOL, INVALID, TEXT, Tag, Type
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing, suggest
from rulewright.interpreter.source.nodes import Node, Scalar
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.parser import parse_expression

_Subject = tuple[Condition | None, tuple[ir.Argument, ...], ir.Expression | None]


def has(scope: Scope, node: tree.Has) -> ir.Expression:
    who = conversions.expect(
        scope, node.who, types.optional(ANY_CHARACTER), tr("what has a condition")
    )
    who = conversions.present(who)
    return ir.Has(node.span, BOOL, who, *subject(scope, node.condition, who))


def remove(scope: Scope, node: tree.Remove) -> ir.Statement:
    who = conversions.expect(scope, node.who, ANY_CHARACTER, tr("what has a condition"))
    return ir.Remove(node.span, who, *subject(scope, node.condition, who))


def apply(scope: Scope, span: Span, written: tree.Expression, who: ir.Expression) -> ir.Apply:
    """Besides its parameters, an instance may be given its `name` and its starting state."""
    found = _declared(scope, written)
    if not found or not found.instance:
        condition, arguments, which = subject(scope, written, who, complete=True)
        return ir.Apply(span, who, condition, arguments, None, which)
    assert isinstance(written, tree.Call)
    _require_holder(found, who)
    takes = {**found.parameters, **found.instance.fields}
    takes.setdefault("name", Value(Declaration("parameter", "name", span), TEXT))
    given = binding.bind(scope, written, takes, complete=False)
    if missing := [name for name in found.required if name not in dict(given)]:
        message = tr("`{found}` needs {names}", found=found.name, names=listing(missing, "and"))
        raise Mistake(
            "arguments",
            message,
            written.span,
            tr("write `{found}({missing}=...)`", found=found.name, missing=missing[0]),
        )
    arguments = tuple(each for each in given if each.name in found.parameters)
    settings = tuple(each for each in given if each.name not in found.parameters)
    return ir.Apply(span, who, found, arguments, None, settings=settings)


def starting(scope: Scope, node: Node, who: ir.Expression) -> ir.Apply:
    """One of the `features` that a preset lists."""
    hint = tr('write `[quick, "revolver(shots=3)"]`, with quotes around any that has a comma')
    is_whole = isinstance(node, Scalar) and node.text.count("(") == node.text.count(")")
    written = parse_expression(node.span) if is_whole else None
    if isinstance(written, tree.Name):
        written = tree.Call(written.span, written, ())
    if not isinstance(written, tree.Call):
        raise Mistake("wrong-shape", tr("this must be the name of a feature"), node.span, hint)
    found = declared(scope, written.callee, who.replace(span=node.span))
    if found.kind and not types.fits(who.type, found.kind.type):
        raise _wrong_holder(found, who.type, node.span, tr("check the preset's `kind`"))
    return apply(scope, node.span, written, who).replace(is_starting=True)


def subject(
    scope: Scope, written: tree.Expression, who: ir.Expression, complete: bool = False
) -> _Subject:
    """A declared condition with its arguments, or else a computed one or an instance."""
    if found := _declared(scope, written):
        assert isinstance(written, tree.Call)
        _require_holder(found, who)
        return found, binding.bind(scope, written, found.parameters, complete), None
    if isinstance(written, tree.Call) and written.span == written.callee.span:
        written = written.callee
    if isinstance(written, tree.Name) and not scope.variable(written.name):
        own = None if complete else labelled_by(scope, who, written)
        if labelled := own or labelled_by(scope, None, written):
            return None, (), labelled
        raise _unknown(scope, written)
    if isinstance(written, tree.Call) and not scope.may_call(written.callee.name):
        raise _unknown(scope, written.callee)
    which = conversions.present(scope.infer(written))
    if not _is_subject(which.type) and which.type != INVALID:
        hint = tr("name a condition or a feature")
        if which.type == TEXT:
            hint = tr("write `member(condition, {text})`", text=which.span.text)
        message = tr(
            "this must be a condition, a feature or an instance, not {type}", type=which.type.phrase
        )
        raise Mistake("type-mismatch", message, which.span, hint)
    return None, (), which


def _is_subject(type: Type) -> bool:
    return type.tag is Tag.INSTANCE or type in types.OPEN_ENUMS.values()


def _holds_subject(scope: Scope, name: tree.Name) -> bool:
    variable = scope.variable(name.name)
    return bool(variable and _is_subject(variable.type.present))


def _declared(scope: Scope, written: tree.Expression) -> Condition | None:
    if not isinstance(written, tree.Call):
        return None
    if _holds_subject(scope, written.callee) and not written.arguments:
        return None
    return mention(written.callee.span, scope.find(scope.book.conditions, written.callee.name))


def _unknown(scope: Scope, name: tree.Name) -> Mistake:
    book = scope.book
    noun = tr("condition or feature") if book.declared.section("features") else tr("condition")
    hint = suggest(name.name, book.conditions) or tr("this rulebook declares no condition")
    return Mistake(
        "unknown-name",
        tr("there is no {noun} `{name}`", noun=noun, name=name.name),
        name.span,
        hint,
    )


def _require_holder(found: Condition, who: ir.Expression) -> None:
    if found.kind and not types.overlap(who.type, found.kind.type):
        hint = tr("check the {sort}'s `for`", sort=found.declared.sort)
        raise _wrong_holder(found, who.type, who.span, hint)


def _wrong_holder(found: Condition, who: Type, span: Span, hint: str) -> Mistake:
    assert found.kind
    message = tr(
        "`{found}` is for {type}, but this is {type2}",
        found=found.name,
        type=found.kind.type.phrase,
        type2=who.phrase,
    )
    return Mistake("type-mismatch", message, span, hint)


def listed(
    scope: Scope, span: Span, who: ir.Expression, name: tree.Expression | None
) -> ir.Expression:
    """`instances(who)` and `instances(who, feature)`, where the feature may be computed."""
    if not isinstance(name, tree.Name) or _holds_subject(scope, name):
        wanted = types.OPEN_ENUMS["feature"]
        which = conversions.expect(scope, name, wanted, tr("the feature")) if name else None
        return ir.Has(span, types.list_of(types.ANY_INSTANCE), who, None, (), which)
    found = declared(scope, name, who)
    if found.instance is None:
        message = tr("`{found}` is a plain condition, which has no instances", found=found.name)
        raise Mistake(
            "arguments", message, name.span, tr("write `applied(who, {found})`", found=found.name)
        )
    return ir.Has(span, types.list_of(found.instance.type), who, found, ())


def declared(scope: Scope, name: tree.Name, who: ir.Expression) -> Condition:
    if not (found := mention(name.span, scope.find(scope.book.conditions, name.name))):
        raise _unknown(scope, name)
    _require_holder(found, who)
    return found


def held_by(scope: Scope, node: tree.Attribute, who: ir.Expression) -> ir.Expression | None:
    """`Ada.revolver` is her only one, and at the table `Ada.revolver_2` is the one so called."""
    found = scope.find(scope.book.conditions, node.field.name)
    if found and found.instance:
        _require_holder(found, who)
        return ir.Has(node.span, found.instance.type, who, found, ())
    labelled = labelled_by(scope, who, node.field)
    return labelled and labelled.replace(span=node.span)


def labelled_by(scope: Scope, who: ir.Expression | None, label: tree.Name) -> ir.Expression | None:
    """At the table, the instance of this name that `who` holds, or with none that anyone does."""
    if not scope.characters or not isinstance(who, ir.Constant | None):
        return None
    found = scope.characters.instance(who.value if who else None, label.name)
    return ir.Constant(label.span, found[1].type, found[0]) if found else None


def feature_with(scope: Scope, field: str) -> str | None:
    """For a hint, so a pack's features are not loaded to find one."""
    own = (f for f in scope.book.conditions.values() if not f.declared.pack)
    return next((f.name for f in own if f.instance and field in f.instance.fields), None)


def holder(scope: Scope, span: Span, instance: ir.Expression) -> ir.Expression:
    feature = scope.book.conditions.get(instance.type.name)
    type = feature.kind.type if feature and feature.kind else ANY_CHARACTER
    return ir.Operation(span, type, Op.HOLDER, (instance,))


def part(scope: Scope, span: Span, instance: ir.Expression, name: tree.Name) -> ir.Expression:
    """One of an instance's fields or parameters, its `holder` or its `name`."""
    feature = scope.book.conditions.get(instance.type.name)
    fields = feature.instance.fields if feature and feature.instance else {}
    parameters = feature.parameters if feature else {}
    if field := scope.find(fields, name.name):
        return ir.FieldRead(span, field.type, instance, field)
    if feature and (parameter := mention(name.span, scope.find(parameters, name.name))):
        record = ir.Has(span, feature.record, instance, feature, ())
        return ir.Item(span, parameter.type, record, ir.Constant(name.span, TEXT, parameter.name))
    if name.name == "holder":
        return holder(scope, span, instance)
    if name.name == "name":
        return ir.Operation(span, TEXT, Op.LABEL, (instance,))
    hint = suggest(name.name, [*fields, *parameters, "holder", "name"])
    hint = hint if feature else tr("test which it is first, as in `if item is FEATURE:`")
    raise no_such_field(instance.type, name.name, name.span, hint)


def implied(scope: Scope, name: tree.Name) -> ir.Expression | None:
    """Wherever there is `this`, there are `self` and the feature's parameters."""
    variable = scope.variable(THIS)
    if not variable or variable.type.tag is not Tag.INSTANCE or scope.characters:
        return None
    this = ir.Local(name.span, variable.type, variable)
    if name.name == "self":
        return holder(scope, name.span, this)
    feature = scope.book.conditions.get(variable.type.name)
    return (
        part(scope, name.span, this, name) if feature and name.name in feature.parameters else None
    )


def with_parameters_read(scope: Scope, procedure: Procedure) -> Body:
    """A granted procedure reads its feature's parameters first, as it may remove the instance."""
    body = procedure.body
    if not procedure.feature:
        return body
    used = {node.variable for node in ir.walk(body.statements) if isinstance(node, ir.Local)}
    this, lets = body.given[0], []
    for name, variable in scope.blocks[0].items():
        if variable in used and variable not in body.given:
            at = variable.span
            value = part(scope, at, ir.Local(at, this.type, this), tree.Name(at, name))
            lets.append(ir.Let(at, variable, value))
    return body._replace(statements=(*lets, *body.statements))


def granted_for(scope: Scope, node: tree.Call, procedure: Procedure) -> Procedure:
    """Where several features grant a procedure of one name, the first argument says whose."""
    choices = scope.book.granted.get(procedure.declared.name, {})
    if len(choices) < 2 or not node.arguments:
        return procedure
    first, known, invalid = node.arguments[0].value, len(scope.problems), scope.invalid_count
    type = scope.infer(first).type.present
    del scope.problems[known:]
    scope.invalid_count = invalid  # or the mistake below would pass for one already reported
    if type.tag is Tag.INSTANCE and type.name in choices:
        return choices[type.name]
    if (this := scope.variable(THIS)) and this.type.name in choices and type.tag is Tag.KIND:
        return choices[this.type.name]
    if type.tag is not Tag.KIND or not is_ambiguous(choices):
        return procedure
    # Rules keep the one that they meant before a later pack granted another.
    earliest, *later = sorted(
        (scope.book.conditions[name].declared for name in choices), key=lambda each: each.pack
    )
    if not scope.characters and all(
        each.pack > earliest.pack and each.span.file is not node.span.file for each in later
    ):
        return choices[earliest.name]
    message = tr(
        "{names} each grant `{callee}`", names=listing(choices, "and"), callee=node.callee.name
    )
    hint = tr(
        "say which, as in `{text}.{choices}`", text=first.span.text, choices=next(iter(choices))
    )
    raise Mistake("ambiguous-name", message, first.span, hint)
