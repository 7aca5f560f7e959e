"""Carries probability through a flow, merging equal positions at every step."""

from __future__ import annotations

from heapq import heappop, heappush

from rulewright.interpreter.tools.odds.distribution import Distribution
from rulewright.interpreter.tools.odds.solver.explorer import Explorer
from rulewright.interpreter.tools.odds.solver.flow import Flow
from rulewright.interpreter.tools.odds.solver.loops import run_loop
from rulewright.interpreter.tools.odds.solver.masses import Masses
from rulewright.interpreter.tools.odds.solver.steps import Step


class _Waiting(dict[Step, Masses]):
    """The chance of each (frame, world) that has come to each step."""

    def __init__(self) -> None:
        self._queue: list[tuple[int, Step]] = []

    def __missing__(self, step: Step) -> Masses:
        heappush(self._queue, (-step.order, step))
        masses = self[step] = Masses()
        return masses

    def earliest(self) -> tuple[Step, Distribution]:
        _, step = heappop(self._queue)
        return step, self.pop(step).distribution()


def spread(run: Explorer, flow: Flow, frame: int, world: int) -> Distribution:
    """The odds of (the frame at the exit, the change to the world)."""
    step, now = flow.entry, world
    # Until something rolls there is one position, and nothing to merge it with.
    while not step.loop and step is not flow.exit and (die := step.die(run, frame, now)).is_certain:
        (step, kept, written), change = die.faces[0][0]
        frame, now = frame & kept | written, now ^ change
        run.budget.tick()
    waiting = _Waiting()
    finished = waiting[flow.exit]
    waiting[step].add((frame, now), 1, 1)
    while True:
        step, arrived = waiting.earliest()
        if step is flow.exit:
            ends = arrived.weights.items()
            return Distribution({(f, end ^ world): w for (f, end), w in ends}, *arrived[1:])
        if step.loop:
            left = run_loop(run, step.loop, arrived)
            finished.lose(left.refused, left.residual, left.denominator)
            for (target, *position), weight in left.weights.items():
                waiting[target].add(tuple(position), weight, left.denominator)
        else:
            _take(run, step, arrived, waiting, finished)


def _take(
    run: Explorer, step: Step, arrived: Distribution, waiting: _Waiting, finished: Masses
) -> None:
    current, denominator, tick = None, 0, run.budget.tick
    last_frame, mask, seen = -1, 0, 0
    for (frame, world), weight in arrived.weights.items():
        # Neighbours mostly differ only in what this step does not read, and so share its die.
        if frame != last_frame or world & mask != seen:
            die = step.die(run, frame, world)
            mask, work = run.state.masks[die.reads], 1 + len(die.faces) // 8
            last_frame, seen = frame, world & mask
            if denominator != arrived.denominator * die.denominator:
                current, denominator = None, arrived.denominator * die.denominator
        tick(work)
        if die.refused or die.residual:
            finished.lose(weight * die.refused, weight * die.residual, denominator)
        for ((target, kept, written), change), share in die.faces:
            if target is not current:
                current, weights = target, waiting[target].over(denominator)
            position = frame & kept | written, world ^ change
            weights[position] = weights.get(position, 0) + weight * share
