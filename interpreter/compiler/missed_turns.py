"""Counts down durations in the turns of those who cannot take them, where each would have come."""

from __future__ import annotations

from rulewright.interpreter.compiler import conditions
from rulewright.interpreter.compiler.turn_order import is_out, mark_passed, place_of
from rulewright.interpreter.model.symbols import Reads, Unit
from rulewright.interpreter.runtime.cast_index import CastIndex
from rulewright.interpreter.runtime.state import CONDITIONS, HAD_TURN, KIND, MARKS, OFFSTAGE, PASSED
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.positions import Span


def _awaited_by(run: Transaction, holder: str) -> list[tuple[str, str]] | None:
    held = run.state[holder, CONDITIONS] + run.state.get((holder, MARKS), ())
    ends = (instance.expiry for instance in held)
    return [(end.unit, end.who) for end in ends if end and end.who] or None


_AWAITED = CastIndex(
    Reads(frozenset([CONDITIONS, MARKS])),
    _awaited_by,
    lambda found: dict.fromkeys(turn for turns in found.values() for turn in turns),
)


def next_missed(run: Transaction, unit: Unit, before: str | None) -> str | None:
    """The first who is out and whose turn a duration awaits, ahead of `before` if given."""
    state = run.state
    may_be_any = (unit.when or OFFSTAGE in state) and state.while_held.get(_AWAITED, True)
    if not may_be_any or not (awaited := _AWAITED.summary(run)):
        return None
    run.spend(len(awaited))
    done = {*state[HAD_TURN, unit.name], *(w for u, w in state.get(PASSED, ()) if u == unit.name)}
    waiting = (who for name, who in awaited if name == unit.name and who not in done)
    places = {who: place_of(run, unit, who) for who in waiting if is_out(run, unit, who)}
    first = max(places, key=places.__getitem__, default=None)
    return None if first and before and places[first] < place_of(run, unit, before) else first


def pass_over(run: Transaction, unit: Unit, who: str, span: Span, may_take_it: bool) -> bool:
    """Counts the start and end of a turn. True if its start frees `who`, who takes it after all."""

    def is_freed_at(edge: str) -> bool:
        due = unit.name, edge, who
        conditions.expire(run, lambda e: e.remaining - ((e.unit, e.edge, e.who) == due), span)
        return (who, KIND) in run.state and not is_out(run, unit, who)

    mark_passed(run, unit, who)
    if is_freed_at("start") and may_take_it:
        return True
    if is_freed_at("end") and who not in (had := run.state[HAD_TURN, unit.name]):
        # The turn that they were kept from is lost, and not just put off.
        run.write((HAD_TURN, unit.name), (*had, who))
    return False
