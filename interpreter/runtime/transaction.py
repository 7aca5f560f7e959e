"""One command in progress: everything it may touch, and the record of what it did."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import filterfalse, repeat
from typing import Any

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.dice import Pool
from rulewright.interpreter.model.errors import CommandError, Refused, past_limit
from rulewright.interpreter.model.values import Roll, is_same
from rulewright.interpreter.runtime.cards import Pile
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.dice_source import DiceSource, Draw, Sum, Throw, throw_pool
from rulewright.interpreter.runtime.events import Detail, Event, Message, Question
from rulewright.interpreter.runtime.state import ABSENT, Delta, Key, State
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span

# A long loop's working is of no use to anyone, and would fill the game file.
MOST_EVENTS = 5_000
EVERYONE = "$everyone"


def take_default(question: Question) -> Any:
    return question.default


class Transaction:
    __slots__ = (
        *("answer", "calls", "departed", "dice", "events", "formula_depth", "journal", "messages"),
        *("remarks", "rules", "state", "steps", "throws", "under_way", "unsettled", "workings"),
    )

    def __init__(
        self,
        rules: CompiledRulebook,
        state: State,
        dice: DiceSource,
        answer: Callable[[Question], Any] = take_default,
        steps: int = limits.STEPS,
    ) -> None:
        self.rules = rules
        self.state = state
        self.dice = dice
        self.answer = answer
        self.steps = steps
        self.journal: dict[Key, Any] = {}  # each field written, with its value before the command
        self.departed: set[str] = set()  # deleted earlier, but still held by the table's variables
        self.throws: list[Throw] = []
        self.messages: list[Message] = []
        self.remarks: list[str] = []  # on what became of the values that were typed
        self.events: list[Event] = []
        # How each roll was reached, by its identity; holding the roll keeps that from being reused.
        self.workings: dict[int, tuple[Roll, Throw | Sum]] = {}
        self.calls: list[str] = []
        self.formula_depth = 0
        self.unsettled: dict[str, int] = {}  # the bits of each owner's guards and bounds that woke
        self.under_way: tuple[object, ...] = ()  # transitions and clock moves not to re-enter

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            hint = tr("look for a loop that never ends")
            raise past_limit(tr("this command went"), limits.STEPS, "steps", hint)

    def roll(self, pool: Pool, span: Span, keeps_faces: bool) -> Throw:
        """Every pool is rolled here; unless it `keeps_faces`, only the total is used."""
        try:
            throw = throw_pool(pool, self.dice, span)
        except CommandError as error:
            error.span = error.span or span
            raise
        self.throws.append(throw)
        self.steps -= len(throw.faces)
        if self.steps < 0:
            self.spend(0)
        if self.rules.traced:
            self.record(throw, span)
        return throw

    def draw(self, pile: Pile, span: Span) -> str:
        """Every card is chosen here; the caller takes it out of the pile."""
        face = int(self.dice.throw(pile, 1, Pool(1, len(pile)))[0])
        draw = Draw(pile.deck.name, str(pile.face_for(face)), face, len(pile), span)
        self.throws.append(draw)
        self.record(draw, span)
        return draw.card

    def write(self, key: Key, value: Any, span: Span | None = None) -> None:
        """Every change to the state is made here; `ABSENT` removes the field."""
        before = self.state.get(key, ABSENT)
        if key not in self.journal:
            self.journal[key] = before
        if before is value or (before == value and is_same(before, value)):
            return
        self.state.put(key, value)
        if key[1] in self.rules.wakes:
            self.wake(key)
        if span and self.rules.traced and before != value:
            self.record(Delta(key, before, value), span)

    def write_all(self, values: dict[Key, Any]) -> None:
        """For changes that are settled already, and that nobody traces."""
        new = list(filterfalse(self.journal.__contains__, values))
        self.journal.update(zip(new, map(self.state.get, new, repeat(ABSENT)), strict=True))
        self.state.put_all(values)

    def touch(self, key: Key) -> None:
        """Has a field that holds a list count as changed, for whatever reads it."""
        before = self.state[key]
        self.journal.setdefault(key, before)
        self.state.put(key, (*before,))
        self.wake(key)

    def wake(self, key: Key) -> None:
        """Has the guards and bounds that read a field looked at again, when next they settle."""
        owner, unsettled = key[0], self.unsettled
        own, others = self.rules.wakes.get(key[1], (0, 0))
        if own and owner[0] != "$":
            unsettled[owner] = unsettled.get(owner, 0) | own
        if others:
            unsettled[EVERYONE] = unsettled.get(EVERYONE, 0) | others

    def record(self, detail: Detail, span: Span | None) -> None:
        if self.rules.traced and len(self.events) < MOST_EVENTS:
            rule = self.calls[-1] if self.calls else ""
            self.events.append(Event(detail, rule, len(self.calls), span))

    def arguments_of(self, call: ir.Call, values: list[Any]) -> list[Any]:
        """What a line's own call is made with; a run that watches for secrets marks them."""
        return values

    @property
    def is_typed(self) -> bool:
        """Whether the code that is running is the table's own line, rather than a rule."""
        return self.rules.traced and not self.calls

    def roll_back(self) -> None:
        self.state.put_all(self.journal)
        self.journal.clear()
        self.unsettled.clear()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A refusal takes back what was done inside, and leaves the rest of the command alone."""
        journal, self.journal = self.journal, {}
        lists: tuple[list[Any], ...] = (self.events, self.messages, self.remarks, self.calls)
        sizes, under_way, depth = list(map(len, lists)), self.under_way, self.formula_depth
        try:
            yield
        except Refused:
            self.roll_back()
            for held, size in zip(lists[1:], sizes[1:], strict=True):
                del held[size:]
            # `why` may still show how far it got, but nothing of it was said.
            rest = self.events[sizes[0] :]
            self.events[sizes[0] :] = [e for e in rest if not isinstance(e.detail, Message)]
            self.under_way, self.formula_depth = under_way, depth
            raise
        finally:
            for key, before in self.journal.items():
                journal.setdefault(key, before)
            self.journal = journal
