"""Learns how much of each deck's cards the rules look at: some columns, their order, or all."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import Any

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.decks import Deck, decks_of
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.types import INT, Tag, Type

ORDERING = (Op.SORTED, Op.MIN_OF, Op.MAX_OF, Op.RANK)
# These only pass cards on, or ask which of them are the same. Any other may read their names.
_BLIND = (
    *(Op.LIST, Op.CONCATENATE, Op.WITHOUT, Op.LEN, Op.REVERSED, Op.UNIQUE, Op.FIRST, Op.TAKE),
    *(Op.DROP, Op.COUNT, Op.POSITION, Op.RECORD, Op.VALUES, Op.KEYS, Op.MERGE, *ORDERING),
)


class Detail:
    """What is known to matter about one deck. `named` cards can be told from all the others."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.columns: set[str] = set()
        self.named: set[str] = set()
        self.is_ordered = False
        self.is_whole = False

    @property
    def extent(self) -> Hashable:
        """Changes whenever more is learnt."""
        return self.is_whole or (len(self.columns), len(self.named), self.is_ordered)

    def name_all_in(self, value: Any) -> None:
        if isinstance(value, str) and value in self.deck.keys.members:
            self.named.add(value)
        elif isinstance(value, tuple | dict):
            for item in value.items() if isinstance(value, dict) else value:
                self.name_all_in(item)

    def look_of(self, card: str) -> Hashable:
        """Equal for cards that no column which is read can tell apart."""
        cells = self.deck.rows[self.deck.keys.ranks[card]].cells
        values = (cells[column].value for column in sorted(self.columns))
        return tuple(
            (v.value,) if isinstance(v, ir.Constant) else isinstance(v, ir.DefaultOf) or card
            for v in values
        )

    def is_in(self, type: Type) -> bool:
        return type == self.deck.keys.type or any(map(self.is_in, type.items))

    def notice(self, node: ir.Expression | ir.Statement) -> None:
        """What a node itself, apart from those inside it, can tell of a card."""
        deck = self.deck
        match node:
            case ir.Constant():
                self.name_all_in(node.value)
            case ir.Lookup(key=ir.Expression() as key) if self.is_in(key.type):
                self.columns.update([node.column] if node.column else deck.columns)
                self.is_whole |= node.table is not deck
            case ir.Item():
                self.is_whole |= self.is_in(node.key.type)
            case ir.Compare():
                self.is_ordered |= node.ranks is deck.keys.ranks and orders(node)
            case ir.Ask() | ir.Operation(operator=Op.MEMBER) if self.is_in(node.type):
                self.is_whole = True
            case ir.Operation(operator=Op.IN, operands=(item, group)):
                self.is_whole |= self.is_in(item.type) and group.type.tag is not Tag.LIST
            case ir.Operation(operator=Op.MAP):
                self.is_whole |= any(self.is_in(key.type) for key in node.operands[::2])
            case ir.Operation() if node.operator in _BLIND:
                self.is_ordered |= node.operator in ORDERING and node.detail is deck.keys.ranks
            case ir.Operation():
                self.is_whole |= any(self.is_in(operand.type) for operand in node.operands)


def orders(node: ir.Compare) -> bool:
    return any(sign not in ("==", "!=") for sign in node.operators)


def as_card_order(order: ir.Expression) -> ir.Expression | None:
    """A turn order by one card's columns, as the card's own rank, if the two always agree."""
    is_list = isinstance(order, ir.Operation) and order.operator is Op.LIST
    parts = ir.children(order) if is_list else [order]
    reads = [p for p in parts if isinstance(p, ir.Lookup) and p.key and p.column]
    if not reads or len(reads) < len(parts):
        return None
    deck, card = reads[0].table, reads[0].key
    if not (isinstance(deck, Deck) and card and card.type == deck.keys.type):
        return None
    if any(
        read.table is not deck or not read.key or read.key.span.text != card.span.text
        for read in reads
    ):
        return None
    cells = [[row.cells[read.column].value for read in reads] for row in deck.rows]
    keys = [[cell.value for cell in row if isinstance(cell, ir.Constant)] for row in cells]
    if any(len(key) < len(reads) for key in keys) or any(a >= b for a, b in pairwise(keys)):
        return None
    return ir.Operation(order.span, INT, Op.RANK, (card,), deck.keys.ranks)


class Details(dict[Deck, Detail]):
    def __init__(self, book: Rulebook) -> None:
        super().__init__((deck, Detail(deck)) for deck in decks_of(book).values())

    @property
    def extent(self) -> Hashable:
        return tuple(detail.extent for detail in self.values())

    def study(self, root: ir.Expression | ir.Block) -> None:
        for node in _bearing((root,)) if self else ():
            for detail in self.values():
                detail.notice(node)


def _bearing(part: Any) -> Iterator[ir.Expression | ir.Statement]:
    """Every node but for the wording of refusals, and piles that are only counted or searched."""
    for node in ir.children(part):
        yield node
        inside = tuple(ir.children(node))
        if isinstance(node, ir.Require | ir.Spend):
            inside = tuple(each for each in inside if each is not node.refusal)
        elif isinstance(node, ir.Operation) and node.operator in (Op.LEN, Op.COUNT, Op.IN):
            piles = (Op.PILE, Op.DISCARDS)
            inside = tuple(e for e in inside if getattr(e, "operator", None) not in piles)
        yield from _bearing(inside)
