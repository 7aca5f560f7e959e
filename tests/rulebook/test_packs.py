"""Packs that a rulebook or a house rule lists."""

import pytest

from rulewright import Game, RulebookError, load, simulate
from rulewright.interpreter.check.lazy_entries import is_loaded, pickled
from rulewright.interpreter.source import yaml_cache

RULES = """
format: 1
name: hunt
packs: [wilds.yaml]
enums:
  grip: [knife, bare]
tables:
  weapons:
    columns: {edge: int}
    rows: {knife: {edge: 1, aliases: [shiv]}, pike: {edge: 2}}
  armour:
    columns: {soak: int}
    rows: {hide: {soak: 1}}
  spells:
    columns: {cost: int}
kinds:
  creature:
    stats: {speed: int = 6, weapon: weapons = knife, spell: spells? = none}
    derived:
      edge: weapons[self.weapon].edge
procedures:
  reach:
    params: {what: weapons}
    do: |
      match what:
        knife: return 1
        pike: return 3
  names:
    do: |
      let coat = hide
      let grips = [knife, bare]
      return armour[coat].soak + len(grips)
""".replace("spell: spells? = none", 'spell: "spells? = none"')
WILDS = """
presets:
  wolf: {kind: creature, weapon: fangs, doc: Grey and lean., aliases: [狼]}
  bear: {kind: creature, speed: 4}
conditions:
  mired: {for: creature, modifies: {speed: value - 2}}
tables:
  weapons:
    rows: {fangs: {edge: 4, aliases: [牙]}, hide: {edge: 0}, bare: {edge: 0}}
  spells:
    rows: {spark: {cost: 2}}
"""
HOUSE = "format: 1\nname: house\nextends: hunt.yaml\n"


@pytest.fixture
def rules(write):
    write("wilds.yaml", WILDS)
    return write("hunt.yaml", RULES)


@pytest.fixture(params=["cold", "warm"])
def game(request, rules):
    if request.param == "warm":
        load(rules)
    return Game(rules)


def test_entries_are_typed_wherever_one_is_wanted(game, play):
    play(game, "add 狼 Grey spell=Spark", "add bear Bo weapon=牙", "apply mired to Bo")
    assert game.value("[Grey.edge, Bo.edge, Bo.speed, spells[Grey.spell].cost]") == [4, 4, 2, 2]
    assert "did you mean `wolf`" in game.describe(game.do("add wolff"))


def test_rows_break_no_match_and_no_bare_name(game):
    assert game.value("[reach(pike), names(), weapons[hide].edge]") == [3, 3, 0]
    assert "no case for `fangs`" in game.describe(game.do("reach fangs"))


def test_an_entry_is_loaded_when_first_used(rules, play):
    load(rules)
    game = Game(rules)
    book = game.rulebook
    entries = [*book.presets.values(), book.conditions["mired"], *book.tables["weapons"].rows[2:]]

    def loaded():
        return [entry.name for entry in entries if is_loaded(entry)]

    play(game, "help", "help presets", "help creature", "add creature Ada", "show Ada", "show")
    game.do("add wolff")
    game.do("help wolff")
    assert loaded() == []
    play(game, "add 狼 Grey", "Grey.edge")
    assert loaded() == ["wolf", "fangs"]


def test_workers_play_entries_not_yet_loaded(rules, play):
    load(rules)
    play(game := Game(rules), "add creature Ada weapon=fangs")
    assert simulate(game, "Ada.edge + 1d1", runs=2000, jobs=2, seed=1).mean == 5


def test_an_edited_pack_is_read_again_and_no_other_file_is(rules, write, monkeypatch):
    write("hunt.yaml", RULES + "# long\n" * 400)
    load(rules)
    write("wilds.yaml", WILDS.replace("edge: 4", "edge: 5"))
    read, real = [], yaml_cache.read_yaml
    monkeypatch.setattr(yaml_cache, "read_yaml", lambda f, p: read.append(f.path) or real(f, p))
    assert Game(rules).value("weapons[fangs].edge") == 5
    assert read == [rules.replace("hunt.yaml", "wilds.yaml")]


def test_a_house_rule_adds_changes_and_removes(rules, write, play):
    write("more.yaml", "presets: {bear: {kind: creature, speed: 1}, elk: {kind: creature}}")
    changes = "presets: {wolf: {speed: 9}, bear: null, elk: {speed: 8}}\n"
    rows = "tables: {weapons: {rows: {fangs: {edge: 7}, hide: null}}}\n"
    house = write("house.yaml", f"{HOUSE}packs: [more.yaml, wilds.yaml]\n{changes}{rows}")
    for game in (Game(house), Game(house)):
        play(game, "add wolf W", "add bear B", "add elk E")
        assert game.value("[W.speed, W.edge, B.speed, E.speed]") == [9, 7, 1, 8]
        assert game.value("keys(weapons)") == ["knife", "pike", "fangs", "bare"]


