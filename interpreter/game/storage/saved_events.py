"""A command's events as the JSON of a game file, and back; docs/game-file.md lists the forms.

An event is a list of its tag and its fields. A new type takes a new tag, and a new field goes last
with a default, so that what is already written keeps its meaning.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from rulewright.interpreter.game import events
from rulewright.interpreter.game.changes import ClockChange, Hidden
from rulewright.interpreter.game.events import GameEvent
from rulewright.interpreter.game.storage.saved_values import (
    DEEPEST,
    Damaged,
    Packer,
    need,
    unpack,
    whole,
)
from rulewright.interpreter.model.dice import Pool
from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.model.values import Map, Record, Roll
from rulewright.interpreter.runtime.dice_source import Against, Draw, Sum, Throw
from rulewright.interpreter.runtime.events import Message, Template
from rulewright.interpreter.source.phrases import Phrase, Verbatim, original
from rulewright.interpreter.source.positions import Fragment

_ROOM = 1024 * 1024
_NOWHERE = Fragment.typed("").span


class _EventPacker(Packer):
    def _compound(self, value: Any, depth: int) -> Any:
        def each(items: Iterable[Any]) -> list[Any]:
            return [self.pack(item, depth) for item in items]

        match value:
            case Roll():
                return int(value)  # its faces are never shown
            case Phrase():
                values = dict(zip(value.values, each(value.values.values()), strict=True))
                return {"phrase": value.template, "text": self.pack(original(value))} | {
                    key: part for key, part in (("with", values), ("as", value.context)) if part
                }
            case Verbatim():
                return {"verbatim": original(value)}
            case list():
                return each(value)
            case Map() if any(isinstance(key, Phrase) for key in value):
                return self.pack(
                    type(value)(zip(map(original, value), value.values(), strict=True))
                )
            case Message(template, values):
                return each(filter(None, (template.texts, values, template.gaps)))
            case Draw():
                return {
                    "deck": value.deck,
                    "card": value.card,
                    "face": value.total,
                    "of": value.pool.faces,
                }
            case Throw():
                fell = {"fell": each(value.faces), "total": int(value.total)}
                counted = {"counted": each(value.dice)} if value.dice else {}
                return self.pack(value.pool, depth) | fell | counted
            case Sum(operator, operands, total):
                return {"sum": operator, "of": each(operands), "total": int(total)}
            case Against():
                return {"against": each(value)}
        return super()._compound(value, depth)


def _text(data: Any) -> str:
    return need(data, str)


def _words(data: Any, depth: int = 0) -> str:
    match data:
        case {"verbatim": str(text)}:
            return Verbatim(text)
        case {"phrase": str(template), "text": str(text)} if depth < DEEPEST:
            values = {k: _words(v, depth + 1) for k, v in need(data.get("with", {}), dict).items()}
            return Phrase(template, values, text, _text(data.get("as", "")))
    return _text(data)


def _shown(data: Any, depth: int = 0) -> Any:
    """A value that may be, or hold, a phrase."""
    match data:
        case {"phrase": _} | {"verbatim": _}:
            return _words(data)
        case list() if depth < DEEPEST:
            return tuple([_shown(item, depth + 1) for item in data])
        case {"map": dict(entries)} | {"record": dict(entries)} if depth < DEEPEST:
            sort = Map if "map" in data else Record
            return sort({key: _shown(item, depth + 1) for key, item in entries.items()})
    return unpack(data, depth)


def _texts(data: Any) -> tuple[str, ...]:
    return tuple(map(_text, need(data, list)))


def _message(data: Any) -> Message:
    texts, values, gaps = (need(data, list) + [[]] * 3)[:3]
    if len(need(texts, list)) != len(need(values, list)) + 1:
        raise Damaged("a message does not fit its template")
    return Message(Template(_texts(texts), _texts(gaps)), _shown(values))


def _throw(data: Any) -> Throw:
    match data:
        case {"deck": str(deck), "card": str(card), "face": face, "of": size}:
            return Draw(deck, card, whole(face), whole(size), _NOWHERE)
    pool, faces = need(unpack(data), Pool), list(map(whole, need(data.get("fell"), list)))
    dice = [_die(die) for die in need(data.get("counted", []), list)]
    return Throw(pool, faces, dice or None, whole(data.get("total")), _NOWHERE)


def _die(data: Any) -> tuple[int, bool]:
    match data:
        case [value, bool(counts)]:
            return whole(value), counts
    raise Damaged("a throw is of no known form")


def _term(data: Any, depth: int = 0) -> Any:
    if depth > DEEPEST:
        raise Damaged("a sum is nested too deeply")
    match data:
        case {"fell": _}:
            return _throw(data)
        case {"against": [roll, target]}:
            return Against(_term(roll, depth + 1), _term(target, depth + 1))
        case {"sum": str(sign), "of": list(parts)} if len(parts) > (not sign.isalpha()):
            terms = tuple(_term(part, depth + 1) for part in parts)
            if not all(isinstance(term, int | Fraction | Throw | Sum) for term in terms):
                raise Damaged("a sum is not of numbers")
            return Sum(sign, terms, whole(data.get("total")), len(terms))
    return unpack(data)


def _working(data: Any) -> Any:
    if not isinstance(working := _term(data), Throw | Sum | Against):
        raise Damaged("a roll's working is of no known form")
    return working


# Each tag's type, and a reader for each of its fields
_FORMS: dict[str, tuple[Any, tuple[Callable[[Any], Any], ...]]] = {
    "headline": (events.Headline, (_message,)),
    "say": (events.Said, (_message,)),
    "notice": (events.Notice, (_message,)),
    "remark": (events.Remark, (_words,)),
    "each": (events.Each, (_text, _message, lambda data: need(data, bool))),
    "left_out": (events.LeftOut, (_text, _words)),
    "note": (events.Note, (_text, _message)),
    "throws": (events.Throws, (_text, lambda data: list(map(_throw, need(data, list))))),
    "roll": (events.Working, (_text, _working)),
    "ask": (events.Choice, (_text, lambda d: None if d is None else _text(d), _words, _shown)),
    "clock": (ClockChange, (_text, unpack, unpack)),
    "hidden": (Hidden, (lambda data: tuple(map(_texts, need(data, list))), _texts)),
}
_TAGS = {sort: tag for tag, (sort, _) in _FORMS.items()}


def pack_events(happened: Iterable[GameEvent]) -> list[Any]:
    """No command is refused for showing too much: the rest of it is left out."""
    packer, packed = _EventPacker(_ROOM), []
    for event in happened:
        try:
            packed.append([_TAGS[type(event)], *map(packer.pack, event)])
        except Fault:
            return [*packed, ["remark", "the rest was too long to keep"]]
    return packed


def read_event(data: Any) -> GameEvent:
    match data:
        case [str(tag), *fields] if tag in _FORMS:
            sort, readers = _FORMS[tag]
            if len(readers) - len(sort._field_defaults) <= len(fields) <= len(readers):
                event: GameEvent = sort(
                    *(read(f) for read, f in zip(readers, fields, strict=False))
                )
                return event
    raise Damaged("an event is of no known form")
