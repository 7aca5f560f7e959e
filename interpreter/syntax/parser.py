"""Parses expressions, types and single lines with the one Lark grammar."""

from __future__ import annotations

import re
from functools import cache as once
from typing import TYPE_CHECKING, Any

from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import dialects, strings, tree
from rulewright.interpreter.syntax.syntax_errors import unexpected
from rulewright.interpreter.syntax.tokens import CONSTANTS, OWN_WORDS, Token

if TYPE_CHECKING:
    from lark import Lark, UnexpectedToken

    from rulewright.interpreter.syntax.builder import Header
    from rulewright.interpreter.syntax.lexer import Lexer


_MOST_TOKENS = 4 * limits.CHAINED_OPERATIONS
_SMALL_NUMBER = re.compile(r"[0-9]{1,9}")
# Most typed rolls are one plain pool, for which the parser need not even be loaded.
_ONE_POOL = re.compile(r"([0-9]{1,9})d(?!00|66)([0-9]{1,9})(?:([kd][hl]|cs[<>]?=?)([0-9]{1,9}))?")


def _is_plain_name(text: str) -> bool:
    """Whether it is one word that can be nothing but a name."""
    is_word = text.isascii() and text.isidentifier()
    return is_word and text not in OWN_WORDS and not re.match("[dD][0-9fF]", text)


def parse_expression(span: Span) -> tree.Expression:
    # Most of a rulebook's values are one word, which would climb the whole grammar.
    if _is_plain_name(text := span.text):
        return tree.Name(span, text)
    if text in CONSTANTS or _SMALL_NUMBER.fullmatch(text):
        return tree.Literal(span, CONSTANTS[text] if text in CONSTANTS else int(text))
    expression: tree.Expression = _parse(span, "expression")[0]
    return expression


def parse_notation(span: Span) -> tuple[tree.Expression, str]:
    """A roll as typed in chat, where labels are allowed, and its trailing comment."""
    if not (pool := _ONE_POOL.fullmatch(span.text)):
        return _parse(span, "expression", notation=True)

    def number(group: int) -> tree.Literal:
        place = Span(span.fragment, span.start + pool.start(group), span.start + pool.end(group))
        return tree.Literal(place, int(pool[group]))

    modifiers = (tree.Modifier(pool[3][:2], pool[3][2:], number(4)),) if pool[3] else ()
    return tree.Dice(span, number(1), number(2), modifiers), ""


def parse_type(span: Span) -> tree.TypeName:
    if _is_plain_name(span.text):
        return tree.TypeName(span, span.text)
    name: tree.TypeName = _parse(span, "type")[0]
    return name


def parse_line(span: Span, in_match: bool) -> tree.Statement | Header:
    line: tree.Statement | Header = _parse(span, "arm" if in_match else "line")[0]
    return line


def parse_template(span: Span) -> tree.Text:
    """Text with no quotes around it, as in a table's cell."""
    return _text(span, span, escapes=False)


def _quoted(span: Span) -> tree.Text:
    return _text(span, span.part(1, len(span.text) - 1), escapes=True)


def _text(whole: Span, inside: Span, escapes: bool) -> tree.Text:
    if inside.end - inside.start > limits.ITEMS:
        raise limits.too_large(tr("this text"), limits.ITEMS, "characters", tr("shorten it"), whole)
    try:
        parts = strings.split_template(inside, escapes)
    except Mistake as mistake:
        raise _placed(mistake, whole) from None
    return tree.Text(whole, tuple(p if isinstance(p, str) else parse_expression(p) for p in parts))


def _parse(span: Span, start: str, notation: bool = False) -> tuple[Any, str]:
    first, new_lexer, unexpected_token = _machinery(start)
    limits.allow_deep_recursion()
    state = type(first)(first.parse_conf, None)
    table, stack = state.parse_conf.states, state.state_stack
    lexer = new_lexer(span, lambda: table[stack[-1]], notation)
    seen: list[Token] = []
    chained = 0
    try:
        for token in lexer.tokens():
            seen.append(token)
            state.feed_token(token)
            chained = 0 if token.type == "COMMA" else chained + 1
            if chained > _MOST_TOKENS or len(stack) > _MOST_TOKENS:
                message = tr(
                    "this is past the limit of {chained_operations} chained steps",
                    chained_operations=f"{limits.CHAINED_OPERATIONS:,}",
                )
                raise Mistake("limit", message, token.span, tr("name parts of it with `let`"))
        end = seen[-1].span.end if seen else span.start
        seen.append(Token("$END", "", Span(span.fragment, end, end)))
        return state.feed_token(seen[-1], True), lexer.comment
    except unexpected_token as error:
        raise unexpected(seen, error.expected, start) from None
    except Mistake as mistake:
        if not notation and "dice" in mistake.diagnostic.code and (at := mistake.diagnostic.span):
            rest = at._replace(end=span.end)
            mistake.diagnostic = dialects.advice(rest, at.end - at.start - 1) or mistake.diagnostic
        raise _placed(mistake, span) from None


@once
def _machinery(start: str) -> tuple[Any, type[Lexer], type[UnexpectedToken]]:
    """The parser's first state, and classes that are slow to import and often not needed."""
    from lark.exceptions import UnexpectedToken

    from rulewright.interpreter.syntax.lexer import Lexer

    return _lark().parse_interactive("", start).parser_state, Lexer, UnexpectedToken


def _placed(mistake: Mistake, span: Span) -> Mistake:
    mistake.diagnostic = mistake.diagnostic._replace(span=mistake.diagnostic.span or span)
    return mistake


@once
def _lark() -> Lark:
    from rulewright.interpreter.syntax import parse_tables
    from rulewright.interpreter.syntax.builder import Builder

    return parse_tables.parser(Builder(_quoted))
