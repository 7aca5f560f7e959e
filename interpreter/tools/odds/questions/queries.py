"""Checks a typed question about odds against a game, giving the query that it stands for."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulewright.interpreter.check.expressions import new_scope
from rulewright.interpreter.check.loading import empty_rulebook
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import CommandError, UsageError, wrong_line
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Procedure, find
from rulewright.interpreter.runtime.state import State
from rulewright.interpreter.shell import arguments, near_names, notation, typed_values
from rulewright.interpreter.shell.commands import play
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.group_calls import as_expression
from rulewright.interpreter.shell.shared_aliases import require_procedure, sharing_procedure
from rulewright.interpreter.shell.words import Line, Word, split_words
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.names import NAME, is_name, loose, normal, suggest
from rulewright.interpreter.source.phrases import Verbatim, series, tr, typed_term
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.syntax.parser import parse_expression
from rulewright.interpreter.tools.odds.query import Query
from rulewright.interpreter.tools.odds.questions.vary import with_values, without_varied

_FIRST_WORD = re.compile(r"""\s*("[^"]*"|'[^']*'|\S+)""")


class Checked(NamedTuple):
    """`title` is the question as it was read, and `cast` knows which of its texts were unknown."""

    query: Query
    title: str
    cast: Cast


def procedure_called(book: Rulebook, subject: Span) -> Procedure | None:
    """The procedure that a subject starts with, as in `strike Ada Bor`."""
    first = book.procedures and _FIRST_WORD.match(subject.text)
    return find(book.procedures, normal(first[0].strip().strip("\"'"))) if first else None


def check_query(
    session: Session,
    subject: Span,
    of: Span | None,
    varied: Mapping[str, str],
    values: Sequence[Word],
) -> Checked:
    """`varied` gives values to parameters, fields and variables.

    `values` are a program's arguments, with which `subject` ends. Raises `CommandError`.
    """
    procedure = _sharing(session, subject, values) or procedure_called(session.book, subject)
    given, others = {}, {}
    for name, value in varied.items():
        if parameter := procedure and find(procedure.parameters, name):
            given[parameter.name] = value
        else:
            _require_used(name, procedure, subject, of)
            others[name] = value
    if others:
        session = with_values(session, others)
    command = CommandContext(session, session.reading(), Outcome(""), subject)
    scope = command.scope
    node, title = (
        _call(command, procedure, subject, given, values) if procedure else _roll(command, subject)
    )
    answer = slot = None
    if of:
        if node.type != types.NONE:
            slot = scope.declare("result", node.type, of, Binding.GIVEN).slot
        else:
            scope.blocks[0].pop("result", None)
        answer, title = (
            _answer(command, of),
            tr("{text}, after {title}", text=of.text.strip(), title=title),
        )
    frame = (*command.frame, *[None] * (scope.frame_size - len(command.frame)))
    return Checked(
        Query(session.book, session.state, node, frame, answer, slot), title, command.cast
    )


def check_dice(subject: Span) -> Checked:
    """As `check_query`, with no game."""
    cast = Cast(empty_rulebook(), State())
    scope = new_scope(cast.book, Problems(), characters=cast)
    node, title = _total(scope, subject)
    return Checked(Query(cast.book, cast.state, node, (None,) * scope.frame_size), title, cast)


def _words(subject: Span, values: Sequence[Word]) -> list[Word]:
    typed = subject._replace(end=values[0].span.start) if values else subject
    return [*split_words(typed), *values]


def _sharing(session: Session, subject: Span, values: Sequence[Word]) -> Procedure | None:
    # Dice are not split into words, since their labels may hold a lone quote.
    key = loose(normal("".join(subject.text.split()[:1])))
    if not any(key in procedure.shared_aliases for procedure in session.book.procedures.values()):
        return None
    command = CommandContext(session, session.reading(), Outcome(""), subject)
    return sharing_procedure(command, _words(subject, values))


