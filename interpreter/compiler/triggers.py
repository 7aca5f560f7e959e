"""Runs the triggers of an event, which are found from what the characters are and hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from rulewright.interpreter.compiler import formulas
from rulewright.interpreter.compiler.effects import effects_of
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.instance_names import MARK, holder_of
from rulewright.interpreter.model.symbols import Moment, Reads, Trigger
from rulewright.interpreter.runtime.cast_index import CastIndex
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook, Frame
from rulewright.interpreter.runtime.state import (
    CAST,
    CONDITIONS,
    KIND,
    ConditionInstance,
    Memo,
    Unset,
    on_stage,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.phrases import tr

Holding = tuple[str, ...]  # a character's kind, and then the names of their conditions
Among = tuple[()] | tuple[str] | None  # nobody, one character, or everyone
_NAME, _RANK = attrgetter("name"), attrgetter("rank")
_NO_HOLDINGS = frozenset[Holding]()
_NOBODY: tuple[Frame] = ([],)
_CLOCK_MOVES = (Moment.START, Moment.END)


class _Linked(NamedTuple):
    """If its `gate` does not hold of a frame, the trigger would do nothing with it."""

    rank: int
    trigger: Trigger
    run: Closure
    gate: Closure | None


def _gate(rules: CompiledRulebook, trigger: Trigger) -> Closure | None:
    """The first test of its `when`, where that is harmless and nobody sees the trigger start."""
    match trigger.body.statements:
        case [ir.Branch(subject=None, arms=[ir.Arm(tests=[test])])] if trigger.slots is None:
            while isinstance(test, ir.Lazy) and test.operator is ir.Logic.AND:
                test = test.operands[0]
            return rules.total(test) if rules.is_unwatched and _is_harmless(rules, test) else None
    return None


def _is_harmless(rules: CompiledRulebook, node: ir.Expression) -> bool:
    """Whether the most that it can do is to find that a character is gone."""
    effects = effects_of(rules.book, node)
    return all(isinstance(each, ir.IsKind) and _is_harmless(rules, each.who) for each in effects)


def _link(rules: CompiledRulebook, trigger: Trigger) -> Closure:
    rule = formulas.link_body(rules, trigger.name, trigger.body, trigger.declared.span)
    if (slots := trigger.slots) is None:
        return rule

    def with_shared_names(run: Transaction, frame: Frame) -> Any:
        shared = [frame[slot] for slot in slots]
        signal = rule(run, shared)
        for at, slot in enumerate(slots):
            frame[slot] = shared[at]
        return signal

    return with_shared_names


def _holding(run: Transaction, who: str) -> Holding:
    return run.state[who, KIND], *map(_NAME, run.state[who, CONDITIONS])


_HOLDINGS = CastIndex(Reads(frozenset([CONDITIONS])), _holding, lambda f: frozenset(f.values()))


class Occasion:
    """The triggers on one moment of one subject."""

    def __init__(self, rules: CompiledRulebook, on: tuple[Moment, str]) -> None:
        self._book, self._runs, self._gates = rules.book, rules.linked(_link), rules.linked(_gate)
        found = [*rules.book.triggers_on.get(on, ())]
        if on[0] in (Moment.BEFORE_APPLIED, Moment.APPLIED, Moment.REMOVED):
            sort = rules.book.conditions[on[1]].declared.sort
            found += rules.book.triggers_on.get((on[0], tr("any {sort}", sort=sort)), ())
            found.sort(key=_RANK)
        self.triggers = found
        self._is_for_anyone = any(t.kind or t.condition for t in found)
        self._is_for_all = any((t.kind or t.condition) and t.only_for is None for t in found)
        self._places = {t.only_for for t in found if t.only_for is not None}
        is_turn = on[0] in _CLOCK_MOVES and rules.book.units[on[1]].among
        opened = (n for n, t in enumerate(found) if t.condition or (t.kind and not is_turn))
        self._last_open = max(opened, default=0)
        self._called_for = Memo(self._select)

    def _select(self, holdings: Iterable[Holding]) -> tuple[_Linked, ...]:
        kinds = {name for kind, *_ in holdings for name in self._book.kinds[kind].type.lineage}
        held = {name for _, *names in holdings for name in names}
        return tuple(
            _Linked(rank, trigger, self._runs[trigger], self._gates[trigger])
            for rank, trigger in enumerate(self.triggers)
            if not (condition := trigger.condition) or condition.name in held
            if not (kind := trigger.kind) or kind.name in kinds
        )

    def _waiting(self, run: Transaction, among: Among, values: Frame) -> tuple[_Linked, ...]:
        """The triggers called for. `while_held` keeps them, for the whole cast under `self`."""
        state, holdings = run.state, _NO_HOLDINGS
        # Odds would have to keep track of everyone's conditions, were they read.
        if self._is_for_anyone and among is None and (self._is_for_all or state.tracks_changes):
            holdings = _HOLDINGS.summary(run)
        elif self._is_for_anyone:
            whose = among or [who for at in self._places for who in _holders(run, values[at])]
            holdings = frozenset([_holding(run, w) for w in whose if (w, KIND) in state])
        if state.tracks_changes:
            state.while_held[self if among is None else (self, among)] = self._called_for[holdings]
        return self._called_for[holdings]

    def due(
        self, run: Transaction, values: Frame, among: Among = None, done: int = -1
    ) -> Iterator[tuple[Closure, Frame]]:
        """Each run of a trigger past the rank `done`, and its frame: `values`, then `self` and what
        its condition gives, where it has those.
        """
        known, key = run.state.while_held, self if among is None else (self, among)
        waiting = known[key] if key in known else self._waiting(run, among, values)
        for rank, trigger, rule, gate in waiting:
            subjects: Iterable[Frame]
            if rank <= done:
                continue
            if not trigger.kind and not trigger.condition:
                subjects = _NOBODY
            elif trigger.only_for is not None:
                subjects = _named(run, trigger, values[trigger.only_for])
            elif among and not trigger.condition:
                subjects = ([*among],) if (*among, KIND) in run.state else ()
            else:
                subjects = _subjects(run, trigger, among)
            for given in subjects:
                frame = values + given
                try:
                    if gate and not gate(run, frame):
                        run.steps -= 1
                        continue
                except Unset:
                    pass  # for the trigger itself to report
                done = rank
                yield rule, frame
            # A trigger may bring the character or the condition that a later one is for.
            if done == rank < self._last_open and known.get(key) is not waiting:
                yield from self.due(run, values, among, done)
                return

    def run_for(self, run: Transaction, who: str, instance: ConditionInstance) -> Iterator[Any]:
        """Runs the triggers on a change to what `who` has, and gives each one's signal."""
        holding = frozenset([(*_holding(run, who), instance.name)])
        for _, trigger, rule, _ in self._called_for[holding]:
            if (who, KIND) not in run.state or not _is_for(run, trigger, who):
                continue
            first = [] if trigger.subject == instance.name else [instance.name]
            if not trigger.condition:
                yield rule(run, [*first, who])
            elif trigger.condition.name == trigger.subject:
                yield rule(run, _given(trigger, who, instance))
            else:
                yield from (rule(run, first + given) for given in _subjects(run, trigger, (who,)))


