"""One command as a player may see it, which is found by playing it again under watch.

Play itself tracks no secrets, and so pays nothing for them. A command that does not come out the
same again, such as an `import`, is told by its changes alone.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from rulewright.interpreter.game.actor import Actor, Viewer
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.changes import clock_changes, hidden_in
from rulewright.interpreter.game.events import Account, Each, GameEvent, Headline, Notice, Prose
from rulewright.interpreter.game.history import Entry
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.secrets.open_changes import open_clock, open_deltas
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.game.secrets.watched_run import WatchedRun
from rulewright.interpreter.game.secrets.watcher import watched
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.game.views import view_of
from rulewright.interpreter.model.errors import CommandError, Refused
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.dice_source import ScriptedDice
from rulewright.interpreter.runtime.events import Message, Question
from rulewright.interpreter.runtime.state import ABSENT, KIND, SHOWN, Delta
from rulewright.interpreter.shell import near_names
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.dispatch import any_line
from rulewright.interpreter.shell.free_text import read_line
from rulewright.interpreter.shell.players import titles
from rulewright.interpreter.shell.players.calls import checked_call
from rulewright.interpreter.shell.procedure_calls import run_call
from rulewright.interpreter.source.diagnostics import RulewrightError
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment

# Besides calls, the commands whose own headline is for the table; "" is any in format 1.
_ANNOUNCED = ("roll", "expression", "draw", "discard", "put_back", "reshuffle", "reshuffle_all")
_REPLAYED = ("", "call", "statement", "force", "stage", "unstage", *_ANNOUNCED)
# Only the present state of a game file is checked, and an earlier one may be anything.
_STOPS = (RulewrightError, ArithmeticError, AttributeError, LookupError, RecursionError, TypeError)


class Replay(NamedTuple):
    """`events` are those that the viewer may see. `stop` is what ended it early, unveiled."""

    run: WatchedRun
    command: str
    events: list[GameEvent]
    stop: BaseException | None
    is_faithful: bool


def replay(
    rules: CompiledRulebook,
    sight: Sight,
    account: Account,
    faces: Sequence[int],
    answering: Callable[[], Callable[[Question], Any]],
    shows_dice: bool = False,
) -> Replay:
    """Plays from `sight.state`, and leaves that as it was. `answering` starts the answers anew."""
    cast = Cast(rules.book, sight.state)
    for _ in range(2):
        run = WatchedRun(watched(rules), sight, ScriptedDice(faces), answering(), shows_dice)
        outcome, stop = Outcome(account.line), None
        try:
            try:
                _play(Session(rules, sight.state), run, outcome, account, cast)
            except _STOPS as error:
                stop = error
            is_faithful = not stop and all(
                run.state.get(key, ABSENT) == after
                for key, _, after in account.deltas
                if key[0] != "$table" and key[1] != SHOWN
            )
            events = [*_own_events(run, outcome), *run.open_steps()]
            if is_faithful and run.journal and any(isinstance(e, Prose) for e in account.events):
                seen = open_deltas(sight, Session(rules, sight.state).reading(), account.deltas)
                events += open_clock(sight, [*clock_changes(run), hidden_in(run)], seen)
        finally:
            run.roll_back()
        # As at the table, a line that the rules stop is tried with its shortened texts whole.
        if not (stop and not run.throws and (whole := near_names.completions(cast))):
            break
        cast.taken_for, cast.unknown = whole, {}
    return Replay(run, outcome.command, events, stop, is_faithful)


def _play(game: Session, run: WatchedRun, outcome: Outcome, account: Account, cast: Cast) -> None:
    span = Fragment.typed(account.line).span
    context = CommandContext(game, run, outcome, span)
    if account.call:
        outcome.actor = Actor(Viewer(account.call.player))
        run_call(context, checked_call(game.reading(), account.call))
    else:
        context.cast = context.scope.characters = cast
        context.handler, context.is_in_scene = any_line, True
        context.frame[:] = map(run.marks.marked, context.frame)  # the GM's own variables
        any_line(context, read_line(game, span))
    context.finish()


def _own_events(run: WatchedRun, outcome: Outcome) -> Iterator[GameEvent]:
    sight, procedure = run.sight, run.procedure
    if procedure is None:
        is_plain = outcome.command in _ANNOUNCED and is_all_open(run)
        if is_plain and not titles.names_unseen(sight, outcome.line):
            yield from (e for e in outcome.events if isinstance(e, Headline | Notice))
        return

    def veiled(message: Message) -> Message:
        if message.template.gaps or not message.values:
            return run.veiled(message)
        # The program's own headline starts with what was typed.
        typed = titles.of_call(sight, run, str(message.values[0]))
        return run.veiled(message._replace(values=(typed, *message.values[1:])))

    stops = run.stops.items()
    for event in outcome.events:
        if isinstance(event, Headline) and any(map(run.shows_call_of, run.subjects)):
            yield Headline(veiled(event.message))
        elif isinstance(event, Each) and run.shows_call_of(event.who):
            if not event.is_refused:
                yield Each(event.who, veiled(event.message))
            elif any(is_plain and e.message in event.message.values for e, is_plain in stops):
                yield event


def is_all_open(run: WatchedRun) -> bool:
    thrown = (throw for throw in run.throws if throw.faces)
    return not run.touches.secrets and all(throw in run.open_throws for throw in thrown)


def veiled_account(
    rules: CompiledRulebook, sight: Sight, account: Account, entry: Entry, shows_dice: bool
) -> Account | None:
    """None if the viewer sees nothing of it. `sight` is of the state before it."""
    deltas = list(open_deltas(sight, Session(rules, sight.state).reading(), account.deltas))
    told = list(open_clock(sight, account.events, deltas))
    is_whole = _are_same(account.deltas, deltas)
    has_words = len(told) < len(account.events) or account.command == "call"
    run, command = None, account.command
    if has_words and command in _REPLAYED:
        again = replay(rules, sight, account, entry.faces, entry.answering, shows_dice)
        is_whole = is_whole and again.is_faithful and is_all_open(again.run)
        if again.is_faithful:
            run, command = again.run, again.command
            told += again.events
    seen = Account("", command, False, told, deltas)
    view = view_of(seen)
    changes = [each for each in view.changes if not each.hidden]
    if not (view.headline or view.steps or view.each or view.notices or changes):
        return None
    line = titles.of_command(sight, run, account._replace(command=command), is_whole)
    return seen._replace(line=line, rolls=list(run.open_throws) if run else ())


def _are_same(deltas: Sequence[Delta], shown: list[Delta]) -> bool:
    """Whether all that a command did to characters and the world is shown as it is."""

    def of_people(each: Sequence[Delta]) -> dict[Any, Any]:
        changed = (d for d in each if d.key[0][0] != "$" and d.before != d.after)
        return {d.key: d.after for d in changed if d.after not in (ABSENT, ()) or d.key[1] == KIND}

    return of_people(deltas) == of_people(shown)


def veiled_error(again: Replay) -> CommandError:
    """Why a player's call stopped. It has no place, and tells of nothing that they cannot see."""
    run, error = again.run, again.stop
    if not isinstance(error, Refused):
        return CommandError(tr("the rules could not carry that out"), tr("tell the GM"))
    if run.stops.get(error, not run.touches.secrets and not run.journal):
        message = run.marks.veiled(error.message)
        if not titles.names_unseen(run.sight, f"{message} {error.hint}"):
            return Refused(message, error.hint)
    return Refused(tr("the rules do not allow that now"), tr("the GM can see why"))
