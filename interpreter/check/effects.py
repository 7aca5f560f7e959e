"""Follows code through what it calls and reads, and holds formulas to having no effect."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeAlias, TypeVar

from rulewright.interpreter.model import ir, symbols
from rulewright.interpreter.model.ir import Aspect
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Body, Field, Formula, Moment
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.rulebook.packs import entries_of
from rulewright.interpreter.source.diagnostics import Problems

Code: TypeAlias = Formula | Body
AnyNode: TypeAlias = ir.Expression | ir.Statement
_M = TypeVar("_M")


def nodes_of(code: Code) -> Iterator[AnyNode]:
    return ir.walk(code.value if isinstance(code, Formula) else code.statements)


def action_of(node: AnyNode) -> str:
    """What a node itself does that a formula may not, or empty."""
    match node:
        case ir.Roll() | ir.Lookup(key=None):
            return "rolls dice"
        case ir.Deal():
            return "draws or moves cards" if node.deck else "rolls dice"
        case ir.Dice():
            return "rolls dice" if node.type.tag is Tag.ROLL else ""
        case ir.Ask():
            return "asks a question"
        case ir.Assign() | ir.Spend():
            is_local = all(isinstance(ir.root_of(place), ir.Local) for place in ir.places_of(node))
            return "" if is_local else "changes the game"
        case ir.Payment() | ir.New() | ir.Delete() | ir.Apply() | ir.Remove() | ir.MoveClock():
            return "changes the game"
        case ir.Say(is_note=False):
            return "says something"
    return ""


class CallGraph:
    """Which code each node runs, apart from the guards and triggers that changes set off."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.around: dict[str, list[Code]] = {}
        for trigger in book.trigger_events():
            if trigger.event in (Moment.BEFORE, Moment.AFTER):
                self.around.setdefault(trigger.subject, []).append(trigger.body)

    def called_by(self, node: AnyNode) -> list[Code]:
        found: list[Code | None] = []
        match node:
            case ir.Call(procedure=procedure):
                found += [procedure.body, *self.around.get(procedure.name, ())]
                for value in procedure.parameters.values():
                    found += [value.default, value.minimum, value.maximum, value.allowed]
            case ir.Lookup(table=table, column=column):
                found.append(table.roll if node.key is None else None)
                checked = [row for row in table.rows if not row.is_lazy]
                if len(checked) < len(table.rows):
                    found += [v.default for k, v in table.columns.items() if column in (k, None)]
                for row in checked:
                    found += [row.cells.get(column)] if column else row.cells.values()
            case ir.DefaultOf():
                found.append(node.field.default)
        return [code for code in found if code]

    def fields_of(self, read: ir.FieldRead) -> list[Field]:
        """The field as each kind declares it, of the kinds that it may be read from."""
        kinds = self.book.kinds_of(read.who.type) if read.who else [self.book.world]
        return list(dict.fromkeys(kind.fields[read.field.name] for kind in kinds))

    def read_by(self, node: AnyNode) -> list[Code]:
        """The formulas behind a field's value."""
        if not isinstance(node, ir.FieldRead):
            return []
        fields = self.fields_of(node)
        if node.aspect in (Aspect.MINIMUM, Aspect.MAXIMUM):
            return [bound for field in fields if (bound := getattr(field, node.aspect))]
        formulas: list[Code] = [field.formula for field in fields if field.formula]
        name = node.field.name
        is_modified = node.aspect is Aspect.VALUE and node.field.owner.type.tag is not Tag.INSTANCE
        modifying = self.book.modifiers.get(name, ()) if is_modified else ()
        return formulas + [self.book.conditions[each].modifies[name] for each in modifying]


def reached(
    nodes: Iterable[AnyNode],
    leads_to: Callable[[AnyNode], list[Code]],
    nodes_of: Callable[[Code], Iterable[AnyNode]] = nodes_of,
) -> Iterator[AnyNode]:
    """Nodes, and those of all the code that they lead to, however indirectly."""
    pending, seen = [nodes], set()
    while pending:
        for node in pending.pop():
            yield node
            for code in leads_to(node):
                if id(code) not in seen:
                    seen.add(id(code))
                    pending.append(nodes_of(code))


