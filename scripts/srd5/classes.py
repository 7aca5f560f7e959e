"""Makes srd5's pack of classes: `python scripts/srd5/classes.py CHECKOUT_OF_5E_DATABASE`."""

import re
import sys
from pathlib import Path

from database import PACKS, Entry, entries, snake, write_pack
from ruamel.yaml import YAML

NOTES = YAML(typ="safe", pure=True).load(Path(__file__).with_name("class_notes.yaml"))
SLOTS = YAML(typ="safe", pure=True).load(PACKS.parent / "spellcasting.yaml")["tables"][
    "slots_by_level"
]
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
IMPROVEMENT = "Ability Score Improvement"
# Stats that follow the class's figure of the same name, with the value that they have without it.
STATS = {"attacks": 1, "critical_on": 20, "sneak_attack": 0}
STATS |= {"caster_level": 0, "pact_slots": 0, "pact_level": 1}


def ability(reference: Entry) -> str:
    return next(name for name in ABILITIES if name[:3] == reference["index"])


def slot_figures(name: str, level: Entry) -> Entry:
    casting = level.get("spellcasting", {})
    slots = [casting.get(f"spell_slots_level_{n}", 0) for n in range(1, 10)]
    if not any(slots):
        return {}
    if name == "warlock":
        return {"pact_slots": max(slots), "pact_level": slots.index(max(slots)) + 1}
    caster_level = (level["level"] + 1) // 2 if name in ("paladin", "ranger") else level["level"]
    rows = (row for key, row in SLOTS["rows"].items() if str(caster_level) in str(key).split("-"))
    assert next(rows) == [count for count in slots if count], (name, level["level"])
    return {"caster_level": caster_level}


def figures(name: str, level: Entry) -> Entry:
    own, found = level.get("class_specific", {}), slot_figures(name, level)
    for ours, path in NOTES["figures"].items():
        theirs, _, part = path.partition(".")
        if value := own.get(theirs):
            found[ours] = value[part] if part else value
    # A challenge rating is counted in halves, and the last level's rages are not counted at all.
    return {k: int(2 * v) if k == "destroys" else v for k, v in found.items() if v < 9999}


def step_of(name: str, level: Entry, known: Entry) -> Entry:
    """What one level brings. `known` has the figures so far."""
    is_path, number = "subclass" in level, level["level"]
    step: Entry = {"sets": {} if is_path else figures(name, level), "gives": [], "gm": []}
    for feature in level["features"]:
        title = feature["name"].partition(" (")[0]
        keys = (f"{name}/{number}/{title}", f"{name}/{title}", title)
        note = next((NOTES["features"][key] for key in keys if key in NOTES["features"]), None)
        if note is None and not re.match(rf"Spellcasting|{IMPROVEMENT}|.* feature$", title):
            step["gm"].append(feature["name"])
        elif note is not None:
            step["sets"] |= note.get("sets", {})
            step["gives"] += [each for each in note.get("gives", []) if each not in known]
            known |= dict.fromkeys(step["gives"])
            step["gm"] += [f"{title} ({note['gm']})"] if "gm" in note else []
    step["sets"] = {key: value for key, value in step["sets"].items() if known.get(key) != value}
    known |= step["sets"]
    step["learns"] = [] if is_path else NOTES["heroes"][name].get("learns", {}).get(number, [])
    step = {key: value for key, value in step.items() if value}
    return step and {"level": number} | ({"path": True} if is_path else {}) | step


def row_of(entry: Entry, levels: list[Entry]) -> Entry:
    name, known = entry["index"], {}
    own = [level for level in levels if level["class"]["index"] == name]
    own.sort(key=lambda level: (level["level"], "subclass" in level))
    steps = [step for level in own if (step := step_of(name, level, known))]
    if name == "sorcerer":
        steps += [{"level": n, "path": True, "sets": {"hardy": n}} for n in range(1, 21)]
    improves = [x["level"] for x in own if any(f["name"] == IMPROVEMENT for f in x["features"])]
    return {
        "subclass": snake(entry["subclasses"][0]["index"]),
        "improves": improves,
        "favors": NOTES["heroes"][name]["favors"],
        "levels": steps,
    }


def preset_of(entry: Entry, row: Entry) -> Entry:
    name, hero = entry["index"], dict(NOTES["heroes"][entry["index"]])
    scores: Entry = dict(zip(ABILITIES, hero.pop("scores"), strict=True))
    spent = 0
    for favored in hero.pop("favors"):
        first = scores[favored]
        scores[favored], spent = f"class_score(self, {first}, {spent})", spent + 20 - first
    assert spent >= 2 * len(row["improves"]), name
    preset = {"kind": "hero", "doc": hero.pop("doc"), "hero_class": name, "level": 5}
    preset |= {"subclass": row["subclass"], **scores, "hit_die": entry["hit_die"]}
    preset |= {"max_hp": "class_hit_points(self)", "ac": "armor_class_of(self)"}
    preset |= {"noisy_armor": "suits_of_armor[self.wearing].noisy", "traits": "class_traits(self)"}
    preset["saves"] = [ability(each) for each in entry["saving_throws"]]
    if hero.pop("learns", None):
        preset["casting_ability"] = ability(entry["spellcasting"]["spellcasting_ability"])
        preset["spells"] = "class_spells(self)"
    for stat in STATS:
        if any(stat in step.get("sets", {}) for step in row["levels"]):
            preset[stat] = f'class_figure(self, "{stat}")'
    return preset | hero | {"potions": 1}


def main(checkout: Path) -> None:
    classes, levels = entries(checkout, "Classes"), entries(checkout, "Levels")
    rows = {entry["index"]: row_of(entry, levels) for entry in classes}
    for row in rows.values():
        used = {stat for step in row["levels"] for stat in step.get("sets", {})}
        first = row["levels"][0]
        usual = {stat: value for stat, value in STATS.items() if value and stat in used}
        if usual:
            first["sets"] = usual | first.get("sets", {})
    presets = {entry["index"]: preset_of(entry, rows[entry["index"]]) for entry in classes}
    content = {"tables": {"hero_classes": {"rows": rows}}, "presets": presets}
    write_pack("classes", "The SRD's classes", "classes.py", content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
