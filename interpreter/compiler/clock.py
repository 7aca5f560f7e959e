"""The clock: starting and ending units of time, and whose turn it is."""

from __future__ import annotations

from functools import partial
from itertools import filterfalse
from typing import Any

from rulewright.interpreter.compiler import conditions, fields, instances, missed_turns, triggers
from rulewright.interpreter.compiler.fields import LinkedField
from rulewright.interpreter.compiler.machines import settle
from rulewright.interpreter.compiler.turn_order import clear_turns, may_act, order_of
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.symbols import WORLD, Kind, Moment, Role, Unit
from rulewright.interpreter.runtime.cast_index import CastIndex
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.events import ClockMove, Message
from rulewright.interpreter.runtime.state import (
    ACTORS,
    CAST,
    COUNT,
    HAD_TURN,
    KIND,
    OFFSTAGE,
    RUNNING,
    Expiry,
    Memo,
    State,
    on_stage,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span


class _LinkedUnit:
    """`order` indexes those who may take this turn."""

    def __init__(self, rules: CompiledRulebook, unit: Unit) -> None:
        book, self.unit, self.fields = rules.book, unit, rules.linked(LinkedField)
        self.inner = [inner for inner in book.units.values() if inner.within is unit]
        self.order = CastIndex(book.reads_of(unit.when, unit.order), self._rank, _highest_first)
        self.resets = Memo(self._resets)
        every = [f for kind in book.kinds.values() for f in kind.fields.values() if f.resets]
        reset = [f for f in every if any(name == unit.name for name, _ in f.resets)]
        own, shared = book.reads_of(*(c for f in reset for c in (f.default, f.minimum, f.maximum)))
        self.resets_anyone, self.resets_world = bool(reset), bool(self.resets[book.world, False])
        # Where a reset reads what another may change, nobody can be passed over.
        self.spoilt_by = None if shared else {KIND, *own, *(field.name for field in reset)}

    def _rank(self, run: Transaction, who: str) -> Any:
        takes_one = fields.kind_of(run, who).is_a(self.unit.among) and may_act(run, self.unit, who)
        return order_of(run, self.unit, who) if takes_one else None

    def _resets(self, of: tuple[Kind, bool]) -> list[tuple[str, Any, LinkedField]]:
        """Each field of a kind, for whoever is up or for another, with its usual value."""
        kind, is_up = of
        # Stats go first, since a resource's `max` may read them.
        return [
            (field.name, self.fields[field].usual, self.fields[field])
            for field in kind.with_role(Role.STAT) + kind.with_role(Role.RESOURCE)
            for name, is_own in field.resets
            if name == self.unit.name and (is_up or not is_own or self.unit.among is None)
        ]

    def reset(self, run: Transaction, up: str | None, span: Span) -> None:
        """Passes over those who have not changed since the last time, and are not up."""
        state, whose = run.state, run.state[CAST] if self.resets_anyone else ()
        changed = state.indexes.get(self)
        if changed is not None:
            changed.add(up)
            whose = tuple(filter(changed.__contains__, whose))
        for who in (WORLD, *whose) if self.resets_world else whose:
            for name, usual, link in self.resets[fields.kind_of(run, who), who == up]:
                # Odds would have to keep track of a field that was read here.
                if changed is None or state[who, name] is not usual:
                    run.steps -= 1
                    link.store(run, who, link.start(run, [who]), span)
        if changed is not None:
            changed.clear()
        elif state.tracks_changes and self.spoilt_by:
            state.indexes[self] = state.changes_to(self.spoilt_by)


def _highest_first(ranks: dict[str, Any]) -> list[str]:
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def count(state: State, unit: str) -> int:
    return state[COUNT, unit] if state[RUNNING, unit] else 0


def actor(state: State, unit: str | None = None) -> str | None:
    """Who is up in a unit, or in whichever turn started last."""
    actors: tuple[tuple[str, str], ...] = state[ACTORS]
    for name, who in reversed(actors):
        if unit is None or unit == name:
            return who
    return None


def move(run: Transaction, how: str, unit: Unit, who: str | None, span: Span) -> None:
    is_running = run.state[RUNNING, unit.name]
    if how != "start":
        end(run, unit, span)
    if how != "end":
        start(run, unit, who, span)
    if how == ("start" if is_running else "end") and not run.calls:
        needless = (
            tr("the {unit} is already running", unit=unit.name)
            if is_running
            else tr("the {unit} is not running", unit=unit.name)
        )
        run.record(Message.of(needless)._replace(is_note=True), span)


def turn_order(run: Transaction, unit: Unit) -> list[str]:
    """Everyone who takes this turn, first to last, whether or not they may now."""
    among = [who for who in on_stage(run.state) if fields.kind_of(run, who).is_a(unit.among)]
    return sorted(among, key=lambda who: order_of(run, unit, who), reverse=True)


def _next_up(run: Transaction, unit: Unit) -> str | None:
    had = {*run.state[HAD_TURN, unit.name], *run.state.get(OFFSTAGE, ())}
    ready = run.rules.linked(_LinkedUnit)[unit].order.summary(run, had)
    return next(filterfalse(had.__contains__, ready), None)


def _pass_to_next(run: Transaction, unit: Unit, span: Span) -> tuple[str | None, bool]:
    """Who is next, and whether the start of their turn is counted already."""
    while missed := missed_turns.next_missed(run, unit, who := _next_up(run, unit)):
        if missed_turns.pass_over(run, unit, missed, span, may_take_it=True):
            return missed, True
    return who, False


def start(run: Transaction, unit: Unit, who: str | None, span: Span) -> None:
    name, state = unit.name, run.state
    if who and not (kind := fields.kind_of(run, who)).is_a(unit.among):
        raise Refused(
            tr("{who} is {type}, and takes no {name}", who=who, type=kind.type.phrase, name=name)
        )
    if who and who in state.get(OFFSTAGE, ()):
        raise Refused(
            tr("{who} is offstage, and takes no {name}", who=who, name=name),
            tr("bring them on with `stage`"),
        )
    if unit.within and not state[RUNNING, unit.within.name]:
        start(run, unit.within, None, span)
    is_counted = False
    if unit.among and not who and not state[RUNNING, name]:
        who, is_counted = _pass_to_next(run, unit, span)
        if not who:
            who, is_counted = _first_of_next_round(run, unit, span)
    # A trigger on the way may have started this unit, or ended the one around it.
    if state[RUNNING, name] or (unit.within and not state[RUNNING, unit.within.name]):
        return
    linked = run.rules.linked(_LinkedUnit)[unit]
    run.write((RUNNING, name), True)
    run.write((COUNT, name), state[COUNT, name] + 1)
    for inner in linked.inner:
        run.write((COUNT, inner.name), 0)
        if inner.among:
            clear_turns(run, inner)
    if who:
        run.write(ACTORS, (*state[ACTORS], (name, who)))
        if who not in state[HAD_TURN, name]:
            run.write((HAD_TURN, name), (*state[HAD_TURN, name], who))
    if run.rules.traced:
        run.record(ClockMove(name, True, who), span)
    linked.reset(run, who, span)
    if name in run.rules.book.instance_resets and state.while_held.get(instances.RESETTING, True):
        instances.reset(run, unit, who, span)
    _tick(run, unit, "start", None if is_counted else who, span)
    triggers.run_all(run, Moment.START, name, (who,) if who else None)


def _first_of_next_round(run: Transaction, unit: Unit, span: Span) -> tuple[str | None, bool]:
    if unit.within:
        move(run, "next", unit.within, None, span)
    else:
        clear_turns(run, unit)
    if run.state[RUNNING, unit.name] or (unit.within and not run.state[RUNNING, unit.within.name]):
        return None, False
    if (found := _pass_to_next(run, unit, span))[0] is None:
        raise Refused(tr("nobody can take a {unit}", unit=unit.name))
    return found


def end(run: Transaction, unit: Unit, span: Span) -> None:
    name, state, outer = unit.name, run.state, run.under_way
    if not state[RUNNING, name] or unit in outer:
        return
    run.under_way += (unit,)
    inside = run.rules.linked(_LinkedUnit)[unit].inner
    for inner in inside:
        end(run, inner, span)
        while inner.among and (missed := missed_turns.next_missed(run, inner, None)):
            missed_turns.pass_over(run, inner, missed, span, may_take_it=False)
    who = actor(state, name)
    triggers.run_all(run, Moment.END, name, ((who,) if who else ()) if unit.among else None)
    for inner in inside:
        end(run, inner, span)
    run.under_way = outer
    run.write((RUNNING, name), False)
    if unit.among:
        run.write(ACTORS, tuple([pair for pair in state[ACTORS] if pair[0] != name]))
    if run.rules.traced:
        run.record(ClockMove(name, False, who), span)
    _tick(run, unit, "end", who, span)


def _tick(run: Transaction, unit: Unit, edge: str, who: str | None, span: Span) -> None:
    run.steps -= 1 + len(run.state[CAST]) // 64
    if run.unsettled:
        settle(run)
    if run.state.while_held.get(conditions.TIMED, True):
        conditions.expire(run, partial(_remaining_after, unit, edge, who), span)


def _remaining_after(unit: Unit, edge: str, who: str | None, expiry: Expiry) -> int:
    if edge == "end" and expiry.unit in unit.expires:
        return 0
    is_due = (expiry.unit, expiry.edge) == (unit.name, edge) and expiry.who in (None, who)
    return expiry.remaining - is_due
