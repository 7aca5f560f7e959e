"""A fact about each character that is kept up to date, so that a big cast costs little."""

from __future__ import annotations

from collections.abc import Callable, Set
from typing import Any, Generic, TypeVar

from rulewright.interpreter.model.symbols import Reads
from rulewright.interpreter.runtime.state import CAST, CONDITIONS, HOLDING, KIND, State
from rulewright.interpreter.runtime.transaction import Transaction

_Summary = TypeVar("_Summary")


class _Entry(Generic[_Summary]):
    """What one index knows of one state."""

    summary: _Summary

    def __init__(self, state: State, reads: Reads) -> None:
        self.stale = state.changes_to({KIND, *reads.own})
        self.stale.update(state[CAST])
        self.shared = state.changes_to(reads.shared)
        self.facts: dict[str, Any] = {}
        self.cast: tuple[str, ...] | None = None


class CastIndex(Generic[_Summary]):
    """`fact` is asked again of a character only once something that it `reads` has changed.

    `summarise` is given the facts that are not None, by character, in the order of the cast.
    A summary of just what they hold is also left in `while_held`, for a caller to glance at.
    """

    def __init__(
        self,
        reads: Reads,
        fact: Callable[[Transaction, str], Any],
        summarise: Callable[[dict[str, Any]], _Summary],
    ) -> None:
        self.reads = reads
        self._rests_on_holding = reads.own <= HOLDING and not reads.shared
        self.fact = fact
        self.summarise = summarise

    def summary(self, run: Transaction, ignored: Set[str] = frozenset()) -> _Summary:
        """The facts of those who are `ignored` are not worked out, and may be old or missing."""
        state = run.state
        cast = state[CAST]
        entry: _Entry[_Summary] | None = state.indexes.get(self)
        if entry and entry.cast is cast and not entry.stale and not entry.shared:
            return entry.summary
        if not state.tracks_changes:
            found = ((who, self.fact(run, who)) for who in cast if who not in ignored)
            return self.summarise({who: fact for who, fact in found if fact is not None})
        entry = entry or state.indexes.setdefault(self, _Entry(state, self.reads))
        facts = entry.facts
        if entry.shared:
            entry.shared.clear()
            entry.stale.update(cast)
        # In order, so that the same fault is met first in every run.
        for who in sorted(entry.stale - ignored):
            fact = self.fact(run, who) if (who, CONDITIONS) in state else None
            entry.stale.discard(who)
            if fact != facts.get(who):
                facts[who], entry.cast = fact, None
                if fact is None:
                    del facts[who]
        if entry.cast is not cast:
            run.spend(len(cast) // 8)
            in_order = {who: facts[who] for who in filter(facts.__contains__, cast)}
            entry.summary, entry.cast = self.summarise(in_order), cast
        if self._rests_on_holding:
            state.while_held[self] = entry.summary
        return entry.summary
