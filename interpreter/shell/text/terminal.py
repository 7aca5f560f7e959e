"""Text for a terminal: safe to print, and measured in the cells that it takes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any

from rulewright.interpreter.source.phrases import (
    ORIGINAL,
    Language,
    active_language,
    series,
    term,
    tr,
    translated,
)

_UNSAFE = (0, 8), (0xB, 0x1F), (0x7F, 0x9F), (0x202A, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF)
_CONTROL = {code: "\ufffd" for first, last in _UNSAFE for code in range(first, last + 1)}
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "cyan": 36}
_STYLE = re.compile("\x1b\\[[0-9;]*m")
WIDE = r"\u3000-\ud7ff\uff00-\uff60"
# A line may break after a space or beside a wide letter, but not after an opening sign, before a
# closing one, or in a short word of katakana or in brackets. This is compiled only when used.
_PIECE = (
    rf"{_STYLE.pattern}|[「『（〈《【]*"
    rf"(?:[`<\[][^`<>\[\]\x1b]{{1,14}}[`>\]]|[ァ-ヺー]{{1,10}}|[{WIDE}]|[^ \x1b{WIDE}]{{1,36}})"
    r"[、。」』）〉》】？！：・ーっゃゅょ),]* *| +|."
)
_NEAR_A_PAUSE = 14  # a row ends this many cells early, if that is after a Japanese comma or stop
_NARROWEST = 20


def safe(text: str) -> str:
    """Users' text must not move the cursor or recolour the screen."""
    return str(text).translate(_CONTROL)


def paint(text: str, style: str, colour: bool) -> str:
    """Safe text, in space-separated styles such as `bold red` if `colour` is on."""
    text = safe(text)
    if not (colour and text and style):
        return text
    return f"\x1b[{';'.join(str(_STYLES[name]) for name in style.split())}m{text}\x1b[0m"


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cells, text))


def _cells(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def pad(text: str, cells: int) -> str:
    return text + " " * (cells - width(text))


def clipped(text: str, columns: int) -> str:
    """One safe line that fits."""
    text = safe(str(text)[: 4 * columns]).replace("\n", " ").replace("\t", " ")
    if width(text) <= columns:
        return text
    while text and width(text) >= columns:
        text = text[:-1]
    return text + "…"


def shortened(text: str, most: int) -> str:
    """At most this many characters, whatever their width."""
    return text if len(text) <= most else text[: most - 1] + "…"


def at_most(lines: list[str], most: int) -> list[str]:
    rest = tr("and {count} more", count=f"{len(lines) - most:,}")
    return [*lines[:most], rest] if lines[most:] else lines


def terminal_width() -> int:
    """The cells in a line of the terminal, or 80 where there is none."""
    from shutil import get_terminal_size

    return max(get_terminal_size().columns, _NARROWEST)


def folded(text: str) -> str:
    """Breaks each line that is too wide, and sets the rest in under the column where it began.

    Translations come in all lengths, and a terminal would break a wide letter anywhere.
    """
    room, lines = terminal_width(), []
    for line in text.split("\n"):
        gaps = [width(_STYLE.sub("", line[: m.end()])) for m in re.finditer(r"^ +|  +", line[:99])]
        indent = max((g for g in gaps if g <= room // 2), default=2)
        *full, last = (line[a:b] for a, b in pairwise([0, *breaks(line, room, indent), len(line)]))
        lines.append(("\n" + " " * indent).join([*(row.rstrip(" ") for row in full), last]))
    return "\n".join(lines)


def breaks(line: str, room: int, indent: int = 0) -> Iterator[int]:
    """Where each further row starts, if those are set in by `indent`."""
    cells, pause, since = 0, 0, room
    for piece in re.finditer(_PIECE, line):
        shown = _STYLE.sub("", piece[0])
        if (size := width(shown.rstrip(" "))) and cells + size > room and cells > indent:
            is_near = since <= _NEAR_A_PAUSE and indent + since + size <= room
            yield pause if is_near else piece.start()
            cells, since = indent + since * is_near, room
        cells, since = cells + width(shown), since + width(shown)
        if shown.endswith(("、", "。")):
            pause, since = piece.end(), 0


def drawn_in(language: Language, draw: Callable[[], str]) -> str:
    with language.active():
        text = draw()
        return text if active_language() is ORIGINAL else folded(text)


def packed(items: Iterable[str], cells: int, between: str = ", ") -> list[str]:
    """Lines of at most `cells` that break only between items; a longer item gets its own."""
    lines: list[str] = []
    for item in items:
        if lines and width(lines[-1] + between + item + between.rstrip()) <= cells:
            lines[-1] += between + item
        else:
            lines[-1:] = [*(line + between.rstrip() for line in lines[-1:]), item]
    return lines


def plainly(value: Any, nested: bool = False) -> str:
    """A value for people to read, with brackets only around what is inside something else."""
    if isinstance(value, dict):
        text = series((f"{term(key, 'stat')} {plainly(item, True)}" for key, item in value.items()))
    elif type(value) in (list, tuple):
        text = series(plainly(item, True) for item in value)
    else:
        is_word = value is None or isinstance(value, bool)
        return term(str(value).lower(), "word") if is_word else translated(str(value)) or "-"
    return f"({text})" if nested and text else text or "-"
