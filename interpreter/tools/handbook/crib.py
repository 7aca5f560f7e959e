"""What the bundled rulebooks are, and what one rulebook offers a GM, as plain data."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Procedure
from rulewright.interpreter.rulebook.chapters import chapter_name, opening_comment
from rulewright.interpreter.shell.arguments import signature
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.source.decoding import read_file
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.files import BUNDLED, MAIN_FILE, bundled_names
from rulewright.interpreter.source.nodes import Mapping
from rulewright.interpreter.source.phrases import Phrase, typed_term
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.handbook.topics import about, headings, written

_MOST_GRANTED = 30
LISTED = (
    Phrase("kinds"),
    Phrase("presets"),
    Phrase("conditions"),
    Phrase("features"),
    Phrase("tables"),
    Phrase("decks"),
    Phrase("views"),
    Phrase("shortcuts"),
    Phrase("clock"),
)


def bundled() -> list[Data]:
    """Reads only each main file, since checking every rulebook would take seconds."""
    found = []
    for name in bundled_names():
        folder = Path(BUNDLED, name)
        paths = sorted(folder.glob("house_rules/*.yaml"))
        house_rules = [_summary(f"{name}/house_rules/{path.stem}", path) for path in paths]
        found.append(_summary(name, folder / MAIN_FILE) | {"house_rules": house_rules})
    return found


def _summary(name: str, path: Path) -> Data:
    from rulewright.interpreter.source.yaml_reader import read_yaml

    root = read_yaml(SourceFile(str(path), read_file(str(path)).text), Problems())
    title, doc = (
        written(root.get(k)) if isinstance(root, Mapping) else "" for k in ("title", "doc")
    )
    return {"name": name, "title": title or name, "doc": doc}


def crib(book: Rulebook) -> Data:
    """A topic is a file, in the order included, described by the comment that opens it."""
    by_file: dict[str, list[Procedure]] = {path: [] for path in book.bundle.texts}
    for procedure in _listed(book):
        by_file.setdefault(procedure.declared.span.file.path, []).append(procedure)
    topics, procedures = [], []
    for path, inside in by_file.items():
        if inside:
            name, doc = chapter_name(path), opening_comment(book.bundle.texts.get(path, ""))
            entries = [_entry(procedure) | {"topic": name} for procedure in inside]
            topics.append({"name": name, "doc": doc, "procedures": [e["name"] for e in entries]})
            procedures += entries
    sections = headings(book)
    options = [
        about(option.declared, written(option.declared.values.get("default")))
        for option in book.options.values()
    ]
    return {
        "name": book.name,
        "title": book.title,
        "doc": book.declared.doc,
        "topics": topics,
        "procedures": procedures,
        "options": options,
        **{key: list(sections[key]) for key in LISTED},
    }


def _listed(book: Rulebook) -> list[Procedure]:
    """A pack may grant hundreds, which are left unloaded, to the help on each of its features."""
    public = (procedure for procedure in book.procedures.values() if not procedure.private)
    packs = {each: each.feature.declared.pack if each.feature else 0 for each in public}
    granted = Counter(filter(None, packs.values()))
    return [each for each, pack in packs.items() if granted[pack] <= _MOST_GRANTED]


def _entry(procedure: Procedure) -> Data:
    name = typed_term(procedure.name, "procedure")
    return about(procedure.declared) | {"name": name, "usage": signature(procedure)}
