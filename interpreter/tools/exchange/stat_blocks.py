"""Reads a creature's printed stat block, in the way that the rulebook declares."""

from __future__ import annotations

import math
import re
from collections import deque
from contextlib import suppress
from fractions import Fraction

from rulewright.interpreter.model import dice
from rulewright.interpreter.model.errors import CommandError, past_limit
from rulewright.interpreter.model.symbols import Field, Role
from rulewright.interpreter.model.types import NUMERIC, TEXT, Tag
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.syntax.characters import fold
from rulewright.interpreter.syntax.line_patterns import DICE, NUMBER, any_of
from rulewright.interpreter.tools.exchange import printed_lines
from rulewright.interpreter.tools.exchange.block_patterns import Call, Patterns, texts_of
from rulewright.interpreter.tools.exchange.labels import Labels
from rulewright.interpreter.tools.exchange.numbers import read_dice
from rulewright.interpreter.tools.exchange.paragraphs import Paragraphs
from rulewright.interpreter.tools.exchange.plain import ITEM, items_in
from rulewright.interpreter.tools.exchange.sheet import Raw

MOST_CHARACTERS = 50_000
FEWEST_VALUES = 3  # with fewer, a text is not taken for a stat block
_LONGEST_LINE = 2_000  # a longer one can only be prose
_LONGEST_KEY = 60
_GAP = r"[\s,;:/|.。・]*+"
# `3D6 × 5`, `(2D6+6) × 5` or `(3D6 × 5)`
_ROLL = rf"(?=[( ]*+[0-9]*+d[0-9])[( ]*+({DICE})[ )]*+(?:[*x] *+([0-9]{{1,4}})[ )]*+)?"
_AVERAGE = re.compile(
    rf"({NUMBER})(?: *+[*x] *+([0-9]{{1,4}})(?![0-9]))?%? *+(?:{_ROLL}|\([-+][0-9]++\))?",
    re.IGNORECASE,
)
_ROLLED = re.compile(rf"{_ROLL}(?:=? *+({NUMBER}))?", re.IGNORECASE)
_DICE = re.compile(DICE, re.IGNORECASE)


class Reading:
    """`values` has text by label, as a file of characters would, and the line that gave it."""

    def __init__(self) -> None:
        self.name = ""
        self.values: dict[str, tuple[Raw, str]] = {}
        self.tabled = 0  # how many of them stood in a table
        self.calls: list[Call] = []
        self.averaged: list[str] = []
        self.unread: list[str] = []


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


