"""Prepares the games that a forecast compares; none of them is ever saved."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.interpreter.compiler.characters import IDENTIFIER, free_name
from rulewright.interpreter.compiler.instances import held_by
from rulewright.interpreter.compiler.stage import keep_off
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.rename import rename
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import FightPlan, Kind
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.runtime.state import CAST, KIND
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.dispatch import play_line
from rulewright.interpreter.shell.file_access import path_to_read, require_files
from rulewright.interpreter.shell.several import group_meant, taking_part
from rulewright.interpreter.shell.words import Flag, Line, Word, quote
from rulewright.interpreter.source.names import identifier
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.tools.odds.forecasts.fight import Case

MOST_CASES = 8
# Each flag that compares, with an example of its value.
_COMPARING = {"plus": "WHO,PRESET", "versus": "house.yaml", "with": '"WHO.STAT = 5"'}


def cases_of(command: CommandContext, line: Line, seed: int) -> list[Case]:
    """The game as it stands, and one more for each flag that compares."""
    flags = [flag for flag in line.flags if flag.name in _COMPARING]
    if len(flags) >= MOST_CASES:
        message = tr("a forecast compares {most} cases at most", most=MOST_CASES)
        raise UsageError(message, tr("ask in two goes"), flags[-1].span)
    game = command.session.copy(RandomDice(seed))
    cast = game.cast
    first, second = sides = _sides(game, cast, line.words)
    command.outcome.notes += (
        tr("{who} is left out: {reason}", who=who, reason=reason)
        for who, reason in cast.left_out.items()
        if who not in first + second
    )
    as_it_is = Case("", game.book, game.state, sides)
    return [as_it_is, *(_compared(command, line, flag, seed) for flag in flags)]


def _plan_of(game: Session) -> FightPlan:
    if "forecast" in game.book.misfits:
        name, reason = next(iter(game.book.misfits.items()))
        raise UsageError(
            tr(
                "a house rule has broken `{name}`, which forecasts need: {reason}",
                name=name,
                reason=reason,
            ),
            tr("replace that in the house rule too"),
        )
    if game.book.fight_plan is None:
        raise UsageError(
            tr("{title} does not say how a fight is played out", title=game.book.title),
            tr("give it a `forecast` and `tactics`: see docs/forecasts.md"),
        )
    return game.book.fight_plan


def _sides(game: Session, cast: Cast, words: list[Word]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    plan, run = _plan_of(game), game.reading()
    first, second = (tuple(dict.fromkeys(_fighters(cast, plan.kind, word))) for word in words)
    if both := [who for who in first if who in second]:
        message = tr("{who} is on both sides", who=both[0])
        raise UsageError(message, tr("name two groups that share nobody"), words[1].span)
    assert plan.standing
    for word, side in zip(words, (first, second), strict=True):
        if not any(game.rules.evaluate(run, plan.standing, who) for who in side):
            message = tr("nobody in {text} can fight", text=word.text)
            raise UsageError(message, tr("`show` lists each side"), word.span)
    return first, second


def _fighters(cast: Cast, kind: Kind | None, word: Word) -> Iterator[str]:
    assert kind
    for item in [word] if cast.named(word.text, exactly=True) else word.items():
        if name := group_meant(cast, item):
            yield from taking_part(cast, name, kind)
        elif cast.kind_of(who := cast.require(*item)).is_a(kind):
            yield who
        else:
            message = tr("{who} is not {type}, and cannot fight", who=who, type=kind.type.phrase)
            raise UsageError(message, "", item.span)


def _compared(command: CommandContext, line: Line, flag: Flag, seed: int) -> Case:
    if not flag.words or (flag.name == "versus" and flag.words[1:]):
        hint = tr(
            "write it like `--{flag} {example}`", flag=flag.name, example=_COMPARING[flag.name]
        )
        raise UsageError(tr("`--{flag}` needs one value", flag=flag.name), hint, flag.span)
    game = command.session.copy(RandomDice(seed))
    if flag.name == "plus":
        first, second = _sides(game, game.cast, line.words)
        items = [item for word in flag.words for item in word.items()]
        for item in items:
            second += (_newcomer(game, item, first + second),)
        label = "+ " + series(item.text for item in items)
        return Case(label, game.book, game.state, (first, second))
    if flag.name == "versus":
        require_files(command, "--versus", flag.span)
        _played(game, f"/reload {quote(path_to_read(flag.words[0]))} --force", flag.words[0])
        label = game.book.name if game.book.name != command.book.name else flag.text
    else:
        # A line that is only supposed must not write a file.
        game.actor = game.actor._replace(may_use_files=False)
        whole = flag.words[0].span.to(flag.words[-1].span)
        label = whole.text if flag.words[1:] else flag.text
        _played(game, label, Word(label, whole))
    return Case(label, game.book, game.state, _sides(game, game.cast, line.words))


def _played(game: Session, line: str, typed: Word) -> Outcome:
    outcome = play_line(game, line)
    if error := outcome.error:
        error.span = error.span if error.span and error.span.file.path else typed.span
        raise error
    return outcome


def _newcomer(game: Session, word: Word, fighting: tuple[str, ...]) -> str:
    """Someone who is not fighting yet, a copy of one who is, or a new one of a preset or kind."""
    if not game.cast.named(word.text):
        who: str = _played(game, f"/add {quote(word.text)} --offstage", word).result
    elif (who := game.cast.require(*word)) in fighting:
        who = _copy_of(game, who)
    return next(_fighters(game.cast, _plan_of(game).kind, Word(who, word.span)))


def _copy_of(game: Session, who: str) -> str:
    """It waits offstage, so that it joins a fight under way as any latecomer does."""
    run, other = game.reading(), game.copy().reading()
    stem, _, number = who.rpartition("_")
    name = free_name(run, stem if number.isdecimal() and (stem, KIND) in run.state else who)
    rename(other, who, name)
    owners = {name, *held_by(other, name)}
    for key, value in other.state.items():
        if key[0] in owners:
            run.write(key, value)
    run.write((IDENTIFIER, identifier(name)), name)
    run.write(CAST, (*run.state[CAST], name))
    keep_off(run, [name])
    return name
