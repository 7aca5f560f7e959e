"""Every key of the rulebook format: its shape, and a line of help."""

from __future__ import annotations

from typing import Literal, NamedTuple

FORMAT_VERSION = 1

Shape = Literal[
    "text",  # plain words, or a name
    "texts",  # one text, or a list of them
    "flag",  # true or false
    "type",
    "formula",
    "value",  # a formula, or a YAML list or map of values
    "block",  # statements, or a table script
    "section",  # a map from names to declarations
    "list",  # a list of declarations, which a house rule replaces whole
    "single",  # one declaration with no name of its own
]


class Key(NamedTuple):
    shape: Shape
    help: str
    sort: str = ""
    required: bool = False
    unless: str = ""  # a key that makes this one optional
    choices: tuple[str, ...] = ()  # the only texts allowed


class Sort(NamedTuple):
    """A sort of declaration.

    `shorthand` is the key that a bare value stands for. `others` is the section that takes keys
    not listed. A house rule that restates `identity` replaces the declaration; one that leaves it
    out changes only the keys that it gives.
    """

    keys: dict[str, Key]
    shorthand: str = ""
    others: str = ""
    identity: str = ""


def _just(name: str, shape: Shape, help: str, required: bool = True) -> Sort:
    """A sort with one key, which may be written bare, and which a house rule replaces whole."""
    return Sort({name: Key(shape, help, required=required)}, name, identity=name)


ABOUT = {
    "doc": Key("text", "What this is, for the GM and the players."),
    "aliases": Key("texts", "Other names that the GM may type, in any script."),
    "ruling": Key("text", "The author's decision where the game's text is silent or unclear."),
}
_TYPED = {
    "type": Key("type", "int, number, bool, text, dice, list[T], map[T], T?, or a name.", "", True),
    "default": Key("value", "The value when none is given."),
    "min": Key("formula", "The lowest value allowed."),
    "max": Key("formula", "The highest value allowed."),
    "values": Key("value", "The only values allowed, such as [4, 6, 8]."),
    "names": Key("texts", "Enums, tables or kind.stat whose names the GM's text is matched to."),
}
_PLAIN_TYPED = {key: _TYPED[key] for key in ("type", "default")}
_RESET = Key("texts", "Units of time at whose start this returns to its starting value.")
_HIDDEN = Key("flag", "Keeps bookkeeping off sheets and out of the changes shown.")
AUDIENCES = ("all", "owner", "gm")
_VISIBLE = Key("text", "Who may see it: all, owner or gm.", choices=AUDIENCES)
_OPEN_SHEET = Key("text", "Who may see the whole sheet: all or owner.", choices=AUDIENCES[:2])
_FIELDS = {
    "stats": Key("section", "Stored values.", "stat"),
    "derived": Key("section", "Formulas over self.", "derived value"),
    "resources": Key("section", "Whole numbers held between two bounds.", "resource"),
    "states": Key("section", "State machines.", "state machine"),
}
FIELD_SECTIONS = tuple(_FIELDS)
_MEMBERS = Key("list", "The names, lowest first.", "member")
_HELD = Sort(
    {
        "for": Key("text", "The kind of character that can have it."),
        "params": Key("section", "Values that it is given with.", "parameter"),
        "modifies": Key("section", "A formula over value for each stat changed.", "modifier"),
        "stacks": Key("flag", "Whether giving it again adds another."),
        "order": Key("text", "A whole number; the lowest modifies first, and 0 is usual."),
        "group": Key("text", "Of all that have this group, one modifier of each stat counts."),
        "counts": Key("text", "Which of the group counts: highest (if unsaid), lowest or latest."),
        "stats": Key("section", "Values that each instance stores.", "stat"),
        "resources": Key("section", "Bounded whole numbers of each instance.", "resource"),
        "triggers": Key("section", "Rules that run for each holder.", "trigger"),
        "procedures": Key("section", "What a holder can do.", "procedure"),
        "grants": Key("texts", "Features that come and go with it."),
        "hidden": _HIDDEN,
        "visible": _VISIBLE,
    },
    identity="for",
)

