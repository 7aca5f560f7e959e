"""`show` and `order`: the party, a sheet, a view, and whose turn comes when."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.interpreter.compiler import characters, clock, fields
from rulewright.interpreter.compiler.turn_order import may_act, order_of
from rulewright.interpreter.game import groups
from rulewright.interpreter.model.decks import decks_of
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import WORLD, Role, Unit, find
from rulewright.interpreter.model.values import to_data
from rulewright.interpreter.runtime.state import HAD_TURN, OPTION, RUNNING
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.commands import decks
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.reports import sheet_data, views
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.names import loose, normal, suggest
from rulewright.interpreter.source.phrases import tr


def show(command: CommandContext, line: Line) -> None:
    run, words = command.session.reading(), line.words[1:]
    if not words:
        data = _everything(command, run)
    elif whole := _named(command, run, " ".join(word.text for word in words)):
        data = whole
    else:
        parts = [_required(command, run, item) for word in words for item in word.items() or [word]]
        data = {"shown": parts} if parts[1:] else parts[0]
    command.outcome.result = command.outcome.report = data


def _everything(command: CommandContext, run: Transaction) -> Data:
    drawn: list[Data] = []
    errors: Data = {}
    for view in command.book.views.values():
        with sheet_data.noting_faults(run, errors, view.name):
            if views.formula_value(run, view, "visible", True):
                drawn.append(views.placed(run, view))
    data = _party(run, command.cast.names) | {"world": sheet_data.sheet(run, WORLD), "views": drawn}
    if piles := [decks.report(run, deck) for deck in decks_of(command.book).values()]:
        data["decks"] = piles
    return data | ({"errors": errors} if errors else {})


def _party(run: Transaction, names: Iterable[str]) -> Data:
    joined, away = groups.groups_by_member(run.state), groups.offstage(run.state)
    sheets = [_summary(run, who, joined.get(who), who in away) for who in names]
    sides = {"groups": to_data(known)} if (known := groups.groups(run.state)) else {}
    return sheet_data.time(run) | {"characters": sheets} | sides


def _summary(run: Transaction, who: str, joined: list[str] | None, is_offstage: bool) -> Data:
    data = sheet_data.sheet(run, who, (Role.RESOURCE, Role.STATE))
    figures: Data = {}
    errors = data.pop("errors", {})
    for name in fields.kind_of(run, who).figures:
        with sheet_data.noting_faults(run, errors, name):
            figures[name] = sheet_data.shown(fields.read(run, who, name))
    more = {"figures": figures, "side": joined and joined[0], "offstage": is_offstage}
    return data | {key: value for key, value in (more | {"errors": errors}).items() if value}


def full_sheet(run: Transaction, who: str) -> Data:
    joined = groups.groups_by_member(run.state).get(who)
    more = {"groups": joined, "offstage": who in groups.offstage(run.state)}
    return sheet_data.sheet(run, who) | {key: value for key, value in more.items() if value}


def _named(command: CommandContext, run: Transaction, name: str) -> Data | None:
    book, cast = command.book, command.cast
    view = find(book.views, normal(name))
    if found := cast.named(name, exactly=name in book.views):
        return full_sheet(run, found[0])
    if view:
        return views.placed(run, view)
    if (group := groups.called(run.state, name)) and group != groups.ALL:
        return _party(run, groups.members(run.state, group))
    if deck := find(decks_of(book), normal(name)):
        return decks.report(run, deck)
    if kind := find(book.kinds, normal(name)):
        return _party(run, characters.every(run, kind, with_offstage=True))
    holder, _, label = name.rpartition(".")
    owner = cast.named(holder) if holder else None
    if (owner or not holder) and (held := cast.instance(owner and owner[0], label)):
        return sheet_data.sheet(run, held[0])
    match loose(name):
        case "world":
            return sheet_data.sheet(run, WORLD)
        case "clock":
            return sheet_data.time(run)
        case "options":
            return {"options": {each: to_data(run.state[OPTION, each]) for each in book.options}}
        case "party" | "all":
            return _everything(command, run)
    return None


def _required(command: CommandContext, run: Transaction, word: Word) -> Data:
    if data := _named(command, run, word.text):
        return data
    if "." not in word.text and (found := command.cast.shortened(word.text, word.span)):
        return full_sheet(run, found[0])
    known = [
        *command.cast.names,
        *command.cast.name_words(),
        *command.book.views,
        *decks_of(command.book),
        WORLD,
        "clock",
        "options",
    ]
    is_field = "." in word.text and command.cast.named(word.text.partition(".")[0])
    hint = (
        tr("for one value, type `why {text}`", text=word.text)
        if is_field
        else suggest(word.text, known)
    )
    raise UsageError(
        tr("there is no character or view `{text}`", text=word.text),
        hint,
        word.span,
        "unknown-name",
    )


def order(command: CommandContext, line: Line) -> None:
    run = command.session.reading()
    turns = {name: unit for name, unit in command.book.units.items() if unit.among}
    units = [unit for unit in turns.values() if run.state[RUNNING, unit.name]] or [*turns.values()]
    if words := line.words[1:]:
        unit = None if words[1:] else find(turns, normal(words[0].text))
        if unit is None:
            span, hint = line.rest.span, suggest(words[0].text, turns, tr("type just `order`"))
            raise UsageError(
                tr("there is no kind of turn `{text}`", text=span.text), hint, span, "unknown-name"
            )
        units = [unit]
    places = [place for unit in units for place in places_in(run, unit)]
    data = sheet_data.time(run) | {"turns": [unit.name for unit in units], "order": places}
    command.outcome.result = command.outcome.report = data


def places_in(run: Transaction, unit: Unit) -> Iterable[Data]:
    is_under_way = unit.within is None or run.state[RUNNING, unit.within.name]
    had = set(run.state[HAD_TURN, unit.name] if is_under_way else ())
    up = clock.actor(run.state, unit.name)
    for who in clock.turn_order(run, unit):
        if who == up:
            status = tr("up")
        elif who in had:
            status = tr("done")
        else:
            status = tr("waiting") if may_act(run, unit, who) else tr("cannot act")
        rank = to_data(order_of(run, unit, who)) if unit.order else None
        yield {"name": who, "turn": unit.name, "order": rank, "status": status}
