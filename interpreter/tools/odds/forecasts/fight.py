"""Plays one fight out on a copy of a game, and counts what happens in it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from rulewright.interpreter.compiler import clock, fields, formulas, procedures
from rulewright.interpreter.compiler.characters import restore_names
from rulewright.interpreter.compiler.lifecycle import require_invariants
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.compiler.stage import bring_on, take_off
from rulewright.interpreter.model.errors import Refused
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import FightPlan, Formula, Tactic
from rulewright.interpreter.runtime.compiled_rulebook import Hooks, Invoke
from rulewright.interpreter.runtime.dice_source import RandomDice
from rulewright.interpreter.runtime.events import Question
from rulewright.interpreter.runtime.state import (
    CAST,
    CONDITIONS,
    COUNT,
    DELETED,
    HAD_TURN,
    KIND,
    OFFSTAGE,
    RUNNING,
    State,
    on_stage,
)
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source import limits

ENDINGS = WIN, LOSS, DRAW, UNENDED = "win", "loss", "draw", "unended"
# Rules that keep adding characters could keep one round going for ever.
_MOST_TURNS_EACH = 20


class Case(NamedTuple):
    """One column of a forecast: the rules, the game, and who is on each side."""

    label: str
    book: Rulebook
    state: State
    sides: tuple[tuple[str, ...], tuple[str, ...]]

    @property
    def plan(self) -> FightPlan:
        assert self.book.fight_plan
        return self.book.fight_plan


class Tally:
    """`firsts` has the first fight of each ending, and that and the words of what is noted."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[Any, ...]] = Counter()
        self.firsts: dict[tuple[Any, ...], Any] = {}

    def __add__(self, later: Tally) -> Tally:
        both = Tally()
        both.counts.update(self.counts)
        both.counts.update(later.counts)
        both.firsts = later.firsts | self.firsts
        return both


class Use(NamedTuple):
    who: str
    side: int
    tactic: Tactic
    invoke: Invoke


