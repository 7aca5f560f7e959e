"""Checks a player's call."""

from __future__ import annotations

from typing import Any

from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.game.events import PlayerCall
from rulewright.interpreter.game.secrets.reveals import characters_in
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.given import line_with
from rulewright.interpreter.shell.players.arguments import ArgumentReader
from rulewright.interpreter.shell.players.permissions import (
    acting_parameter,
    is_open,
    open_parameters,
)
from rulewright.interpreter.source.names import listing
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment


def checked_call(reading: Transaction, call: PlayerCall) -> ir.Call:
    """Raises a `UsageError` that is the same whatever the player cannot see."""
    book = reading.rules.book
    sight = Sight(book, reading.state, Viewer(call.player))
    procedure = book.procedures.get(call.procedure)
    if not (procedure and call.player and is_open(book, procedure)):
        message = tr("`{text}` is not something that you can do", text=call.procedure[:60])
        raise UsageError(message, tr("choose one of your actions, or ask the GM"))
    allowed = open_parameters(procedure)
    if unknown := [name[:60] for name in call.arguments if name not in allowed]:
        raise UsageError(
            tr("`{procedure}` has no parameter `{text}`", procedure=procedure.name, text=unknown[0])
        )
    acting = acting_parameter(procedure)
    needed = (name for name, each in allowed.items() if each is acting or not each.default)
    if missing := [name for name in needed if name not in call.arguments]:
        names = listing(missing, "and")
        raise UsageError(tr("`{procedure}` needs {names}", procedure=procedure.name, names=names))
    values = {
        name: ArgumentReader(reading, sight, each).value(call.arguments[name], each.type)
        for name, each in allowed.items()
        if name in call.arguments
    }
    if acting:
        actors = list(characters_in([values[acting.name]], [acting.type]))
        is_all = acting.type.present.tag is not Tag.RECORD
        if not (actors and all(map(sight.owns, actors if is_all else actors[:1]))):
            message = tr("`{owner}` must be a character of your own", owner=acting.name)
            raise UsageError(message, tr("ask the GM to act for anyone else"))
    arguments = tuple(
        ir.Argument(name, ir.Constant(_span_of(call.arguments[name]), allowed[name].type, value))
        for name, value in values.items()
    )
    line = line_with(call.procedure.rpartition(".")[2], (), call.arguments).span.text
    return ir.Call(Fragment.typed(line).span, procedure.result, procedure, arguments)


def _span_of(data: Any) -> Any:
    is_name = isinstance(data, str) and data.isidentifier()
    return Fragment.typed(data).span if is_name else line_with("", [data], {}).words[1].span
