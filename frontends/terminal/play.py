"""`rulewright play`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

import click

from rulewright.frontends import console
from rulewright.frontends.terminal.shared import options

if TYPE_CHECKING:
    from rulewright.interpreter.game.session import Session


@click.command("play", cls=console.Command)
@click.argument("rulebook")
@click.argument("script", required=False)
@click.option("--keep-going", is_flag=True, help="Go on after a script's line fails.")
@options.game
@click.option("--resume", is_flag=True, help="Carry on the last game that the prompt saved.")
@options.playing
def command(
    rulebook: str,
    script: str | None,
    keep_going: bool,
    game: str | None,
    resume: bool,
    as_json: bool,
    **setup: Any,
) -> None:
    """Play at a prompt, or play a script or piped lines.

    Each line is a procedure with its arguments, a statement, or a command such as `add`, `show`
    or `undo`. Type `help` at the prompt.

    The prompt always saves the game, in your data folder unless --game names a file. Scripts and
    pipes save only with --game or --resume.
    """
    from rulewright.frontends.prompt import autosave
    from rulewright.frontends.prompt.questions import attach
    from rulewright.frontends.terminal.shared.played_lines import piped_lines, play_lines
    from rulewright.frontends.terminal.shared.sessions import asks_for_dice, open_session
    from rulewright.interpreter.game.actor import OWNER
    from rulewright.interpreter.shell.lines import read_script

    if resume and game is not None:
        raise click.UsageError("give either --game FILE or --resume")
    interactive = script is None and sys.stdin is not None and sys.stdin.isatty()
    is_piped = not interactive and script in (None, "-")
    piped = piped_lines() if is_piped else None

    def opened(file: str | None) -> Session:
        session = open_session(rulebook, game=file, actor=OWNER, **setup)
        attach(session, asks_for_dice(setup["dice"]), interactive, piped)
        return session

    game = autosave.game_to_resume(rulebook) if resume else game
    if not interactive:
        lines = piped or read_script(script or "")
        console.finish(play_lines(opened(game), lines, as_json, keep_going))
    from rulewright.frontends.prompt.main_loop import run_prompt

    with autosave.saved_session(rulebook, game, opened) as session:
        console.finish(run_prompt(session, as_json))
