"""Turns a table line into a command for the game, with the dice and answers that its flags give."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Command, Session
from rulewright.interpreter.model.decks import decks_of
from rulewright.interpreter.model.errors import CommandError, Fault, UsageError, wrong_line
from rulewright.interpreter.runtime.dice_source import Asker, DiceSource, ScriptedDice, read_faces
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell import near_names
from rulewright.interpreter.shell.context import CommandContext, Handler
from rulewright.interpreter.shell.free_text import read_line
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.decoding import read_file
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.source.positions import Fragment, SourceFile, Span

_QUOTED_ANSWER = re.compile(r'(?:^|(?<=,)) *"([^"]*)" *(?=,|$)')


def carry_out(
    session: Session,
    text: str | Span,
    handler: Handler,
    dice: DiceSource | None = None,
    answers: Sequence[str] | None = None,
) -> Outcome:
    """What stops the line is in the outcome's `error`, and is not raised."""
    span = Fragment.typed(text).span if isinstance(text, str) else text
    outcome = Outcome("", session.actor)
    session.was_interrupted = False
    try:
        read = partial(_command, session, span, handler, dice, answers)
        outcome = _perform(session, read) or outcome
    except Mistake as mistake:
        outcome.error = wrong_line(mistake.diagnostic)
    except CommandError as error:
        outcome.error = error
    outcome.line, outcome.language = span.text.strip(), session.language
    if outcome.error:
        outcome.error = _blamed(outcome.error, span)
        # A mistyped line or a failed `expect` has no working of its own to explain.
        if outcome.error.kind in near_names.STOPPED:
            session.last = outcome
    elif outcome.command == "reload" and session.last is outcome:
        session.rulebook_to_reload = session.book.bundle.path
    return outcome


def _perform(session: Session, read: Callable[[Cast], Command | None]) -> Outcome | None:
    """A line that the rules stop before any die is tried again with its shortened texts whole."""
    cast, waiting = session.cast, len(session.answers)
    command = read(cast)
    outcome = command and session.perform(command)
    if not (outcome and outcome.error and cast.unknown):
        return outcome
    is_untouched = not outcome.account.rolls and len(session.answers) == waiting
    is_stopped = outcome.error.kind in near_names.STOPPED
    if is_stopped and is_untouched and (whole := near_names.completions(cast)):
        cast.taken_for, cast.unknown = whole, {}
        outcome = session.perform(command) if (command := read(cast)) else outcome
    if error := outcome.error:
        error.hint = series(filter(None, [error.hint, *near_names.hints(cast, error.hint)]), "; ")
    return outcome


def _command(
    session: Session,
    span: Span,
    handler: Handler,
    dice: DiceSource | None,
    answers: Iterable[str] | None,
    cast: Cast,
) -> Command | None:
    if not session.actor.viewer.is_gm:
        raise UsageError(tr("only the GM types lines"), tr("choose one of your actions"))
    if len(span.text.strip()) > limits.FILE_BYTES:
        raise Fault(tr("this line is over the limit of 2 MB"), code="limit")
    line = read_line(session, span)
    if not line.words:
        if line.flags:
            raise UsageError(tr("there is no command before this flag"), "", line.flags[0].span)
        return None
    if flag := line.flag("answers"):
        answers = read_answers(flag.text)
    own = None if answers is None else deque(answers)

    def action(run: Transaction, outcome: Outcome) -> int | None:
        context = CommandContext(session, run, outcome, span)
        context.cast = context.scope.characters = cast
        context.handler, context.answers = handler, own or deque()
        handler(context, line)
        context.finish()
        outcome.notes += (series(doubt, "; ") for doubt in context.scope.doubts.values())
        outcome.notes += near_names.notes(cast, outcome)
        return context.moves_to

    is_secret = line.flag("secret") is not None
    return Command(_without_comment(line), action, is_secret, dice_of(session, line) or dice, own)


def dice_of(session: Session, line: Line) -> DiceSource | None:
    flag = line.flag("dice")
    if flag is None:
        return None
    if flag.text.lower() != "ask":
        asker = session.ask_dice if session.ask and isinstance(session.ask_dice, Asker) else None
        return ScriptedDice(read_faces(flag.text, flag.span, bool(decks_of(session.book))), asker)
    if session.ask_dice is None:
        raise UsageError(
            tr("there is nobody here to ask for dice"), tr("give the faces"), flag.span
        )
    return session.ask_dice


def _without_comment(line: Line) -> str:
    last = line.flags[-1] if line.flags else None
    end = line.span if last is None else last.words[-1].span if last.words else last.span
    return line.span.to(end).text


def read_answers(text: str) -> Iterable[str]:
    """The parts between commas; one in double quotes may hold commas, or nothing."""
    for at, part in enumerate(_QUOTED_ANSWER.split(text)):
        if at % 2:
            yield part
        else:
            yield from (item.text for item in Word(part, Fragment.typed(part).span).items())


def _blamed(error: CommandError, line: Span) -> CommandError:
    """A fault in what was typed, rather than in the rulebook, is a wrong line."""
    error.span = error.span or line
    is_typed = error.span.fragment is line.fragment or not error.span.file.path
    if isinstance(error, Fault) and error.code == "fault" and is_typed and not error.chain:
        return UsageError(error.message, error.hint, error.span)
    return error


def lines_of(script: Span) -> Iterator[Span]:
    return (script.part(*line.span()) for line in re.finditer(r"[^\n]+", script.text))


def read_script(path: str) -> Iterator[Span]:
    """Raises `Mistake` at once if the file cannot be read."""
    file = SourceFile(path, read_file(path).text_with_warning(path))
    return lines_of(Fragment(file.text, file).span)
