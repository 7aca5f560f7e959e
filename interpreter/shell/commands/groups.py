"""`group`, `ungroup`, `stage` and `unstage`."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.interpreter.compiler import stage as staging
from rulewright.interpreter.game import groups
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.values import Map
from rulewright.interpreter.shell.commands.play import needs
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.several import everyone_named
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.names import suggest
from rulewright.interpreter.source.phrases import series, tr


def group(command: CommandContext, line: Line) -> None:
    run, outcome = command.run, command.outcome
    if not line.words[1:]:
        outcome.result = known = Map(groups.groups(run.state))
        if not known:
            outcome.set_headline(tr("there are no groups; make one with `group NAME WHO...`"))
        for name, members in known.items():
            outcome.add_message("{}: {}", name, series(members))
        return
    first, *words = line.words[1:]
    name = groups.name_for(run, first.text, first.span) if words else _existing(command, first)
    if words:
        members = groups.groups(run.state).get(name, ())
        groups.set_members(run, name, (*members, *_required(command, words)))
    _report(command, name)


def ungroup(command: CommandContext, line: Line) -> None:
    first, *words = needs(line, 1, tr("GROUP [WHO...]")).words
    name = _existing(command, first)
    members = groups.groups(command.run.state)[name]
    leaving = everyone_named(command.cast, words, members) if words else members
    if stranger := next((who for who in leaving if who not in members), None):
        raise UsageError(
            tr("{stranger} is not in {name}", stranger=stranger, name=name),
            tr("it has {members}", members=_listed(members)),
            line.span,
        )
    command.hide_if_offstage(members)
    groups.set_members(command.run, name, (who for who in members if who not in leaving))
    _report(command, name)


def _existing(command: CommandContext, word: Word) -> str:
    if (name := groups.called(command.run.state, word.text)) and name != groups.ALL:
        return name
    hint = suggest(
        word.text, groups.groups(command.run.state), tr("make it with `group NAME WHO...`")
    )
    raise UsageError(
        tr("there is no group `{text}`", text=word.text), hint, word.span, "unknown-name"
    )


def _report(command: CommandContext, name: str) -> None:
    command.outcome.result = members = groups.groups(command.run.state).get(name, ())
    command.hide_if_offstage(members)
    command.outcome.set_headline("{}: {}", name, _listed(members) or tr("dissolved"))


def _required(command: CommandContext, words: list[Word]) -> list[str]:
    if names := everyone_named(command.cast, words):
        return names
    raise UsageError(
        tr("nobody is on stage"), tr("bring someone on with `stage WHO`"), words[0].span
    )


def _listed(names: Sequence[str]) -> str:
    return series(names[:30]) + (
        tr(" and {count} more", count=f"{len(names) - 30:,}") if names[30:] else ""
    )


def stage(command: CommandContext, line: Line) -> None:
    away = groups.offstage(command.run.state)
    waiting = [who for who in command.cast.names if who in away]
    names = everyone_named(command.cast, needs(line, 1, "WHO...").words, waiting)
    staging.bring_on(command.run, _moving(command, names, away, tr("on stage")))


def unstage(command: CommandContext, line: Line) -> None:
    names = _required(command, needs(line, 1, "WHO...").words)
    present = set(groups.members(command.run.state, groups.ALL))
    staging.take_off(command.run, _moving(command, names, present, tr("offstage")), line.span)


def _moving(command: CommandContext, names: list[str], able: set[str], place: str) -> list[str]:
    moving, outcome = [who for who in names if who in able], command.outcome
    outcome.result = tuple(moving)
    if moving:
        outcome.set_headline("{}: {}", place, _listed(moving))
    if there := [who for who in names if who not in able]:
        outcome.notes.append(tr("already {place}: {there}", place=place, there=_listed(there)))
    elif not moving:
        outcome.set_headline(tr("nobody is offstage"))
    return moving
