"""The engine beside a release, and beside itself with much that is not in play.

Run it as `python tests/benchmarks/engine.py [WORD]`, where a word picks the rows that hold it. Each
sample is a new process, the two sides take turns, and each side's best CPU time counts. It exits
with 1 if a target is missed.
"""

import sys
import tempfile
from pathlib import Path

from release import RELEASE, python, unpack

SAMPLES = 7
TIMED = """
import time
from rulewright import Game, odds, simulate
def play(game, *lines):
    for line in lines:
        assert (outcome := game.do(line)).ok, game.describe(outcome)
    return game
{prepare}
start = time.process_time()
{work}
print(time.process_time() - start)
"""
BRAWL = """format: 1
name: brawl
extends: srd5
procedures:
  brawl:
    do: |
      let heroes = [new fighter(), new rogue(), new cleric()]
      let monsters = [new orc(), new orc(), new ogre()]
      roll_initiative()
      while any([h.hp > 0 for h in heroes]) and any([m.hp > 0 for m in monsters]):
        next turn
        let who = clock.actor
        if who.hp > 0:
          if who is hero:
            attack(who, [m for m in monsters if m.hp > 0][0])
          else:
            let targets = [h for h in heroes if h.hp > 0]
            if len(targets) > 0:
              attack(who, targets[0])
      return any([h.hp > 0 for h in heroes])
"""
AMBUSH = [f"add {hero} {hero.title()}" for hero in ("fighter", "rogue", "cleric", "wizard")]
AMBUSH += ["add goblin Goblin --count 6", "group party Fighter Rogue Cleric Wizard"]
AMBUSH += ["group goblins " + " ".join(f"Goblin_{n}" for n in range(1, 7))]
KNIGHTS = ["add charger Bayard", "add veteran_knight Kay horse=Bayard"]
KNIGHTS += ["add charger Brun", "add young_knight Bors horse=Brun"]
UNHORSED = ["add veteran_knight Kay", "add young_knight Bors"]


def unused(count):
    """srd5 with monsters, and with spells that each modify a value and have two triggers."""
    sections = {
        "presets": "  beast{n}: {{kind: monster, max_hp: 9, ac: 12}}\n",
        "conditions": "  spell{n}: {{for: creature, modifies: {{ac: value, can_act: value}}}}\n",
        "triggers": "  tick{n}: {{on: start of turn, for: spell{n}, do: self.temp_hp += 1}}\n"
        "  sting{n}: {{on: after attack, for: spell{n}, do: self.temp_hp += 1}}\n",
    }
    lines = (f"{k}:\n" + "".join(v.format(n=n) for n in range(count)) for k, v in sections.items())
    return "format: 1\nname: big\nextends: srd5\n" + "".join(lines) * bool(count)


def pack(count):
    """That many entries for srd5: a third each of monsters, features and weapons."""
    feature = (
        "  gift{n}:\n    for: creature\n    doc: Gift number {n}.\n"
        "    modifies: {{ac: value + 1, can_act: value}}\n    triggers:\n"
        "      tick: {{on: start of turn, do: self.temp_hp += 1}}\n"
        "      sting: {{on: after attack, do: self.temp_hp += 1}}\n"
        "    procedures: {{use{n}: {{do: self.temp_hp += 2}}}}\n"
    )
    sections = {
        "presets:": "  beast{n}: {{kind: monster, max_hp: 9, ac: 12, aliases: [brute{n}]}}\n",
        "features:": feature,
        "tables:\n  weapons:\n    rows:": "      axe{n}: {{damage: 1, damage_type: fire}}\n",
    }
    return "".join(
        f"{heading}\n" + "".join(entry.format(n=n) for n in range(first, count, 3))
        for first, (heading, entry) in enumerate(sections.items())
        if count
    )


def start(path, is_cold=False):
    """A whole `rulewright run`, from the start of Python to its end, with a warm cache or none."""
    command = f"[sys.executable, '-m', 'rulewright', 'run', {str(path)!r}, 'roll_initiative']"
    prepare = f"""import os, resource, shutil, subprocess, sys
def run(): subprocess.run({command}, capture_output=True, check=True)
time.process_time = lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
run()
if {is_cold}: shutil.rmtree(os.environ['XDG_CACHE_HOME'])"""
    return prepare, "run()"


def fights(path):
    prepare = f"game = Game({str(path)!r}); simulate(game, {path.stem!r}, runs=10, seed=0)"
    return prepare, f"simulate(game, {path.stem!r}, runs=300, seed=1, jobs=1)"


