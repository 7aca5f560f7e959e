"""Whether running checked statements can reach the line after them."""

from __future__ import annotations

from rulewright.interpreter.model.ir import (
    Block,
    Branch,
    Constant,
    Exit,
    Jump,
    Loop,
    Require,
    Statement,
)


def can_finish(block: Block) -> bool:
    """Whether running a block can reach its end, rather than always leaving it."""
    return all(map(can_pass, block))


def can_pass(statement: Statement) -> bool:
    """Whether the line after a statement can be reached from it."""
    match statement:
        case Jump() | Require(test=Constant(value=False)):
            return False
        case Branch():
            is_complete = statement.subject is not None or not statement.arms[-1].tests
            return not is_complete or any(can_finish(arm.body) for arm in statement.arms)
        case Loop(variable=None, value=Constant(value=True)):
            return breaks_out(statement.body)
    return True


def breaks_out(body: Block) -> bool:
    """Whether a loop's body has a `break` of its own."""
    return any(
        (isinstance(statement, Jump) and statement.keyword is Exit.BREAK)
        or (isinstance(statement, Branch) and any(breaks_out(arm.body) for arm in statement.arms))
        for statement in body
    )
