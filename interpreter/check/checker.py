"""Checks formulas and bodies, inferring each derived value and result when first needed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable

from rulewright.interpreter.check import (
    conversions,
    die_sizes,
    expressions,
    instances,
    statements,
    yaml_values,
)
from rulewright.interpreter.check.declarations import declare_procedure
from rulewright.interpreter.check.scope import Inference, Scope
from rulewright.interpreter.check.type_names import declared_type
from rulewright.interpreter.model import control_flow, ir, types
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import (
    THIS,
    Body,
    Field,
    Formula,
    Procedure,
    Role,
    Symbol,
    Tactic,
    Value,
)
from rulewright.interpreter.model.types import INT, INVALID, NONE, NUMBER, UNKNOWN, Tag, Type
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.nodes import Node
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.blocks import parse_block
from rulewright.interpreter.syntax.parser import parse_expression

Given = tuple[str, Type, Span, Binding]  # a variable's name, type, place and role

# Each pass over a body may widen a local; a type that never stops growing must not loop for ever.
_MOST_PASSES = 12


def as_given(values: Iterable[Value], role: Binding) -> list[Given]:
    return [(value.name, value.type, value.declared.span, role) for value in values]


def inherited_parameters(procedure: Procedure) -> list[Value]:
    """Those of the feature that grants it, unless it has its own of the same name."""
    values = procedure.feature.parameters.values() if procedure.feature else ()
    return [value for value in values if value.name not in procedure.parameters]


def own(type: Type, symbol: Symbol) -> Given:
    return THIS if type.tag is Tag.INSTANCE else "self", type, symbol.declared.span, Binding.GIVEN


def only_when(rule: Symbol, nodes: tree.Block) -> tree.Block:
    """A trigger's or a tactic's statements, inside its `when`."""
    if when := rule.declared.scalar("when"):
        return (tree.If(when.span, (tree.Arm(when.span, (parse_expression(when.span),), nodes),)),)
    return nodes


class Checker(Inference):
    def __init__(self, book: Rulebook, problems: Problems) -> None:
        self.book = book
        self.problems = problems
        self.done: set[Symbol] = set()
        self.is_all_done = False  # set to check an entry that was left until its first use
        self.under_way: dict[Symbol, Scope | None] = {}
        self.assumed: dict[Procedure, list[tuple[Span, Type]]] = {}

    def scope(self, given: Iterable[Given], problems: Problems) -> Scope:
        scope = expressions.new_scope(self.book, problems, self)
        for variable in given:
            scope.give(*variable)
        return scope

    def formula(
        self, declared: Declaration, key: str, wanted: Type | None, given: Iterable[Given] = ()
    ) -> Formula | None:
        """The one written under `key`, if any is."""
        what = f"`{declared.name if key == 'formula' else key}`"
        return self.value(declared.values.get(key), wanted, what, given)

    def value(
        self,
        node: Node | None,
        wanted: Type | None,
        what: str,
        given: Iterable[Given] = (),
        owner: Value | None = None,
    ) -> Formula | None:
        def check(scope: Scope) -> ir.Expression:
            assert node
            return die_sizes.unrolled(scope, owner, yaml_values.value(scope, node, wanted, what))

        return None if node is None else self.framed(given, check)

    def framed(self, given: Iterable[Given], check: Callable[[Scope], ir.Expression]) -> Formula:
        scope = self.scope(given, self.problems)
        # Going offstage changes nobody's sheet.
        scope.sees_offstage = scope.variable("self") is not None
        try:
            value = check(scope)
        except Mistake as mistake:
            value = scope.recover(mistake, mistake.diagnostic.span or self.book.declared.span, 0)
        return Formula(value, tuple(scope.given), scope.frame_size)

    def bounded_value(self, value: Value, given: Iterable[Given] = ()) -> None:
        """Checks a declaration's default, min and max."""
        written, given = value.declared.values, list(given)
        value.default = self.value(written.get("default"), value.type, "the default", given, value)
        number = value.single_type
        listed = types.list_of(number.present)
        value.allowed = self.value(written.get("values"), listed, "`values`", owner=value)
        for key, attribute in (("min", "minimum"), ("max", "maximum")):
            if key not in written or value.declared.text(key) == "none":
                continue
            if number not in (*types.NUMERIC, INVALID):
                message = f"`{key}` is for numbers, and this is {value.type.phrase}"
                self.problems.add("type-mismatch", message, written[key].span, "remove it")
            wanted = NUMBER if number == NUMBER else INT
            setattr(value, attribute, self.formula(value.declared, key, wanted, given))

    def parameters(self, values: Collection[Value]) -> None:
        given = as_given(values, Binding.GIVEN)
        for place, value in enumerate(values):
            self.bounded_value(value, given[:place])

    def parse(self, node: Node | None, owner: Symbol) -> tree.Block:
        span = owner.declared.span
        if node is None:
            return (tree.Simple(span, "return", (tree.Invalid(span),)),)
        return parse_block(node.span, self.problems)

    def body(
        self, nodes: tree.Block, given: list[Given], prepare: Callable[[Scope], None]
    ) -> tuple[Body, Scope]:
        """Checks a block, again whenever a pass has learnt more about its types."""
        widened: dict[Span, Type] = {}
        hint, own_result = None, UNKNOWN
        for _ in range(_MOST_PASSES):
            scope = self.scope(given, Problems())
            scope.may_return, scope.result_hint, scope.own_result = True, hint, own_result
            scope.widened = dict(widened)
            scope.reassigned = set(statements.reassigned_names(nodes))
            prepare(scope)
            checked = statements.block(scope, nodes)
            learnt = _result_hint(scope) if scope.problems else hint
            result = _joined_returns(scope) if scope.recursion else UNKNOWN
            if scope.recursion and (
                control_flow.can_finish(checked) or not all(j.value for j in scope.returns)
            ):
                result = types.optional(result)
            if (scope.widened, learnt, result) == (widened, hint, own_result):
                break
            widened, hint, own_result = scope.widened, learnt, result
        else:
            for span in (s for s, type in scope.widened.items() if type != UNKNOWN):
                message = f"the type of `{span.text}` never settles"
                scope.problems.add("type-mismatch", message, span, "write it: `let x: type = ...`")
        self.problems += scope.problems
        return Body(checked, tuple(scope.given), scope.frame_size), scope

    def type_of(self, field: Field, use: Span) -> Type:
        if field.role is not Role.DERIVED or self.is_all_done or field in self.done:
            return field.type
        if field in self.under_way:
            message = f"`{field.name}` is worked out from itself"
            self.problems.add("cycle", message, use, "base it on stored stats")
            return INVALID
        self.under_way[field] = None
        parent = field.owner.parent and field.owner.parent.fields.get(field.name)
        wanted = field.type if "type" in field.declared.values else None
        wanted = self.type_of(parent, use) if parent else wanted
        given = [own(field.owner.type, field)]
        field.formula = self.formula(field.declared, "formula", wanted, given)
        field.type = wanted or (field.formula.value.type if field.formula else INVALID)
        self.finish(field)
        return field.type

    def finish(self, symbol: Symbol) -> None:
        del self.under_way[symbol]
        self.done.add(symbol)

    def replaced_by(self, procedure: Procedure) -> Procedure | None:
        # What was replaced is checked only if it can still run.
        base = procedure.declared.replaces
        is_rewritten = base and base.values.get("do") is not procedure.declared.values.get("do")
        if base and is_rewritten and procedure.replaced is None:
            procedure.replaced = type(procedure)(base)
            procedure.replaced.feature = procedure.feature
            declare_procedure(self.book, procedure.replaced, self.problems)
        return procedure.replaced

    def result_of(self, procedure: Procedure, use: Span, is_used: bool) -> Type:
        if self.is_all_done or procedure in self.done:
            return procedure.result
        if procedure not in self.under_way:
            self.procedure(procedure)
            return procedure.result
        if "returns" in procedure.declared.values or not is_used:
            return procedure.result
        scope = self.under_way[procedure]
        if scope and next(reversed(self.under_way)) is procedure:
            scope.recursion = use
            return scope.own_result
        # Called back by another: go by the returns seen so far, and hold the procedure to that.
        so_far = _joined_returns(scope) if scope else UNKNOWN
        self.assumed.setdefault(procedure, []).append((use, so_far))
        return INVALID if so_far == UNKNOWN else so_far

    def procedure(self, procedure: Procedure) -> None:
        self.under_way[procedure] = None
        wanted = declared_type(self.book, procedure, self.problems, "returns")
        if isinstance(procedure, Tactic):  # with no answer, a question is left to the next
            wanted = types.optional(wanted) if wanted else NONE
        procedure.result = wanted or NONE
        self.parameters(procedure.parameters.values())

        def prepare(scope: Scope) -> None:
            scope.procedure, scope.wanted_result = procedure, wanted
            self.under_way[procedure] = scope
            for value in inherited_parameters(procedure):
                scope.declare(value.name, value.type, value.declared.span, Binding.GIVEN)

        nodes = self.parse(procedure.declared.values.get("do"), procedure)
        nodes = only_when(procedure, nodes)
        given = as_given(procedure.parameters.values(), Binding.PARAMETER)
        procedure.body, scope = self.body(nodes, given, prepare)
        procedure.body = instances.with_parameters_read(scope, procedure)
        procedure.result = wanted or self.inferred_result(procedure, scope)
        self.finish(procedure)

    def inferred_result(self, procedure: Procedure, scope: Scope) -> Type:
        try:
            values = [jump.value for jump in scope.returns if jump.value]
            result = conversions.common_type(values, f"the results of `{procedure.name}`")
        except Mistake as mistake:
            self.problems.append(mistake.diagnostic)
            return INVALID
        if len(values) < len(scope.returns) or control_flow.can_finish(procedure.body.statements):
            result = NONE if not values else types.optional(result)
        own = [(scope.recursion, scope.own_result)] if scope.recursion else []
        for use, assumed in self.assumed.get(procedure, []) + own:
            if (assumed == UNKNOWN and use != scope.recursion) or not types.fits(result, assumed):
                message = f"`{procedure.name}` calls itself, so its result's type must be written"
                self.problems.add("needs-type", message, use, "add `returns:` to it")
        return NONE if result == UNKNOWN else result


def _joined_returns(scope: Scope) -> Type:
    joined = UNKNOWN
    for jump in scope.returns:
        if jump.value and not types.holds(jump.value.type, Tag.INVALID):
            joined = types.join(joined, jump.value.type) or joined
    return joined


def _result_hint(scope: Scope) -> Type | None:
    """One clear `return` settles which enum a bare name in another belongs to."""
    joined = _joined_returns(scope)
    is_telling = types.holds(joined, Tag.ENUM) and not types.holds(joined, Tag.DICE)
    return joined if is_telling else scope.result_hint
