"""The fast routines for dice, against known values and a slow enumeration through the engine."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rulewright import CommandError, odds
from rulewright.interpreter.check.expressions import new_scope
from rulewright.interpreter.check.loading import empty_rulebook
from rulewright.interpreter.model.dice import Modifier, Pool, validate
from rulewright.interpreter.runtime.dice_source import throw_pool
from rulewright.interpreter.runtime.state import State
from rulewright.interpreter.runtime.transaction import Transaction
from rulewright.interpreter.shell.notation import RollResult, bare_rules, check_roll
from rulewright.interpreter.source.diagnostics import Problems
from rulewright.interpreter.source.positions import Fragment
from rulewright.interpreter.tools.odds.budget import Budget
from rulewright.interpreter.tools.odds.dice.pools import pool_distribution
from rulewright.interpreter.tools.odds.dice.sums import add, repeat
from rulewright.interpreter.tools.odds.output.bars import bars_of

TOLERANCE = Fraction(1, 10**4)
generated = settings(max_examples=120, derandomize=True, deadline=None, database=None)


class NeedsFaceError(Exception):
    pass


class Replay:
    def __init__(self, faces):
        self.faces = list(faces)

    def throw(self, faces, count, pool):
        if count > len(self.faces):
            raise NeedsFaceError(faces)
        thrown, self.faces = self.faces[:count], self.faces[count:]
        return thrown


def enumerated(roll, rarest=Fraction(1, 2500)):
    """Tries every sequence of faces, but for the very rare. Gives the odds and what was left."""
    found, pending = Counter(), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        try:
            found[roll(Replay(faces))] += chance
        except NeedsFaceError as needs:
            if chance > rarest:
                pending += [((*faces, face), chance / len(needs.args[0])) for face in needs.args[0]]
    return found, 1 - sum(found.values())


def roller(text):
    rules = bare_rules()
    checked = check_roll(new_scope(rules.book, Problems()), Fragment.typed(text).span)
    closure = rules.total(checked.value)
    return lambda dice: (
        RollResult(checked, closure(Transaction(rules, State(), dice), []), ()).total
    )


def assert_agrees(fast, residual, slow, left):
    """Each side may fall short of the truth, in all, only by what it left unexplored."""
    assert sum(fast.values()) + residual == 1
    assert all(chance > 0 for chance in fast.values())
    assert sum((Counter(fast) - slow).values()) <= left
    assert sum((slow - Counter(fast)).values()) <= residual


tests = st.sampled_from(["", "", "<", "<=", ">", ">="])
modifiers = st.one_of(
    st.builds(Modifier, st.sampled_from(["kh", "kl", "dh", "dl"]), st.just(""), st.integers(0, 3)),
    st.builds(Modifier, st.sampled_from(["kh", "dl", "!", "!!"]), st.just(""), st.none()),
    st.builds(Modifier, st.sampled_from(["mi", "ma"]), st.just(""), st.integers(0, 4)),
    st.builds(Modifier, st.sampled_from(["ro", "rr", "cs"]), tests, st.integers(1, 4)),
    st.builds(Modifier, st.sampled_from(["!", "!!"]), st.just(""), st.integers(1, 4)),
)
sorts = st.sampled_from([2, 3, 4, 4, "F", (0, 0, 1, 4), (-2, 3, 4), (1, 2, 2, 40)])
pools = st.builds(Pool, st.integers(0, 4), sorts, st.lists(modifiers, max_size=3).map(tuple))


@generated
@given(pools, st.booleans())
def test_a_pool_agrees_with_the_engine(pool, keeps_faces):
    explosions = sum(modifier.name[0] == "!" for modifier in pool.modifiers)
    assume(not explosions or pool.number + 2 * explosions + 2 * keeps_faces <= 5)
    try:
        validate(pool)
    except CommandError:
        assume(False)

    def roll(source):
        throw = throw_pool(pool, source, None)
        return (throw.total, tuple(throw.kept)) if keeps_faces else throw.total

    found = pool_distribution(pool, keeps_faces, TOLERANCE, Budget())
    residual = Fraction(found.residual, found.denominator)
    assert residual < TOLERANCE if explosions else residual == 0
    fast = {value: found.probability(value) for value in found.weights}
    assert_agrees(fast, residual, *enumerated(roll))


atoms = st.sampled_from(["1d4", "2d3", "3d2kh2", "2dF", "3", "(1d2)d3", "1d(1d3)", "2d3cs>=2"])
expressions = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner),
        st.builds("({} {} 1d3)".format, inner, st.sampled_from(["/", "//", "%"])),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
        st.builds("{}({})".format, st.sampled_from(["-", "abs", "round", "ceil"]), inner),
    ),
    max_leaves=3,
)


@settings(generated, max_examples=80)
@given(expressions, st.sampled_from(["", "", " >= 3", " < 1d4", " == 2", " != 1d2 / 2"]))
def test_an_expression_agrees_with_roll(expression, comparison):
    text = expression + comparison
    found = odds(text)
    assert found.residual == 0
    assert_agrees(found.outcomes, 0, *enumerated(roller(text)))


@pytest.mark.parametrize(
    "text",
    [
        *("d66", "d66a", "2d66d", "d%", "5d4dh1dl1", "5d4dh2dl1", "5d4dl2dh1", "5d4kh4kl2mi2"),
        *("2d6!kh2", "2d6!kl2", "2d6e1dl1", "2d6e3kh1", "2d6!dh1dl1", "2d6e>=5kh3", "2d6!!kh1"),
        *("2d6ro1!cs>=5", "2d6kh1!", "1d6! - 1d6!", "2d6 > 2d6", "4d4kh(1d3)", "1d6/2+1d6/2"),
        *(
            "roll(dice(2d6kh1 + (1d2)d4))",
            "clamp(1d6, 1d2, 1d4 + 1)",
            "１ｄ６−１",
            "1d6[fire] ouch",
        ),
    ],
)
def test_a_chosen_expression_agrees_with_roll(text):
    found = odds(text)
    assert found.residual < 1e-9
    slow = enumerated(roller(text), Fraction(1, 5000))
    assert_agrees(found.outcomes, found.residual, *slow)


def plain_sum(first, second):
    sums = Counter()
    for a, x in first.items():
        for b, y in second.items():
            sums[a + b] += x * y
    return sums


@generated
@given(st.dictionaries(st.integers(-6, 6), st.integers(1, 3), min_size=1), st.integers(0, 9))
def test_a_power_is_repeated_addition(die, count):
    expected = {0: 1}
    for _ in range(count):
        expected = plain_sum(expected, die)
    assert repeat(die, count, Budget()) == expected


def test_a_long_sum_is_packed_without_loss():
    first = {n: 7 ** (n % 50) for n in range(-200, 400) if n % 7}
    second = {n: 1 + n * n for n in range(3, 500)}
    assert add(first, second, Budget()) == plain_sum(first, second)


def test_large_pools_match_their_formulas():
    ways = sum((-1) ** k * comb(100, k) * comb(349 - 6 * k, 99) for k in range(42))
    assert odds("100d6")[350] == Fraction(ways, 6**100)
    assert odds("30d10cs>=8")[9] == Fraction(comb(30, 9) * 3**9 * 7**21, 10**30)
    tens = sum(comb(20, k) * 9 ** (20 - k) for k in range(5, 21))
    assert odds("20d10kh5")[50] == Fraction(tens, 10**20)
    assert odds("50d20kh10")[11] == Fraction(50, 20**50)
    # Six pips over the least: on dice that stay under 6, or as one explosion among ten 1s.
    assert odds("10d6!")[16] == Fraction(comb(15, 9) - 10 - 90, 6**10) + Fraction(10, 6**11)
    assert abs(odds("10d6!").mean - 42) < 1e-6
    assert odds("4d6kh3").mean == Fraction(15869, 1296)


def test_rerolling_has_no_cap_and_no_residual():
    assert odds("1d100rr<100").outcomes == {100: 1}


@pytest.mark.parametrize("text", ["1d1000000000", "10000d1000", "1d" + "9" * 100])
def test_what_cannot_fit_in_memory_is_refused_at_once(text):
    with pytest.raises(CommandError, match="MB of memory") as caught:
        odds(text)
    assert "simulate" in caught.value.hint


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1d6/(1d2-1)", "divide by zero"), ("(1d4-2)d6", "cannot roll -1"), ("d1!", "never stop")],
)
def test_a_fault_that_can_happen_is_reported(text, cause):
    with pytest.raises(CommandError, match=cause):
        odds(text)


def test_repeated_rerolls_hold_together():
    assert odds("1d4rr1rr4").outcomes == {2: Fraction(1, 2), 3: Fraction(1, 2)}
    assert odds("2d4rr1rr4kh1").outcomes == {2: Fraction(1, 4), 3: Fraction(3, 4)}
    assert odds("[lowest(1d4rr1rr4), highest(1d4rr1rr4)] == [2, 3]").outcomes == {True: 1}


@pytest.mark.parametrize(
    "text",
    ["30d10cs>=8", "1d6 / 2 # half", "d4!", "[d2, d2]", "1 / (d2 - 1)", "d0", "nobody + 1", ""],
)
def test_dice_with_no_game_are_answered_as_in_an_empty_game(text):
    def answer(*question):
        try:
            return odds(*question).to_json()
        except CommandError as error:
            return error.kind, error.message, error.hint

    assert answer(text) == answer(empty_rulebook(), text)


def test_each_tail_of_a_long_chart_is_one_bar():
    # 30d6 gives 70 or less just under once in 10,000, and 71 or less more often than that.
    bars = bars_of([odds("30d6")])
    assert [bar.label for bar in bars] == ["70 or less", *map(str, range(71, 140)), "140 or more"]
    assert [value for bar in bars for value in bar.values] == [*range(30, 181)]