def _holders(run: Transaction, value: Any) -> Iterable[str]:
    """The characters that an argument names, or who hold the instances that it names."""
    names = dict.fromkeys(value if type(value) is tuple else (value,))
    return [
        w if (w, CONDITIONS) in run.state else holder_of(w) for w in names if (w, KIND) in run.state
    ]


def _named(run: Transaction, trigger: Trigger, value: Any) -> Iterator[list[Any]]:
    """An argument that is an instance of the trigger's own feature picks just that one."""
    names = value if type(value) is tuple else (value,)
    assert trigger.condition
    own = [name for name in names if run.state.get((name, KIND)) == MARK + trigger.condition.name]
    for who in dict.fromkeys(_holders(run, value)):
        yield from (each for each in _subjects(run, trigger, (who,)) if not own or each[-1] in own)


def _given(trigger: Trigger, who: str, instance: ConditionInstance) -> list[Any]:
    assert trigger.condition
    given = [who, *map(instance.parameters.__getitem__, trigger.condition.parameters)]
    return [*given, instance.id] if trigger.has_this else given


def _subjects(run: Transaction, trigger: Trigger, among: Among) -> Iterator[list[Any]]:
    condition, state = trigger.condition, run.state
    whose = state[CAST] if among is None else among
    if among is None and trigger.event in _CLOCK_MOVES and not trigger.declared.flag("offstage"):
        whose = on_stage(state)
    run.steps -= len(whose) // 4
    for who in whose:
        # An earlier run may have deleted a character, or removed a condition.
        held = state.get(key := (who, CONDITIONS))
        if not condition:
            if held is not None and _is_for(run, trigger, who):
                yield [who]
            continue
        for instance in held or ():
            is_held = instance.name == condition.name and instance in state.get(key, ())
            if is_held and _is_for(run, trigger, who):
                yield _given(trigger, who, instance)


def _is_for(run: Transaction, trigger: Trigger, who: str) -> bool:
    return not trigger.kind or run.rules.kinds[run.state[who, KIND]].is_a(trigger.kind)


def run_all(run: Transaction, moment: Moment, subject: str, among: Among) -> None:
    if (moment, subject) in run.rules.book.triggers_on:
        for rule, frame in run.rules.linked(Occasion)[moment, subject].due(run, [], among):
            rule(run, frame)


def run_for(run: Transaction, moment: Moment, who: str, instance: ConditionInstance) -> bool:
    """Runs the triggers for one instance of a condition. False if one of them cancels it."""
    occasion = run.rules.linked(Occasion)[moment, instance.name]
    if occasion.triggers and (who, KIND) in run.state:
        for signal in occasion.run_for(run, who, instance):
            if signal is not None and moment is Moment.BEFORE_APPLIED:
                return False
    return (who, KIND) in run.state
