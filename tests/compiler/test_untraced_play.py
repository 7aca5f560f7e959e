"""Untraced rules skip work and do some ahead, and must still play as traced ones do."""

import pytest

from rulewright import load
from rulewright.interpreter.compiler.rulebook import compile_rulebook
from rulewright.interpreter.shell.dispatch import play_line
from rulewright.interpreter.shell.start import new_game

RULES = """
format: 1
name: troupe
clock: {act: {}}
options:
  fee: int = 3
world:
  stats: {crowd: int = 1}
kinds:
  player:
    stats:
      skill: int = 2
      fame: int = self.skill * 10
      billing: text = ""
      partner: player? = none
      present: bool = true
    derived:
      oneself: self
    resources:
      breath: {max: self.skill + 1}
presets:
  lead: {kind: player, skill: 4}
  local: {kind: player, skill: world.crowd}
  hired: {kind: player, skill: options.fee}
  lucky: {kind: player, skill: 1d1000000}
  named: {kind: player, billing: self.name}
  vain: {kind: player, partner: self.oneself}
  late: {kind: player, skill: len(every(player))}
conditions:
  cheered: {for: player}
  praised: {for: player, stacks: true, params: {loudly: bool = true}}
procedures:
  volume:
    params: {who: player}
    do: return who.skill
  bow:
    params: {who: player}
    do: |
      apply cheered to who
      return 1
  encore:
    params: {who: player}
    do: return 100 * volume(who) + 10 * bow(who) + volume(who)
  require_breath:
    params: {who: player}
    do: require who.breath > 0, "out of breath"
  require_ready:
    params: {who: player}
    do: require_breath(who)
  sing:
    params: {who: player}
    do: require_ready(who)
  leave:
    params: {who: player}
    do: delete who
  introduce:
    params: {who: player}
    do: |
      world.crowd += 1
      return who
  enter: {params: {who: player}, do: pass}
  duet: {params: {who: player}, do: pass}
  rest: {do: pass}
  rest_long:
    do: |
      for n in 1..100000: rest()
  gather_praise:
    params: {who: player}
    do: |
      for n in 1..800: apply praised to who
  squared: {params: {n: int}, do: return n * n}
  doubled: {params: {pool: "dice?"}, do: "return highest(pool ?? dice(0)) * 2"}
  cost: {params: {seat: seats}, do: "return squared(seats[seat].price)"}
  acts: {params: {n: int}, do: return n * clock.act}
  company: {params: {n: int}, do: "return n * len(members_of('chorus'))"}
  audience: {params: {n: int}, do: return n * len(every(player))}
  announced:
    params: {n: int}
    do: |
      say "Act {n}"
      return n
  counted: {params: {n: int}, do: return n}
  share: {params: {n: int}, do: return 12 // n}
  slowly: {params: {n: int}, do: "return len([i for i in 1..n if i < 0])"}
  envy:
    params: {who: player, other: player}
    do: |
      for n in 1..20000:
        apply cheered to who
        if other has cheered: return
        remove cheered from who
tables:
  seats:
    columns: {price: int}
    rows: {pit: {price: 3}, box: {price: world.crowd}, roof: {price: 1d1000000}}
triggers:
  cheer: {on: after squared, for: cheered, do: result += 1}
  tally: {on: after counted, do: world.crowd += 1}
  entered: {on: after enter, when: introduce(who).present, do: world.crowd += 10}
  watched: {on: after enter, when: "[w for w in every(player)][0].present", do: world.crowd += 100}
  paired: {on: after duet, when: who.partner.present, do: world.crowd += 1}
  louder: {on: after volume, for: cheered, do: result += 1}
  twice: {on: after bow, for: cheered, do: result *= 2}
  missed: {on: after leave, when: who.present, do: world.crowd -= 1}
"""
RULES += "".join(
    f"  idle_{n}: {{on: after rest, when: world.crowd < 0, do: world.crowd = 0}}\n"
    for n in range(12)
)


def session_of(path, traced):
    return new_game(compile_rulebook(load(path), traced), {})


@pytest.fixture(params=["traced", "untraced"])
def do(request, write):
    session = session_of(write("troupe.yaml", RULES), request.param == "traced")

    def play(*lines):
        for line in lines:
            if (outcome := play_line(session, line)).error:
                return outcome.error
        return outcome.result

    return play


