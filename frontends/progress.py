"""One line on the terminal that shows how long work is going, and is wiped when it ends."""

from __future__ import annotations

import sys
from time import monotonic
from typing import TYPE_CHECKING

from rulewright.frontends import console
from rulewright.interpreter.shell.text.terminal import clipped, pad, terminal_width, width
from rulewright.interpreter.source.phrases import tr

if TYPE_CHECKING:
    from rulewright.interpreter.tools.odds.budget import Progress
    from rulewright.interpreter.tools.odds.forecasts.report import Estimate

_QUIET_SECONDS = 0.5
_BAR_CELLS = 24


class ProgressLine:
    """Draws nothing for quick work, or where standard error is not a terminal."""

    def __init__(self) -> None:
        self._started = monotonic()
        self._drawn = 0

    def of_command(self, progress: Progress | Estimate | None) -> None:
        """A forecast's first estimate is shown at once."""
        if progress is None or isinstance(progress, tuple):
            self.of_exact(progress)
        else:
            self._draw(progress.line)

    def of_exact(self, progress: Progress | None) -> None:
        """Exact work cannot tell how much is left. None means that it has ended."""
        if progress is None:
            self.wipe()
        elif progress.seconds >= _QUIET_SECONDS:
            doing = ", " + progress.doing if progress.doing else ""
            self._draw(
                tr(
                    "working out the odds: {seconds} s{doing} (Ctrl-C stops)",
                    seconds=f"{progress.seconds:.0f}",
                    doing=doing,
                )
            )

    def of_runs(self, done: int, total: int) -> None:
        seconds = monotonic() - self._started
        if seconds >= _QUIET_SECONDS:
            bar = ("█" * (_BAR_CELLS * done // total)).ljust(_BAR_CELLS, "░")
            left = ""
            if done:
                left = tr(", {seconds} s left", seconds=f"{seconds * (total - done) / done:,.0f}")
            self._draw(
                tr(
                    "{bar} {done} of {total} runs{left}",
                    bar=bar,
                    done=f"{done:,}",
                    total=f"{total:,}",
                    left=left,
                )
            )

    def wipe(self) -> None:
        if self._drawn:
            # Two more cells for the `^C` that the terminal may have echoed.
            sys.stderr.write("\r" + " " * (self._drawn + 2) + "\r")
            sys.stderr.flush()
            self._drawn = 0

    def _draw(self, text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            with console.language_for().active():
                text = pad(clipped(text, terminal_width() - 3), self._drawn)
            sys.stderr.write(f"\r{text}")
            sys.stderr.flush()
            self._drawn = width(text)
