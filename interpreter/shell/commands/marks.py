"""`mark` and `unmark`: a condition in the GM's own words, which has no rules."""

from __future__ import annotations

from rulewright.interpreter.check.statements import duration_of
from rulewright.interpreter.compiler.conditions import compile_expiry
from rulewright.interpreter.model.errors import CommandError, UsageError
from rulewright.interpreter.model.operators import sized
from rulewright.interpreter.model.symbols import WORLD, find
from rulewright.interpreter.model.values import Record
from rulewright.interpreter.runtime.state import ABSENT, KIND, MARKS, ConditionInstance, Expiry
from rulewright.interpreter.shell.commands.notes import owners
from rulewright.interpreter.shell.commands.play import needs
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import identifier, loose, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.blocks import parse_block
from rulewright.interpreter.syntax.characters import fold


def mark(command: CommandContext, line: Line) -> None:
    first, *words = needs(line, 2, tr("WHO TEXT [for N UNIT]")).words
    bearers = _bearers(command, first)
    starts = [at for at in range(len(words)) if _is_duration(command, words[at:])]
    tail = words[starts[-1] :] if starts else []
    text = " ".join(word.text for word in words[: len(words) - len(tail)]).strip()
    if not text:
        raise UsageError(tr("`mark` needs some text"), tr("write `mark WHO raging`"), line.span)
    if declared := find(command.book.conditions, text):
        message = tr(
            "`{declared}` is a condition of these rules, and a mark would not act as it",
            declared=declared.name,
        )
        code = tr(
            "apply {declared} to {bearers}", declared=declared.name, bearers=identifier(bearers[0])
        )
        hint = tr(
            "write `{items}`, or use other words",
            items=" ".join([code, *(word.text for word in tail)]),
        )
        raise UsageError(message, hint, words[0].span)
    expiry = _expiry(command, tail) if tail else None
    for who in bearers:
        kept = _without(command, who, text)
        command.run.write((who, MARKS), sized((*kept, ConditionInstance(text, Record(), expiry))))


def unmark(command: CommandContext, line: Line) -> None:
    first, *words = needs(line, 2, tr("WHO TEXT")).words
    bearers, text = _bearers(command, first), " ".join(word.text for word in words)
    held = [each.name for who in bearers for each in command.run.state.get((who, MARKS), ())]
    if loose(text) not in map(loose, held):
        declared = find(command.book.conditions, text)
        hint = declared and tr(
            "write `remove {declared} from {bearers}`",
            declared=declared.name,
            bearers=identifier(bearers[0]),
        )
        message = tr("{text} has no mark `{text2}`", text=first.text, text2=text)
        raise UsageError(message, hint or suggest(text, held), words[0].span)
    for who in bearers:
        command.run.write((who, MARKS), _without(command, who, text) or ABSENT)


def _bearers(command: CommandContext, word: Word) -> list[str]:
    if WORLD in (names := owners(command, word)):
        raise UsageError(tr("only a character can be marked"), tr("write `note TEXT`"), word.span)
    return names


def _without(command: CommandContext, who: str, text: str) -> tuple[ConditionInstance, ...]:
    held = command.run.state.get((who, MARKS), ())
    return tuple(each for each in held if loose(each.name) != loose(text))


def _is_duration(command: CommandContext, words: list[Word]) -> bool:
    """`for 3 rouns` and `for a round` are durations with a mistake; `for trouble` is text."""
    if words[0].is_quoted or words[0].text.lower() not in ("for", "until") or not words[1:]:
        return False
    second, last = fold(words[1].text).lower(), fold(words[-1].text).partition("(")[0]
    forms = (last, last.removesuffix("s"), last.removesuffix("es"))
    is_timed = any(find(command.book.units, form) for form in forms)
    return is_timed or second[:1].isdigit() or second in ("start", "end")


def _expiry(command: CommandContext, words: list[Word]) -> Expiry:
    span, scope = words[0].span.to(words[-1].span), command.scope
    code = f"apply a to b {words[0].text.lower()}{span.text[len(words[0].span.text) :]}"
    nodes, duration = parse_block(Fragment.typed(code).span, scope.problems), None
    try:
        if not scope.problems and isinstance(nodes[0], tree.Apply):
            duration = duration_of(scope, nodes[0].duration)
    except Mistake as mistake:
        scope.problems.append(mistake.diagnostic)
    if scope.problems or duration is None:
        near = [p.hint for p in scope.problems if p.hint.startswith("did you mean")]
        hint = tr(
            "write `for 3 UNIT` or `until end of next UNIT`; quote text that only looks like it"
        )
        raise UsageError(
            tr("`{text}` is not a duration", text=span.text), near[0] if near else hint, span
        )
    try:
        expiry: Expiry = command.execute(compile_expiry(command.run.rules, duration))
    except CommandError as error:
        error.span = error.span if error.chain else span
        raise
    if not expiry.remaining or (expiry.who and (expiry.who, KIND) not in command.run.state):
        raise UsageError(tr("this mark would be over before it began"), tr("give it longer"), span)
    return expiry
