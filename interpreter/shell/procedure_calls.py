"""A line that calls a procedure, which needs none of the table's other commands."""

from __future__ import annotations

from itertools import starmap

from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.compiler import procedures
from rulewright.interpreter.game.calls import call_procedure
from rulewright.interpreter.game.events import LeftOut
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.symbols import Procedure
from rulewright.interpreter.shell import arguments, group_calls, typed_values
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.shared_aliases import require_procedure
from rulewright.interpreter.shell.words import Line, require_known_flags


def procedure_line(command: CommandContext, line: Line) -> None:
    """For a line that can only be a call."""
    require_known_flags(line, ())
    call(command, require_procedure(command, line), line)


def call(command: CommandContext, procedure: Procedure, line: Line) -> None:
    mention(line.words[0].span, procedure)
    node = arguments.call_of(command.scope, command.cast, procedure, line.words[1:], line.span)
    command.outcome.events += starmap(LeftOut, command.cast.left_out.items())
    if spread := group_calls.spread_argument(node):
        group_calls.call_for_each(command, node, spread)
    else:
        run_call(command, node)


def run_call(command: CommandContext, node: ir.Call) -> None:
    typed_values.require_no_problems(command.scope)
    given = procedures.compile_arguments(
        command.run.rules, node.procedure.parameters, node.arguments
    )
    call_procedure(command.run, command.outcome, node, command.execute(given))
