"""Completes a table line: its command, a procedure's arguments, flags and file names."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from rulewright.frontends.prompt import code_completion
from rulewright.frontends.prompt.offers import Choice, Offer, fitting, offers_of, own_word
from rulewright.frontends.prompt.partial_line import PartialLine, read_partial_line
from rulewright.interpreter.game import groups
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.decks import decks_of
from rulewright.interpreter.model.symbols import Kind, Procedure, Role, Value, find
from rulewright.interpreter.model.types import BOOL, OPEN_ENUMS, TEXT, Tag, Type
from rulewright.interpreter.runtime.state import CONDITIONS, MARKS, OFFSTAGE, POSSESSIONS
from rulewright.interpreter.shell.commands.define import SORTS_DEFINED, place_called
from rulewright.interpreter.shell.dispatch import BUILT_INS, commands_of
from rulewright.interpreter.shell.text.terminal import safe
from rulewright.interpreter.shell.words import COMMON_FLAGS, quote
from rulewright.interpreter.source.names import identifier, normal
from rulewright.interpreter.source.nodes import Mapping
from rulewright.interpreter.source.phrases import Phrase, tr, typed_term
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.tools.handbook.help import LANGUAGE

TAKING_FILES = ("import", "export", "log", "reload", "scene", "pack")
_TAKING_SOMEONE = ("note", "notes", "unnote", "gain", "pay", "hand", "mark", "unmark", "rename")
_MOST_CHOICES = 500
_MOST_FILES = 5_000
_NOTES = {word: doc for word, (_, doc) in LANGUAGE.items()} | {"say": Phrase("Tell the table")}
_STATEMENTS = {word: note for word, note in _NOTES.items() if not word.startswith("--")}


def complete(session: Session, typed: str) -> list[Choice]:
    """What may come at the cursor, given the line's text before it."""
    line = read_partial_line(session.book, typed)
    choices = _choices(session, line, typed) if line else []
    return [choice for choice in choices if safe(choice.text) == choice.text][:_MOST_CHOICES]


def _choices(session: Session, line: PartialLine, typed: str) -> list[Choice]:
    if line.is_at_flag or line.flag is not None:
        return _flags(session, line, typed)
    if not line.words and not re.search(r"[-+*.(\[=]", fold(line.last)):
        return _plain(_openings(session, line), line.last)
    if procedure := line.procedure(session.book):
        is_statement_too = line.first in _STATEMENTS
        others = code_completion.complete(session, typed) if is_statement_too else []
        return _arguments(session, line, procedure) + others
    if name := line.built_in(session.book):
        return _built_in(session, line, name, typed)
    return code_completion.complete(session, typed)


def _plain(offers: Iterable[Offer], typed: str) -> list[Choice]:
    return [Choice(offer.name, len(typed), offer) for offer in fitting(offers, typed)]


def _quoted(offers: Iterable[Offer], typed: str) -> list[Choice]:
    found = fitting(offers, _unquoted(typed))
    return [Choice(quote(offer.name), len(typed), offer) for offer in found]


def _unquoted(typed: str) -> str:
    return (typed[1:] if fold(typed[:1]) in ('"', "'") else typed).replace("\\ ", " ")


def _commands(session: Session, prefix: str = "") -> Iterator[Offer]:
    commands = commands_of(session.book).items()
    return (own_word(name, entry.help, prefix=prefix) for name, entry in commands)


def _openings(session: Session, line: PartialLine) -> Iterator[Offer]:
    if line.last.startswith("/"):
        yield from _commands(session, "/")
        return
    yield from offers_of(session.book.procedures.values())
    if line.wrapper != "odds":
        yield from _commands(session)
        yield from (own_word(word, note) for word, note in _STATEMENTS.items())
        yield from code_completion.owners(session)


def _characters(session: Session, kind: Kind | None = None) -> Iterator[Offer]:
    cast = session.cast
    kinds = ((who, cast.kind_of(who)) for who in cast.names)
    yield from (Offer(who, own.name) for who, own in kinds if own.is_a(kind))
    yield from _groups(session)


def _groups(session: Session) -> Iterator[Offer]:
    return (Offer(name, tr("group")) for name in groups.groups(session.state))


def _arguments(session: Session, line: PartialLine, procedure: Procedure) -> list[Choice]:
    parameter = line.parameter(procedure)
    if line.assignment:
        return _values(session, parameter, line.assignment[1]) if parameter else []
    values = _values(session, parameter, line.last) if parameter else []
    # While a value that must be given is on offer, names would only make Tab less decisive.
    if parameter and not parameter.default and (values or not line.last):
        return values
    return values + _plain(offers_of(line.open_parameters(procedure), ending="="), line.last)