@pytest.mark.parametrize(
    ("text", "said", "column"),
    [
        ("procedures: {cheat: {do: pass}}", "a pack cannot have `procedures`", 1),
        ("include: [hunt.yaml]", "a pack cannot have `include`", 1),
        ("preset: {}", "did you mean `presets`", 1),
        ("tables: {weapons: {columns: {a: int}}}", "cannot give it `columns`", 20),
        ("tables: {wepons: {rows: {a: 1}}}", "did you mean `weapons`", 10),
        ("tables: {weapons: {rows: {SHIV: {edge: 1}}}}", "an alias of the row `knife`", 27),
        ("tables: {weapons: {rows: {3: {edge: 1}}}}", "rows are names", 27),
        ("tables: {weapons: {rows: {axe: {edge: sharp}}}}", "`sharp`", 39),
        ("tables: {weapons: {rows: {axe: {edge: 1d4}}}}", "rolls dice", 39),
        ("features: {x: {procedures: {len: {do: pass}}}}", "cannot be called `len`", 29),
        ("features: {x: {triggers: {t: {on: after nap, do: pass}}}}", "no procedure `nap`", 41),
        ("presets: {creature: {kind: creature}}", "the name of a kind", 11),
        ("presets: {elk: null}", "is empty", 11),
        ("presets: {elk: {speed: 1}}", "has no `kind`", 11),
        ("[elk]", "not a pack", 1),
    ],
)
def test_lint_places_a_mistake_in_the_pack(rules, write, cli, text, said, column):
    pack = write("wilds.yaml", text)
    done = cli("lint", rules)
    assert done.exit_code == 1
    assert f"{pack}:1:{column}" in done.output
    assert said in done.output


def test_lint_finds_a_packs_rulebook_and_wants_no_use_of_its_entries(rules, write, cli):
    done = cli("lint", write("wilds.yaml", WILDS))
    assert "warning[unmatched-row]" in done.output
    assert "1 warning in 1 rulebook" in done.output
    assert cli("lint", write("wilds.yaml", WILDS.replace("speed: 4", "sped: 4"))).exit_code == 1


def test_lint_takes_no_entry_for_a_misspelt_replacement(rules, write, cli):
    write("more.yaml", "presets: {bears: {kind: creature}}")
    done = cli("lint", "--strict", write("house.yaml", HOUSE + "packs: [more.yaml]"))
    assert done.exit_code == 0, done.output


def test_a_pack_stays_in_its_rulebooks_folder(rules, write):
    with pytest.raises(RulebookError, match="outside the rulebook's folder"):
        load(write("inner/hunt.yaml", RULES.replace("wilds", "../wilds")))


GEAR = """
features:
  bow:
    for: creature
    stats: {quiver: int = 2}
    resources: {arrows: {max: this.quiver + self.speed}}
    modifies: {speed: value - 1}
    procedures:
      loose:
        headline: "{self} shoots"
        do: spend 1 from this.arrows
    triggers:
      tire: {on: [after reach, after names], do: this.quiver -= 1}
  scout: {for: creature, grants: bow}
presets:
  elf: {kind: creature, features: [scout]}
"""


def gear_granting(count):
    """The bow grants one procedure, and each knack another."""
    knack = "  knack{0}: {{procedures: {{trick{0}: {{do: return 1}}}}}}\n"
    return GEAR.replace("presets:", "".join(map(knack.format, range(1, count))) + "presets:")


@pytest.mark.parametrize(("granted", "listed"), [(30, 30), (31, 0)])
def test_help_leaves_a_large_packs_procedures_to_their_features(
    rules, write, play, granted, listed
):
    write("wilds.yaml", gear_granting(granted))
    game = Game(rules)
    topics = [each["topic"] for each in play(game, "help").result["procedures"]]
    assert (topics.count("hunt"), topics.count("wilds")) == (2, listed)
    assert "loose HOLDER" in game.describe(play(game, "help bow"))


def test_a_feature_is_loaded_with_its_procedures_and_triggers(rules, write, play):
    write("wilds.yaml", gear_granting(31))
    load(rules)
    game = Game(rules)
    play(game, "add creature Ada", "names", "help", "help speed", "odds reach knife", "show")
    play(game, "reach pike").to_json()
    assert not any(map(is_loaded, game.rulebook.conditions.values()))
    play(game, "add elf Lea", "loose Lea", "expect Lea.bow.arrows == 6 and Lea.speed == 5")
    play(game, "names", "reach pike", "expect Lea.bow.quiver == 0 and Lea.bow.arrows == 5")


def test_the_cache_holds_a_packs_text_once(rules, write):
    presets = "".join(f"  beast{n}: {{kind: creature, features: []}}\n" for n in range(20))
    write("wilds.yaml", f"# a remark found nowhere else\npresets:\n{presets}")
    # Once as text, and once as the bytes that were read.
    assert pickled(load(rules)).count(b"a remark found nowhere else") <= 2


def test_a_pack_takes_no_meaning_from_the_rules_own_features(rules, write):
    own = """
  hunt:
    do: |
      let gear = sling
      return loose(new creature(features=[gear]))
features:
  sling:
    for: creature
    procedures: {loose: {do: return 1}}
"""
    write("hunt.yaml", RULES + own)
    write("wilds.yaml", GEAR + "tables: {weapons: {rows: {sling: {edge: 1}}}}")
    assert Game(rules).value("hunt()") == 1
