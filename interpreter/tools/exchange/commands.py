"""The `import` and `export` commands: which file, in which format, and what the GM is told."""

from __future__ import annotations

import os
import re
from types import ModuleType

from rulewright.interpreter.game.cast import Cast
from rulewright.interpreter.model.errors import UsageError, past_limit
from rulewright.interpreter.model.symbols import WORLD
from rulewright.interpreter.runtime.state import NOTES
from rulewright.interpreter.shell.commands.play import needs
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.file_access import path_to_read, places_of, require_files
from rulewright.interpreter.shell.output_files import Output
from rulewright.interpreter.shell.several import everyone_named
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.decoding import read_file
from rulewright.interpreter.source.diagnostics import Mistake
from rulewright.interpreter.source.memory import collector_paused
from rulewright.interpreter.source.names import listing
from rulewright.interpreter.source.phrases import series, tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.exchange import (
    ccfolia,
    creatures,
    definitions,
    markup,
    party_csv,
    party_yaml,
    world_and_clock,
)
from rulewright.interpreter.tools.exchange.exporter import mentioned
from rulewright.interpreter.tools.exchange.files import WORKBOOKS, open_text
from rulewright.interpreter.tools.exchange.importer import STEPS_EACH, Importer
from rulewright.interpreter.tools.exchange.labels import Labels
from rulewright.interpreter.tools.exchange.printed_lines import is_markdown
from rulewright.interpreter.tools.exchange.sheet import (
    DEFINED_LABEL,
    MOST_BYTES,
    Remarks,
    require_few_enough,
    some,
)
from rulewright.interpreter.tools.exchange.stat_blocks import MOST_CHARACTERS

# Each module has `holds_characters`, `read` and `write`.
_FORMATS: dict[str, ModuleType] = {
    ".yaml": party_yaml,
    ".yml": party_yaml,
    ".csv": party_csv,
    ".tsv": party_csv,
    ".json": ccfolia,
}
_YAML_START = re.compile(r"(?:\s|#.*)*+(?:---|- |[\[{]|[^\n,;\t:]++:(?:\s|$))")


@collector_paused()
def import_characters(command: CommandContext, line: Line) -> None:
    require_files(command, line.words[0].text, line.span)
    word, *extra = needs(line, 1, tr("FILE [--as KIND]")).words
    if extra:
        hint = tr("quote a name that has spaces, and give a kind with `--as`")
        raise UsageError(tr("`import` takes one file"), hint, extra[0].span)
    labels, remarks = Labels(command.cast), Remarks()
    sort = _flag(line, "as", "KIND")
    asked, converts = labels.sort(sort) if sort else None, not line.flag("unconverted")
    if sort and not asked:
        raise labels.no_such_sort(sort)
    path = path_to_read(word)
    encoding, sheet_name = _flag(line, "encoding", "shift-jis"), _flag(line, "sheet", "NAME")
    file, guess = open_text(path, MOST_BYTES, encoding, sheet_name, remarks)
    if blocks := creatures.blocks_in(file, labels, remarks, _may_be_stat_block(file, labels)):
        creatures.admit(command, *blocks, remarks, file.name, asked, converts)
        if guess:
            command.outcome.add_message("{}", guess)
        return
    sheets = _format_read(file, labels).read(file, labels, remarks) if file.text.strip() else []
    if not sheets:
        raise UsageError(
            tr("there are no characters in `{file}`", file=file.name),
            tr("check the file"),
            word.span,
        )
    require_few_enough(len(sheets), sum(len(sheet.values) for sheet in sheets))
    definitions.bring(command, sheets)
    labels = Labels(Cast(command.run.rules.book, command.run.state))
    admission = Importer(command.run, labels, remarks, file.name)
    world = False if line.flag("no-world") else True if line.flag("world") else None
    asked = labels.sort(sort) if sort else None
    names = admission.admit(sheets, asked, converts, world)
    command.outcome.result = tuple(names)
    command.outcome.set_headline(
        tr("imported {names} from {file}", names=some(names), file=file.name)
    )
    for remark in filter(None, (guess, *remarks.lines())):
        command.outcome.add_message("{}", remark)


