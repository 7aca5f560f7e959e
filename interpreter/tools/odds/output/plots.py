"""Draws odds as an SVG or PNG picture, with matplotlib, which is an optional extra."""

from __future__ import annotations

import io
import warnings
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.shell.text.terminal import safe
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.tools.odds.output.bars import (
    Bar,
    bars_of,
    likeliest,
    outcomes_of,
    weight_of,
)
from rulewright.interpreter.tools.odds.questions.results import Forecast, Odds, Row, as_decimal

_FORMATS = ("svg", "png")
_MOST_LINES = 8
_MOST_TICKS = 25
_STYLE: Any = {
    "text.parse_math": False,  # a `$` in a name is only a dollar sign
    "text.usetex": False,
    "svg.fonttype": "none",  # so that the viewer's fonts draw any script
    "svg.hashsalt": "rulewright",
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def format_of(path: str) -> str:
    """The picture format that a file's name asks for. Raises `UsageError` if it cannot be drawn."""
    suffix = path.rpartition(".")[2].lower()
    if suffix not in _FORMATS or "." not in path:
        raise UsageError(
            tr("cannot tell what to draw in `{text}`", text=path),
            tr("end its name with `.svg` or `.png`"),
        )
    if find_spec("matplotlib") is None:
        raise UsageError(
            tr("`--plot` needs matplotlib"), tr("install it with `pip install matplotlib`")
        )
    return suffix


def draw_picture(forecast: Forecast, format: str) -> bytes:
    import matplotlib
    from matplotlib.figure import Figure

    picture = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of glyphs that its own font lacks
        figure = Figure(figsize=(8, 4.5), dpi=150)
        axes = figure.subplots()
        axes.set_title(safe(forecast.title)[:100])
        drawn = (_lines if forecast.rows[0].varied else _bars)(axes, forecast.rows)
        if len(drawn) > 1 or forecast.rows[0].varied:
            names = [safe(name)[:60] for name, _ in drawn]
            axes.legend([mark for _, mark in drawn], names, loc="upper left", bbox_to_anchor=(1, 1))
        metadata = {"Date": None} if format == "svg" else None
        figure.savefig(picture, format=format, bbox_inches="tight", metadata=metadata)
    return picture.getvalue()


def _bars(axes: Any, rows: Sequence[Row]) -> list[tuple[str, Any]]:
    every = [row.odds for row in rows]
    bars, drawn, size = bars_of(every), [], 0.8 / len(rows)
    any_refused = any(odds.refused for odds in every)
    for position, (rulebook, _, odds) in enumerate(rows):
        weights = [weight_of(odds, bar) for bar in bars] + [odds.distribution.refused] * any_refused
        heights = [100 * weight / odds.distribution.denominator for weight in weights]
        places = [place - 0.4 + size * (position + 0.5) for place in range(len(weights))]
        drawn.append((rulebook, axes.bar(places, heights, size)))
        if odds.runs:
            lows, highs = zip(*map(odds.interval_of, weights), strict=True)
            axes.vlines(places, [100 * n for n in lows], [100 * n for n in highs], "black")
    _label_places(axes, [bar.label for bar in bars] + ["(refused)"] * any_refused)
    axes.set_ylabel("chance (%)")
    return drawn


def _lines(axes: Any, rows: Sequence[Row]) -> list[tuple[str, Any]]:
    """The first varied name runs along the bottom; each rulebook and other case has its lines."""
    along, every = next(iter(rows[0].varied)), [row.odds for row in rows]
    labels = list(dict.fromkeys(row.varied[along] for row in rows))
    is_scale = all(label.removeprefix("-").isdecimal() and len(label) < 15 for label in labels)
    places = {label: int(label) if is_scale else place for place, label in enumerate(labels)}
    series: dict[str, dict[int, Odds]] = {}
    for rulebook, varied, odds in rows:
        others = [f"{name}={value}" for name, value in varied.items() if name != along]
        name = " ".join([rulebook, *others]).strip()
        series.setdefault(name, {})[places[varied[along]]] = odds
    values, is_numeric = outcomes_of(every), all(odds.is_numeric for odds in every)
    is_test = all(isinstance(value, bool) for value in values)
    bars = [Bar("true", [True])] if is_test else likeliest(every, values, _MOST_LINES)
    drawn = []
    for position, (name, points) in enumerate(series.items()):
        xs = sorted(points)
        if is_numeric:
            means = [_mean(points[x]) for x in xs]
            drawn.append((name or "mean", axes.plot(xs, means, marker=".")[0]))
            continue
        for place, bar in enumerate(bars):
            shares = [
                100 * weight_of(points[x], bar) / points[x].distribution.denominator for x in xs
            ]
            dashes = ("-", "--", ":", "-.")[position % 4]
            line = axes.plot(
                xs, shares, dashes, marker=".", color=f"C{place if bars[1:] else position}"
            )
            drawn.append((f"{name}: {bar.label}" if name else bar.label, line[0]))
    if not is_scale:
        _label_places(axes, labels)
    axes.set_xlabel(safe(along))
    axes.set_ylabel("mean" if is_numeric else "chance (%)")
    axes.grid(alpha=0.3)
    return drawn[: 2 * _MOST_LINES]


def _mean(odds: Odds) -> float:
    return float("nan") if odds.mean is None else float(as_decimal(odds.mean))


def _label_places(axes: Any, labels: list[str]) -> None:
    places = range(0, len(labels), len(labels) // _MOST_TICKS + 1)
    shown = [safe(labels[place])[:40] for place in places]
    slant = {"rotation": 45, "ha": "right"} if sum(map(len, shown)) > 60 else {}
    axes.set_xticks(places, shown, **slant)
