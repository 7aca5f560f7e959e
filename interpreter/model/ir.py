"""Checked code: every name resolved, every expression typed, every conversion spelt out."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from rulewright.interpreter.model.decks import Deck
from rulewright.interpreter.model.ir_base import Block as Block
from rulewright.interpreter.model.ir_base import Constant as Constant
from rulewright.interpreter.model.ir_base import Expression as Expression
from rulewright.interpreter.model.ir_base import Statement as Statement
from rulewright.interpreter.model.ir_base import Variable as Variable
from rulewright.interpreter.model.operators import Comparator, Op
from rulewright.interpreter.model.symbols import (
    Condition,
    Field,
    Kind,
    Preset,
    Procedure,
    Table,
    Value,
)
from rulewright.interpreter.model.types import Type
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.node import Node, node

_WITHOUT_NODES = frozenset([Span, Type])


class Aspect(StrEnum):
    VALUE = "value"
    UNMODIFIED = "unmodified"
    MINIMUM = "minimum"
    MAXIMUM = "maximum"


class Logic(StrEnum):
    AND = "and"
    OR = "or"
    IF = "if"
    FALLBACK = "??"


class Exit(StrEnum):
    RETURN = "return"
    BREAK = "break"
    CONTINUE = "continue"


@node
class Local(Expression):
    variable: Variable


@node
class Option(Expression):
    option: Value


@node
class ClockRead(Expression):
    """A unit's count, or with no unit whoever is up."""

    unit: str | None


@node
class FieldRead(Expression):
    """A field of a character, or of the world where `who` is None.

    `field` is that of `who`'s type; a child kind may declare it again.
    """

    who: Expression | None
    field: Field
    aspect: Aspect = Aspect.VALUE


@node
class ChosenField(Expression):
    """`who[key]`: the one of `reads` whose field has the name that `key` gives.

    Their own `who` is there for its type, and is never evaluated.
    """

    who: Expression | None
    key: Expression
    reads: tuple[FieldRead, ...]


@node
class Item(Expression):
    """An item of a list or a map, or a record's field; `target.type` says which."""

    target: Expression
    key: Expression
    missing: Expression | None = None  # what a map without the key gives


@node
class Lookup(Expression):
    """A table's row, or just one of its columns; with no `key`, the table's dice pick the row."""

    table: Table
    key: Expression | None
    column: str | None = None


@node
class DefaultOf(Expression):
    """The default of a record's field or a table's column."""

    field: Value


@node
class Operation(Expression):
    """An operator or a function, applied to operands that are all evaluated, left to right.

    `detail` is what it needs besides, such as the order of an enum's members.
    """

    operator: Op
    operands: tuple[Expression, ...]
    detail: Any = None


@node
class Lazy(Expression):
    """`and`, `or`, `??`, or `if` with (test, then, otherwise), which skip what they do not need."""

    operator: Logic
    operands: tuple[Expression, ...]


@node
class Compare(Expression):
    """A chain of comparisons; `ranks` orders the operands if they are an enum's members."""

    operators: tuple[Comparator, ...]
    operands: tuple[Expression, ...]
    ranks: dict[str, int] | None = None


@node
class Present(Expression):
    """A `T?` used as a `T`, which is a fault if it is none."""

    value: Expression


@node
class Total(Expression):
    """A value that forgets the faces of the rolls in it."""

    value: Expression


class Modifier(NamedTuple):
    name: str
    test: str
    amount: Expression | None


@node
class Dice(Expression):
    """A pool that is rolled here if its type is `roll`, and kept if its type is `dice`."""

    count: Expression
    faces: Expression | str
    modifiers: tuple[Modifier, ...]


@node
class Roll(Expression):
    """`roll(x)` of a `dice` value."""

    dice: Expression


@node
class Deal(Expression):
    """A function that draws or moves a deck's cards, or picks from or shuffles a `given` list."""

    operator: Op
    deck: Deck | None
    given: Expression | None


class Clause(NamedTuple):
    variable: Variable | None
    value: Expression


@node
class Comprehension(Expression):
    item: Expression
    clauses: tuple[Clause, ...]


class Argument(NamedTuple):
    """A value for the parameter or field `name`; arguments stay in the order written."""

    name: str
    value: Expression


@node
class Call(Expression):
    """A call; for `super`, `procedure` is the one that was replaced."""

    procedure: Procedure
    arguments: tuple[Argument, ...]


class Setting(NamedTuple):
    """A new character's stat, or with a `key` one entry of it."""

    field: str
    key: str | None
    value: Expression


@node
class New(Expression):
    kind: Kind
    preset: Preset | None
    name: Expression | None
    settings: tuple[Setting, ...]
    offstage: bool = False
    features: Expression | None = None  # besides the preset's


@node
class Every(Expression):
    kind: Kind
    with_offstage: bool


