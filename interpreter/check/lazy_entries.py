"""Pickles a rulebook with packs so that each entry and rule is unpickled only when first used.

Until then its symbols and its declaration are stubs, which know just what lists, searches and the
choice of triggers ask of them. Any other attribute loads the entry, and each of its stubs becomes
the real object in place. So no other code need know of them.
"""

from __future__ import annotations

import io
import pickle
from collections.abc import Iterable, Iterator
from functools import cache as once
from itertools import filterfalse
from typing import Any, TypeAlias

from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Symbol, Value
from rulewright.interpreter.model.types import Type
from rulewright.interpreter.rulebook.model import Declaration, walk
from rulewright.interpreter.rulebook.packs import entries_of
from rulewright.interpreter.rulebook.unread_entries import UnreadPreset, UnreadRow
from rulewright.interpreter.source import cache
from rulewright.interpreter.source.positions import Fragment, SourceFile

_Part: TypeAlias = Symbol | Declaration

_OF_SYMBOL = (
    "name",
    "spellings",
    "translations",
    "typed_names",
    "band",
    "is_lazy",
    "kind",
    "condition",
    "event",
    "subject",
    "private",
    "only_for",
    "rank",
    "feature",
    "also",
    "shared_aliases",
)
_OF_DECLARATION = ("name", "sort", "pack", "doc", "aliases", "ruling")
_RULES = ("procedures", "triggers", "examples")
_TEXTS_TOGETHER = 20
_SHARED = (Symbol, Declaration, SourceFile, Type)
_ENTRY, _FLAGS = "$entry", "$flags"
_attribute = object.__getattribute__


class _Entry:
    """`shared` has the rulebook, all entries' pickles, and then what those refer to by number."""

    def __init__(self, shared: list[Any]) -> None:
        self.shared = shared
        self.start = self.end = 0

    def load(self) -> None:
        states, reads = _EntryReader(self.shared[1][self.start : self.end], self.shared).load()
        self.shared[0].reads.update(reads)
        for stub, state in states:
            stub.__class__, stub.__dict__ = stub.__class__, state


def _shared_part(number: int) -> Any:
    """A name in an entry's pickle, which `_EntryReader` reads as a look-up in `shared`."""


class _EntryReader(pickle.Unpickler):
    def __init__(self, data: bytes, shared: list[Any]) -> None:
        super().__init__(io.BytesIO(data))
        self.shared = shared

    def find_class(self, module: str, name: str) -> Any:
        if name == _shared_part.__name__:
            return self.shared.__getitem__
        return super().find_class(module, name)


@once
def _stub_class(real: type) -> type:
    def get(stub: object, name: str) -> Any:
        index = _attribute(stub, "__dict__")
        if name in index:
            return index[name]
        if name == "__class__":  # which `isinstance` asks for
            return real
        if name == "flag" and _FLAGS in index:
            return index[_FLAGS].__contains__
        index[_ENTRY].load()
        return getattr(stub, name)

    return type(real.__name__, (real,), {"__getattribute__": get})


class _StubClassOf:
    """Stands in a pickle for a stub's class, which has no name to be imported by."""

    def __init__(self, real: type) -> None:
        self.real = real

    def __reduce__(self) -> tuple[Any, ...]:
        return _stub_class, (self.real,)


def is_loaded(part: _Part) -> bool:
    return type(part) is part.__class__


def unpickled(data: bytes) -> Any:
    # The entries follow the rulebook's own pickle, and so are not copied until they are used.
    book, shared, indexes = pickle.load(stream := io.BytesIO(data))
    shared[1] = memoryview(data)[stream.tell() :]
    for stub, index in indexes:
        stub.__dict__ = index
    return book


