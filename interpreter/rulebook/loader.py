"""Reads a rulebook with everything that it includes and extends."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from itertools import count

import attrs

from rulewright.interpreter.rulebook import merging, packs, parameter_groups, unread_entries
from rulewright.interpreter.rulebook.format import FORMAT_VERSION, SORTS
from rulewright.interpreter.rulebook.later_names import Contested, contested
from rulewright.interpreter.rulebook.model import Declaration, walk
from rulewright.interpreter.rulebook.reader import Reader
from rulewright.interpreter.source import limits
from rulewright.interpreter.source.diagnostics import Mistake, Problems, RulebookError
from rulewright.interpreter.source.files import ADDED_FOLDER, Bundle, Link
from rulewright.interpreter.source.names import normal
from rulewright.interpreter.source.nodes import Mapping, Node, Scalar
from rulewright.interpreter.source.positions import SourceFile, Span
from rulewright.interpreter.source.yaml_cache import read_cached_yaml

Parse = Callable[[SourceFile, Problems], Node | None]
_NOT_INHERITED = ("examples", "title", "doc", "ruling", "aliases")


def read_rulebook(
    reference: str,
    files: Bundle,
    problems: Problems,
    lazily: bool = False,
    parse: Parse = read_cached_yaml,
    yielded: Contested | None = None,
) -> tuple[Declaration, Bundle, Contested | None]:
    """Raises `RulebookError` if a file is missing or unreadable; notes other mistakes.

    `lazily` lets a pack leave its presets and rows unread, and so their mistakes unnoted.
    The names that are `yielded` are those that an earlier reading found contested.
    """
    limits.allow_deep_recursion()
    loader = _Loader(files, problems, lazily, parse, yielded)
    loader.layer(Link("", reference), None, ())
    loader.bundle.added = files.added
    added = [SourceFile(ADDED_FOLDER + name, text) for name, text in files.added.items()]
    of_game = [entry for file in added for entry in loader.pack(file)]
    if loader.incomplete:
        raise RulebookError(problems)
    book, *house_rules = loader.layers
    names = contested([book, *(entry.declared for entry in loader.layers[book])], house_rules)
    packs.add(book, loader.layers[book], problems)
    for layer in house_rules:
        layer.nulls |= {key for key in _NOT_INHERITED if key not in layer.values}
        book = _with_house_rule(book, layer, loader.layers[layer], problems)
    packs.add(book, of_game, problems)
    parameter_groups.expand(book, problems)
    parameter_groups.place_new_parameters(book, problems)
    for declared in walk(book):
        _require_keys(declared, problems)
    return book, loader.bundle, names


def _with_house_rule(
    base: Declaration, layer: Declaration, entries: list[packs.Entry], problems: Problems
) -> Declaration:
    """Its packs come after its changes, apart from the entries that it changes itself."""
    changed = {(entry.home, entry.declared.name) for entry in packs.entries_of(layer)}
    first, last = [], []
    for entry in entries:
        siblings, name = entry.siblings_in(base), entry.declared.name
        if (entry.home, name) in changed and siblings is not None and name not in siblings:
            first.append(entry)
        else:
            last.append(entry)
    packs.add(base, first, problems)
    _make_way(base.section("presets"), layer)
    book = merging.overlay(base, layer, problems)
    packs.add(book, last, problems)
    return book


def _make_way(presets: dict[str, Declaration], layer: Declaration) -> None:
    """A house rule's kind takes its name from a pack's preset, and what it changes must be read."""
    for name in presets.keys() & layer.section("presets").keys():
        presets[name].section("(values)")
    for name in presets.keys() & layer.section("kinds").keys() - layer.section("presets").keys():
        if presets[name].pack:
            del presets[name]


def _require_keys(declared: Declaration, problems: Problems) -> None:
    if declared.broken or declared.sort == "rulebook":
        return
    for name, key in SORTS[declared.sort].keys.items():
        is_required = key.required and not declared.section(key.unless)
        if is_required and name not in declared.values and name not in declared.sections:
            named = f"`{declared.name}` " if not declared.name.isdigit() else ""
            message = f"the {declared.sort} {named}has no `{name}`"
            hint = f"add `{name}:` ({key.help[0].lower()}{key.help[1:].rstrip('.')})"
            problems.add("missing-key", message, declared.span, hint)


@attrs.define
class _Loader:
    files: Bundle
    problems: Problems
    lazily: bool
    parse: Parse
    yielded: Contested | None
    bundle: Bundle = attrs.Factory(Bundle)
    layers: dict[Declaration, list[packs.Entry]] = attrs.Factory(dict)  # bases first, with packs
    layer_paths: set[str] = attrs.Factory(set)
    pack_paths: set[str] = attrs.Factory(set)
    pack_numbers: Iterator[int] = attrs.Factory(lambda: count(1))
    incomplete: bool = False

    def layer(self, link: Link, span: Span | None, extending: tuple[str, ...]) -> None:
        file = self.open(link, span)
        if file is None:
            return
        identity = os.path.realpath(file.path)
        if identity in extending or len(extending) > limits.DEPTH:
            problem = "in a circle" if identity in extending else f"over {limits.DEPTH} deep"
            self.fail("cycle", f"rulebooks extend each other {problem}", span, "remove this one")
        elif identity not in self.layer_paths and (book := self.read(file, span, main=True)):
            self.layer_paths.add(identity)
            for base in book.scalars("extends"):
                self.layer(Link(file.path, base.text), base.span, (*extending, identity))
            self.layers[book] = []
            self.includes(book, book, file, os.path.dirname(file.path), {identity})
            for declared in walk(book):
                declared.from_house_rule = "extends" in book.values

    def includes(
        self, book: Declaration, part: Declaration, file: SourceFile, folder: str, seen: set[str]
    ) -> None:
        for name in part.scalars("packs"):
            pack = self.open(Link(file.path, name.text, folder), name.span)
            if pack and os.path.realpath(pack.path) not in self.pack_paths:
                self.pack_paths.add(os.path.realpath(pack.path))
                self.layers[book] += self.pack(pack)
        names = {os.path.normpath(name.text): name for name in part.scalars("include")}
        for name in names.values():
            included = self.open(Link(file.path, name.text, folder), name.span)
            if included is None or os.path.realpath(included.path) in seen:
                continue
            seen.add(os.path.realpath(included.path))
            if more := self.read(included, name.span, main=False):
                for base in more.scalars("extends"):
                    message = "only a rulebook's main file may have `extends`"
                    self.fail("unknown-key", message, base.span, "move it there")
                merging.include(book, more, self.problems)
                self.includes(book, more, included, folder, seen)

    def pack(self, file: SourceFile) -> list[packs.Entry]:
        known = len(self.problems)
        file, unread = unread_entries.set_aside(file) if self.lazily else (file, [])
        root = self.parse(file, self.problems)
        if root is None:
            self.incomplete |= len(self.problems) > known
        elif not isinstance(root, Mapping):
            hint = "start it with a key, such as `presets:`"
            self.fail("not-a-rulebook", "this is not a pack", file.span(), hint)
        elif self.knows_format(root):
            root = packs.content_only(root, self.problems)
            content = Reader(self.problems).declaration("rulebook", "", file.span(), root)
            entries, number = list(packs.entries_of(content)), next(self.pack_numbers)
            if unread:
                tables = content.section("tables")
                for table, declared in unread:
                    section = "tables" if table else "presets"
                    entries.append(packs.Entry(section, tables.get(table), declared))
                entries.sort(key=lambda entry: entry.declared.span.line)
            for entry in entries:
                entry.declared.pack = number
            return entries
        return []

    def open(self, link: Link, span: Span | None) -> SourceFile | None:
        try:
            file = self.files.open(link)
        except Mistake as mistake:
            found = mistake.diagnostic
            self.fail(found.code, found.message, span, found.hint)
            return None
        self.bundle.add(link, file)
        if self.yielded and file.path in self.yielded.paths:
            return self.yielded.respelt(file, self.parse(file, Problems()))
        return file

    def read(self, file: SourceFile, mention: Span | None, main: bool) -> Declaration | None:
        found = Problems()
        root = self.parse(file, found)
        if main and mention and not (isinstance(root, Mapping) and "format" in root.entries):
            # Any YAML file could be named here, so show nothing of one that is no rulebook.
            looks_like_one = any(line.startswith("format:") for line in file.text.splitlines())
            if not looks_like_one:
                hint = "a rulebook has `format: 1` at the top"
                self.fail("not-a-rulebook", "this file is not a rulebook", mention, hint)
                return None
        self.problems += found
        if root is None and (found or not main):
            self.incomplete |= bool(found)
            return None
        if not isinstance(root, Mapping):
            hint = "start it with `format: 1` and `name: ...`" if main else "start it with a key"
            self.fail("not-a-rulebook", "this is not a rulebook", file.span(), hint)
            return None
        if not self.knows_format(root):
            return None
        book = Reader(self.problems).declaration("rulebook", "", file.span(), root)
        for key, sample in (("format", FORMAT_VERSION), ("name", "my_game")):
            if main and key not in book.values:
                hint = f"add `{key}: {sample}` at the top"
                self.problems.add("missing-key", f"the rulebook has no `{key}`", root.span, hint)
        book.name = book.text("name")
        return book

    def knows_format(self, root: Mapping) -> bool:
        written = root.get("format")
        if not isinstance(written, Scalar):
            return True
        if normal(written.text).strip().removesuffix(".0") == str(FORMAT_VERSION):
            return True
        message = f"this rulebook is in format {written.text}; this Rulewright reads format 1"
        hint = (
            "upgrade to a newer Rulewright" if written.text[:1].isdigit() else "write `format: 1`"
        )
        self.fail("format", message, written.span, hint)
        return False

    def fail(self, code: str, message: str, span: Span | None, hint: str) -> None:
        self.problems.add(code, message, span, hint)
        self.incomplete = True
