"""Values at run time, all immutable and hashable.

A list is a tuple. An enum's member, a state and a character are each their name, as a `str`.
"""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import Any

from rulewright.interpreter.model.dice import Combined, Pool
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.phrases import Phrase, Verbatim, original, series, tr, translated

_WORDS = {value: Phrase(str(value).lower(), context="word") for value in (True, False, None)}


class Map(dict[str, Any]):
    """Never changed once built; an assignment builds another."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class Record(Map):
    __slots__ = ()


class Roll(int):
    """A total that remembers its dice."""

    faces: tuple[int, ...] = ()


def without(items: tuple[Any, ...], unwanted: tuple[Any, ...]) -> tuple[Any, ...]:
    """Each of the `unwanted` takes one item away."""
    to_remove, kept = Counter(unwanted), []
    for item in items:
        if to_remove.get(item):
            to_remove[item] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def without_rolls(value: Any) -> Any:
    if isinstance(value, Roll):
        return int(value)
    if isinstance(value, Map):
        return type(value)((key, without_rolls(item)) for key, item in value.items())
    return tuple(map(without_rolls, value)) if type(value) is tuple else value


def is_same(a: Any, b: Any) -> bool:
    """Python's equality overlooks a map's order and a roll's faces, and takes true for 1."""
    if a != b or (type(a) is not type(b) and Phrase not in (type(a), type(b))):
        return False
    if isinstance(a, dict):
        return list(a) == list(b) and all(map(is_same, a.values(), b.values()))
    if isinstance(a, tuple):
        return a is b or all(map(is_same, a, b))
    return not isinstance(a, Roll) or a.faces == b.faces


def weight(value: Any) -> int:
    """Roughly how much work it takes to go through a value whole."""
    parts, extra = [value], 0
    for part in parts:
        if isinstance(part, str):
            extra += len(part) // 16
        elif isinstance(part, int):
            extra += part.bit_length() // 64
        elif isinstance(part, (tuple, dict)):
            parts += part.values() if isinstance(part, dict) else part
            if len(parts) > limits.STEPS * 16:
                break  # no command has the steps for it
    return len(parts) + extra


def show(value: Any) -> str:
    """A value as it reads in a message."""
    if isinstance(value, str):
        return translated(value if isinstance(value, Phrase | Verbatim) else str(value))
    if value is None or isinstance(value, bool):
        return translated(_WORDS[value])
    if isinstance(value, Map):
        entries = (tr("{key}: {item}", key=key, item=show(item)) for key, item in value.items())
        return tr("{{entries}}", entries=series(entries))
    if type(value) is tuple:
        return tr("[{items}]", items=series(map(show, value)))
    return str(value)


def to_data(value: Any) -> Any:
    """A value as JSON holds it: a roll is its total, and fractions and dice are text."""
    if isinstance(value, Phrase):
        return original(value)
    if isinstance(value, Fraction | Pool | Combined):
        return str(value)
    if isinstance(value, dict):
        return {key: to_data(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    return int(value) if isinstance(value, Roll) else value
