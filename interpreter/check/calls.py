"""Checks calls of procedures, and the arguments of conditions, records and `new`."""

from __future__ import annotations

from rulewright.interpreter.check import (
    binding,
    conversions,
    functions,
    instances,
    literals,
    possessions,
)
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.check.type_names import no_such_field
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.operators import FUNCTIONS, HIDDEN_BY_ALIASES
from rulewright.interpreter.model.symbols import (
    Field,
    Kind,
    Preset,
    Procedure,
    Role,
    find,
    required,
)
from rulewright.interpreter.model.types import TEXT, Type
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import listing, loose, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree

FEATURES = types.list_of(types.OPEN_ENUMS["feature"])


def call(scope: Scope, node: tree.Call, hint: Type | None, is_used: bool = True) -> ir.Expression:
    name, book = node.callee.name, scope.book
    if name == "super":
        replaced = scope.procedure and scope.inference.replaced_by(scope.procedure)
        if not replaced:
            message = tr("`super` calls the procedure that this one replaces, and there is none")
            hint_text = tr("use it in a house rule, in a procedure named like one of the base's")
            raise Mistake("no-super", message, node.callee.span, hint_text)
        return _procedure(scope, node, replaced, is_used)
    if name in book.procedures:
        return _procedure(scope, node, book.procedures_in(node.span)[name], is_used)
    if record := mention(node.callee.span, book.records.get(name)):
        given = dict(binding.bind(scope, node, record.fields, complete=False))
        return literals.named_record(node.span, record.type, record.fields, given)
    procedure = scope.find(book.procedures, name)
    if name in FUNCTIONS and not (procedure and name in HIDDEN_BY_ALIASES):
        mention(node.callee.span, FUNCTIONS[name])
        return functions.call(scope, node, hint)
    if procedure:
        return _procedure(scope, node, procedure, is_used)
    if name in possessions.FORMS:
        return possessions.call(scope, node)
    hint_text = suggest(
        name,
        [*book.procedures, *FUNCTIONS, *possessions.FORMS],
        tr("declare it under `procedures`"),
    )
    if name in book.kinds or name in book.presets:
        hint_text = tr("write `new {name}(...)`", name=name)
    raise Mistake(
        "unknown-name", tr("there is no procedure `{name}`", name=name), node.callee.span, hint_text
    )


def _procedure(scope: Scope, node: tree.Call, procedure: Procedure, is_used: bool) -> ir.Call:
    if procedure.feature and node.callee.name != "super":
        procedure = instances.granted_for(scope, node, procedure)
    mention(node.callee.span, procedure)
    arguments = binding.bind(scope, node, procedure.parameters, complete=True)
    result = scope.inference.result_of(procedure, node.span, is_used)
    return ir.Call(node.span, result, procedure, arguments)


def new(scope: Scope, node: tree.New) -> ir.Expression:
    kind, preset = kind_or_preset(scope, node.call.callee)
    name = features = None
    settings: list[ir.Setting] = []
    for key, value in node.call.arguments:
        if key is None:
            hint = tr("write `new {callee}(stat=value)`", callee=node.call.callee.name)
            raise Mistake(
                "arguments", tr("this value does not say which stat it is"), value.span, hint
            )
        if key.name == "name":
            name = conversions.expect(scope, value, TEXT, "`name`")
            continue
        if lists_features(kind, key.name):
            features = conversions.expect(scope, value, FEATURES, "`features`")
            continue
        field = settable(scope, kind, key.name, key.span)
        if any(setting.field == field.name for setting in settings):
            raise Mistake(
                "arguments",
                tr("`{field}` is given twice", field=field.name),
                key.span,
                tr("keep one"),
            )
        settings.append(ir.Setting(field.name, None, binding.argument(scope, field, value)))
    return new_character(node.span, kind, preset, name, settings).replace(features=features)


def lists_features(kind: Kind, word: str) -> bool:
    """Whether `features=` gives a new character features, rather than setting a stat."""
    return loose(word) == "features" and not find(kind.fields, word)


def kind_or_preset(scope: Scope, name: tree.Name) -> tuple[Kind, Preset | None]:
    choices: dict[str, Kind | Preset] = {**scope.book.kinds, **scope.book.presets}
    found = scope.require(choices, name, tr("kind or preset"))
    return (found.kind, found) if isinstance(found, Preset) else (found, None)


def settable(scope: Scope, kind: Kind, name: str, span: Span) -> Field:
    """The field that a new character may be given a value for."""
    field = mention(span, scope.find(kind.fields, name))
    if field is None:
        hint = suggest(name, [f.name for f in kind.with_role(Role.STAT, Role.RESOURCE, Role.STATE)])
        raise no_such_field(kind.type, name, span, hint)
    if field.role is Role.DERIVED:
        message = tr(
            "`{field}` is worked out from other values, and cannot be set", field=field.name
        )
        raise Mistake("read-only", message, span, tr("set the stats that it comes from"))
    return field


def new_character(
    span: Span,
    kind: Kind,
    preset: Preset | None,
    name: ir.Expression | None,
    settings: list[ir.Setting],
) -> ir.New:
    given = {setting.field for setting in settings}
    if preset:
        written = (key.partition(".")[0] for key in preset.declared.section("(values)"))
        given |= {field.name for name in written if (field := find(kind.fields, name))}
    given |= {field.sets for field in kind.fields.values() if field.name in given}
    stats = (field for field in kind.with_role(Role.STAT) if not field.is_own_name)
    if missing := [name for name in required(stats) if name not in given]:
        message = tr(
            "{type} needs {names}, which has no default",
            type=kind.type.phrase,
            names=listing(missing, "and"),
        )
        raise Mistake("missing-field", message, span, tr("add `{missing}=...`", missing=missing[0]))
    return ir.New(span, kind.type, kind, preset, name, tuple(settings))
