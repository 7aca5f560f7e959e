"""The range, mean and distribution of the dice under the cursor."""

from __future__ import annotations

from contextlib import suppress

from rulewright.api.probability import Odds, odds
from rulewright.interpreter.model.errors import CommandError
from rulewright.interpreter.tools.editor.drift import Place
from rulewright.interpreter.tools.editor.hover import as_text, fenced
from rulewright.interpreter.tools.editor.view import View
from rulewright.interpreter.tools.odds.output.bars import bars_of, label_of, weight_of

_SECONDS = 1
_LONGEST_BAR = 24


def describe_dice(view: View, path: str, offset: int) -> tuple[Place, str] | None:
    """Of the longest sum there that has nothing in it but dice and numbers."""
    rolls, reason = view.rolls_at(path, offset), ""
    for place, span in rolls:
        text = " ".join(span.text.split())
        with suppress(RecursionError):
            try:
                return place, _described(text, odds(text, budget=_SECONDS))
            except CommandError as error:
                is_open = error.code == "unknown-name"
                reason = "Their odds depend on the game." if is_open else as_text(error.message)
    return (rolls[-1][0], f"{fenced(rolls[-1][1].text)}\n\n{reason}") if rolls else None


def _described(text: str, found: Odds) -> str:
    bars, values = bars_of([found]), list(found)
    shares = [weight_of(found, bar) / found.distribution.denominator for bar in bars]
    width = max(len(bar.label) for bar in bars)
    rows = (
        f"{bar.label:>{width}} {share:7.2%} {'█' * round(_LONGEST_BAR * share / max(shares))}"
        for bar, share in zip(bars, shares, strict=True)
    )
    summary = ""
    if found.mean is not None:
        end = "or more" if found.residual else f"to {label_of(values[-1])}"
        summary = f": {label_of(values[0])} {end}, mean {round(float(found.mean), 2):g}"
    return f"**{as_text(text)}**{summary}\n\n" + fenced("\n".join(map(str.rstrip, rows)))