class Fight:
    """Each tactic and each move of the clock is a command: whole or not at all, with its limits.

    With `hooks` it is traced, so that what the rules say can be translated.
    """

    run: Transaction
    tally: Tally

    def __init__(self, case: Case, hooks: Hooks | None = None) -> None:
        self.case, self.plan = case, case.plan
        self.rules = rules = compile_rulebook(case.book, traced=hooks is not None, hooks=hooks)
        self.fighters = (*case.sides[0], *case.sides[1])
        self.side_of = {who: at for at, side in enumerate(case.sides) for who in side}
        assert self.plan.standing
        assert self.plan.step
        self.is_standing, self.unit = formulas.linked(rules, self.plan.standing), self.plan.step
        self.is_able = self.plan.able and formulas.linked(rules, self.plan.able)
        self.able: dict[str, bool] = {}  # as far as is known, since the last change
        reading = Transaction(rules, State(case.state), RandomDice(0))
        self.own: dict[str, list[Use]] = defaultdict(list)
        self.answering: dict[str, list[Use]] = defaultdict(list)
        self.between: list[Use] = []
        self.together: list[Use] = []  # with no turns, each tactic is tried by all before the next
        for tactic in case.book.tactics:
            for who in self.fighters:
                held = ("", *(each.name for each in case.state[who, CONDITIONS]))
                if fields.kind_of(reading, who).is_a(tactic.kind) and tactic.holding in held:
                    use = Use(who, self.side_of[who], tactic, procedures.linked(rules, tactic))
                    self._list_for(use).append(use)
        self.bystanders = [
            who
            for who in on_stage(case.state)
            if who not in self.side_of and fields.kind_of(reading, who).is_a(self.plan.kind)
        ]
        names = map(re.escape, sorted(case.state[CAST], key=len, reverse=True))
        self.particulars = re.compile("|".join([*names, r"\d+"]))
        self.at_first = self.measured(reading, self.plan.spends)

    def _list_for(self, use: Use) -> list[Use]:
        if use.tactic.answers:
            return self.answering[use.who]
        if not self.unit.among:
            return self.together
        return self.between if use.tactic.declared.flag("between_turns") else self.own[use.who]

    def measured(
        self, run: Transaction, measures: dict[str, Formula]
    ) -> dict[tuple[str, str], int]:
        return {
            (who, name): self.rules.evaluate(run, formula, who)
            for who in self.fighters
            if (who, KIND) in run.state
            for name, formula in measures.items()
        }

    def play(self, seed: int, number: int, tally: Tally) -> str:
        """Gives its ending. Raises `CommandError` for a fault, or if it cannot begin."""
        dice = RandomDice(f"{seed}/{number}")
        self.run = Transaction(self.rules, State(self.case.state), dice, self._answer)
        self.tally, self.number, self.rounds, self.acting = tally, number, 0, ""
        self.present, self.standing = self.case.sides, self.case.sides
        self.fated: set[tuple[str, str]] = set()
        self._open()
        self._fight()
        first, second = map(bool, self.standing)
        ending = UNENDED if first and second else WIN if first else LOSS if second else DRAW
        self._close(() if first is second else self.present[second])
        tally.counts["ending", ending] += 1
        tally.counts["rounds", self.rounds] += ending != UNENDED
        tally.firsts.setdefault(("ending", ending), number)
        return ending

    def _open(self) -> None:
        run = self.run
        if self.bystanders:
            take_off(run, self.bystanders, self.plan.declared.span)
        if waiting := [who for who in run.state.get(OFFSTAGE, ()) if who in self.side_of]:
            bring_on(run, waiting)
        if self.plan.start:
            self.rules.evaluate(run, self.plan.start, self.fighters)
        self.keep()

    def _fight(self) -> None:
        state, unit, seen = self.run.state, self.unit, None
        is_under_way = state[RUNNING, unit.name]
        for _ in range(self.plan.rounds * len(self.fighters) * _MOST_TURNS_EACH):
            if not all(self.standing):
                return
            move = partial(clock.move, self.run, "next", unit, None, self.plan.declared.span)
            if not (is_under_way or self._attempt(move)) or not all(self.standing):
                return
            is_under_way = False
            if unit.among and not unit.within:
                now = self.rounds + 1 if len(state[HAD_TURN, unit.name]) == 1 else seen or 1
            else:
                now = state[COUNT, (unit.within if unit.among and unit.within else unit).name]
            if now != seen:
                if self.rounds == self.plan.rounds:
                    return
                self.rounds, seen = self.rounds + 1, now
            up = clock.actor(state, unit.name)
            self._use(self.own[up] if up else self.together)
            self._use(self.between, but=up)

    def _use(self, uses: list[Use], but: str | None = None) -> None:
        run = self.run
        for who, side, tactic, invoke in uses:
            foes = self.standing[not side]
            if who == but or not foes or who not in self.standing[side]:
                continue
            if who not in self.able:
                self.able[who] = not self.is_able or self.is_able(run, [who])
            if not self.able[who]:
                continue
            self.acting = who
            try:
                invoke(run, [who, self.present[side], foes])
            except Refused as refusal:
                self._take_back(refusal, tactic.declared.name)
            else:
                if run.journal or run.throws:
                    self.tally.counts["used", tactic.declared.name] += 1
                    self.keep(tactic)
        self.acting = ""

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Refused as refusal:
            self._take_back(refusal, "")
            return False
        self.keep()
        return True

    def _take_back(self, refusal: Refused, rule: str) -> None:
        """A refusal is counted, whereas any other error stops the forecast."""
        run = self.run
        run.roll_back()
        run.throws.clear()
        run.messages.clear()
        run.under_way = ()
        self._note("refused", rule, refusal.message)

    def _note(self, sort: str, rule: str, words: str) -> None:
        """Texts that differ only in their names and numbers are counted together."""
        key = sort, rule, self.particulars.sub("", words)
        self.tally.counts[key] += 1
        self.tally.firsts.setdefault(key, (self.number, words))

    def keep(self, tactic: Tactic | None = None) -> None:
        """Makes what has been done final, and sees who still stands."""
        run = self.run
        state, is_standing = run.state, self.is_standing
        has_deleted = DELETED in state
        restore_names(run)
        run.journal.clear()
        run.throws.clear()
        run.messages.clear()
        run.steps = limits.STEPS
        self.able.clear()
        first, second = self.present
        if has_deleted:
            first, second = (tuple(w for w in side if (w, KIND) in state) for side in self.present)
            self.present = first, second
        earlier = self.standing
        self.standing = (
            tuple([who for who in first if is_standing(run, [who])]),
            tuple([who for who in second if is_standing(run, [who])]),
        )
        if self.standing != earlier:
            still = {*self.standing[0], *self.standing[1]}
            self._note_fates([who for side in earlier for who in side if who not in still])

    def _note_fates(self, whose: list[str] | tuple[str, ...]) -> None:
        """Whoever the rules have deleted has met every fate."""
        run = self.run
        self.fated.update(
            (who, name)
            for who in whose
            for name, fate in self.plan.fates.items()
            if (who, KIND) not in run.state or self.rules.evaluate(run, fate, who)
        )

    def _close(self, winners: tuple[str, ...]) -> None:
        run, counts = self.run, self.tally.counts
        now = self.measured(run, self.plan.spends)
        for key, amount in self.at_first.items():
            counts["spent", *key] += amount - now.get(key, 0)
        if finish := self.plan.finish:
            left = (*self.present[0], *self.present[1])
            self._attempt(partial(self.rules.evaluate, run, finish, left, winners))
        require_invariants(run)
        self._note_fates(self.fighters)
        for key in self.fated:
            counts["fate", *key] += 1

    def _answer(self, question: Question) -> Any:
        """A question to the GM goes to the tactics of whoever is acting."""
        who = question.who or self.acting
        for _, side, tactic, invoke in self.answering[who]:
            is_meant = any(words in question.text for words in tactic.answers)
            if not is_meant or tactic.result.present != question.type.present:
                continue
            choices = tuple(c for c in question.choices if c is not None)
            given = [who, self.present[side], self.standing[not side], choices, question.default]
            answer = invoke(self.run, given)
            if answer is not None and (answer in choices or not question.choices):
                self.tally.counts["used", tactic.declared.name] += 1
                return question.nearest(answer)
        self._note("default", "", question.text)
        return question.default
