"""A deck: a table whose rows are cards.

The world stores only which cards are drawn and which are discarded, each in the deck's own order.
The pile is all the others, so the order of the cards to come exists nowhere.
"""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Enum, Field, Table
from rulewright.interpreter.model.types import Tag, Type
from rulewright.interpreter.model.values import without

Cards = tuple[str, ...]


class Deck(Table):
    """`cards` has every copy of every card, lowest first."""

    keys: Enum
    drawn: Field
    discards: Field
    cards: Cards = ()
    reshuffles = False

    def pile(self, drawn: Cards, discards: Cards) -> Cards:
        return without(self.cards, drawn + discards)

    def in_order(self, cards: Iterable[str]) -> Cards:
        return tuple(sorted(cards, key=self.keys.ranks.__getitem__))


def decks_of(book: Rulebook) -> dict[str, Deck]:
    tables = (book.tables.get(name) for name in book.declared.section("decks"))
    return {table.name: table for table in tables if isinstance(table, Deck)}


def deck_of(book: Rulebook, type: Type) -> Deck | None:
    """The deck whose cards are of this type."""
    table = book.tables.get(type.name.removeprefix("table.")) if type.tag is Tag.ENUM else None
    return table if isinstance(table, Deck) and table.keys.type == type else None
