"""Infers the type of an expression, by handing each sort of node to the module that checks it."""

from __future__ import annotations

from functools import partial

from rulewright.interpreter.check import (
    calls,
    conversions,
    instances,
    literals,
    operators,
    questions,
    references,
)
from rulewright.interpreter.check.listener import LISTENER, mention
from rulewright.interpreter.check.scope import Characters, Inference, Scope
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.types import (
    ANY_CHARACTER,
    BOOL,
    DICE,
    INT,
    INVALID,
    NONE,
    NUMBER,
    Tag,
    Type,
)
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.names import is_name
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.syntax import tree


def new_scope(
    book: Rulebook,
    problems: Problems,
    inference: Inference | None = None,
    characters: Characters | None = None,
) -> Scope:
    infer = partial(listener.infer, _recovering) if (listener := LISTENER.get()) else _recovering
    return Scope(book, problems, infer, inference or Inference(), characters)


def _recovering(scope: Scope, node: tree.Expression, hint: Type | None) -> ir.Expression:
    before = scope.invalid_count
    try:
        checked = _infer(scope, node, hint and hint.present)
        if checked.type.items and not isinstance(checked, ir.Local):
            types.require_small(checked.type, node.span)
    except Mistake as mistake:
        return scope.recover(mistake, node.span, before)
    return scope.invalid(node.span) if checked.type == INVALID else checked


def _infer(scope: Scope, node: tree.Expression, hint: Type | None) -> ir.Expression:
    match node:
        case tree.Name():
            return references.name(scope, node, hint)
        case tree.Attribute():
            return references.attribute(scope, node, hint)
        case tree.Literal(value=value):
            type = NONE if value is None else BOOL if isinstance(value, bool) else NUMBER
            return ir.Constant(node.span, INT if value.__class__ is int else type, value)
        case tree.Operation():
            return operators.operation(scope, node, hint)
        case tree.Compare():
            return operators.compare(scope, node)
        case tree.Call():
            return calls.call(scope, node, hint)
        case tree.Text():
            return literals.text(scope, node)
        case tree.Index():
            return references.index(scope, node)
        case tree.Dice() if hint and hint.tag is Tag.ENUM and is_name(node.span.text):
            return references.name(scope, tree.Name(node.span, node.span.text), hint)  # such as d6
        case tree.Dice():
            return literals.dice(scope, node, keep=hint == DICE)
        case tree.ListOf():
            return literals.list_of(scope, node, hint)
        case tree.Braces():
            return literals.braces(scope, node, hint)
        case tree.Comprehension():
            return literals.comprehension(scope, node, hint)
        case tree.Has():
            return instances.has(scope, node)
        case tree.IsKind():
            return _is_kind(scope, node)
        case tree.New():
            return calls.new(scope, node)
        case tree.Ask():
            return questions.ask(scope, node, hint)
    return ir.Constant(node.span, INVALID, None)


def _is_kind(scope: Scope, node: tree.IsKind) -> ir.Expression:
    who, name = scope.infer(node.who, ANY_CHARACTER), node.kind.name
    if who.type.present.tag is Tag.INSTANCE:
        feature = scope.require(scope.book.conditions, node.kind, "feature")
        if feature.instance:
            return ir.IsKind(node.span, BOOL, who, feature.instance)
    who = conversions.convert(scope, who, types.optional(ANY_CHARACTER), tr("what is before `is`"))
    if name not in scope.book.kinds:
        hint = tr("`is` tests a character's kind; compare other things with `==`")
        raise Mistake(
            "unknown-name", tr("there is no kind `{name}`", name=name), node.kind.span, hint
        )
    return ir.IsKind(node.span, BOOL, who, mention(node.kind.span, scope.book.kinds[name]))
