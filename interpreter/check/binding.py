"""Matches the arguments of a procedure, a record or a condition to its parameters."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.interpreter.check import conversions, die_sizes
from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.symbols import Value, required
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import counted, listing, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.syntax import tree


def bind(
    scope: Scope, node: tree.Call, parameters: Mapping[str, Value], complete: bool
) -> tuple[ir.Argument, ...]:
    """Matches arguments to parameters; if `complete`, those without a default must be given."""
    callee, order = node.callee.name, list(parameters.values())
    targets: dict[str, tree.Expression] = {}
    named = False
    for position, (name, value) in enumerate(_with_groups_opened(scope, node, parameters)):
        if name is None and named:
            message = tr("an argument with no name cannot follow a named one")
            raise Mistake("arguments", message, value.span, tr("name it, or move it forward"))
        if name is None and position >= len(order):
            message = tr(
                "`{callee}` takes {count}, and this is one more",
                callee=callee,
                count=counted(len(order), "argument"),
            )
            raise Mistake("arguments", message, value.span, _form(parameters))
        named = name is not None
        parameter = (
            mention(name.span, scope.find(parameters, name.name)) if name else order[position]
        )
        if name and parameter is None:
            message = tr("`{callee}` has no parameter `{name}`", callee=callee, name=name.name)
            raise Mistake(
                "arguments", message, name.span, suggest(name.name, parameters, _form(parameters))
            )
        assert parameter
        if parameter.name in targets:
            place = name.span if name else value.span
            raise Mistake(
                "arguments",
                tr("`{parameter}` is given twice", parameter=parameter.name),
                place,
                tr("keep one"),
            )
        targets[parameter.name] = value
    if complete and (missing := [name for name in required(order) if name not in targets]):
        raise Mistake(
            "arguments",
            tr("`{callee}` needs {names}", callee=callee, names=listing(missing, "and")),
            node.span,
            _form(parameters),
        )
    return tuple(
        ir.Argument(name, argument(scope, parameters[name], value))
        for name, value in targets.items()
    )


def _form(parameters: Mapping[str, Value]) -> str:
    if not parameters:
        return tr("it takes nothing")
    return tr("it takes {names}", names=listing(parameters, "and"))


def _with_groups_opened(
    scope: Scope, node: tree.Call, parameters: Mapping[str, Value]
) -> list[tuple[tree.Name | None, tree.Expression]]:
    """A group's name stands for the variables named in it, apart from any given by name."""
    groups, given = scope.book.declared.section("param_groups"), node.arguments
    opened: list[tuple[tree.Name | None, tree.Expression]] = []
    for name, value in given:
        word = value.name if isinstance(value, tree.Name) and name is None else ""
        members = list(groups[word].section("params")) if word in groups else []
        if not any(map(scope.variable, members)) or scope.variable(word):
            opened.append((name, value))
            continue
        members = [m for m in members if all(not key or key.name != m for key, _ in given)]
        in_place = list(parameters)[len(opened) : len(opened) + len(members)] == members
        by_position = in_place and not any(key for key, _ in opened)
        names = (tree.Name(value.span, member) for member in members)
        opened += ((None if by_position else member, member) for member in names)
    return opened


def argument(scope: Scope, owner: Value, node: tree.Expression) -> ir.Expression:
    return die_sizes.unrolled(scope, owner, conversions.expect(scope, node, owner.type, owner))
