"""`rulewright demo`."""

from __future__ import annotations

import os

import click

from rulewright.frontends import console
from rulewright.frontends.terminal.shared import options


@click.command("demo", cls=console.Command)
@click.argument("rulebook", required=False)
@options.rule_options
@options.seed
@options.as_json
def command(rulebook: str | None, options: dict[str, str], seed: int | None, as_json: bool) -> None:
    """Watch a short scene: the `demo.play` beside a rulebook."""
    from rulewright.frontends.terminal.shared.played_lines import play_lines
    from rulewright.frontends.terminal.shared.sessions import open_session
    from rulewright.interpreter.shell.lines import read_script
    from rulewright.interpreter.source.diagnostics import Mistake
    from rulewright.interpreter.source.files import featured_name

    session = open_session(rulebook or featured_name(), options, seed)
    path = os.path.join(os.path.dirname(session.book.bundle.path), "demo.play")
    if not os.path.isfile(path):
        hint = "put a script called `demo.play` beside it"
        raise Mistake("missing-file", f"`{session.book.name}` has no demo", hint=hint)
    lines = read_script(path)
    console.finish(play_lines(session, lines, as_json, keep_going=False, narrates=True))
