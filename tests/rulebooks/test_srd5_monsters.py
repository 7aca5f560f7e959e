"""Every monster of srd5 uses each of its actions.

Run this file to bring the count in srd5's README up to date.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rulewright import Game, load
from rulewright.interpreter.source.files import BUNDLED

FOLDER = Path(BUNDLED) / "srd5"
COUNT = re.compile(r"(?<=<!-- monster count -->\n).*?(?=<!-- end -->)", re.DOTALL)
EFFECTS = {"bonus", "save", "save_damage", "heals", "inflicts", "routine"}


@cache
def presets():
    return YAML(typ="safe", pure=True).load(FOLDER / "packs" / "monsters.yaml")["presets"]


@cache
def rules():
    return load("srd5")


def do(game, line):
    outcome = game.do(line)
    assert outcome.ok, f"{line}\n{game.describe(outcome)}"
    return game.describe(outcome)


def set_up(action, parts):
    """The lines that make an action possible, and whom to aim it at."""
    lines = ["damage It 5000"] if action.get("on_death") else []
    for need in {part.get("needs") for part in parts} - {None}:
        lines.append(f"apply {need}{'' if need == 'prone' else '(source=It)'} to Post")
    return lines, "" if action.get("on_self") else "Post"


@pytest.mark.parametrize("part", range(4))
def test_every_monster_uses_each_of_its_actions(part):
    game = Game(rules(), seed=part)
    # Any attack but a 1 hits it, and it fails nearly every save.
    do(game, "add hero Post size=small max_hp=9000 ac=1 str=1 dex=1 con=1 wis=1 cha=1")
    for name, preset in list(presets().items())[part::4]:
        do(game, f"add {name} It")
        do(game, f"expect It.hp == {preset['max_hp']} and actions_of(It) == len(It.can_use)")
        actions = {action["name"]: action for action in preset.get("repertoire", [])}
        for action in actions.values():
            parts = [action, *(actions[step] for step in action.get("routine", []))]
            lines, target = set_up(action, parts)
            for line in lines:
                do(game, line)
            told = do(game, f"use It {action['name']} {target}")
            assert ("Left to the GM" in told) == any("gm" in each for each in parts), told
            assert "gm" in action or EFFECTS & action.keys(), (name, action)
            if "bonus" in action:
                assert f"attacks Post ({action['name']})" in told
            if "save" in action and "bonus" not in action:
                assert f"against DC {action['dc']}" in told
            for _ in range(len(lines) + 1):
                do(game, "undo")
        do(game, "delete It")


def count_table():
    tally = Counter()
    for preset in presets().values():
        for action in preset.get("repertoire", []):
            tally["gm" in action, bool(EFFECTS & action.keys())] += 1
    traits = [preset["gm_traits"] for preset in presets().values() if "gm_traits" in preset]
    rows = {
        "Actions that the rules do whole": tally[False, True],
        "Actions that they roll, with a part left to the GM": tally[True, True],
        "Actions that they only pay for and count": tally[True, False],
        "Monsters with traits left to the GM": len(traits),
        "Such traits, over all of them": sum(map(len, traits)),
    }
    lines = [f"| Of the {len(presets())} monsters | Count |", "|---|---|"]
    return "\n".join([*lines, *(f"| {what} | {n} |" for what, n in rows.items()), ""])


def test_the_readme_counts_what_is_left_to_the_gm():
    assert len(presets()) == 334
    assert COUNT.search((FOLDER / "README.md").read_text(encoding="utf-8"))[0] == count_table()


if __name__ == "__main__":
    readme = FOLDER / "README.md"
    readme.write_text(COUNT.sub(count_table(), readme.read_text("utf-8")), encoding="utf-8")
