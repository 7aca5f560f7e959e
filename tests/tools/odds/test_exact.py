"""The exact solver gives known odds, merges what it can, and reports what can go wrong."""

from fractions import Fraction as F
from math import comb

import pytest

from rulewright.interpreter.model.errors import Fault
from rulewright.interpreter.tools.odds.budget import Budget

FIGHTERS = ["add fighter Ada skills.blades=3", "add fighter Bor"]


def mean(odds):
    return sum(value * chance for value, chance in odds.items() if value != "residual")


def helper(*lines):
    body = "".join(f"      {line}\n" for line in lines)
    return f"  f:\n    params: {{n: int}}\n    returns: int\n    do: |\n{body}"


def test_a_duel_to_the_finish_is_exact(ask, skirmish):
    odds = ask(skirmish, "duel Ada Bor", FIGHTERS).solved()
    assert odds.keys() == {"Ada", "Bor"}
    assert abs(odds["Ada"] - F("0.704030158")) < 1e-9


def test_of_reads_a_field_that_no_rule_reads(ask, skirmish):
    # 8 or more on the d20 hits.
    assert ask(skirmish, "strike Ada Bor", FIGHTERS, "world.blows").solved() == {
        0: F(7, 20),
        1: F(13, 20),
    }


@pytest.mark.parametrize(
    ("rulebook", "damage"), [("srd5", "7.675"), ("srd5/house_rules/max_criticals.yaml", "8.025")]
)
def test_mean_damage_of_an_attack(ask, request, rulebook, damage):
    path = str(request.config.rootpath / "rulebooks" / rulebook)
    asked = ask(path, "attack Ada Grum", ["add fighter Ada", "add ogre Grum"], "result.damage")
    assert mean(asked.solved()) == F(damage)


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("let r = 20d6\nreturn r", 70),
        ("return sum(1d6 for i in 1..12)", 42),
        ("return sum([" + ", ".join(["d6"] * 12) + "])", 42),
        ("return " + " + ".join(["d6"] * 12), 42),
        ("let t = 0\nfor i in 1..20: t += 1d6\nreturn t", 70),
        ("let d: dice = 0\nfor i in 1..12: d += dice(1d6)\nreturn roll(d)", 42),
        ("let rs = []\nfor i in 1..20: rs += [d2]\nreturn sum(rs)", 30),
        ("return len([i for i in 1..30 if d6 > 4])", 10),
        ("return count((12d3).faces, 3)", 4),
        ("let h = 0\nfor f in (12d3).faces:\n  if f > 1: h += 1\nreturn h", 8),
        ("let a = 2d2\nlet b = 20d6\nreturn a.faces[0] + b", F(143, 2)),
        ("return max(" + ", ".join(["d2"] * 30) + ")", 2 - F(1, 2**30)),
        ('let n = 0\nwhile d6 > 1: n += 1\nsay "{n} {100d100}"\nreturn 1', 1),
    ],
)
def test_paths_merge_rather_than_multiply(ask_procedure, statements, expected):
    odds = ask_procedure(statements).solved()
    assert "residual" not in odds
    assert mean(odds) == expected


def test_a_walk_between_two_walls_is_exact(ask_procedure):
    walk = "let x = 25\nwhile 0 < x < 100: x += 1 if d2 == 1 else -1\nreturn x"
    assert ask_procedure(walk).solved() == {0: F(3, 4), 100: F(1, 4)}


def test_a_tangled_loop_is_rounded_into_the_residual(ask_procedure, monkeypatch):
    monkeypatch.setattr("rulewright.interpreter.tools.odds.solver.chains._WORK_FOR_EXACTNESS", 0)
    monkeypatch.setattr("rulewright.interpreter.tools.odds.solver.chains._FIRST_SWEEPS", 1)
    walk = """
        let x = 0
        let y = 0
        while abs(x) < 5 and abs(y) < 5:
          if d2 == 1: x += 2 * d2 - 3
          else: y += 2 * d2 - 3
        return x == 5
    """
    odds = ask_procedure(walk).solved()
    assert 0 < F(1, 4) - odds[True] <= odds["residual"]


