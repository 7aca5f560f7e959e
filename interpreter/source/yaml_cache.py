"""Keeps each long file's parse on its own, so that a change to one file rereads no other."""

from __future__ import annotations

import contextlib
import pickle

from rulewright.interpreter.source import cache
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.nodes import Node
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.source.yaml_reader import read_yaml

_SHORTEST_KEPT = 2_000  # characters; a shorter file is read in a few milliseconds


def read_cached_yaml(file: SourceFile, problems: Problems) -> Node | None:
    if len(file.text) < _SHORTEST_KEPT:
        return read_yaml(file, problems)
    name, root = cache.name_for("yaml", file.text), None
    with contextlib.suppress(Exception):
        root = pickle.loads(cache.read(name) or b"")
    if isinstance(root, Node) and root.span.file.text == file.text:
        # The same text may be at another path, as it is in a saved game.
        vars(root.span.file).update(vars(file))
        return root
    known = len(problems)
    root = read_yaml(file, problems)
    if len(problems) == known:
        cache.write(name, cache.pickled(root))
    return root
