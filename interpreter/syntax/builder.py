"""Builds a syntax node for each grammar rule, as Lark reduces it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax import tree
from rulewright.interpreter.syntax.tokens import CONSTANTS, Token

# Lark hands each rule its tokens and nodes in a list, with None for an absent `[optional]`.
Children = list[Any]


class Header(NamedTuple):
    """A line that ends in a colon, with the simple statement after it, if there is one."""

    span: Span
    keyword: str
    values: tuple[tree.Expression, ...]
    inline: tree.Statement | None
    variable: tree.Name | None = None


def _span(children: Children) -> Span:
    placed = [child.span for child in children if hasattr(child, "span")]
    return Span(placed[0].fragment, placed[0].start, placed[-1].end)


def _name(token: Token) -> tree.Name:
    return tree.Name(token.span, token.value)


def _nodes(children: Children) -> tuple[Any, ...]:
    return tuple(item for item in children if item is not None and not isinstance(item, Token))


class Builder:
    """Each method is named for the rule or alias in the grammar that it builds."""

    def __init__(self, read_text: Callable[[Span], tree.Text]) -> None:
        self._read_text = read_text

    def header(self, c: Children) -> Header:
        return Header(_span(c[:3]), c[0].value, (c[1],), c[3])

    def else_header(self, c: Children) -> Header:
        return Header(_span(c[:2]), "else", (), c[2])

    def for_header(self, c: Children) -> Header:
        return Header(_span(c[:5]), "for", (c[3],), c[5], _name(c[1]))

    def arm_header(self, c: Children) -> Header:
        return Header(_span(c[:-1]), "case", _nodes(c[:-1]), c[-1])

    def evaluate(self, c: Children) -> tree.Statement:
        return tree.Evaluate(c[0].span, c[0])

    def let(self, c: Children) -> tree.Statement:
        return tree.Let(_span(c), _name(c[1]), c[-3], c[-1])

    def assign(self, c: Children) -> tree.Statement:
        return tree.Assign(_span(c), c[0], c[1].value[:-1], c[2])

    def simple_statement(self, c: Children) -> tree.Statement:
        return tree.Simple(_span(c), c[0].value, _nodes(c))

    def say(self, c: Children) -> tree.Statement:
        setting = (_name(c[3]), _name(c[5])) if c[-1] else ()
        return tree.Simple(_span(c), c[0].value, (c[1],), setting)

    def spend(self, c: Children) -> tree.Statement:
        return tree.Spend(_span(c), c[1], _nodes(c[3:-1]), c[-1])

    def apply(self, c: Children) -> tree.Statement:
        return tree.Apply(_span(c), c[1], c[3], c[4])

    def remove(self, c: Children) -> tree.Statement:
        return tree.Remove(_span(c), c[1], c[3])

    def move_clock(self, c: Children) -> tree.Statement:
        return tree.MoveClock(_span(c), c[0].value, c[1])

    def call(self, c: Children) -> tree.Call:
        return tree.Call(_span(c), _name(c[0]), _nodes(c))

    def unit(self, c: Children) -> tree.Unit:
        return tree.Unit(_span(c), _name(c[0]), next(iter(_nodes(c)), None))

    def lasting(self, c: Children) -> tree.Duration:
        return tree.Duration(_span(c), c[2], "end", c[1], passes_running=False)

    def until(self, c: Children) -> tree.Duration:
        return tree.Duration(_span(c), c[4], c[1].value, None, passes_running=c[3] is not None)

    def named_type(self, c: Children) -> tree.TypeName:
        return tree.TypeName(_span(c), c[0].value, *reversed(_nodes(c)))

    def optional_type(self, c: Children) -> tree.TypeName:
        return c[0] if c[0].name == "?" else tree.TypeName(_span(c), "?", c[0])

    def ask(self, c: Children) -> tree.Expression:
        rest = [child for child in c[3:] if child is not None]
        parts = {word.value: part for word, part in zip(rest[::2], rest[1::2], strict=True)}
        sort = tree.Name(parts["as"].span, parts["as"].value) if "as" in parts else None
        choices, low = (None, parts.get("from")) if sort else (parts.get("from"), None)
        text, default = self._read_text(c[2].span), parts.get("default")
        return tree.Ask(_span(c), c[1], text, choices, default, sort, low, parts.get("to"))

    def if_else(self, c: Children) -> tree.Expression:
        return tree.Operation(_span(c), "if", (c[2], c[0], c[4]))

    def binary(self, c: Children) -> tree.Expression:
        return tree.Operation(c[0].span.to(c[2].span), c[1].value, (c[0], c[2]))

    def unary(self, c: Children) -> tree.Expression:
        return tree.Operation(_span(c), c[0].value, (c[1],))

    def compare(self, c: Children) -> tree.Expression:
        return tree.Compare(_span(c), tuple(token.value for token in c[1::2]), tuple(c[::2]))

    def not_in(self, c: Children) -> tree.Expression:
        return tree.Operation(_span(c), "not", (tree.Operation(_span(c), "in", (c[0], c[3])),))

    def has(self, c: Children) -> tree.Expression:
        return tree.Has(_span(c), c[0], c[2])

    def is_kind(self, c: Children) -> tree.Expression:
        test = tree.IsKind(_span(c), c[0], _name(c[3]))
        return tree.Operation(test.span, "not", (test,)) if c[2] else test

    def attribute(self, c: Children) -> tree.Expression:
        return tree.Attribute(c[0].span.to(c[2].span), c[0], _name(c[2]))

    def index(self, c: Children) -> tree.Expression:
        return tree.Index(_span(c), c[0], c[2])

    def dice(self, c: Children) -> tree.Expression:
        faces = c[2].value if isinstance(c[2], Token) else c[2]
        modifiers = (
            tree.Modifier(word.value[0], word.value[1], None if word.type == "MODIFIER" else amount)
            for word, amount in pairwise([*c[3:], None])
            if isinstance(word, Token)
        )
        return tree.Dice(_span(c), c[0], faces, tuple(modifiers))

    def number(self, c: Children) -> tree.Expression:
        value = c[0].value
        return tree.Literal(c[0].span, int(value) if value.denominator == 1 else value)

    def group(self, c: Children) -> tree.Expression:
        if isinstance(c[1], tree.Comprehension) and c[0].value == "[":
            return tree.Comprehension(_span(c), c[1].item, c[1].clauses)
        return tree.Operation(_span(c), "()", (c[1],))

    def name(self, c: Children) -> tree.Expression:
        return tree.Name(c[0].span, c[0].value)

    def text(self, c: Children) -> tree.Expression:
        return self._read_text(c[0].span)

    def constant(self, c: Children) -> tree.Expression:
        return tree.Literal(c[0].span, CONSTANTS[c[0].value])

    def new(self, c: Children) -> tree.Expression:
        return tree.New(_span(c), self.call(c[1:]))

    def braces(self, c: Children) -> tree.Expression:
        return tree.Braces(_span(c), _nodes(c))

    def pair(self, c: Children) -> tuple[tree.Name | tree.Text, tree.Expression]:
        return (_name(c[0]) if c[0].type == "NAME" else self._read_text(c[0].span)), c[2]

    def list_of(self, c: Children) -> tree.Expression:
        return tree.ListOf(_span(c), _nodes(c))

    def comprehension(self, c: Children) -> tree.Expression:
        return tree.Comprehension(c[0].span.to(c[-1].value.span), c[0], tuple(c[1:]))

    def for_clause(self, c: Children) -> tree.Clause:
        return tree.Clause(_name(c[1]), c[3])

    def if_clause(self, c: Children) -> tree.Clause:
        return tree.Clause(None, c[1])

    def positional(self, c: Children) -> tree.Argument:
        return tree.Argument(None, c[0])

    def named(self, c: Children) -> tree.Argument:
        return tree.Argument(_name(c[0]), c[2])
