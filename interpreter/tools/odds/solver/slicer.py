"""Cuts from a body what cannot bear on the odds: messages, and locals that only they use.

Whatever might fault, refuse or change the game is still evaluated, though its value is not kept.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from rulewright.interpreter.compiler.effects import effects_of
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.rulebook import Rulebook


def local_reads(nodes: Sequence[ir.Expression | ir.Statement]) -> list[ir.Local]:
    """The uses of locals' values; `x += 1` has one node both as its target and as an operand."""
    uses = Counter(node for node in nodes if isinstance(node, ir.Local))
    targets = (node.target for node in nodes if isinstance(node, ir.Assign))
    return list(uses - Counter(target for target in targets if isinstance(target, ir.Local)))


def variables_read(root: ir.Expression | ir.Statement | ir.Block) -> set[ir.Variable]:
    """The locals whose values may be used, apart from comprehensions' own."""
    nodes = list(ir.walk(root))
    own = {c.variable for node in nodes if isinstance(node, ir.Comprehension) for c in node.clauses}
    return {read.variable for read in local_reads(nodes) if read.variable not in own}


def variables_written(root: ir.Statement | ir.Block) -> set[ir.Variable]:
    found = set()
    for node in ir.walk(root):
        if isinstance(node, ir.Let | ir.Loop) and node.variable:
            found.add(node.variable)
        for place in map(ir.root_of, ir.places_of(node)):
            if isinstance(place, ir.Local):
                found.add(place.variable)
    return found


class Slicer:
    def __init__(self, book: Rulebook) -> None:
        self.book = book

    def sliced(self, block: ir.Block, wanted: Iterable[ir.Variable]) -> ir.Block:
        """The block as far as it affects the game, its result and the `wanted` locals."""
        return self._block(block, set(wanted))

    def _block(self, block: ir.Block, used: set[ir.Variable]) -> ir.Block:
        kept: list[ir.Statement] = []
        for statement in reversed(block):
            left = self._statement(statement, used)
            used |= variables_read(left)
            kept += reversed(left)
        return tuple(reversed(kept))

    def _statement(self, node: ir.Statement, used: set[ir.Variable]) -> ir.Block:
        match node:
            case ir.Say(text=value) | ir.Evaluate(value=value):
                return self.only_effects(value)
            case ir.Let(variable=local) | ir.Assign(target=ir.Local(variable=local)):
                return (node,) if local in used else self.only_effects(node.value)
            case ir.Branch():
                arms = tuple(arm._replace(body=self._block(arm.body, used)) for arm in node.arms)
                first, *rest = filter(None, (node.subject, *(t for a in arms for t in a.tests)))
                if any(arm.body for arm in arms) or effects_of(self.book, *rest, rolls=False):
                    return (node.replace(arms=arms),)
                return self.only_effects(first)
            case ir.Loop():
                used |= set() if node.variable else variables_read(node.value)
                known = -1
                while known < len(used):  # since a later lap may read what this one leaves
                    known, body = len(used), self._block(node.body, used)
                if body or not node.variable:
                    return (node.replace(body=body),)
                return self.only_effects(node.value)
        return (node,)

    def only_effects(self, value: ir.Expression) -> ir.Block:
        return tuple(ir.Evaluate(p.span, p) for p in effects_of(self.book, value, rolls=False))
