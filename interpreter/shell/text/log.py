"""Words the game's log as Markdown, and draws that at the terminal."""

from __future__ import annotations

import re

from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.game.views import View
from rulewright.interpreter.shell.text.outcomes import draw_logged
from rulewright.interpreter.shell.text.terminal import paint, safe
from rulewright.interpreter.source.catalogues import originals_of
from rulewright.interpreter.source.phrases import COLON, Phrase, tr, translated

LOG_TITLES = {False: Phrase("the players' log"), True: Phrase("the GM's log")}
# Only what would be read as markup is escaped, so that the log also reads well as plain text.
_MARKUP = re.compile(
    r"[\\`*~|$]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])|^[-+#>=\[]|(?<=\s)#|!(?=\[)|&(?=#?\w+;)"
)
_TAG = re.compile(r"<(?!=?\s)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def is_log(text: str) -> bool:
    """Whether a file starts as a log does, in any language."""
    title = text.partition("\n")[0].strip().rpartition(": ")[2]
    return text.startswith("# ") and any(
        each in LOG_TITLES.values() for each in (title, *originals_of(title, ""))
    )


def log_page(title: str, viewer: Viewer, items: list[str]) -> str:
    heading = f"# {escaped(translated(title))}{COLON}{LOG_TITLES[viewer.is_gm]}"
    return "\n".join([heading, "", *(items or [tr("Nothing has happened yet.")]), ""])


def log_item(view: View) -> str:
    """A line that the players may not read leaves its first row to stand for it."""
    rows = [escaped(row) for row in draw_logged(view).split("\n") if row.strip()]
    title = escaped(view.line) or (rows.pop(0) if rows else "…")
    return f"- **{title}**" + tr(" *(secret)*") * view.secret + "".join(f"\n  - {r}" for r in rows)


def escaped(text: str) -> str:
    """One line of Markdown that shows `text` as it is."""
    plain = safe(" ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", _TAG.sub("&lt;", _MARKUP.sub(r"\\\g<0>", plain)))


def draw(report: str, colour: bool) -> str:
    """The text stays Markdown, so that it can be copied from the screen or piped to a file."""
    lines = report.rstrip("\n").split("\n")
    return "\n".join(paint(line, "" if line.startswith(" ") else "bold", colour) for line in lines)
