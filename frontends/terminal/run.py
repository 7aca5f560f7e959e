"""`rulewright run`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from rulewright.frontends import console
from rulewright.frontends.terminal.shared import options

if TYPE_CHECKING:
    from rulewright.interpreter.shell.context import CommandContext
    from rulewright.interpreter.shell.words import Line


@click.command("run", cls=console.Command, context_settings=options.TAKES_WORDS)
@click.argument("rulebook")
@click.argument("procedure")
@click.argument("arguments", nargs=-1, metavar="[ARG]...")
@options.game
@click.option("--secret", is_flag=True, help="Keep it out of the saved game's log for the players.")
@options.playing
def command(
    rulebook: str,
    procedure: str,
    arguments: tuple[str, ...],
    game: str | None,
    secret: bool,
    options: dict[str, str],
    dice: str | None,
    answers: str | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Run one procedure of a rulebook.

    Arguments go by position or as NAME=VALUE. `rulewright list RULEBOOK` shows what each
    procedure takes. With --game, PROCEDURE may be `forecast`.
    """
    from rulewright.frontends.terminal.shared.sessions import asks_for_dice, open_session
    from rulewright.interpreter.game.actor import OWNER
    from rulewright.interpreter.shell.lines import carry_out
    from rulewright.interpreter.shell.words import line_of, quote

    session = open_session(rulebook, options, seed, game=game, actor=OWNER)
    if asks_for_dice(dice):
        from rulewright.frontends.prompt.questions import attach

        attach(session, asks_for_dice=True, interactive=False)
    flags = [
        f"--{k} {quote(v)}" for k, v in (("dice", dice), ("answers", answers)) if v is not None
    ]
    flags += ["--secret"] if secret else []
    outcome = carry_out(
        session, " ".join([line_of((procedure, *arguments)), *flags]), _call_or_forecast
    )
    console.echo_outcome(outcome, as_json)
    if session.was_interrupted:
        raise KeyboardInterrupt
    if outcome.error:
        console.finish(console.exit_code_of(outcome.error))


def _call_or_forecast(context: CommandContext, line: Line) -> None:
    from rulewright.interpreter.shell.procedure_calls import procedure_line
    from rulewright.interpreter.shell.shared_aliases import procedure_called
    from rulewright.interpreter.source.names import normal

    word = normal(line.words[0].text)
    if word.removeprefix("/") != "forecast" or procedure_called(context, word):
        return procedure_line(context, line)
    from rulewright.interpreter.shell.dispatch import any_line

    return any_line(context, line)
