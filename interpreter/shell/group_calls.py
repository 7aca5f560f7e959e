"""A call that has several characters where its procedure takes one, and so runs for each."""

from __future__ import annotations

from itertools import starmap

from rulewright.interpreter.check.conversions import convert
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.compiler.procedures import compile_arguments
from rulewright.interpreter.game.calls import call_procedure
from rulewright.interpreter.game.events import Each, Headline, LeftOut
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import Refused, UsageError
from rulewright.interpreter.model.ir_base import Binding
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import find
from rulewright.interpreter.model.types import Tag, list_of
from rulewright.interpreter.runtime.events import Message
from rulewright.interpreter.runtime.state import KIND, RESULT
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.several import everyone_named, group_meant, taking_part
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.names import identifier
from rulewright.interpreter.source.phrases import series, tr, typed_term
from rulewright.interpreter.source.positions import Fragment, Span

# The word before the character, in each statement that takes one.
_BEFORE_WHO = {"apply": "to", "give": "to", "remove": "from", "delete": "delete"}


def spread_argument(node: ir.Call) -> ir.Argument | None:
    """The one that is a list of characters, if there is one."""
    parameters = node.procedure.parameters
    found = [
        argument
        for argument in node.arguments
        if argument.value.type.tag is Tag.LIST
        and parameters[argument.name].type.present.tag in (Tag.KIND, Tag.INSTANCE)
    ]
    if found[1:]:
        message = tr(
            "`{found}` and `{found2}` cannot both be several characters",
            found=found[0].name,
            found2=found[1].name,
        )
        raise UsageError(message, tr("name one character for one of them"), found[1].value.span)
    return found[0] if found else None


def call_for_each(command: CommandContext, node: ir.Call, spread: ir.Argument) -> None:
    """The other arguments are worked out once, so dice typed for a number are rolled once."""
    run, outcome, span = command.run, command.outcome, spread.value.span
    given = {name: command.evaluate(value) for name, value in node.arguments}
    names = list(dict.fromkeys(given[spread.name]))
    # Whoever is named in person is meant, so their refusal is the whole line's.
    is_by_name = not any(group_meant(command.cast, word) for word in Word(span.text, span).items())
    results, refusals = [], []
    for who in names:
        own = Outcome(outcome.line, outcome.actor)
        try:
            with run.all_or_nothing():
                _call_for(command, own, node, given | {spread.name: who}, spread.name)
        except Refused as refusal:
            if who not in refusal.message:
                refusal.message = tr("{who}: {message}", who=who, message=refusal.message)
            if is_by_name:
                raise
            refusals.append(refusal)
            outcome.events.append(Each(who, Message.of("{}", refusal.message), True))
        else:
            results.append(own.result)
            outcome.events += (Each(who, e.message) for e in own.events if isinstance(e, Headline))
    if not results:
        raise (
            refusals[0]
            if refusals
            else UsageError(tr("`{text}` holds nobody", text=span.text), "", span)
        )
    outcome.command, outcome.result = outcome.command or "call", tuple(results)
    run.write(RESULT, (list_of(node.type), outcome.result))
    verb, *words = node.span.text.split(" ")
    verb = typed_term(node.procedure.name, "procedure", verb)
    outcome.set_headline("{}", series((verb, *words), " "))


def _call_for(
    command: CommandContext, own: Outcome, node: ir.Call, given: dict[str, object], spread: str
) -> None:
    run, who, parameters = command.run, str(given[spread]), node.procedure.parameters
    if (given[spread], KIND) not in run.state:
        raise Refused(tr("{who} is no longer in the game", who=who))
    arguments = tuple(
        ir.Argument(name, ir.Constant(Fragment.typed(who).span, value.type.item, given[name]))
        if name == spread
        else ir.Argument(name, ir.Constant(value.span, value.type, given[name]))
        for name, value in node.arguments
    )
    if (wanted := parameters[spread].type).tag is Tag.INSTANCE:
        this = convert(command.scope, dict(arguments)[spread], wanted)
        arguments = tuple(a._replace(value=this) if a.name == spread else a for a in arguments)
    values = command.execute(compile_arguments(run.rules, parameters, arguments))
    call_procedure(run, own, node.replace(arguments=arguments), values)


def as_expression(scope: Scope, node: ir.Call) -> ir.Expression:
    """For odds: the list of results, with the other arguments still worked out once."""
    if (spread := spread_argument(node)) is None:
        return node
    clauses, arguments = [], []
    for name, value in sorted(node.arguments, key=lambda argument: argument is spread):
        if name != spread.name and isinstance(value, ir.Constant):
            arguments.append(ir.Argument(name, value))
            continue
        if name != spread.name:
            value = ir.Operation(value.span, list_of(value.type), Op.LIST, (value,))
        variable = scope.declare(f"${name}", value.type.item, value.span, Binding.GIVEN)
        clauses.append(ir.Clause(variable, value))
        arguments.append(ir.Argument(name, ir.Local(value.span, variable.type, variable)))
    call = node.replace(arguments=tuple(arguments))
    return ir.Comprehension(node.span, list_of(node.type), call, tuple(clauses))


def statement_for_each(command: CommandContext, line: Line) -> list[Span]:
    """`apply prone to party` is that statement for each of them; any other line is itself."""
    cast, whole, texts = command.cast, line.span, [word.text for word in line.words]
    before = _BEFORE_WHO.get(texts[0], "")
    if before not in texts[:-1]:
        return [whole]
    word = line.words[texts.index(before) + 1]
    items = word.items()
    if cast.named(word.text) or command.scope.variable(word.text):
        return [whole]
    if not (items[1:] or group_meant(cast, word)):
        return [whole]
    names: list[str] = []
    for item in items:
        group = group_meant(cast, item)
        if group and texts[0] != "delete":
            condition = find(command.book.conditions, texts[1].partition("(")[0])
            names += taking_part(cast, group, condition.kind if condition else None)
        else:
            names += everyone_named(cast, [item])
    if not names:
        raise UsageError(tr("`{text}` holds nobody", text=word.text), "", word.span)
    command.outcome.events += starmap(LeftOut, cast.left_out.items())
    start, end = whole._replace(end=word.span.start).text, whole._replace(start=word.span.end).text
    return [Fragment.typed(start + identifier(who) + end).span for who in dict.fromkeys(names)]
