"""A rulebook's question as a menu on the screen, which is wiped once it is answered."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl

from rulewright.frontends.prompt.editor import MENU_ROWS, columns, line_application, text_rows
from rulewright.frontends.prompt.hints import Row
from rulewright.frontends.prompt.menus import Menu
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.shell.text.terminal import clipped
from rulewright.interpreter.source.phrases import tr


class Chooser:
    def __init__(self, menu: Menu) -> None:
        self.menu = menu
        self.place = menu.default
        self.problem = ""
        self.buffer = Buffer(on_text_changed=self._follow_typing)

    def run(self) -> int:
        """The place of the choice made, by the arrow keys or by typing."""
        keys = KeyBindings()
        keys.add("enter")(self._accept)
        for key, step in {"up": -1, "s-tab": -1, "down": 1, "tab": 1}.items():
            keys.add(key)(partial(self._move, step))
        above = [text_rows(self._heading, wraps=True), text_rows(self._choices)]
        control = BufferControl(self.buffer)
        line_application(tr("choice: "), control, keys, above, [text_rows(self._footing)]).run()
        return self.place

    def _heading(self) -> list[Row]:
        spare = get_app().output.get_size().rows - min(len(self.menu.labels), MENU_ROWS) - 5
        working = self.menu.working[-spare:] if spare > 0 else []
        return [
            *([("", clipped(line, columns()))] for line in working),
            [("title", self.menu.title)],
        ]

    def _choices(self) -> list[Row]:
        count = len(self.menu.labels)
        shown = max(min(MENU_ROWS, get_app().output.get_size().rows - 4), 1)
        first = max(min(self.place - shown // 2, count - shown), 0)
        rows: list[Row] = []
        for place in range(count)[first : first + shown]:
            text = self.menu.row(place, columns() - 2)
            rows.append(
                [("", "> "), ("chosen", text)] if place == self.place else [("", f"  {text}")]
            )
        if count > shown:
            rows.append([("hint", tr("  ({count} choices in all)", count=f"{count:,}"))])
        return rows

    def _footing(self) -> list[Row]:
        usual = tr("Type a choice or use the arrow keys, then Enter · Ctrl-C cancels the command")
        rows = ("problem", self.problem), ("hint", usual)
        return [[(style, clipped(text, columns()))] for style, text in rows if text]

    def _move(self, step: int, event: KeyPressEvent) -> None:
        self.buffer.text = ""
        self.place = (self.place + step) % len(self.menu.labels)

    def _follow_typing(self, buffer: Buffer) -> None:
        self.problem = ""
        if buffer.text.strip():
            with suppress(UsageError):
                self.place = self.menu.place_of(buffer.text)

    def _accept(self, event: KeyPressEvent) -> None:
        try:
            if self.buffer.text.strip():
                self.place = self.menu.place_of(self.buffer.text)
            event.app.exit(result="")
        except UsageError as error:
            self.buffer.text = ""
            self.place, self.problem = self.menu.default, error.message
