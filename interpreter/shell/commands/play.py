"""The lines that play: calls, statements, expressions, `add`, `force`, `roll` and `auto`."""

from __future__ import annotations

from rulewright.interpreter.check import calls, functions, references, statements
from rulewright.interpreter.compiler import characters
from rulewright.interpreter.compiler.stage import keep_off
from rulewright.interpreter.game import groups
from rulewright.interpreter.game.calls import headline_result
from rulewright.interpreter.game.events import Headline
from rulewright.interpreter.game.secrets.reveals import GM, PRESENCE, set_shown
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import UsageError, past_limit
from rulewright.interpreter.model.types import NONE, TEXT
from rulewright.interpreter.runtime.state import ABSENT, AUTO, SHOWN
from rulewright.interpreter.shell import notation, typed_values
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.procedure_calls import run_call
from rulewright.interpreter.shell.settings import features_of, settings_of
from rulewright.interpreter.shell.several import everyone_named
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.names import listing, normal
from rulewright.interpreter.source.phrases import term, tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.blocks import parse_block
from rulewright.interpreter.syntax.characters import fold

_MOST_COPIES = 1_000


def _checked(command: CommandContext, span: Span) -> ir.Statement:
    nodes = parse_block(span, command.scope.problems)
    typed_values.require_no_problems(command.scope)
    if len(nodes) != 1:
        raise UsageError(
            tr("a line holds one command"), tr("give the others lines of their own"), span
        )
    return statements.statement(command.scope, nodes[0])


def code(command: CommandContext, span: Span) -> None:
    outcome = command.outcome
    node = _checked(command, span)
    if isinstance(node, ir.Evaluate) and isinstance(node.value, ir.Call):
        run_call(command, node.value)
    elif isinstance(node, ir.Evaluate) and not _only_moves_cards(node.value):
        evaluate(command, node.value)
    else:
        outcome.command = outcome.command or "statement"
        _run_statement(command, node)
        if isinstance(node, ir.Let):
            outcome.set_headline("{} = {}", node.variable.name, command.frame[node.variable.slot])


def _only_moves_cards(node: ir.Expression) -> bool:
    return isinstance(node, ir.Deal) and node.type == NONE


def evaluate(command: CommandContext, node: ir.Expression) -> None:
    outcome = command.outcome
    outcome.command = outcome.command or "expression"
    outcome.result = command.evaluate(node)
    outcome.set_headline("{}", outcome.result)


def _run_statement(command: CommandContext, node: ir.Statement) -> None:
    typed_values.require_no_problems(command.scope)
    command.execute(command.run.rules.block((node,)))
    command.remember_locals()


def needs(line: Line, count: int, form: str) -> Line:
    """The line after the command's name, which must have at least `count` words."""
    if len(line.words) <= count:
        name = term(line.words[0].text, "command")
        raise UsageError(
            tr("`{name}` needs more", name=name),
            tr("write `{name} {form}`", name=name, form=form),
            line.span,
        )
    return line.rest


def force(command: CommandContext, line: Line) -> None:
    rest = needs(line, 1, tr("WHO.MACHINE = STATE"))
    node = _checked(command, rest.span)
    typed_values.require_no_problems(command.scope)
    if not isinstance(node, ir.Assign):
        raise UsageError(
            tr("`force` takes an assignment"), tr("write `force WHO.MACHINE = STATE`"), rest.span
        )
    _run_statement(command, node.replace(forced=True))


def add(command: CommandContext, line: Line) -> None:
    sort, *words = needs(line, 1, tr("KIND NAME stat=value")).words
    kind, preset = calls.kind_or_preset(command.scope, tree.Name(sort.span, normal(sort.text)))
    named = words.pop(0) if words and (words[0].is_quoted or not words[0].split_name()) else None
    features, words = features_of(command.scope, command.cast, kind, words)
    settings = settings_of(command.scope, command.cast, kind, words)
    stem = named.text if named else (preset or kind).name
    copies = _copies(line)
    added, number = [], 0
    offstage = line.flag("offstage")
    earlier = set(command.cast.names if offstage else ())
    if offstage and offstage.words:
        raise UsageError(
            tr("`--offstage` takes no value"), tr("put flags at the end"), offstage.span
        )
    for _ in range(copies or 1):
        name = stem if named else characters.free_name(command.run, stem)
        while copies and (number := number + 1):
            if not characters.is_taken(command.run, name := f"{stem}_{number}"):
                break
        is_group = groups.called(command.run.state, name) not in (None, groups.ALL)
        if named and (is_group or characters.is_taken(command.run, name)):
            raise UsageError(
                tr("the name {name} is taken", name=name), tr("choose another"), named.span
            )
        given = ir.Constant(line.span, TEXT, name)
        node = calls.new_character(line.span, kind, preset, given, settings)
        added.append(command.evaluate(node.replace(offstage=bool(offstage), features=features)))
    for who in added if command.outcome.secret and not offstage else ():
        set_shown(command.run, (who, SHOWN), {PRESENCE: GM})
    if offstage:
        # Whoever the rules added along with them waits too, and the players hear of none of them.
        keep_off(command.run, (who for who in command.cast.names if who not in earlier))
        command.outcome.secret = True
    command.outcome.result = tuple(added) if copies else added[0]


def _copies(line: Line) -> int:
    flag = line.flag("count")
    if flag is None:
        return 0
    text = fold(flag.text)
    if not (text.isascii() and text.isdigit() and text.strip("0")):
        raise UsageError(
            tr("`--count` takes a whole number from 1 up"), tr("write `--count 4`"), flag.span
        )
    if len(text) > 9 or int(text) > _MOST_COPIES:
        raise past_limit(tr("`--count` is"), _MOST_COPIES, "copies", span=flag.span)
    return int(text)


def table_roll(command: CommandContext, subject: Span) -> ir.Lookup | None:
    """The roll on the table that the text names, if it names one."""
    table = references.table_named(
        command.scope, tree.Name(subject, normal(subject.text.strip('"')))
    )
    return functions.roll_on(table, subject, subject) if table else None


def roll(command: CommandContext, line: Line) -> None:
    rest, outcome = needs(line, 1, "2d6+1"), command.outcome
    if on_table := table_roll(command, rest.span):
        outcome.result = command.evaluate(on_table)
        headline_result(outcome, on_table.table.name)
        return
    checked = notation.check_roll(command.scope, rest.span)
    value = command.execute(command.run.rules.total(checked.value))
    rolled = notation.RollResult(checked, value, command.run.throws)
    outcome.result = rolled.total
    outcome.events.append(Headline(rolled.message))
    for remark in rolled.remarks:
        outcome.add_message("{}", remark)


def auto(command: CommandContext, line: Line) -> None:
    words = line.words[1:]
    switch = words.pop().text.lower() if words and words[-1].text.lower() in ("on", "off") else "on"
    for who in everyone_named(command.cast, words):
        command.run.write((who, AUTO), True if switch == "on" else ABSENT)
    automatic = [who for who in command.cast.names if (who, AUTO) in command.run.state]
    command.outcome.result = tuple(automatic)
    names = listing(automatic, "and", most=30, quotes=False)
    command.outcome.set_headline(tr("taking each default: {names}", names=names or tr("nobody")))


def quit(command: CommandContext, line: Line) -> None:
    command.session.has_quit = True