@node
class CastRead(Expression):
    """Who is offstage, or the map of groups: `key` is its place in the state."""

    key: tuple[str, str]


@node
class IsKind(Expression):
    who: Expression
    kind: Kind


@node
class Has(Expression):
    """What `who` has of a `condition`, of the computed one or instance `which`, or of anything.

    Its type says what is wanted: whether there is any, the only instance, or a list of instances or
    of their parameters. For the parameters of one instance, that instance is `who`.
    """

    who: Expression
    condition: Condition | None
    arguments: tuple[Argument, ...]
    which: Expression | None = None


@node
class Owned(Expression):
    """How much of `what` a character or the world has; with no `what`, a map of it all."""

    who: Expression
    what: Expression | None


@node
class Payment(Expression):
    """Money or things that come to `who`, or that they part with."""

    who: Expression
    amount: Expression
    what: Expression
    is_gain: bool


@node
class Ask(Expression):
    """A question for `who`, or for the GM where that is None. Without `choices` it is open."""

    who: Expression | None
    question: Expression
    choices: Expression | None
    default: Expression | None
    low: Expression | None
    high: Expression | None


@node
class Evaluate(Statement):
    value: Expression


@node
class Let(Statement):
    variable: Variable
    value: Expression


@node
class Assign(Statement):
    """Stores into a `Local`, a `FieldRead`, or an `Item` of one of those.

    `operator` is None for `=`, else with `detail` what joins the old value and the new.
    """

    target: Expression
    operator: Op | None
    value: Expression
    detail: Any = None
    forced: bool = False


class Arm(NamedTuple):
    """A branch of `if` (one test) or of `match` (its cases); `else` has no tests."""

    span: Span
    tests: tuple[Expression, ...]
    body: Block


@node
class Branch(Statement):
    """`match subject`, or with no subject `if`."""

    subject: Expression | None
    arms: tuple[Arm, ...]


@node
class Loop(Statement):
    """`for variable in value`, or with no variable `while value`."""

    variable: Variable | None
    value: Expression
    body: Block


@node
class Jump(Statement):
    keyword: Exit
    value: Expression | None = None


@node
class Require(Statement):
    test: Expression
    refusal: Expression | None


@node
class Say(Statement):
    text: Expression
    is_note: bool
    visible: str = ""


@node
class Spend(Statement):
    amount: Expression
    places: tuple[Expression, ...]
    refusal: Expression | None


class Duration(NamedTuple):
    unit: str
    edge: str
    amount: Expression | None
    who: Expression | None
    passes_running: bool


@node
class Apply(Statement):
    """Gives a `condition`, or else `which`: a computed one, or an instance that changes hands.

    `settings` are an instance's `name` and fields. One that `is_starting` runs no trigger yet.
    """

    who: Expression
    condition: Condition | None
    arguments: tuple[Argument, ...]
    duration: Duration | None
    which: Expression | None = None
    settings: tuple[Argument, ...] = ()
    is_starting: bool = False


@node
class Remove(Statement):
    who: Expression
    condition: Condition | None
    arguments: tuple[Argument, ...]
    which: Expression | None = None


@node
class MoveClock(Statement):
    move: str
    unit: str
    who: Expression | None


@node
class Delete(Statement):
    who: Expression


_LEAVES = frozenset([Constant, Local])  # the commonest nodes


def children(part: Any) -> list[Expression | Statement]:
    """The expressions and statements directly inside a node, a block or an arm."""
    if type(part) in _LEAVES:
        return []
    found: list[Any] = []
    for inner in part if isinstance(part, tuple) else part.__dict__.values():
        if isinstance(inner, Node):
            found.append(inner)
        elif type(inner) not in _WITHOUT_NODES and isinstance(inner, tuple):
            found += children(inner)
    return found


def walk(root: Expression | Statement | Block) -> Iterator[Expression | Statement]:
    """Every node at or under `root`, each before those inside it."""
    pending: list[Expression | Statement] = [*root[::-1]] if isinstance(root, tuple) else [root]
    while pending:
        current = pending.pop()
        yield current
        if type(current) not in _LEAVES:
            pending += reversed(children(current))


def places_of(node: Expression | Statement) -> tuple[Expression, ...]:
    """What a node itself stores into."""
    if isinstance(node, Assign):
        return (node.target,)
    return node.places if isinstance(node, Spend) else ()


def root_of(place: Expression) -> Expression:
    """The local or field that holds a place such as `who.skills["x"]`."""
    while isinstance(place, Item | Present):
        place = place.target if isinstance(place, Item) else place.value
    return place


def roots_of(place: Expression) -> tuple[Expression, ...]:
    """Each local or field that may hold a place."""
    root = root_of(place)
    return root.reads if isinstance(root, ChosenField) else (root,)
