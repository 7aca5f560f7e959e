"""The commands that a game has played, kept so that each can be taken back and brought again."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from rulewright.interpreter.game.answers import from_kept
from rulewright.interpreter.game.events import Account
from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.runtime.compiled_rulebook import CompiledRulebook
from rulewright.interpreter.runtime.events import Question
from rulewright.interpreter.runtime.state import ABSENT, Delta, Key, State
from rulewright.interpreter.source.phrases import tr

_SHORT_LIST = 16
_MOST_FACES_KEPT = 10_000


class Edit(NamedTuple):
    """What a command did to one field.

    Of a long list, the first `kept` items did not change and are in neither side. Otherwise a
    list that grows with each command would make the history grow with its square.
    """

    key: Key
    before: Any
    after: Any
    kept: int = 0

    def side(self, state: State, forward: bool) -> Any:
        """The field's value after the command or before it, given the state on the other side."""
        value = self.after if forward else self.before
        if not self.kept:
            return value
        held = state.get(self.key)
        if type(held) is not tuple or len(held) < self.kept:
            raise Fault(tr("the game's history does not fit its state"), code="game-file")
        return held[: self.kept] + value


class Entry(NamedTuple):
    """One command that played: what it showed, its edits, and what it takes to replay it.

    The `account` lacks its deltas, which `take_back` gets back from the edits.
    """

    account: Account
    edits: list[Edit]
    faces: list[int]
    answers: list[int | str]  # a position among the choices, -1 for the default, or an open answer

    def answering(self) -> Callable[[Question], Any]:
        """Gives its answers again, in turn."""
        answers = iter(self.answers)
        return lambda question: from_kept(question, next(answers, -1))

    def take_back(self, state: State) -> Account:
        """Puts the state that the command left back as it was, and gives the whole account."""
        deltas = []
        for edit in self.edits:
            after = state.get(edit.key, ABSENT) if edit.kept else edit.after
            deltas.append(Delta(edit.key, edit.side(state, forward=False), after))
            state.put(edit.key, deltas[-1].before)
        return self.account._replace(deltas=deltas)


def entry_of(account: Account, answers: list[int | str]) -> Entry:
    # Equal is not the same: two rolls of one total differ in their faces.
    edits = [_edit(*delta) for delta in account.deltas if delta.before is not delta.after]
    faces = [face for throw in account.rolls for face in throw.faces]
    faces = faces if len(faces) <= _MOST_FACES_KEPT else []
    return Entry(account._replace(deltas=(), rolls=()), edits, faces, answers)


def _edit(key: Key, before: Any, after: Any) -> Edit:
    if type(before) is type(after) is tuple and len(before) > _SHORT_LIST:
        differing = compress(count(), map(is_not, before, after))
        kept = next(differing, min(len(before), len(after)))
        return Edit(key, before[kept:], after[kept:], kept)
    return Edit(key, before, after)


def overtaken(path: str | None) -> Fault:
    message = tr(
        "another program has played in `{text}` meanwhile, so this line was not carried out",
        text=path,
    )
    hint = tr("nothing is lost; see what it did with `show` or `log`, then give the line again")
    return Fault(message, hint, code="game-file")


class History:
    """A history in memory, which a game file extends to one on disk.

    Commands are numbered from 1. Those up to `position` are in effect, and those after it, up to
    `length`, are undone. A method that raises `CommandError` has changed nothing.
    """

    path: str | None = None

    def __init__(self, rules: CompiledRulebook) -> None:
        self.position = 0
        self.length = 0
        self._entries: list[Entry] = []
        self._rules = {0: rules}  # by the command that brought them in

    def entries(self, first: int, last: int) -> Iterator[Entry]:
        """From `first` to `last`, both included, which runs backwards if `last` is the lower."""
        step = 1 if first <= last else -1
        return (self._entries[number - 1] for number in range(first, last + step, step))

    def back_to(self, first: int) -> Iterator[tuple[int, Entry]]:
        """The commands in effect with their numbers, from the last as far back as `first`."""
        if self.position >= (first := max(first, 1)):
            yield from zip(count(self.position, -1), self.entries(self.position, first))

    def rules_at(self, position: int) -> CompiledRulebook:
        return self._rules[max(number for number in self._rules if number <= position)]

    def add(
        self,
        entry: Entry,
        state: State,
        new_rules: CompiledRulebook | None,
        aside: Collection[Key] = (),
    ) -> None:
        """Puts a command, which has left `state`, in the place of all that were undone.

        `aside` has what changed with it, and is not among its edits.
        """
        self._entries[self.position :] = [entry]
        self._advance(new_rules)

    def _advance(self, new_rules: CompiledRulebook | None) -> None:
        self._rules = {n: rules for n, rules in self._rules.items() if n <= self.position}
        self.position = self.length = self.position + 1
        if new_rules:
            self._rules[self.position] = new_rules

    def move(self, position: int, state: State, changed: Collection[Key]) -> None:
        """Records an undo or a redo, which has left `state`."""
        self.position = position

    def require_sound_move(self, target: int, rules: CompiledRulebook, state: State) -> None:
        """Refuses the state at `target`, if the entries on the way were tampered with."""

    def catch_up(self) -> State | None:
        """The game as it now stands, if another program has played in it."""
        return None
