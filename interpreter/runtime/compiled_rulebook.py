"""The rules that a transaction plays by; `compiler.rulebook.compile_rulebook` makes them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeAlias, TypeVar

from rulewright.interpreter.model import ir
from rulewright.interpreter.model.instance_names import MARK
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Body, Formula, Kind, Procedure, Transition
from rulewright.interpreter.runtime.state import Memo

Frame: TypeAlias = list[Any]
# The first argument of each is the `Transaction`.
Closure: TypeAlias = Callable[[Any, Frame], Any]
Invoke: TypeAlias = Callable[[Any, list[Any]], Any]

_Key = TypeVar("_Key")
_Linked = TypeVar("_Linked")


class _Linker(Protocol):
    def __call__(self, link: Callable[[Any, _Key], _Linked], /) -> Memo[_Key, _Linked]:
        """What `link` makes of each symbol, made once for these rules."""


class Hooks:
    """Where odds, coverage and secrets reach into compiled rules, at no cost to ordinary play.

    Each method but `fired` is called while compiling.
    """

    def expression(self, node: ir.Expression, closure: Closure) -> Closure:
        return closure

    def statement(self, node: ir.Statement, closure: Closure) -> Closure:
        return closure

    def read(
        self, node: ir.FieldRead, who: Closure, compile: Callable[[Closure], Closure]
    ) -> Closure:
        """Every read of a field, even one inside `who[key]` or before `??`."""
        return compile(who)

    def formula(self, formula: Formula, closure: Closure) -> Closure:
        return closure

    def body(self, body: Body, compile: Callable[[ir.Block], Closure]) -> Closure:
        """The statements of a procedure, a trigger or a transition, not yet compiled."""
        return compile(body.statements)

    def call(self, procedure: Procedure, invoke: Invoke) -> Invoke:
        """`invoke` takes every argument in order, and runs the procedure with its triggers."""
        return invoke

    def call_at(self, node: ir.Call, invoke: Invoke) -> Invoke:
        """As `call`, for one place that calls it."""
        return invoke

    def follow(self, book: Rulebook) -> None:
        """Called when a game moves to other rules, which are compiled through these hooks too."""

    def fired(self, transition: Transition) -> None:
        """Called at run time, whenever a transition is taken."""


class CompiledRulebook(ABC):
    """Each piece is compiled once, when it is first needed. Only `traced` rules record events.

    `wakes` has, by a field's name, the guards and bounds that read it: one bit for each, in a mask
    for its owner and a mask for everyone. While compiling, `stand_ins` has closures to use for
    certain nodes and variables.
    """

    def __init__(self, book: Rulebook, traced: bool, hooks: Hooks) -> None:
        self.book = book
        self.traced = traced
        self.hooks = hooks
        # Only then may work be skipped or done ahead, as neither a trace nor a hook would miss it.
        self.is_unwatched = not traced and type(hooks) is Hooks
        self.kinds = Memo(self._kind_called)  # as the state names them
        self.wakes: dict[str, tuple[int, int]] = {}
        self.stand_ins: dict[ir.Expression | ir.Statement | ir.Variable, Closure] = {}
        made: Memo[Any, Any] = Memo(lambda link: Memo(partial(link, self)))
        self.linked: _Linker = made.__getitem__

    def _kind_called(self, name: str) -> Kind:
        kind = self.book.conditions[name[1:]].instance if name[0] == MARK else self.book.kinds[name]
        assert kind
        return kind

    @abstractmethod
    def compile(self, node: ir.Expression, keeps_faces: bool = True) -> Closure:
        """Unless it `keeps_faces`, a roll may be given as its bare total, which is much quicker."""

    def total(self, node: ir.Expression) -> Closure:
        """For a place that has no use for a roll's faces."""
        return self.compile(node, keeps_faces=False)

    @abstractmethod
    def block(self, nodes: ir.Block) -> Closure:
        """It gives None, `BREAK`, `CONTINUE`, or for `return` a tuple: empty, or of the value."""

    @abstractmethod
    def evaluate(self, run: Any, formula: Formula, *given: Any) -> Any:
        """A formula of this rulebook, over the values that it is given."""