class Layout:
    """One of the rulebook's `stat_blocks`."""

    def __init__(self, declared: Declaration, labels: Labels) -> None:
        self.labels, book = labels, labels.book
        self.kind = book.kinds[declared.text("for")]
        extra = declared.section("labels")
        self.fields = [
            (field, _compiled(any_of([name, *field.declared.aliases, *texts_of(extra.get(name))])))
            for name, field in self.kind.fields.items()
            if not field.declared.flag("hidden") and not field.is_own_name
        ]
        self.declared = declared
        ignored = texts_of(declared, "ignores")
        self.lists = {
            name: Patterns(book, texts_of(listed), {"value": self.kind.fields[name].type.item})
            for name, listed in declared.section("lists").items()
        }
        stored = {f.name: f.type for f in self.kind.with_role(Role.STAT, Role.RESOURCE)}
        self.whole = Patterns(book, texts_of(declared, "values"), stored, ignored)
        self.paragraphs = Paragraphs(book, declared)
        self.lines = []
        for name, line in declared.section("lines").items():
            procedure = book.procedures_in(line.span)[name]
            holes = {k: p.type for k, p in procedure.parameters.items()}
            self.lines.append((procedure, Patterns(book, texts_of(line), holes, ignored)))
        self.filler = _compiled(f"{_GAP}(?:{any_of(ignored)}{_GAP})*+")
        self.blank = _compiled(f"(?:{any_of(texts_of(declared, 'blanks'))})(?![0-9])")

    def read(self, text: str) -> Reading:
        if len(text) > MOST_CHARACTERS:
            raise past_limit(
                tr("this stat block is"), MOST_CHARACTERS, "characters", tr("give one block")
            )
        found, under = Reading(), None
        printed = printed_lines.of(text)
        printed, found.tabled = printed_lines.without_tables(printed, self._labels_in)
        later: list[str] = []
        if self.paragraphs.takers:
            printed, later = self.paragraphs.split(printed, self._starts_anew)
        lines, is_first, follows_prose = deque(printed), True, False
        while lines:
            line, was_unread = lines.popleft(), len(found.unread)
            is_short = len(line) <= _LONGEST_LINE
            field, at = self._label(fold(line), 0) if is_short else (None, 0)
            if field and field.name in self.lists:
                under, line = field, line[self._past_filler(fold(line), at) :]
                self._list(found, field, self._unwrapped(field, line, lines))
            elif is_short and (self._patterned(found, line) or self._values(found, line)):
                under = None
            elif is_first:
                end = mark.start() if (mark := re.search("[,(]", fold(line))) else len(line)
                found.name = line[:end].strip()
                found.unread += [line] if line[end:] else []
            elif is_short and self._entries(found, line, under, lines):
                pass
            elif follows_prose and line[0].islower():
                found.unread[-1] += f" {line}"  # a sentence that wrapped
                continue
            else:
                found.unread.append(line)
            follows_prose, is_first = len(found.unread) > was_unread, False
        calls, unread = self.paragraphs.read(later, found.name, self._as_call)
        found.calls += calls
        found.unread += unread
        return found

    def _labels_in(self, line: str) -> list[str]:
        """Its labels, if it has nothing else and each is of a number."""
        folded, at, labels = fold(line), 0, []
        while self._past_filler(folded, at) < len(line) <= _LONGEST_LINE:
            field, end = self._label(folded, at)
            if not field or field.type.present not in NUMERIC:
                return []
            labels.append(line[at:end].strip(" |"))
            at = end
        return labels

    def _starts_anew(self, line: str) -> bool:
        if len(line) > _LONGEST_LINE:
            return False
        field, end = self._label(fold(line), 0)
        is_labelled = field and (not line[0].islower() or line[end:].lstrip(" :")[:1].isdigit())
        return bool(is_labelled or self._as_call(line) or self.whole.match(line))

    def _past_filler(self, folded: str, at: int) -> int:
        filler = self.filler.match(folded, at)
        return filler.end() if filler else at

    def _label(self, folded: str, at: int) -> tuple[Field | None, int]:
        """The longest label, which may itself start with a word that is ignored, and its end."""
        starts = {at, self._past_filler(folded, at)}
        hits = (
            (f, m.end())
            for f, label in self.fields
            for s in starts
            if (m := label.match(folded, s))
        )
        return max(hits, key=lambda hit: hit[1], default=(None, at))

    def _as_call(self, line: str) -> Call | None:
        for procedure, patterns in self.lines if len(line) <= _LONGEST_LINE else ():
            if fit := patterns.match(line):
                return Call(line, procedure, *fit)
        return None

    def _patterned(self, found: Reading, line: str) -> bool:
        """One of `lines` or of `values`. Lists and maps grow, and other values stand."""
        if call := self._as_call(line):
            found.calls.append(call)
            return True
        if not (fit := self.whole.match(line)):
            return False
        values, is_whole = fit
        for name, raw in values.items():
            if isinstance(raw, str) and self.blank.fullmatch(fold(raw)):
                continue
            match found.values.setdefault(name, (raw, line))[0], raw:
                case list(old), list(new):
                    old += [item for item in new if item not in old]
                case dict(old), dict(new):
                    old |= new
                case old, new:
                    is_whole &= old == new
        found.unread += [] if is_whole else [line]
        return True

    def _values(self, found: Reading, line: str) -> bool:
        """A run of labels, each with its value. From where that ends, the line is kept."""
        folded, at, start = fold(line), 0, 0
        while self._past_filler(folded, at) < len(line):
            field, end = self._label(folded, at)
            value = field and self._value(found, field, line, self._past_filler(folded, end))
            if not field or not value or found.values.get(field.name, value)[0] != value[0]:
                found.unread += [line[start:].lstrip(" ,;")] if at else []
                return at > 0
            if value[0]:
                found.values[field.name] = value[0], line[at : value[1]].strip(" ,;")
            start, at = at, value[1]
        return True

    def _value(self, found: Reading, field: Field, line: str, at: int) -> tuple[str, int] | None:
        """The value's text, which is empty for a blank that changes nothing, and where it ends."""
        folded, type = fold(line), field.type.present
        if type in NUMERIC:
            if hit := _AVERAGE.match(folded, at):
                return str(int(hit[1]) * int(hit[2] or 1)), hit.end()
            if (hit := _ROLLED.match(folded, at)) and (average := hit[3] or _average(hit)):
                is_news = not hit[3] and field.name not in found.values
                found.averaged += [f"{field.name} {average}"] * is_news
                return average, hit.end()
        if type.tag is Tag.DICE and (hit := _DICE.match(folded, at)):
            return hit[0], hit.end()
        if hit := self.blank.match(folded, at):
            is_zero = field.role is not Role.RESOURCE and (type in NUMERIC or type.tag is Tag.DICE)
            return "0" if is_zero else "", hit.end()
        is_labelled = folded[:at].rstrip().endswith(":") and line[at:]
        is_words = type == TEXT or type.tag is Tag.LIST
        return (line[at:].rstrip(".。"), len(line)) if is_words and is_labelled else None

    def _unwrapped(self, field: Field, line: str, lines: deque[str]) -> str:
        """A list goes on to the next line if it breaks off in the middle of an entry."""
        while lines and len(line) < _LONGEST_LINE and ITEM.search(fold(line)):
            last = ITEM.findall(fold(line))[-1]
            following = next(iter(ITEM.findall(fold(lines[0]))), "")
            patterns = self.lists[field.name]
            is_open = last.strip() and not patterns.match(last) and last[-1] not in ".。"
            if not is_open or not patterns.match(f"{last} {following}"[:_LONGEST_LINE]):
                break
            line += " " * line[-1].isascii() + lines.popleft()
        return line

    def _entry(self, field: Field, item: str) -> tuple[str, str] | None:
        fit = self.lists[field.name].match(item)
        if not fit or not fit.is_whole or not 0 < len(str(fit.values["key"])) < _LONGEST_KEY:
            return None
        return str(fit.values["key"]), str(fit.values["value"])

    def _list(self, found: Reading, field: Field, line: str) -> None:
        unread = []
        for item in _items(line):
            entry = self._entry(field, item)
            label = f"{field.name}.{self.labels.key(field, entry[0])}" if entry else ""
            if not entry or found.values.setdefault(label, (entry[1], item))[0] != entry[1]:
                unread.append(item)
        found.unread += [", ".join(unread)] if unread else []

    def _entries(self, found: Reading, line: str, under: Field | None, lines: deque[str]) -> bool:
        """A line of entries goes on a list above it; elsewhere their names must be known."""
        first = next(iter(_items(line)), "")
        for field in (self.kind.fields[name] for name in self.lists):
            entry = self._entry(field, first)
            if entry and (field is under or self.labels.known_name(field, entry[0])):
                self._list(found, field, self._unwrapped(field, line, lines))
                return True
        return False


def _items(line: str) -> list[str]:
    return [part for part in items_in(line) if part.strip(".。")]


def _average(roll: re.Match[str]) -> str:
    """Plain dice are symmetrical, so their mean is halfway between their ends."""
    with suppress(CommandError):
        if (value := read_dice(roll[1])) is not None:
            return str(math.floor(Fraction(sum(dice.bounds(value)), 2) * int(roll[2] or 1)))
    return ""


def best_reading(text: str, labels: Labels) -> tuple[Layout, Reading] | None:
    """By the layout that gets the most from the text, if that is enough."""
    layouts = (
        Layout(each, labels) for each in labels.book.declared.section("stat_blocks").values()
    )
    readings = [(layout, layout.read(text)) for layout in layouts]
    best = max(readings, key=lambda pair: len(pair[1].values), default=None)
    if not best or len(best[1].values) < FEWEST_VALUES:
        return None
    # A table and nothing more is a spreadsheet.
    return best if len(best[1].values) > best[1].tabled or best[1].calls else None
