"""`gain`, `pay` and `hand`: money and things."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from rulewright.interpreter.check import conversions
from rulewright.interpreter.compiler.machines import settle
from rulewright.interpreter.compiler.possessions import held_by, transfer
from rulewright.interpreter.model.amounts import currency
from rulewright.interpreter.model.errors import Refused, UsageError
from rulewright.interpreter.model.instance_names import label_of
from rulewright.interpreter.model.numbers import bounded
from rulewright.interpreter.model.symbols import find
from rulewright.interpreter.model.types import NUMBER
from rulewright.interpreter.shell.commands.notes import owner, owners
from rulewright.interpreter.shell.commands.play import needs
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.words import Line, Word
from rulewright.interpreter.source.names import identifier, loose
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.parser import parse_expression

_AMOUNT = re.compile(r"([^\d.+-]*)([-+]?[0-9](?:[0-9.,/]*[0-9])?)(\D*)")
_PLAIN = re.compile(r"[-+]?[0-9]{1,100}(?:[.,][0-9]{1,2}|\.[0-9]{1,100}|/[1-9][0-9]{0,99})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3}){1,30}(?:\.[0-9]{1,100})?")
_FORMULA = re.compile(r"[0-9]*d[0-9%]|\(.*\)$", re.IGNORECASE)
_SIGNS = "$¢£¥€₹₩₽￥￡円"


def gain(command: CommandContext, line: Line) -> None:
    first, *words = needs(line, 2, tr("WHO [AMOUNT] [WHAT]")).words
    amount, word = _goods(command, words)
    for who in owners(command, first):
        _receive(command, who, amount, word, line)
    if feature := find(command.book.conditions, word.strip()):
        form = f"give {feature.name} to {first.text}"
        note = tr("this is a plain thing; for its rules, write `{text}`", text=form)
        command.outcome.notes.append(note)
    settle(command.run)


def pay(command: CommandContext, line: Line) -> None:
    first, *words = needs(line, 2, tr("WHO [AMOUNT] [WHAT] [to WHO]")).words
    _part_with(command, first, words, line, needs_taker=False)


def hand(command: CommandContext, line: Line) -> None:
    first, *words = needs(line, 3, tr("WHO [AMOUNT] [WHAT] to WHO")).words
    if not _has_taker(words):  # `hand Ada Bor 5`, in the order of a procedure's arguments
        words = [*words[1:], Word("to", line.span), words[0]]
    _part_with(command, first, words, line, needs_taker=True)


def _has_taker(words: list[Word]) -> bool:
    return len(words) > 2 and words[-2].text.lower() == "to" and not words[-2].is_quoted


def _part_with(
    command: CommandContext, first: Word, words: list[Word], line: Line, needs_taker: bool
) -> None:
    givers = owners(command, first)
    # `pay Ada key to cellar` parts with a thing of that name.
    whole = loose(" ".join(word.text for word in words))
    is_thing = any(whole.endswith(loose(name)) and "_to_" in loose(name) for name in _all(command))
    taker = None
    if needs_taker or (_has_taker(words) and not is_thing):
        taker, words = owner(command, words[-1]), words[:-2]
    amount, word = _goods(command, words)
    for who in givers:
        _refuse_instance(command, who, word.strip(), taker)
        what = transfer(command.run, who, amount, word, False, line.span)
        if taker:
            _receive(command, taker, amount, what, line)
    settle(command.run)


def _refuse_instance(command: CommandContext, who: str, word: str, taker: str | None) -> None:
    """To say that they have none would be wrong, when they hold a feature of that name."""
    if loose(word) in map(loose, held_by(command.run, who)):
        return
    if held := command.cast.instance(who, word):
        name = f"{identifier(who)}.{label_of(held[0])}"
        line = (
            f"give {name} to {identifier(taker)}"
            if taker
            else f"remove {name} from {identifier(who)}"
        )
        raise Refused(
            tr("{text} is a feature, and not a plain thing", text=name),
            tr("write `{text}`", text=line),
        )


def _all(command: CommandContext) -> list[str]:
    return [name for who in ("world", *command.cast.names) for name in held_by(command.run, who)]


def _receive(command: CommandContext, who: str, amount: Any, word: str, line: Line) -> None:
    earlier = held_by(command.run, who)
    what = transfer(command.run, who, amount, word, True, line.span)
    for name in () if what in earlier else earlier:
        short, long = sorted(map(loose, (name, what)), key=len)
        if long in (f"{short}s", f"{short}es"):
            command.outcome.notes.append(
                tr("{who} also has `{name}`, which is counted apart", who=who, name=name)
            )


def _goods(command: CommandContext, words: list[Word]) -> tuple[Any, str]:
    """How much, which is 1 unless given, and of what, which is money unless given."""
    first, rest = words[0], " ".join(word.text for word in words[1:])
    text = fold(first.text)
    if not text.strip():
        raise UsageError(
            tr("this does not say how much, or of what"), tr("write `3 candles`"), first.span
        )
    if first.is_quoted:
        return 1, f"{first.text} {rest}"
    if _FORMULA.match(text):
        node = conversions.expect(
            command.scope, parse_expression(first.code), NUMBER, tr("the amount")
        )
        return command.evaluate(node), rest
    parts = _AMOUNT.fullmatch(text)
    sign = parts[1] + parts[3] if parts else ""
    if parts and (not sign or sign in _SIGNS or currency(command.book, sign)):
        if sign and rest and currency(command.book, sign) != (currency(command.book, rest) or ""):
            hint = tr("give an amount of money or a count of things, and quote a name like this")
            raise UsageError(
                tr("`{text} {rest}` names two things", text=first.text, rest=rest), hint, first.span
            )
        return _number(parts[2], first), sign or rest
    if text.replace(".", "", 1).isdecimal() and not rest:
        raise UsageError(
            tr("`{text}` is not an amount", text=first.text), tr("write it like `0.50`"), first.span
        )
    if not rest and currency(command.book, first.text):
        raise UsageError(
            tr("this does not say how much"), tr("write `5 {text}`", text=first.text), first.span
        )
    return 1, f"{first.text} {rest}"


def _number(text: str, word: Word) -> Any:
    if _GROUPED.fullmatch(text):
        return bounded(Fraction(text.replace(",", "")))
    if _PLAIN.fullmatch(text):
        return bounded(Fraction(text.replace(",", ".")))
    raise UsageError(
        tr("`{text}` is not an amount", text=word.text), tr("write it like `1200.50`"), word.span
    )
