"""Answers a question about odds for each case asked, exactly or by sampling."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple

from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model import types
from rulewright.interpreter.model.errors import Fault, UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import find
from rulewright.interpreter.shell import near_names
from rulewright.interpreter.shell.words import Word
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.tools.odds.arithmetic import query_distribution
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.distribution import Distribution
from rulewright.interpreter.tools.odds.query import Query
from rulewright.interpreter.tools.odds.questions.answers import answered, notes_on
from rulewright.interpreter.tools.odds.questions.queries import (
    check_dice,
    check_query,
    procedure_called,
)
from rulewright.interpreter.tools.odds.questions.results import Forecast, Odds, Row
from rulewright.interpreter.tools.odds.questions.vary import Varied, cases_of


class Side(NamedTuple):
    """A rulebook to ask. `game` gives its game, with more options set unless it is under way."""

    book: Rulebook
    label: str
    game: Callable[[Mapping[str, str]], Session]
    is_under_way: bool

    @classmethod
    def of(cls, session: Session, label: str = "") -> Side:
        return cls(session.book, label, lambda options: session, is_under_way=True)


class Case(NamedTuple):
    rulebook: str
    varied: dict[str, str]
    query: Query
    cast: Cast


class Plan(NamedTuple):
    """A question that has been checked in every case, before any long work starts."""

    title: str
    cases: list[Case]
    answers: Sequence[str]

    def solve(self, tolerance: Fraction, budget: Budget) -> Forecast:
        with _blaming_typed_text():
            found = [query_distribution(case.query, tolerance, budget) for case in self.cases]
        return self._forecast(found, None)

    def sample(
        self, runs: int, seed: int, jobs: int | None, progress: Callable[[int], None] | None = None
    ) -> Forecast:
        from rulewright.interpreter.tools.odds.simulation import sample

        with _blaming_typed_text():
            counts = sample([case.query for case in self.cases], runs, seed, jobs, progress)
        return self._forecast(counts, seed)

    def _forecast(self, distributions: list[Distribution], seed: int | None) -> Forecast:
        rows = [
            Row(rulebook, varied, Odds(found, query.type, query.book, seed))
            for (rulebook, varied, query, _), found in zip(self.cases, distributions, strict=True)
        ]
        asked = set().union(*[case.query.asked or () for case in self.cases])
        notes = notes_on(self.answers, asked) if asked or self.answers else []
        if self.cases[0].query.type == types.NONE:
            notes.append(tr("this gives no result; ask about the game afterwards with `--of`"))
        if refused := [case for case, row in zip(self.cases, rows, strict=True) if not row.odds]:
            notes += _why_refused(refused[0])
        else:
            notes += near_names.slips(self.cases[0].cast)
        return Forecast(self.title, rows, notes)


def _why_refused(case: Case) -> list[str]:
    from rulewright.interpreter.tools.odds.simulation import refusal_of

    reason = refusal_of(case.query)
    refusal = [tr("refused: {reason}", reason=reason)] if reason else []
    return [*refusal, *near_names.hints(case.cast)]


def plan(
    sides: Sequence[Side],
    subject: Span,
    of: Span | None = None,
    vary: Sequence[Varied] = (),
    answers: Sequence[str] = (),
    values: Sequence[Word] = (),
) -> Plan:
    """`values` are as for `check_query`. Raises `CommandError`."""
    title, cases = "", []
    with _blaming_typed_text():
        for varied in cases_of(vary):
            names = [n for n in varied if any(_is_option(s.book, subject, n) for s in sides)]
            options = {name.removeprefix("options."): varied[name] for name in names}
            others = {name: value for name, value in varied.items() if name not in names}
            for side in sides:
                if options and side.is_under_way:
                    hint = tr("vary it with `rulewright odds` and `--setup`")
                    raise UsageError(
                        tr("`{names}` was fixed when this game started", names=names[0]), hint
                    )
                session = side.game(options)
                query, read_as, cast = check_query(session, subject, of, others, values)
                query = answered(query, answers)
                title = title or read_as
                cases.append(Case(side.label, varied, query, cast))
    return Plan(title, cases, answers)


def of_dice(subject: Span) -> Plan:
    """As `plan`, for a question that comes with no rulebook, and so needs no game."""
    with _blaming_typed_text():
        query, title, cast = check_dice(subject)
    return Plan(title, [Case("", {}, answered(query, ()), cast)], ())


def _is_option(book: Rulebook, subject: Span, name: str) -> bool:
    procedure = procedure_called(book, subject)
    if procedure and find(procedure.parameters, name):
        return False
    return name.startswith("options.") or find(book.options, name) is not None


@contextmanager
def _blaming_typed_text() -> Iterator[None]:
    """A fault in what was typed, rather than in the rulebook, is a wrong line."""
    try:
        yield
    except Fault as fault:
        if fault.code == "fault" and not fault.chain and not (fault.span and fault.span.file.path):
            raise UsageError(fault.message, fault.hint, fault.span) from None
        raise
    except RecursionError:
        raise Fault(tr("this is nested past the limit of depth"), code="limit") from None
