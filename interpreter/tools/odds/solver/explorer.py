"""A run that tries every way in which the dice can fall, by replaying short regions of code.

A region that has been explored is one die, whose faces are what it gives and what it changes.
It is remembered by the fields that it read, and serves for any state that agrees on those.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from rulewright.interpreter.model.dice import Pool
from rulewright.interpreter.model.errors import CommandError, Refused
from rulewright.interpreter.runtime.cards import Pile
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.dice_source import ScriptedDice, Throw
from rulewright.interpreter.runtime.state import CAST, Key, State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice import combinations
from rulewright.interpreter.tools.odds.distribution import Distribution
from rulewright.interpreter.tools.odds.solver.cards import Dealer
from rulewright.interpreter.tools.odds.solver.faces import Sites
from rulewright.interpreter.tools.odds.solver.masses import coarsened
from rulewright.interpreter.tools.odds.solver.packed_state import (
    LANE,
    READS_DEPTH,
    PackedState,
    Values,
    name_of,
)
from rulewright.interpreter.tools.odds.solver.paths import Die, Diverged, Paths, Unexplored

# For each set of fields read, the die for each setting of those fields.
_ByFields: TypeAlias = dict[int, dict[int, Die]]

Trim: TypeAlias = Callable[[Any], Any]

_STEPS_PER_TICK = 16
_FACES_PER_TICK = 64


_ALL_RESIDUAL = Die(Distribution({}, 1, residual=1))


class Rolled(Exception):
    """Code that was being run straight through has come to a matter of chance."""


class Effort(NamedTuple):
    """What one explosion or loop may leave unexplored, and how deep recursion is followed."""

    allowance: Fraction
    depth: int


class Findings(NamedTuple):
    """What is known to matter. `needed` and `sites` grow from one attempt to the next."""

    needed: set[str | Key]
    sites: Sites
    dealer: Dealer


class Explorer(Transaction):
    """One attempt at a query.

    Nothing is ever rolled back, so `journal` only says, by not being empty, that the game changed.
    """

    state: PackedState

    def __init__(
        self,
        rules: CompiledRulebook,
        initial: State,
        findings: Findings,
        effort: Effort,
        budget: Budget,
    ) -> None:
        needed, self.sites, self.dealer = findings
        self.values = Values(self.sites.are_traced)
        super().__init__(rules, PackedState(initial, self.values, needed), ScriptedDice(()))
        self.dealer.begin(self.state, self.choose)
        self.effort = effort
        self.budget = budget
        self.has_cut_recursion = False
        self.paths: Paths | None = None  # None while code is being run straight through
        self.trim: Trim | None = None  # for the result of the body that is about to start
        self._calls_explored = 0  # how many of `calls` are around the innermost exploration
        self._pools: dict[tuple[Pool, int], Die] = {}
        self._totals: dict[Any, Die] = {}
        self._known: dict[Hashable, _ByFields] = {}

    def write(self, key: Key, value: Any, span: Span | None = None) -> None:
        self.journal[key] = None
        world = self.state.world
        self.state.put(key, value)
        if key[1] in self.rules.wakes and (
            self.state.world != world or self.state.drops(name_of(key))
        ):
            self.wake(key)

    def roll(self, pool: Pool, span: Span, keeps_faces: bool) -> Throw:
        detail = self.sites.detail(span, keeps_faces)
        die = self._pools.get((pool, detail))
        if die is None:
            odds = self.sites.odds(pool, detail, self.effort.allowance, self.budget)
            die = self._pools[pool, detail] = Die(odds)
        self.spend(pool.number)
        return self.sites.throw(pool, span, detail, self.choose(die))

    def total(self, value: Any, span: Span) -> Any:
        """Rolls a `dice` value as one die, whose faces are its totals."""
        if value not in self._totals:
            try:
                odds = combinations.of_value(value, self.effort.allowance, self.budget)
            except CommandError as error:
                error.span = error.span or span
                raise
            self._totals[value] = Die(odds)
        self.spend(value.number if isinstance(value, Pool) and value.is_plain else 1)
        return self.choose(self._totals[value])

    def draw(self, pile: Pile, span: Span) -> str:
        return self.dealer.draw(pile)

    def world(self) -> int:
        """The state, with the guards and transitions in progress in its first lane."""
        if not self.unsettled and not self.under_way:
            return self.state.world
        pending = tuple(sorted(self.unsettled.items())), self.under_way
        return self.state.world | self.values.number(pending)

    def go_to(self, world: int) -> None:
        if pending := world & LANE:
            unsettled, self.under_way = self.values[pending]
            self.unsettled = dict(unsettled)
        else:
            self.unsettled, self.under_way = {}, ()
        self.state.world = world ^ pending

    def choose(self, die: Die) -> Any:
        """The face that the die shows on the path being replayed."""
        if die.is_certain:
            return die.faces[0][0]
        if die.refused == die.denominator:
            raise Refused(tr("the rules refuse this, however the dice fall"))
        if self.paths is None:
            raise Rolled
        return self.paths.choose(die)

    def follow(self, die: Die, world: int) -> Any:
        """Makes the change of one face of an explored region, and gives the rest of the face."""
        label, change = self.choose(die)
        if self.paths and not die.is_certain:
            self.paths.follows_region = True
            self.paths.reads |= self.state.reads
            self.state.reads = 0
            self.budget.tick(len(die.faces) // _FACES_PER_TICK)
        self.go_to(world ^ change)
        if change:
            self.journal[CAST] = None
        return label

    def straight_through(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """Runs code as in play. If it comes to chance, raises `Rolled` with the state put back."""
        paths, world = self.paths, self.world()
        self.paths = None
        try:
            return action(*arguments)
        except Rolled:
            self.go_to(world)
            raise
        finally:
            self.paths = paths

    def explore(self, action: Callable[[], Hashable], world: int) -> Distribution:
        """The odds of (what `action` gives, what it changes), from `world`."""
        outer = self.paths, self.steps, self._calls_explored
        self._calls_explored = len(self.calls)
        try:
            while True:
                try:
                    return self._every_path(action, world)
                except Diverged:
                    continue
        finally:
            self.paths, self.steps, self._calls_explored = outer

    def _every_path(self, action: Callable[[], Hashable], world: int) -> Distribution:
        paths = self.paths = Paths()
        state = self.state
        try:
            while True:
                self.go_to(world)
                self.steps = limits.STEPS
                try:
                    end = action(), self.world() ^ world
                except Refused:
                    weight, denominator = paths.chance()
                    paths.ends.lose(weight, 0, denominator)
                except Unexplored:
                    pass
                else:
                    if not paths.choices:
                        self.budget.tick(1 + (limits.STEPS - self.steps) // _STEPS_PER_TICK)
                        return Distribution({end: 1}, 1)
                    paths.ends.add(end, *paths.chance())
                    if paths.follows_region:
                        paths.remember(*end, state.masks[state.reads])
                if paths.position < len(paths.choices):
                    raise Diverged
                self.budget.tick(1 + (limits.STEPS - self.steps) // _STEPS_PER_TICK)
                if not paths.advance():
                    return paths.ends.distribution()
        finally:
            state.reads |= paths.reads

    def recall(self, region: Hashable, world: int) -> Die | None:
        """The die of a region (with what it is given), if known for a state like this one."""
        state = self.state
        for key in (region, (region, len(self.calls))) if self.has_cut_recursion else (region,):
            if by_fields := self._known.get(key):
                for reads, dice in by_fields.items():
                    if die := dice.get(world & state.masks[reads]):
                        state.reads |= reads
                        return die
        return None

    def learn(self, region: Hashable, world: int, work_out: Callable[[], Distribution]) -> Die:
        state, outer = self.state, self.state.reads
        state.reads = 0
        try:
            odds, reads = coarsened(work_out(), self.effort.allowance), state.reads
        finally:
            state.reads |= outer
        key = (region, len(self.calls)) if reads & READS_DEPTH else region
        by_fields = self._known.setdefault(key, {})
        by_fields.setdefault(reads, {})[world & state.masks[reads]] = die = Die(odds, reads)
        return die

    def forget(self) -> None:
        """Frees what was learnt, which is far quicker than leaving it to the garbage collector."""
        self._known.clear()

    def is_recurring(self) -> bool:
        """Whether the rule now starting is already being explored."""
        return self.calls.index(self.calls[-1]) < self._calls_explored

    def cut_if_too_deep(self) -> None:
        if len(self.calls) >= self.effort.depth:
            self.has_cut_recursion = True
            self.state.reads |= READS_DEPTH
            self.choose(_ALL_RESIDUAL)
