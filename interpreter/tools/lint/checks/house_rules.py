"""House rules: new names that look misspelt, and replacements that no longer fit their base."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from rulewright.interpreter.model import types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.types import Tag
from rulewright.interpreter.rulebook.format import FIELD_SECTIONS
from rulewright.interpreter.rulebook.model import Declaration, walk
from rulewright.interpreter.source.diagnostics import Diagnostic
from rulewright.interpreter.source.names import loose
from rulewright.interpreter.source.positions import SourceFile, Span
from rulewright.interpreter.tools.lint.codes import RUNTIME_FAULTS, finding
from rulewright.interpreter.tools.lint.typos import is_typo, words

_SHORTEST_NAME = 4
_UNNAMED = ("example", "transition", "member")
# These work without being mentioned, or are there for the GM, so a mention says nothing of them.
_SELF_STANDING = ("trigger", "invariant")


class HouseRule:
    """A rulebook that extends `bases`; `own` has the paths of the files that are not theirs."""

    def __init__(self, book: Rulebook, bases: list[Rulebook], own: set[str]) -> None:
        self.book = book
        self.bases = bases
        self.own = own
        self.mentions = Counter(word for path in own for word in words(_code(book, path)))

    def is_own(self, span: Span | None) -> bool:
        return span is None or span.file.path in self.own

    def check(self) -> Iterator[Diagnostic]:
        for parent in walk(self.book.declared):
            if parent.replaces or parent is self.book.declared:
                for key, section in parent.sections.items():
                    keys = FIELD_SECTIONS if key in FIELD_SECTIONS else (key,)
                    siblings = [d for key in keys for d in parent.section(key).values()]
                    kept = [d.name for d in siblings if not self.is_own(d.span)]
                    for declared in section.values():
                        yield from self._misspelt(declared, kept)
        for base in self.bases:
            yield from self._changed_results(base)

    def _misspelt(self, declared: Declaration, kept: list[str]) -> Iterator[Diagnostic]:
        name = declared.name
        if declared.pack:  # it can replace nothing, so cannot have been meant to
            return
        if declared.replaces or not self.is_own(declared.span) or declared.sort in _UNNAMED:
            return
        if self.mentions[name] > 1 and declared.sort not in _SELF_STANDING:
            return
        for meant in (other for other in kept if _looks_misspelt(name, other)):
            message = f"`{name}` is a new {declared.sort}, and the base's `{meant}` stays as it is"
            hint = f"did you mean `{meant}`? If not, choose a name less like it"
            yield finding("misspelt-replacement", message, declared.span, hint)
            return

    def _changed_results(self, base: Rulebook) -> Iterator[Diagnostic]:
        for name, old in base.procedures.items():
            new = self.book.procedures_in(old.declared.span).get(name)
            if (
                not (new and new.declared.replaces)
                or not self.is_own(new.declared.span)
                or "returns" in _restated(new.declared)
            ):
                continue
            was, now = old.result.present, new.result.present
            if was != types.NONE and not _is_alike(was, now):
                gives = "nothing" if now == types.NONE else now.phrase
                message = f"`{name}` now gives {gives}, where the base's gives {was.phrase}"
                hint = "give the same type, or declare `returns` if the change is meant"
                yield finding("changed-result", message, new.declared.span, hint)

    def blamed(self, found: Diagnostic) -> Diagnostic:
        """A finding that this house rule causes in its base, moved to the likeliest cause."""
        assert found.span
        cause = self._cause(found)
        if cause is None:
            what, span = "this house rule", self.book.declared.scalars("extends")[0].span
        else:
            what, span = f"this change to `{cause.text}`", cause
        message = f"with {what}, at {found.span.place}: {found.message}"
        if found.code in RUNTIME_FAULTS or found.code.endswith(("gap", "row")):
            return found._replace(message=message, span=span)
        hint = "keep what the base relies on, or replace that part of the base too"
        return finding("misfit-replacement", message, span, hint)

    def _cause(self, found: Diagnostic) -> Span | None:
        """The house rule's mention of the name that stands nearest to the finding."""
        assert found.span
        fragment, start, end = found.span
        line = found.span.file.line_text(found.span.line)
        near = [*words(" ".join(re.findall("`[^`]*`", found.message))), *words(found.span.text)]
        near += [*words(line), *reversed(words(fragment.text[:start])), *words(fragment.text[end:])]
        changes = self._changes()
        return next((changes[word] for word in (*near, *changes) if word in changes), None)

    def _changes(self) -> dict[str, Span]:
        """What the house rule adds, replaces or removes, by name; the innermost come first."""
        changes: dict[str, Span] = {}
        for path in sorted(self.own):
            file = SourceFile(path, self.book.bundle.texts[path])
            for removal in re.finditer(r"([^\s{,:]+): *(?:null|~)", file.text):
                changes[removal[1]] = file.span(*removal.span(1))
        own = [d for d in walk(self.book.declared) if self.is_own(d.span) and d.span.text == d.name]
        for declared in sorted(own, key=lambda d: (not d.replaces, d.sort in ("kind", "table"))):
            if declared.sort != "example" and (declared.replaces or declared.sort != "parameter"):
                changes.setdefault(declared.name, declared.span)
        return changes


def _code(book: Rulebook, path: str) -> str:
    return re.sub(r"(?m)^ *(?:doc|title|ruling|name): .*", "", book.bundle.texts[path])


def _restated(declared: Declaration) -> set[str]:
    return {key for key, node in declared.values.items() if node.span.file is declared.span.file}


def _is_alike(was: types.Type, now: types.Type) -> bool:
    if was.tag is now.tag is Tag.RECORD:
        return set(was.fields) <= set(now.fields)
    return types.join(was, now) is not None and now != types.NONE


def _looks_misspelt(name: str, meant: str) -> bool:
    if loose(name).replace("_", "") == loose(meant).replace("_", ""):
        return True
    if max(len(name), len(meant)) < _SHORTEST_NAME:
        return False
    # `heal` beside `deal`, and `level_2` beside `level_1`, are names of their own.
    is_rhyme = name[1:] == meant[1:]
    is_numbered = re.sub(r"\d", "", name) == re.sub(r"\d", "", meant)
    return is_typo(name, meant) and not is_rhyme and not is_numbered
