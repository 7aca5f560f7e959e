"""Plays a script or an example on a scratch game, to learn its names and its sure mistakes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from rulewright.interpreter.check.translated_names import named_symbols
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Symbol
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.shell.dispatch import BUILT_INS, STATEMENTS, play_line
from rulewright.interpreter.shell.lines import lines_of
from rulewright.interpreter.shell.scripts import options_of
from rulewright.interpreter.shell.start import new_game
from rulewright.interpreter.shell.translated_lines import command_called
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.source.names import NAME, NAME_CHARACTER, normal
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.tools.editor.declarations import origin_of
from rulewright.interpreter.tools.editor.mentions import Meanings, Mention
from rulewright.interpreter.tools.editor.recorder import Recorder

# These change nothing in the game, and would take long or write a file.
_PASSED_OVER = ("odds", "forecast", "export", "log", "quit")
_READ_FILES = ("import", "scene", "pack", "reload")
_BRING_NAMES = ("add", "let", "define", "group", "rename")
_FREE_TEXT = ("note", "mark", "unmark", "say", "export", "log", "rename", "own", *_READ_FILES)
_OPTIONS = re.compile(r"(?m)^# *options: *(\S+=.*)")
_CONTINUES = re.compile(r"(?m)^# *rulewright: *continues\b")
_WORD = re.compile(rf'"[^"]*"|(?<!\S)#.*|--[\w-]+|(?<!{NAME_CHARACTER})({NAME})')


class Rehearsal:
    """Its game cannot reach files. `findings` are those that no other dice could have avoided.

    A rulebook with mistakes has no `rules`, and a file's script no `example`.
    """

    def __init__(
        self,
        book: Rulebook,
        rules: CompiledRulebook | None,
        script: Span,
        example: Declaration | None,
    ) -> None:
        self.book = book
        self.script = script
        self.recorder = Recorder()
        self.findings: list[Diagnostic] = []
        self.session: Session | None = None
        self._may_lack_names = bool(_CONTINUES.search(script.text))
        # Whether the game may be in another state when really played
        self._is_by_chance = self._may_lack_names
        options = options_of(example) if example else {}
        is_file = script.fragment.style is None
        if written := _OPTIONS.search(script.text) if is_file else None:
            options = dict(re.findall(r"(\S+?)=(\S*)", written[1]))
        try:
            self.session = new_game(rules, options, RandomDice(0)) if rules else None
        except CommandError as error:
            if written:
                self.findings.append(error.diagnostic._replace(span=script.part(*written.span(1))))
        for line in lines_of(script):
            self._play(line)

    def _command_of(self, line: Span) -> str:
        word = "".join(normal(line.text).split()[:1])
        if word in self.book.procedures:
            return ""
        word = word.removeprefix("/").lower()
        return word if word in (*BUILT_INS, *STATEMENTS, "say") else command_called(word) or ""

    def _play(self, line: Span) -> None:
        command = self._command_of(line)
        if command in _READ_FILES:
            self._may_lack_names = self._is_by_chance = True
        elif self.session and command not in _PASSED_OVER:
            with self.recorder.listening():
                outcome = play_line(self.session, line)
            if error := outcome.error:
                is_here = error.span and error.span.fragment is line.fragment
                if self._is_sure(error, outcome, line):
                    found = error.diagnostic
                    self.findings.append(found if is_here else found._replace(span=line))
                self._may_lack_names |= command in _BRING_NAMES
            has_own_dice = re.search(r"--dice[ =]+(?!ask)", fold(line.text))
            self._is_by_chance |= bool(error or (outcome.account.rolls and not has_own_dice))

    def _is_sure(self, error: CommandError, outcome: Outcome, line: Span) -> bool:
        if re.search(r"--dice[ =]+ask", line.text):
            return False
        if self._may_lack_names:
            is_command = error.message.startswith("there is no procedure") and line.text.split()[1:]
            return error.code == "syntax" or bool(is_command)
        if self._is_by_chance or (outcome.account.rolls and "--dice" not in line.text):
            is_read_wrong = (
                not (outcome.account.rolls or error.chain) and "--dice" not in error.hint
            )
            return error.kind == "usage" and (is_read_wrong or error.code != "usage")
        return True

    def mentions(self, meanings: Meanings, names: Mapping[str, Symbol | None]) -> list[Mention]:
        """A word that no checker was heard to read counts if it is one of the plain `names`."""
        heard = meanings.heard(self.recorder.files[self.script.file.path])
        found = {
            each.span.start: each for each in heard if each.span.fragment is self.script.fragment
        }
        # Each line is given the table's variables anew.
        variables: dict[str, ir.Variable] = {}
        for start, (span, meant, _) in sorted(found.items()):
            if isinstance(meant, ir.Variable):
                first = variables.setdefault(meant.name, meant)
                found[start] = Mention(span, first, first.span == span)
        for span in self._words():
            word = normal(span.text)
            is_someone = self.session and self.session.cast.named(word, exactly=True)
            if (symbol := names.get(word)) and not (is_someone or word in variables):
                found.setdefault(span.start, Mention(span, symbol))
        return list(found.values())

    def _words(self) -> Iterator[Span]:
        for line in lines_of(self.script):
            command = self._command_of(line)
            words = [line.part(*m.span(1)) for m in _WORD.finditer(fold(line.text)) if m[1]]
            if command not in _FREE_TEXT:
                yield from words[1 + (command == "add") :] if command else words


def plain_names(book: Rulebook) -> dict[str, Symbol | None]:
    """What each name must mean at the table, or None where it could mean several things."""
    names: dict[str, Symbol | None] = {}
    for symbol in named_symbols(book):
        if symbol.declared.sort not in ("parameter", "trigger", "invariant", "entry"):
            first = names.setdefault(symbol.declared.name, symbol)
            if first and origin_of(first) is not origin_of(symbol):
                names[symbol.declared.name] = None
    return names
