"""Sorts the words of the language inside a file, for an editor to colour."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from rulewright.interpreter.check.listener import Part
from rulewright.interpreter.model.operators import Op
from rulewright.interpreter.model.symbols import Symbol
from rulewright.interpreter.shell.dispatch import BUILT_INS
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.names import NAME, NAME_CHARACTER
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.strings import closing_quote
from rulewright.interpreter.syntax.tokens import KEYWORDS, RESERVED
from rulewright.interpreter.tools.editor.drift import Place
from rulewright.interpreter.tools.editor.mentions import Meant
from rulewright.interpreter.tools.editor.view import View

# By the protocol's name for each colour, the sorts of declaration that take it
_SORTS = {
    "function": ("procedure", "trigger", "shortcut"),
    "parameter": ("parameter",),
    "property": ("stat", "derived value", "resource", "state machine", "field", "column", "option"),
    "enumMember": ("member", "row", "condition", "feature", "unit", "currency"),
}
_BY_SORT = {sort: colour for colour, sorts in _SORTS.items() for sort in sorts}
COLOURS = (*_SORTS, "type", "variable", "keyword", "number", "string", "operator", "comment")
_KEYWORDS = KEYWORDS | RESERVED | {"world", "options", "clock", "super"}
_TOKEN = re.compile(
    rf"(?P<comment>#.*)|(?P<string>[\"'])|(?P<keyword>(?<!\S)--[a-z-]+)"
    rf"|(?P<number>(?:[0-9]+(?:\.[0-9]+)?|d(?=[0-9]+\b))(?:[0-9a-zA-Z!%])*(?!{NAME_CHARACTER}))"
    rf"|(?P<variable>{NAME})|(?P<operator>[-+*/%<>=!?]+|\.\.)"
)


def colours(view: View, path: str) -> list[tuple[Place, str]]:
    """In order; none overlaps another or runs over a line's end."""
    scripts = [each.script for each in view.rehearsals(path)]
    blocks = [*view.bodies(path), *scripts]
    covered = {block.fragment for block in blocks}
    formulas = (span for heard in view.heard(path) for span in heard.code)
    tokens: dict[int, tuple[Place, str]] = {}
    for code in (*blocks, *(span for span in formulas if span.fragment not in covered)):
        for span, colour in _tokens(code, code in scripts):
            if place := view.place(span):
                tokens |= {part.start: (part, colour) for part in _by_line(place)}
    for place, mention in view.mentions(path):
        tokens |= {part.start: (part, _colour_of(mention.meant)) for part in _by_line(place)}
    found: list[tuple[Place, str]] = []
    for start in sorted(tokens):
        if not found or found[-1][0].end <= start:
            found.append(tokens[start])
    return found


def _colour_of(meant: Meant) -> str:
    if isinstance(meant, Symbol):
        return _BY_SORT.get(meant.declared.sort, "type")
    if isinstance(meant, Op):
        return "function"
    return "property" if isinstance(meant, Part) else "variable"


def _by_line(place: Place) -> Iterator[Place]:
    for line in re.finditer(r"\S(?:.*\S)?", place.text):
        yield Place(place.file, place.start + line.start(), place.start + line.end())


def _tokens(code: Span, is_script: bool) -> Iterator[tuple[Span, str]]:
    raw, at = code.text, 0
    text = fold(raw)
    while token := _TOKEN.search(text, at):
        (start, at), colour = token.span(), token.lastgroup or ""
        if colour == "string":
            with suppress(Mistake):
                at = (closing_quote(raw, text, start) or start) + 1
            yield from _text(code.part(start, at))
            continue
        if colour == "variable" and text[start - 1 : start] != ".":
            opens = text[text.rfind("\n", 0, start) + 1 : start].strip() in ("", "/", "refuse")
            if token[0] in _KEYWORDS or (is_script and opens and token[0] in BUILT_INS):
                colour = "keyword"
        yield code.part(start, at), colour


def _text(quoted: Span) -> Iterator[tuple[Span, str]]:
    """A text, and the formulas in its braces."""
    at = 0
    for gap in re.finditer(r"\\.|\{\{|\{([^{}]*)\}", quoted.text):
        if gap[1]:
            yield quoted.part(at, gap.start(1)), "string"
            yield from _tokens(quoted.part(*gap.span(1)), is_script=False)
            at = gap.end(1)
    yield quoted.part(at, len(quoted.text)), "string"
