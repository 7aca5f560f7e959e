"""A roll typed as in chat: labels and a comment are allowed, and the total is rounded down once."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import floor
from typing import Any, NamedTuple

from rulewright.interpreter.check import conversions, expressions
from rulewright.interpreter.check.loading import empty_rulebook
from rulewright.interpreter.check.scope import Scope
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.model import ir, types
from rulewright.interpreter.model.errors import Fault, wrong_line
from rulewright.interpreter.model.values import to_data
from rulewright.interpreter.runtime.compiled_rulebook import Closure, CompiledRulebook
from rulewright.interpreter.runtime.dice_source import DiceSource, RandomDice, ScriptedDice, Throw
from rulewright.interpreter.runtime.events import Message
from rulewright.interpreter.runtime.state import State
from rulewright.interpreter.runtime.transaction import Transaction, take_default
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake, Problems
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.syntax import dialects, tree
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.parser import parse_expression, parse_notation

_MAY_BE_TEST = re.compile("(not +)?in ")
_MAY_BE_INDEX = re.compile(r"\) *\[")
# Quotes that a shell or a table line left on, Roll20's inline brackets, and a chat command.
_WRAPPINGS = (
    r"""["']([^"']+)["']""",
    r"(?i)\[\[(?=[^,]*d[0-9])([^,]+)\]\]",
    r"(?i)[/!](?:r|roll) +(.+)",
)


class CheckedRoll(NamedTuple):
    value: ir.Expression
    comment: str
    span: Span

    @property
    def end(self) -> int:
        """Where the roll stops, and its comment or the `#` before it starts."""
        text = self.span.text
        return self.span.start + len(text[: text.rindex(self.comment)].rstrip("#＃ "))

    @property
    def remarks(self) -> list[str]:
        return dialects.remarks(self.span._replace(end=self.end).text)


def check_roll(scope: Scope, span: Span) -> CheckedRoll:
    """Raises `CommandError` if the text is not a roll."""
    for wrapping in _WRAPPINGS if fold(span.text[:1]) in "\"'[/!" else ():
        if inner := re.fullmatch(wrapping, fold(span.text)):
            span = span.part(*inner.span(1))
    try:
        node, comment = parse_notation(span)
    except Mistake as mistake:
        raise wrong_line(dialects.advice(span) or mistake.diagnostic) from None
    # In `draw(deck) in hand`, what follows the value is no comment.
    test = (
        _expression(scope, span)
        if _MAY_BE_TEST.match(comment) and isinstance(node, tree.Call)
        else None
    )
    comment = "" if test else comment
    value = conversions.present(test or _indexed(scope, span, comment) or scope.infer(node))
    if scope.problems:
        raise wrong_line(dialects.advice(span) or scope.problems[0])
    if value.type == types.DICE:
        value = ir.Roll(value.span, types.ROLL, value)
    checked = CheckedRoll(value, comment, span)
    # The end of another roller's spelling, such as the `U` of `1d6/2U`, passes for a comment.
    if comment and (misread := dialects.advice(span, across=checked.end - span.start)):
        raise wrong_line(misread)
    return checked


def _indexed(scope: Scope, span: Span, comment: str) -> ir.Expression | None:
    """The value, if brackets as in `every(hero)[0]` make sense as an index and not a label."""
    if not _MAY_BE_INDEX.search(fold(span.text)):
        return None
    end = span.start + span.text.rindex(comment) if comment else span.end
    return _expression(scope, span._replace(end=end))


def _expression(scope: Scope, span: Span) -> ir.Expression | None:
    """The value, if all of the text is an expression with no mistake."""
    problems, scope.problems = scope.problems, Problems()
    try:
        value = scope.infer(parse_expression(span))
        return None if scope.problems else value
    except Mistake:
        return None
    finally:
        scope.problems = problems


class RollResult:
    """One roll: `total` is an int (a bool for a comparison), and `str()` shows the working."""

    __slots__ = ("_checked", "exact", "rolls", "total")

    def __init__(self, checked: CheckedRoll, exact: Any, rolls: Sequence[Throw]) -> None:
        self._checked = checked
        self.exact = exact  # before any rounding
        self.total: Any = floor(exact) if exact.__class__ is Fraction else exact
        self.rolls = rolls

    @property
    def faces(self) -> list[int]:
        """The dice that count, in the order rolled."""
        return [face for throw in self.rolls for face in throw.kept]

    @property
    def comment(self) -> str:
        return self._checked.comment

    @property
    def remarks(self) -> list[str]:
        """Where another dice roller would read the same spelling differently."""
        return self._checked.remarks

    @property
    def working(self) -> str:
        """What was typed, with each pool in its standard spelling and followed by its faces."""
        whole = self._checked.span
        text = fold(whole.fragment.text)
        by_place: dict[tuple[int, int], list[str]] = {}
        apart: list[str] = []
        for throw in self.rolls:
            span = throw.span
            is_dice = span.fragment is whole.fragment and _DICE.search(text, span.start, span.end)
            (by_place.setdefault(span[1:], []) if is_dice else apart).append(str(throw))
        parts: list[str] = []
        at = whole.start
        for (start, stop), shown in sorted(by_place.items(), key=lambda p: (p[0][0], -p[0][1])):
            if start < at or shown[1:]:
                apart += shown
            else:
                parts += [_spaced(text[at:start], bool(parts)), shown[0]]
                at = stop
        parts.append(_spaced(text[at : self._checked.end], bool(parts)))
        working = " ".join("".join(parts).split())
        return (
            tr("{working} ({items})", working=working, items=series(apart[:100]))
            if apart
            else working
        )

    def to_json(self) -> dict[str, Any]:
        rolls = [throw.to_json() for throw in self.rolls if throw.faces]
        data = {"ok": True, "result": to_data(self.total), "rolls": rolls}
        notes = (
            [tr("{exact} is rounded down", exact=self.exact)]
            if isinstance(self.exact, Fraction)
            else []
        )
        return data | {"changes": [], "messages": notes + self.remarks, "working": self.working}

    def __int__(self) -> int:
        return int(self.total)

    @property
    def message(self) -> Message:
        pattern = "{} → {}" if isinstance(self.exact, bool) else "{} = {}"
        values = [self.working, self.total]
        if isinstance(self.exact, Fraction):
            pattern, values = pattern + tr(" ({}, rounded down)"), [*values, self.exact]
        if self.comment:
            pattern, values = pattern + "  {}", [*values, self.comment]
        return Message.of(pattern, *values)

    def __str__(self) -> str:
        return str(self.message)

    def __repr__(self) -> str:
        return f"<RollResult {self}>"


_DICE = re.compile(r"(?<![a-z_])[dbwtдкζ] *[0-9(\[%f]", re.IGNORECASE)
_OPERATOR = re.compile(r"(\[[^\]]*\])|(?<=[\w)\]]) *(//|[-+*/%]|[<>!=]=|[<>≤≥≠]) *")


def _spaced(text: str, follows_value: bool) -> str:
    """Puts spaces around the operators between two values, and before labels."""
    spaced = _OPERATOR.sub(
        lambda m: f" {m[1]}" if m[1] else f" {m[2]} ", "0" * follows_value + text
    )
    return spaced[follows_value:]


def starts_dice(word: str) -> bool:
    """`d20` and `dF` are spelt like names."""
    return re.match(r"d([0-9]|f$|f[^a-z]|$)", word, re.IGNORECASE) is not None


@cache
def bare_rules() -> CompiledRulebook:
    return compile_rulebook(empty_rulebook(), traced=False)


class _BareRun(Transaction):
    """With no game there is nothing to write to, so all but the dice can be shared."""

    __slots__ = ()
    rules = bare_rules()
    state = State()
    answer = staticmethod(take_default)

    def __init__(self, dice: DiceSource) -> None:
        self.dice = dice
        self.throws = []
        self.steps = limits.STEPS


@lru_cache(maxsize=512)
def _compiled(text: str) -> tuple[CheckedRoll, Closure, int]:
    rules = bare_rules()
    scope = expressions.new_scope(rules.book, Problems())
    checked = check_roll(scope, Fragment.typed(text).span)
    return checked, rules.total(checked.value), scope.frame_size


# Seeding a generator costs more than a roll, so unseeded rolls share one.
_UNSEEDED = RandomDice()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_UNSEEDED.random.seed)


def roll(
    expression: str, *, seed: int | None = None, dice: Iterable[int] | None = None
) -> RollResult:
    """Rolls dice notation, with the faces `dice` if given. Raises `CommandError` if it cannot."""
    checked, closure, frame_size = _compiled(expression)
    scripted = None if dice is None else ScriptedDice(dice)
    run = _BareRun(scripted or (_UNSEEDED if seed is None else RandomDice(seed)))
    try:
        value = closure(run, [None] * frame_size)
    except Fault as fault:
        raise wrong_line(fault.diagnostic) from None
    if scripted:
        scripted.require_all_used()
    return RollResult(checked, value, run.throws)
