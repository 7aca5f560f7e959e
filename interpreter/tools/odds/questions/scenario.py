"""Prepares the games that a question about odds is asked in; none of them is ever saved."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.actor import OWNER
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.shell.dispatch import play_line
from rulewright.interpreter.shell.start import new_game
from rulewright.interpreter.shell.words import quote
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.tools.odds.questions.plans import Side


class Staging:
    """Plays the lines of `setup` in each game, with the same dice every time."""

    def __init__(self, setup: Iterable[Span], seed: int | None) -> None:
        self.setup = list(setup)
        self.seed = seed
        self.has_rolled = False
        self.failed_line: Span | None = None

    def fresh(self, books: Sequence[Rulebook], options: Mapping[str, str]) -> list[Side]:
        """A new game of each rulebook. An option that only some have is set in those."""
        pairs = zip(books, _labels(books), strict=True)
        return [Side(b, label, self._starter(b, books, options), False) for b, label in pairs]

    def copied(self, session: Session, versus: Rulebook | None = None) -> list[Side]:
        """A copy of a game under way, and another that is moved to the rules of `versus`."""
        copies = [session.copy(RandomDice(self.seed))]
        if versus:
            copies.append(session.copy(RandomDice(self.seed)))
            outcome = play_line(copies[1], f"/reload {quote(versus.bundle.path)} --force")
            if outcome.error:
                raise outcome.error
        labels = _labels([copy.book for copy in copies])
        return [Side.of(self._played(c), label) for c, label in zip(copies, labels, strict=True)]

    def _starter(
        self, book: Rulebook, books: Sequence[Rulebook], options: Mapping[str, str]
    ) -> Callable[[Mapping[str, str]], Session]:
        rules = compile_rulebook(book)
        games: dict[tuple[str, ...], Session] = {}  # rows that set the same options share a game

        def start(varied: Mapping[str, str]) -> Session:
            key = tuple(varied.values())
            if key not in games:
                own = {
                    name: value
                    for name, value in {**options, **varied}.items()
                    if book.option_called(name) or not any(b.option_called(name) for b in books)
                }
                game = new_game(rules, own, RandomDice(self.seed), OWNER)
                games[key] = self._played(game)
            return games[key]

        return start

    def _played(self, session: Session) -> Session:
        for line in self.setup:
            outcome = play_line(session, line)
            if outcome.error:
                self.failed_line = line
                raise outcome.error
            self.has_rolled |= bool(outcome.rolls) and "--dice" not in line.text
            if session.has_quit:
                break
        return session


def _labels(books: Sequence[Rulebook]) -> list[str]:
    """Nothing for one rulebook; else their names, or their paths where the names are the same."""
    if len(books) == 1:
        return [""]
    names = [book.name for book in books]
    return names if len(set(names)) == len(books) else [book.bundle.reference for book in books]