@pytest.mark.parametrize("tolerance", [F(1, 100), F(1, 10**9), F(1, 10**400)])
def test_an_endless_loop_is_followed_to_the_tolerance(ask_procedure, tolerance):
    odds = ask_procedure("let n = 0\nwhile d6 == 6: n += 1\nreturn n").solved(tolerance)
    assert odds.pop("residual") > 0
    assert odds == {n: F(5, 6 ** (n + 1)) for n in range(len(odds))}


def test_many_explosions_share_the_tolerance(ask_procedure):
    odds = ask_procedure("return all(1d2! > 0 for i in 1..200)").solved(F(1, 100))
    assert odds.keys() == {True, "residual"}
    assert odds[True] > F(99, 100)


def test_a_way_out_that_needs_a_long_explosion_is_found(ask_procedure):
    assert ask_procedure("while 1d6! < 100: pass\nreturn 1").solved().keys() == {1, "residual"}


def test_a_last_call_to_itself_is_exact(ask_procedure):
    asked = ask_procedure("return f(1)", helper("let r = d6", "return f(n) if r == n else r"))
    assert asked.solved() == dict.fromkeys(range(2, 7), F(1, 5))


def test_recursion_that_ends_is_exact(ask_procedure):
    asked = ask_procedure("return f(20)", helper("return 0 if n == 0 else d2 + f(n - 1)"))
    assert asked.solved() == {20 + k: F(comb(20, k), 2**20) for k in range(21)}


def test_recursion_that_may_go_on_has_a_residual(ask_procedure):
    odds = ask_procedure("return f(0)", helper("return 1 + f(n) if d2 == 1 else 0")).solved()
    assert odds.pop("residual") > 0
    assert odds == {n: F(1, 2 ** (n + 1)) for n in range(len(odds))}


def test_a_refusal_inside_a_loop_is_counted(ask_procedure):
    asked = ask_procedure("while true:\n  let r = d6\n  require r > 1\n  if r > 4: return r")
    assert asked.solved() == {5: F(1, 3), 6: F(1, 3), "refused": F(1, 3)}


def test_values_that_python_takes_for_equal_are_told_apart(ask_procedure):
    statements = """
        let m = {"a": 1, "b": 1} if d2 == 1 else {"b": 1, "a": 1}
        let one = d1
        let yes = d1 == 1
        return "{keys(m)[0]} {one} {yes}"
    """
    assert ask_procedure(statements).solved() == {"a 1 true": F(1, 2), "b 1 true": F(1, 2)}


@pytest.mark.parametrize(
    ("statements", "rest", "message"),
    [
        ("return 6 // (d6 - 1)", "", "divide by zero"),
        ('let xs = [1, 2]\nsay "{xs[d2]}"', "", "none at index 2"),
        ("let x = 0\nwhile x < 7: x = d6", "", "never ends"),
        ("let x = d6\nwhile x > 4: x = 4 + d2", "", "never ends"),
        ("return f(0)", helper("return f(n + d2)"), "levels of depth"),
        ("return f(0)", helper("return d2 + f(n)"), "levels of depth"),
        (
            "world.n += d6",
            "world:\n  stats: {n: int = 0}\ninvariants:\n  small: world.n < 6\n",
            "invariant `small`",
        ),
    ],
)
def test_a_fault_that_can_happen_is_an_error(ask_procedure, statements, rest, message):
    with pytest.raises(Fault, match=message) as caught:
        ask_procedure(statements, rest).solved()
    assert caught.value.span


def test_past_the_budget_points_to_simulate(ask_procedure):
    asked = ask_procedure("let n = 0\nwhile n >= 0: n += d6")
    with pytest.raises(Fault, match="limit of") as caught:
        asked.solved(budget=Budget(seconds=0.05))
    assert caught.value.code == "limit"
    assert "simulate" in caught.value.hint


MARKING = """\
  mark:
    returns: int
    do: |
      world.a = d3 - 1
      world.b = d3 - 1
      return d2
world:
  stats: {a: int = 0, b: int = 0, c: int = 0}
"""


