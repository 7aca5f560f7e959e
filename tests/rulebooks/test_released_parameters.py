"""A house rule's own parameters keep their released positions, though a procedure has grown."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulewright import Game, RulebookError, load

RELEASED = YAML(typ="safe", pure=True).load(Path(__file__).with_name("released_parameters.yaml"))


@pytest.mark.parametrize("game", RELEASED)
def test_a_procedure_that_grew_says_where(game):
    procedures, unmarked = load(game).procedures, {}
    for name in RELEASED[game].keys() & procedures.keys():
        before, now = RELEASED[game][name].split(), list(procedures[name].parameters)
        assert now[: len(before)] == before
        added = now[len(before) :]
        if added and procedures[name].declared.text("new_params_before") != added[0]:
            unmarked[name] = f"new_params_before: {added[0]}"
    assert unmarked == {}


HOUSE_RULE = """
format: 1
name: aimed
extends: {game}
procedures:
  attack:
    params:
      aim: int = 0
      damage: int = 0
    do: |
      say "aim {{aim}}, damage {{damage}}"
      return super({passed})
"""


@pytest.mark.parametrize(
    ("game", "kind", "arguments"),
    [
        ("coc7", "investigator", "dodge unarmed 0 0 0 0 false"),
        ("srd5", "hero", "Ada.weapon 5 Bor.cover false false false false"),
    ],
)
def test_a_house_rules_own_parameters_follow_the_released_ones(write, play, game, kind, arguments):
    passed = ", ".join(RELEASED[game]["attack"].split())
    table = Game(write("aimed.yaml", HOUSE_RULE.format(game=game, passed=passed)), seed=1)
    play(table, f"add {kind} Ada", f"add {kind} Bor")
    assert play(table, f"attack Ada Bor {arguments} 7 9").messages[0] == "aim 7, damage 9"


def test_the_mark_must_name_a_parameter(write):
    rules = """
format: 1
name: marked
procedures:
  strike: {params: {bonus: int = 0}, new_params_before: bonsu, do: return bonus}
"""
    with pytest.raises(RulebookError) as caught:
        load(write("marked.yaml", rules))
    assert "did you mean `bonus`?" in caught.value.diagnostics[0].hint


@pytest.mark.parametrize("game", RELEASED)
def test_the_rules_pass_later_parameters_by_name(write, game):
    """By position, one would land in a house rule's own, whose type here fits nothing."""
    procedures = load(game).procedures.items()
    grown = [name for name, found in procedures if found.declared.text("new_params_before")]
    changes = ", ".join(f"{name}: {{params: {{own: 'list[bool] = []'}}}}" for name in grown)
    load(write("own.yaml", f"format: 1\nname: own\nextends: {game}\nprocedures: {{{changes}}}"))


def later_procedures(game):
    declared = load(game).declared
    first = declared.text("first_procedures").split()
    assert RELEASED[game].keys() <= {*first}
    return [name for name in declared.section("procedures") if name not in first]


@pytest.mark.parametrize("game", RELEASED)
def test_a_house_rule_keeps_any_name_that_its_base_took_later(write, game):
    own = "{params: {own_size: int}, do: return own_size + 1}"
    names = later_procedures(game)
    changes = ", ".join(f"{name}: {own}" for name in names)
    text = f"format: 1\nname: own\nextends: {game}\nprocedures: {{{changes}}}"
    table = Game(write("own.yaml", text))
    assert [table.call(name, 2).result for name in names] == [3] * len(names)


BASE = """
format: 1
name: base
first_procedures: old
procedures:
  old: {do: return later(1)}
  later: {params: {size: int}, do: return size + 10}
triggers:
  told: {on: after later, do: say "told"}
"""


@pytest.mark.parametrize(
    ("restated", "results"),
    [
        ("{params: {count: int}, do: return count + 20}", [11, 22]),
        ("{params: {size: int}, do: return size + 20}", [21, 22]),
        ("{do: return size + 20}", [21, 22]),
        ("{params: {more: int = 5}, do: return super(1) + more}", [16, 16]),
    ],
)
def test_a_later_procedure_is_replaced_only_by_one_that_knows_it(write, play, restated, results):
    write("base.yaml", BASE)
    text = f"format: 1\nname: own\nextends: base.yaml\nprocedures: {{later: {restated}}}"
    table = Game(write("own.yaml", text))
    outcomes = [play(table, "old"), play(table, "later 2")]
    assert [outcome.result for outcome in outcomes] == results
    if "count" in restated:
        assert [outcome.messages for outcome in outcomes] == [["told"], []]
        assert play(table, "base.later 2").result == 12
