"""Reads the letters of dice notation, and refuses those that dialects disagree on."""

from __future__ import annotations

import re

from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import NAME_CHARACTER
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span

_TEST = "[<>]=?|==?|≤|≥"
_WORD = "kh|kl|dh|dl|ph|pl|ro|rr|min?|max?|cs|[kdxerp]"
MODIFIER = re.compile(rf"({_WORD}|!!?)({_TEST})?(?=(-?[0-9]|\())?", re.IGNORECASE)
# After a space only the unmistakable ones count, since other words may follow dice.
SPACED_MODIFIER = re.compile(
    rf" +(?=k[hl](?![a-z_])|(?:k|[dp][hl]|m[ia])[0-9]|(?:r[or]|cs)(?:{_TEST})?[0-9])", re.IGNORECASE
)
NAMED_FACES = re.compile(r"%|f|00(?![0-9])|66(?:[ans]|d(?![0-9hl(]))?(?![0-9])", re.IGNORECASE)
# What makes a word that starts with `d` a die: `d20`, `d6kh1`, `dF`, `d%`, `d(n)`, `d[1, 2]`.
BARE_DIE = re.compile(
    rf"d(?:(?: *+[0-9]++|f)(?:(?:{_WORD})[0-9]*+|(?<=66)[ans])*+(?!(?-i:{NAME_CHARACTER}))"
    rf"|%(?! *[0-9(])|\(|\[[^\]]*,)",
    re.IGNORECASE,
)
# After a digit, the letter for a die in German, Swedish, Russian or Greek will do as well.
DIE_AFTER_COUNT = re.compile(
    r" *d(?= *[0-9]|[%(\[]|f(?![a-z_])|f[kdrcm])|b(?=[0-9(])|(?<=[0-9])[wtдкζ](?=[0-9])", re.I
)
COUNTING_TEST = re.compile(rf" *({_TEST}) *")

_NAMES = {"k": "kh", "d": "dl", "pl": "dl", "ph": "dh", "x": "!", "e": "!"}
_NAMES |= {"min": "mi", "max": "ma"}
_TESTS = {"≤": "<=", "≥": ">=", "==": "="}


def plain_test(test: str) -> str:
    return _TESTS.get(test, test)


def read_modifier(match: re.Match[str], dice: str, span: Span) -> tuple[str, str, bool, int]:
    """A modifier's name, its test, whether an amount follows, and where its letters end."""
    word, test, following = match[1].lower(), plain_test(match[2] or ""), match[3] or ""
    amount = re.match(r"-?[0-9]+|\([^)]*\)|", match.string[match.end() : match.end() + 100])
    tail = test + (amount[0] if amount else "")
    name = _NAMES.get(word, word)
    if word == "r":
        hint = tr(
            "write `{dice}ro{tail}` to reroll once, or `{dice}rr{tail}` to keep rerolling",
            dice=dice,
            tail=tail,
        )
        raise _ambiguous(f"{dice}r{tail}", span, hint)
    if word == "p":
        hint = tr(
            "write `{dice}pl{tail}` to drop the lowest, or `{dice}ph{tail}` the highest",
            dice=dice,
            tail=tail,
        )
        raise _ambiguous(f"{dice}p{tail}", span, hint)
    if word == "!" and test:
        total = f"{dice} != " if test == "=" else f"{dice}! {test} "
        number = tail.removeprefix(test)
        hint = tr(
            "write `{dice}e{tail}` to explode on those faces, or `{total}{number}` to compare",
            dice=dice,
            tail=tail,
            total=total,
            number=number,
        )
        raise _ambiguous(f"{dice}!{tail}", span, tr("{hint} the total", hint=hint))
    if word == "!!" and test:
        hint = tr(
            "write `{dice}!!e{tail}` to explode on those faces, or put spaces around `{test}`",
            dice=dice,
            tail=tail,
            test=test,
        )
        raise _ambiguous(f"{dice}!!{tail}", span, tr("{hint} to compare the total", hint=hint))
    if word == "x" and not test and following[:1].isdigit():
        hint = tr(
            "write `{dice}e{tail}` to explode on that face, or `{dice}*{tail}` to multiply",
            dice=dice,
            tail=tail,
        )
        raise _ambiguous(f"{dice}x{tail}", span, hint)
    if name in ("kh", "kl", "dh", "dl", "mi", "ma") and test:
        test, following = "", ""  # as in `2d20kh>=15`, which compares the total
    needs_amount = name in ("ro", "rr", "mi", "ma", "cs") or bool(test)
    has_amount = bool(following) and (needs_amount or not following.startswith("-"))
    if needs_amount and not has_amount:
        example = f"{dice}{word}{test or ('>=' if name == 'cs' else '')}{4 if name == 'cs' else 2}"
        message = tr("`{text}{test}` needs a number straight after it", text=word, test=test)
        raise Mistake("dice", message, span, tr("write it like `{example}`", example=example))
    return name, test, has_amount, match.end() if test else match.end(1)


def _ambiguous(written: str, span: Span, hint: str) -> Mistake:
    message = tr("`{text}` is ambiguous: dice rollers disagree on what it means", text=written)
    return Mistake("ambiguous-dice", message, span, hint)
