"""srd5's twelve classes, from 1st level to 20th.

Run this file to bring the count in srd5's README up to date.
"""

import re
from functools import cache
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulewright import Game, load
from rulewright.interpreter.source.files import BUNDLED

FOLDER = Path(BUNDLED) / "srd5"
COUNT = re.compile(r"(?<=<!-- class count -->\n).*?(?=<!-- end -->)", re.DOTALL)
FULL, HALF = [4, 3, 3, 3, 3, 2, 2, 1, 1], [4, 3, 3, 3, 2]
# The Hit Die, and at 20th level the attacks, the slots and the number of improvements.
CLASSES = {
    "barbarian": (12, 2, [], 5 + 4),
    "bard": (8, 1, FULL, 5),
    "cleric": (8, 1, FULL, 5),
    "druid": (8, 1, FULL, 5),
    "fighter": (10, 4, [], 7),
    "monk": (8, 2, [], 5),
    "paladin": (10, 2, HALF, 5),
    "ranger": (10, 2, HALF, 5),
    "rogue": (8, 1, [], 6),
    "sorcerer": (6, 1, FULL, 5),
    "warlock": (8, 1, [0, 0, 0, 0, 4], 5),
    "wizard": (6, 1, FULL, 5),
}
SCORES = "[{0}[each] for each in members(abilities)]"
FIGURES = "hp max_hp ac speed attacks critical_on sneak_attack slots spells traits hit_dice saves"


@cache
def rules():
    return load("srd5")


def value(game, line):
    outcome = game.do(line)
    assert outcome.ok, f"{line}\n{game.describe(outcome)}"
    return outcome.to_json()["result"]


def sheet(game, who):
    parts = [f"text({who}.{name})" for name in FIGURES.split()]
    held = f"text(sorted([each.name for each in instances({who})]))"
    return value(game, f"[{', '.join(parts)}, {held}, text({SCORES.format(who)})]")


@pytest.mark.parametrize("name", CLASSES)
def test_rising_through_the_levels_ends_where_the_preset_starts(name):
    game = Game(rules(), seed=1)
    value(game, f"add {name} Ada level=1")
    for level in range(2, 21):
        assert value(game, "level_up Ada") == level
        value(game, f"add {name} Bor level={level}")
        assert sheet(game, "Ada") == sheet(game, "Bor")
        value(game, "delete Bor")
    die, attacks, slots, improvements = CLASSES[name]
    scores = value(game, SCORES.format("Ada"))
    health = (scores[2] - 10) // 2 + (name == "sorcerer")
    assert value(game, "Ada.hp") == die + 19 * (die // 2 + 1) + 20 * health
    assert value(game, "[Ada.attacks, Ada.proficiency] + Ada.slots") == [attacks, 6, *slots]
    assert sum(scores) == 78 + 2 * improvements
    assert value(game, "all(spells[each].level <= len(Ada.slots) for each in Ada.spells)")


@pytest.mark.parametrize(
    ("name", "scores", "figures", "traits"),
    [
        ("fighter", [18, 14, 15, 9, 13, 11], [44, 18, 2, 19, 0, 0], "second_wind action_surge"),
        ("rogue", [9, 18, 14, 13, 11, 15], [38, 15, 1, 20, 3, 0], "cunning_action uncanny_dodge"),
        ("cleric", [14, 11, 15, 9, 18, 13], [38, 16, 1, 20, 0, 6], ""),
        ("wizard", [9, 15, 14, 18, 13, 11], [32, 12, 1, 20, 0, 7], ""),
    ],
)
def test_the_first_four_heroes_keep_their_figures(name, scores, figures, traits):
    game = Game(rules())
    value(game, f"add {name} A")
    assert value(game, SCORES.format("A")) == scores
    assert (
        value(game, "[A.hp, A.ac, A.attacks, A.critical_on, A.sneak_attack, len(A.spells)]")
        == figures
    )
    assert value(game, "A.traits") == traits.split()


def test_what_is_left_to_the_gm_is_told_and_stays_on_the_sheet():
    game = Game(rules())
    value(game, "add barbarian Ada level=2")
    assert game.do("level_up Ada").messages == ["Left to the GM (Ada): Frenzy"]
    assert value(game, "Ada.gm_features") == ["Frenzy"]


def test_every_feature_that_a_class_gives_exists():
    steps = [step for row in class_rows().values() for step in row["levels"]]
    assert {name for step in steps for name in step.get("gives", [])} <= rules().conditions.keys()


def test_a_house_rule_keeps_the_names_that_it_had(write):
    own = """
format: 1
name: own
extends: srd5
kinds: {hero: {resources: {ki: {max: 3}, experience: {default: 0}}}}
conditions:
  raging: {for: creature, params: {bonus: int}}
  inspired: {for: creature}
  evasion: {for: creature}
  rage: {for: creature}
tables: {armors: {columns: {ac: int}, rows: {plate: {ac: 18}}}}
procedures:
  spend_ki: {params: {who: hero, cost: int}, do: spend cost from who.ki}
  channel_divinity: {params: {who: hero}, do: return 1}
"""
    game = Game(write("own.yaml", own))
    for line in ("add rogue Pip level=7", "add barbarian Bor", "spend_ki Pip 2"):
        value(game, line)
    assert value(game, "Pip.ki == 1 and not Pip has evasion")


def class_rows():
    pack = YAML(typ="safe", pure=True).load(FOLDER / "packs" / "classes.yaml")
    return pack["tables"]["hero_classes"]["rows"]


def count_table():
    lines = ["| Class | Features that the rules give | Left to the GM, wholly or in part |"]
    lines.append("|---|---|---|")
    for name, row in class_rows().items():
        given = [f"`{each}`" for step in row["levels"] for each in step.get("gives", [])]
        left = {each.partition(" (")[0] for step in row["levels"] for each in step.get("gm", [])}
        lines.append(f"| `{name}` ({row['subclass']}) | {', '.join(given)} | {len(left)} |")
    return "\n".join([*lines, ""])


def test_the_readme_counts_what_is_left_to_the_gm():
    assert COUNT.search((FOLDER / "README.md").read_text(encoding="utf-8"))[0] == count_table()


if __name__ == "__main__":
    readme = FOLDER / "README.md"
    readme.write_text(COUNT.sub(count_table(), readme.read_text("utf-8")), encoding="utf-8")