def test_everyone_of_a_preset_starts_alike_and_apart(do):
    do('new lead(name="A")', 'new lead(name="B")', "A.breath -= 2", 'new lead(name="C", skill=7)')
    assert do("[[w.fame, w.breath] for w in every(player)]") == ((40, 3), (40, 5), (70, 8))


def test_a_starting_value_may_rest_on_the_game(do):
    both = "[new {0}().skill, new {0}().skill]"
    assert do(both.format("late")) == (1, 2)
    assert do("new local()", "world.crowd = 6", both.format("local")) == (6, 6)
    assert do(both.format("hired")) == (3, 3)
    assert do("len(unique([new lucky().skill for n in 1..5])) > 1") is True


@pytest.mark.parametrize(("preset", "skills"), [("lead", {4}), ("local", {1, 2, 3, 4})])
def test_someone_who_arrives_again_and_again_starts_as_the_game_then_has_it(do, preset, skills):
    found = set()
    for crowd in 1, 2, 3, 4:
        found.add(do(f"world.crowd = {crowd}", f'(new {preset}(name="A")).skill'))
        assert do("[A.fame == 10 * A.skill, A.breath == A.skill + 1]") == (True, True)
        assert do("A.breath = 0", "delete A", "len(every(player))") == 0
    assert found == skills


def test_someone_who_arrives_again_and_again_rolls_anew(do):
    skills = {do("let n = new lucky().skill", "delete lucky", "n") for _ in range(6)}
    assert len(skills) > 3
    assert all(1 <= skill <= 1_000_000 for skill in skills)


def test_a_starting_value_may_rest_on_who_it_is_for(do):
    assert do('[new named(name="A").billing, new named(name="B").billing]') == ("A", "B")
    assert do('[new vain(name="C").partner, new vain(name="D").partner]') == ("C", "D")


def test_a_calculation_goes_by_its_arguments(do):
    assert do("[squared(n) for n in [2, 3, 2, 3]]") == (4, 9, 4, 9)
    assert do("[doubled(p) for p in [none, dice(2d6), dice(2d6 + 1), dice(2d6)]]") == (
        0,
        24,
        26,
        24,
    )
    assert do("sum(squared(n) for n in 1..1500)") == 1500 * 1501 * 3001 // 6


@pytest.mark.parametrize(
    ("question", "change", "before", "after"),
    [
        ("cost(box)", "world.crowd = 5", 1, 25),
        ("cost(pit)", "apply cheered to A", 9, 10),
        ("acts(2)", "next act", 0, 2),
        ("company(2)", "group chorus A", 0, 2),
        ("audience(2)", "delete A", 2, 0),
    ],
)
def test_what_only_seems_a_calculation_follows_the_game(do, question, change, before, after):
    assert do('new lead(name="A")', f"[{question}, {question}]") == (before, before)
    assert do(change, question) == after


def test_what_only_seems_a_calculation_rolls_and_acts_each_time(do):
    assert do("cost(pit)", "len(unique([cost(roof) for n in 1..5])) > 1") is True
    assert do("[counted(1), counted(1), counted(1)]", "world.crowd") == 4


@pytest.mark.parametrize("traced", [True, False])
def test_a_procedure_that_says_something_says_it_each_time(write, traced):
    session = session_of(write("troupe.yaml", RULES), traced)
    outcome = play_line(session, "[announced(1), announced(1)]")
    assert [str(message) for message in outcome.messages] == ["Act 1", "Act 1"]


def test_a_calculation_that_fails_names_its_call(do):
    error = do("[share(4), share(0)]")
    assert (error.span.text, [name for name, _ in error.chain]) == ("12 // n", ["share"])
    assert do("share(4)") == 3


def test_a_calculation_takes_its_steps_each_time(do):
    assert "limit of 1,000,000 steps" in do("[slowly(50000) for n in 1..30]").message


def test_seeking_a_long_text_counts_the_length_of_those_searched(do):
    do('let long = join(["abcd" for n in 1..10000], "")', 'let texts = [long + "x"]')
    assert do('["x" in texts, long in texts, long + "x" in texts]') == (False, False, True)
    assert "limit of 1,000,000 steps" in do("[long in texts for n in 1..5000]").message


def test_a_trigger_runs_as_soon_as_the_call_itself_brings_its_condition(do):
    assert do('new lead(name="A")', "volume A", "encore A") == 425
    assert do("undo", "volume A") == 4


def test_a_refusal_names_each_call_that_led_to_it(do):
    error = do('new lead(name="A", breath=0)', "sing A")
    assert [name for name, _ in error.chain] == ["require_breath", "require_ready", "sing"]
    assert [span.text for _, span in error.chain[:2]] == [
        "require_breath(who)",
        "require_ready(who)",
    ]
    assert error.span.text.startswith("require who.breath")


