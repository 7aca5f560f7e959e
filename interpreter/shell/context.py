"""One line being carried out: what a command's handler has to work with."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from rulewright.interpreter.check import expressions
from rulewright.interpreter.compiler.characters import is_taken, restore_names
from rulewright.interpreter.compiler.references import Dangling, is_renewed, plain, without
from rulewright.interpreter.game import groups
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.values import Map
from rulewright.interpreter.runtime.compiled_rulebook import Closure
from rulewright.interpreter.runtime.state import ABSENT, DELETED, KIND, LOCALS, RESULT
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.typed_values import require_no_problems
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span

Handler: TypeAlias = Callable[["CommandContext", Line], None]


class CommandContext:
    """A handler changes the game only through `run`, and says what happened in `outcome`."""

    handler: Handler  # the one that was given the whole line, for a command that plays another
    is_in_scene = False

    def __init__(self, session: Session, run: Transaction, outcome: Outcome, span: Span) -> None:
        self.session = session
        self.book = run.rules.book  # which an earlier line of a scene may have added to
        self.cast = Cast(self.book, session.state)
        self.run = run
        self.outcome = outcome
        self.answers: deque[str] = deque()  # those that came with this line and are still unused
        self.moves_to: int | None = None  # where in the history an `undo` or a `redo` has gone
        self.scope = expressions.new_scope(self.book, Problems(), characters=self.cast)
        self.frame: list[Any] = []
        for name, (type, value) in self._variables():
            self.scope.give(name, type := types.from_tuples(type), span, Binding.LOCAL)
            self.frame.append(value)
            without(value, type, self._note_if_departed)
        self._given = tuple(self.frame)

    def _variables(self) -> list[tuple[str, Any]]:
        state = self.run.state
        result = [("result", state[RESULT])] if RESULT in state else []
        return [*state.get(LOCALS, {}).items(), *result]

    def _note_if_departed(self, who: str) -> bool:
        if (who, KIND) not in self.run.state:
            self.run.departed.add(who)
        return False

    def finish(self) -> None:
        """Takes out of the variables whoever or whatever is gone, if another now has the name."""
        run, outcome = self.run, self.outcome
        if self.moves_to is not None or not run.journal:
            return
        if DELETED not in run.state and not run.departed:
            return

        def is_replaced(who: str) -> bool:
            is_gone = who in run.departed or (who, KIND) not in run.state
            return is_gone and (is_taken(run, str(who)) or is_renewed(run, who))

        self.forget(is_replaced)
        outcome.result = plain(outcome.result)
        restore_names(run)

    def forget(self, is_replaced: Callable[[str], bool]) -> None:
        run, outcome = self.run, self.outcome
        kept = {}
        for name, (type, value) in self._variables():
            try:
                kept[name] = type, plain(without(value, types.from_tuples(type), is_replaced))
            except Dangling as lost:
                if name != "result":
                    note = tr(
                        "`{name}` is forgotten, since it held an earlier {key}",
                        name=name,
                        key=lost.key[0],
                    )
                    outcome.notes.append(note)
        run.write(RESULT, kept.pop("result", ABSENT))
        run.write(LOCALS, Map(kept) or ABSENT)

    def hide_if_offstage(self, names: Iterable[str]) -> None:
        """The players' log must not tell who waits offstage."""
        self.outcome.secret |= not groups.offstage(self.run.state).isdisjoint(names)

    def execute(self, closure: Closure) -> Any:
        """Runs code that was checked in `scope`."""
        self.frame += [None] * (self.scope.frame_size - len(self.frame))
        return closure(self.run, self.frame)

    def evaluate(self, node: ir.Expression) -> Any:
        require_no_problems(self.scope)
        return self.execute(self.run.rules.compile(node))

    def remember_locals(self) -> None:
        """Keeps the variables that the line declared or assigned."""
        found = {
            name: (variable.type, self.frame[variable.slot])
            for name, variable in self.scope.blocks[0].items()
            if variable.slot >= len(self._given)
            or self.frame[variable.slot] is not self._given[variable.slot]
        }
        if "result" in found:
            self.run.write(RESULT, found.pop("result"))
        if found:
            self.run.write(LOCALS, Map(self.run.state.get(LOCALS, {}) | found))
