"""The closures that stand in for bodies and expressions, and turn each into one die.

Code runs straight through, as in play, until it first comes to a matter of chance. Only from then
on is it explored, so rules that roll nothing cost little more than they do at the table.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.interpreter.model import ir
from rulewright.interpreter.runtime.compiled_rulebook import Closure, Frame
from rulewright.interpreter.runtime.state import Memo
from rulewright.interpreter.tools.odds.distribution import Distribution, tally
from rulewright.interpreter.tools.odds.solver.explorer import Explorer, Rolled, Trim
from rulewright.interpreter.tools.odds.solver.flow import Flow
from rulewright.interpreter.tools.odds.solver.packed_state import LANE, Values
from rulewright.interpreter.tools.odds.solver.paths import Die
from rulewright.interpreter.tools.odds.solver.propagation import spread
from rulewright.interpreter.tools.odds.solver.slicer import variables_read


class ExpressionRegion:
    def __init__(self, node: ir.Expression, closure: Closure) -> None:
        self._node = node
        self._closure = closure
        self._slots: list[int] | None = None  # of the locals that it reads, once it has rolled

    def __call__(self, run: Any, frame: Frame) -> Any:
        if self._slots is None:
            try:
                return run.straight_through(self._closure, run, frame)
            except Rolled:
                self._slots = [variable.slot for variable in variables_read(self._node)]
        region = self, *[run.values.number(frame[slot]) for slot in self._slots]
        return as_one_die(run, region, lambda: self._closure(run, frame))


def as_one_die(run: Explorer, region: tuple[Any, ...], action: Callable[[], Any]) -> Any:
    world = run.world()
    die = run.recall(region, world) or run.learn(
        region, world, lambda: run.explore(lambda: run.values.number(action()), world)
    )
    return run.values[run.follow(die, world)]


class BlockRegion:
    """Gives the block's signal, and changes in `frame` only the locals that the flow wants."""

    def __init__(self, closure: Closure, flow: Callable[[], Flow], is_body: bool) -> None:
        self._closure = closure
        self._make_flow = flow
        self._is_body = is_body
        self._flow: Flow | None = None

    def __call__(self, run: Any, frame: Frame) -> Any:
        trim, run.trim = run.trim, None
        if self._is_body and run.is_recurring():
            run.cut_if_too_deep()
        elif self._flow is None:
            before = frame.copy()
            try:
                signal = run.straight_through(self._closure, run, frame)
                return _trimmed(signal, trim) if trim else signal
            except Rolled:
                if self._is_body:
                    frame[:] = before
        self._flow = self._flow or self._make_flow()
        return _through(run, self._flow, frame, trim)


def _trimmed(signal: Any, trim: Trim) -> Any:
    return signal and (trim(signal[0]),)


def _through(run: Explorer, flow: Flow, frame: Frame, trim: Trim | None) -> Any:
    given, world = flow.lanes.pack(frame, flow.entry.live, run.values), run.world()

    def whole() -> Die:
        return run.recall((flow, given), world) or run.learn(
            (flow, given), world, lambda: spread(run, flow, given, world)
        )

    if trim:
        die = run.recall((flow, given, trim), world) or run.learn(
            (flow, given, trim), world, lambda: _merged(whole(), trim, run.values)
        )
    else:
        die = whole()
    left = run.follow(die, world)
    if flow.exit.live:
        for slot, value in flow.lanes.unpack(left, flow.exit.live, run.values).items():
            frame[slot] = value
    return run.values[left & LANE]


def _merged(die: Die, trim: Trim, values: Values) -> Distribution:
    # No local outlasts a procedure, so the frame at its exit is just its signal.
    merged: Memo[int, int] = Memo(lambda left: values.number(_trimmed(values[left], trim)))
    ends = tally(((merged[left], change), weight) for (left, change), weight in die.faces)
    return Distribution(ends, die.denominator, die.refused, die.residual)
