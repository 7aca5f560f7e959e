"""Places in a user's text, kept as offsets and turned into lines only when shown."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

UNSEEN = "\f\x1a\u200b\u2060\ufeff"  # characters of no width that pasting leaves behind
_HEX = "[0-9a-fA-F]"
_ESCAPES = {
    "'": "''",
    '"': rf"\\(?:u[dD][89abAB]..\\u[dD]...|x{_HEX}{{2}}|u{_HEX}{{4}}|U{_HEX}{{8}}|[\s\S])",
}
_BLANKS = tuple("\n\t nrtvfNLP_")  # after a backslash, these stand for a space or for nothing
# An editor counts columns in the units of one of these encodings: its codec, and bytes to a unit.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class SourceFile:
    """The text of a file, or of a typed line (which has no path)."""

    def __init__(self, path: str, text: str, first_line: int = 1, data: bytes = b"") -> None:
        self.path = path
        self.text = text
        self.first_line = first_line
        self.data = data  # as it was on the disk

    @property
    def name(self) -> str:
        """The path as a user would type it from the current folder."""
        if not os.path.isabs(self.path):
            return self.path
        try:
            here = os.getcwd().rstrip(os.sep) + os.sep
        except OSError:
            return self.path
        return self.path.removeprefix(here) if here != os.sep else self.path

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, counted from 1."""
        index = bisect_right(self._line_starts, offset) - 1
        return index + self.first_line, offset - self._line_starts[index] + 1

    def editor_position(self, offset: int, encoding: str) -> tuple[int, int]:
        """The line and column of an offset as an editor counts: from 0, in an encoding's units."""
        line = bisect_right(self._line_starts, offset) - 1
        codec, size = _UNITS[encoding]
        before = self.text[self._line_starts[line] : offset]
        return line, len(before.encode(codec, "surrogatepass")) // size

    def editor_offset(self, line: int, column: int, encoding: str) -> int:
        """The way back. A column past its line's end is that end."""
        if line >= len(self._line_starts):
            return len(self.text)
        codec, size = _UNITS[encoding]
        before = self.line_text(line + self.first_line).encode(codec, "replace")[: column * size]
        return self._line_starts[line] + len(before.decode(codec, "ignore"))

    def line_start(self, line: int) -> int:
        return self._line_starts[line - self.first_line]

    def line_text(self, line: int) -> str:
        start = self.line_start(line)
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    def span(self, start: int = 0, end: int = 0) -> Span:
        return Span(Fragment(self.text, self), start, max(start, end))


class Fragment:
    """A scalar's text after YAML has unquoted and unindented it, and where it was written.

    `style` is YAML's (`|`, `>`, a quote, or empty for plain). None means that the text stands in
    the file exactly as it is.
    """

    def __init__(self, text: str, file: SourceFile, start: int = 0, style: str | None = None):
        self.text = text
        self.file = file
        self.start = start
        self.style = style

    @classmethod
    def typed(cls, text: str) -> Fragment:
        return cls(text, SourceFile("", text))

    @property
    def span(self) -> Span:
        return Span(self, 0, len(self.text))

    def file_offset(self, index: int) -> int:
        if self.style is None or not self.text:
            return self.start + index
        if index >= len(self.text):
            return self.file_end(len(self.text))
        return self._offsets[index]

    def file_end(self, index: int) -> int:
        """The offset in the file just past the character before `index`."""
        if self.style is None or not self.text:
            return self.start + index
        return self._past(self._offsets[min(index, len(self.text)) - 1])

    @cached_property
    def _offsets(self) -> Sequence[int]:
        """Where each character stands in the file, found by walking both texts together."""
        raw, at = self.file.text, self.start
        if not self.style and raw.startswith(self.text, at):
            return range(at, at + len(self.text))
        if self.style in ("|", ">"):
            at = raw.find("\n", at) + 1
        elif self.style:
            at += 1
        offsets = []
        for char in self.text:
            if not char.isspace():
                while at < len(raw) and self._is_gap(at, char):
                    at = self._past(at)
            offsets.append(min(at, len(raw)))
            if raw.startswith(char, at) or not char.isspace():
                at = self._past(at)
        return offsets

    def _past(self, at: int) -> int:
        """The end of the character, or of the escape for one, that starts here in the file."""
        escapes = _ESCAPES.get(self.style or "")
        escape = escapes and re.compile(escapes).match(self.file.text, at)
        return escape.end() if escape else at + 1

    def _is_gap(self, at: int, sought: str) -> bool:
        written = self.file.text[at]
        if written == "\\" and self.style == '"':
            code = self.file.text[at + 1 : self._past(at)]
            return chr(int(code[1:9], 16)).isspace() if 1 < len(code) < 10 else code in _BLANKS
        return written.isspace() or (written in UNSEEN and written != sought)


class Span(NamedTuple):
    """A stretch of a fragment."""

    fragment: Fragment
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.fragment.text[self.start : self.end]

    @property
    def file(self) -> SourceFile:
        return self.fragment.file

    @property
    def line(self) -> int:
        return self.position[0]

    @property
    def column(self) -> int:
        return self.position[1]

    @property
    def position(self) -> tuple[int, int]:
        return self.file.locate(self.fragment.file_offset(self.start))

    @property
    def end_position(self) -> tuple[int, int]:
        """The line and column just past the last character."""
        last = max(self.start, self.end - 1)
        line, column = self.file.locate(self.fragment.file_offset(last))
        return line, column + 1

    @property
    def offsets(self) -> tuple[int, int]:
        """Its start and end in the file."""
        start = self.fragment.file_offset(self.start)
        return start, self.fragment.file_end(self.end) if self.end > self.start else start

    @property
    def place(self) -> str:
        """`file:line:column`."""
        line, column = self.position
        return f"{self.file.name}:{line}:{column}"

    def part(self, start: int, end: int) -> Span:
        """A stretch of this one, by offsets into its `text`."""
        return Span(self.fragment, self.start + start, self.start + end)

    def to(self, other: Span) -> Span:
        return Span(self.fragment, self.start, other.end)
