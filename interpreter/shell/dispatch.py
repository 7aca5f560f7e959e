"""Decides what a line is: a procedure, one of the GM's commands, or a piece of the language."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from rulewright.interpreter.game.outcome import Outcome
from rulewright.interpreter.game.session import Session
from rulewright.interpreter.model.decks import decks_of
from rulewright.interpreter.model.errors import UsageError
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Procedure, find
from rulewright.interpreter.shell import procedure_calls
from rulewright.interpreter.shell.chat_lines import play_chat, read_chat
from rulewright.interpreter.shell.commands import play
from rulewright.interpreter.shell.context import CommandContext
from rulewright.interpreter.shell.free_text import is_code
from rulewright.interpreter.shell.group_calls import statement_for_each
from rulewright.interpreter.shell.lines import carry_out
from rulewright.interpreter.shell.notation import starts_dice
from rulewright.interpreter.shell.shared_aliases import procedure_called, sharing_procedure
from rulewright.interpreter.shell.translated_lines import command_called, in_english
from rulewright.interpreter.shell.typed_values import inferred
from rulewright.interpreter.shell.words import Line, require_known_flags
from rulewright.interpreter.source.names import is_name, loose, normal, suggest
from rulewright.interpreter.source.phrases import Phrase, series, tr
from rulewright.interpreter.source.positions import Fragment, Span
from rulewright.interpreter.syntax.characters import fold


class BuiltIn(NamedTuple):
    """`handler` is given the line from the command's name on, and `drawing` draws its report.

    Both are dotted paths from `interpreter`, so that nothing is imported until it is used.
    """

    handler: str
    usage: str
    help: str
    flags: tuple[str, ...] = ()
    drawing: str = ""
    yields: bool = False  # to a variable, a character or a member of its name, unless forced


_ON_DECK, _ON_CARDS = "shell.commands.decks.on_deck", "shell.commands.decks.on_cards"
DECK_COMMANDS = {
    "draw": BuiltIn(_ON_DECK, Phrase("DECK [COUNT]"), Phrase("Draw cards.")),
    "discard": BuiltIn(_ON_CARDS, Phrase("CARD..."), Phrase("Put drawn cards with the discards.")),
    "put_back": BuiltIn(_ON_CARDS, Phrase("CARD..."), Phrase("Return cards to their pile.")),
    "reshuffle": BuiltIn(_ON_DECK, Phrase("DECK"), Phrase("Return the discards to the pile.")),
    "reshuffle_all": BuiltIn(_ON_DECK, Phrase("DECK"), Phrase("Return every card to the pile.")),
}
BUILT_INS = {
    "add": BuiltIn(
        "shell.commands.play.add",
        Phrase("KIND NAME [stat=value...] [--offstage]"),
        Phrase("Add a character."),
        ("count", "offstage"),
    ),
    "force": BuiltIn(
        "shell.commands.play.force",
        Phrase("WHO.MACHINE = STATE"),
        Phrase("Overrule a state machine."),
    ),
    "roll": BuiltIn(
        "shell.commands.play.roll", Phrase("DICE | TABLE"), Phrase("Roll dice, or roll on a table.")
    ),
    "auto": BuiltIn(
        "shell.commands.play.auto",
        Phrase("[WHO...] [off]"),
        Phrase("Let characters take each default answer."),
    ),
    "group": BuiltIn(
        "shell.commands.groups.group",
        Phrase("[NAME [WHO...]]"),
        Phrase("Make or add to a group, or list them."),
        yields=True,
    ),
    "ungroup": BuiltIn(
        "shell.commands.groups.ungroup",
        Phrase("GROUP [WHO...]"),
        Phrase("Take from a group, or dissolve it."),
        yields=True,
    ),
    "stage": BuiltIn(
        "shell.commands.groups.stage",
        Phrase("WHO..."),
        Phrase("Bring characters on stage."),
        yields=True,
    ),
    "unstage": BuiltIn(
        "shell.commands.groups.unstage",
        Phrase("WHO..."),
        Phrase("Take characters offstage."),
        yields=True,
    ),
    "own": BuiltIn(
        "shell.commands.secrets.own",
        Phrase("[PLAYER WHO...]"),
        Phrase("Give characters to a player, or list the players."),
        yields=True,
    ),
    "disown": BuiltIn(
        "shell.commands.secrets.disown",
        Phrase("WHO..."),
        Phrase("Take characters back from their players."),
        yields=True,
    ),
    "reveal": BuiltIn(
        "shell.commands.secrets.reveal",
        Phrase("[WHO [WHAT...] | last | NUMBER] [--words] [--full]"),
        Phrase("Show the players a figure, a condition, a character or a roll."),
        ("words", "full"),
        yields=True,
    ),
    "conceal": BuiltIn(
        "shell.commands.secrets.conceal",
        Phrase("WHO [WHAT...] | last | NUMBER"),
        Phrase("Keep any of those from the players."),
        yields=True,
    ),
    "lurk": BuiltIn(
        "shell.commands.secrets.lurk",
        Phrase("WHO... [off]"),
        Phrase("Hide combatants from the players until they act."),
        yields=True,
    ),
    "scene": BuiltIn(
        "shell.commands.scene.scene",
        Phrase("FILE [--offstage]"),
        Phrase("Play a prepared file of lines as one command."),
        ("offstage",),
        yields=True,
    ),
    "show": BuiltIn(
        "shell.commands.show.show",
        Phrase("[WHO | VIEW | world]"),
        Phrase("Show the party, a sheet or a map."),
        drawing="shell.text.sheets.draw",
    ),
    "order": BuiltIn(
        "shell.commands.show.order",
        "",
        Phrase("Show the turn order."),
        drawing="shell.text.sheets.draw",
    ),
    "why": BuiltIn(
        "shell.commands.why.why",
        Phrase("[all | WHO.STAT]"),
        Phrase("Explain the last line, or a value."),
        drawing="shell.text.explanations.draw",
    ),
    "rename": BuiltIn(
        "shell.commands.rename.rename", Phrase("WHO NAME"), Phrase("Change a character's name.")
    ),
    "note": BuiltIn(
        "shell.commands.notes.note", Phrase("[WHO] TEXT"), Phrase("Keep a note, with no quotes.")
    ),
    "notes": BuiltIn(
        "shell.commands.notes.notes",
        Phrase("[WHO...]"),
        Phrase("List notes."),
        drawing="shell.text.sheets.draw",
    ),
    "unnote": BuiltIn(
        "shell.commands.notes.unnote", Phrase("[WHO] NUMBER"), Phrase("Strike out a note.")
    ),
    "gain": BuiltIn(
        "shell.commands.possessions.gain",
        Phrase("WHO [AMOUNT] [WHAT]"),
        Phrase("Get money or things."),
    ),
    "pay": BuiltIn(
        "shell.commands.possessions.pay",
        Phrase("WHO [AMOUNT] [WHAT]"),
        Phrase("Spend, use up or lose them."),
    ),
    "hand": BuiltIn(
        "shell.commands.possessions.hand",
        Phrase("WHO [AMOUNT] [WHAT] to WHO"),
        Phrase("Pass them on."),
    ),
    "mark": BuiltIn(
        "shell.commands.marks.mark",
        Phrase("WHO TEXT [for N UNIT]"),
        Phrase("Give a condition in your own words."),
    ),
    "unmark": BuiltIn(
        "shell.commands.marks.unmark", Phrase("WHO TEXT"), Phrase("Take a mark away.")
    ),
    "undo": BuiltIn(
        "shell.commands.undo.undo", Phrase("[COUNT]"), Phrase("Take back the last command.")
    ),
    "redo": BuiltIn(
        "shell.commands.undo.redo", Phrase("[COUNT]"), Phrase("Bring back what was undone.")
    ),
    "log": BuiltIn(
        "shell.players.log_command.log",
        Phrase("[FILE] [--gm | --player NAME] [--force]"),
        Phrase("Write the log in Markdown."),
        ("gm", "player", "force"),
        "shell.text.log.draw",
    ),
    "odds": BuiltIn(
        "tools.odds.command.odds",
        Phrase("DICE | PROCEDURE [ARG...] [--of EXPRESSION] [--vary NAME=1..9]"),
        Phrase("Work out exact odds, leaving the game as it is."),
        ("of", "vary", "tolerance", "budget"),
        "tools.odds.output.charts.draw",
    ),
    "forecast": BuiltIn(
        "tools.odds.forecasts.command.forecast",
        Phrase("GROUP GROUP [--runs N] [--plus WHO] [--versus RULEBOOK] [--with LINE] [--log]"),
        Phrase("Play a fight out many times on a copy of the game, and say how it goes."),
        ("runs", "plus", "versus", "with", "log", "seed", "jobs", "budget"),
        "tools.odds.forecasts.charts.draw",
        yields=True,
    ),
    "import": BuiltIn(
        "tools.exchange.commands.import_characters",
        Phrase("FILE [--as KIND] [--encoding NAME] [--sheet NAME] [--world]"),
        Phrase("Bring characters in from YAML, a spreadsheet, a stat block or CCFOLIA."),
        ("as", "encoding", "sheet", "world", "no-world", "unconverted"),
    ),
    "export": BuiltIn(
        "tools.exchange.commands.export_characters",
        Phrase("FILE [WHO...] [--force]"),
        Phrase("Write characters to YAML, CSV or CCFOLIA JSON."),
        ("force",),
    ),
    "pack": BuiltIn(
        "shell.commands.pack.pack",
        Phrase("[FILE | --remove NAME] [--force]"),
        Phrase("Add a file of content to the game, or list what was added."),
        ("remove", "force"),
        yields=True,
    ),
    "define": BuiltIn(
        "shell.commands.define.define",
        Phrase("TABLE|KIND|condition|feature NAME [like OTHER] [key=value...]"),
        Phrase("Make up a row, a preset, a condition or a feature."),
        ("force",),
        yields=True,
    ),
    "reload": BuiltIn(
        "shell.commands.reload.reload",
        Phrase("[RULEBOOK] [--force]"),
        Phrase("Move the game to the edited rules."),
        ("force",),
    ),
    "help": BuiltIn(
        "tools.handbook.help.help",
        Phrase("[NAME]"),
        Phrase("List what you can do, or explain one thing."),
        drawing="tools.handbook.manual.draw",
    ),
    "expect": BuiltIn(
        "shell.commands.expect.expect",
        Phrase("CONDITION"),
        Phrase("Fail unless the condition holds."),
    ),
    "refuse": BuiltIn(
        "shell.commands.expect.refuse",
        Phrase("LINE"),
        Phrase("Fail unless the rules refuse the line."),
    ),
    **DECK_COMMANDS,
    "quit": BuiltIn("shell.commands.play.quit", "", Phrase("Leave the table.")),
}

# These cannot be undone with a scene, or have nothing to give but a report.
_NOT_IN_SCENES = frozenset(
    {"undo", "redo", "reload", "quit", "log", "export", "refuse", "scene"}
    | {"show", "order", "why", "odds", "forecast", "help", "notes", "rename"}
)
# A character, a variable or a member may have one of these names, and keeps it in sound code.
_UNLESS_CODE = ("mark", "unmark", "notes", "unnote", "gain", "pay", "hand", "rename")
_OPERATOR = re.compile(r"[-+*]?=|[-+*/%<>]$|[<>!=]=|\?\?|//")
# Those that are typed at the table often enough to be translated
STATEMENTS = ("start", "next", "end", "apply", "give", "remove", "spend", "delete", "let")
_STATEMENT_WORDS = frozenset(
    {"let", "if", "for", "while", "match", "require", "spend", "apply", "remove", "say", "note"}
    | {"start", "end", "next", "delete", "new", "ask", "not", "true", "false", "none", "pass"}
    | {"give", "return", "break", "continue", "world", "clock", "options"}
)


def commands_of(book: Rulebook) -> dict[str, BuiltIn]:
    """Without a deck, the words for decks are the rulebook's own."""
    has_decks = bool(decks_of(book))
    return {
        name: each for name, each in BUILT_INS.items() if has_decks or name not in DECK_COMMANDS
    }


