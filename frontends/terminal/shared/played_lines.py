"""Plays the lines of a script or a pipe, and prints what comes of each."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from functools import partial

from rulewright.frontends import console
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.shell.dispatch import play_line
from rulewright.interpreter.shell.echoed_lines import in_readers_words
from rulewright.interpreter.shell.text.terminal import drawn_in, paint
from rulewright.interpreter.source.decoding import decode_lines
from rulewright.interpreter.source.phrases import translated
from rulewright.interpreter.source.positions import Fragment, SourceFile, Span


def piped_lines() -> Iterator[Span]:
    """Each line as it arrives, so that another program can hold a conversation."""
    for number, text in enumerate(decode_lines(sys.stdin.buffer, "<stdin>"), 1):
        yield Fragment(text, SourceFile("<stdin>", text, number)).span


def _story(comment: str, colour: bool) -> str:
    words = comment.lstrip("# ")
    return paint(comment.removesuffix(words) + translated(words), "dim", colour)


def play_lines(
    session: Session, lines: Iterable[Span], as_json: bool, keep_going: bool, narrates: bool = False
) -> int:
    """Plays a script, showing each line before its outcome, and gives the exit code."""
    code, colour = console.FINE, console.wants_colour()
    for line in lines:
        text = line.text.strip()
        if text.startswith("#"):
            if narrates and not as_json:
                console.echo(drawn_in(session.language, partial(_story, text, colour)))
            continue
        if text and not as_json:
            text = in_readers_words(session, text) if narrates else text
            console.echo(paint(f"{session.book.name}> ", "green", colour) + paint(text, "", colour))
        outcome = play_line(session, line)
        console.echo_outcome(outcome, as_json, line)
        if session.was_interrupted:
            raise KeyboardInterrupt
        code = code if outcome.ok else console.FAILED
        if session.has_quit or (code and not keep_going):
            break
    return code
