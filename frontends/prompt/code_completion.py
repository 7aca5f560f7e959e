"""Completes a statement or an expression typed at the table, such as `Ada.skills.ri`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulewright.frontends.prompt.offers import Choice, Offer, fitting, offers_of, own_word
from rulewright.interpreter.compiler.fields import kind_of
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Symbol, find
from rulewright.interpreter.model.types import BOOL, INVALID, OPEN_ENUMS, Tag, Type
from rulewright.interpreter.runtime.state import CONDITIONS, KIND, LOCALS, RESULT
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.translated_lines import command_called
from rulewright.interpreter.source.catalogues import originals_of
from rulewright.interpreter.source.diagnostics import RulewrightError
from rulewright.interpreter.source.names import NAME, NAME_CHARACTER, identifier, is_name, normal
from rulewright.interpreter.source.phrases import ORIGINAL, term, tr
from rulewright.interpreter.source.positions import Fragment
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.parser import parse_expression

_PATH = rf"(?<!{NAME_CHARACTER}){NAME}(?:\.{NAME})*"
_LAST_NAME = re.compile(rf"(?<!{NAME_CHARACTER}){NAME_CHARACTER}*$")
_OWNER = re.compile(rf"({_PATH})\.$")
_KEY = re.compile(rf'({_PATH})\["([^"]*)$')
_COMPARED = re.compile(rf"({_PATH})\s*(?:[=!<>]?=|[<>])\s*$")
_DURATION = re.compile(r"\b(?:for\s+\S+|(?:start|end)\s+of(?:\s+next)?)\s+$")
_PARTNERS = {"apply": "to", "give": "to", "remove": "from", "spend": "from"}


def complete(session: Session, typed: str, result: Type | None = None) -> list[Choice]:
    """`result` is the type of `result`, where that is not the last procedure's."""
    typed = fold(typed)
    if key := _KEY.search(typed):
        keys = fitting(map(Offer, _keys(session, key[1])), key[2])
        return [Choice(f'{offer.name}"]', len(key[2]), offer) for offer in keys]
    last = _LAST_NAME.search(typed)
    if last is None or typed.count('"') % 2:
        return []
    before = typed[: last.start()]
    if owner := _OWNER.search(before):
        offers = _parts(session, normal(owner[1]), result)
    else:
        offers = _following(session, before, bool(last[0]), result)
    return [Choice(offer.name, len(last[0]), offer) for offer in fitting(offers, last[0])]


def owners(session: Session, ending: str = "") -> Iterator[Offer]:
    """The names that an expression can start from."""
    book, cast = session.book, session.cast
    for who in cast.names:
        yield Offer(identifier(who), term(cast.kind_of(who).name, "name"), ending=ending)
    remembered = [*session.state.get(LOCALS, ()), *["result"] * (RESULT in session.state)]
    yield from (Offer(name, ending="") for name in remembered)
    yield from (Offer(name, ending=".") for name, parts in _spaces(book).items() if parts)


def _spaces(book: Rulebook) -> dict[str, Mapping[str, Symbol]]:
    return {"world": book.world.fields, "clock": book.units, "options": book.options}


def _following(session: Session, before: str, is_begun: bool, result: Type | None) -> list[Offer]:
    book, words = session.book, before.lower().split()
    words[:1] = [command_called(word) or word for word in words[:1]]
    words[1:] = [next(iter(originals_of(word, "word")), word) for word in words[1:]]
    previous = words[-1] if words and before[-1].isspace() else ""
    if _DURATION.search(before) or (len(words) == 1 and previous in ("start", "end", "next")):
        return list(offers_of(book.units.values()))
    if previous in ("apply", "give", "remove", "has"):
        sorts = {"apply": ["condition"], "give": ["feature"]}.get(previous, OPEN_ENUMS)
        named = ((sort, book.enums[OPEN_ENUMS[sort].name].members) for sort in sorts)
        return [offer for sort, members in named for offer in offers_of(members.values(), sort)]
    if previous in ("is", "new"):
        return list(offers_of(book.kinds.values(), "kind"))
    if previous and len(words) == 2 and words[0] in _PARTNERS:
        return [own_word(_PARTNERS[words[0]], context="word")]
    if previous and words[0] in ("apply", "give") and words[-2] == "to":
        return [own_word("for", context="word"), Offer("until")]
    if previous in ("to", "from", "delete"):
        return list(owners(session, "." if words[0] == "spend" else " "))
    if compared := _COMPARED.search(before):
        type = _checked(session, compared[1], result)[0]
        if type.tag is Tag.ENUM:
            return list(offers_of(book.enums[type.name].members.values()))
        if type == BOOL:
            return [Offer("true"), Offer("false")]
    if not is_begun and previous.removeprefix("/") not in ("why", "force", "expect", "--of"):
        return []
    return [*owners(session), *[Offer("result", ending="")] * (result is not None)]


def _parts(session: Session, path: str, result: Type | None) -> Iterable[Offer]:
    book = session.book
    if path in (spaces := _spaces(book)):
        actor = [Offer("actor", tr("Who is up"), ending="")] if path == "clock" else []
        return [*offers_of(spaces[path].values(), ending=""), *actor]
    type, value = _checked(session, path, result)
    if type.tag in (Tag.KIND, Tag.INSTANCE):
        is_here = (value, KIND) in session.state
        kinds = [kind_of(session.reading(), value)] if is_here else book.kinds_of(type)
        own = offers_of((field for kind in kinds for field in kind.fields.values()), ending="")
        held = session.state.get((value, CONDITIONS), ())
        return [*own, *(Offer(each.label, each.name, ending="") for each in held if each.id)]
    if type.tag is Tag.MAP:
        return (Offer(key, ending="") for key in _keys(session, path) if is_name(key))
    if type == INVALID and path in book.enums:
        return offers_of(book.enums[path].members.values(), ending="")
    fields = type.field_types if type.tag is Tag.RECORD else {}
    return (Offer(name, str(part), ending="") for name, part in fields.items())


def _keys(session: Session, path: str) -> list[str]:
    """A map's keys, and then the names that its stat knows."""
    type, held = _checked(session, path)
    if type.tag is not Tag.MAP:
        return []
    owner, _, stat = path.rpartition(".")
    character = session.cast.named(owner) if owner else None
    field = find((character[1] if character else session.book.world).fields, stat)
    return [*(held or ()), *(session.cast.known_names(field) if field else ())]


def _checked(session: Session, path: str, result: Type | None = None) -> tuple[Type, Any]:
    """The type and the value of names joined by dots, which can roll and change nothing."""
    first, *fields = path.split(".")
    if result and first == "result":
        for field in fields:
            result = result.present.field_types.get(field, INVALID)
        return result.present, None
    span = Fragment.typed(path).span
    command = CommandContext(session, session.reading(), Outcome(path), span)
    try:
        with ORIGINAL.active():  # what is compiled here is kept for play
            node = command.scope.infer(parse_expression(span))
            return node.type.present, command.evaluate(node)
    except (RulewrightError, RecursionError):
        return INVALID, None
