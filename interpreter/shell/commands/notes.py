"""`note`, `notes` and `unnote`: free text on a character or on the game."""

from __future__ import annotations

import re
from itertools import islice

from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.operators import sized
from rulewright.interpreter.model.symbols import WORLD
from rulewright.interpreter.model.values import Record
from rulewright.interpreter.runtime.state import ABSENT, NOTES
from rulewright.interpreter.shell.commands import play
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.free_text import FreeText
from rulewright.interpreter.shell.reports import sheet_data
from rulewright.interpreter.shell.several import everyone_named
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.names import counted, loose, words_of
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.syntax.characters import fold

_LONGEST_NAME = 8  # in words
_ARTICLES = frozenset({"the", "a", "an", "le", "la", "les", "der", "die", "das", "el"})


def owner(command: CommandContext, word: Word) -> str:
    who = WORLD if loose(word.text) == WORLD else command.cast.require(*word)
    command.hide_if_offstage([who])
    return who


def owners(command: CommandContext, word: Word) -> list[str]:
    """The world, or those of a name, a list or a group."""
    if loose(word.text) == WORLD:
        return [WORLD]
    if not (names := everyone_named(command.cast, [word])):
        raise UsageError(
            tr("`{text}` is nobody", text=word.text), tr("name a character or a group"), word.span
        )
    command.hide_if_offstage(names)
    return names


def note(command: CommandContext, line: Line) -> None:
    outcome, last = command.outcome, line.words[-1]
    if line.words[1:] and not isinstance(last, FreeText):
        outcome.command = outcome.command.removeprefix("note")
        play.code(command, line.span)
        if command.session.ask or not line.words[1].is_quoted:
            how = tr("leave off the quotes") if last.is_quoted else tr("add a word or a full stop")
            outcome.notes.append(
                tr("this is the `note` statement, and is not kept: to keep it, {how}", how=how)
            )
        return
    who, text = _subject(command, last.text if line.words[1:] else "")
    if not text:
        raise UsageError(
            tr("`note` needs some text"), tr("write `note [WHO] what happened`"), line.span
        )
    added = Record(text=sized(text), secret=outcome.secret)
    command.run.write((who, NOTES), sized((*command.run.state.get((who, NOTES), ()), added)))
    command.hide_if_offstage([who])
    outcome.result = text


def _subject(command: CommandContext, text: str) -> tuple[str, str]:
    """Whose name the text starts with, and the rest."""
    ends = [word.end() for word in islice(re.finditer(r"\S+", text), _LONGEST_NAME)]
    for end in reversed(ends):
        name = fold(text[:end]).rstrip(":,")
        name = name[1:-1] if name[:1] == name[-1:] and name[:1] in ("'", '"') else name
        if name == WORLD and text[end:]:
            return WORLD, text[end:].strip()
        found = command.cast.named(name)
        if found and words_of(loose(found[0])) == words_of(loose(name)) and name[:1] not in "([#-":
            return found[0], text[end:].strip()
        # In a sentence, part of a name counts only as that name spells it.
        fits = [] if name.lower() in _ARTICLES else command.cast.partly_named(name)
        fits = [who for who in fits if f" {name} " in f" {fold(who)} "]
        if fits[1:]:
            hint = tr("write `note {fits} ...`, or `note world ...` for the game", fits=fits[0])
            raise UsageError(
                tr("`{name}` could be {items}", name=name, items=series(fits[:6], tr(" or "))), hint
            )
        if fits:
            return fits[0], text[end:].strip()
    return WORLD, text


def notes(command: CommandContext, line: Line) -> None:
    chosen = [who for word in line.words[1:] for who in owners(command, word)]
    run = command.session.reading()
    found = {who: sheet_data.notes(run, who) for who in chosen or (WORLD, *command.cast.names)}
    data = {"notes_by_owner": {who: each for who, each in found.items() if each}}
    command.outcome.result = command.outcome.report = data


def unnote(command: CommandContext, line: Line) -> None:
    words = play.needs(line, 1, tr("[WHO] NUMBER")).words
    who = WORLD if fold(words[0].text)[:1].isdecimal() else owner(command, words.pop(0))
    held = command.run.state.get((who, NOTES), ())
    numbers = {str(number): number for number in range(1, len(held) + 1)}
    chosen = [item for word in words for item in word.items()]
    wrong = [item for item in chosen if fold(item.text) not in numbers]
    if wrong or not chosen:
        name = tr("the game") if who == WORLD else who
        message = tr("{who} has {count}", who=name, count=counted(len(held), "note"))
        hint = tr("give a note's number, as `notes` shows it")
        raise UsageError(message, hint, wrong[0].span if wrong else line.span)
    gone = {numbers[fold(item.text)] for item in chosen}
    kept = tuple(each for number, each in enumerate(held, 1) if number not in gone)
    command.run.write((who, NOTES), kept or ABSENT)
    command.outcome.secret |= all(held[number - 1]["secret"] for number in gone)
