"""Remembers what a simulation does again and again: the same arrivals, and the same sums.

Each is rehearsed in a state that holds nobody but the newcomer, if there is one. If it rolls, asks,
says or reads anything more, it may differ next time, and is always played out.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.instance_names import holder_of
from rulewright.interpreter.runtime.compiled_rulebook import Invoke
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.runtime.state import ABSENT, CONDITIONS, DELETED, KIND, Key, State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits

_MOST_NAMES = 200
_MOST_RESULTS = 1_000
# Rehearsals start at this depth and serve only above it, so none hides a call that is too deep.
_DEPTH = limits.DEPTH // 2


class _NeedsAGame(Exception):
    pass


def _needs_a_game(*_: object) -> NoReturn:
    raise _NeedsAGame


class _Alone(State):
    """All that can be known is that nobody was deleted, and at most one character."""

    tracks_changes = False

    def __init__(self, who: str | None) -> None:
        super().__init__()
        self.who = who

    def __contains__(self, key: Any) -> bool:
        is_own = self.who and key[0] and self.who in (key[0], holder_of(key[0]))
        if not is_own and key != DELETED:
            raise _NeedsAGame
        return super().__contains__(key)

    def get(self, key: Key, default: Any = None) -> Any:
        return super().get(key) if key in self else default


class _Rehearsal(NamedTuple):
    result: Any
    written: dict[Key, Any]
    steps: int


def _rehearse(
    real: Transaction, who: str | None, action: Invoke, given: list[Any]
) -> _Rehearsal | None:
    run = Transaction(real.rules, _Alone(who), RandomDice(0), _needs_a_game, real.steps)
    run.calls, run.formula_depth = [""] * _DEPTH, _DEPTH
    try:
        for key in ((who, KIND), (who, CONDITIONS)) if who else ():
            run.write(key, real.state[key])
        result = action(run, given)
    except (_NeedsAGame, CommandError):
        return None
    if run.throws or run.messages or run.unsettled or DELETED in run.journal:
        return None
    written = {key: run.state.get(key, ABSENT) for key in run.journal}
    return _Rehearsal(result, written, real.steps - run.steps)


def _is_deep(run: Transaction) -> bool:
    """This holds inside any rehearsal too."""
    return len(run.calls) + run.formula_depth >= _DEPTH


def remembering_results(invoke: Invoke) -> Invoke:
    """For a procedure whose arguments are the same whenever they are equal."""
    known: dict[tuple[Any, ...], _Rehearsal] = {}
    room = _MOST_RESULTS

    def remembered(run: Transaction, values: list[Any]) -> Any:
        nonlocal room
        if _is_deep(run):
            return invoke(run, values)
        if not (found := known.get(key := tuple(values))) and room:
            # A first run has steps that no later one takes, such as finding a table's row.
            found = _rehearse(run, None, invoke, [*key]) and _rehearse(run, None, invoke, [*key])
            if found:
                known[key] = found
            room = room - 1 if found else 0
        if not found:
            return invoke(run, values)
        run.spend(found.steps)
        return found.result

    return remembered


class Arrivals:
    """Those of one preset. `arrive` does all that follows from being put in the cast."""

    def __init__(self, arrive: Callable[[Transaction, str], None]) -> None:
        self._arrive: Invoke = lambda run, given: arrive(run, *given)
        self._is_settled = True
        self._known: dict[str, _Rehearsal | None] = {}  # None if seen just once

    def repeat(self, run: Transaction, who: str) -> bool:
        """Writes what this arrival wrote before. False if it has to be played out."""
        is_disturbed = run.unsettled.keys() - {who} or run.departed or DELETED in run.state
        if is_disturbed or _is_deep(run) or not self._is_settled:
            return False
        if who not in self._known:
            if len(self._known) < _MOST_NAMES:
                self._known[who] = None
            return False
        known = self._known[who] = self._known[who] or _rehearse(run, who, self._arrive, [who])
        if known:
            run.spend(known.steps)
            run.write_all(known.written)
            run.unsettled.clear()
        self._is_settled = bool(known)
        return self._is_settled
