"""Matches what the GM types to the game's characters, and to the names that a text may take."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any

from rulewright.interpreter.compiler.characters import IDENTIFIER
from rulewright.interpreter.game import groups
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.instance_names import holder_of, split_number
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import GROUPS, WORLD, Kind, Value, find
from rulewright.interpreter.model.values import Record
from rulewright.interpreter.runtime.state import CAST, CONDITIONS, KIND, State
from rulewright.interpreter.source.catalogues import originals_of
from rulewright.interpreter.source.names import (
    bare,
    has_words,
    identifier,
    is_name,
    listing,
    loose,
    normal,
    suggest,
    tight,
    unaccented,
    words_of,
)
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span


class _NameIndex:
    """The characters under their names and each word of them, so that a big cast costs little."""

    def __init__(self, state: State) -> None:
        self.stale = state.changes_to([KIND])
        self.stale.update(state.get(CAST, ()))
        self.by_name: dict[str, set[str]] = {}
        self.by_bare_name: dict[str, set[str]] = {}
        self.by_word: dict[str, set[str]] = {}

    @classmethod
    def of(cls, state: State) -> _NameIndex:
        index: _NameIndex = state.indexes.get(cls) or state.indexes.setdefault(cls, cls(state))
        while index.stale:
            who = index.stale.pop()
            update = set.add if (who, CONDITIONS) in state else set.discard
            update(index.by_name.setdefault(loose(identifier(who)), set()), who)
            update(index.by_bare_name.setdefault(unaccented(identifier(who)), set()), who)
            for word in words_of(loose(who)):
                update(index.by_word.setdefault(word, set()), who)
        return index


class OwnNames:
    """The names that people chose, which are never translated; `gone` have left the game."""

    def __init__(self, state: State, gone: Container[str] = ()) -> None:
        self.state, self.gone = state, gone

    def __contains__(self, name: Any) -> bool:
        state = self.state
        return (name, KIND) in state or name in self.gone or name in state.get(GROUPS, ())


def _keys_of_default(field: Value) -> tuple[str, ...]:
    """These are known before the first character is added, and so holds them."""
    literal = field.default and field.default.value
    if not (isinstance(literal, ir.Operation) and literal.operator is Op.MAP):
        return ()
    return tuple(key.value for key in literal.operands[::2] if isinstance(key, ir.Constant))


class Cast:
    """Each line has its own, which remembers how the line's words were read."""

    def __init__(self, book: Rulebook, state: State) -> None:
        self.book = book
        self.state = state
        self.taken_for: dict[str, str] = {}  # the whole name of each shortened one
        self.unknown: dict[str, Value] = {}  # the texts that match none of their value's `names`
        self.left_out: dict[str, str] = {}  # why each member of a group on this line takes no part

    @property
    def names(self) -> tuple[str, ...]:
        """In the order added."""
        names: tuple[str, ...] = self.state.get(CAST, ())
        return names

    def kind_of(self, who: str) -> Kind:
        return self.book.kinds[self.state[who, KIND]]

    def named(self, word: str, exactly: bool = False) -> tuple[str, Kind] | None:
        """A character and their kind; unless `exactly`, with any case or accents if one fits."""
        who = self.state.get((IDENTIFIER, identifier(word)))
        if who is None and not exactly:
            index = _NameIndex.of(self.state)
            matches = index.by_name.get(loose(identifier(word)))
            matches = matches or index.by_bare_name.get(unaccented(identifier(word)), set())
            who = next(iter(matches)) if len(matches) == 1 else None
        return None if who is None else (who, self.kind_of(who))

    def partly_named(self, word: str) -> list[str]:
        """Those whose name has these whole words in it. A bare number is nobody's name."""
        words = words_of(loose(word))
        if not any(map(is_name, words)):
            return []
        sharing = _NameIndex.of(self.state).by_word.get(words[0], ())
        return sorted(who for who in sharing if has_words(who, word))

    def meant(self, word: str) -> list[str]:
        """Whom a word could stand for, whole or as part of a name."""
        return [found[0]] if (found := self.named(word)) else self.partly_named(word)

    def shortened(self, word: str, span: Span) -> tuple[str, Kind] | None:
        """The character that part of a name stands for: the last reading of a word to try."""
        matches = self.partly_named(word)
        if matches[1:]:
            message = tr("`{text}` could be {names}", text=word, names=listing(matches))
            raise UsageError(message, tr("type more of the name"), span, "ambiguous-name")
        if not matches:
            return None
        self.taken_for[word] = matches[0]
        return matches[0], self.kind_of(matches[0])

    def instance(self, who: str | None, label: str) -> tuple[str, Kind] | None:
        """What a character, or with none anyone, holds under this label, and its kind.

        For one character, the feature's name will do too.
        """
        whose = self.names if who is None else (who,)
        held = [each for one in whose for each in self.state.get((one, CONDITIONS), ()) if each.id]
        found = [each for each in held if loose(each.label) == loose(label)]
        found = found or [each for each in held if each.label in self._untranslated(label)]
        found = found or [each for each in held if who and loose(each.name) == loose(label)]
        if found[1:]:
            ways = listing(f"{identifier(holder_of(each.id))}.{each.label}" for each in found)
            raise UsageError(
                tr("{who} has more than one {name}", who=who, name=label)
                if who
                else tr("several hold something called {label}", label=label),
                tr("say which: {ways}", ways=ways),
            )
        kind = self.book.conditions[found[0].name].instance if found else None
        return (found[0].id, kind) if kind else None

    def _untranslated(self, label: str) -> list[str]:
        readings = dict.fromkeys(((label, ""), split_number(normal(label))))
        stamps = self.book.catalogues
        return [name + n for stem, n in readings for name in originals_of(stem, "name", stamps)]

    def require(self, name: str, span: Span) -> str:
        if found := self.named(name) or self.shortened(name, span):
            return found[0]
        hint = self.suggest(name, tr("add them first, with `add KIND NAME`"))
        raise UsageError(
            tr("there is nobody called `{name}`", name=name), hint, span, "unknown-name"
        )

    def suggest(self, word: str, otherwise: str) -> str:
        return suggest(
            word, [*self.names, *self.name_words(), *groups.groups(self.state)], otherwise
        )

    def name_words(self) -> list[str]:
        return [word for name in self.names for word in words_of(name) if is_name(word)]

    def group(self, word: str) -> dict[str, Kind] | None:
        """The members of a group, or for `all` those on stage, with their kinds."""
        if (name := groups.called(self.state, word)) is None:
            return None
        return {who: self.kind_of(who) for who in groups.members(self.state, name)}

    def identifiers(self) -> list[str]:
        return [*map(identifier, self.names), *self.name_words()]

    def key_for(self, field: Value, word: str) -> str:
        """The known name that a typed text stands for, or the text itself."""
        if (known := self.known_name(field, word)) is not None:
            return known
        if word in self.taken_for and self.taken_for[word] in self.known_names(field):
            return self.taken_for[word]
        if field.names:
            self.unknown[word] = field
        return word

    def known_name(self, field: Value, word: str) -> str | None:
        enums = [enum.members for enum in field.naming_enums]
        if any(word in members for members in enums) or word in self._in_use(field):
            return word
        if member := next(filter(None, (find(members, word) for members in enums)), None):
            return member.name
        spellings = self.spellings(field)
        for key in (loose, tight, bare):
            if matches := {name for spelled, name in spellings if key(spelled) == key(word)}:
                return matches.pop() if len(matches) == 1 else None
        return self._translated_by(word, {name for _, name in spellings})

    def _translated_by(self, word: str, names: set[str]) -> str | None:
        """A map's key is no symbol, so only the catalogues know its translations."""
        contexts = ("name", "") if names and self.book.catalogues else ()
        meant = {o for c in contexts for o in originals_of(word, c, self.book.catalogues)} & names
        return meant.pop() if len(meant) == 1 else None

    def known_names(self, value: Value) -> list[str]:
        return list(dict.fromkeys(name for _, name in self.spellings(value)))

    def spellings(self, value: Value) -> list[tuple[str, str]]:
        """Each name and alias that a text may take, with the name that it stands for."""
        members = (member for enum in value.naming_enums for member in enum.members.values())
        declared = [(text, m.name) for m in members for text in m.typed_names]
        return [*declared, *((name, name) for name in dict.fromkeys(self._in_use(value)))]

    def _in_use(self, value: Value) -> Iterator[str]:
        for source in value.names:
            if isinstance(source, tuple):
                kind, stat = source
                yield from sorted(kind.fields[stat].keys_in_rules)
                whose = (WORLD,) if kind is self.book.world else self.names
                for held in self._values(kind.fields[stat], whose):
                    items = held if isinstance(held, tuple | dict) else (held,)
                    names = (i.get("name") if isinstance(i, Record) else i for i in items)
                    yield from (name for name in names if isinstance(name, str))

    def _values(self, stat: Value, whose: tuple[str, ...]) -> Iterator[Any]:
        yield _keys_of_default(stat)
        yield from (self.state.get((who, stat.name), ()) for who in whose)
