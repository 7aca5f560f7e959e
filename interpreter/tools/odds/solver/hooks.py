"""Decides, as the rules are compiled, which pieces of them are explored as one die."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from rulewright.interpreter.check.lazy_entries import is_loaded
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Body, Formula, Moment, Procedure, Role
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.runtime.compiled_rulebook import Closure, Frame, Hooks, Invoke
from rulewright.interpreter.runtime.state import COUNT
from rulewright.interpreter.tools.odds.solver.card_detail import Details, as_card_order
from rulewright.interpreter.tools.odds.solver.cards import Dealer
from rulewright.interpreter.tools.odds.solver.demand import Demand, trimmed
from rulewright.interpreter.tools.odds.solver.explorer import Trim
from rulewright.interpreter.tools.odds.solver.faces import ORDERED, UNORDERED
from rulewright.interpreter.tools.odds.solver.flow import Flow
from rulewright.interpreter.tools.odds.solver.list_order import Ordering, is_sortable
from rulewright.interpreter.tools.odds.solver.lists import as_statements
from rulewright.interpreter.tools.odds.solver.regions import (
    BlockRegion,
    ExpressionRegion,
    as_one_die,
)
from rulewright.interpreter.tools.odds.solver.slicer import (
    Slicer,
    variables_read,
    variables_written,
)

# These seldom give one value for two different operands, so exploring them would merge nothing.
_PASSING_ON = (
    Op.ADD,
    Op.SUBTRACT,
    Op.MULTIPLY,
    Op.NEGATE,
    Op.NOT,
    Op.FACES,
    Op.LIST,
    Op.RECORD,
    Op.TEXT,
    Op.CONCATENATE,
)
_SAFE_UPDATES = (
    Op.ADD,
    Op.SUBTRACT,
    Op.MULTIPLY,
    Op.CONCATENATE,
    Op.WITHOUT,
    Op.MERGE,
    Op.WITHOUT_KEYS,
)


class SolverHooks(Hooks):
    """`rules` is the rulebook compiled through these hooks, for an `Explorer` to run."""

    def __init__(self, book: Rulebook) -> None:
        self.dealer = Dealer(Details(book))
        self.rules = compile_rulebook(book, traced=False, hooks=self)
        self.ordering = Ordering()
        self._slicer = Slicer(book)
        self._demand = Demand(self._open_up)
        self._bodies: dict[int, tuple[ir.Block, set[ir.Variable]]] = {}
        self._may_roll: dict[ir.Expression | ir.Statement, bool] = {}

    def study(self, root: ir.Expression | ir.Block) -> None:
        self.ordering.study(root)
        self.dealer.details.study(root)

    def formula(self, formula: Formula, closure: Closure) -> Closure:
        is_order = any(formula is unit.order for unit in self.rules.book.units.values())
        if is_order and (by_card := as_card_order(formula.value)):
            self.study(by_card)
            return self.rules.compile(by_card)
        self.study(formula.value)
        # Every end is held to every invariant, though few differ in what any one of them reads.
        if any(formula is invariant.holds for invariant in self.rules.book.invariants.values()):
            return lambda run, frame: as_one_die(run, (closure,), lambda: closure(run, frame))
        return closure

    def _studied(self, body: Body) -> tuple[ir.Block, set[ir.Variable]]:
        """What is left of a body after slicing, and the locals that outlast it."""
        if id(body) not in self._bodies:
            # A trigger's caller takes back the parameters and the result that it assigns.
            triggers = filter(is_loaded, self.rules.book.triggers.values())
            given = set(body.given) if any(t.body is body for t in triggers) else set()
            wanted = variables_written(body.statements) & given
            block = self._slicer.sliced(body.statements, wanted)
            self.study(block)
            self._demand.study(block, wanted)
            self._bodies[id(body)] = block, wanted
        return self._bodies[id(body)]

    def _open_up(self, procedure: Procedure) -> bool:
        """Studies a procedure, if nothing but its body can see its arguments."""
        formulas = (
            f for p in procedure.parameters.values() for f in (p.default, p.minimum, p.maximum)
        )
        if any(formula and variables_read(formula.value) for formula in formulas):
            return False
        self._studied(procedure.body)
        return self._runs_alone(procedure)

    def _runs_alone(self, procedure: Procedure) -> bool:
        """Whether it is in force, rather than replaced, and no trigger runs around it."""
        book, name = self.rules.book, procedure.name
        has_triggers = book.triggers_on.keys() & {(Moment.BEFORE, name), (Moment.AFTER, name)}
        return book.procedures.get(name) is procedure and not has_triggers

    def body(self, body: Body, compile: Callable[[ir.Block], Closure]) -> Closure:
        block, wanted = self._studied(body)
        in_use = filter(is_loaded, self.rules.book.procedures.values())
        procedure = next((p for p in in_use if p.body is body and self._runs_alone(p)), None)
        return BlockRegion(
            compile(block), lambda: Flow(self.rules, block, wanted, procedure), is_body=True
        )

    def _trim_for(self, node: ir.Call) -> Trim | None:
        """Drops the fields of a result that are never read here, so that outcomes merge."""
        wanted = self._demand.of(node) if types.holds(node.type, Tag.RECORD) else None
        return None if wanted is None else partial(trimmed, wanted=wanted)

    def call_at(self, node: ir.Call, invoke: Invoke) -> Invoke:
        """Where no trigger sees the result, the body trims it, which spares a replay of each."""
        if not (self._runs_alone(node.procedure) and (trim := self._trim_for(node))):
            return invoke

        def trimming(run: Any, values: list[Any]) -> Any:
            run.trim = trim
            try:
                return invoke(run, values)
            finally:
                run.trim = None

        return trimming

    def statement(self, node: ir.Statement, closure: Closure) -> Closure:
        """A body and the steps of its flow share their closures, and so what those have learnt."""
        return self.rules.stand_ins.setdefault(node, self._sparing(node, closure))

    def _sparing(self, node: ir.Statement, closure: Closure) -> Closure:
        """Spares a field that nobody has read from being read by its own `+=`."""
        match node:
            case ir.Assign(operator=None, value=ir.Constant()):
                return closure
            case ir.Assign(target=ir.FieldRead() as field) if self._takes_anything(node, field):
                store = ir.Assign(node.span, field, None, ir.Constant(node.span, types.INT, 0))
                idle = cache(
                    lambda: self.rules.block((*self._slicer.only_effects(node.value), store))
                )

                def assign(run: Any, frame: Frame) -> Any:
                    return (idle() if run.state.drops(field.field.name) else closure)(run, frame)

                return assign
        return closure

    def _takes_anything(self, node: ir.Assign, target: ir.FieldRead) -> bool:
        """Whether an assignment succeeds whatever the old value and the new."""
        if not isinstance(target.who, ir.Local | ir.Constant | None):
            return False
        if node.operator and (
            node.operator not in _SAFE_UPDATES or target.type.tag is Tag.OPTIONAL
        ):
            return False
        book = self.rules.book
        kinds = book.kinds_of(target.who.type) if target.who else [book.world]
        return all(
            field.role is Role.RESOURCE or (field.role is Role.STAT and not field.is_bounded)
            for field in (kind.fields[target.field.name] for kind in kinds)
        )

    def expression(self, node: ir.Expression, closure: Closure) -> Closure:
        if reranked := self.dealer.reranked(node):
            return self.rules.compile(reranked)
        match node:
            case ir.ClockRead(unit=str() as unit):
                return _reading_count(unit, closure)
            case ir.Call() if not self._runs_alone(node.procedure):
                if trim := self._trim_for(node):
                    return ExpressionRegion(node, lambda run, frame: trim(closure(run, frame)))
            case ir.Roll():
                return self._roll(node, closure)
            case ir.Operation(operator=Op.FACES):
                return self._faces(node, closure)
            case ir.Operation(operator=Op.CONCATENATE) if node in self.ordering.unordered:
                if is_sortable(node):
                    return lambda run, frame: tuple(sorted(closure(run, frame)))
        rolling = sum(map(self._can_roll, ir.children(node)))
        match node:
            case ir.Comprehension() if rolling:
                return self._list(node, closure)
            case ir.Operation(operator=Op.LIST) if rolling > 2:
                return self._list(node, closure)
            case ir.Operation(operator=Op.MIN | Op.MAX, operands=(*first, last)) if rolling > 2:
                earlier = node.replace(operands=tuple(first))
                return self.rules.compile(node.replace(operands=(earlier, last)))
            case ir.Operation() if node.operator in _PASSING_ON and rolling == 1:
                return closure
            case ir.Total() | ir.Present():
                return closure
        # A step merges the outcomes of its own statement, so there is no call to do it twice.
        if self._demand.is_a_statements_value(node):
            return closure
        if rolling or (isinstance(node, ir.Lookup) and node.key is None):
            return ExpressionRegion(node, closure)
        return closure

    def _can_roll(self, node: ir.Expression | ir.Statement) -> bool:
        if node not in self._may_roll:
            is_source = isinstance(node, ir.Deal | ir.Roll | ir.Call | ir.Lookup | ir.New) or (
                isinstance(node, ir.Dice) and node.type.tag is not Tag.DICE
            )
            self._may_roll[node] = is_source or any(map(self._can_roll, ir.children(node)))
        return self._may_roll[node]

    def _roll(self, node: ir.Roll, closure: Closure) -> Closure:
        dice = cache(lambda: self.rules.total(node.dice))

        def roll(run: Any, frame: Frame) -> Any:
            if run.sites.are_traced:
                return closure(run, frame)
            return run.total(dice()(run, frame), node.span)

        return roll

    def _faces(self, node: ir.Operation, closure: Closure) -> Closure:
        unordered = self.ordering.unordered

        def faces(run: Any, frame: Frame) -> Any:
            return run.sites.read(closure(run, frame), UNORDERED if node in unordered else ORDERED)

        return faces

    def _list(self, node: ir.Comprehension | ir.Operation, closure: Closure) -> Closure:
        region = BlockRegion(
            lambda run, frame: (closure(run, frame),),
            lambda: Flow(self.rules, as_statements(node, self.ordering)),
            is_body=False,
        )
        return lambda run, frame: region(run, frame)[0]


def _reading_count(unit: str, closure: Closure) -> Closure:
    def count(run: Any, frame: Frame) -> Any:
        run.state.need((COUNT, unit))
        return closure(run, frame)

    return count
