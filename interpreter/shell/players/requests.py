"""The way into a game for any seat: a request, an answer or a cancellation, and the reply to it.

A reply holds only what its actor may see. Nothing here is raised, and nothing is half done.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, ParamSpec

from rulewright.interpreter.game.actor import Actor, Viewer
from rulewright.interpreter.game.events import PlayerCall, steps_in
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.secrets.sight import UNKNOWN
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.errors import CommandError, Refused, UsageError, past_limit
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime.events import Question
from rulewright.interpreter.runtime.state import ABSENT, OWNER, Key
from rulewright.interpreter.shell.given import line_with
from rulewright.interpreter.shell.players import pending as kept
from rulewright.interpreter.shell.players.attempt import Attempt, Unanswered, WrongAnswer
from rulewright.interpreter.shell.players.calls import checked_call
from rulewright.interpreter.shell.players.log import Sighting, sightings
from rulewright.interpreter.shell.players.pending import Pending, Request, Waiting
from rulewright.interpreter.shell.players.retelling import veiled_error
from rulewright.interpreter.shell.words import quote
from rulewright.interpreter.source.phrases import original, tr

_MOST_PENDING, _MOST_SPARE, _MOST_RECEIPTS, _LONGEST_KEY = 64, 32, 200, 100
_P = ParamSpec("_P")


class Reply(NamedTuple):
    """What came of it: an `error`, a question that is `waiting`, or else what was `seen` of it.

    `outcome` is the GM's alone. A key that came again has no outcome.
    """

    seen: Sighting | None = None
    error: CommandError | None = None
    waiting: Waiting | None = None
    outcome: Outcome | None = None


def _replying(act: Callable[_P, Reply]) -> Callable[_P, Reply]:
    @wraps(act)
    def reply(*arguments: _P.args, **named: _P.kwargs) -> Reply:
        try:
            return act(*arguments, **named)
        except CommandError as error:
            actor: Any = arguments[1]
            is_open = actor.viewer.is_gm or error.code != "game-file"
            unsaved = CommandError(tr("the game could not be saved"), tr("tell the GM"))
            return Reply(error=error if is_open else unsaved)

    return reply


@_replying
def submit(session: Session, actor: Actor, /, request: Request) -> Reply:
    """The session's own actor stays the GM, and says whether the GM's lines may reach files."""
    viewer = actor.viewer
    if repeat := _repeated(session, viewer, request.key):
        return repeat
    player = "" if viewer.is_gm else viewer.player
    line = _line_of(request) if viewer.is_gm else _checked_line(session, player, request)
    for other in kept.pending_in(session.state):
        if player and other.player == player:
            hint = tr("wait for that, or ask the GM to cancel it")
            raise Refused(tr("your last action still waits for an answer"), hint)
        if not (player or other.player) and other.request["line"] == line:
            return Reply(waiting=_waiting(session, viewer, other.id))
    data = request._replace(
        line=line, arguments=dict(request.arguments) if player else {}
    )._asdict()
    fresh = Pending("", player, data, [], [], [], "", "", [], [])
    spare = (r[1] for r in kept.records(session.state, kept.SPARE) if r[:1] == [_purpose(fresh)])
    fresh = fresh._replace(faces=next((faces for faces in spare if type(faces) is list), []))
    return _carry_on(Attempt(session, fresh, [], False), viewer, request.key)


@_replying
def answer(session: Session, actor: Actor, /, id: str, choice: Any, key: str = "") -> Reply:
    """The GM may answer for anyone. A `choice` is one of those offered, or its text."""
    viewer = actor.viewer
    if repeat := _repeated(session, viewer, key):
        return repeat
    pending = _pending(session, viewer, id)
    if pending.referred:
        raise UsageError(pending.referred, tr("resume it, or cancel it"))
    if not isinstance(choice, str | int | None) or len(str(choice)) > 500:
        raise UsageError(tr("that is not an answer"), tr("choose one of those offered"))
    answers = [*pending.answers, [pending.asked, original(show(choice))]]
    return _carry_on(Attempt(session, pending, answers, True), viewer, key)


@_replying
def resume(session: Session, actor: Actor, /, id: str, key: str = "") -> Reply:
    """The GM plays a referred command as things now stand. It keeps its faces, and asks again."""
    _require_gm(actor)
    if repeat := _repeated(session, actor.viewer, key):
        return repeat
    pending = _pending(session, actor.viewer, id)
    return _carry_on(Attempt(session, pending, [], True), actor.viewer, key)


@_replying
def cancel(session: Session, actor: Actor, /, id: str) -> Reply:
    """The GM drops a pending command. Its faces are kept for the next try at the same thing."""
    _require_gm(actor)
    pending = _pending(session, actor.viewer, id)
    session.set_aside(_with(session, pending, None) | _spare(session, pending, pending.faces))
    return Reply()


def _require_gm(actor: Actor) -> None:
    if not actor.viewer.is_gm:
        raise UsageError(tr("only the GM can do that"))


def _line_of(request: Request) -> str:
    line = request.line
    if request.procedure:
        line = line_with(quote(request.procedure), (), request.arguments).span.text
    return line + f" --dice {request.dice}" * bool(request.dice) + " --secret" * request.secret


def _checked_line(session: Session, player: str, request: Request) -> str:
    if request.line or request.dice or request.secret:
        hint = tr("choose one of your actions")
        raise UsageError(tr("only the GM types lines, gives dice and rolls in secret"), hint)
    call = PlayerCall(player, request.procedure, dict(request.arguments))
    return checked_call(session.reading(), call).span.text


def _pending(session: Session, viewer: Viewer, id: str) -> Pending:
    for pending in kept.pending_in(session.state):
        is_theirs = viewer.player and kept.awaited(session.state, pending) == viewer.player
        if pending.id == id and (viewer.is_gm or is_theirs):
            return pending
    raise UsageError(tr("that question is no longer waiting for you"), code="not-pending")


def _waiting(session: Session, viewer: Viewer, id: str) -> Waiting | None:
    return next((each for each in kept.waiting(session, viewer) if each.id == id), None)


def _carry_on(attempt: Attempt, viewer: Viewer, key: str) -> Reply:
    session, pending = attempt.session, attempt.pending
    number = session.history.position + 1
    done = _with(session, pending, None) | _spare(session, pending, [])
    done = {k: value for k, value in done.items() if value != session.state.get(k, ABSENT)}
    outcome = attempt.play(done | _receipt(session, viewer, key, number))
    error, own = outcome.error, outcome if viewer.is_gm else None
    if error is None:
        if any(session.state.get(k, ABSENT) != value for k, value in done.items()):
            session.set_aside(done)  # It asked, but neither rolled nor changed anything.
        return Reply(_seen(attempt, viewer, number), outcome=own)
    if error.code == "game-file":
        raise error
    pending = pending._replace(faces=attempt.dice.faces)
    if isinstance(error, Unanswered):
        held = _held_at(attempt, pending, error.question)
    elif attempt.has_diverged:
        held = pending._replace(referred=original(error.message))
    else:
        if pending.id:
            session.set_aside(_with(session, pending, pending))
        elif pending.player and pending.faces:
            session.set_aside(_spare(session, pending, pending.faces))
        is_plain = viewer.is_gm or isinstance(error, WrongAnswer)
        error = error if is_plain else veiled_error(attempt.seen_by(viewer))
        return Reply(error=error if own else type(error)(error.message, error.hint), outcome=own)
    stored = _with(session, pending, held) | _spare(session, pending, [])
    session.set_aside(stored | _receipt(session, viewer, key, held.id))
    shown = _waiting(session, viewer, held.id)
    return Reply(waiting=shown or Waiting(held.id, kept.awaited(session.state, held), False))


def _seen(attempt: Attempt, viewer: Viewer, number: int) -> Sighting | None:
    session, outcome = attempt.session, attempt.outcome
    if viewer.is_gm:
        is_stored = session.last is outcome and session.history.position == number
        return Sighting(number * is_stored, outcome.account)
    return next(iter(sightings(session, viewer, number)), None)


def _held_at(attempt: Attempt, pending: Pending, question: Question) -> Pending:
    """Each question has an id of its own, so that a second tap cannot answer the next."""
    owner = attempt.session.state.get((question.who or "", OWNER), "")
    return pending._replace(
        id=os.urandom(8).hex(),
        rolled=attempt.noted.rolled,
        answers=attempt.answers,
        asked=kept.fingerprint(question),
        owner=owner,
        for_gm=kept.packed_question(question, list(steps_in(attempt.outcome.trace, ()))),
        for_player=_for_player(attempt, owner) if owner and not attempt.outcome.secret else [],
        referred="",
    )


def _for_player(attempt: Attempt, player: str) -> list[Any]:
    """Empty if the question could not be put without telling a secret."""
    run, _, events, stop, _ = attempt.seen_by(Viewer(player))
    if not isinstance(stop, Unanswered):
        return []
    question, veiled = stop.question, run.marks.veiled
    offered = question.choices, question.minimum, question.maximum
    if veiled(offered) != offered or veiled(question.text) is UNKNOWN:
        return []
    default = question.default if veiled(question.default) == question.default else None
    return kept.packed_question(
        question._replace(text=veiled(question.text), default=default), events
    )


def _with(session: Session, old: Pending, new: Pending | None) -> dict[Key, Any]:
    others = [each for each in kept.pending_in(session.state) if each.id != old.id]
    if new and len(others) >= _MOST_PENDING:
        hint = tr("answer or cancel some of them")
        raise past_limit(tr("the game would be"), _MOST_PENDING, tr("pending questions"), hint)
    return {kept.PENDING: kept.as_texts([*others, new] if new else others) or ABSENT}


def _purpose(pending: Pending) -> str:
    """A player's second try at a procedure is the same thing, whatever its arguments."""
    request = pending.request
    return f"{pending.player} {request['procedure']}" if pending.player else str(request["line"])


