"""Asks whoever is at the table for the faces of real dice, and for the rules' choices."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import click

from rulewright.frontends import console
from rulewright.frontends.prompt.menus import (
    Menu,
    call_for_dice,
    reason_for_dice,
    title_of,
    working_so_far,
)
from rulewright.interpreter.game.answers import choice_for
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.dice import Pool
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.runtime.cards import Pile
from rulewright.interpreter.runtime.dice_source import (
    UNITS,
    RandomDice,
    ScriptedDice,
    as_faces,
    describe_faces,
    read_faces,
)
from rulewright.interpreter.runtime.events import Question
from rulewright.interpreter.shell.text.terminal import clipped, safe, terminal_width
from rulewright.interpreter.shell.text.working import as_answer
from rulewright.interpreter.source.decoding import decode_lines
from rulewright.interpreter.source.names import counted
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold

_MOST_LISTED = 100
# What real dice show in place of their highest face.
_PRINTED_TOPS = {range(1, 11): "0", range(1, 101): "00"}


def attach(
    session: Session, asks_for_dice: bool, interactive: bool, piped: Iterator[Span] | None = None
) -> None:
    """Lets any line say `--dice ask`; if `asks_for_dice`, every roll of the game is asked for.

    Only an `interactive` game puts the rules' questions; any other reads faces from plain lines.
    Where commands are `piped`, faces are taken from among them, so that both keep count of lines.
    """
    edits = interactive and has_full_terminal()
    session.ask_dice = asker = AskedDice(session, edits, piped)
    if interactive and isinstance(session.dice, ScriptedDice):
        session.dice.asker = asker
    if asks_for_dice:
        session.dice = session.ask_dice
    if interactive:
        session.ask = partial(_choose, session, edits)


def has_full_terminal() -> bool:
    """Whether there are keys to read, and a screen on which the cursor can be moved."""
    has_screen = sys.stdout.isatty() or sys.stderr.isatty()
    is_dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return sys.stdin.isatty() and has_screen and not is_dumb


def read_line(prompt: str, piped: Iterator[Span] | None = None) -> str:
    """The next line of input, with no editing but the terminal's own. Raises `EOFError`."""
    line = None
    try:
        click.echo(safe(prompt), nl=False, file=sys.stderr)
        if piped is not None:
            line = next((span.text for span in piped), None)
        elif sys.stdin:
            line = next(decode_lines(sys.stdin.buffer, "<stdin>"), None)
    finally:
        if line is None or not sys.stdin.isatty():
            click.echo(safe(line or "")[:200], file=sys.stderr)
    if line is None:
        raise EOFError
    return line