SORTS = {
    "rulebook": Sort(
        {
            "format": Key("text", "The format's version: 1.", required=True),
            "name": Key("text", "A short name for the rulebook.", required=True),
            "title": Key("text", "The name as shown to people."),
            "credits": Key("texts", "Whose game this is, and under what licence."),
            "include": Key("texts", "More YAML files of this rulebook, inside its folder."),
            "packs": Key("texts", "Files of presets, features and rows, inside its folder."),
            "extends": Key("texts", "The rulebooks that this one changes."),
            "first_procedures": Key("text", "Its first release's; others yield to a house rule's."),
            "first_names": Key("text", "Its first release's other names; later ones yield too."),
            "options": Key("section", "Optional rules, fixed when a game starts.", "option"),
            "enums": Key("section", "Ordered names.", "enum"),
            "records": Key("section", "Named record types.", "record"),
            "tables": Key("section", "Tables to look up or roll on.", "table"),
            "decks": Key("section", "Cards to draw.", "deck"),
            "clock": Key("section", "The units of time.", "unit"),
            "kinds": Key("section", "Kinds of character.", "kind"),
            "world": Key("single", "What belongs to nobody.", "world"),
            "conditions": Key("section", "What can be applied to a character.", "condition"),
            "features": Key("section", "Talents, traits and items.", "feature"),
            "presets": Key("section", "Ready-made characters.", "preset"),
            "param_groups": Key("section", "Parameters that rules share.", "parameter group"),
            "procedures": Key("section", "The rules that can be called.", "procedure"),
            "triggers": Key("section", "Rules that run when something happens.", "trigger"),
            "invariants": Key("section", "What must hold after every command.", "invariant"),
            "views": Key("section", "Grids and tracks that `show` draws.", "view"),
            "sheets": Key("section", "How each kind's sheet is laid out in a browser.", "sheet"),
            "stat_blocks": Key("section", "How printed stat blocks read.", "stat block"),
            "shortcuts": Key("section", "Chat commands, as patterns with calls.", "shortcut"),
            "currencies": Key("section", "Kinds of money; the first is the usual one.", "currency"),
            "conversions": Key("section", "Changes to imported sheets.", "conversion"),
            "forecast": Key("single", "How `forecast` plays a fight out.", "forecast"),
            "tactics": Key("section", "What fighters do in a forecast.", "tactic"),
            "examples": Key("section", "Table scripts that test the rules.", "example"),
        }
    ),
    "option": Sort(_TYPED, "type", identity="type"),
    "enum": Sort({"members": _MEMBERS._replace(required=True)}, "members"),
    "member": Sort({"name": Key("text", "The member's name.", required=True)}, "name"),
    "record": Sort({"fields": Key("section", "Each field's type.", "field")}, others="fields"),
    "field": Sort(_PLAIN_TYPED, "type", identity="type"),
    "table": Sort(
        {
            "rows": Key(
                "section", "Rows by name, or by number: 7, 2-4, 10+, <=2.", "row", True, "columns"
            ),
            "roll": Key("formula", "The dice that `roll(table)` rolls."),
            "columns": Key("section", "Each column's type.", "column"),
            "new_columns_from": Key("text", "The first column that older house rules lack."),
            "type": Key("type", "The type of rows that hold one value; text unless given."),
        }
    ),
    "deck": Sort(
        {
            "cards": Key(
                "section", "Cards by name, lowest first; {column} makes many.", "row", True
            ),
            "columns": Key("section", "Each column's type.", "column"),
            "when_empty": Key("text", "What a draw from no cards does: refuse, or reshuffle."),
        }
    ),
    "column": Sort(_PLAIN_TYPED, "type", identity="type"),
    "row": _just("value", "value", "The row's value.", required=False),
    "unit": Sort(
        {
            "within": Key("text", "The unit that encloses this one."),
            "among": Key("text", "The kind of character that takes turns; makes this a turn."),
            "order": Key("value", "A number over self, or a list of them; the highest goes first."),
            "when": Key("formula", "Whether self may take a turn."),
            "expires": Key("texts", "Units whose durations this unit's end cuts short."),
        }
    ),
    "kind": Sort(
        {
            "is": Key("text", "The parent kind."),
            "figures": Key("texts", "Stats and derived values that a bare `show` lists."),
            "visible": _OPEN_SHEET,
            **_FIELDS,
        }
    ),
    "sheet": Sort(
        {
            "gauges": Key("texts", "The resources that are shown large, and in the cast."),
            "actions": Key("texts", "The procedures that have a button on the sheet."),
            "sections": Key("section", "Headings, each with its fields.", "heading"),
        }
    ),
    "heading": _just("fields", "texts", "The stats, derived values and resources under it."),
    "world": Sort({"visible": _OPEN_SHEET, **_FIELDS}),
    "stat": Sort(
        {
            **_TYPED,
            "reset": _RESET,
            "hidden": _HIDDEN,
            "visible": _VISIBLE,
            "missing": Key("value", "What an entry of this map counts as until it is set."),
            "collects": Key("flag", "Imports put labelled numbers that fit no stat in this map."),
            "ignores": Key("texts", "Labels that `collects` leaves out."),
        },
        "type",
        identity="type",
    ),
    "derived value": Sort(
        {
            "formula": Key("value", "A formula over self.", required=True),
            "type": Key("type", "The formula's type; inferred unless given."),
            "hidden": _HIDDEN,
            "visible": _VISIBLE,
        },
        "formula",
        identity="formula",
    ),
    "resource": Sort(
        {
            "type": Key("type", "Always int."),
            "default": Key("formula", "The starting value; max, or else 0, unless given."),
            "min": Key("formula", "The floor: 0 unless given, and `none` for no floor."),
            "max": Key("formula", "The ceiling, a formula over self."),
            "sets": Key("text", "The stat behind max, which this sets when it is given alone."),
            "sets_above": Key("formula", "Only a value above this sets that stat; 0 unless given."),
            "reset": _RESET,
            "hidden": _HIDDEN,
            "visible": _VISIBLE,
        },
        "type",
        identity="type",
    ),
    "state machine": Sort(
        {
            "initial": Key("text", "The state that a character starts in.", required=True),
            "members": _MEMBERS,
            "transitions": Key("list", "The ways from one state to another.", "transition"),
            "hidden": _HIDDEN,
            "visible": _VISIBLE,
        }
    ),
    "transition": Sort(
        {
            "from": Key("texts", "The state or states that it leaves.", required=True),
            "to": Key("text", "The state that it enters.", required=True),
            "when": Key("formula", "A guard that fires it; without one, assignment takes it."),
            "do": Key("block", "Statements that run once the state has changed."),
        }
    ),
    "condition": _HELD,
    "feature": _HELD,
    "modifier": _just("formula", "value", "The modified value."),
    "preset": Sort(
        {
            "kind": Key("text", "The kind of character.", required=True),
            "(values)": Key("section", "Stats and resources.", "setting"),
        },
        others="(values)",
        identity="kind",
    ),
    "setting": _just("value", "value", "The stat's value.", required=False),
    "procedure": Sort(
        {
            "params": Key("section", "The parameters, in order.", "parameter"),
            "new_params_before": Key("text", "The parameter that a house rule's own go before."),
            "do": Key("block", "The statements.", required=True),
            "returns": Key("type", "The result's type; inferred unless given."),
            "private": Key("flag", "Hides a helper from the GM's lists."),
            "visible": _VISIBLE._replace(help="Who may call it and see it: all, owner or gm."),
            "gm_only": Key("flag", "Whether only the GM may call it, whoever sees it."),
            "headline": Key("text", "The first line of a result, over the parameters and result."),
            "shared_aliases": Key("texts", "Others' words, taken if the first argument fits."),
            "shared_when": Key("formula", "The shared aliases are taken only if this holds."),
        }
    ),
    "parameter group": Sort(
        {"params": Key("section", "The parameters, in order.", "parameter")}, others="params"
    ),
    "parameter": Sort(
        {
            **_TYPED,
            "joined_by": Key("text", "A sign that joins it to the one before: 1/1d6."),
            "visible": Key(
                "text",
                "With gm its value is a secret, and with all it never is.",
                choices=("all", "gm"),
            ),
            "gm_only": Key("flag", "Whether only the GM may give it."),
        },
        "type",
        identity="type",
    ),
    "trigger": Sort(
        {
            "on": Key("texts", "start of U, before P, after P, applied C..., or a list.", "", True),
            "for": Key("text", "A kind or condition, or in a feature the holder's parameter."),
            "when": Key("formula", "The trigger runs only if this holds."),
            "offstage": Key("flag", "A clock's trigger with `for` runs for those offstage too."),
            "do": Key("block", "The statements.", required=True),
        },
        identity="on",
    ),
    "invariant": Sort({"holds": Key("formula", "The condition.", required=True)}, "holds"),
    "view": Sort(
        {
            "among": Key("text", "The kind of character that is drawn.", required=True),
            "when": Key("formula", "Whether self is drawn."),
            "columns": Key("value", "The list of columns.", required=True),
            "rows": Key("value", "The list of rows; a track has none."),
            "column": Key("formula", "The column that self is in.", required=True),
            "row": Key("formula", "The row that self is in."),
            "label": Key("value", "The text drawn for self; the name unless given."),
            "mark": Key("value", "Text drawn in a cell, over column and row."),
            "visible": Key("formula", "Whether a bare `show` draws it."),
        }
    ),
    "conversion": Sort(
        {
            "for": Key("text", "The kind of character whose sheets it changes.", required=True),
            "when": Key("formula", "Whether sheet, a map of the given ints, needs it.", "", True),
            "changes": Key("section", "A formula over value for each stat changed.", "modifier"),
        },
        identity="for",
    ),
    "shortcut": _just("call", "formula", "A call, over the pattern's numbers."),
    "forecast": Sort(
        {
            "for": Key("text", "The kind of character that fights.", required=True),
            "step": Key("text", "The turn, or the round in which everyone acts.", required=True),
            "rounds": Key("text", "A fight that lasts longer is unended; 20 unless given."),
            "standing": Key("formula", "Whether self is still in the fight.", required=True),
            "able": Key("formula", "Whether self, who is standing, can use tactics now."),
            "start": Key("formula", "A call that opens the fight, over fighters."),
            "finish": Key("formula", "A call that settles it, over fighters and winners."),
            "fates": Key("section", "What may befall self, each a bool.", "measure"),
            "spends": Key("section", "What self has to spend, each an int.", "measure"),
            "unused": Key("formula", "A list of text: what self has that no tactic uses."),
        }
    ),
    "measure": _just("formula", "formula", "A formula over self."),
    "tactic": Sort(
        {
            "for": Key("text", "The kind, or the feature's holders; else any fighter."),
            "order": Key("text", "A whole number; the lowest is tried first, and 0 is usual."),
            "between_turns": Key("flag", "It is tried after each turn of someone else's."),
            "answers": Key("texts", "Words of the questions that it answers."),
            "returns": Key("type", "The type of its answer."),
            "when": Key("formula", "It is used only if this holds."),
            "do": Key("block", "The statements, over self, allies and foes.", required=True),
        }
    ),
    "currency": Sort({}),
    "stat block": Sort(
        {
            "for": Key("text", "The kind of character that it makes.", required=True),
            "labels": Key("section", "More labels for each field.", "wording"),
            "lists": Key("section", "For a map, patterns over {key} and {value}.", "wording"),
            "values": Key("texts", "Patterns of lines, over the kind's fields."),
            "lines": Key("section", "For a procedure, patterns over its parameters.", "wording"),
            "paragraphs": Key("section", "For a procedure, the paragraphs it takes.", "paragraph"),
            "json": Key("texts", "The printed lines that an object of JSON stands for."),
            "json_has": Key("texts", "Keys, one of which marks such an object."),
            "ignores": Key("texts", "Words between values that mean nothing."),
            "blanks": Key("texts", "What is printed in place of a value."),
        },
        identity="for",
    ),
    "paragraph": Sort(
        {
            "under": Key("texts", "The headings that they stand under."),
            "titles": Key("texts", "Their titles, wherever they stand."),
            "phrases": Key("texts", "Patterns to look for in one, over the parameters."),
            "ignores": Key("texts", "Words that carry no rule."),
        }
    ),
    "wording": _just("texts", "texts", "Each way that it is printed."),
    "example": Sort(
        {
            "play": Key("block", "The table script.", required=True),
            "options": Key("section", "The options that it runs with.", "setting"),
        },
        "play",
    ),
}

# Other spellings of a key, by sort.
SYNONYMS = {"derived value": {"value": "formula"}, "enum": {"values": "members"}}

# These are named by any words; everything else needs a name that a formula can use.
FREELY_NAMED = frozenset(
    {
        "example",
        "invariant",
        "trigger",
        "row",
        "setting",
        "transition",
        "modifier",
        "shortcut",
        "heading",
        "measure",
    }
)