def any_line(command: CommandContext, line: Line) -> None:
    procedure = None if normal(line.words[0].text)[:1] == "/" else _procedure_meant(command, line)
    line = line if procedure else _in_english(command, line)
    first = line.words[0]
    word = normal(first.text)
    is_forced = word.startswith("/")
    name = word.removeprefix("/").lower()
    is_variable = _continues_expression(line) and _is_value(command, word)
    if procedure:
        require_known_flags(line, ())
        try:
            procedure_calls.call(command, procedure, line)
        except UsageError as error:
            if name in commands_of(command.book):
                other = tr("the table's own command is `/{name}`", name=name)
                error.hint = series(filter(None, (error.hint, other)), "; ")
            raise
    elif (
        name in commands_of(command.book)
        and not is_variable
        and not _is_yielded(command, line, word)
    ):
        command.outcome.command = command.outcome.command or name
        built_in = BUILT_INS[name]
        if command.is_in_scene and name in _NOT_IN_SCENES:
            raise UsageError(
                tr("a scene cannot hold `{name}`", name=name),
                tr("type it at the table"),
                first.span,
            )
        if name != "refuse":
            require_known_flags(line, built_in.flags)
        if name in _UNLESS_CODE and is_code(command, line):
            command.outcome.command = command.outcome.command.removeprefix(name)
            play.code(command, line.span)
            return
        command.outcome.draw_report = partial(_call_named, built_in.drawing)
        _call_named(built_in.handler, command, line)
    else:
        if is_forced:
            line = Line([first.part(1), *line.words[1:]], line.flags)
        require_known_flags(line, ())
        if word != word.lower() and name in _STATEMENT_WORDS and not _is_value(command, word):
            play.code(command, _decapitalised(line.span, name))
        elif name not in _STATEMENT_WORDS and (chat := read_chat(command, line)):
            play_chat(command, chat)
        else:
            _require_known_start(command, line)
            for span in statement_for_each(command, line):
                play.code(command, span)


