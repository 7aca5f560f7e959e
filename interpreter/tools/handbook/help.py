"""`help`: what can be typed, and what any name in the rulebook means."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import WORLD, Symbol, find
from rulewright.interpreter.rulebook.model import walk
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.dispatch import BUILT_INS, commands_of
from rulewright.interpreter.shell.reports.sheet_data import Data
from rulewright.interpreter.shell.translated_lines import command_called
from rulewright.interpreter.shell.words import Line
from rulewright.interpreter.source.names import loose, normal, suggest
from rulewright.interpreter.source.phrases import Phrase, series, term, tr
from rulewright.interpreter.tools.handbook import topics
from rulewright.interpreter.tools.handbook.crib import crib

# Statements and flags that a GM types, each with its usage and what it does.
LANGUAGE = {
    "start": (Phrase("start UNIT"), Phrase("Start a unit of time, and those that it is within.")),
    "next": (
        Phrase("next UNIT"),
        Phrase("End a unit of time if it is running, and start the next."),
    ),
    "end": (Phrase("end UNIT"), Phrase("End a unit of time, and those within it.")),
    "apply": (
        Phrase("apply CONDITION to WHO [for N UNIT]"),
        Phrase("Give a character a condition."),
    ),
    "give": (
        Phrase("give FEATURE to WHO [for N UNIT]"),
        Phrase("Give a feature, or pass on `WHO.FEATURE`."),
    ),
    "remove": (Phrase("remove CONDITION from WHO"), Phrase("Take a condition or a feature away.")),
    "spend": (
        Phrase("spend N from WHO.STAT"),
        Phrase("Take an amount, or refuse if there is too little."),
    ),
    "delete": (Phrase("delete WHO"), Phrase("Take a character out of the game.")),
    "let": (Phrase("let NAME = VALUE"), Phrase("Keep a value for later lines.")),
    "--dice": (Phrase("LINE --dice 4,20 | ask"), Phrase("Use the faces that the table threw.")),
    "--answers": (Phrase("LINE --answers A,B"), Phrase("Answer the line's questions, in order.")),
    "--secret": (Phrase("LINE --secret"), Phrase("Keep the line out of the players' log.")),
}


def help(command: CommandContext, line: Line) -> None:
    if not line.words[1:]:
        data = crib(command.book) | {
            "commands": [_reachable(command.book, name) for name in commands_of(command.book)],
            "language": [_command(name) for name in LANGUAGE],
        }
    else:
        name = " ".join(word.text for word in line.words[1:])
        first, *others = _meanings(command, name) or [_unknown(command, name, line)]
        data = first | {"also": others}
    command.outcome.result = command.outcome.report = data


def _command(name: str) -> Data:
    word = term(name, "command")
    if built_in := BUILT_INS.get(name):
        usage = tr("{name} {usage}", name=word, usage=built_in.usage) if built_in.usage else word
        doc = built_in.help
    else:
        usage, doc = LANGUAGE[name]
    return _plain_topic(word, tr("command"), doc) | {"usage": usage}


def _reachable(book: Rulebook, name: str) -> Data:
    """A command that a procedure hides is listed with the slash that reaches it."""
    topic = _command(name)
    if find(book.procedures, name):
        topic["usage"] = series(["/", topic["usage"]], "")
    return topic


def _plain_topic(name: str, sort: str, doc: str = "") -> Data:
    blank: Data = {"aliases": [], "ruling": "", "usage": "", "facts": {}, "parts": {}}
    return {"name": name, "sort": sort, "doc": doc, **blank}


def _meanings(command: CommandContext, name: str) -> list[Data]:
    """Everything that the name stands for, with what a line would reach first at the front."""
    book, word = command.book, normal(name)
    key = loose(word.removeprefix("/"))
    key = key if key in BUILT_INS or key in LANGUAGE else command_called(key) or key
    commands = [_command(k) for k in (key, f"--{key}") if k in BUILT_INS or k in LANGUAGE]
    if word.startswith("/"):
        return commands
    found: dict[int, Data] = {}
    for owner, section in _sections(book):
        symbol = find(section, word) or find(section, name)
        if symbol and id(symbol.declared) not in found:
            found[id(symbol.declared)] = topics.topic(book, symbol, owner)
    meanings = list(found.values())
    hiding = [meaning for meaning in meanings if meaning["sort"] == "procedure"]
    meanings = hiding + commands + meanings[len(hiding) :] + list(_indexes(book, key))
    sharing = (p for p in book.procedures.values() if key in p.shared_aliases)
    meanings += [topics.topic(book, procedure, "") for procedure in sharing]
    return meanings or _of_character(command, word)


def _of_character(command: CommandContext, word: str) -> list[Data]:
    """`help Ada` is help on her kind, and `help Ada.STAT` on that field."""
    book, (owner, _, rest) = command.book, word.partition(".")
    who = command.cast.named(owner)
    kind = who[1] if who else book.world if owner == WORLD else find(book.kinds, owner)
    if not kind and len(bearers := command.cast.partly_named(owner)) == 1:
        kind = command.cast.kind_of(bearers[0])
    symbol = kind and (find(kind.fields, rest) if rest else kind)
    return [topics.topic(book, symbol, kind.name if rest else "")] if kind and symbol else []


def _sections(book: Rulebook) -> Iterator[tuple[str, Mapping[str, Symbol]]]:
    """Each map of names, with the name of what it belongs to."""
    yield from (("", section) for section in topics.headings(book).values())
    for kind in (*book.kinds.values(), book.world):
        yield kind.name, {name: f for name, f in kind.fields.items() if f.owner is kind}
    for enum in book.enums.values():
        yield enum.name, enum.members


def _indexes(book: Rulebook, key: str) -> Iterator[Data]:
    """`help conditions`, `help rulings` and the like."""
    if key == "rulings":
        ruled = (declared for declared in walk(book.declared) if declared.ruling)
        parts = [topics.about(d) | {"doc": d.ruling, "ruling": "", "aliases": []} for d in ruled]
    elif key == "commands":
        parts = [_command(name) | {"summary": ""} for name in commands_of(book)]
    elif key in topics.headings(book):
        shown = (s for s in topics.headings(book)[key].values() if not s.declared.flag("private"))
        parts = [topics.about(symbol.declared) | {"ruling": ""} for symbol in shown]
    else:
        return
    doc = "" if parts else tr("These rules have no {things}.", things=tr(key))
    yield _plain_topic(tr(key), "list", doc) | {"parts": {tr(key): parts} if parts else {}}


def _unknown(command: CommandContext, name: str, line: Line) -> Data:
    symbols = [symbol for _, section in _sections(command.book) for symbol in section.values()]
    known = [*(n for s in symbols for n in (s.name, *s.declared.aliases)), *BUILT_INS, *LANGUAGE]
    hint = suggest(name, known, tr("type `help` to see what there is"))
    raise UsageError(
        tr("there is nothing called `{name}`", name=name), hint, line.rest.span, "unknown-name"
    )
