"""Every code that lint adds to those of loading: its severity and what it means."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.interpreter.source.diagnostics import Diagnostic, Severity
from rulewright.interpreter.source.positions import Span


class Check(NamedTuple):
    severity: Severity
    summary: str


CHECKS = {
    "example-failed": Check("error", "A line of an example fails."),
    "table-gap": Check("error", "Numbers between two rows of a table have no row."),
    "table-overlap": Check("error", "Two rows of a table hold the same number."),
    "missing-row": Check("error", "A table's dice can give a result beyond its rows."),
    "unreachable-row": Check("warning", "A table's dice cannot reach a row."),
    "unreachable-state": Check("warning", "No transition leads to a state."),
    "no-transition": Check("error", "An assignment that no transition allows."),
    "guard-loop": Check("error", "Guards fire one another without end."),
    "always-true": Check("warning", "A comparison cannot be false."),
    "never-true": Check("warning", "A comparison cannot be true."),
    "lookup-can-miss": Check("warning", "A lookup can ask for a row or an item that is not there."),
    "unmatched-row": Check("warning", "A `match` has no case for a row that a pack adds."),
    "idle-fallback": Check("warning", "A `??` does not catch what can fail before it."),
    "unknown-map-key": Check("warning", "A key is not among its map's `names`."),
    "zero-divisor": Check("warning", "A divisor can be 0."),
    "bonus-replaces": Check("warning", "A modifier written as `+4` sets the value to 4."),
    "literal-key": Check("warning", "A key in `{t: 3}` is the word, though `t` is a variable."),
    "out-of-bounds": Check("error", "A value is outside `min` and `max`, or not among `values`."),
    "impossible-bounds": Check("error", "A `min` is above its `max`."),
    "impossible-dice": Check("error", "Dice that cannot be rolled."),
    "missing-return": Check("warning", "A procedure gives a result on some paths only."),
    "unreachable-code": Check("warning", "A line or a case can never run."),
    "endless-loop": Check("error", "A loop, or a rule that calls itself, has no way out."),
    "circular-definition": Check("error", "A value is worked out from itself."),
    "no-effect": Check("warning", "A line works a value out and does nothing with it."),
    "unused-local": Check("warning", "A `let` is never read."),
    "unused-parameter": Check("warning", "Nothing reads a parameter."),
    "unused-procedure": Check("warning", "Nothing calls a private procedure."),
    "unused-table": Check("warning", "Nothing uses a table."),
    "unused-condition": Check("warning", "Nothing applies or tests a condition."),
    "alias-collision": Check("error", "One word would name two things."),
    "secret-shown": Check("warning", "A value that players see is worked out from the GM's."),
    "closed-to-players": Check("warning", "A procedure for players needs what only the GM gives."),
    "missing-translation": Check("warning", "A catalogue lacks a name or a text."),
    "stale-translation": Check("warning", "A catalogue has an entry that nothing uses."),
    "wrong-placeholder": Check("error", "A translation's placeholders are not its original's."),
    "untypable-translation": Check("warning", "A name's translation has a sign in it."),
    "misfit-replacement": Check("error", "A house rule's change does not fit its base."),
    "changed-result": Check("warning", "A replaced procedure gives another type of result."),
    "misspelt-replacement": Check(
        "warning", "A house rule's new name is nearly one of the base's."
    ),
    "not-included": Check("warning", "No rulebook includes a file of rules."),
    "unused-ignore": Check("warning", "A silencing comment silences nothing."),
}

# Of the warnings that a house rule causes in its base, these can stop a game. The rest are what
# changing a rule is bound to do, such as leave a helper unused.
RUNTIME_FAULTS = ("lookup-can-miss", "unmatched-row", "zero-divisor")


def finding(code: str, message: str, span: Span | None, hint: str) -> Diagnostic:
    return Diagnostic(code, message, span, hint, CHECKS[code].severity)


def quoted(span: Span) -> str:
    """A piece of code, short enough for a message."""
    text = " ".join(span.text.split())
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"
