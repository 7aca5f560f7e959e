"""Gathers the rulebooks and scripts that a name may reach, for references and for a rename."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress

from rulewright.frontends.editor.loads import Loads
from rulewright.frontends.editor.workspace import Workspace
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.symbols import Symbol
from rulewright.interpreter.source.diagnostics import Diagnostic, Mistake
from rulewright.interpreter.source.files import YAML_SUFFIXES, is_inside
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.editor.buffers import Buffers, Parses, current_file
from rulewright.interpreter.tools.editor.drift import Place
from rulewright.interpreter.tools.editor.mentions import Mention
from rulewright.interpreter.tools.editor.references import Found, references, spellings_of
from rulewright.interpreter.tools.editor.rename import Rename, rename
from rulewright.interpreter.tools.editor.view import SCRIPT, View, has_any
from rulewright.interpreter.tools.lint.checks import aliases
from rulewright.interpreter.tools.lint.finder import files_under


class Search:
    """Covers the rulebook of a view, and the user's other rulebooks and scripts around it."""

    def __init__(self, workspace: Workspace, view: View, at: tuple[Place, Mention]) -> None:
        self.at = at
        self.loads = workspace.loads(view.buffers)
        self.folders = [os.path.dirname(at[0].file.path), *workspace.roots]
        main = view.book.bundle.path
        if not at[0].file.path.endswith(SCRIPT) or main in self.loads.mains_above(at[0].file.path):
            self.folders += map(os.path.dirname, (main, *self.loads.mains_above(main)))
        self.unreadable: list[str] = []
        self.views = list(self._views(view))

    def may_change(self, path: str) -> bool:
        return any(is_inside(path, folder) for folder in self.folders)

    def _views(self, own: View) -> Iterator[View]:
        bundle, mention = own.book.bundle, self.at[1]
        if not isinstance(mention.meant, Symbol):
            yield own
            return
        layers = [path for link, path in bundle.links.items() if not link.inside]
        scripts = {main: dict[str, SourceFile]() for main in layers if self.may_change(main)}
        near = (
            files_under(os.path.dirname(main), (*YAML_SUFFIXES, SCRIPT)) for main in list(scripts)
        )
        for path in dict.fromkeys((*own.buffers, *(path for paths in near for path in paths))):
            is_other = path not in bundle.texts and self.may_change(path)
            if is_other and has_any(self.loads.text_of(path), spellings_of(mention)):
                with suppress(Mistake):
                    if main := self.loads.owner_of(path)[0]:
                        its_scripts = scripts.setdefault(main, {})
                        if path.endswith(SCRIPT):
                            its_scripts[path] = current_file(own.buffers, path)
        rest = {path: file for path, file in own.buffers.items() if not path.endswith(SCRIPT)}
        here = {path: file for path, file in own.buffers.items() if path == self.at[0].file.path}
        yield View(own.model, {**rest, **here, **scripts.pop(bundle.path, {})})
        for main, its_scripts in scripts.items():
            loaded = self.loads.load(main)
            if not loaded.model:
                self.unreadable.append(main)
            elif loaded.result.bundle.texts.keys() & bundle.texts.keys():
                yield View(loaded.model, {**rest, **its_scripts})

    def references(self) -> Found:
        return references(self.views, self.at[1])

    def rename(self, name: str) -> Rename:
        unsound = [view.book.bundle.path for view in self.views if not view.model.is_sound]
        for main in (*self.unreadable, *unsound):
            message = f"{os.path.basename(main)} has errors, which may hide a use of this name"
            raise UsageError(message, "mend those first")
        return rename(self.views, self.at, name, self.may_change, self._recheck)

    def _recheck(self, view: View, changed: Buffers) -> tuple[View | None, list[Diagnostic]]:
        own = {p: f for p, f in changed.items() if p in view.buffers or not p.endswith(SCRIPT)}
        buffers = {**view.buffers, **own}
        trial = Loads(buffers, [], Parses(self.loads.parses), {}).load(view.book.bundle.path)
        if not trial.model or trial.result.mistakes:
            return None, trial.result.mistakes
        clashes = list(aliases.collisions_in(trial.model.book))
        is_worse = len(clashes) > len(list(aliases.collisions_in(view.book)))
        return View(trial.model, buffers), clashes if is_worse else []
