"""Splits a table line into words and flags, with shell quoting."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from rulewright.interpreter.model.errors import Fault, UsageError, wrong_line
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.names import NAME, composed, suggest
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.strings import closing_quote
from rulewright.interpreter.syntax.syntax_errors import brackets_too_deep

_SPACE = re.compile(r"\s*")
_PLAIN = re.compile(r"""[^\s"'\\(\[{,]+""")
_NEEDS_CARE = re.compile(r"""["'\\(\[{#]|,\s""")
_BRACKET = re.compile(r"""\\.|["'()\[\]{}]""")
_FLAG = re.compile(r"--([a-z][a-z-]*)(?:=|$)", re.IGNORECASE)
COMMON_FLAGS = ("dice", "answers", "secret")
_LONG_FLAGS = (
    *COMMON_FLAGS,
    "count",
    "as",
    "encoding",
    "force",
    "gm",
    "of",
    "vary",
    "offstage",
    "runs",
    "plus",
    "versus",
)
_NAMED = rf"({NAME}(?:\.[^=<>!]+)?)=(?!=)"  # slow to compile, so that waits for a `=`


class Word(NamedTuple):
    """`text` has its quotes taken off; `span` is the word as typed."""

    text: str
    span: Span

    @property
    def is_quoted(self) -> bool:
        return fold(self.span.text[:1]) in ('"', "'")

    @property
    def code(self) -> Span:
        """The text, placed in the line if it stands there as it is."""
        return self.span if self.span.text == self.text else Fragment.typed(self.text).span

    def part(self, start: int, end: int | None = None) -> Word:
        text = self.text[start:end]
        if not self.span.text.startswith(self.text[:start]):
            return Word(text, self.span)
        last = self.span.end if end is None else self.span.start + end
        return Word(text, Span(self.span.fragment, self.span.start + start, last))

    def split_name(self) -> tuple[Word, Word] | None:
        """The two sides of `name=value`."""
        named = _named(fold(self.text))
        return (self.part(0, named.end(1)), self.part(named.end())) if named else None

    def pieces(self) -> list[Word]:
        """The words that this would be if a comma and a space did not join them."""
        return split_words(self.span, commas_join=False) if "," in fold(self.text) else [self]

    def items(self) -> list[Word]:
        """The parts between commas, apart from those in brackets."""
        folded, found, start, depth = fold(self.text), [], 0, 0
        for at, char in enumerate(folded + ","):
            depth += (char in "([{") - (char in ")]}")
            if char == "," and (depth <= 0 or at == len(folded)):
                part = self.text[start:at]
                first = start + len(part) - len(part.lstrip())
                found.append(self.part(first, first + len(part.strip())))
                start = at + 1
        return [item for item in found if item.text]


def _named(text: str) -> re.Match[str] | None:
    return re.match(_NAMED, text) if "=" in text else None


class Flag(NamedTuple):
    name: str
    span: Span
    words: list[Word]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Line(NamedTuple):
    """A command's words, which stop at its first flag."""

    words: list[Word]
    flags: list[Flag]

    @property
    def span(self) -> Span:
        return self.words[0].span.to(self.words[-1].span)

    @property
    def rest(self) -> Line:
        return Line(self.words[1:], self.flags)

    def arguments(self, *switches: str) -> list[Word]:
        """The words after the command's name, with those after flags that take no value."""
        return [*self.words[1:], *(w for f in self.flags if f.name in switches for w in f.words)]

    def flag(self, name: str) -> Flag | None:
        return next((flag for flag in reversed(self.flags) if flag.name == name), None)


def split_line(span: Span) -> Line:
    line = Line([], [])
    for word in split_words(span):
        flag = _flag(word.text)
        if flag and not word.is_quoted:
            value = [word.part(flag.end())] if word.text[flag.end() :] else []
            line.flags.append(Flag(flag[1].lower(), word.span, value))
        else:
            (line.flags[-1].words if line.flags else line.words).append(word)
    return line


def require_known_flags(line: Line, own: tuple[str, ...]) -> None:
    for flag in line.flags:
        if flag.name not in COMMON_FLAGS + own:
            hint = suggest(f"--{flag.name}", [f"--{name}" for name in COMMON_FLAGS + own])
            raise UsageError(tr("this line takes no `--{flag}`", flag=flag.name), hint, flag.span)
        if flag.name == "secret" and flag.words:
            raise UsageError(
                tr("`--secret` takes no value"), tr("put flags at the end of the line"), flag.span
            )
        if flag.name in ("dice", "answers") and not flag.words:
            hint = (
                tr("write it like `--dice 4,20`")
                if flag.name == "dice"
                else tr("write it like `--answers a,b`")
            )
            raise UsageError(tr("`--{flag}` needs a value", flag=flag.name), hint, flag.span)
        if flag.name in COMMON_FLAGS and flag is not line.flag(flag.name):
            raise UsageError(
                tr("`--{flag}` is given twice", flag=flag.name),
                tr("join them with a comma"),
                flag.span,
            )