@collector_paused()
def export_characters(command: CommandContext, line: Line) -> None:
    require_files(command, line.words[0].text, line.span)
    word, *chosen = needs(line, 1, tr("FILE [WHO...]")).words
    if force := line.flag("force"):
        chosen += force.words
    names = everyone_named(command.cast, chosen) if chosen else list(command.cast.names)
    if not names:
        raise UsageError(tr("there is nobody to export"), tr("add someone first"), line.span)
    places = places_of(word)
    path = next((p for p in places if os.path.isdir(os.path.dirname(p) or ".")), places[0])
    ending = os.path.splitext(path)[1].lower()
    if ending not in _FORMATS:
        message = tr("the name `{text}` does not show a format", text=word.text)
        raise UsageError(message, tr("end it in {names}", names=listing(_FORMATS)), word.span)
    require_few_enough(len(names))
    run = command.run
    run.steps += STEPS_EACH * len(names)
    # A file for one player or another program gets the GM's world only if it cannot do without.
    is_whole = _FORMATS[ending] is party_yaml and not chosen
    has_game = world_and_clock.have_moved(run) and (is_whole or world_and_clock.are_needed(run))
    game = world_and_clock.describe(run) if has_game else {}
    game |= definitions.needed_by(run, names, game)
    text = (
        party_csv.write(run, names, game, "\t")
        if ending == ".tsv"
        else _FORMATS[ending].write(run, names, game)
    )
    data = text.encode("utf-8", "replace")
    if len(data) > MOST_BYTES:
        raise past_limit(
            tr("this file would be"), MOST_BYTES >> 20, "MB", tr("export fewer at a time")
        )
    labels = Labels(command.cast)
    output = Output(tr("a file of characters"), lambda _: not _is_something_else(path, labels))
    output.write(path, data, force is not None)
    command.outcome.result = tuple(names)
    command.outcome.set_headline(tr("exported {names} to {text}", names=some(names), text=path))
    if left := sorted({other for who in names for other in mentioned(run, who)} - {*names}):
        command.outcome.add_message(
            tr("referred to, but not in the file: {items}", items=series(left))
        )
    if defined := game.pop(DEFINED_LABEL, None):
        command.outcome.add_message(tr("the file also defines {items}", items=series(defined)))
    if game:
        command.outcome.add_message(tr("the file holds the world and the clock too"))
    noted = (run.state.get((who, NOTES), ()) for who in [*names, *[WORLD] * bool(game)])
    if any(note["secret"] for notes in noted for note in notes):
        command.outcome.add_message(tr("the file holds secret notes"))
    if ending == ".json" and names[1:]:
        command.outcome.add_message(tr("CCFOLIA takes one character at a time from this list"))


def _flag(line: Line, name: str, example: str) -> str | None:
    flag = line.flag(name)
    if flag and not flag.text:
        raise UsageError(
            tr("`--{name}` needs a value", name=name),
            tr("write `--{name} {example}`", name=name, example=example),
            flag.span,
        )
    return flag.text if flag else None


def _may_be_stat_block(file: SourceFile, labels: Labels) -> bool:
    """Only what is in no other format: a text that starts with `label:` is YAML."""
    if not labels.book.declared.section("stat_blocks"):
        return False
    if file.path.lower().endswith((*_FORMATS, *WORKBOOKS)) or len(file.text) > MOST_CHARACTERS:
        return False
    if _YAML_START.match(file.text) and not is_markdown(file.text):
        return False
    return not any(format.holds_characters(file.text, labels) for format in _FORMATS.values())


def _format_read(file: SourceFile, labels: Labels) -> ModuleType:
    if ccfolia.holds_characters(file.text, labels):
        return ccfolia
    named = _FORMATS.get(os.path.splitext(file.path)[1].lower())
    if named is ccfolia and '"data"' not in file.text and '"name"' in file.text:
        return party_yaml  # JSON with a key for each stat is YAML too
    if named:
        return named
    if file.path.lower().endswith(WORKBOOKS) or markup.has_table(file.text):
        return party_csv
    is_yaml = _YAML_START.match(file.text) and not party_csv.holds_characters(file.text, labels)
    return party_yaml if is_yaml else party_csv


def _is_something_else(path: str, labels: Labels) -> bool:
    try:
        text = read_file(path, MOST_BYTES).text
        format = _FORMATS[os.path.splitext(path)[1].lower()]
        return bool(text.strip()) and not format.holds_characters(text, labels)
    except Mistake:
        return True