def _spare(session: Session, pending: Pending, faces: list[Any]) -> dict[Key, Any]:
    purpose = _purpose(pending)
    spare = [r for r in kept.records(session.state, kept.SPARE) if r[1:] and r[0] != purpose]
    spare += [[purpose, faces]] if faces else []
    return {kept.SPARE: kept.as_texts(spare[-_MOST_SPARE:]) or ABSENT}


def _receipt(session: Session, viewer: Viewer, key: str, became: int | str) -> dict[Key, Any]:
    """`became` is the command's number, or the id of its question."""
    earlier = session.state.get(kept.RECEIPTS, ())[1 - _MOST_RECEIPTS :]
    new = kept.as_texts([[viewer.player, key, became]])
    return {kept.RECEIPTS: (*earlier, *new)} if key else {}


def _repeated(session: Session, viewer: Viewer, key: str) -> Reply | None:
    if not (viewer.is_gm or viewer.player):
        raise UsageError(tr("only a player with a seat can act"))
    if len(key) > _LONGEST_KEY:
        raise past_limit(tr("this request's key is"), _LONGEST_KEY, tr("characters"))
    for receipt in kept.records(session.state, kept.RECEIPTS) if key else ():
        match receipt:
            case [viewer.player, str(its), int(number)] if its == key:
                seen = sightings(session, viewer, number, number)
                return Reply(next(iter(seen), None))
            case [viewer.player, str(its), str(id)] if its == key:
                return Reply(waiting=_waiting(session, viewer, id))
    return None