def pickled(book: Rulebook) -> bytes:
    shared: list[Any] = [book, None]
    entries = [entry.declared for entry in entries_of(book.declared)]
    if not any(declared.pack for declared in entries):
        return cache.pickled((book, shared, ()))
    entries += (d for section in _RULES for d in book.declared.section(section).values())
    parts: dict[_Entry, list[_Part]] = {}
    owners: dict[Declaration, _Entry] = {}
    for batch in _batches(entries):
        parts[entry := _Entry(shared)] = [*batch]
        owners |= {declared: entry for top in batch for declared in walk(top)}
    rows = (row for table in book.tables.values() for row in table.rows)
    instances = filter(None, (feature.instance for feature in book.conditions.values()))
    inner = set[_Part](owners) - {*entries}  # what nothing outside its own entry refers to
    for symbol in dict.fromkeys((*book.symbols(), *book.trigger_events(), *rows, *instances)):
        if symbol.declared in owners and symbol.declared.sort == "parameter":
            inner.add(symbol)
        elif symbol.declared in owners:
            parts[owners[symbol.declared]].append(symbol)
    # What a formula reads is filed under the formula itself, so it has to travel with that.
    all_reads, book.reads = book.reads, dict(book.reads)
    reads: dict[_Entry, dict[Any, Any]] = {entry: {} for entry in parts}
    for field in book.instance_bounds:
        for bound in filter(None, (field.minimum, field.maximum)):
            reads[owners[field.declared]][bound.value] = book.reads.pop(bound.value)
    try:
        reducers, stream = _sharing(shared, inner), io.BytesIO()
        for entry, own in parts.items():
            states = [(part, vars(part)) for part in own]
            entry.start = stream.tell()
            entry.end = entry.start + stream.write(cache.pickled((states, reads[entry]), reducers))
        return _book_pickle(shared, parts, set(entries)) + stream.getvalue()
    finally:
        book.reads = all_reads


def _batches(entries: list[Declaration]) -> Iterator[list[Declaration]]:
    """What is still only text is too small to be worth a pickle of its own."""
    texts = [d for d in entries if d.sort == "example" or isinstance(d, UnreadPreset | UnreadRow)]
    yield from (texts[at : at + _TEXTS_TOGETHER] for at in range(0, len(texts), _TEXTS_TOGETHER))
    yield from ([declared] for declared in filterfalse(set(texts).__contains__, entries))


def _sharing(shared: list[Any], inner: set[_Part]) -> cache.Reducers:
    """Whatever may be referred to from another entry stays out, and is put in `shared`."""
    numbers = {shared[0]: 0}

    def by_number(part: Any) -> Any:
        if part in inner:
            return part.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
        if (number := numbers.setdefault(part, len(shared))) == len(shared):
            shared.append(part)
        return _shared_part, (number,)

    def fragment(part: Fragment) -> Any:
        if part.text is part.file.text and part.style is None:
            return _whole_of, (part.file,)
        return Fragment, (part.text, part.file, part.start, part.style)

    return dict.fromkeys(_with_subclasses(_SHARED), by_number) | {Fragment: fragment}


def _with_subclasses(classes: Iterable[type]) -> list[type]:
    return [each for cls in classes for each in (cls, *_with_subclasses(cls.__subclasses__()))]


def _whole_of(file: SourceFile) -> Fragment:
    """So that each entry does not hold a copy of its file's text."""
    return Fragment(file.text, file)


def _book_pickle(
    shared: list[Any], parts: dict[_Entry, list[_Part]], tops: set[Declaration]
) -> bytes:
    indexes = [(p, _index(p, tops) | {_ENTRY: e}) for e, own in parts.items() for p in own]
    stubs = {id(part) for part, _ in indexes}
    classes = {real: _StubClassOf(real) for real in _with_subclasses(_SHARED[:2])}

    def stub(part: Any) -> Any:
        if id(part) in stubs:
            return object.__new__, (classes[type(part)],)
        return part.__reduce_ex__(pickle.HIGHEST_PROTOCOL)

    return cache.pickled((shared[0], shared, indexes), dict.fromkeys(classes, stub))


def _index(part: _Part, tops: set[Declaration]) -> dict[str, Any]:
    if isinstance(part, Declaration):
        flags = tuple(filter(part.flag, part.values))
        return {name: getattr(part, name) for name in _OF_DECLARATION} | {_FLAGS: flags}
    if isinstance(part, Value):  # an instance's field, which nobody lists without its owner
        return {}
    index = {name: getattr(part, name) for name in _OF_SYMBOL if hasattr(type(part), name)}
    index |= {name: value for name, value in vars(part).items() if name in _OF_SYMBOL}
    return index | ({"declared": part.declared} if part.declared in tops else {})
