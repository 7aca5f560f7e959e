"""A rulebook as it was last checked, with all that was heard of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from threading import get_ident

from rulewright.interpreter.check.checker import Checker
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Symbol
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.nodes import Node
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.tools.editor.buffers import Parses
from rulewright.interpreter.tools.editor.declarations import declared_in
from rulewright.interpreter.tools.editor.mentions import Meanings, Mention
from rulewright.interpreter.tools.editor.recorder import Recorder
from rulewright.interpreter.tools.editor.scripts import Rehearsal, plain_names


class Model:
    """Nothing changes its book, so one thread may lint it while another answers from it.

    Unless `is_sound`, the book has mistakes.
    """

    def __init__(self, book: Rulebook, is_sound: bool, recorder: Recorder, parses: Parses) -> None:
        self.book = book
        self.is_sound = is_sound
        self.texts = book.bundle.texts
        self.recorder = recorder
        recorder.hear_starting_values(book)
        self.meanings = Meanings(book, recorder.keyed)
        self.roots: dict[str, Node | None] = {p: parses[p][1] for p in self.texts if p in parses}
        self._rules: dict[int, CompiledRulebook] = {}
        self.declared = cache(lambda path: declared_in(self.roots.get(path)))
        self.mentions = cache(self._mentions)
        self.rehearsal = cache(self.rehearse)
        # While one line is being typed, those above it are played only once.
        self.game_after = lru_cache(maxsize=1)(self._game_after)

    @property
    def rules(self) -> CompiledRulebook | None:
        """They are linked as they run, so each thread has its own. With mistakes there are none."""
        if self.is_sound and get_ident() not in self._rules:
            self._rules[get_ident()] = compile_rulebook(self.book, traced=False)
        return self._rules.get(get_ident())

    @cached_property
    def names(self) -> dict[str, Symbol | None]:
        return plain_names(self.book)

    @cached_property
    def _symbols(self) -> set[Symbol]:
        return set(self.book.symbols())

    def checker(self) -> Checker:
        """One that takes all the book's types as settled."""
        checker = Checker(self.book, Problems())
        checker.done = set(self._symbols)
        return checker

    def _mentions(self, path: str) -> list[Mention]:
        """Apart from those in examples."""
        found = [*self.meanings.heard(self.recorder.files[path])]
        if declared := self.declared(path):
            found += self.meanings.declared(declared)
        return found

    def examples(self, path: str) -> Iterator[tuple[Declaration, Span]]:
        """Those written in a file, each with its script."""
        declared = self.declared(path)
        for example in declared.section("examples").values() if declared else ():
            if script := example.scalar("play"):
                yield example, script.span

    def _game_after(self, lines: str, example: Declaration | None) -> Session | None:
        return self.rehearse(Fragment.typed(lines).span, example).session

    def rehearse(self, script: Span, example: Declaration | None = None) -> Rehearsal:
        return Rehearsal(self.book, self.rules, script, example)
