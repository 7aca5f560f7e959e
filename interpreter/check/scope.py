"""What names mean at one point in one piece of code."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol, TypeVar

from rulewright.interpreter.check.listener import mention
from rulewright.interpreter.check.type_names import undeclared
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.ir import Logic
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import FUNCTIONS, Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Field, Kind, Procedure, Symbol, Value, find
from rulewright.interpreter.model.types import INVALID, UNKNOWN, Type, fits
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree

_S = TypeVar("_S", bound=Symbol)


class Inference:
    """Gives the types that are inferred from other code; in a checked rulebook they are known."""

    def type_of(self, field: Field, use: Span) -> Type:
        return field.type

    def result_of(self, procedure: Procedure, use: Span, is_used: bool) -> Type:
        return procedure.result

    def replaced_by(self, procedure: Procedure) -> Procedure | None:
        return procedure.replaced


class Characters(Protocol):
    """The characters of a game, which table lines know by name."""

    def named(self, word: str, exactly: bool) -> tuple[str, Kind] | None: ...

    def shortened(self, word: str, span: Span) -> tuple[str, Kind] | None: ...

    def group(self, word: str) -> dict[str, Kind] | None: ...

    def identifiers(self) -> list[str]: ...

    def instance(self, who: str | None, label: str) -> tuple[str, Kind] | None: ...

    def key_for(self, field: Value, word: str) -> str: ...


class Scope:
    """`expressions.new_scope` makes one."""

    def __init__(
        self,
        book: Rulebook,
        problems: Problems,
        infer: Callable[[Scope, tree.Expression, Type | None], ir.Expression],
        inference: Inference,
        characters: Characters | None,
    ) -> None:
        self.book = book
        self.problems = problems
        self._infer = infer
        self.inference = inference
        self.characters = characters
        # A message and a hint for code that runs, but may not do what was meant.
        self.doubts = {} if characters else book.doubts
        self.blocks: list[dict[str, ir.Variable]] = [{}]
        self.given: list[ir.Variable] = []
        self.frame_size = 0
        self.ended: set[str] = set()  # locals whose block is over, for a better message
        self.withheld: dict[str, str] = {}  # names that only some events give, with the reason
        self.narrowed: dict[ir.Variable, Type] = {}
        self.reassigned: set[str] = set()
        self.widened: dict[Span, Type] = {}  # each `let` that later assignments made wider
        self.invalid_count = 0
        self.loop_depth = 0
        self.procedure: Procedure | None = None
        self.may_return = False
        self.sees_offstage = False  # whether `every` lists those offstage too
        self.wanted_result: Type | None = None
        self.result_hint: Type | None = None
        self.returns: list[ir.Jump] = []
        self.own_result = UNKNOWN  # what a procedure's calls of itself are taken to give
        self.recursion: Span | None = None

    def infer(self, node: tree.Expression, hint: Type | None = None) -> ir.Expression:
        """`hint` is the type that the surroundings would like, and forces nothing.

        It settles which enum a bare name belongs to, and whether dice are kept or rolled.
        """
        return self._infer(self, node, hint)

    def declare(self, name: str, type: Type, span: Span, role: Binding) -> ir.Variable:
        variable = ir.Variable(name, type, self.frame_size, span, role)
        self.frame_size += 1
        self.blocks[-1][name] = mention(span, variable)
        return variable

    def give(self, name: str, type: Type, span: Span, role: Binding = Binding.GIVEN) -> None:
        self.given.append(self.declare(name, type, span, role))

    def variable(self, name: str) -> ir.Variable | None:
        for block in reversed(self.blocks):
            if name in block:
                return block[name]
        return None

    def variable_names(self) -> list[str]:
        return [name for block in self.blocks for name in block]

    @contextmanager
    def block(self) -> Iterator[None]:
        self.blocks.append({})
        narrowed = dict(self.narrowed)
        try:
            yield
        finally:
            self.ended.update(self.blocks.pop())
            self.narrowed = narrowed

    def assume(self, test: ir.Expression, holds: bool = True) -> None:
        """Lets a local be used as the kind that `test` proves it to be, until the block ends."""
        match test:
            case ir.Lazy(operator=Logic.AND | Logic.OR) if (test.operator is Logic.AND) == holds:
                for operand in test.operands:
                    self.assume(operand, holds)
            case ir.Operation(operator=Op.NOT):
                self.assume(test.operands[0], not holds)
            case ir.IsKind(who=ir.Local(variable=variable)) if holds:
                known = self.narrowed.get(variable, variable.type).present
                if variable.name not in self.reassigned:
                    is_narrower = known.tag is test.kind.type.tag and fits(known, test.kind.type)
                    self.narrowed[variable] = known if is_narrower else test.kind.type

    def find(self, symbols: Mapping[str, _S], name: str) -> _S | None:
        """Rulebooks name things exactly; the GM may use aliases and any letter case."""
        return find(symbols, name) if self.characters else symbols.get(name)

    def may_call(self, name: str) -> bool:
        return name in FUNCTIONS or self.find(self.book.procedures, name) is not None

    def require(self, symbols: Mapping[str, _S], name: tree.Name, noun: str) -> _S:
        if symbol := self.find(symbols, name.name):
            return mention(name.span, symbol)
        raise undeclared(noun, name.name, name.span, symbols)

    def recover(self, mistake: Mistake, span: Span, invalid_before: int) -> ir.Expression:
        """Reports a mistake, unless it follows from one already reported in its parts."""
        if self.invalid_count == invalid_before:
            self.problems.append(mistake.diagnostic)
        return self.invalid(span)

    def invalid(self, span: Span) -> ir.Expression:
        self.invalid_count += 1
        return ir.Constant(span, INVALID, None)