def _values(session: Session, owner: Value, typed: str, type: Type | None = None) -> list[Choice]:
    type = (type or owner.type).present
    if type.tag is Tag.LIST:
        type, typed = type.item.present, typed[fold(typed).rfind(",") + 1 :].lstrip()
    elif type.tag is Tag.KIND and typed == _unquoted(typed):
        typed = typed[fold(typed).rfind(",") + 1 :].lstrip()
    choices = _quoted(_names_of(session, owner, type), typed)
    if choices or type == TEXT or not typed:
        return choices
    # A number or a character may be given as an expression, such as `Ada.might`.
    return code_completion.complete(session, typed) if "." in typed else []


def _holders(session: Session, feature: str) -> Iterator[Offer]:
    """A holder stands for their only instance, and must otherwise say which."""
    for who in session.cast.names:
        held = [e for e in session.state[who, CONDITIONS] if e.id and feature in ("", e.name)]
        names = (
            [who] if feature and len(held) == 1 else [f"{identifier(who)}.{e.label}" for e in held]
        )
        yield from (Offer(name, feature) for name in names)


def _names_of(session: Session, owner: Value, type: Type) -> Iterable[Offer]:
    if type.tag is Tag.ENUM:
        return offers_of(session.book.enums[type.name].members.values())
    if type.tag is Tag.KIND:
        return _characters(session, session.book.kinds.get(type.name))
    if (listed := owner.declared.scalars("values"))[1:]:
        return [Offer(scalar.text) for scalar in listed]
    if type.tag is Tag.INSTANCE:
        return _holders(session, type.name)
    if type == TEXT:
        return _known_names(session, owner)
    return [own_word(word, context="word") for word in ("true", "false")] if type == BOOL else []


def _known_names(session: Session, owner: Value, ending: str = " ") -> Iterator[Offer]:
    enums = owner.naming_enums
    for name in session.cast.known_names(owner):
        members = [enum.members[name] for enum in enums if name in enum.members]
        if members:
            yield from offers_of(members[:1], "", ending)
        else:
            yield _key_offer(session, owner, name, ending)


def _key_offer(session: Session, owner: Value, key: str, ending: str) -> Offer:
    """In the reader's language, if that is read back as the same key."""
    shown = typed_term(key, "name")
    is_same = shown != key and session.cast.known_name(owner, shown) == key
    return Offer(shown, "", (key,), ending) if is_same else Offer(key, ending=ending)


def _built_in(session: Session, line: PartialLine, name: str, typed: str) -> list[Choice]:
    book, last, is_first = session.book, line.last, len(line.words) == 1
    decks = decks_of(book).values()
    match name:
        case "draw" | "reshuffle" | "reshuffle_all" if is_first:
            return _plain(offers_of(decks, "deck"), last)
        case "discard" | "put_back":
            cards = (card for deck in decks for card in deck.keys.members.values())
            return _plain(offers_of(cards, "card"), last)
        case "add" if is_first:
            return _plain(_kinds_and_presets(session), last)
        case "add":
            return _settings(session, line)
        case "define":
            return _definition(session, line)
        case _ if name in TAKING_FILES and is_first:
            return _files(last)
        case "export" | "auto":
            switch = [own_word("off", context="word")] if name == "auto" else []
            return _quoted([*_characters(session), *switch], last)
        case "group" | "ungroup" if is_first:
            return _plain(_groups(session), last)
        case "group" | "ungroup" | "unstage" | "forecast":
            return _quoted(_characters(session), last)
        case "stage":
            away = [Offer(who, tr("offstage")) for who in session.state.get(OFFSTAGE, ())]
            return _quoted([*away, *_groups(session)], last)
        case _ if name in _TAKING_SOMEONE and is_first:
            return _quoted(_characters(session), last)
        case "gain" | "pay" | "hand" if line.words[-1].text == "to":
            return _quoted(_characters(session), last)
        case "gain" | "pay" | "hand" | "unmark" if found := session.cast.named(line.words[1].text):
            if name == "unmark":
                names = [mark.name for mark in session.state.get((found[0], MARKS), ())]
            else:
                names = [*book.currencies, *session.state.get((found[0], POSSESSIONS), ())]
            return _quoted(map(Offer, dict.fromkeys(names)), last)
        case "show" if is_first:
            views = [*offers_of(book.views.values(), "view"), *offers_of(decks, "deck")]
            return _quoted([*_characters(session), *views, own_word("world", context="word")], last)
        case "help" if is_first:
            return _plain(_topics(session), last)
        case "roll" if is_first and "." not in last:
            return _plain(offers_of((t for t in book.tables.values() if t.roll), "table"), last)
        case "roll" | "why" | "force" | "expect":
            return code_completion.complete(session, typed)
    return []


def _kinds_and_presets(session: Session) -> Iterator[Offer]:
    yield from offers_of(session.book.kinds.values(), "kind")
    for preset in session.book.presets.values():
        yield from offers_of([preset], preset.kind.name)


