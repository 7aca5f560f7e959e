"""A pack with `lazy: true`, whose one-line presets are read when first used."""

import pytest

from rulewright import Game, load

BOOK = """\
format: 1
name: hunt
packs: [wilds.yaml]
kinds:
  creature:
    stats: {speed: int = 6, size: int = 1}
features:
  fleet: {for: creature, params: {by: int = 1}, modifies: {speed: value + by}}
procedures:
  summon: {do: return new wolf().speed}
"""
PACK = """\
lazy: true
presets:
  wolf: {kind: creature, doc: A grey hunter., speed: 8, features: [fleet(by=2)]}
  bear: {kind: creature, aliases: [熊], size: 3}
  newt: {kind: creature, sped: 1}
  boar: {kind: creature,
         size: 2}
"""


@pytest.fixture
def book(tmp_path):
    (tmp_path / "wilds.yaml").write_text(PACK, encoding="utf-8")
    (tmp_path / "hunt.yaml").write_text(BOOK, encoding="utf-8")
    return tmp_path / "hunt.yaml"


def play(path, *lines):
    game = Game(path)
    for line in lines:
        assert (outcome := game.do(line)).ok, game.describe(outcome)
    return game


@pytest.mark.parametrize("starts_before", [0, 1], ids=["cold", "warm"])
def test_its_presets_work_like_any(book, starts_before):
    for _ in range(starts_before):
        Game(book)
    game = play(
        book,
        "expect summon() == 10",
        "add 熊 Bruin",
        "add boar Tusk",
        "define creature dire_wolf like wolf size=4",
        "add dire_wolf Fang",
        "expect [Bruin.size, Tusk.size, Fang.size, Fang.speed] == [3, 2, 4, 10]",
    )
    assert "A grey hunter." in game.describe(game.do("help wolf"))


def test_loading_reads_only_those_that_a_rule_names_or_that_cannot_wait(book):
    presets = load(book).presets
    assert [name for name in presets if not presets[name].declared.sections] == ["newt"]


def test_a_mistake_stops_only_the_command_that_uses_it(book):
    game = play(book, "add wolf Grey")
    told = game.describe(game.do("add newt Eft"))
    assert "wilds.yaml:5:26" in told
    assert "speed" in told
    assert game.do("expect len(every(creature)) == 1").ok


def test_lint_reports_the_mistake(book, cli):
    done = cli("lint", book)
    assert done.exit_code == 1
    assert "wilds.yaml:5:26" in done.output


def test_a_house_rule_changes_one_and_takes_anothers_name(book):
    house = book.with_name("house.yaml")
    house.write_text(
        "format: 1\nname: house\nextends: hunt.yaml\npresets: {wolf: {size: 5}}\n"
        "kinds: {newt: {stats: {tails: int = 1}}}\n"
    )
    play(house, "add wolf A", "add newt B", "expect [A.size, A.speed, B.tails] == [5, 10, 1]")


ARMOURY = """\
format: 1
name: armoury
packs: [blades.yaml]
tables:
  weapons:
    new_columns_from: edge
    columns: {damage: dice, hands: int = 1, edge: int = 0, reach: int = 1}
kinds:
  guard:
    stats: {weapon: weapons = knife}
    derived: {edge: "weapons[self.weapon].edge"}
"""
BLADES = """\
lazy: true
tables:
  weapons:
    rows:
      knife: {damage: 1d4}
      pike: {damage: 1d10 + 1, hands: 2, edge: -3, reach: 2}
      axe: {damage: 1d8, aliases: [斧]}
      club: {damag: 1d4}
      flail: {damage: 1d8, edge: 1d4}
"""


@pytest.fixture
def armoury(tmp_path):
    (tmp_path / "blades.yaml").write_text(BLADES, encoding="utf-8")
    (tmp_path / "armoury.yaml").write_text(ARMOURY, encoding="utf-8")
    return tmp_path / "armoury.yaml"


@pytest.mark.parametrize("starts_before", [0, 1], ids=["cold", "warm"])
def test_its_rows_work_like_any(armoury, starts_before):
    for _ in range(starts_before):
        Game(armoury)
    game = play(
        armoury,
        "add guard Ada weapon=pike",
        "add guard Bor weapon=斧",
        "expect Ada.edge == -3 and highest(weapons[pike].damage) == 11",
        "expect keys(weapons) == [knife, pike, axe, club, flail]",
        "define weapons lance like pike reach=3",
        "expect weapons[lance].hands == 2",
    )
    assert "hands 2" in game.describe(game.do("help pike"))


@pytest.mark.parametrize(("row", "place"), [("club", "8:14"), ("flail", "9:34")])
def test_a_mistaken_or_rolled_row_stops_only_its_own_use(armoury, cli, row, place):
    game = play(armoury)
    assert f"blades.yaml:{place}" in game.describe(game.do(f"weapons[{row}].edge"))
    assert game.do("weapons[pike].edge").ok
    assert "blades.yaml:8:14" in cli("lint", armoury).output


def test_a_house_rules_row_keeps_the_newer_cells_that_it_leaves_out(armoury):
    house = armoury.with_name("house.yaml")
    house.write_text(
        "format: 1\nname: house\nextends: armoury.yaml\n"
        "tables: {weapons: {rows: {pike: {damage: 1d6, reach: 4}}}}\n"
    )
    play(house, "let row = weapons[pike]", "expect [row.hands, row.edge, row.reach] == [1, -3, 4]")


def test_a_row_on_several_lines_or_with_a_gap_in_its_text_is_read_at_once(write):
    write(
        "finds.yaml",
        """\
lazy: true
tables:
  loot:
    rows:
      dust: {label: dust}
      purse:
        label: a purse
        coins: {gold: 2}
        rooms: {attic: {gold: 3}}
      teeth: {label: "{1d1 + 3} teeth"}
      chest: {rooms: {cellar: {gold: 5}}}
""",
    )
    path = write(
        "heist.yaml",
        """\
format: 1
name: heist
packs: [finds.yaml]
tables:
  loot:
    columns:
      label: {type: text, default: nothing}
      coins: map[int] = {}
      rooms: map[map[int]] = {}
""",
    )
    assert [row.is_lazy for row in load(path).tables["loot"].rows] == [False, False, False, True]
    play(
        path,
        'expect loot[purse].coins["gold"] == 2 and loot[purse].rooms["attic"]["gold"] == 3',
        'expect loot[teeth].label == "4 teeth" and loot[chest].rooms["cellar"]["gold"] == 5',
    )
