"""Follows each path through a body, keeping track of what is known along it."""

from __future__ import annotations

from rulewright.interpreter.model import control_flow, ir, types
from rulewright.interpreter.model.ir import Exit
from rulewright.interpreter.model.operators import COMPARISONS, Comparator, Op
from rulewright.interpreter.model.symbols import Body
from rulewright.interpreter.tools.lint.code_index import Source
from rulewright.interpreter.tools.lint.ranges import comparisons
from rulewright.interpreter.tools.lint.ranges.expressions import Declarations, Estimator
from rulewright.interpreter.tools.lint.ranges.facts import Facts, Proof, joined, key_of
from rulewright.interpreter.tools.lint.ranges.values import ANYTHING, Range


class Walker(Estimator):
    """`finishes` is whether the body's end can be reached, and None until it has been walked."""

    def __init__(self, declared: Declarations) -> None:
        super().__init__(declared)
        self.results: list[Range] = []
        self.finishes: bool | None = None

    def run(self, body: Body, facts: Facts) -> None:
        self.finishes = self._block(body.statements, facts) is not None

    def _block(self, block: ir.Block, facts: Facts | None) -> Facts | None:
        for statement in block:
            if facts is None:
                break
            facts = self._statement(statement, facts)
        return facts

    def _statement(self, node: ir.Statement, facts: Facts) -> Facts | None:
        match node:
            case ir.Let():
                facts.assign(node.variable, self.value(node.value, facts))
            case ir.Assign(target=ir.Local(variable=variable)):
                facts.assign(variable, self.value(node.value, facts))
            case ir.Evaluate(value=ir.Constant(type=types.INVALID)):
                # A line with a mistake in it may have been meant to do anything.
                return Facts(doubts_all=True)
            case ir.Branch():
                return self._if(node, facts) if node.subject is None else self._match(node, facts)
            case ir.Loop():
                return self._loop(node, facts)
            case ir.Jump():
                found = self.value(node.value, facts) if node.value else ANYTHING
                self.results += [found] if node.keyword is Exit.RETURN else []
                return None
            case ir.Require():
                holding, failing = self.test(node.test, facts)
                if failing and node.refusal:
                    self.value(node.refusal, failing)
                return holding
            case _:
                self._effect(node, facts)
        return facts

    def _effect(self, node: ir.Statement, facts: Facts) -> None:
        for part in self.index.parts_of(node):
            self.value(part, facts)
        for place in places_changed(node):
            if isinstance(place, ir.Local):
                facts.forget(place.variable)
            elif isinstance(place, ir.FieldRead):
                facts.doubted.add(Source("field", place.field.name))
        if not isinstance(node, ir.Say | ir.Evaluate):
            self.moment += 1

    def _if(self, node: ir.Branch, facts: Facts) -> Facts | None:
        ends = []
        rest: Facts | None = facts
        settled: dict[tuple[str, ...], set[int]] = {}
        for arm in node.arms:
            if rest is None:
                break
            moment = self.moment
            holding, rest = self.test(arm.tests[0], rest) if arm.tests else (rest, None)
            is_quiet = moment == self.moment
            if arm.tests and _leaves_no_case(arm.tests[0], settled):
                rest = None
            ends.append(self._block(arm.body, holding))
            if is_quiet and rest and moment != self.moment:
                self._carry_over(rest, moment)
        return joined([*ends, rest])

    def _carry_over(self, facts: Facts, moment: int) -> None:
        """What an arm changes has not happened on the path that skips it."""
        self.moment += 1
        for key, proof in facts.proved.items():
            if proof.moment == moment:
                facts.proved[key] = proof._replace(moment=self.moment)

    def _match(self, node: ir.Branch, facts: Facts) -> Facts | None:
        assert node.subject
        subject = self.value(node.subject, facts)
        self.doubt(node.subject, facts)
        ends = []
        for arm in node.arms:
            inside = facts.copy()
            cases = [self.value(case, inside) for case in arm.tests]
            key = key_of(node.subject)
            is_one = len(cases) == 1 and cases[0].is_single and isinstance(key, ir.Variable)
            if is_one and (
                found := comparisons.narrowed(subject, Comparator.EQUAL, cases[0], is_whole=False)
            ):
                inside.proved[key] = Proof(found, None)
            ends.append(self._block(arm.body, inside))
        return joined(ends)

    def _loop(self, node: ir.Loop, facts: Facts) -> Facts | None:
        if node.variable:
            self.value(node.value, facts)
        self.moment += 1
        for inner in self.index.nodes_in(node):
            if isinstance(inner, ir.Constant) and inner.type == types.INVALID:
                facts.assigned.clear()
                facts.proved.clear()
            for place in places_changed(inner):
                if isinstance(place, ir.Local):
                    facts.forget(place.variable)
        inside: Facts | None
        if node.variable:
            self.bind_item(node.variable, node.value, inside := facts.copy())
            self.doubt(node.value, inside)
        else:
            inside, _ = self.test(node.value, facts.copy())
            facts.doubted |= self.ranges.get(node.value, ANYTHING).sources
        end = self._block(node.body, inside)
        facts.doubted |= end.doubted if end else set()
        self.moment += 1
        return facts if control_flow.can_pass(node) else None


def _leaves_no_case(test: ir.Expression, settled: dict[tuple[str, ...], set[int]]) -> bool:
    """Whether an arm completes a set such as `a < b`, `a == b`, `a > b`, or `c`, `not c`."""
    if isinstance(test, ir.Compare) and len(test.operators) == 1:
        sides, sign = [side.span.text for side in test.operands], test.operators[0]
        sign = sign if sides == sorted(sides) else comparisons.MIRRORED[sign]
    elif isinstance(test, ir.Operation) and test.operator is Op.NOT:
        sides, sign = [test.operands[0].span.text], Comparator.UNEQUAL
    else:
        sides, sign = [test.span.text], Comparator.EQUAL
    cases = settled.setdefault(tuple(sorted(sides)), set())
    cases.update(order for order in (-1, 0, 1) if COMPARISONS[sign](order, 0))
    return len(cases) == 3 and is_steady(test)


def is_steady(test: ir.Expression) -> bool:
    """Whether working it out twice gives the same."""
    varying = ir.Deal | ir.Dice | ir.Roll | ir.Call | ir.Ask | ir.Lookup
    return not any(isinstance(node, varying) for node in ir.walk(test))


def places_changed(node: ir.Expression | ir.Statement) -> list[ir.Expression]:
    """The locals and fields that a statement stores into."""
    return [root for place in ir.places_of(node) for root in ir.roots_of(place)]
