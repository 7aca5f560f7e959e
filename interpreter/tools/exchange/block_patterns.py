"""What the names in a stat block's patterns match, by their types, and what they give."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rulewright.interpreter.model import types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Procedure, find
from rulewright.interpreter.model.types import Tag, Type
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.line_patterns import (
    DICE,
    FRACTION,
    HOLE,
    NUMBER,
    LinePattern,
    any_of,
)
from rulewright.interpreter.tools.exchange.plain import ITEM
from rulewright.interpreter.tools.exchange.sheet import Raw

_SHAPES = {Tag.INT: NUMBER, Tag.NUMBER: FRACTION, Tag.DICE: DICE, Tag.BOOL: ""}
_ASIDE = re.compile(r"\([^()]*+\)")
_AMOUNT = re.compile(NUMBER)


class Fit(NamedTuple):
    """Unless it `is_whole`, some of the line's words were passed over."""

    values: dict[str, Raw]
    is_whole: bool


class Call(NamedTuple):
    """A line or a paragraph that is for one of the rulebook's procedures."""

    line: str
    procedure: Procedure
    values: dict[str, Raw]
    is_whole: bool


def texts_of(declared: Declaration | None, key: str = "texts") -> list[str]:
    return [scalar.text for scalar in declared.scalars(key)] if declared else []


def has_words(text: str) -> bool:
    return any(char.isalpha() for char in text)


def as_name(text: str) -> str:
    """`Miller's Lamp` is `millers_lamp`."""
    return "_".join(re.findall(r"[^\W_]+", fold(text).casefold().replace("'", "")))


def shapes_for(book: Rulebook, pattern: str, holes: Mapping[str, Type]) -> dict[str, str]:
    shapes = {}
    for name in filter(holes.__contains__, HOLE.findall(fold(pattern))):
        type = holes[name].present
        if type.tag is Tag.ENUM:
            members = book.enums[type.name].members.values()
            words = [word for member in members for word in (member.name, *member.declared.aliases)]
            shapes[name] = any_of([*words, *(f"{word}s" for word in words)])
        elif type.tag in _SHAPES:
            shapes[name] = _SHAPES[type.tag]
    return shapes


def value_of(book: Rulebook, text: str, type: Type) -> str | None:
    """As a file of characters would have it, or None for a name that the rules lack."""
    if type.present.tag is Tag.ENUM:
        members, name = book.enums[type.present.name].members, as_name(text)
        member = find(members, text) or find(members, name) or find(members, name.removesuffix("s"))
        return member.name if member else None
    return "true" if type.present == types.BOOL else text


class Patterns:
    """Patterns for whole lines, of which the first that fits is used."""

    def __init__(
        self,
        book: Rulebook,
        patterns: list[str],
        holes: Mapping[str, Type],
        ignored: Iterable[str] = (),
    ) -> None:
        self.book, self.holes = book, holes
        self.patterns = [LinePattern(each, shapes_for(book, each, holes)) for each in patterns]
        self.ignored = re.compile(any_of(ignored), re.IGNORECASE)

    def match(self, line: str) -> Fit | None:
        match = next(filter(None, (pattern.match(line) for pattern in self.patterns)), None)
        if match is None:
            return None
        values: dict[str, Raw] = {}
        for name, text in match.values.items():
            type = self.holes.get(name, types.TEXT).present
            if type.tag is Tag.LIST:
                values[name] = self._list(text, type.item, match.skipped)
            elif type.tag is Tag.MAP:
                values[name] = self._map(text, match.skipped)
            else:
                values[name] = value_of(self.book, text, type)
        return Fit(values, not any(map(has_words, match.skipped)))

    def _list(self, text: str, type: Type, skipped: list[str]) -> list[Raw]:
        skipped += _ASIDE.findall(text)
        names: list[Raw] = []
        for item in ITEM.findall(_ASIDE.sub("", fold(text))):
            # `cold and fire` is two, but a name may have such a word in it.
            is_one = type.tag is Tag.ENUM and value_of(self.book, item, type)
            for part in filter(has_words, [item] if is_one else self.ignored.split(item)):
                name = value_of(self.book, as_name(part), type)
                names += [name] if name else []
                skipped += [] if name else [part]
        return names

    def _map(self, text: str, skipped: list[str]) -> dict[str, Raw]:
        entries: dict[str, Raw] = {}
        for item in ITEM.findall(fold(text)):
            amount = _AMOUNT.search(item)
            if amount and (key := as_name(item[: amount.start()])):
                entries[key] = amount[0]
                item = item[amount.end() :]
            skipped.append(self.ignored.sub("", item))
        return entries