def _in_english(command: CommandContext, line: Line) -> Line:
    """A translated word gives way to anything of the rulebook's or the game's by that name."""
    book, first = command.book, line.words[0]

    def is_taken(word: str) -> bool:
        named: list[Container[str]] = [book.views, book.kinds, book.tables, book.units]
        named += [book.conditions, *(enum.members for enum in book.enums.values())]
        is_declared = any(word in each for each in named) or find(book.views, word)
        return bool(is_declared or _is_value(command, word) or command.cast.group(word))

    word = normal(first.text).removeprefix("/")
    if word.lower() in BUILT_INS or word.lower() in _STATEMENT_WORDS:
        return in_english(line, first.text, is_taken)
    is_value = not is_name(word) or starts_dice(word) or _continues_expression(line)
    meant = None if is_value or is_taken(normal(first.text)) else command_called(word)
    return in_english(line, meant, is_taken) if meant else line


def _decapitalised(span: Span, keyword: str) -> Span:
    """`Next round`, as a phone or a word processor would have it."""
    old, rest = span.fragment, span.start + len(keyword)
    text = old.text[: span.start] + keyword + old.text[rest:]
    return span._replace(fragment=Fragment(text, old.file, old.start, old.style))


def _call_named(path: str, *arguments: Any) -> Any:
    module, _, function = path.rpartition(".")
    return getattr(import_module(f"rulewright.interpreter.{module}"), function)(*arguments)


