"""Gives each symbol the further names that may be typed: above all, its translations."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Shortcut, Symbol, Value
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source import catalogues
from rulewright.interpreter.source.names import bare
from rulewright.interpreter.source.phrases import CONTEXTS, Key

_STATS = ("stat", "derived value", "resource", "state machine", "field", "column", "option")
_CONTEXTS = dict.fromkeys(_STATS, "stat") | {"procedure": "procedure", "parameter": "parameter"}


def named_symbols(book: Rulebook) -> Iterator[Symbol]:
    yield from (symbol for symbol in book.symbols() if not isinstance(symbol, Shortcut))
    yield from book.currencies.values()
    for enum in book.enums.values():
        yield from enum.members.values()


def context_of(declared: Declaration) -> str:
    return _CONTEXTS.get(declared.sort, "name")


def key_of(symbol: Symbol) -> Key:
    """A `target` who is someone is seldom the same word as one that is a number."""
    context = context_of(symbol.declared)
    if context == "parameter" and isinstance(symbol, Value):
        type = symbol.type.present
        if (type.item if type.tag is Tag.LIST else type).tag is Tag.KIND:
            context = "character"
    return context, symbol.name


def add_translations(book: Rulebook) -> None:
    book.folders = catalogues.folders_of(book.bundle)
    book.catalogues = catalogues.stamps_of(book.folders)
    if book.catalogues:
        _translate(book)
    _share_aliases(book)


def _translate(book: Rulebook) -> None:
    """A message may show a name as another context translates it, so that is taken too."""
    spellings: dict[Key, list[str]] = {}
    for stamp in book.catalogues:
        for key, words in catalogues.spellings_in(stamp).items():
            spellings.setdefault(key, []).extend(words)
    taken = {(key[0], bare(word)) for key, words in spellings.items() if key[0] for word in words}
    for symbol in named_symbols(book):
        context, name = key = key_of(symbol)
        others = (word for other in CONTEXTS for word in spellings.get((other, name), ()))
        spare = (word for word in others if (context, bare(word)) not in taken)
        symbol.translations = (*spellings.get(key, ()), *spare)


def _share_aliases(book: Rulebook) -> None:
    """A parameter's alias works wherever one of that name and type is taken, if it is free."""
    procedures = book.procedures.values()
    aliases: dict[tuple[str, Tag], list[str]] = {}
    for each in (each for procedure in procedures for each in procedure.parameters.values()):
        aliases.setdefault((each.name, each.type.present.tag), []).extend(each.declared.aliases)
    for parameters in (procedure.parameters.values() for procedure in procedures):
        for each in parameters:
            if shared := aliases[each.name, each.type.present.tag]:
                taken = {bare(name) for other in parameters for name in other.typed_names}
                each.translations += tuple(dict.fromkeys(a for a in shared if bare(a) not in taken))
