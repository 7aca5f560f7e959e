"""Makes srd5's pack of monsters: `python scripts/srd5/monsters.py CHECKOUT_OF_5E_DATABASE`."""

import re
import sys
from fnmatch import fnmatch
from fractions import Fraction
from pathlib import Path

from database import Entry, entries, snake, write_pack
from monster_actions import (
    Fields,
    action_name,
    printed_actions,
    read_sentences,
    routines,
    with_variants,
)
from ruamel.yaml import YAML

NOTES = YAML(typ="safe", pure=True).load(Path(__file__).with_name("monster_notes.yaml"))
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SKILLS = {skill: ability for ability, skills in NOTES["skills"].items() for skill in skills}
USUAL = {"size": "medium", "creature_type": "humanoid", "base_speed": 30, "hit_die": 8}
USUAL |= dict.fromkeys(ABILITIES, 10)
WEAPON_DAMAGE = ["bludgeoning", "piercing", "slashing"]


def noted(section: str, key: str) -> Fields | None:
    """All that the notes say under the patterns that fit, the later over the earlier."""
    fitting = [
        note
        for patterns, note in NOTES[section].items()
        if any(fnmatch(key, pattern) for pattern in patterns.split())
    ]
    return {k: v for note in fitting for k, v in note.items()} if fitting else None


def modifier(monster: Entry, ability: str) -> int:
    return int(monster[ability] - 10) // 2


def add(preset: Fields, key: str, *values: object) -> None:
    listed = preset.setdefault(key, [])
    listed += [value for value in values if value not in listed]


def add_printed_bonus(preset: Fields, to: str, by: int) -> None:
    if by:
        add(preset, "features", f'printed_bonus(to="{to}", by={by})')


def figures(monster: Entry) -> Fields:
    count, sides = monster["hit_dice"].split("d")
    speeds = {way: int(v.split()[0]) for way, v in monster["speed"].items() if way != "hover"}
    senses = {k: int(v.split()[0]) for k, v in monster["senses"].items() if isinstance(v, str)}
    challenge = Fraction(monster["challenge_rating"])
    found = {
        "kind": "monster",
        "doc": f"{monster['size']} {monster['type']} of challenge {challenge}.",
        "challenge": int(challenge) if challenge.denominator == 1 else str(challenge),
        "size": monster["size"].lower(),
        "creature_type": "beast" if "swarm" in monster["type"] else monster["type"],
        "ac": monster["armor_class"][0]["value"],
        "max_hp": monster["hit_points"],
        "level": int(count),
        "hit_die": int(sides),
        "base_speed": speeds.pop("walk", 0) or max(speeds.values(), default=0),
        "other_speeds": speeds,
        **{ability: monster[ability] for ability in ABILITIES},
        "senses": senses,
        "languages": monster["languages"].replace("\n", " "),
        "condition_immunities": [each["index"] for each in monster["condition_immunities"]],
    }
    # Any other XP follows from the challenge rating, which mends four slips in the database.
    if monster["xp"] == 0:
        found["xp"] = 0
    return {k: v for k, v in found.items() if v not in ({}, [], "") and v != USUAL.get(k)}


def add_proficiencies(preset: Fields, monster: Entry) -> None:
    proficiency = monster["proficiency_bonus"]
    for each in monster["proficiencies"]:
        index = each["proficiency"]["index"]
        if index.startswith("skill-"):
            name = snake(index.removeprefix("skill-"))
            above = each["value"] - modifier(monster, SKILLS[name])
            times = 2 if above >= 2 * proficiency else 1
            add(preset, "expertise" if times == 2 else "skills", name)
        else:
            name = next(ability for ability in ABILITIES if ability[:3] == index[-3:])
            above, times = each["value"] - modifier(monster, name), 1
            add(preset, "saves", name)
        add_printed_bonus(preset, name, above - times * proficiency)


def add_defences(preset: Fields, monster: Entry) -> None:
    for field in ("resistances", "immunities", "vulnerabilities"):
        for printed in monster[f"damage_{field}"]:
            if " " not in printed:
                add(preset, field, printed)
            elif "nonmagical weapons" in printed:
                add(preset, f"mundane_{field}", *(t for t in WEAPON_DAMAGE if t in printed))
                if metal := re.search("silvered|adamantine", printed):
                    add(preset, "gm_traits", f"Give magical=true for {metal[0]} weapons")
            else:
                add(preset, "gm_traits", NOTES["defences"][printed])


def add_spells(preset: Fields, monster: Entry, casting: Entry) -> None:
    ability = next(name for name in ABILITIES if name[:3] == casting["ability"]["index"])
    preset["casting_ability"] = ability
    if "slots" in casting:
        preset["caster_level"] = casting["level"]
    for spell in casting["spells"]:
        name, usage = snake(spell["url"].rsplit("/", 1)[1]), spell.get("usage")
        if usage is None and "slots" in casting:
            add(preset, "spells", name)
        else:
            preset.setdefault("innate_spells", {})[name] = (usage or {}).get("times", 0)
    usual = monster["proficiency_bonus"] + modifier(monster, ability)
    add_printed_bonus(preset, "spell_save_dc", casting.get("dc", 8 + usual) - 8 - usual)
    add_printed_bonus(preset, "spell_attack_bonus", casting.get("modifier", usual) - usual)