def forecast():
    prepare = f"game = play(Game('srd5'), *{AMBUSH!r}, 'forecast party goblins --runs 10')"
    return prepare, "game.forecast('party', 'goblins', runs=300, seed=1, jobs=1)"


def attacks(path):
    cast = "'add fighter Ada', 'add ogre Grum max_hp=99999', 'apply blessed(source=Ada) to Ada'"
    prepare = f"game = play(Game({str(path)!r}, seed=1), {cast}, *['attack Ada Grum'] * 30)"
    return prepare, "play(game, *['attack Ada Grum'] * 400)"


def turns(size):
    """A whole number of rounds, in which everyone attacks one sturdy ogre."""
    cast = f"'add orc Orc --count {size - 1}', 'add ogre Grum max_hp=99999', 'roll_initiative'"
    prepare = f"""game = play(Game('srd5', seed=1), {cast})
def turn():
    up = play(game, 'next turn').value('clock.actor')
    play(game, 'dodge Grum' if up == 'Grum' else f'attack {{up}} Grum')
for _ in range(50): turn()"""
    return prepare, "for _ in range(500): turn()"


def exact(game, setup, question):
    prepare = f"game = play(Game({game!r}), *{setup!r}); odds('2d6')"
    return prepare, f"odds(game, {question!r})"


def compare(name, first, second, lowest=0, highest=float("inf"), samples=SAMPLES):
    """Holds the second's time, as a multiple of the first's, between two bounds."""

    def seconds(side, job):
        return float(python(side, "-c", TIMED.format(prepare=job[0], work=job[1])))

    pairs = [(seconds(*first), seconds(*second)) for _ in range(samples)]
    a, b = map(min, zip(*pairs, strict=True))
    is_met = lowest <= b / a <= highest
    target = f"at least {lowest}" if lowest else f"at most {highest}"
    verdict = "met" if is_met else "MISSED"
    print(f"{name:48} {a:7.3f} s {b:7.3f} s {b / a:6.2f}  {target}  {verdict}", flush=True)
    return is_met


def main(word=""):
    with tempfile.TemporaryDirectory() as folder:
        today, released = unpack(folder)

        def written(name, text):
            Path(folder, name).write_text(text)
            return Path(folder, name)

        def faster(job, samples=SAMPLES):
            return {
                "first": (today, job),
                "second": (released, job),
                "lowest": 4,
                "samples": samples,
            }

        def beside_release(job, highest):
            sides = {"first": (released, job), "second": (today, job)}
            return sides | {"highest": highest, "samples": 3 * SAMPLES}

        def flat(small, big, highest):
            return {"first": (today, small), "second": (today, big), "highest": highest}

        books = [written(f"unused{count}.yaml", unused(count)) for count in (0, 300)]
        packed = []
        for count in (0, 1000):
            written(f"pack{count}.yaml", pack(count))
            text = f"format: 1\nname: packed\nextends: srd5\npacks: [pack{count}.yaml]\n"
            packed.append(written(f"packed{count}.yaml", text))
        brawls = fights(written("brawl.yaml", BRAWL))
        sanity = exact("coc7", ["add detective Ada"], "sanity Ada 1 1d6")
        mounted, on_foot = (exact("pendragon", k, "fight Kay Bors") for k in (KNIGHTS, UNHORSED))
        rows = {
            f"srd5 brawls, times as fast as {RELEASE}": faster(brawls),
            f"a forecast's fight, against a brawl of {RELEASE}": {
                "first": (released, brawls),
                "second": (today, forecast()),
                "highest": 0.5,
            },
            "an attack, with 300 unused of each against none": flat(*map(attacks, books), 1.15),
            "a warm start, with 1,000 in packs against none": flat(*map(start, packed), 1.3),
            "an attack, with 1,000 in packs against none": flat(*map(attacks, packed), 1.15),
            f"srd5's start, warm, against {RELEASE}": beside_release(start("srd5"), 1.3),
            f"srd5's start, cold, against {RELEASE}": beside_release(start("srd5", True), 2),
            "a turn, with 500 characters against 50": flat(turns(50), turns(500), 1.5),
            f"odds of coc7's sanity, times as fast as {RELEASE}": faster(sanity),
            f"odds of a mounted fight, times as fast as {RELEASE}": faster(mounted, 3),
            f"odds of a fight on foot, times as fast as {RELEASE}": faster(on_foot),
        }
        met = [compare(name, **row) for name, row in rows.items() if word in name]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
