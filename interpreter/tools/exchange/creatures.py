"""Makes a character of a stat block that has been read, and keeps the rest of it as notes."""

from __future__ import annotations

from rulewright.interpreter.compiler import characters, fields
from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model import ir
from rulewright.interpreter.model.errors import Refused, UsageError
from rulewright.interpreter.model.symbols import Kind, Preset, Role
from rulewright.interpreter.model.values import show
from rulewright.interpreter.runtime.state import NOTES
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.dispatch import commands_of
from rulewright.interpreter.shell.lines import carry_out
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.phrases import tr
from rulewright.interpreter.source.positions import SourceFile
from rulewright.interpreter.tools.exchange import belongings, json_blocks
from rulewright.interpreter.tools.exchange.block_patterns import Call
from rulewright.interpreter.tools.exchange.importer import Importer
from rulewright.interpreter.tools.exchange.labels import Labels
from rulewright.interpreter.tools.exchange.printed_lines import is_markdown
from rulewright.interpreter.tools.exchange.sheet import (
    NAME,
    Given,
    Quoted,
    Remarks,
    Sheet,
    shortened,
    some,
)
from rulewright.interpreter.tools.exchange.stat_blocks import (
    FEWEST_VALUES,
    MOST_CHARACTERS,
    Layout,
    Reading,
    best_reading,
)
from rulewright.interpreter.tools.exchange.values import ValueReader


def is_stat_block(session: Session, text: str) -> bool:
    """Whether pasted lines are one, rather than lines to play."""
    book, first = session.book, text.split()[0]
    is_command = first.lstrip("/") in commands_of(book) or first in book.procedures
    is_comment = first.startswith("#") and not is_markdown(text)
    if is_command or is_comment or len(text) > MOST_CHARACTERS:
        return False
    labels = Labels(session.cast)
    return bool(json_blocks.layout_for(text, labels) or best_reading(text, labels))


def blocks_in(
    file: SourceFile, labels: Labels, remarks: Remarks, may_be_printed: bool
) -> tuple[Layout, list[Reading]] | None:
    if layout := json_blocks.layout_for(file.text, labels):
        return layout, json_blocks.read(file, layout, remarks)
    block = best_reading(file.text, labels) if may_be_printed else None
    return block and (block[0], [block[1]])


def import_pasted(session: Session, text: str) -> Outcome:
    def handler(command: CommandContext, line: Line) -> None:
        command.outcome.command = "import"
        labels, remarks, source = Labels(command.cast), Remarks(), tr("the pasted block")
        if not (blocks := blocks_in(SourceFile(source, text), labels, remarks, True)):
            message = tr(
                "this has fewer than {fewest_values} values that the rules know",
                fewest_values=FEWEST_VALUES,
            )
            raise UsageError(message, tr("paste a whole stat block, or write `import FILE`"))
        admit(command, *blocks, remarks, source, None, converts=True)

    return carry_out(session, "import", handler)


def admit(
    command: CommandContext,
    layout: Layout,
    readings: list[Reading],
    remarks: Remarks,
    source: str,
    asked: Kind | Preset | None,
    converts: bool,
) -> None:
    kept: dict[str, list[str]] = {}
    for found in readings:
        importer = Importer(command.run, layout.labels, remarks, source)
        who, notes = _admit_one(importer, layout, found, asked, converts)
        kept[who] = notes
    outcome, first = command.outcome, next(iter(kept))
    outcome.result = tuple(kept)
    outcome.set_headline(tr("imported {who} from {source}", who=some([*kept]), source=source))
    # What is listed is the GM's to know.
    outcome.secret = True
    for remark in remarks.lines():
        outcome.add_message("{}", remark)
    if len(kept) > 1 and (noted := [who for who in kept if kept[who]]):
        outcome.add_message(tr("what was not understood is in the notes of {who}", who=some(noted)))
    for line in kept[first] if len(kept) == 1 else ():
        outcome.add_message(tr("kept as a note: {line}", line=shortened(line)))


def _admit_one(
    importer: Importer, layout: Layout, found: Reading, asked: Kind | Preset | None, converts: bool
) -> tuple[str, list[str]]:
    """The newcomer, and what was kept as its notes."""
    run, remarks, declared = importer.run, importer.remarks, layout.kind.fields
    derived = [name for name in found.values if name in declared and declared[name].formula]
    # The same block may be pasted once for each of a pack.
    values = [Given(NAME, characters.free_name(run, found.name or layout.kind.name))]
    for label, (text, _) in found.values.items():
        field = declared.get(label)
        is_size = field and field.role is Role.RESOURCE and not field.default
        if label not in derived:
            values.append(Given(label, text, maximum=str(text) if is_size else ""))
    sheet = Sheet("", None, values, lenient=True)
    (who,) = importer.admit([sheet], asked or layout.kind, converts, None)
    reader = ValueReader(run, importer.labels, remarks)
    for average in found.averaged:
        remarks.add(tr("the average of the dice was taken"), average)
    kept = list(found.unread)
    kind = fields.kind_of(run, who)
    is_meant = kind.is_a(layout.kind)
    kept += (call.line for call in found.calls if not (is_meant and _is_taken(reader, who, call)))
    for name, (text, printed) in found.values.items():
        field = kind.fields.get(name)
        if field and (field.formula or field.role is Role.RESOURCE):
            ours = fields.read(run, who, name)
            if show(ours) != show(reader.read(text, field.type, field)):
                kept.append(
                    tr("{printed} (these rules give {ours})", printed=printed, ours=show(ours))
                )
    belongings.take(reader, who, NOTES, [Quoted(line) for line in kept])
    return who, kept


def _is_taken(reader: ValueReader, who: str, call: Call) -> bool:
    """Calls the line's procedure, which may refuse it or give false to have it kept."""
    run, procedure, span = reader.run, call.procedure, call.procedure.declared.span
    first, *_ = parameters = procedure.parameters
    given = {first: who}
    try:
        for name, raw in call.values.items():
            given[name] = reader.read(raw, parameters[name].type.present, parameters[name])
    except (UsageError, Refused):
        return False
    arguments = (ir.Argument(k, ir.Constant(span, parameters[k].type, v)) for k, v in given.items())
    compiled = run.rules.compile(ir.Call(span, procedure.result, procedure, (*arguments,)))
    try:
        with run.all_or_nothing():
            return compiled(run, []) is not False and call.is_whole
    except Refused:
        return False
