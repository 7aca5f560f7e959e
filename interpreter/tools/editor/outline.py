"""The declarations of one file, as a tree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.nodes import Mapping, Node, Sequence
from rulewright.interpreter.tools.editor.buffers import Buffers
from rulewright.interpreter.tools.editor.declarations import declared_in
from rulewright.interpreter.tools.editor.drift import Place, moved, place_of

_UNLISTED = ("row", "setting", "transition", "wording", "modifier")


class Heading(NamedTuple):
    name: str
    sort: str
    place: Place
    whole: Place
    inner: list[Heading]


def outline(root: Node | None, buffers: Buffers) -> list[Heading]:
    """A heading for each of the file's sections."""
    found, declared = [], declared_in(root)
    for key, entry in root.entries.items() if isinstance(root, Mapping) else ():
        if declared and key in declared.sections and (place := place_of(entry.key.span, buffers)):
            owner = declared.section(key).get(key) if key == "world" else None
            inner = list(_inside(owner, buffers) if owner else _headings(declared, key, buffers))
            found.append(Heading(key, "section", place, _through(place, inner, [], buffers), inner))
    return found


def _inside(declared: Declaration, buffers: Buffers) -> Iterator[Heading]:
    return (each for key in declared.sections for each in _headings(declared, key, buffers))


def _headings(owner: Declaration, key: str, buffers: Buffers) -> Iterator[Heading]:
    for each in owner.section(key).values():
        place = each.sort not in _UNLISTED and each.name.strip() and place_of(each.span, buffers)
        if place:
            inner = list(_inside(each, buffers))
            whole = _through(place, inner, list(_values(each)), buffers)
            yield Heading(each.name, each.sort, place, whole, inner)


def _values(declared: Declaration) -> Iterator[Node]:
    yield from declared.values.values()
    for section in declared.sections.values():
        for last in list(section.values())[-1:]:
            yield from _values(last)


def _through(start: Place, inner: list[Heading], values: list[Node], buffers: Buffers) -> Place:
    ends = [start.end, *(each.whole.end for each in inner)]
    for node in values:
        while parts := _parts(node):
            node = parts[-1]
        end = node.span.part(0, len(node.span.text.rstrip())).offsets[1]
        if last := moved(Place(node.span.file, end, end), buffers):
            ends.append(last.end)
    return start._replace(end=max(ends))


def _parts(node: Node) -> list[Node]:
    if isinstance(node, Mapping):
        return [entry.value for entry in node.entries.values()]
    return list(node.items) if isinstance(node, Sequence) else []
