"""Makes srd5's pack of spells: `python scripts/srd5/spells.py CHECKOUT_OF_5E_DATABASE`."""

import re
import sys
from pathlib import Path
from typing import Any

from database import PACKS, Entry, entries, snake, write_pack
from ruamel.yaml import YAML

Row = dict[str, Any]

NOTES = YAML(typ="safe", pure=True).load(Path(__file__).with_name("spell_notes.yaml"))
TABLE = YAML(typ="safe", pure=True).load(PACKS.parent / "spell_table.yaml")["tables"]["spells"]
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14400}
TIMES = {"1 action": None, "1 bonus action": "bonus_action", "1 reaction": "reaction"}
IN_SIGHT = re.compile(r"(creature|humanoid|beast|target)s? [\w ]{0,40}you can see")


def rounds_in(printed: str) -> int:
    if found := re.search(r"(\d+) (round|minute|hour|day)", printed):
        return int(found[1]) * ROUNDS[found[2]]
    return 0 if printed == "Instantaneous" else -1


def feet_in(printed: str) -> int | None:
    if found := re.match(r"(\d+) (feet|mile)", printed):
        return int(found[1]) * (5280 if found[2] == "mile" else 1)
    return 5 if printed == "Touch" else None


def heading(spell: Entry) -> Row:
    """What every spell has, whoever works its effect."""
    time = spell["casting_time"]
    return {
        "level": spell["level"],
        "time": TIMES.get(time),
        "concentration" if spell["concentration"] else "rounds": rounds_in(spell["duration"]),
        "minutes": 0 if time in TIMES else rounds_in(time) // ROUNDS["minute"],
        "ritual": spell["ritual"],
        "school": spell["school"]["index"],
        "classes": [each["index"] for each in spell["classes"]],
        "range": feet_in(spell["range"]),
    }


def scaling(column: str, by_level: dict[str, str]) -> Row:
    """The dice at the spell's own level, and what the next slot adds to them."""
    amounts = [amount.replace(" ", "") for amount in by_level.values()]
    found: Row = {column: amounts[0].removesuffix("+MOD"), "adds_modifier": "MOD" in amounts[0]}
    pools = [re.fullmatch(r"(\d+)(d\d+)(\+MOD)?", amount) for amount in amounts[:2]]
    if len(pools) == 2 and pools[0] and pools[1] and pools[0][1] != pools[1][1]:
        found["more"] = f"{int(pools[1][1]) - int(pools[0][1])}{pools[0][2]}"
    return found


def effect(spell: Entry) -> Row:
    """The attack, save, damage and healing, as far as the database has them."""
    found: Row = {"sight": bool(IN_SIGHT.search(spell["desc"][0]))}
    if "attack_type" in spell:
        found |= {"attack": True, "melee": spell["attack_type"] == "melee"}
    if save := spell.get("dc"):
        found["save"] = next(name for name in ABILITIES if name[:3] == save["dc_type"]["index"])
        found["half"] = save["dc_success"] == "half"
    if area := spell.get("area_of_effect"):
        found["area"] = f"{area['size']}-foot {area['type']}"
    if damage := spell.get("damage"):
        by_slot = damage.get("damage_at_slot_level")
        found |= scaling("damage", by_slot or {"1": damage["damage_at_character_level"]["1"]})
        found["damage_type"] = damage.get("damage_type", {}).get("index")
    if "heal_at_slot_level" in spell:
        found |= scaling("healing", spell["heal_at_slot_level"])
    return found


def row_of(spell: Entry) -> Row:
    name, row = snake(spell["index"]), heading(spell)
    if name in NOTES["left_to_gm"]:
        note = NOTES["left_to_gm"][name]
        row |= note if isinstance(note, dict) else {"gm": note}
    elif name in NOTES["applied"]:
        row |= effect(spell) | NOTES["applied"][name]
    else:
        sys.exit(f"{name} needs a note in spell_notes.yaml")
    if row.get("area"):
        row["sight"] = False
    elif spell["range"] == "Self" and not row["range"]:
        row.setdefault("on_self", True)
    if not row.get("damage") and not row.get("later"):
        row["damage_type"] = None
    order = list(TABLE["columns"])
    return {key: row[key] for key in sorted(row, key=order.index) if row[key] or key == "level"}


def main(checkout: Path) -> None:
    rows = {
        snake(spell["index"]): row_of(spell)
        for spell in entries(checkout, "Spells")
        if snake(spell["index"]) not in TABLE["rows"]
    }
    write_pack("spells", "The SRD's spells", "spells.py", {"tables": {"spells": {"rows": rows}}})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
