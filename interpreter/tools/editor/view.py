"""A model seen through the edits made since: every place that it gives is in today's text."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache

from rulewright.interpreter.rulebook.model import walk
from rulewright.interpreter.source.names import normal
from rulewright.interpreter.source.positions import Span
from rulewright.interpreter.tools.editor.buffers import Buffers
from rulewright.interpreter.tools.editor.drafts import Drafts
from rulewright.interpreter.tools.editor.drift import Place, place_of
from rulewright.interpreter.tools.editor.mentions import Mention
from rulewright.interpreter.tools.editor.model import Model
from rulewright.interpreter.tools.editor.recorder import Heard
from rulewright.interpreter.tools.editor.scripts import Rehearsal

SCRIPT = ".play"


def has_any(text: str, words: Collection[str]) -> bool:
    """Whether it may hold one of these in some spelling; with none it may."""
    folded = normal(text).casefold().replace("_", " ")
    return not words or any(normal(word).casefold().replace("_", " ") in folded for word in words)


class View:
    """`buffers` has the scripts that belong to the rulebook too."""

    def __init__(self, model: Model, buffers: Buffers) -> None:
        self.model = model
        self.book = model.book
        self.buffers = buffers
        edited = (f for path, f in buffers.items() if model.texts.get(path, f.text) != f.text)
        self.edited = {file.path: Drafts(model, file) for file in edited}
        self.drafts = [each for drafts in self.edited.values() for each in drafts.found]
        self._outdated = {draft.old.fragment for draft in self.drafts}
        # What has been typed since the model was made is kept only as long as the view.
        self._rehearsal = cache(model.rehearse)
        self._of_script = cache(lambda file: model.rehearse(file.span(0, len(file.text))))

    @property
    def is_whole(self) -> bool:
        """Whether every change since the model was made has been checked."""
        return all(drafts.are_all for drafts in self.edited.values())

    def place(self, span: Span) -> Place | None:
        return None if span.fragment in self._outdated else place_of(span, self.buffers)

    def rehearsals(
        self, path: str, words: Collection[str] = (), at: int = -1
    ) -> Iterator[Rehearsal]:
        """A script, or a file's examples: all, those with one of `words`, or that at an offset."""
        if path.endswith(SCRIPT):
            yield self._of_script(self.buffers[path])
            return
        drafted = {draft.old: draft.new for draft in self.drafts}
        for example, old in self.model.examples(path):
            script = drafted.get(old, old)
            place = self.place(script)
            if has_any(script.text, words) and (at < 0 or (place and place.holds(at))):
                rehearsal = self.model.rehearsal if script is old else self._rehearsal
                yield rehearsal(script, example)

    def mentions(
        self, path: str, name: str = "", words: Collection[str] = (), at: int = -1
    ) -> list[tuple[Place, Mention]]:
        """All in a file, or those of a name that is spelt as `words`, or those at an offset."""
        model = self.model
        found = [*model.mentions(path)] if path in model.texts else []
        if drafts := self.edited.get(path):
            found[:0] = model.meanings.heard(drafts.recorder.files[path])
        for rehearsal in self.rehearsals(path, words, at):
            found += rehearsal.mentions(model.meanings, model.names)
        places = ((self.place(each.span), each) for each in found if name in ("", each.name))
        kept = {place: each for place, each in places if place and (at < 0 or place.holds(at))}
        return sorted(kept.items(), key=lambda pair: pair[0].start)

    def mention_at(self, path: str, offset: int) -> tuple[Place, Mention] | None:
        return next(reversed(self.mentions(path, at=offset)), None)

    def heard(self, path: str, at: int = -1) -> list[Heard]:
        recorders = [self.model.recorder, *(each.recorder for each in self.rehearsals(path, at=at))]
        recorders += (drafts.recorder for drafts in self.edited.values())
        return [recorder.files[path] for recorder in recorders]

    def bodies(self, path: str) -> Iterator[Span]:
        """The statements under each `do` of a file."""
        declared = self.model.declared(path)
        written = (each.scalar("do") for each in (walk(declared) if declared else ()))
        yield from (body.span for body in written if body)
        yield from (each.new for each in self.drafts if each.rule and each.new.file.path == path)

    def rolls_at(self, path: str, offset: int) -> list[tuple[Place, Span]]:
        """The sums of dice round an offset, the longest first."""
        spans = (span for heard in self.heard(path, offset) for span in heard.rolls)
        found = ((at, span) for span in spans if (at := self.place(span)) and at.holds(offset))
        return sorted(found, key=lambda pair: -len(pair[1].text))
