"""Resolves what a declaration gives: a type such as `list[int?]`, a number or another's name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeVar

from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.model import types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Enum, Symbol
from rulewright.interpreter.model.types import Tag, Type
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.names import listing, nearest, normal, suggest
from rulewright.interpreter.source.nodes import Scalar
from rulewright.interpreter.source.phrases import Phrase, tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.parser import parse_type

_S = TypeVar("_S", bound=Symbol)
_ELSEWHERE = {"str": "text", "string": "text", "integer": "int", "boolean": "bool"}
_ELSEWHERE |= {"float": "number", "dict": "map[int]", "array": "list[int]"}


def enums_called(book: Rulebook, name: str) -> list[Enum]:
    """An enum or table of this name, or else each kind's state machine of this name."""
    if name in book.enums:
        return [book.enums[name]]
    machines = [enum for enum in book.enums.values() if enum.name == name]
    is_open = not machines and name in types.OPEN_ENUMS
    return [book.enums[types.OPEN_ENUMS[name].name]] if is_open else machines


def resolve_type(book: Rulebook, written: tree.TypeName) -> Type:
    name = written.name
    if written.item and written.key:
        key = resolve_type(book, written.key)
        if name != "map" or key.tag not in (Tag.ENUM, Tag.TEXT):
            hint = tr("write `map[ENUM, T]` or `{text}[T]`", text=name)
            raise _no_such_type(f"{name}[{key}, ...]", written.key.span, hint)
        return types.map_of(resolve_type(book, written.item), key.name)
    if written.item:
        wrap = {"?": types.optional, "list": types.list_of, "map": types.map_of}.get(name)
        if not wrap:
            hint = tr("only `list[...]` and `map[...]` take a type in brackets")
            raise _no_such_type(f"{name}[...]", written.span, hint)
        return wrap(resolve_type(book, written.item))
    for symbols in (book.kinds, book.records):
        if name in symbols:
            return mention(written.span, symbols[name]).type
    if name in types.BASIC and name not in book.enums:
        return types.BASIC[name]
    enums = enums_called(book, name)
    if len(enums) == 1:
        return mention(written.span, enums[0]).type
    if enums:
        message = tr("several kinds have a state machine `{name}`", name=name)
        raise Mistake("ambiguous-name", message, written.span, tr("give them different names"))
    if (feature := book.conditions.get(name)) and feature.instance:
        mention(written.span, feature)
        return feature.instance.type
    if name == "instance":
        return types.ANY_INSTANCE
    if name in ("list", "map"):
        message = tr("`{text}` needs the type of its items", text=name)
        hint = tr("write `{text}[int]`, `{text}[text]` or the like", text=name)
        raise Mistake("unknown-type", message, written.span, hint)
    known = [*types.BASIC, *book.kinds, *book.records, *(e.name for e in book.enums.values())]
    near = _ELSEWHERE.get(name) or nearest(name, known)
    if near:
        raise _no_such_type(name, written.span, tr("did you mean `{name}`?", name=near))
    hint = tr("the types are {names}", names=listing(known, "and"))
    raise _no_such_type(name, written.span, hint)


def _no_such_type(text: str, span: Span, hint: str) -> Mistake:
    return Mistake("unknown-type", tr("there is no type `{text}`", text=text), span, hint)


def declared_type(
    book: Rulebook, symbol: Symbol, problems: Problems, key: str = "type"
) -> Type | None:
    """The type written under `key`, if one is."""
    written = symbol.declared.scalar(key)
    if written is None:
        return None
    try:
        return resolve_type(book, parse_type(written.span))
    except Mistake as mistake:
        found = mistake.diagnostic
        if written.text[:1].isdigit():
            hint = f"write `int = {written.text}`, or for a resource `{{max: {written.text}}}`"
            found = found._replace(hint=hint)
        elif written.text in ("true", "false"):
            hint = (
                f"write `bool = {written.text}`, or in a house rule `{{default: {written.text}}}`"
            )
            found = found._replace(hint=hint)
        problems.append(found)
        return types.INVALID


def whole_number(
    declared: Declaration, key: str, usual: int, problems: Problems, hint: str = ""
) -> int:
    if written := declared.scalar(key):
        try:
            return int(written.text)
        except ValueError:
            message = f"`{key}` must be a whole number, not `{written.text}`"
            problems.add("wrong-shape", message, written.span, hint or f"write it like `{key}: 20`")
    return usual


def named_by(
    scalar: Scalar | None, symbols: Mapping[str, _S], noun: str, problems: Problems
) -> _S | None:
    if scalar is None:
        return None
    name = normal(scalar.text.strip())
    if name not in symbols:
        problems.append(undeclared(noun, name, scalar.span, symbols).diagnostic)
    return mention(scalar.span, symbols.get(name))


def undeclared(noun: str, name: str, span: Span, known: Iterable[str]) -> Mistake:
    noun = noun if isinstance(noun, Phrase) else tr(noun)
    hint = suggest(name, known) or tr("this rulebook declares no {noun}", noun=noun)
    message = tr("there is no {noun} `{name}`", noun=noun, name=name)
    return Mistake("unknown-name", message, span, hint)


def no_such_field(owner: Type, name: str, span: Span, hint: str) -> Mistake:
    message = tr("{type} has no `{name}`", type=owner.phrase, name=name)
    return Mistake("unknown-name", message, span, hint)