def _flag(text: str) -> re.Match[str] | None:
    """A word processor makes one long dash of `--`, and the same dash of a minus."""
    folded = fold(text)
    if folded.startswith("--") or text[:1] not in ("–", "—"):
        return _FLAG.match(folded)
    return re.match(rf"-({'|'.join(_LONG_FLAGS)})(?:=|$)", folded, re.IGNORECASE)


def split_words(span: Span, commas_join: bool = True) -> list[Word]:
    raw = span.text
    if len(raw) > limits.ITEMS and max(raw.count(","), len(raw.split())) > limits.ITEMS:
        message = tr(
            "this line is over the limit of {items} words or items", items=f"{limits.ITEMS:,}"
        )
        raise Fault(message, tr("split it"), span, "limit")
    if raw.isascii() and not _NEEDS_CARE.search(raw):
        return [Word(word[0], span.part(*word.span())) for word in re.finditer(r"\S+", raw)]
    folded = fold(raw).replace("\n", " ")  # an argument from a shell may hold a line break
    words, at = [], 0
    while (at := _skip_space(folded, at)) < len(raw) and folded[at] != "#":
        text, end = _word(raw, folded, at, span, commas_join)
        words.append(Word(composed(text), span.part(at, end)))
        at = end + folded.startswith(",", end)
    return words


def _skip_space(folded: str, at: int) -> int:
    space = _SPACE.match(folded, at)
    return space.end() if space else at


def _word(raw: str, folded: str, start: int, span: Span, commas_join: bool) -> tuple[str, int]:
    parts, at = [], start
    while at < len(raw) and not folded[at].isspace():
        char, end = folded[at], at + 1
        if plain := _PLAIN.match(folded, at):
            end = plain.end()
        elif char == "\\" and folded[end : end + 1] in (" ", '"', "'", "#"):
            at, end = end, end + 1
        elif (
            char == ","
            and not commas_join
            and (raw[at] != "," or not folded[end : end + 1].strip())
        ):
            break
        elif char == ",":
            following = _skip_space(folded, end)
            stops = folded.startswith(("--", "#"), following) or _starts_flag(raw, following)
            end = end if stops else following
        elif char in "([{":
            end = _past_brackets(raw, folded, at, span)
        # An apostrophe inside a word, as in O'Brien, is not a quote.
        elif char == '"' or (char == "'" and not (at > start and folded[at - 1].isalnum())):
            closing = closing_quote(raw, folded, at)
            if closing is None:
                hint = tr("add the closing quote")
                raise UsageError(tr("this quote is never closed"), hint, span.part(at, end))
            inside = raw[end:closing]
            parts.append(re.sub(r'\\(["\\{])', r"\1", inside) if char == '"' else inside)
            at = closing + 1
            continue
        parts.append(raw[at:end])
        at = end
    return "".join(parts), at


def _starts_flag(raw: str, at: int) -> bool:
    return raw[at : at + 1] in ("–", "—") and _flag(raw[at : at + 20].split()[0]) is not None


def _past_brackets(raw: str, folded: str, opening: int, span: Span) -> int:
    """Where the brackets close, so that `[1, 2]` is one word; a lone one is just a character."""
    depth, at = 0, opening
    while mark := _BRACKET.search(folded, at):
        at = mark.end()
        if mark[0] in "\"'":
            at = (closing_quote(raw, folded, mark.start()) or mark.start()) + 1
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if not depth:
            return at
        if depth > limits.DEPTH:
            raise wrong_line(brackets_too_deep(span.part(mark.start(), at)).diagnostic)
    lone = re.compile(r"\S+").match(folded, opening)
    return lone.end() if lone else opening + 1


def close_up(words: list[Word]) -> list[Word]:
    """Makes one word of `bonus = 2`."""
    closed: list[Word] = []
    for word in words:
        if closed[1:] and fold(closed[-1].span.text) == "=" and not closed[-2].is_quoted:
            closed.pop()
            name = closed.pop()
            word = Word(f"{name.text}={word.text}", name.span.to(word.span))
        closed.append(word)
    return closed


def quote(text: str, always: bool = False) -> str:
    """The word that reads back as `text`."""
    is_balanced = all(text.count(a) == text.count(b) for a, b in ("()", "[]", "{}"))
    if (
        not always
        and is_balanced
        and not _flag(text)
        and re.fullmatch(r"""(?!#|--)[^\s"'\\]+(?<!,)""", fold(text))
    ):
        return text
    return '"' + re.sub(r'(["\\{])', r"\\\1", text) + '"'


def line_of(words: Iterable[str]) -> str:
    """The line for words that a shell has already split."""
    first, *rest = list(words) or [""]
    # A shell does not split at a full-width space, and a procedure's name holds none.
    starts = first.split("\u3000")
    return " ".join(map(_requoted, [*filter(None, starts), *rest]))


def _requoted(text: str) -> str:
    if named := _named(text):
        return quote(named[1]) + "=" + quote(text[named.end() :])
    return text if _flag(text) else quote(text)
