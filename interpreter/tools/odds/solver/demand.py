"""Finds which fields of a returned record are ever read, so that the rest need not be told apart.

An opposed roll may report both dice, and its caller look only at who won.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.ir import Logic
from rulewright.interpreter.model.symbols import Procedure
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Record

# What is read of each field, or under `_ITEMS` of a list's items; None is the whole value.
Wanted: TypeAlias = "dict[str, Wanted] | None"

_Node: TypeAlias = ir.Expression | ir.Statement
_ITEMS = "[]"


class Demand:
    """`open_up` has a procedure's body studied, or says that other code sees its arguments too."""

    def __init__(self, open_up: Callable[[Procedure], bool]) -> None:
        self._open_up = open_up
        self._users: dict[_Node, list[_Node]] = {}
        self._reads: dict[ir.Variable, list[ir.Local]] = {}
        self._of_variables: dict[ir.Variable, Wanted] = {}

    def study(self, block: ir.Block, outlasting: Iterable[ir.Variable]) -> None:
        self._of_variables |= dict.fromkeys(outlasting)
        for node in ir.walk(block):
            for child in ir.children(node):
                self._users.setdefault(child, []).append(node)
            if isinstance(node, ir.Local):
                self._reads.setdefault(node.variable, []).append(node)

    def is_a_statements_value(self, node: ir.Expression) -> bool:
        users = self._users.get(node, ())
        return any(isinstance(user, ir.Let | ir.Jump | ir.Evaluate) for user in users)

    def of(self, node: ir.Expression) -> Wanted:
        users = self._users.get(node)
        return _union(self._by(user, node) for user in users) if users else None

    def _of_variable(self, variable: ir.Variable) -> Wanted:
        if variable not in self._of_variables:
            self._of_variables[variable] = None  # if it comes back round to itself
            self._of_variables[variable] = _union(map(self.of, self._reads.get(variable, ())))
        return self._of_variables[variable]

    def _by(self, user: _Node, node: ir.Expression) -> Wanted:
        match user:
            case ir.Item(key=ir.Constant(value=name)) if node.type.tag is Tag.RECORD:
                return {name: self.of(user)}
            case ir.Item() if node is user.target and node.type.tag is Tag.LIST:
                return {_ITEMS: self.of(user)}
            case ir.Total() | ir.Present():
                return self.of(user)
            case ir.Lazy(operator=Logic.IF) if node is not user.operands[0]:
                return self.of(user)
            case ir.Comprehension() if node is user.item:
                whole = self.of(user)
                return whole and whole.get(_ITEMS)
            case ir.Let(variable=local) | ir.Assign(target=ir.Local(variable=local)):
                return self._of_variable(local) if node is user.value else {}
            case ir.Call(procedure=procedure) if self._open_up(procedure):
                name = next(name for name, value in user.arguments if value is node)
                return self._of_variable(procedure.body.given[[*procedure.parameters].index(name)])
        return None


def _union(demands: Iterable[Wanted]) -> Wanted:
    merged: dict[str, Wanted] = {}
    for demand in demands:
        if demand is None:
            return None
        for name, inner in demand.items():
            merged[name] = _union((merged[name], inner)) if name in merged else inner
    return merged


def trimmed(value: Any, wanted: Wanted) -> Any:
    """The value with none in place of each field that is not read."""
    if wanted is None:
        return value
    if isinstance(value, Record):
        return Record(
            (name, trimmed(field, wanted[name]) if name in wanted else None)
            for name, field in value.items()
        )
    if type(value) is tuple:
        return tuple([trimmed(item, wanted.get(_ITEMS)) for item in value])
    return value
