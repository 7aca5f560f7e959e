"""One try at a request, which stops at the first question that has no answer yet."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rulewright.interpreter.game.actor import Actor, Viewer
from rulewright.interpreter.game.answers import choice_for
from rulewright.interpreter.game.events import PlayerCall
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.game.session import Command, Session
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.runtime.dice_source import ScriptedDice
from rulewright.interpreter.runtime.events import Answer, Question
from rulewright.interpreter.runtime.state import Key
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.dispatch import any_line
from rulewright.interpreter.shell.lines import carry_out
from rulewright.interpreter.shell.players.calls import checked_call
from rulewright.interpreter.shell.players.kept_dice import KeptDice, NotedDice
from rulewright.interpreter.shell.players.pending import Pending, Request, fingerprint
from rulewright.interpreter.shell.players.retelling import Replay, replay
from rulewright.interpreter.shell.procedure_calls import run_call
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment

# These read a file, which an answer may not have done again; their questions take the defaults.
_UNASKED = ("scene", "import")


class Unanswered(CommandError):
    kind = "pending"

    def __init__(self, question: Question) -> None:
        super().__init__(tr("this waits for an answer"))
        self.question = question


class Diverged(CommandError):
    kind = "pending"

    def __init__(self) -> None:
        super().__init__(tr("the game has moved on, and this now rolls or asks differently"))


class WrongAnswer(UsageError):
    """It does not quote the question, which may hold a secret."""


class Attempt:
    """`answers` are those of `pending` and then the new one; with none, it starts afresh."""

    outcome: Outcome

    def __init__(
        self, session: Session, pending: Pending, answers: list[Any], is_resumed: bool
    ) -> None:
        self.session, self.pending, self.answers = session, pending, answers
        self.request = Request(*(pending.request[name] for name in Request._fields))
        call = PlayerCall(pending.player, self.request.procedure, {**self.request.arguments})
        self.call = call if pending.player else None
        self.is_resumed = is_resumed
        self.used = 0
        self.dice = KeptDice(pending.faces, session.dice)
        self.noted = NotedDice(self.dice)

    def play(self, aside: dict[Key, Any]) -> Outcome:
        """`aside` is stored with the command, if that is."""
        session, seat = self.session, self.session.actor

        def as_line(command: CommandContext, line: Line) -> None:
            command.handler = any_line
            with self._watching(command.run, command.outcome, aside):
                any_line(command, line)

        def as_call(run: Transaction, outcome: Outcome) -> None:
            assert self.call
            context = CommandContext(session, run, outcome, Fragment.typed("").span)
            outcome.call = self.call
            with self._watching(run, outcome, aside):
                run_call(context, checked_call(session.reading(), self.call))
            context.finish()

        usual, session.ask = session.ask, self._ask
        # A pending line is the game file's, and so perhaps a stranger's.
        session.actor = seat._replace(may_use_files=seat.may_use_files and not self.is_resumed)
        try:
            if self.call:
                actor = Actor(Viewer(self.call.player))
                self.outcome = session.perform(Command(self.request.line, as_call), actor)
            else:
                self.outcome = carry_out(session, self.request.line, as_line)
        finally:
            session.ask, session.actor = usual, seat
        self.outcome.actor, self.outcome.language = seat, session.language
        if self.outcome.error and self.outcome.error.kind in ("refused", "error"):
            session.last = self.outcome
        return self.outcome

    @contextmanager
    def _watching(
        self, run: Transaction, outcome: Outcome, aside: dict[Key, Any]
    ) -> Iterator[None]:
        given, self.outcome, self.used = run.dice, outcome, 0
        self.dice = KeptDice(self.dice.faces, self.session.dice)
        is_typed = isinstance(given, ScriptedDice) and given is not self.session.dice
        if isinstance(given, ScriptedDice) and is_typed and self.is_resumed:
            given.asker = self.dice
        run.dice = self.noted = NotedDice(given if is_typed else self.dice)
        outcome.aside = aside
        try:
            yield
        finally:
            run.dice = given
        if self.has_diverged:
            raise Diverged

    def _ask(self, question: Question) -> Any:
        if self.outcome.command in _UNASKED:
            return question.default
        if self.used == len(self.answers):
            raise Unanswered(question)
        asked, answer = self.answers[self.used]
        is_new = self.used == len(self.answers) - 1
        if asked != fingerprint(question) or (is_new and self.noted.rolled != self.pending.rolled):
            raise Diverged
        self.used += 1
        try:
            return choice_for(self.session.book, question, answer)
        except UsageError:
            hint = tr("choose one of those offered")
            hint = hint if question.choices else tr("give {wanted}", wanted=question.wanted)
            raise WrongAnswer(tr("`{text}` is not an answer", text=answer[:60]), hint) from None

    @property
    def has_diverged(self) -> bool:
        """Whether it stopped short of the question that was answered."""
        return self.used < len(self.answers)

    def answering(self) -> Callable[[Question], Any]:
        """Gives the answers that this try did, and stops where it stopped."""
        given = [e.detail.choice for e in self.outcome.trace if isinstance(e.detail, Answer)][::-1]

        def answer(question: Question) -> Any:
            if not given:
                raise Unanswered(question)
            return given.pop()

        return answer

    def seen_by(self, viewer: Viewer) -> Replay:
        """For a try that changed nothing."""
        sight = Sight(self.session.book, self.session.state, viewer)
        account = self.outcome.account._replace(call=self.call)
        faces = [face for throw in account.rolls for face in throw.faces]
        return replay(self.session.rules, sight, account, faces, self.answering)
