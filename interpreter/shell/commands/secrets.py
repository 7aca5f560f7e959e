"""`own`, `disown`, `reveal`, `conceal` and `lurk`: who plays whom, and what the players may see."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from rulewright.interpreter.compiler import fields
from rulewright.interpreter.compiler.stage import bring_on
from rulewright.interpreter.game import groups
from rulewright.interpreter.game.secrets import reveals
from rulewright.interpreter.game.secrets.in_words import in_words
from rulewright.interpreter.game.secrets.reveals import (
    ALL,
    GM,
    IN_WORDS,
    PRESENCE,
    SHEET,
    set_shown,
)
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import WORLD, find
from rulewright.interpreter.model.values import Map, show
from rulewright.interpreter.runtime.state import ABSENT, CONDITIONS, ENTRIES, MARKS, OWNER, SHOWN
from rulewright.interpreter.shell.commands.play import needs
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.several import everyone_named
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.names import loose, normal, suggest
from rulewright.interpreter.source.phrases import Phrase, series, term, tr

_SETTINGS = ("own", "disown", "reveal", "conceal", "lurk")
_LOOKED_BACK, _MOST_LISTED = 500, 10
_SPECIAL = {SHEET: Phrase("the whole sheet"), PRESENCE: Phrase("being here")}


def own(command: CommandContext, line: Line) -> None:
    run = command.run
    if line.words[1:]:
        first, *words = needs(line, 2, tr("PLAYER WHO...")).words
        player = reveals.player_called(run.state, first.text)
        for who in everyone_named(command.cast, words):
            run.write((who, OWNER), player)
    _list_owners(command)


def disown(command: CommandContext, line: Line) -> None:
    for who in everyone_named(command.cast, needs(line, 1, "WHO...").words):
        command.run.write((who, OWNER), ABSENT)
    _list_owners(command)


def _list_owners(command: CommandContext) -> None:
    outcome, owners = command.outcome, reveals.owners(command.run.state)
    outcome.result = Map((player, tuple(names)) for player, names in owners.items())
    if not owners:
        outcome.set_headline(tr("no player owns anyone; say who does with `own PLAYER WHO...`"))
    for player, names in owners.items():
        outcome.add_message(tr("{text} plays {names}", text=player, names=series(names)))


def lurk(command: CommandContext, line: Line) -> None:
    run, words = command.run, needs(line, 1, "WHO...").words
    is_off = bool(words[1:]) and words[-1].text.lower() == "off"
    names = everyone_named(command.cast, words[:-1] if is_off else words)
    for who in names:
        set_shown(run, (who, SHOWN), {PRESENCE: None if is_off else GM})
    if waiting := [who for who in names if who in groups.offstage(run.state) and not is_off]:
        bring_on(run, waiting)
    command.outcome.result, listed = tuple(names), series(names)
    command.outcome.set_headline(
        tr("in sight: {names}", names=listed)
        if is_off
        else tr("unseen until they act: {names}", names=listed)
    )


def reveal(command: CommandContext, line: Line) -> None:
    if not line.words[1:]:
        return _list_shown(command)
    for flag in (flag for flag in line.flags if flag.name in ("words", "full") and flag.words):
        hint = tr("put flags at the end of the line")
        raise UsageError(tr("`--{flag}` takes no value", flag=flag.name), hint, flag.span)
    if number := _entry_meant(command, line):
        return _show_entry(command, number, reveals.IN_FULL if line.flag("full") else ALL)
    return _show(command, line, IN_WORDS if line.flag("words") else ALL)


def conceal(command: CommandContext, line: Line) -> None:
    needs(line, 1, tr("WHO [WHAT...]"))
    if number := _entry_meant(command, line):
        return _show_entry(command, number, GM)
    return _show(command, line, GM)


def _recent(command: CommandContext) -> Iterator[tuple[int, str, bool]]:
    """The number, line and secrecy of each command of play, from the last."""
    history = command.session.history
    for number, entry in history.back_to(history.position - _LOOKED_BACK):
        if entry.account.command not in _SETTINGS:
            yield number, entry.account.line, entry.account.secret


def _entry_meant(command: CommandContext, line: Line) -> int | None:
    word, position = line.words[1], command.session.history.position
    text = loose(word.text)
    if line.words[2:] or command.cast.named(word.text) or not (text == "last" or text.isdecimal()):
        return None
    number = next(_recent(command), (0,))[0] if text == "last" else int(text[:18])
    if not 0 < number <= position:
        hint = tr("a bare `reveal` lists the latest secret lines, with their numbers")
        raise UsageError(tr("the log has no entry `{text}`", text=word.text), hint, word.span)
    return number


def _show_entry(command: CommandContext, number: int, how: str) -> None:
    (entry,) = command.session.history.entries(number, number)
    set_shown(command.run, ENTRIES, {str(number): how})
    command.outcome.result, line = number, entry.account.line
    command.outcome.set_headline(
        tr("concealed: {text}", text=line) if how == GM else tr("revealed: {text}", text=line)
    )


def _show(command: CommandContext, line: Line, how: str) -> None:
    run, (first, *words) = command.run, line.words[1:]
    if "." in first.text and not command.cast.named(first.text):
        at = first.text.rindex(".")
        first, words = first.part(0, at), [first.part(at + 1), *words]
    is_world = loose(first.text) == WORLD
    names, told = [WORLD] if is_world else everyone_named(command.cast, [first]), []
    if how == IN_WORDS and not words:
        hint = tr("write `reveal WHO RESOURCE --words`")
        raise UsageError(tr("`--words` needs a resource"), hint, line.span)
    for who in names:
        parts = [_part(command, who, item) for word in words for item in word.items() or [word]]
        if not parts and how == GM:
            # All that was revealed of them goes too, and what was concealed stays so.
            shown = run.state.get((who, SHOWN), {})
            set_shown(run, (who, SHOWN), {name: None for name, was in shown.items() if was != GM})
        is_open = (who, OWNER) in run.state or reveals.sheet_audience(fields.kind_of(run, who))
        is_usual = how == GM and not parts and not is_open
        set_shown(run, (who, SHOWN), dict.fromkeys(parts or [SHEET], None if is_usual else how))
        told += [_told(command, who, name, how) for name in parts] or [who]
    command.outcome.result, listed = tuple(names), series(told, "; ")
    command.outcome.set_headline(
        tr("concealed: {items}", items=listed)
        if how == GM
        else tr("revealed: {items}", items=listed)
    )


def _part(command: CommandContext, who: str, word: Word) -> str:
    """The field, condition, feature or mark that a word names."""
    known = fields.kind_of(command.run, who).fields
    marks = [mark.name for mark in command.run.state.get((who, MARKS), ())]
    if found := find(known, normal(word.text)) or find(command.book.conditions, normal(word.text)):
        return found.name
    marks += command.run.state.get((who, SHOWN), ())  # such as a row that was defined in secret
    if mark := next((name for name in marks if loose(name) == loose(word.text)), None):
        return str(mark)
    held = [each.name for each in command.run.state.get((who, CONDITIONS), ())]
    message = tr("{who} has no figure, condition or mark `{text}`", who=who, text=word.text)
    hint = suggest(word.text, [*known, *held, *marks], tr("`show {who}` lists them", who=who))
    raise UsageError(message, hint, word.span, "unknown-name")


def _told(command: CommandContext, who: str, name: str, how: str) -> str:
    run = command.run
    value = fields.read(run, who, name) if name in fields.kind_of(run, who).fields else ABSENT
    if how == IN_WORDS:
        if not (value is not ABSENT and (value := in_words(run, who, name, value))):
            hint = tr("name a resource that has a `max`")
            raise UsageError(tr("`{name}` cannot be put in words", name=name), hint)
    elif (
        how == GM
        or value is ABSENT
        or isinstance(value, tuple | dict)
        or command.cast.named(show(value))
    ):
        return tr("{who}'s {name}", who=who, name=term(name, "stat"))
    return tr("{who}'s {name}: {value}", who=who, name=term(name, "stat"), value=show(value))


def _list_shown(command: CommandContext) -> None:
    state, outcome = command.run.state, command.outcome
    shown = {w: state[w, SHOWN] for w in (WORLD, *command.cast.names) if (w, SHOWN) in state}
    ways = {ALL: tr("revealed"), GM: tr("concealed"), IN_WORDS: tr("in words")}
    for who, each in shown.items():
        parts = (f"{_SPECIAL.get(name, name)} ({ways.get(how, how)})" for name, how in each.items())
        outcome.add_message("{}: {}", who, series(parts))
    entries = state.get(ENTRIES, {})
    kept = (e for e in _recent(command) if entries.get(str(e[0]), GM if e[2] else ALL) == GM)
    for number, line, _ in reversed(list(islice(kept, _MOST_LISTED))):
        outcome.add_message(tr("secret line {number}: {text}", number=number, text=line))
    outcome.result = Map(shown)
    if not outcome.events:
        outcome.set_headline(tr("nothing is revealed or concealed"))