def charge(name: str, text: str, actions: list[Fields]) -> Fields:
    """Charge or Pounce, as another way to make the attack that it names."""
    feet = re.search(r"at least (\d+)", text)
    weapon = re.search(r"with (?:an?|its) (\w+)", text)
    assert feet
    assert weapon
    attack = next(action for action in actions if action["name"].startswith(weapon[1][:4]))
    found = {k: v for k, v in read_sentences(text, "")[0].items() if k != "extra"}
    if more := re.search(r"extra \d+ \((\w+)\)", text):
        found["damage"] = f"{attack['damage']}+{more[1]}"
    left = [f"It must have run {feet[1]} feet straight at the target."]
    if "pushed" in text:
        left.append("A failed save also pushes it 10 feet.")
    if follow := re.search(r"one (?:attack with its )?(\w+)[\w ]* as a bonus action", text):
        then = next(action for action in actions if action["name"].startswith(follow[1]))
        quick = {"name": f"bonus_{then['name']}", "takes": "a_bonus_action", "needs": "prone"}
        actions.append(then | quick | {"gm": f"It must follow a {name}."})
    if "save" in attack:
        left.append(f"The save of its ordinary {attack['name']} applies too.")
        attack = {k: v for k, v in attack.items() if k not in ("only", "dc")}
    return attack | found | {"name": name, "counts_as": attack["name"], "gm": " ".join(left)}


def add_trait(preset: Fields, monster: Entry, trait: Entry, actions: list[Fields]) -> None:
    name = action_name(trait["name"])
    note = noted("traits", f"{monster['index']}/{name}")
    if "spellcasting" in trait:
        add_spells(preset, monster, trait["spellcasting"])
    elif name in ("charge", "pounce", "trampling_charge"):
        actions.append(charge(name.removeprefix("trampling_"), trait["desc"], actions))
    elif name.startswith("keen_"):
        senses = [sense for sense in ("sight", "hearing", "smell") if sense in trait["desc"]]
        add(preset, "features", f"keen_senses(by=[{', '.join(senses)}])")
    elif note is None:
        sys.exit(f"{monster['index']}/{name} needs a note: {trait['desc']}")
    else:
        add(preset, "features", *note.get("features", []))
        preset |= note.get("sets", {})
        if "action" in note:
            found = read_sentences(trait["desc"], "")[0]
            actions.append({"name": name, "takes": "no_action"} | found | note["action"])
        if "gm" in note:
            add(preset, "gm_traits", f"{re.sub(r' [(].*', '', trait['name'])} ({note['gm']})")


def own_actions(monster: Entry) -> list[Fields]:
    actions = []
    for head, text in printed_actions(monster):
        key = f"{monster['index']}/{head['name']}"
        found, unread = read_sentences(text, monster["name"])
        note = noted("actions", key)
        if unread and note is None:
            sys.exit(f"{key} needs a note, for {' '.join(unread)}")
        note = note or {}
        action = head | ({} if note.pop("afresh", False) else found) | note
        actions += with_variants(action)
    return actions


def multiattacks(monster: Entry, actions: list[Fields]) -> list[Fields]:
    note = noted("actions", f"{monster['index']}/multiattack") or {}
    ways = note.pop("routines", None) or routines(monster)
    known = {action["name"] for action in actions}
    assert {step for way in ways for step in way} <= known, monster["index"]
    return [
        {"name": f"multiattack_{number}" if number > 1 else "multiattack", "routine": way} | note
        for number, way in enumerate(ways, 1)
    ]


def preset_of(monster: Entry) -> Fields:
    preset, actions = figures(monster), own_actions(monster)
    add_proficiencies(preset, monster)
    add_defences(preset, monster)
    for trait in monster.get("special_abilities", []):
        add_trait(preset, monster, trait, actions)
    for reaction in monster.get("reactions", []):
        if parry := re.search(r"adds (\d+) to its AC", reaction["desc"]):
            add(preset, "features", f"parry(by={parry[1]})")
    if "legendary_actions" in monster:
        add(preset, "features", "legendary_actions")
    actions = multiattacks(monster, actions) + actions
    preset["repertoire"] = [{k: v for k, v in a.items() if v is not None} for a in actions]
    preset |= noted("presets", monster["index"]) or {}
    return {key: value for key, value in preset.items() if value != []}


def main(checkout: Path) -> None:
    presets = {
        NOTES["names"].get(monster["index"], snake(monster["index"])): preset_of(monster)
        for monster in entries(checkout, "Monsters")
    }
    write_pack("monsters", "The SRD's monsters", "monsters.py", {"presets": presets})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
