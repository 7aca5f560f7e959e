"""Makes srd5's pack of weapons and armor: `python scripts/srd5/gear.py CHECKOUT_OF_5E_DATABASE`."""

import sys
from pathlib import Path

from database import PACKS, Entry, entries, snake, write_pack
from ruamel.yaml import YAML

CORE = YAML(typ="safe", pure=True).load(PACKS.parent / "weapons.yaml")["tables"]["weapons"]["rows"]
LEFT_TO_THE_GM = {
    "lance": "Disadvantage within 5 feet, and two hands on foot.",
    "net": "A hit restrains a Large or smaller creature, until a DC 10 Strength check frees it.",
}


def name_of(item: Entry) -> str:
    """`Crossbow, light` is `light_crossbow`, and `Plate Armor` is `plate`."""
    return snake(" ".join(reversed(item["name"].removesuffix(" Armor").split(", "))))


def weapon_rows(item: Entry) -> dict[str, Entry]:
    """A versatile weapon has a second row, for two hands."""
    name, has = name_of(item), [snake(each["index"]) for each in item["properties"]]
    is_ranged = item["weapon_range"] == "Ranged"
    ranges = item["range"] if is_ranged else item.get("throw_range", {})
    damage = item.get("damage", {"damage_dice": "0", "damage_type": {"index": "untyped"}})
    qualities = [each for each in ("light", "two_handed", "monk") if each in has]
    optional = {
        "finesse": "finesse" in has,
        "heavy": "heavy" in has,
        "ranged": is_ranged,
        "reach": 10 * ("reach" in has),
        "range": ranges.get("normal"),
        "long_range": ranges.get("long"),
        "qualities": qualities + ["harmless"] * ("damage" not in item),
        "gm": LEFT_TO_THE_GM.get(name),
    }
    row = {"damage": damage["damage_dice"], "damage_type": damage["damage_type"]["index"]}
    rows = {name: row | {key: value for key, value in optional.items() if value}}
    if "versatile" in has:
        both = {"damage": item["two_handed_damage"]["damage_dice"]}
        both["qualities"] = [*qualities, "two_handed"]
        rows[f"{name}_two_handed"] = row | both
    return rows


def armor_row(item: Entry) -> Entry:
    figures = item["armor_class"]
    row = {"base": figures["base"]}
    if "max_bonus" in figures or not figures["dex_bonus"]:
        row["most_dexterity"] = figures.get("max_bonus", 0)
    optional = {"strength": item["str_minimum"], "noisy": item["stealth_disadvantage"]}
    return row | {key: value for key, value in optional.items() if value}


def main(checkout: Path) -> None:
    items = entries(checkout, "Equipment")
    weapons = {
        name: row
        for item in items
        if "weapon_category" in item
        for name, row in weapon_rows(item).items()
        if name not in CORE
    }
    armors = {
        name_of(item): armor_row(item)
        for item in items
        if item.get("armor_category", "Shield") != "Shield"
    }
    tables = {"weapons": {"rows": weapons}, "suits_of_armor": {"rows": armors}}
    write_pack("gear", "The SRD's weapons and armor", "gear.py", {"tables": tables})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
