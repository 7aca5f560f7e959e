"""Compiles the reads that can miss: items, table rows, and a `T?` used as a `T`."""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.compiler import fields, formulas
from rulewright.interpreter.compiler.closures import (
    VARIES,
    constant,
    folded,
    local,
    marked,
    part,
    place_of,
    value_of,
)
from rulewright.interpreter.compiler.dice import roll_value
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.decks import Deck
from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.model.operators import find_row
from rulewright.interpreter.model.symbols import WORLD, Row, Table
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.model.values import Record, without_rolls
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.state import Memo
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import counted, suggest
from rulewright.interpreter.source.phrases import tr


def compile_lookup(rules: CompiledRulebook, node: ir.Expression, forgiving: bool) -> Closure:
    """Where `forgiving`, as on the left of `??`, a miss anywhere along `a.b[c]` gives none."""

    def inner(target: ir.Expression) -> Closure:
        return compile_lookup(rules, target, True) if forgiving else rules.compile(target)

    match node:
        case ir.Present():
            return inner(node.value) if forgiving else _present(node, inner(node.value))
        case ir.Item(key=ir.Constant(value=name)) if node.target.type.tag is Tag.RECORD and (
            not forgiving or isinstance(node.target, ir.Local)
        ):
            return part(inner(node.target), name)
        case ir.Item():
            missing = rules.compile(node.missing) if node.missing else None
            return _item(node, inner(node.target), rules.total(node.key), forgiving, missing)
        case ir.ChosenField():
            who = inner(node.who) if node.who else constant(WORLD)
            return _chosen_field(rules, node, who, forgiving)
        case ir.Lookup():
            return _row(rules, node, forgiving)
        case ir.FieldRead(who=ir.Expression() as owner):
            who, read = inner(owner), fields.compile_read(rules, node, local(0))
            return lambda run, frame: (found := who(run, frame)) and read(run, [found])
    return rules.compile(node)


def is_none(node: ir.Expression) -> Fault:
    message = tr(
        "`{text}` is none, where {type} is needed",
        text=node.span.text,
        type=node.type.present.phrase,
    )
    return Fault(message, tr("test it with `!= none`, or give a fallback with `??`"), node.span)


def _present(node: ir.Present, value: Closure) -> Closure:
    slot, key = place_of(value)

    def present(run: Transaction, frame: Frame) -> Any:
        found = value(run, frame) if slot is None else frame[slot][key] if key else frame[slot]
        if found is None:
            raise is_none(node)
        return found

    return marked(present, usual_place=(slot, key))


def missing_item(node: ir.Item, group: Any, key: Any) -> Fault:
    owner = node.target.span.text
    if isinstance(group, dict):
        hint = suggest(key, list(group)[:1000], tr("give a fallback, as in `map[key] ?? 0`"))
        return Fault(tr("`{owner}` has no `{key}`", owner=owner, key=key), hint, node.span)
    message = tr(
        "`{owner}` has {count}, so none at index {key}",
        owner=owner,
        count=counted(len(group), "item"),
        key=key,
    )
    return Fault(message, tr("indexes count from 0"), node.span)


def _chosen_field(
    rules: CompiledRulebook, node: ir.ChosenField, who: Closure, forgiving: bool
) -> Closure:
    key, nodes = rules.compile(node.key), {read.field.name: read for read in node.reads}
    is_uniform = all(read.type == node.type for read in node.reads)
    if rules.is_unwatched and value_of(key) in nodes and is_uniform and not forgiving:
        return fields.compile_read(rules, nodes[value_of(key)], who)
    reads: Memo[str, Closure] = Memo(lambda name: fields.compile_read(rules, nodes[name], local(0)))

    def chosen(run: Transaction, frame: Frame) -> Any:
        return (owner := who(run, frame)) and reads[key(run, frame)](run, [owner])

    return chosen if is_uniform else lambda run, frame: without_rolls(chosen(run, frame))


def _item(
    node: ir.Item, target: Closure, key: Closure, forgiving: bool, missing: Closure | None
) -> Closure:
    def item(run: Transaction, frame: Frame) -> Any:
        group = target(run, frame)
        if group is None:
            return None
        index = key(run, frame)
        try:
            return group[index]
        except LookupError:
            if forgiving:
                return None
            if missing:
                return missing(run, frame)
            raise missing_item(node, group, index) from None

    return item


def _link_cells(rules: CompiledRulebook, of: tuple[Table, str | None]) -> Memo[Any, Closure | None]:
    """For each key, the closure of one column or of the whole row; None if there is no row."""
    table, column = of

    def link(row: Row) -> Closure:
        if column or not table.columns:
            return formulas.linked(rules, row.cells[column])
        cells = {str(name): formulas.linked(rules, cell) for name, cell in row.cells.items()}
        return folded(
            lambda run, frame: Record({name: cell(run, []) for name, cell in cells.items()}),
            *cells.values(),
        )

    return Memo(lambda key: link(row) if (row := find_row(table, key)) else None)


def _row(rules: CompiledRulebook, node: ir.Lookup, forgiving: bool) -> Closure:
    table, span, cells = node.table, node.span, rules.linked(_link_cells)[node.table, node.column]
    given, cost = node.key and rules.total(node.key), 0 if table.keys else len(table.rows) // 16

    if forgiving and node.key and isinstance(table, Deck):
        given = compile_lookup(rules, node.key, True)  # `who.card.rank ?? 0`, with no card
    constants: dict[Any, Any] = {}
    slot, inside = getattr(given, "usual_place", None) or place_of(given or constant(None))

    def row(run: Transaction, frame: Frame) -> Any:
        if slot is not None:
            key = frame[slot][inside] if inside else frame[slot]
            if key in constants:
                return constants[key]
        if given:
            key = given(run, frame)
        else:
            assert table.roll
            key = int(roll_value(run, rules.evaluate(run, table.roll), span, rules.traced))
        if key in constants:
            return constants[key]
        run.spend(cost)
        if cell := cells[key]:
            if value_of(cell) is not VARIES:
                constants[key] = value_of(cell)
            return cell(run, [])
        if forgiving:
            return None
        known = table.keys.members if table.keys else ()
        hint = suggest(str(key), known, tr("add a row for it, or give a fallback with `??`"))
        raise Fault(
            tr("the table `{table}` has no row for {key}", table=table.name, key=key), hint, span
        )

    return row
