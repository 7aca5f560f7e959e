"""Declares a rulebook's `forecast`, and makes a private procedure of each of its tactics."""

from __future__ import annotations

from rulewright.interpreter.check.type_names import declared_type, named_by, whole_number
from rulewright.interpreter.model import types
from rulewright.interpreter.model.rulebook import Rulebook
from rulewright.interpreter.model.symbols import Condition, FightPlan, Kind, Tactic, Value
from rulewright.interpreter.model.types import INVALID
from rulewright.interpreter.rulebook.model import Declaration
from rulewright.interpreter.source.diagnostics import Problems

MOST_ROUNDS = 1_000


def declare_forecast(book: Rulebook, problems: Problems) -> None:
    tactics = book.declared.section("tactics")
    declared = book.declared.section("forecast").get("forecast")
    if declared is None:
        return  # a house rule may have removed it, and its base's tactics are then idle
    plan = book.fight_plan = FightPlan(declared)
    plan.kind = named_by(declared.scalar("for"), book.kinds, "kind", problems)
    plan.step = named_by(declared.scalar("step"), book.units, "unit of time", problems)
    plan.rounds = whole_number(declared, "rounds", plan.rounds, problems)
    if not 1 <= plan.rounds <= MOST_ROUNDS:
        message = f"`rounds` must be from 1 to {MOST_ROUNDS:,}"
        problems.add("limit", message, declared.values["rounds"].span, "20 suits most games")
    for each in tactics.values():
        tactic = Tactic(each)
        tactic.order = whole_number(each, "order", 0, problems)
        book.procedures[tactic.name] = tactic


def declare_tactic(book: Rulebook, tactic: Tactic, problems: Problems) -> None:
    declared, fighter = tactic.declared, book.fight_plan.kind if book.fight_plan else None
    features = {name: book.conditions[name] for name in book.declared.section("features")}
    users: dict[str, Kind | Condition] = features | book.kinds
    user = named_by(declared.scalar("for"), users, "kind or feature", problems)
    if isinstance(user, Condition):
        tactic.holding = user.name
        user = None if fighter and fighter.is_a(user.kind) else user.kind
    tactic.kind = user or fighter
    if tactic.kind and not tactic.kind.is_a(fighter):
        assert fighter
        message = f"the `forecast` is for {fighter.type.phrase}, which this is not"
        hint = f"name `{fighter.name}` or a kind that `is` one"
        problems.add("type-mismatch", message, declared.values["for"].span, hint)
    side = types.list_of(fighter.type) if fighter else INVALID
    given = {"self": tactic.kind.type if tactic.kind else INVALID, "allies": side, "foes": side}
    if tactic.answers:
        answer = declared_type(book, tactic, Problems(), "returns") or INVALID
        given |= {"choices": types.list_of(answer), "usual": answer}
    for key, partner in (("answers", "returns"), ("returns", "answers")):
        if key in declared.values and partner not in declared.values:
            message = f"a tactic with `{key}` needs `{partner}`"
            hint = "give the question's words and the answer's type, as in `returns: bool`"
            problems.add("missing-key", message, declared.span, hint)
    for name, type in given.items():
        tactic.parameters[name] = Value(Declaration("parameter", name, declared.span), type)