@pytest.mark.parametrize("of", [None, "[result, world.a, world.b, world.c]"])
@pytest.mark.parametrize(
    "statements",
    [
        "return mark() + world.a",
        "return mark() + (world.a if world.b == 1 else 0)",
        "return mark() + (d2 if world.b == 1 else world.a)",
        "return d2 * mark() + mark() * world.b",
        "world.c = mark() + world.b\nreturn world.c",
        "world.a = mark()\nrequire world.b != 2\nreturn 0",
        "let x = mark()\nlet y = x * 2\nif y == 2: return 7\nx += y\nreturn x + world.a",
    ],
)
def test_outcomes_that_the_next_code_cannot_tell_apart_keep_their_own_changes(
    ask_procedure, statements, of
):
    ask_procedure(statements, MARKING, of=of).require_agreement()


def test_an_invariant_is_held_to_every_end(ask_procedure):
    rest = f"{MARKING}invariants:\n  not both: world.a + world.b < 4\n"
    with pytest.raises(Fault, match="not both"):
        ask_procedure("return mark()", rest).solved()


PAIRS = """\
  pair:
    params: {least: int = 0}
    returns: two
    do: |
      let a = d3
      if a == 3: return two(a=a, b=again(least).a)
      return two(a=max(a, least), b=d2)
  again: {params: {least: int}, returns: two, do: "return two(a=d2 + least, b=d2)"}
  fixed: {returns: two, do: "return two(a=1, b=2)"}
records:
  two: {a: int, b: int}
"""


@pytest.mark.parametrize("trigger", ["", "after pair, do: result.a += result.b"])
@pytest.mark.parametrize(
    "statements",
    [
        "return 10 * pair().a + pair().b",
        "return pair(pair().b).a",
        "return pair(fixed().b).a + fixed().a",
        "let whole = pair()\nreturn [pair().a, whole.a, whole.b]",
    ],
)
def test_each_call_keeps_the_fields_that_are_read_of_it(ask_procedure, statements, trigger):
    rest = PAIRS + (trigger and f"triggers:\n  boost: {{on: {trigger}}}\n")
    ask_procedure(statements, rest).require_agreement()


@pytest.mark.parametrize(
    "statements",
    [
        "let a = 0\nlet b = 0\nlet c = 0\nfor n in 1..3:\n  c += b\n  b = a\n  a = d3\nreturn c",
        "let a = 1\nlet b = 0\nlet n = 0\nwhile a < 3:\n  n += 1\n  a += b\n  b = d2\nreturn n",
        "let a = d3\nlet b = a\na = d2\nreturn b",
    ],
)
def test_a_local_is_kept_for_a_later_lap_that_reads_it(ask_procedure, statements):
    ask_procedure(statements).require_agreement()


@pytest.mark.parametrize(
    "pool", ["d3 + d2 * 2", "(d2)d3", "max(d3, d2) - 1", "floor(d3 / d2 * 2)", "d3! + d2!"]
)
def test_a_dice_value_is_rolled_as_its_parts_are(ask_procedure, pool):
    ask_procedure(f"let pool = dice({pool})\nreturn roll(pool) * d2").require_agreement(10**4)


CONTESTS = """\
  contest:
    returns: clash
    do: |
      let a = d20
      let b = d20
      return clash(mine=a, theirs=b, won=a > b)
  all_won:
    params: {x: clash, y: clash, z: clash, w: clash}
    do: return x.won and y.won and z.won and w.won
records:
  clash: {mine: int, theirs: int, won: bool}
"""


@pytest.mark.parametrize("trigger", ["", "triggers: {idle: {on: after contest, do: pass}}"])
def test_records_merge_before_they_are_passed_on(ask_procedure, trigger):
    asked = ask_procedure(
        "return all_won(contest(), contest(), contest(), contest())", CONTESTS + trigger
    )
    assert asked.solved()[True] == F(190, 400) ** 4


def test_the_dice_of_a_value_count_as_steps(ask_procedure):
    with pytest.raises(Fault, match="1,000,000 steps"):
        ask_procedure("let t = 0\nfor i in 1..150: t += roll(dice(10000d1))\nreturn t").solved()
