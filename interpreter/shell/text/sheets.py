"""Draws what `show` and `order` report: the party, a character's sheet and the turn order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

from rich.text import Text

from rulewright.interpreter.model.instance_names import label_term
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.shell.text import layout
from rulewright.interpreter.shell.text.changes import unit_count
from rulewright.interpreter.shell.text.grids import view_blocks
from rulewright.interpreter.shell.text.layout import Block, joined, text
from rulewright.interpreter.shell.text.terminal import packed, plainly, terminal_width, width
from rulewright.interpreter.source.names import counted
from rulewright.interpreter.source.phrases import Phrase, Verbatim, series, term, tr, translated

_PLACES = (Phrase("pile"), Phrase("drawn"), Phrase("discards"))
_SHEET_BAR = 20
_LEAST_FOR_STATES = 16
_FEW_RESOURCES = 3
_LONGEST_SHORT_ENTRY = 30


def draw(report: Data, colour: bool) -> str:
    return layout.render(_sections(report), colour)


def _sections(report: Data) -> Iterator[Iterator[Block]]:
    if "shown" in report:
        for part in report["shown"]:
            yield from _sections(part)
    elif "view" in report:
        yield view_blocks(report)
    elif "deck" in report:
        yield _deck(report)
    elif "notes_by_owner" in report:
        found = report["notes_by_owner"]
        yield from (_notes(*each) for each in found.items())
        yield from () if found else [_remark(tr("no notes; keep one with `note [WHO] TEXT`"))]
    elif "order" in report:
        yield _order(report)
    elif "characters" in report:
        yield from _party(report)
    elif "options" in report:
        yield _values(report["options"], {}) if report["options"] else _remark(tr("no options"))
    elif "clock" in report:
        yield iter([_time(report) or text(tr("the clock has not started"))])
    else:
        yield from _sheet(report)


def _label(stat: str) -> Text:
    return text(term(stat, "stat"), "dim")


def _remark(words: str) -> Iterator[Block]:
    yield text(words, "dim")


def _time(report: Data) -> Text:
    running = [
        text(unit_count(unit, count), "bold") for unit, count in report["clock"].items() if count
    ]
    up = text(tr("{actor} is up", actor=report["actor"]) if report["actor"] else "", "bold green")
    return joined([*running, up], " · ")


def _errors(report: Data) -> Iterator[Block]:
    for name, message in report.get("errors", {}).items():
        yield layout.indented(
            text(tr("{name} cannot be worked out: {message}", name=name, message=message), "red")
        )


def _party(report: Data) -> Iterator[Iterator[Block]]:
    yield iter([_time(report)])
    sides: dict[str, list[Data]] = {name: [] for name in (*report.get("groups", ()), "")}
    for sheet in report["characters"]:
        sides[sheet.get("side", "")].append(sheet)
    for side, sheets in sides.items():
        # Kinds with the same figures and resources share their columns.
        alike: dict[tuple[tuple[str, ...], ...], list[Data]] = {}
        for sheet in (sheet for sheet in sheets if not sheet.get("offstage")):
            columns = (tuple(sheet.get(part, ())) for part in ("figures", "resources", "states"))
            alike.setdefault(tuple(columns), []).append(sheet)
        for place, same in enumerate(alike.values()):
            title = [text(side, "bold underline")] if side and not place else []
            yield chain(title, _group(same, report["actor"]))
    yield _offstage(sides)
    if not report["characters"]:
        yield _remark(tr("nobody is here yet; add someone with `add KIND NAME`"))
    if "world" in report:
        yield _world(report["world"])
        yield (layout.indented(_deck_counts(deck)) for deck in report.get("decks", ()))
        yield from map(view_blocks, report["views"])
    yield _errors(report)


def _offstage(sides: dict[str, list[Data]]) -> Iterator[Block]:
    """Only by name, to leave the screen to those in play."""
    rows = [
        [text(side, "dim"), text(series(names))]
        for side, sheets in sides.items()
        if (names := [sheet["name"] for sheet in sheets if sheet.get("offstage")])
    ]
    if rows:
        yield text(tr("offstage"), "bold underline")
        yield layout.columns(rows if rows[0][0] else [rows[0][1:]])


def _group(sheets: list[Data], actor: str | None) -> Iterator[Block]:
    """A row for each character; states and conditions that overrun it go on a line below."""
    names = _worth_a_column([sheet["resources"] for sheet in sheets])
    who = [
        text(f"▶ {sheet['name']}", "bold green")
        if sheet["name"] == actor
        else text(f"  {sheet['name']}", "bold")
        for sheet in sheets
    ]
    kinds = dict.fromkeys(term(sheet["kind"], "name") for sheet in sheets)
    title = text(f"  {series(kinds) if len(kinds) == 1 else ''}", "dim")
    heading, *rows = _gauge_rows([title, *who], sheets, names) or [text(""), *who]
    if heading.plain.strip():
        yield heading
    for row, sheet in zip(rows, sheets, strict=True):
        rest = [*(() if heading else _amounts(sheet, names)), *_status(sheet)]
        status = joined(rest, ", ")
        if row.cell_len + layout.GAP + status.cell_len <= terminal_width():
            yield joined([row, status], " " * layout.GAP)
        else:
            yield row
            yield layout.indented(status, 2 * layout.INDENT)
        yield from _errors(sheet)


def _gauge_rows(who: list[Text], sheets: list[Data], names: list[str]) -> list[Text]:
    """The fullest table that fits: bars shorten, and then what resets by itself is left out."""
    lasting = [name for name in names if not sheets[0]["resources"][name]["resets"]] or names
    states = max(width(series(sheet["states"].values())) for sheet in sheets)
    spare = terminal_width() - min(states, _LEAST_FOR_STATES)
    figures = [
        [_label(name), *(text(plainly(sheet["figures"][name])) for sheet in sheets)]
        for name in sheets[0].get("figures", ())
    ]
    for shown, bar in ((names, 10), (names, 5), (lasting, 10), (lasting, 5), (lasting, 0)):
        gauges = (
            [_label(name), *_gauges([sheet["resources"][name] for sheet in sheets], bar)]
            for name in shown
        )
        rows = list(zip(who, *figures, *gauges, strict=True))
        sizes = layout.column_widths(rows)
        if sum(size + layout.GAP for size in sizes) <= spare:
            return [joined(map(layout.padded, row, sizes), " " * layout.GAP) for row in rows]
    return []


def _worth_a_column(holdings: list[Data]) -> list[str]:
    """Among many resources, a count that nobody has begun to run up is left to the sheets."""
    return [
        name
        for name in holdings[0]
        if len(holdings[0]) <= _FEW_RESOURCES
        or any(held[name]["value"] or held[name]["start"] for held in holdings)
        or (len(holdings[0]) <= 2 * _FEW_RESOURCES and holdings[0][name]["max"])
    ]


def _amounts(sheet: Data, names: list[str]) -> Iterator[Text]:
    yield from (
        text(f"{term(k, 'stat')} {plainly(v)}") for k, v in sheet.get("figures", {}).items()
    )
    yield from (text(f"{term(name, 'stat')} {_amount(sheet['resources'][name])}") for name in names)


def _status(sheet: Data) -> Iterator[Text]:
    yield from (text(state) for state in sheet["states"].values())
    for held in sheet["conditions"]:
        details = series(filter(None, [*map(plainly, held.get("about", ())), held["time_left"]]))
        yield text(translated(held["name"]) + (f" ({details})" if details else ""), "yellow")


def _amount(resource: Data) -> str:
    return f"{resource['value']}" + ("" if resource["max"] is None else f"/{resource['max']}")


def _gauges(resources: list[Data], cells: int) -> list[Text]:
    amounts = [_amount(resource) for resource in resources]
    size = max(map(len, amounts), default=0)
    return [
        joined([text(amount.rjust(size)), _bar(resource, cells)])
        for amount, resource in zip(amounts, resources, strict=True)
    ]


def _bar(resource: Data, cells: int) -> Text:
    """A cell for each point where they fit. Only none looks empty, and only all looks full."""
    value, most = resource["value"], resource["max"]
    if most is None or most <= 0 or not cells:
        return text("")
    cells = min(cells, most)
    full = cells if value >= most else 0 if value <= 0 else max(value * cells // most, 1)
    return text("█" * full, "cyan") + text("░" * (cells - full), "dim")


def _deck_counts(deck: Data) -> Text:
    left, drawn, discards = (len(deck[place]) for place in _PLACES)
    counts = text(
        tr(
            "{left} left · {drawn} drawn · {discards} discarded",
            left=left,
            drawn=drawn,
            discards=discards,
        )
    )
    return joined([text(deck["deck"], "bold"), counts], "  ")


def _deck(deck: Data) -> Iterator[Block]:
    yield _deck_counts(deck)
    rows = []
    for place in filter(deck.get, _PLACES):
        names = [
            f"{translated(c)} ×{n}" if n > 1 else translated(c)
            for c, n in Counter[str](deck[place]).items()
        ]
        lines = packed(names, terminal_width() - len("  discards  "))
        rows.append([text(place, "dim"), text("\n".join(lines))])
    if rows:
        yield layout.columns(rows)


def _world(world: Data) -> Iterator[Block]:
    values = world["states"] | world["stats"] | world["derived"]
    entries = [
        f"{term(name, 'stat')} {_amount(resource)}" for name, resource in world["resources"].items()
    ]
    entries += [
        f"{term(k, 'stat')} {plainly(v, True)}"
        for k, v in values.items()
        if v not in ("", None, [], {})
    ]
    entries += [f"{name} {amount}" for name, amount in world.get("possessions", {}).items()]
    entries += [counted(len(world["notes"]), "note")] if "notes" in world else []
    if entries:
        lines = packed(entries, terminal_width() - width(f"  {tr('world')}  "))
        yield layout.columns([[text(tr("world"), "dim"), text("\n".join(lines))]])
    yield from _errors(world)


def _sheet(sheet: Data) -> Iterator[Iterator[Block]]:
    yield _vitals(sheet)
    values, unmodified = sheet["stats"] | sheet["derived"], sheet["unmodified"]
    maps = {name: value for name, value in values.items() if value and isinstance(value, dict)}
    for section in ("stats", "derived"):
        yield _values({k: v for k, v in sheet[section].items() if k not in maps}, unmodified)
    for name, entries in maps.items():
        yield _map(name, entries, unmodified.get(name, entries))
    if owned := sheet.get("possessions"):
        yield _map(tr("possessions"), owned, owned)
    if "notes" in sheet:
        yield _notes(tr("notes"), sheet["notes"])
    if unmodified:
        cause = tr("a condition or a feature") if "features" in sheet else tr("a condition")
        yield _remark(tr("* changed by {cause}; `why WHO.STAT` shows how", cause=cause))
    yield _errors(sheet)


def _notes(title: str, notes: list[Data]) -> Iterator[Block]:
    yield text(title, "bold")
    yield layout.columns(
        [
            [
                text(str(number), "dim"),
                text(Verbatim(f"{note['text']}{tr(' (secret)') * note['secret']}")),
            ]
            for number, note in enumerate(notes, 1)
        ]
    )


def _vitals(sheet: Data) -> Iterator[Block]:
    name = tr("world") if sheet["name"] == "world" else sheet["name"]
    kind = "" if sheet["kind"] == sheet["name"] else term(sheet["kind"], "name")
    about = [kind, *sheet.get("groups", ()), tr("offstage") if sheet.get("offstage") else ""]
    yield joined([text(name, "bold"), text(series(filter(None, about), " · "), "dim")], "  ")
    resources = sheet["resources"]
    gauges = _gauges([*resources.values()], min(_SHEET_BAR, terminal_width() // 4))
    rows = [[_label(name), gauge] for name, gauge in zip(resources, gauges, strict=True)]
    rows += [[_label(name), text(state)] for name, state in sheet["states"].items()]
    for section, title in (("conditions", tr("conditions")), ("features", tr("features"))):
        for number, held in enumerate(sheet.get(section, ())):
            rows.append([text("" if number else title, "dim"), _held(held)])
    if rows:
        yield layout.columns(rows)


def _held(held: Data) -> Text:
    """As in `Betsy (revolver) shots 4/6, 2 rounds left`."""
    label = held.get("label") or held["name"]
    sort = "" if label.startswith(held["name"]) else f"({translated(held['name'])})"
    given = {name: value for name, value in held["params"].items() if value not in (None, "")}
    resources, values = held.get("resources", {}), given | held.get("stats", {})
    state = [*_amounts(held, list(resources)), text(plainly(values, True) if values else "")]
    source = tr("from {granted_by}", granted_by=held["granted_by"]) if "granted_by" in held else ""
    name = joined([text(label_term(label), "yellow"), text(sort, "dim"), joined(state, ", ")])
    return joined([name, text(held["time_left"] or ""), text(source, "dim")], ", ")


def _map(name: str, entries: Data, before: Any) -> Iterator[Block]:
    yield text(name if isinstance(name, Verbatim) else term(name, "stat"), "bold")
    before = before or {}
    changed = {key: before.get(key) for key in entries if before.get(key) != entries[key]}
    yield from _values(entries, changed)


def _values(values: Data, unmodified: Data) -> Iterator[Block]:
    """Short values side by side, then each long one on a row of its own."""
    short, long = [], []
    for name, value in values.items():
        shown = text(plainly(value))
        if name in unmodified:
            shown = text(
                tr(
                    "{value}* (from {unmodified})",
                    value=plainly(value),
                    unmodified=plainly(unmodified[name]),
                ),
                "bold yellow",
            )
        is_long = width(term(name, "stat")) + shown.cell_len >= _LONGEST_SHORT_ENTRY
        if is_long or "\n" in shown.plain or (isinstance(value, list) and value[1:]):
            long.append((_label(name), shown))
        else:
            short.append((_label(name), shown))
    if short:
        yield layout.flowed(short)
    if long:
        yield layout.columns(long)


def _order(report: Data) -> Iterator[Block]:
    if not report["turns"]:
        yield text(tr("these rules have no turn order"))
    if time := _time(report):
        yield time
    for turn in report["turns"]:
        places = [place for place in report["order"] if place["turn"] == turn]
        if report["turns"][1:]:
            yield text(turn, "bold")
        if places:
            yield layout.columns([_place(*each) for each in enumerate(places, 1)], indent=0)
        else:
            yield text(
                tr("nobody takes a {turn} yet; add someone with `add KIND NAME`", turn=turn), "dim"
            )


def _place(number: int, place: Data) -> list[Text]:
    status = place["status"]
    style = {"up": "bold green", "waiting": ""}.get(status, "dim")
    rank = "" if place["order"] is None else plainly(place["order"])
    cells = (f"{'▶' if status == 'up' else ' '} {number}", place["name"], rank, status)
    return [text(cell, style) for cell in cells]