def nodes_reached(book: Rulebook, body: Body) -> Iterator[AnyNode]:
    return reached(nodes_of(body), CallGraph(book).called_by)


def check_effects(graph: CallGraph, problems: Problems) -> None:
    inert = [
        code
        for symbol, code in graph.book.code()
        if isinstance(code, Formula) and not isinstance(code.value, ir.Constant)
        if not _may_act(symbol, code)
    ]
    acting = gathered(inert, _last_action, graph.called_by, lambda own, called: own or called)
    for formula in inert:
        if acting[id(formula)]:
            _require_inaction(formula, graph, acting, problems)


def _last_action(nodes: list[AnyNode]) -> str:
    return next(filter(None, map(action_of, reversed(nodes))), "")


def _may_act(symbol: symbols.Symbol, formula: Formula) -> bool:
    match symbol:
        case symbols.Table():
            return formula is not symbol.roll
        case symbols.Preset():
            return not formula.given
        case symbols.FightPlan():
            return formula is symbol.start or formula is symbol.finish
    return isinstance(symbol, symbols.Shortcut)


def gathered(
    roots: Iterable[Code],
    mark_of: Callable[[list[AnyNode]], _M],
    leads_to: Callable[[AnyNode], list[Code]],
    merge: Callable[[_M, _M], _M],
    nodes_of: Callable[[Code], Iterable[AnyNode]] = nodes_of,
) -> dict[int, _M]:
    """By the identity of all code that `roots` lead to, the marks of its nodes and of theirs."""
    marks: dict[int, _M] = {}
    users: dict[int, set[int]] = {}
    unread = list(roots)
    while unread:
        if id(code := unread.pop()) not in marks:
            nodes = list(nodes_of(code))
            marks[id(code)] = mark_of(nodes)
            for used in chain.from_iterable(map(leads_to, nodes)):
                users.setdefault(id(used), set()).add(id(code))
                unread.append(used)
    # Each code's mark is merged into that of all the code that uses it, until none changes.
    changed = dict.fromkeys(key for key in marks if marks[key])
    while changed:
        key, _ = changed.popitem()
        for user in users.get(key, ()):
            if (merged := merge(marks[user], marks[key])) != marks[user]:
                marks[user], changed[user] = merged, None
    return marks


def _require_inaction(
    formula: Formula, graph: CallGraph, acting: dict[int, str], problems: Problems
) -> None:
    for node in nodes_of(formula):
        called = (acting.get(id(code)) for code in graph.called_by(node))
        if action := action_of(node) or next(filter(None, called), ""):
            subject = f"`{node.procedure.name}`" if isinstance(node, ir.Call) else "this"
            message = f"a formula may not roll, ask or change anything, but {subject} {action}"
            hint = "do that in a procedure or a trigger, and store the result in a stat"
            if isinstance(node, ir.Dice):
                hint = "to keep the dice unrolled, write `dice(...)` or make the type `dice`"
            span = node.span
            if not action_of(node) and (cause := _cause_in_pack(node, graph, acting)):
                message = f"this {action_of(cause)}, but the formula at {span.place} depends on it"
                span, hint = cause.span, "a formula may not roll, ask or change anything"
            problems.add("impure-formula", message, span, hint)


def _cause_in_pack(node: AnyNode, graph: CallGraph, acting: dict[int, str]) -> AnyNode | None:
    """The action that a node leads to, if it leads to none outside packs."""
    packs = {d.span.file for *_, d in entries_of(graph.book.declared) if d.pack}
    nearest_first, seen = [node], set()
    for each in nearest_first:
        for code in graph.called_by(each):
            if acting.get(id(code)) and id(code) not in seen:
                seen.add(id(code))
                nearest_first += nodes_of(code)
    causes = list(filter(action_of, nearest_first))
    is_packs = node.span.file not in packs and all(c.span.file in packs for c in causes)
    return causes[0] if causes and is_packs else None
