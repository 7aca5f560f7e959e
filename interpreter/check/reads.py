"""Finds which fields each guard, bound, invariant and turn order reads, through all it calls."""

from __future__ import annotations

from collections.abc import Iterator
from operator import or_

from rulewright.interpreter.check.effects import AnyNode, CallGraph, gathered
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import (
    ACTORS,
    CAST,
    CONDITIONS,
    KIND,
    OFFSTAGE,
    POSSESSIONS,
    THIS,
    Formula,
    Reads,
)
from rulewright.interpreter.model.types import Tag

# Stands among the names for code that can come by a character other than its own.
_OTHERS = ("", True)
_FOR_OTHERS = _OTHERS, (CAST[1], True), (CONDITIONS, False)  # a trigger that is `for` someone


def note_reads(book: Rulebook, graph: CallGraph) -> None:
    """Fills in `book.reads`. While spreading, a set of names is a mask with a bit for each."""
    watched = list(_watched(book))
    triggers = (each for each in book.trigger_events() if each.kind or each.condition)
    for_others = {statement for trigger in triggers for statement in trigger.body.statements}
    bits: dict[tuple[str, bool], int] = {}

    def mask_of(nodes: list[AnyNode]) -> int:
        reads = (_FOR_OTHERS if node in for_others else _read_by(book, node) for node in nodes)
        return sum(bits.setdefault(name, 1 << len(bits)) for name in set().union(*reads))

    masks = gathered(watched, mask_of, lambda n: graph.called_by(n) + graph.read_by(n), or_)
    for formula in watched:
        found = {name for name, bit in bits.items() if masks[id(formula)] & bit}
        shared = (name for name, is_shared in found if name and (is_shared or _OTHERS in found))
        book.reads[formula.value] = Reads(frozenset(n for n, _ in found if n), frozenset(shared))
    if bounds := [b for field in book.instance_bounds for b in (field.minimum, field.maximum)]:
        book.instance_bound_reads = book.reads_of(*bounds)


def _watched(book: Rulebook) -> Iterator[Formula]:
    formulas: list[Formula | None] = []
    for kind in (*book.kinds.values(), book.world):
        for field in (field for field in kind.fields.values() if field.owner is kind):
            formulas += field.minimum, field.maximum, field.default if field.resets else None
            formulas += (transition.guard for transition in field.transitions)
    for field in book.instance_bounds:
        formulas += field.minimum, field.maximum
    for unit in book.units.values():
        formulas += unit.order, unit.when
    for invariant in book.invariants.values():
        formulas += invariant.holds, invariant.for_each
    return filter(None, formulas)


def _read_by(book: Rulebook, node: AnyNode) -> Iterator[tuple[str, bool]]:
    """Each name that a node itself reads, and whether that is shared by all characters."""
    match node:
        case ir.FieldRead() if node.field.owner.type.tag is Tag.INSTANCE:
            yield CONDITIONS, False  # which a change to an instance counts as changing
        case ir.FieldRead():
            yield node.field.name, node.who is None
            if node.field.name in book.modifiers:
                yield CONDITIONS, False
        case ir.Has():
            yield CONDITIONS, False
            if types.holds(node.type, Tag.INSTANCE):
                return
        case ir.Owned():
            yield POSSESSIONS, node.who.type.tag is Tag.WORLD
        case ir.IsKind():
            yield KIND, False
        case ir.Every():
            yield CAST[1], True
            if not node.with_offstage:
                yield OFFSTAGE[1], True
        case ir.CastRead():
            yield node.key[1], True
        case ir.ClockRead():
            yield node.unit or ACTORS[1], True
        case ir.Local(variable=variable) if variable.role is Binding.GIVEN and variable.slot > 0:
            if variable.name == THIS and variable.type.tag is Tag.INSTANCE:
                return
            # Otherwise it is a condition's parameter.
        case _:
            return
    if types.refers(node.type):
        yield _OTHERS