def test_a_fault_in_a_triggers_test_is_the_triggers(do):
    error = do('new lead(name="A")', "leave A")
    assert "when: who.present" in error.span.file.line_text(error.span.line)
    assert [name for name, _ in error.chain] == ["missed", "leave"]


def test_a_triggers_test_runs_once_however_it_finds_its_character(do):
    assert do('new lead(name="A")', "enter A", "world.crowd") == 1 + 1 + 10 + 100
    assert [name for name, _ in do("duet A").chain] == ["paired", "duet"]


def test_a_trigger_whose_test_fails_is_a_step(do):
    assert "limit of 1,000,000 steps" in do("rest_long").message


def test_looking_through_many_conditions_counts_in_proportion(do):
    assert do('new lead(name="A")', 'new lead(name="B")', "gather_praise B") is None
    assert "limit of 1,000,000 steps" in do("envy A B").message


def test_picking_a_big_item_many_times_counts_its_size_each_time(do):
    error = do("let big = [1..20000]", "len([item for n in 1..1000 for item in big])")
    assert "limit of 1,000,000 steps" in error.message


def test_one_has_may_stand_deep_inside_others(do):
    nested = "(A has praised(loudly=" * 30 + "true" + "))" * 30
    assert do('new lead(name="A")', "apply praised to A", nested) is True


def test_each_hero_of_srd5_starts_the_same_untraced():
    book, states = load("srd5"), []
    heroes = [name for name, preset in book.presets.items() if preset.kind.name == "hero"]
    for traced in (True, False):
        session = new_game(compile_rulebook(book, traced), {})
        line = "len([" + ", ".join(f"new {name}()" for name in [*heroes, "lich"]) + "])"
        assert all(play_line(session, each).ok for each in [line, "undo", line, "undo", line])
        states.append(dict(session.state))
    assert len(heroes) >= 12
    assert states[0] == states[1]


@pytest.mark.parametrize("traced", [True, False])
@pytest.mark.parametrize(("length", "code"), [(90, None), (110, "limit")])
def test_a_long_chain_of_small_procedures_meets_the_limit_on_depth(write, traced, length, code):
    steps = "".join(f"  step{n}: {{do: step{n + 1}()}}\n" for n in range(length))
    text = f"format: 1\nname: chain\nprocedures:\n{steps}  step{length}: {{do: pass}}\n"
    session = session_of(write("chain.yaml", text), traced)
    error = play_line(session, "step0").error
    assert (error and error.code) == code


def untraced(write, text):
    session = session_of(write("r.yaml", f"format: 1\nname: r\n{text}"), traced=False)
    return lambda line: play_line(session, line)


HELPED = """
kinds:
  unit: {stats: {might: int = 0}}
procedures:
  bonus: {params: {n: int, helper: "unit? = none"}, do: return n + 1}
  alone: {params: {n: int}, do: return bonus(n)}
features:
  keen: {for: unit, triggers: {extra: {on: after bonus, for: helper, do: result += 1}}}
triggers:
  muster: {on: added unit, do: self.might = bonus(4)}
"""


def test_a_trigger_may_be_for_an_argument_that_is_none(write):
    do = untraced(write, HELPED)
    assert do("alone(1)").result == 2
    for _ in range(3):
        assert do('(new unit(name="A")).might').result == 5
        assert do("delete A").ok


def test_a_calculation_that_has_been_made_before_is_still_too_deep(write):
    do = untraced(
        write,
        "procedures:\n"
        "  two: {params: {n: int}, do: 'return sum([n for i in 1..2])'}\n"
        "  down: {params: {n: int}, returns: int, do: return down(n - 1) if n > 0 else two(1)}\n",
    )
    # The calls are `down` for each of 0 to n, and then `two`.
    assert [do(f"down({n})").result for n in (1, 98)] == [2, 2]
    assert do("down(99)").error.code == "limit"


def test_a_calculation_pays_for_finding_a_row_only_once(write):
    rows = ", ".join(f"{n}: {2 * n}" for n in range(1, 1001))
    table = f"tables:\n  prices: {{type: int, rows: {{{rows}}}}}\n"
    do = untraced(
        write, table + "procedures:\n  price: {params: {n: int}, do: 'return prices[n]'}\n"
    )
    assert do("sum(price(5) for i in 1..20000)").result == 200_000