def _topics(session: Session) -> Iterator[Offer]:
    yield from offers_of(session.book.procedures.values(), "procedure")
    yield from _commands(session)
    for sort, type in OPEN_ENUMS.items():
        yield from offers_of(session.book.enums[type.name].members.values(), sort)
    yield from offers_of(session.book.tables.values(), "table")
    yield from _kinds_and_presets(session)


def _settings(session: Session, line: PartialLine) -> list[Choice]:
    """The `stat=value` words of `add`, which follow the new character's name."""
    sort = normal(line.words[1].text)
    preset = find(session.book.presets, sort)
    kind = find(session.book.kinds, sort) or (preset.kind if preset else None)
    if kind is None or not (line.words[2:] or line.assignment):
        return []
    name, dot, entry = (line.assignment or (line.last,))[0].partition(".")
    field = find(kind.fields, name)
    if dot and not (field and field.type.tag is Tag.MAP):
        return []
    if field and line.assignment:
        return _values(session, field, line.assignment[1], field.type.item if dot else None)
    if field and dot:
        return _quoted([*_usual_keys(session, field), *_known_names(session, field, "=")], entry)
    given = {pair[0].text for word in line.words[2:] if (pair := word.split_name())}
    offers: list[Offer] = []
    for field in kind.with_role(Role.STAT, Role.RESOURCE, Role.STATE):
        if field.name not in given:
            offers += offers_of([field], str(field.type), "." if field.type.tag is Tag.MAP else "=")
    return _plain(offers, line.last)


def _definition(session: Session, line: PartialLine) -> list[Choice]:
    book, words = session.book, [normal(word.text) for word in line.words[1:]]
    if not words:
        sorts = [*offers_of(book.tables.values(), "table"), *offers_of(book.kinds.values(), "kind")]
        return _plain([*sorts, *map(Offer, SORTS_DEFINED)], line.last)
    if not (place := place_called(book, words[0])) or not words[1:]:
        return []
    if words[2:] and words[-1] == "like":
        return _quoted(offers_of(place.others.values()), line.last)
    like = own_word("like", context="word")
    if place.table is None:
        is_early = not (words[2:] or line.assignment)
        return _plain([like] if is_early else [], line.last) + _settings(session, line)
    if line.assignment:
        column = find(place.table.columns, line.assignment[0])
        return _values(session, column, line.assignment[1]) if column else []
    return _plain([like, *offers_of(place.table.columns.values(), "", "=")], line.last)


def _usual_keys(session: Session, field: Value) -> Iterator[Offer]:
    """Those of a map stat's default, and those that other characters have."""
    default = field.declared.values.get("default")
    held = [session.state.get((who, field.name)) for who in session.cast.names]
    for keys in (default.entries if isinstance(default, Mapping) else None, *held):
        if isinstance(keys, dict):
            yield from (_key_offer(session, field, key, "=") for key in keys)


def _flags(session: Session, line: PartialLine, typed: str) -> list[Choice]:
    book, last = session.book, line.last
    if line.is_at_flag:
        names = [line.wrapper, line.built_in(book)]
        own = [flag for name in names if name for flag in BUILT_INS[name].flags]
        flags = (*own, *COMMON_FLAGS)
        return _plain((own_word(f"--{flag}", _NOTES.get(f"--{flag}", "")) for flag in flags), last)
    procedure = line.procedure(book)
    match line.flag:
        case "dice" if last:
            return _plain([Offer("ask", tr("Ask for each roll as it comes"))], last)
        case "as":
            return _plain(_kinds_and_presets(session), last)
        case "encoding":
            return _plain(map(Offer, ("utf-8", "utf-16", "shift-jis", "windows-1252")), last)
        case "vary" if procedure:
            return _plain(offers_of(procedure.parameters.values(), ending="="), last)
        case "remove":
            return _quoted(map(Offer, book.bundle.added), last)
        case "of":
            return code_completion.complete(session, typed, procedure.result if procedure else None)
    return []


def _files(typed: str) -> list[Choice]:
    folder, start = os.path.split(_unquoted(typed))
    try:
        with os.scandir(os.path.expanduser(folder) or ".") as entries:
            found = [(entry.name, entry.is_dir()) for entry in islice(entries, _MOST_FILES)]
    except (OSError, ValueError):
        return []
    choices = []
    for name, is_folder in sorted(found):
        if name.casefold().startswith(start.casefold()) and (start or name[0] != "."):
            path = quote(os.path.join(folder, name, *[""] * is_folder))
            # A folder's quote stays open, for the rest of the path.
            text = path.removesuffix('"') if is_folder else path
            offer = Offer(name + os.sep * is_folder, ending="" if is_folder else " ")
            choices.append(Choice(text, len(typed), offer))
    return choices
