"""`load` and `Game`: a rulebook, and one game of it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from rulewright.interpreter.check.loading import load_rulebook
from rulewright.interpreter.game.actor import Actor
from rulewright.interpreter.game.answers import choice_for
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.values import show, to_data
from rulewright.interpreter.runtime.dice_source import DiceSource, ScriptedDice
from rulewright.interpreter.runtime.events import Question
from rulewright.interpreter.shell import dispatch
from rulewright.interpreter.shell.context import Handler
from rulewright.interpreter.shell.given import as_typed, line_with
from rulewright.interpreter.shell.lines import carry_out
from rulewright.interpreter.shell.procedure_calls import procedure_line
from rulewright.interpreter.shell.start import open_game
from rulewright.interpreter.shell.text.diagnostics import draw_error
from rulewright.interpreter.shell.text.outcomes import draw_outcome
from rulewright.interpreter.shell.text.terminal import drawn_in
from rulewright.interpreter.shell.words import quote
from rulewright.interpreter.source.catalogues import language_code
from rulewright.interpreter.source.positions import Span


def load(rulebook: str | os.PathLike[str]) -> Rulebook:
    """Reads and checks a bundled rulebook or a path; `RulebookError` lists every mistake."""
    return load_rulebook(os.fspath(rulebook))


class Game:
    """One game of a rulebook. It is not safe to share between threads without a lock.

    `options` sets the rulebook's options, and `seed` makes the dice repeatable. `ask` is called
    with each `Question` that `answers` does not cover, and returns its answer; without it,
    questions take their defaults. Lines such as `import`, `log FILE` and `reload` reach the disk
    only with `allow_files`. `lang` is the language of `describe` and of a log; all else is as
    the rulebook has it.

    `file` is a saved game, made if missing, which stores each command before it returns; `notes`
    says if that file is read-only or its rules differ from `rulebook`.

    Raises `RulebookError`, or `CommandError` for a wrong option or file.
    """

    def __init__(
        self,
        rulebook: Rulebook | str | os.PathLike[str],
        *,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        ask: Callable[[Question], Any] | None = None,
        file: str | os.PathLike[str] | None = None,
        allow_files: bool = False,
        lang: str = "en",
    ) -> None:
        book = rulebook if isinstance(rulebook, Rulebook) else os.fspath(rulebook)
        typed = {name: as_typed(value) for name, value in (options or {}).items()}
        path = None if file is None else os.fspath(file)
        if not (code := language_code(lang)):
            raise UsageError(f"`{lang}` names no language", "give a code such as `ja` or `pt_BR`")
        actor = Actor(may_use_files=allow_files, lang=code)
        self._session, self.notes = open_game(book, typed, path, seed, actor=actor)
        self._is_closed = False
        if ask:
            self._session.ask = lambda put: choice_for(self.rulebook, put, show(ask(put)))

    @property
    def rulebook(self) -> Rulebook:
        return self._session.book

    @property
    def characters(self) -> list[str]:
        """Everyone's name, in the order added."""
        return list(self._session.cast.names)

    def do(
        self,
        line: str,
        *,
        dice: Iterable[int | str] | None = None,
        answers: Iterable[Any] | None = None,
    ) -> Outcome:
        """Carries out a line of the table language, whole or not at all.

        A refusal or a wrong line is not raised: the outcome's `ok` is false and `error` says why.
        """
        scripted = None if dice is None else ScriptedDice(dice)
        typed = None if answers is None else [show(answer) for answer in answers]
        return self._do(line, dice=scripted, answers=typed)

    def call(self, procedure: str, /, *arguments: Any, **named: Any) -> Outcome:
        """Calls a procedure with Python values, where a character or a member is its name."""
        line = line_with(quote(procedure), arguments, named)
        line.words[0] = line.words[0]._replace(text=procedure)
        return self._do(line.span, lambda command, _: procedure_line(command, line))

    def value(self, expression: str) -> Any:
        """An expression's value as JSON would hold it. Raises `CommandError`."""
        outcome = self._do(expression, dispatch.expression_line)
        if outcome.error:
            raise outcome.error
        if not outcome.command:
            raise UsageError("there is no expression here")
        return to_data(outcome.result)

    def forecast(
        self,
        first: str | Iterable[str],
        second: str | Iterable[str],
        *,
        runs: int | None = None,
        seed: int | None = None,
        plus: Iterable[str] = (),
        versus: str | os.PathLike[str] | None = None,
        log: int | str | None = None,
        jobs: int | None = 1,
        progress: Callable[[dict[str, Any]], None] | None = None,
    ) -> dict[str, Any]:
        """The `result` of the table's `forecast`; a side is a group's name, or a list of names.

        Each of `plus` is one more case. `progress` is given the result so far several times a
        second. With `jobs` None it takes every core. Raises `CommandError`.
        """
        sides = (side if isinstance(side, str) else ",".join(side) for side in (first, second))
        flags = [("plus", each) for each in ([plus] if isinstance(plus, str) else plus)]
        given = {"versus": versus, "runs": runs, "seed": seed, "log": log, "jobs": jobs}
        flags += ((name, str(value)) for name, value in given.items() if value is not None)
        words = [*map(quote, sides), *(f"--{name} {quote(value)}" for name, value in flags)]

        def report(estimate: Any) -> None:
            if estimate and progress:
                progress(to_data(estimate.result()))

        session = self._session
        session.jobs, session.progress = jobs, report
        try:
            outcome = self._do(" ".join(["/forecast", *words]))
        finally:
            session.jobs, session.progress = 1, None
        if outcome.error:
            raise outcome.error
        return dict(to_data(outcome.result))

    def close(self) -> None:
        """Ends this use of the game. Every command is saved already, so none waits for this."""
        self._is_closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _do(
        self,
        line: str | Span,
        handler: Handler = dispatch.any_line,
        dice: DiceSource | None = None,
        answers: list[str] | None = None,
    ) -> Outcome:
        if self._is_closed:
            raise UsageError("this game is closed", "open it again with `Game(...)`")
        outcome = carry_out(self._session, line, handler, dice, answers)
        if self._session.was_interrupted:
            raise KeyboardInterrupt
        return outcome

    @staticmethod
    def describe(outcome: Outcome) -> str:
        """An outcome as the command line words it, with its working, in plain text."""
        error = outcome.error
        return drawn_in(
            outcome.language, lambda: draw_error(error) if error else draw_outcome(outcome)
        )


def session_of(game: Game) -> Session:
    """For the rest of this package; as an attribute it would become part of the public API."""
    return game._session
