"""The language's types, and when a value of one may stand for another."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, NamedTuple

from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import with_article
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.source.positions import Span

_MOST_PARTS = 2_000


class Tag(StrEnum):
    INT = "int"
    ROLL = "roll"
    NUMBER = "number"
    BOOL = "bool"
    TEXT = "text"
    DICE = "dice"
    NONE = "none"
    ENUM = "enum"
    KIND = "kind"
    INSTANCE = "instance"
    WORLD = "world"
    RECORD = "record"
    LIST = "list"
    MAP = "map"
    OPTIONAL = "optional"
    UNKNOWN = "unknown"
    INVALID = "invalid"


class Type(NamedTuple):
    """A type, compared by value.

    A kind's `lineage` runs from its root to itself, and is empty for any character at all.
    A map's `name` is that of the enum of its keys, and is empty where they are text.
    """

    tag: Tag
    name: str = ""
    items: tuple[Type, ...] = ()  # a container's item, or a record's field types
    fields: tuple[str, ...] = ()
    lineage: tuple[str, ...] = ()

    @property
    def item(self) -> Type:
        return self.items[0]

    @property
    def key(self) -> Type:
        return Type(Tag.ENUM, self.name) if self.name else TEXT

    @property
    def present(self) -> Type:
        """`T` for `T?`, and otherwise the type itself."""
        return self.items[0] if self.tag is Tag.OPTIONAL else self

    @property
    def field_types(self) -> dict[str, Type]:
        return dict(zip(self.fields, self.items, strict=True))

    def __str__(self) -> str:
        tag = tr((INT if self == ROLL else self).tag.value)
        if self.tag is Tag.OPTIONAL:
            return tr("{item}?", item=self.item)
        if self.tag is Tag.MAP and self.name:
            return tr("map[{key}, {item}]", key=self.key, item=self.item)
        if self.tag in (Tag.LIST, Tag.MAP):
            return tag if self.item == UNKNOWN else tr("{tag}[{item}]", tag=tag, item=self.item)
        if self.tag is Tag.RECORD and not self.name:
            return tr(
                "{{fields}}",
                fields=series(tr("{k}: {v}", k=k, v=v) for k, v in self.field_types.items()),
            )
        if self.tag is Tag.KIND and not self.name:
            return tr("character")
        return self.name.rpartition(".")[2] or tag

    @property
    def phrase(self) -> str:
        """The type as it reads in a sentence."""
        if self.tag is Tag.RECORD and not self.name:
            return tr("a record `{self}`", self=self)
        return str(self) if self in (TEXT, DICE, NONE) else with_article(str(self))


INT = Type(Tag.INT)
ROLL = Type(Tag.ROLL)  # an int that remembers its faces
NUMBER = Type(Tag.NUMBER)
BOOL = Type(Tag.BOOL)
TEXT = Type(Tag.TEXT)
DICE = Type(Tag.DICE)
FRACTIONAL_DICE = Type(Tag.DICE, "number")  # such as a kept `1d6 / 2`, until it is rounded
NONE = Type(Tag.NONE)
ANY_CHARACTER = Type(Tag.KIND)
ANY_INSTANCE = Type(Tag.INSTANCE)
# Enums whose members are the conditions and the features, which no code may count on listing
OPEN_ENUMS = {sort: Type(Tag.ENUM, f"$.{sort}") for sort in ("condition", "feature")}
UNKNOWN = Type(Tag.UNKNOWN)  # of an empty list's items; it fits anywhere, as it has no values
INVALID = Type(Tag.INVALID)  # of code whose mistake is reported; it fits anywhere, to cause no more

BASIC = {basic.tag.value: basic for basic in (INT, ROLL, NUMBER, BOOL, TEXT, DICE)}
WHOLE = (INT, ROLL)
NUMERIC = (INT, ROLL, NUMBER)


def list_of(item: Type) -> Type:
    return Type(Tag.LIST, items=(item,))


def map_of(item: Type, enum: str = "") -> Type:
    return Type(Tag.MAP, enum, (item,))


def optional(item: Type) -> Type:
    return (
        item
        if item.tag in (Tag.OPTIONAL, Tag.NONE, Tag.INVALID)
        else Type(Tag.OPTIONAL, items=(item,))
    )


def record_of(fields: dict[str, Type], name: str = "") -> Type:
    return Type(Tag.RECORD, name, tuple(fields.values()), tuple(fields))


def kind_of(lineage: tuple[str, ...]) -> Type:
    return Type(Tag.KIND, lineage[-1] if lineage else "", lineage=lineage)


def fits(actual: Type, wanted: Type) -> bool:
    """Whether every value of `actual` is a value of `wanted`."""
    if actual == wanted or actual in (UNKNOWN, INVALID) or wanted == INVALID:
        return True
    if wanted.tag is Tag.OPTIONAL:
        return actual == NONE or fits(actual.present, wanted.item)
    if actual in WHOLE:
        return wanted in (INT, ROLL, NUMBER, DICE)
    if actual.tag != wanted.tag:
        return False
    if actual.tag is Tag.KIND:
        return actual.lineage[: len(wanted.lineage)] == wanted.lineage
    if actual.tag is Tag.INSTANCE:
        return wanted == ANY_INSTANCE
    if actual.tag is Tag.RECORD:
        have, need = actual.field_types, wanted.field_types
        return have.keys() == need.keys() and all(fits(have[key], need[key]) for key in need)
    if actual.tag is Tag.MAP and wanted.name not in ("", actual.name):
        return actual.item == UNKNOWN
    return actual.tag in (Tag.LIST, Tag.MAP) and fits(actual.item, wanted.item)


def overlap(a: Type, b: Type) -> bool:
    """Whether one holds the other, so that a value of either may turn out to be of both."""
    return fits(a, b) or fits(b, a)


def join(a: Type, b: Type) -> Type | None:
    """The narrowest type that holds both, or None if there is none."""
    if a in (b, INVALID) or b == UNKNOWN:
        return a
    if a == UNKNOWN or b == INVALID:
        return b
    if NONE in (a, b):
        return optional(b if a == NONE else a)
    if Tag.OPTIONAL in (a.tag, b.tag):
        present = join(a.present, b.present)
        return present and optional(present)
    if a in WHOLE or b in WHOLE:
        other = b if a in WHOLE else a
        return ROLL if other in WHOLE else other if other in (NUMBER, DICE) else None
    if a.tag != b.tag or a.tag in (Tag.ENUM, Tag.DICE):
        return None
    if a.tag is Tag.KIND:
        return kind_of(tuple(x for x, y in zip(a.lineage, b.lineage, strict=False) if x == y))
    if a.tag is Tag.INSTANCE:
        return ANY_INSTANCE
    if a.tag is Tag.RECORD:
        others = b.field_types
        fields = {k: join(v, others[k]) for k, v in a.field_types.items() if k in others}
        joined = {key: field for key, field in fields.items() if field}
        whole = len(joined) == len(a.fields) == len(b.fields)
        return record_of(joined, a.name if a.name == b.name else "") if whole else None
    item = join(a.item, b.item) if a.items else None
    enums = {each.name for each in (a, b) if each.items != (UNKNOWN,)}
    return item and Type(a.tag, enums.pop() if len(enums) == 1 else "", (item,))


def holds(outer: Type, tag: Tag) -> bool:
    """Whether a type is, or has inside it, a type with this tag."""
    return outer.tag == tag or any(holds(item, tag) for item in outer.items)


def refers(outer: Type) -> bool:
    """Whether a value of this type may point to a character or an instance."""
    return outer.tag in (Tag.KIND, Tag.INSTANCE) or any(map(refers, outer.items))


def require_small(type: Type, span: Span) -> None:
    """Each line of `let b = {x: a, y: a}` doubles a type, and so the time to go through it."""
    parts = [type]
    for part in parts:
        parts += part.items
        if len(parts) > _MOST_PARTS:
            message = tr(
                "this value's type is past the limit of {most_parts} parts",
                most_parts=f"{_MOST_PARTS:,}",
            )
            raise Mistake("limit", message, span, tr("use a kind for things that nest"))


def without_rolls(original: Type) -> Type:
    if original == ROLL:
        return INT
    return original._replace(items=tuple(map(without_rolls, original.items)))


def from_tuples(data: Any) -> Type:
    """A type back from plain nested tuples, as a saved game holds it."""
    tag, name, items, fields, lineage = data
    return Type(Tag(tag), name, tuple(map(from_tuples, items)), tuple(fields), tuple(lineage))
