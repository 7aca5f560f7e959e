"""Reads a file's plain data as values of the rulebook's types; nothing in it is run or rolled."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from rulewright.interpreter.compiler import fields
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.instance_names import holder_of, label_of
from rulewright.interpreter.model.operators import require_size
from rulewright.interpreter.model.symbols import Kind, Value, find
from rulewright.interpreter.model.types import Tag, Type, fits
from rulewright.interpreter.model.values import Map, Record
from rulewright.interpreter.rulebook.model import NO, YES
from rulewright.interpreter.runtime.state import Expiry
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.names import composed, identifier, loose, suggest
from rulewright.interpreter.source.phrases import Phrase, tr
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.tools.exchange import plain
from rulewright.interpreter.tools.exchange.labels import Labels
from rulewright.interpreter.tools.exchange.numbers import read_dice, read_number
from rulewright.interpreter.tools.exchange.sheet import Quoted, Raw, Remarks, shortened

_TRUTH = dict.fromkeys((*YES, "y", "1", "1.0", "✓", "○", "はい", "wahr", "vrai"), True)
_TRUTH |= dict.fromkeys((*NO, "n", "0", "0.0", "いいえ", "falsch", "faux"), False)
_HINTS = {
    Tag.INT: Phrase("write a whole number"),
    Tag.NUMBER: Phrase("write a number such as `3.5` or `7/2`"),
    Tag.BOOL: Phrase("write `true` or `false`"),
    Tag.DICE: Phrase("write dice such as `1d6+1`"),
    Tag.LIST: Phrase("write it like `a, b`"),
}


class Absentee(UsageError):
    """A value names a character who is neither in the file nor in the game."""


class ValueReader:
    """A character who was `in_play` has exact names, and may refer to someone left behind."""

    def __init__(self, run: Transaction, labels: Labels, remarks: Remarks) -> None:
        self.run = run
        self.book = run.rules.book
        self.labels = labels
        self.remarks = remarks
        self.who = ""
        self.in_play = False
        self.decimal_comma = False

    def read(self, raw: Raw, type: Type, owner: Value) -> Any:
        if type.tag is Tag.OPTIONAL:
            if _is_none(raw):
                return None
            return next(iter(self._present({"": raw}, type.item, owner).values()), None)
        if isinstance(raw, str):
            require_size(len(raw))
        if type.tag in (Tag.LIST, Tag.MAP, Tag.RECORD):
            value = self._group(raw, type, owner)
        elif raw is None and type.tag is Tag.TEXT:
            value = ""
        else:
            value = self._single(raw, type, owner) if isinstance(raw, str) else None
        if value is None:
            raise self._unreadable(raw, type, owner.name)
        return value

    def _single(self, text: str, type: Type, owner: Value) -> Any:
        match type.tag:
            case Tag.TEXT:
                is_matched = owner.names and owner.type.tag is not Tag.MAP and not self.in_play
                return (is_matched and self.labels.known_name(owner, text)) or str(text)
            case Tag.BOOL:
                return _TRUTH.get(fold(text).strip().lower())
            case Tag.ENUM:
                member = find(self.book.enums[type.name].members, composed(text.strip()))
                return member and member.name
            case Tag.KIND:
                return self._character(text, type, owner)
            case Tag.INSTANCE:
                return self._instance(text, type, owner)
        number = owner.die_size(fold(text).strip()) or read_number(text, self.decimal_comma)
        if type.tag is Tag.NUMBER or isinstance(number, int):
            return number
        return read_dice(text) if type.tag is Tag.DICE else None

    def truth(self, raw: Raw, label: str) -> bool:
        found = _TRUTH.get(fold(raw).strip().lower()) if isinstance(raw, str) else None
        if found is None:
            raise self._unreadable(raw, Type(Tag.BOOL), label)
        return found

    def key(self, owner: Value, word: str) -> str:
        key = str(word) if self.in_play else self.labels.key(owner, composed(word))
        return self._member_key(owner.type.present, key, owner)

    def _member_key(self, map: Type, key: str, owner: Value) -> str:
        if map.tag is not Tag.MAP or not map.name:
            return key
        members = self.book.enums[map.name].members
        if member := find(members, key):
            return member.name
        message = tr("`{owner}` has no entry `{key}`", owner=owner.name, key=shortened(key))
        raise UsageError(
            message, suggest(key, members, tr("its keys are the members of `{key}`", key=map.key))
        )

    def named(self, text: str) -> tuple[str, Kind] | None:
        """In any case, but not with other accents: that may be someone who was left behind."""
        found = self.labels.cast.named(text := text.strip())
        return found if found and loose(identifier(found[0])) == loose(identifier(text)) else None

    def _character(self, text: str, type: Type, owner: Value) -> str:
        if not (found := self.named(text)):
            message = tr(
                "`{owner}` is {text}, who is not in the file or the game",
                owner=owner.name,
                text=shortened(text),
            )
            raise Absentee(message, tr("add them first, or put them in the same file"))
        who, kind = found
        if type.name and type.name not in kind.type.lineage:
            raise UsageError(
                tr(
                    "`{owner}` must be {type}, and {who} is {other_type}",
                    owner=owner.name,
                    type=type.phrase,
                    who=who,
                    other_type=kind.type.phrase,
                )
            )
        return who

    def _instance(self, text: str, type: Type, owner: Value) -> str:
        holder = self.named(holder_of(text) or self.who)
        found = holder and self.labels.cast.instance(holder[0], label_of(text.strip()))
        if not found:
            message = tr(
                "`{owner}` is {text}, which is not in the file or the game",
                owner=owner.name,
                text=shortened(text),
            )
            raise Absentee(
                message, tr("write it like `WHO.NAME`, and list it among their `features`")
            )
        if not fits(found[1].type, type):
            message = tr(
                "`{owner}` must be {type}, and {found} is {other_type}",
                owner=owner.name,
                type=type.phrase,
                found=found[0],
                other_type=found[1].type.phrase,
            )
            raise UsageError(message)
        return found[0]

    def _present(self, items: Mapping[Any, Raw], type: Type, owner: Value) -> dict[Any, Any]:
        require_size(len(items))
        values = {}
        for key, item in items.items():
            try:
                values[key] = self.read(item, type, owner)
            except Absentee:
                if not self.in_play:
                    raise
                self.left_behind(owner.name, item)
        return values

    def left_behind(self, label: str, raw: Raw) -> None:
        why = tr("it names someone who is not in the file or the game")
        self.remarks.not_taken(f"{self.who}.{label} = {plain.to_cell(raw)}", why)

    def _group(self, raw: Raw, type: Type, owner: Value) -> Any:
        if type.tag is Tag.LIST:
            items = as_list(raw)
            if items is None:
                return None
            return tuple(self._present(dict(enumerate(items)), type.item, owner).values())
        entries = as_map(raw)
        if entries is None:
            return None
        if type.tag is Tag.RECORD:
            return self.record(entries, self._fields_of(type, owner), owner.name)
        keyed = {self._member_key(type, self.key(owner, k), owner): v for k, v in entries.items()}
        if len(keyed) < len(entries):
            raise UsageError(
                tr("`{owner}` has one entry under two names", owner=owner.name), tr("keep one")
            )
        return Map(self._present(keyed, type.item, owner))

    def _fields_of(self, type: Type, owner: Value) -> Mapping[str, Value]:
        if type.name in self.book.records:
            return self.book.records[type.name].fields
        raise UsageError(
            tr("`{owner}` is {type}, which a file cannot give", owner=owner.name, type=type.phrase)
        )

    def record(
        self,
        entries: dict[str, Raw],
        declared: Mapping[str, Value],
        label: str,
        chained: bool = False,
    ) -> Record:
        """If `chained`, as parameters are, each field's formulas are given those before it."""
        given = {}
        for key, item in entries.items():
            if field := find(declared, key):
                given[field.name] = self.read(item, field.type, field)
            else:
                self.remarks.not_taken(f"{label}.{key}", tr("the rules have no place for it"))
        values: dict[str, Any] = {}
        for name, field in declared.items():
            earlier = tuple(values.values()) if chained else ()
            if name in given:
                values[name] = given[name]
            elif field.default:
                values[name] = self.run.rules.evaluate(self.run, field.default, *earlier)
            else:
                raise UsageError(
                    tr("`{text}` needs `{name}`, which has no default", text=label, name=name),
                    tr("add it"),
                )
            fields.require_within(self.run, field, values[name], f"{label}.{name}", *earlier)
        return Record(values)

    def expiry(self, raw: Raw, name: str) -> Expiry:
        parts = as_map(raw) or {}
        unit = find(self.book.units, str(parts.get("unit")))
        edge, count = str(parts.get("edge", "end")), read_number(str(parts.get("count", 1)))
        who = str(parts["of"]) if parts.get("of") else None
        is_sound = edge in ("start", "end") and parts.keys() <= {"unit", "edge", "count", "of"}
        if not (unit and is_sound and isinstance(count, int) and count > 0) or (
            who and not unit.among
        ):
            hint = tr("write `until: {edge: end, unit: UNIT, count: 2}`, with a unit of the clock")
            raise UsageError(tr("the time left of `{name}` cannot be read", name=name), hint)
        if who and (found := self.named(who)):
            who = found[0]
        elif who:
            heading = tr(
                "waiting for a {unit} of {who}'s, who is not in the game", unit=unit.name, who=who
            )
            self.remarks.add(heading, tr("{who}'s `{name}`", who=self.who, name=name))
        return Expiry(unit.name, edge, count, who)

    def _unreadable(self, raw: Raw, type: Type, label: str) -> UsageError:
        hint = _HINTS.get(type.tag, tr("write it like `{a: 1, b: 2}`") if type.items else "")
        if type.tag is Tag.ENUM:
            hint = suggest(str(raw), self.book.enums[type.name].members)
        written = shortened(plain.to_cell(raw))
        return UsageError(
            tr(
                "`{text}` must be {type}, not `{written}`",
                text=label,
                type=type.phrase,
                written=written,
            ),
            hint,
        )


def _is_none(raw: Raw) -> bool:
    is_bare = isinstance(raw, str) and not isinstance(raw, Quoted)
    return raw is None or (is_bare and fold(str(raw)).lower() == "none")


def as_list(raw: Raw) -> list[Raw] | None:
    if isinstance(raw, str) and raw[:1] != "[":
        return [*plain.items_in(raw)]
    found = plain.structure_in(raw) if isinstance(raw, str) else [] if raw is None else raw
    return found if isinstance(found, list) else None


def as_map(raw: Raw) -> dict[str, Raw] | None:
    if isinstance(raw, str):
        entries: dict[str, Raw] = {}
        if raw[:1] == "{":
            found = plain.structure_in(raw)
            return found if isinstance(found, dict) else None
        for item in map(str, as_list(raw) or ()):
            if not (mark := re.search("[:=]", fold(item))):
                return None
            entries[item[: mark.start()].strip()] = item[mark.end() :].strip()
        return entries
    return {} if raw is None else dict(raw) if isinstance(raw, dict) else None
