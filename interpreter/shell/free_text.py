"""Reads a `note` line, whose text is taken as typed."""

from __future__ import annotations

import re

from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.model.symbols import find
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.shared_aliases import sharing_procedure
from rulewright.interpreter.shell.translated_lines import command_called
from rulewright.interpreter.shell.words import COMMON_FLAGS, Flag, Line, Word, split_line
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import composed, loose, nearest, normal
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold

_NOTE = re.compile(r"\s*(/?(\S+))\s+(?=\S)", re.IGNORECASE)
_SECRET = re.compile(r"\s+--?secret(?!\S)", re.IGNORECASE)  # a word processor leaves one dash
_LAST_FLAG = re.compile(r"\s--([a-z]+)$")


class FreeText(Word):
    """All of a line after its command."""


def read_line(session: Session, span: Span) -> Line:
    start = _NOTE.match(fold(span.text))
    if start is None or not _may_be_note(session, start[2]):
        return split_line(span)
    first = Word(normal(span.text[slice(*start.span(1))]), span.part(*start.span(1)))
    command = CommandContext(session, session.reading(), Outcome(""), span)
    is_translated = start[2].lower() != "note"
    procedure = find(session.book.procedures, first.text)
    if (procedure and (is_translated or loose(first.text) in procedure.spellings)) or (
        is_translated and (session.cast.named(first.text) or command.scope.variable(first.text))
    ):
        return split_line(span)
    try:
        line = split_line(span)
        is_plain = all(flag.name in COMMON_FLAGS for flag in line.flags)
        if sharing_procedure(command, line.words) or (is_plain and is_code(command, line)):
            return line
    except CommandError:
        pass  # A note may have a lone quote or bracket.
    whole = span.part(start.end(1), len(span.text.rstrip()))
    text, folded = whole.text, fold(whole.text)
    secrets = list(_SECRET.finditer(folded))
    for flag in reversed(secrets):
        text = text[: flag.start()] + text[flag.end() :]
    if not secrets and (last := _LAST_FLAG.search(folded)) and nearest(last[1], ["secret"]):
        hint = tr("did you mean `--secret`? If not, put a full stop after it")
        raise UsageError(tr("this note ends in `--{last}`", last=last[1]), hint, whole)
    flags = [Flag("secret", whole, [])] if secrets else []
    first = first._replace(text="note") if is_translated else first
    return Line([first, FreeText(composed(text.strip()), whole)], flags)


def _may_be_note(session: Session, word: str) -> bool:
    """A call of a procedure is spared the reading of any catalogue."""
    if word.lower() == "note" or word in session.book.procedures:
        return word.lower() == "note"
    return command_called(word) == "note"


def is_code(command: CommandContext, line: Line) -> bool:
    """Whether the line is sound as a statement or an expression."""
    from rulewright.interpreter.check import statements
    from rulewright.interpreter.syntax.blocks import parse_block

    scope = CommandContext(command.session, command.run, Outcome(""), line.span).scope
    try:
        for node in parse_block(line.span, scope.problems):
            statements.statement(scope, node)
    except Mistake:
        return False
    return not scope.problems
