"""Carries out a request to `odds` or `simulate`: sets the games up, asks, and gives the answer."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

import click

from rulewright.frontends import console
from rulewright.frontends.progress import ProgressLine
from rulewright.frontends.terminal.shared.odds_options import Request
from rulewright.frontends.terminal.shared.outputs import ODDS, PLOT
from rulewright.frontends.terminal.shared.played_lines import piped_lines
from rulewright.interpreter.check.loading import empty_rulebook, load_rulebook
from rulewright.interpreter.game.actor import OWNER
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import find
from rulewright.interpreter.shell.lines import read_answers, read_script
from rulewright.interpreter.shell.notation import starts_dice
from rulewright.interpreter.shell.start import open_game
from rulewright.interpreter.shell.words import line_of
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.files import YAML_SUFFIXES, locate
from rulewright.interpreter.source.names import is_name, normal
from rulewright.interpreter.source.phrases import Language, tr
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.tools.odds.output import charts
from rulewright.interpreter.tools.odds.output.plots import draw_picture, format_of
from rulewright.interpreter.tools.odds.questions.plans import Plan, Side, plan
from rulewright.interpreter.tools.odds.questions.results import Forecast
from rulewright.interpreter.tools.odds.questions.scenario import Staging
from rulewright.interpreter.tools.odds.questions.settings import fresh_seed
from rulewright.interpreter.tools.odds.questions.vary import read_vary

_INTERRUPTED = 130  # as a shell reports Ctrl-C


def answer(request: Request, work: Callable[[Plan, int, ProgressLine], Forecast]) -> None:
    """`work` is given the checked question and the seed."""
    _require_known_flags(request)
    seed = fresh_seed() if request.seed is None else request.seed
    words, table_file = list(request.words), None
    if request.as_csv and words[1:]:
        table_file = next((word for word in words if word.lower().endswith(".csv")), None)
        words = [word for word in words if word is not table_file]
    staging, progress, notes = Staging((), seed), ProgressLine(), list[str]()
    with _stopping(request.as_json, staging, progress):
        with console.cannot_run(request.as_json):
            picture_format = "" if request.plot is None else format_of(request.plot)
            # Before the long work, and before either file is written.
            for output, path in ((ODDS, table_file), (PLOT, request.plot)):
                if path:
                    output.require_place(path, request.force)
            if request.setup is not None:
                staging.setup += (
                    piped_lines() if request.setup == "-" else read_script(request.setup)
                )
            rulebook, words = _split(words, request)
            sides = _sides(rulebook, request, staging, notes)
        language = console.language_for(sides[0].book)
        of = None if request.of is None else _typed(request.of)
        vary = [read_vary(_typed(text)) for text in request.vary]
        answers = list(read_answers(request.answers or ""))
        planned = plan(sides, _subject(sides[0].book, words), of, vary, answers)
        forecast = work(planned, seed, progress)
        progress.wipe()
        if staging.has_rolled and request.seed is None:
            notes.append(
                tr("the setup rolled dice; `--seed {seed}` rolls the same again", seed=seed)
            )
        forecast.notes.extend(notes)
        _give(forecast, request, table_file, picture_format, language)


@contextmanager
def _stopping(as_json: bool, staging: Staging, progress: ProgressLine) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            progress.wipe()
    except CommandError as error:
        line = staging.failed_line
        console.echo_error(error, as_json, line)
        console.finish(console.FAILED if line else console.exit_code_of(error))
    except KeyboardInterrupt:
        console.echo_error(
            CommandError(tr("stopped by Ctrl-C, before there was an answer")), as_json
        )
        console.finish(_INTERRUPTED)


def _require_known_flags(request: Request) -> None:
    context = click.get_current_context()
    for word in request.words:
        if re.match(r"--[a-z][a-z]", word):
            known = [name for param in context.command.params for name in param.opts]
            raise click.NoSuchOption(word, possibilities=get_close_matches(word, known, n=1))
    if request.as_json and request.as_csv and not any(".csv" in w.lower() for w in request.words):
        raise click.UsageError("give `--json` or `--csv`, not both")


def _typed(text: str) -> Span:
    return Fragment.typed(text).span


def _split(words: list[str], request: Request) -> tuple[str | None, list[str]]:
    """The rulebook, if the words start with one, and the rest."""
    first, rest = words[0], words[1:]
    if rest and rest[0][:1] in tuple("+*/<>="):
        return None, words
    try:
        locate(first)
    except Mistake:
        is_path = first.lower().endswith(YAML_SUFFIXES) or os.path.isdir(first)
        is_bare_name = is_name(first) and rest and is_name(rest[0]) and not request.game
        if (is_path or is_bare_name) and not starts_dice(first):
            raise
        return None, words
    if not rest:
        hint = tr(
            "add a procedure or dice; `rulewright list {first}` shows its procedures", first=first
        )
        raise UsageError(
            tr("`{text}` is a rulebook: what do you want the odds of?", text=first), hint
        )
    return first, rest


def _sides(
    rulebook: str | None, request: Request, staging: Staging, notes: list[str]
) -> list[Side]:
    versus = None if request.versus is None else load_rulebook(request.versus)
    if request.game is not None:
        from rulewright.interpreter.game.storage.game_file import read_saved_game

        session = read_saved_game(request.game, OWNER)
        if rulebook:
            # The file exists, so opening it writes nothing; this compares its rules and options.
            notes += open_game(rulebook, request.options, request.game)[1]
        elif request.options:
            raise UsageError(tr("a saved game's options are fixed"), tr("leave out `--option`"))
        return staging.copied(session, versus)
    if rulebook is None and (versus or request.options):
        flag = "--versus" if versus else "--option"
        raise UsageError(
            tr("`{flag}` needs a rulebook", flag=flag),
            tr("name one first, before the procedure or dice"),
        )
    book = empty_rulebook() if rulebook is None else load_rulebook(rulebook)
    return staging.fresh([book, versus] if versus else [book], request.options)


def _subject(book: Rulebook, words: list[str]) -> Span:
    """A call's arguments stay as the shell split them, and other words are one text."""
    is_call = find(book.procedures, normal(words[0]))
    return _typed(line_of(words) if is_call else " ".join(words))


def _give(
    forecast: Forecast, request: Request, table_file: str | None, picture: str, language: Language
) -> None:
    data = forecast.to_json() if request.as_json else None
    table = ""
    if request.as_csv:
        from rulewright.interpreter.tools.odds.output.spreadsheet import as_csv

        table = as_csv(forecast)
    if request.plot:
        PLOT.write(request.plot, draw_picture(forecast, picture), request.force)
    if table_file:
        ODDS.write(table_file, table.encode(), request.force)
    if data:
        console.echo_json(data)
    elif table and not table_file:
        console.echo_exactly(table.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n"))
        for note in forecast.notes:
            console.remark(tr("note: {note}", note=note), language=language)
    else:
        with language.active():
            console.echo(charts.draw(forecast, console.wants_colour()))