class AskedDice:
    """Real dice. A pool's faces may come on one line or several; `roll` leaves it to chance."""

    def __init__(self, session: Session, edits: bool, piped: Iterator[Span] | None) -> None:
        self.session = session
        self.edits = edits
        self.piped = piped
        self.chance = session.dice if isinstance(session.dice, RandomDice) else RandomDice()
        self.units: tuple[object, int] | None = None  # a command, and a units die already given

    def throw(self, faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        return self.complete([], faces, count, pool)

    def complete(self, given: list[int], faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        with self.session.language.active():
            if isinstance(faces, Pile):
                return [self._card(faces, pool)]
            return self._faces(given, faces, count, pool)

    def _faces(self, given: list[int], faces: Sequence[int], count: int, pool: Pool) -> list[int]:
        early, self.units = self.units, None
        if early and early[0] is self.session.run and (faces, count) == (UNITS, 1):
            return [early[1]]
        thrown, units = as_faces(given, faces, count, pool)
        while wanted := count - len(thrown):
            typed = self._read(call_for_dice(self.session.run, pool, faces, wanted), faces, wanted)
            if fold(typed).strip().lower() in ("r", "roll"):
                thrown += self.chance.throw(faces, wanted, pool)
                break
            try:
                more = given + _numbers_in(typed, faces, wanted)
                # Here a lone digit may be how a tens die is marked, so 5 is typed as `05`.
                read = as_faces(more, faces, max(count, 2), pool)
                if wrong := [face for face in read[0] if face not in faces]:
                    raise UsageError(tr("this die has no face {wrong}", wrong=wrong[0]))
                given, (thrown, units) = more, read
            except UsageError as error:
                console.tell(
                    tr(
                        "{message}; type {faces}",
                        message=error.message,
                        faces=_wanted(faces, wanted),
                    )
                )
        self.units = None if units is None else (self.session.run, units)
        return thrown

    def _card(self, pile: Pile, pool: Pool) -> int:
        while True:
            call = call_for_dice(self.session.run, pool, pile, 1)
            typed = fold(self._read(call, pile, 1)).strip()
            if typed.lower() in ("r", "roll") and typed not in pile.cards:
                return self.chance.throw(pile, 1, pool)[0]
            try:
                return pile.face_for(typed)
            except CommandError as error:
                hint = error.hint if isinstance(error, UsageError) else tr("name another")
                console.tell(f"{error.message}; {hint}")

    def _read(self, call: str, faces: Sequence[int], count: int) -> str:
        if self.edits:
            from rulewright.frontends.prompt import editor

            reason = reason_for_dice(self.session.run, terminal_width() - 1)
            keys = tr("{faces} · r rolls for you · Ctrl-C cancels", faces=_wanted(faces, count))
            return editor.read_answer(f"{call}: ", [reason, keys] if reason else [keys])
        try:
            return read_line(f"{call}: ", self.piped)
        except EOFError:
            message = tr("too few faces: the input ended at `{call}`", call=call)
            raise UsageError(
                message, tr("give each roll's faces on a line after the command")
            ) from None


def _wanted(faces: Sequence[int], count: int) -> str:
    if isinstance(faces, Pile):
        return tr("a card's name, such as {faces}", faces=faces[0])
    return f"{counted(count, 'face')} ({describe_faces(faces)})"


def _numbers_in(typed: str, faces: Sequence[int], most: int) -> list[int]:
    text = fold(typed).partition("#")[0]
    if faces == range(-1, 2):
        text = re.sub(r"[-+](?!1)", r" \g<0>1 ", text)
    top = _PRINTED_TOPS.get(faces) if isinstance(faces, range) else None
    words = text.replace(",", " ").split()
    given = read_faces(" ".join(str(faces[-1]) if word == top else word for word in words))
    if len(given) > most:
        raise UsageError(tr("that is {count} faces", count=len(given)))
    return given


def _choose(session: Session, edits: bool, question: Question) -> Any:
    with session.language.active():
        if not question.choices:
            return _read_open(session, edits, question)
        menu = Menu(session.book, question, session.run)
        if not edits:
            return question.choices[_choose_plainly(menu)]
        from rulewright.frontends.prompt import chooser

        return question.choices[chooser.Chooser(menu).run()]


def _read_open(session: Session, edits: bool, question: Question) -> Any:
    heading = [*working_so_far(session.run), title_of(question)]
    usual = as_answer(question.default) or '""'
    hint = tr("{wanted} · Enter gives {usual}", wanted=question.wanted, usual=usual)
    console.echo("\n".join(heading if edits else [*heading, f"  {safe(hint)}"]), errors=True)
    while True:
        if edits:
            from rulewright.frontends.prompt import editor

            typed = editor.read_answer(
                tr("answer: "), [tr("{hint} · Ctrl-C cancels the command", hint=hint)]
            )
        else:
            typed = read_line(tr("answer: "))
        if not typed.strip():
            return question.default
        try:
            return choice_for(session.book, question, typed.strip())
        except UsageError:
            console.tell(
                tr(
                    "`{text}` is not {wanted}",
                    text=clipped(typed.strip(), 40),
                    wanted=question.wanted,
                )
            )


def _choose_plainly(menu: Menu) -> int:
    count = len(menu.labels)
    rows = [f"  {menu.row(place, 76)}" for place in range(min(count, _MOST_LISTED))]
    if count > _MOST_LISTED:
        rows.append(tr("  and {count} more", count=f"{count - _MOST_LISTED:,}"))
    console.echo("\n".join([*menu.working, menu.title, *rows]), errors=True)
    while typed := read_line(tr("choice: ")).strip():
        try:
            return menu.place_of(typed)
        except UsageError as error:
            console.tell(error.message)
    return menu.default
