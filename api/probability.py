"""`odds` and `simulate`: the probabilities of dice, or of a rulebook's procedure."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from rulewright.api.game import Game, load, session_of
from rulewright.interpreter.check.loading import empty_rulebook
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import find
from rulewright.interpreter.model.values import show
from rulewright.interpreter.shell.given import as_typed, line_with
from rulewright.interpreter.shell.lines import lines_of
from rulewright.interpreter.source.positions import Fragment
from rulewright.interpreter.tools.odds.budget import SECONDS, Budget
from rulewright.interpreter.tools.odds.questions import plans
from rulewright.interpreter.tools.odds.questions.queries import procedure_called
from rulewright.interpreter.tools.odds.questions.results import Odds as Odds
from rulewright.interpreter.tools.odds.questions.scenario import Staging
from rulewright.interpreter.tools.odds.questions.settings import (
    TOLERANCE,
    fresh_seed,
    read_tolerance,
)
from rulewright.interpreter.tools.odds.simulation import RUNS

Subject: TypeAlias = Game | Rulebook | str | os.PathLike[str]
_NONE_GIVEN: list[Any] = []


def odds(
    subject: Subject,
    line: str | None = None,
    /,
    *arguments: Any,
    of: str | None = None,
    setup: str | Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    answers: Iterable[Any] | None = _NONE_GIVEN,
    tolerance: float | Fraction = TOLERANCE,
    budget: float = SECONDS,
    **named: Any,
) -> Odds:
    """The exact odds of dice, as in `odds("4d6kh3")`, or of a `line` in a game or a rulebook.

    The line is a call or an expression; `arguments` and `named` are added to a call, as by
    `Game.call`. `setup` holds table lines to play first, on a copy, with dice from `seed`. `of` is
    an expression over `result` and the game afterwards. `answers` answer the rules' questions in
    order, unless the procedure has a parameter of that name. `budget` is in seconds.
    Raises `RulebookError`, or `CommandError` for a wrong question, a fault or a limit.
    """
    allowed = TOLERANCE if tolerance is TOLERANCE else read_tolerance(tolerance)
    planned = _plan(subject, line, arguments, named, of, setup, options, seed, answers)
    return planned.solve(allowed, Budget(budget)).alone


def simulate(
    subject: Subject,
    line: str | None = None,
    /,
    *arguments: Any,
    of: str | None = None,
    setup: str | Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    answers: Iterable[Any] | None = _NONE_GIVEN,
    runs: int = RUNS,
    jobs: int | None = 1,
    **named: Any,
) -> Odds:
    """As `odds`, estimated from `runs` runs in `jobs` processes; None takes every core."""
    seed = fresh_seed() if seed is None else seed
    planned = _plan(subject, line, arguments, named, of, setup, options, seed, answers)
    return planned.sample(runs, seed, jobs).alone


def _plan(
    subject: Subject,
    line: str | None,
    arguments: Iterable[Any],
    named: Mapping[str, Any],
    of: str | None,
    setup: str | Iterable[str],
    options: Mapping[str, Any] | None,
    seed: int | None,
    answers: Iterable[Any] | None,
) -> plans.Plan:
    if line is None:
        if not isinstance(subject, str):
            raise UsageError(
                "there is nothing to work out", "give a procedure or dice after the game"
            )
        if named:
            raise TypeError(f"unexpected keyword argument {next(iter(named))!r}")
        if of is None and not (arguments or setup or options or answers):
            return plans.of_dice(Fragment.typed(subject).span)
        line = subject
        subject = empty_rulebook()
    script = setup if isinstance(setup, str) else "\n".join(setup)
    staging = Staging(lines_of(Fragment.typed(script).span) if script else (), seed)
    if isinstance(subject, Game):
        if options:
            raise UsageError(
                "a game's options are fixed", "give them to `Game`, or give a rulebook here"
            )
        sides = staging.copied(session_of(subject))
    else:
        typed = {name: as_typed(value) for name, value in (options or {}).items()}
        sides = staging.fresh([subject if isinstance(subject, Rulebook) else load(subject)], typed)
    if answers is not _NONE_GIVEN:
        procedure = procedure_called(sides[0].book, Fragment.typed(line).span)
        if procedure and find(procedure.parameters, "answers"):
            named, answers = {**named, "answers": answers}, None
    question = line_with(line, arguments, named)
    asked = None if of is None else Fragment.typed(of).span
    typed_answers = [show(answer) for answer in answers or ()]
    return plans.plan(sides, question.span, asked, (), typed_answers, question.words[1:])
