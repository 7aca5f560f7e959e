"""The line on which the GM types commands, with completion, a hint and the status line."""

from __future__ import annotations

from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_focus
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    CompletionsMenu,
    ConditionalContainer,
    Dimension,
    FormattedTextControl,
    VSplit,
    Window,
)
from prompt_toolkit.widgets import SearchToolbar

from rulewright.frontends.prompt import hints
from rulewright.frontends.prompt.completion import complete
from rulewright.frontends.prompt.editor import (
    MENU_ROWS,
    accept,
    columns,
    line_application,
    text_rows,
)
from rulewright.frontends.prompt.history import TypedLines
from rulewright.frontends.prompt.offers import Choice
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.shell.text.terminal import clipped, width


class CommandLine:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.history = TypedLines(session.book.name)
        self.buffer = Buffer(history=self.history, on_text_insert=self._note_typing)
        self.has_typed = False

    def read(self, prompt: str, text: str = "") -> str:
        keys, search = KeyBindings(), SearchToolbar()
        keys.add("enter", filter=has_focus(self.buffer))(accept)
        keys.add("tab", filter=has_focus(self.buffer))(self._complete)
        keys.add("s-tab")(lambda event: self.buffer.complete_previous())
        control = BufferControl(
            self.buffer, search_buffer_control=search.control, preview_search=True
        )
        indent = Window(width=lambda: self._menu_indent(prompt))
        menu = VSplit([indent, CompletionsMenu(max_height=MENU_ROWS), Window()])
        is_offering = Condition(lambda: self.buffer.complete_state is not None)
        below = [
            search,
            text_rows(lambda: hints.hint(self.session.book, self._typed, columns())),
            ConditionalContainer(menu, is_offering),
            Window(height=Dimension(preferred=0)),
            Window(FormattedTextControl(self._status), height=1, style="class:status"),
        ]
        application = line_application(prompt, control, keys, below=below)
        application.before_render += self._offer_while_typing
        self.buffer.reset(Document(text, len(text.partition("\n")[0])))
        return application.run()

    @property
    def _typed(self) -> str:
        return self.buffer.document.current_line_before_cursor

    def _status(self) -> str:
        return " " + hints.status(self.session, columns() - 1)

    def _menu_indent(self, prompt: str) -> int:
        state = self.buffer.complete_state
        if state is None or not state.completions:
            return 0
        typed = state.original_document.current_line_before_cursor
        start = width(prompt + typed[: len(typed) + state.completions[0].start_position])
        return max(min(start - 1, columns() // 2), 0)

    def _note_typing(self, buffer: Buffer) -> None:
        self.has_typed = True

    def _offer_while_typing(self, application: object) -> None:
        """Waits for the screen to be drawn, so that a burst of keys is looked at only once."""
        if self.has_typed and self.buffer.complete_state is None:
            document = self.buffer.document
            if self._typed.strip() and document.is_cursor_at_the_end and document.line_count == 1:
                self._offer(complete(self.session, self._typed))
        self.has_typed = False

    def _offer(self, choices: list[Choice]) -> None:
        completions = [
            Completion(
                text + offer.ending.strip(),
                -replaces,
                display=clipped(offer.name + offer.ending.strip(), 32),
                display_meta=clipped(offer.note, 60),
            )
            for text, replaces, offer in choices
        ]
        state = CompletionState(self.buffer.document, completions)
        self.buffer.complete_state = state if choices else None

    def _complete(self, event: KeyPressEvent) -> None:
        """Done at once rather than in the background, so that the next key cannot overtake it."""
        buffer = self.buffer
        if not (buffer.complete_state and buffer.complete_state.current_completion):
            choices = complete(self.session, self._typed)
            if len(choices) == 1:
                buffer.delete_before_cursor(choices[0].replaces)
                buffer.insert_text(choices[0].text + choices[0].offer.ending)
                return
            self._offer(choices)
        buffer.complete_next()
