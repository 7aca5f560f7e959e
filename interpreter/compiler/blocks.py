"""Statements in turn, kept as lines so that whoever holds them can run them without a call."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from rulewright.interpreter.compiler.closures import folded, marked, negated, polarity
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.runtime.compiled_rulebook import Closure, Frame
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.source.positions import Span


class Origin(NamedTuple):
    """Where a line was written, and the inlined calls that brought it, innermost first."""

    span: Span | None = None
    calls: tuple[tuple[str, Span], ...] = ()

    def blame(self, error: CommandError) -> None:
        error.span = error.span or self.span
        error.chain += self.calls


# A test, the value that it must give for the statement to run, and the statement.
Line: TypeAlias = tuple[Closure | None, bool, Closure, Origin]


class Lines(NamedTuple):
    """If the block ends with `return`, that line is left out, and `result` gives its value."""

    first: tuple[Line, ...]
    result: Closure | None = None
    last: Origin = Origin()

    def called_from(self, name: str, span: Span) -> Lines:
        def longer(origin: Origin) -> Origin:
            return origin._replace(calls=(*origin.calls, (name, span)))

        first = tuple((*line[:3], longer(line[3])) for line in self.first)
        return Lines(first, self.result, longer(self.last))


def returning(value: Closure) -> Closure:
    return marked(folded(lambda run, frame: (value(run, frame),), value), result=value)


def only_if(test: Closure, body: Closure) -> Closure:
    bare, holds = polarity(test)
    # Where both links must pass, most runs stop at the first, which a block can try by itself.
    if getattr(bare, "decisive", holds) is not holds and len(links := vars(bare)["links"]) == 2:
        for link, ending in reversed(links):
            body = only_if(negated(link) if ending else link, body)
        return body
    return marked(
        lambda run, frame: body(run, frame) if bare(run, frame) is holds else None,
        parts=(bare, holds, body),
    )


def block_of(statements: Sequence[tuple[Closure, Span]]) -> Closure:
    """Runs statements in turn, and gives a fault that has no place yet its statement's."""
    lines: list[Any] = []
    for each, span in statements:
        own = (*getattr(each, "parts", (None, True, each)), Origin(span))
        lines += getattr(each, "spliced", [own])
    result, last = None, Origin()
    if statements and hasattr(ending := statements[-1][0], "result"):
        result, last = ending.result, lines.pop()[-1]
    first, cost = tuple(lines), len(statements)

    def block(run: Transaction, frame: Frame) -> Any:
        run.steps -= cost
        if run.steps < 0:
            run.spend(0)
        try:
            for test, holds, line, origin in first:  # noqa: B007, as a fault reads it
                if (not test or test(run, frame) is holds) and (
                    signal := line(run, frame)
                ) is not None:
                    return signal
            origin = last
            return result and (result(run, frame),)
        except CommandError as error:
            origin.blame(error)
            raise

    return marked(block, lines=Lines(first, result, last))


def lines_of(block: Closure) -> Lines:
    return getattr(block, "lines", None) or Lines(((None, True, block, Origin()),))


def result_of(lines: Lines, no_result: Callable[[], None]) -> Closure:
    """Runs a procedure's lines, with no count of steps or of depth, and gives what it returns."""
    first, result, last = lines

    def only_result(run: Transaction, frame: Frame) -> Any:
        try:
            return result(run, frame)  # type: ignore[misc]
        except CommandError as error:
            last.blame(error)
            raise

    def run_lines(run: Transaction, frame: Frame) -> Any:
        try:
            for test, holds, line, origin in first:  # noqa: B007, as a fault reads it
                if (not test or test(run, frame) is holds) and (
                    signal := line(run, frame)
                ) is not None:
                    return signal[0] if signal else no_result()
            origin = last
            return result(run, frame) if result else no_result()
        except CommandError as error:
            origin.blame(error)
            raise

    return only_result if result and not first else run_lines
