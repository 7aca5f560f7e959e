"""`undo` and `redo`, which move the game along its history by whole commands."""

from __future__ import annotations

from rulewright.interpreter.game.changes import Renames, renamed_in
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.text.terminal import at_most
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.names import counted
from rulewright.interpreter.source.phrases import Verbatim, series, term, tr
from rulewright.interpreter.syntax.characters import fold

_MOST_NAMED = 10


def undo(command: CommandContext, line: Line) -> None:
    at = command.session.history.position
    _move(command, at - _count(line, "undo", at), tr("undone"))


def redo(command: CommandContext, line: Line) -> None:
    history = command.session.history
    undone = history.length - history.position
    _move(command, history.position + _count(line, "redo", undone), tr("redone"))


def _count(line: Line, verb: str, most: int) -> int:
    text = fold(line.rest.span.text) if line.words[1:] else "1"
    is_redo, verb = verb == "redo", term(verb, "command")
    if not (text.isascii() and text.isdigit() and text.strip("0")):
        message = tr("`{verb}` takes a number of commands, from 1 up", verb=verb)
        raise UsageError(message, tr("write `{verb}` or `{verb} 3`", verb=verb), line.rest.span)
    if not most:
        if is_redo:
            hint = tr("`redo` follows `undo`, until something else is played")
            raise UsageError(tr("there is nothing to redo"), hint)
        raise UsageError(tr("there is nothing to undo"))
    if len(text) > 18 or int(text) > most:
        message = tr("only {count} can be undone", count=counted(most, "command"))
        if is_redo:
            message = tr("only {count} can be redone", count=counted(most, "command"))
        raise UsageError(message, tr("write `{verb} {most}`", verb=verb, most=most), line.rest.span)
    return int(text)


def _move(command: CommandContext, target: int, done: str) -> None:
    history, run, outcome = command.session.history, command.run, command.outcome
    at = history.position
    forward, lines = target > at, []
    pairs: list[tuple[str, str]] = []
    for entry in history.entries(at + 1, target) if forward else history.entries(at, target + 1):
        lines.append(entry.account.line)
        if entry.account.command == "rename":
            pairs += ((old, new) if forward else (new, old) for old, new in renamed_in(entry.edits))
        for edit in entry.edits:
            run.write(edit.key, edit.side(run.state, forward))
    run.rules = history.rules_at(target)
    history.require_sound_move(target, run.rules, run.state)
    command.moves_to = target
    outcome.result = tuple(lines)
    if pairs:
        outcome.events.append(Renames(tuple(pairs), len(pairs) == len(lines)))
    if len(lines) == 1:
        outcome.set_headline("{}: {}", done, Verbatim(lines[0]))
    else:
        listed = [counted(len(lines), "command"), *at_most(lines, _MOST_NAMED)]
        outcome.set_headline("{}: {}", done, series(listed, "\n  "))