def _call(
    command: CommandContext,
    procedure: Procedure,
    subject: Span,
    given: Mapping[str, str],
    values: Sequence[Word],
) -> tuple[ir.Expression, str]:
    words = without_varied(procedure, _words(subject, values)[1:], given)
    typed = (Verbatim(word.span.text) for word in words)
    title = series((typed_term(procedure.name, "procedure"), *typed), " ")
    settings = [f"{name}={value}" for name, value in given.items()]
    words += [Word(text, Fragment.typed(text).span) for text in settings]
    node = arguments.call_of(command.scope, command.cast, procedure, words, subject)
    typed_values.require_no_problems(command.scope)
    call, cast = as_expression(command.scope, node), command.cast
    whole = near_names.completions(cast)
    if whole.keys() - cast.taken_for.keys() and _is_stopped_at_once(command, call):
        cast.taken_for, cast.unknown = cast.taken_for | whole, {}
        return _call(command, procedure, subject, given, values)
    readings = series(
        (tr("{text} is {name}", text=word, name=name) for word, name in cast.taken_for.items())
    )
    return call, tr("{title} ({readings})", title=title, readings=readings) if readings else title


def _is_stopped_at_once(command: CommandContext, call: ir.Expression) -> bool:
    """Whether the rules stop a call before its first die, so that play would try it again."""
    try:
        command.evaluate(call)
    except CommandError as error:
        return error.kind in near_names.STOPPED
    finally:
        command.run.roll_back()
    return False


def _roll(command: CommandContext, subject: Span) -> tuple[ir.Expression, str]:
    """Reads the text as `roll` does: a table, or dice."""
    if on_table := play.table_roll(command, subject):
        return on_table, on_table.table.name
    try:
        return _total(command.scope, subject)
    except UsageError:
        _require_no_mistyped_procedure(command, subject)
        raise


def _total(scope: Scope, subject: Span) -> tuple[ir.Expression, str]:
    """Dice whose total is rounded down once, and their title."""
    node, comment, _ = notation.check_roll(scope, subject)
    title = " ".join(subject.text.split())
    if comment:
        title = subject.text[: subject.text.rindex(comment)].strip().rstrip("#＃ ")
    if node.type == types.NUMBER and not isinstance(node, ir.Call):
        node, title = (
            ir.Operation(node.span, types.INT, Op.FLOOR, (node,)),
            tr("{title}, rounded down", title=title),
        )
    return node, tr("{title} ({comment})", title=title, comment=comment) if comment else title


def _require_no_mistyped_procedure(command: CommandContext, subject: Span) -> None:
    """`strik Ada Bor` is a mistyped call, which the checker would only call an unknown name."""
    first = "".join(subject.text.split(maxsplit=1)[:1])
    is_value = command.scope.variable(normal(first)) or command.cast.named(first)
    is_dice = notation.starts_dice(first)
    is_sum = subject.text.strip()[len(first) :].lstrip()[:1] in tuple("+*/<>=")
    if command.book.procedures and is_name(first) and not (is_value or is_dice or is_sum):
        span = Span(subject.fragment, subject.start, subject.start + len(first))
        require_procedure(command, Line([Word(first, span)], []))


def _answer(command: CommandContext, of: Span) -> ir.Expression:
    try:
        node = command.scope.infer(parse_expression(of))
    except Mistake as mistake:
        raise wrong_line(mistake.diagnostic) from None
    typed_values.require_no_problems(command.scope)
    return node


def _require_used(name: str, procedure: Procedure | None, subject: Span, of: Span | None) -> None:
    """A varied variable that nothing reads is a slip, and would give the same odds in every row."""
    typed = normal(f"{subject.text} {of.text if of else ''}")
    if not is_name(name) or name in re.findall(
        NAME, re.sub(rf"\.{NAME}", "", typed.replace("..", " "))
    ):
        return
    if procedure:
        hint = suggest(name, procedure.parameters) or tr("vary a stat, as in `WHO.STAT=1..9`")
        raise UsageError(
            tr(
                "`{procedure}` has no parameter `{name}` to vary",
                procedure=procedure.name,
                name=name,
            ),
            hint,
        )
    raise UsageError(
        tr("`{name}` is varied but not used", name=name),
        tr("use it, as in `1d20 + {name}`", name=name),
    )
