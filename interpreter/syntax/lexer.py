"""Splits one logical line into tokens, asking the parser whether a word may be a keyword."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator
from fractions import Fraction

from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import NAME, NAME_CHARACTER, normal
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import dice_words, strings
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.syntax_errors import brackets_too_deep
from rulewright.interpreter.syntax.tokens import (
    NEEDS_A_WORD,
    OWN_WORDS,
    PUNCTUATION,
    RESERVED,
    SPELLINGS,
    Token,
)

_SKIP = re.compile(r"(?:\s++|#[^\n]*+)*+")
_TOKEN = re.compile(
    rf"{_SKIP.pattern}(?:(?P<number>[0-9]+(?:\.[0-9]+)?)|(?P<word>{NAME})|(?P<quote>[\"'])"
    r"|(?P<sign>\.\.|\?\?|//|[-+*=!<>]=|[^\s]))"
)
_OPENING = re.compile(r"[(\[]")
_NAME_CHARACTER = re.compile(NAME_CHARACTER)
_LABEL = re.compile(r"\[[^\[\]]*\]")
_NAMES_A_FIELD = re.compile(r"\s*(?::|=(?!=))")
_WORD_FOLLOWS = re.compile(rf" ++(?!(?:and|or|if|else|in|not|has|is|for|to|from)\b){NAME}")
_ASK_AS_NAME = re.compile(r" +(?:default|until +(?:start|end))\b")
_USED_AS_NAME = re.compile(r" *(?:[-+*]?=|\.)")
_NOT_A_COMMENT = re.compile(r"[0-9+\-*/<>=%≤≥]")


class Lexer:
    """With `notation`, a roll may carry `[labels]` and end in a comment, as in chat rollers."""

    def __init__(self, span: Span, expected: Callable[[], Container[str]], notation: bool) -> None:
        self.fragment, self.offset, self.span = span.fragment, span.start, span.part
        self.raw = span.text
        self.text = fold(self.raw).replace("\t", " ")
        self.expected = expected
        self.notation = notation
        self.at = 0
        self.depth = 0
        self.previous = ""
        self.comment = ""

    def tokens(self, until_depth: int = -1) -> Iterator[Token]:
        """Tokens to the end of the line, or until a bracket closes at `until_depth`."""
        while match := _TOKEN.match(self.text, self.at):
            if self.notation:
                self.skip()
                if self.passes_over_remark():
                    continue
            start = self.at = match.start(match.lastgroup or 0)
            if self.text[start] in "dD" and self.is_die(match.end()):
                yield from self.dice(start)
                continue
            token = self.next_token(match)
            yield token
            if token.type == "NAME":
                continue
            if token.type in ("RPAR", "RSQB") and self.depth == until_depth:
                return
            if token.type == "LPAR" and self.depth <= limits.DEPTH:
                yield from self.tokens(self.depth - 1)
            is_count = token.type in ("NUMBER", "LPAR") and "DIE" in self.expected()
            if is_count and dice_words.DIE_AFTER_COUNT.match(self.text, self.at):
                yield from self.dice(start)
        self.skip()

    def skip(self) -> None:
        """Passes over spaces and comments."""
        skipped = _SKIP.match(self.text, self.at)
        assert skipped
        if self.notation and "#" in skipped[0]:
            self.comment = self.span(self.at, skipped.end()).text.strip()[1:].strip()
        self.at = skipped.end()

    def take(self, kind: str, value: object, end: int) -> Token:
        span = Span(self.fragment, self.offset + self.at, self.offset + end)
        self.at, self.previous = end, kind
        return Token(kind, value, span)

    def next_token(self, match: re.Match[str]) -> Token:
        written, end = self.text[self.at : match.end()], match.end()
        if match.lastgroup == "word":
            word = normal(written)
            is_keyword = word in OWN_WORDS and self.is_keyword(word, end)
            return self.take(word.upper() if is_keyword else "NAME", word, end)
        if match.lastgroup == "number":
            return self.number(written, end)
        if match.lastgroup == "quote":
            return self.quoted_text()
        written = SPELLINGS.get(written, written)
        if written in ("(", "[", "{"):
            self.depth += 1
            if self.depth > limits.DEPTH:
                raise brackets_too_deep(self.span(self.at, end))
            limits.require_short_list(self.text, self.at, self.span(self.at, end))
        elif written in (")", "]", "}"):
            self.depth -= 1
        return self.take(PUNCTUATION.get(written, "UNKNOWN"), written, end)

    def quoted_text(self) -> Token:
        closing = strings.closing_quote(self.raw, self.text, self.at)
        if closing is None:
            hint = tr("add the closing quote")
            if self.fragment.style == "":
                hint += tr("; if YAML cut the text at a ` #`, put the whole value under `|`")
            raise Mistake(
                "syntax", tr("this text is never closed"), self.span(self.at, self.at + 1), hint
            )
        return self.take("TEXT", None, closing + 1)

    def number(self, written: str, end: int) -> Token:
        if len(written.lstrip("-")) > limits.DIGITS:
            span = self.span(self.at, end)
            raise limits.too_large(
                tr("this number"), limits.DIGITS, "digits", tr("shorten it"), span
            )
        return self.take("NUMBER", Fraction(written) if "." in written else int(written), end)

    def names_a_field(self, end: int) -> bool:
        starts_item = self.depth > 0 and self.previous in ("LPAR", "LBRACE", "COMMA")
        return starts_item and _NAMES_A_FIELD.match(self.text, end) is not None

    def is_die(self, end: int) -> bool:
        is_spelt_so = dice_words.BARE_DIE.match(self.text, self.at) is not None
        return is_spelt_so and "DIE" in self.expected() and not self.names_a_field(end)

    def is_keyword(self, word: str, end: int) -> bool:
        if self.previous == "DOT" or self.names_a_field(end):
            return False
        if word in RESERVED:
            return True
        expected = self.expected()
        if word.upper() not in expected:
            return False
        if word == "ask" and _ASK_AS_NAME.match(self.text, end):
            return False
        if word in NEEDS_A_WORD and self.previous != "UNTIL":
            return _WORD_FOLLOWS.match(self.text, end) is not None
        if word == "spend":
            is_spaced = self.text.startswith(" ", end) and not _USED_AS_NAME.match(self.text, end)
            return is_spaced or re.search(r"\) +from\b", self.text[end:]) is not None
        if word == "match":
            return self.text.startswith((" ", "("), end) and not _USED_AS_NAME.match(self.text, end)
        if word in ("note", "pass") and self.text.startswith("(", end):
            return False
        return "NAME" not in expected or not _USED_AS_NAME.match(self.text, end)

    def dice(self, start: int) -> Iterator[Token]:
        self.skip()
        counts_dice = self.text[self.at] in "bB"
        yield self.take("DIE", None, self.at + 1)
        self.skip()
        if named := dice_words.NAMED_FACES.match(self.text, self.at):
            yield self.take("NAMED_FACES", named[0].upper().replace("00", "%"), named.end())
        else:
            yield from self.amount()
        yield from self.modifiers(start)
        if counts_dice:
            test = dice_words.COUNTING_TEST.match(self.text, self.at)
            if not test:
                written = self.text[start : self.at]
                hint = tr(
                    "write `{text}>=4` to count dice, or use `d` for their total", text=written
                )
                span = self.span(start, self.at)
                raise Mistake(
                    "dice", tr("`{text}` does not say which dice count", text=written), span, hint
                )
            value = "cs", dice_words.plain_test(test[1])
            yield self.take("MODIFIER_WITH_AMOUNT", value, test.end())
            yield from self.amount()

    def amount(self) -> Iterator[Token]:
        if number := re.compile(r"-?[0-9]+(?:\.[0-9]+)?").match(self.text, self.at):
            yield self.number(number[0], number.end())
        elif bracket := _OPENING.match(self.text, self.at):
            yield self.next_token(bracket)
            yield from self.tokens(self.depth - 1)

    def modifiers(self, start: int) -> Iterator[Token]:
        while True:
            if spaced := dice_words.SPACED_MODIFIER.match(self.text, self.at):
                self.at = spaced.end()
            compounds = self.text[self.at : self.at + 3].lower() == "!!e"
            match = dice_words.MODIFIER.match(self.text, self.at + 2 * compounds)
            if not match:
                break
            dice = self.text[start : min(self.at, start + 100)].strip()
            span = self.span(start, match.end())
            name, test, has_amount, end = dice_words.read_modifier(match, dice, span)
            value = "!!" if compounds else name, test
            yield self.take("MODIFIER_WITH_AMOUNT" if has_amount else "MODIFIER", value, end)
            if has_amount:
                yield from self.amount()
        if _NAME_CHARACTER.match(self.text, self.at) and self.text[self.at].isascii():
            written = self.text[start:].split()[0]
            hint = tr("dice take kh, kl, dh, dl, !, !!, e, ro, rr, mi, ma and cs")
            span = self.span(start, start + len(written))
            raise Mistake("dice", tr("cannot read `{text}` as dice", text=written), span, hint)

    def passes_over_remark(self) -> bool:
        """Skips a label or takes a trailing comment, where the roll so far is complete."""
        if self.previous not in ("NUMBER", "NAMED_FACES", "MODIFIER", "RPAR", "RSQB"):
            return False
        if self.previous == "RSQB" or (label := _LABEL.match(self.text, self.at)) is None:
            return self.takes_comment()
        self.at = label.end()
        return True

    def takes_comment(self) -> bool:
        starts_word = re.compile(NAME).match(self.text, self.at)
        if self.depth or not starts_word:
            return False
        remark = self.text[self.at :].partition("#")[0]
        span = self.span(self.at, len(self.text))
        if starts_word[0].lower() in ("adv", "dis", "advantage", "disadvantage", "kh", "kl"):
            hint = tr(
                "write `2d20kh` for the higher of two or `2d20kl` for the lower, or put `#` first"
            )
            raise Mistake(
                "ambiguous-dice",
                tr("`{starts_word}` would change nothing", starts_word=starts_word[0]),
                span,
                hint,
            )
        if not _NOT_A_COMMENT.search(remark):
            self.comment, self.at = span.text.strip(), len(self.text)
            return True
        if starts_word[0] in RESERVED:
            return False
        message = tr("`{remark}` could be part of the roll or a comment", remark=remark.strip())
        hint = tr("put an operator such as `+` before it, or `#` to make it a comment")
        raise Mistake("ambiguous-dice", message, span, hint)
