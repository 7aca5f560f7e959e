"""Every spell of srd5 is cast.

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
COUNT = re.compile(r"(?<=<!-- spell count -->\n).*?(?=<!-- end -->)", re.DOTALL)
EFFECTS = {"attack", "save", "damage", "healing", "temp_hp", "applies", "cures", "kills"}
EFFECTS |= {"stabilizes", "revives", "dispels", "counters"}


@cache
def rows():
    found = {}
    for file in ("spell_table.yaml", "packs/spells.yaml"):
        found |= YAML(typ="safe", pure=True).load(FOLDER / file)["tables"]["spells"]["rows"]
    del found["unlisted_spell"]
    return found


@cache
def rules():
    return load("srd5")


def do(game, *lines):
    for line in lines:
        outcome = game.do(line)
        assert outcome.ok, f"{line}\n{game.describe(outcome)}"
    return "\n".join(outcome.messages)


def cast_and_end(game, name, row, slot):
    sort = row.get("only", ["humanoid"])[0]
    hp = 5 if "pool" in row else row.get("hp_limit", 2000)
    # No d20 saves against this DC, and only a 1 misses.
    do(game, f"add hero Mira level=40 caster_level=20 int=30 max_hp=50 spells={name}")
    do(game, f"add hero Post max_hp=3000 ac=1 creature_type={sort}", f"Post.hp = {hp}")
    if "revives" in row or "stabilizes" in row:
        do(game, "Post.life = dead" if "revives" in row else f"damage Post {hp}")
    who = "Mira" if row.get("on_self") else "Post"
    told = do(game, f"cast Mira {name} {'' if row.get('waits') else who} slot={slot}")
    do(game, f"expect Mira.slots_spent == {[slot] if slot else []}")
    assert ("Left to the GM" in told) == ("gm" in row), told
    if row.get("waits"):
        told = do(game, f"repeat_spell Mira {name} Post")
    if "miss" not in told:
        is_held = "concentration" in row and slot < row.get("frees_at", 10)
        do(game, f"expect {'' if is_held else 'not'} Mira has concentrating")
        if "damage" in row or "kills" in row:
            do(game, f"expect Post.hp < {hp}")
        if "healing" in row or "revives" in row:
            do(game, f"expect Post.hp > {0 if 'revives' in row else hp} and Post.life == up")
        for condition in row.get("applies", [])[: 1 if row.get("one_of") else None]:
            do(game, f"expect {who} has {condition}")
    if "again" in row:
        do(game, f"repeat_spell Mira {name} {who}")
    game.do(f"end_spell Mira {name}")
    left = {"spellbound", "under_spell", *row.get("applies", [])} - {"prone"}
    do(game, "expect not Mira has concentrating and not Mira has keeping")
    do(game, f"expect not ({' or '.join(f'{who} has {each}' for each in left)})")
    do(game, "delete Mira", "delete Post")


@pytest.mark.parametrize("level", range(10))
def test_every_spell_is_cast_at_its_level_and_the_highest_that_differs(level):
    game = Game(rules(), seed=level)
    for name, row in rows().items():
        grows = level and row.keys() & {"more", "more_targets", "longer"}
        for slot in {level, 9 if grows else level} if row["level"] == level else ():
            try:
                cast_and_end(game, name, row, slot)
            except AssertionError as error:
                pytest.fail(f"{name} with slot {slot}: {error}")


def test_every_monster_can_pay_for_each_of_its_spells():
    game = Game(rules())
    for line in (FOLDER / "packs" / "monsters.yaml").read_text(encoding="utf-8").splitlines():
        if "casting_ability" in line:
            ((name, preset),) = YAML(typ="safe", pure=True).load(line).items()
            known = {*preset.get("spells", []), *preset.get("innate_spells", {})}
            do(game, f"add {name} It_{name}", f"expect spells_of(It_{name}) == {len(known)}")


def test_a_house_rule_from_before_the_rows_had_effects_still_works(write):
    house = """
format: 1
name: older
extends: srd5
tables:
  spells:
    rows:
      healing_word: {level: 1}
      haste: {level: 2}
conditions:
  slow: {for: creature, modifies: {speed: 5}}
procedures:
  haste:
    params: {caster: creature}
    do: |
      begin_casting(caster, haste, 2)
      apply slow to caster
"""
    game = Game(write("older.yaml", house))
    do(game, "add cleric Tam spells=healing_word,haste", "Tam.hp = 1", "haste Tam", "next turn")
    do(game, "healing_word Tam Tam --dice 3")
    do(game, "expect [Tam.hp, Tam.actions, Tam.bonus_actions, Tam.speed] == [8, 0, 1, 5]")


def count_table():
    tally = Counter(("gm" in row, bool(EFFECTS & row.keys())) for row in rows().values())
    assert not tally[False, False]
    counts = {
        "The rules apply its effect": tally[False, True],
        "They roll or apply part, and say what is left to the GM": tally[True, True],
        "They only pay for it and keep its time": tally[True, False],
    }
    lines = [f"| Of the {len(rows())} spells | Count |", "|---|---|"]
    return "\n".join([*lines, *(f"| {what} | {n} |" for what, n in counts.items()), ""])


def test_the_readme_counts_what_is_left_to_the_gm():
    assert len(rows()) == 319
    assert COUNT.search((FOLDER / "README.md").read_text(encoding="utf-8"))[0] == count_table()


if __name__ == "__main__":
    readme = FOLDER / "README.md"
    readme.write_text(COUNT.sub(count_table(), readme.read_text("utf-8")), encoding="utf-8")
