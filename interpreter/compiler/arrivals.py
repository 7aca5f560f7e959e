"""Remembers what an arrival writes, since a simulation brings on the same people again and again.

The arrival is rehearsed in a state that holds nobody else. If it rolls, asks, says or reads
anything beyond the newcomer, it may differ next time, and is always played out.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.model.instance_names import holder_of
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.runtime.state import ABSENT, CONDITIONS, DELETED, KIND, Key, State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits

_MOST_NAMES = 200


class _NeedsAGame(Exception):
    pass


def _needs_a_game(*_: object) -> NoReturn:
    raise _NeedsAGame


class _Alone(State):
    """All that can be known is one character, what they hold, and that nobody was deleted."""

    tracks_changes = False

    def __init__(self, who: str) -> None:
        super().__init__()
        self.who = who

    def __contains__(self, key: Any) -> bool:
        if key != DELETED and self.who not in (key[0], holder_of(key[0])):
            raise _NeedsAGame
        return super().__contains__(key)

    def get(self, key: Key, default: Any = None) -> Any:
        return super().get(key) if key in self else default


class Arrivals:
    """Those of one preset. `arrive` does all that follows from being put in the cast."""

    def __init__(self, arrive: Callable[[Transaction, str], None]) -> None:
        self._arrive = arrive
        self._is_settled = True
        self._known: dict[str, tuple[dict[Key, Any], int] | None] = {}  # None if seen just once

    def repeat(self, run: Transaction, who: str) -> bool:
        """Writes what this arrival wrote before. False if it has to be played out."""
        is_disturbed = run.unsettled.keys() - {who} or run.departed or DELETED in run.state
        if is_disturbed or not self._is_settled:
            return False
        if who not in self._known:
            if len(self._known) < _MOST_NAMES:
                self._known[who] = None
            return False
        known = self._known[who] = self._known[who] or self._rehearse(run, who)
        if known:
            run.spend(known[1])
            run.write_all(known[0])
            run.unsettled.clear()
        self._is_settled = bool(known)
        return self._is_settled

    def _rehearse(self, real: Transaction, who: str) -> tuple[dict[Key, Any], int] | None:
        run = Transaction(real.rules, _Alone(who), RandomDice(0), _needs_a_game)
        try:
            for key in (who, KIND), (who, CONDITIONS):
                run.write(key, real.state[key])
            self._arrive(run, who)
        except (_NeedsAGame, CommandError):
            return None
        if run.throws or run.messages or run.unsettled or DELETED in run.journal:
            return None
        return {key: run.state.get(key, ABSENT) for key in run.journal}, limits.STEPS - run.steps