def play_line(session: Session, line: str | Span) -> Outcome:
    """What stops the line is in the outcome's `error`, and is not raised."""
    return carry_out(session, line, any_line)


def expression_line(command: CommandContext, line: Line) -> None:
    """For a line that can only be an expression."""
    require_known_flags(line, ())
    play.evaluate(command, inferred(command.scope, line.span))


def _procedure_meant(command: CommandContext, line: Line) -> Procedure | None:
    word, book = normal(line.words[0].text), command.book
    procedure = sharing_procedure(command, line.words) or procedure_called(command, word)
    if procedure is None or (_continues_expression(line) and _is_value(command, word)):
        return None
    is_ours = word.lower() in BUILT_INS or word.lower() in _STATEMENT_WORDS
    if is_ours and loose(word) not in procedure.spellings | procedure.shared_aliases:
        return None  # a translation never takes a word of the table's
    if word not in book.procedures and (
        command.cast.named(word, exactly=True) and not line.words[1:]
    ):
        return None
    # A procedure may be called `next` or `spend`; the statement of that name is still reached.
    words = [fold(other.text) for other in line.words[1:]]
    if word in ("start", "end", "next") and words and words[0].partition("(")[0] in book.units:
        return None
    partner = {"spend": "from", "remove": "from", "apply": "to"}.get(word)
    partner = "to" if word == "give" and book.declared.section("features") else partner
    return None if partner in words else procedure


def _continues_expression(line: Line) -> bool:
    second = fold(line.words[1].span.text) if line.words[1:] else ""
    return second in ("has", "is", "in") or _OPERATOR.match(second) is not None


def _is_yielded(command: CommandContext, line: Line, word: str) -> bool:
    if word.lower() not in BUILT_INS or not BUILT_INS[word.lower()].yields:
        return False
    goes_on = not line.words[1:] or line.words[1].text in ("and", "or", "if", "not")
    is_member = any(find(enum.members, word) for enum in command.book.enums.values())
    return (goes_on or _continues_expression(line)) and (is_member or _is_value(command, word))


def _is_value(command: CommandContext, word: str) -> bool:
    return bool(command.scope.variable(word) or command.cast.named(word))


def _require_known_start(command: CommandContext, line: Line) -> None:
    """`strik Ada Bor` is a mistyped command, which the parser would only call a stray word."""
    first, book = line.words[0], command.book
    word = normal(first.text)
    is_known = word in _STATEMENT_WORDS or word in book.enums_by_member or word == "result"
    if not is_name(word) or is_known or starts_dice(word) or _is_value(command, word):
        return
    if command.cast.group(word) is not None:
        return
    if _continues_expression(line) or any(find(e.members, word) for e in book.enums.values()):
        return
    if not line.words[1:] and command.cast.partly_named(word):
        return
    public = [name for name, procedure in book.procedures.items() if not procedure.private]
    public += (word for name in list(public) for word in book.procedures[name].translations)
    known = [*public, *commands_of(book), *command.cast.names, *_STATEMENT_WORDS]
    hint = suggest(word, known, tr("type `help` to see what you can do"))
    message = tr("there is no procedure, command or character `{text}`", text=first.text)
    raise UsageError(message, hint, first.span, "unknown-name")
