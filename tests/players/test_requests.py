"""What a player may do, questions that wait, and requests that come twice."""

import pytest

from rulewright.interpreter.game.actor import Viewer
from rulewright.interpreter.game.secrets.sight import Sight
from rulewright.interpreter.runtime.state import ASIDE
from rulewright.interpreter.shell.dispatch import play_line
from rulewright.interpreter.shell.players.arguments import OpenCast
from rulewright.interpreter.shell.players.pending import Request
from rulewright.interpreter.shell.players.requests import answer, cancel, resume
from rulewright.interpreter.shell.start import open_game


def test_a_player_acts_and_the_gms_result_is_untouched(seats):
    seats.gm("toss --dice 2")
    seats.will_roll(15, 4)
    reply = seats.call("Kim", "strike", who="Ada", foe="Grum")
    assert (reply.seen.view.headline, reply.outcome) == ("Ada strikes Grum: hit, ? damage", None)
    seats.reopen()
    assert (seats.value("Grum.hp"), seats.value("result")) == (21, 2)
    assert seats.value("why")["steps"]


def test_what_is_plainly_the_gms_is_closed(seats):
    names = [procedure.name for procedure in seats.table("Kim").procedures()]
    assert names == ["strike", "lunge", "size_up", "ponder", "blame", "toss"]


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request("strike", {"who": "Bor", "foe": "Ada"}), "`who` must be a character of your own"),
        (Request("strike", {"who": "Ada", "foe": "Spy"}), "there is nobody called `Spy`"),
        (Request("strike", {"who": "Ada", "foe": "Spa"}), "there is nobody called `Spa`"),
        (Request("strike", {"who": "Ada", "foe": "Grum.rival"}), "there is nobody called"),
        (Request("strike", {"who": "Ada", "foe": ["Bor"]}), "`foe` must be"),
        (Request("strike", {"who": "Ada", "foe": "Bor", "edge": 9}), "`strike` has no parameter"),
        (Request("toss", {"pool": "Grum.guard"}), "`pool` must be"),
        (Request("toss", {"pool": "1d6+result"}), "`pool` must be"),
        (Request("heal", {"who": "Ada", "amount": 1}), "`heal` is not something that you can do"),
        (Request("undo"), "`undo` is not something that you can do"),
        (Request(line="export all.yaml"), "only the GM types lines"),
        (Request("toss", dice="6"), "only the GM types lines"),
    ],
)
def test_what_a_player_may_not_do(seats, request_, message):
    before = dict(seats.session.state)
    assert seats.send("Kim", request_).error.message.startswith(message)
    assert seats.session.state == before


def test_a_player_may_give_plain_dice(seats):
    seats.will_roll(3, 4)
    assert seats.call("Kim", "toss", pool="2d6 + 1").seen.view.headline.endswith(": 8")


def test_an_action_that_neither_rolls_nor_changes_anything_still_reaches_the_gm(seats, write):
    rules = "procedures: {watch: {params: {who: person}, do: return who.might}}"
    base = seats.session.book.bundle.path
    seats.gm("reload " + str(write("h.yaml", f"format: 1\nname: h\nextends: {base}\n{rules}")))
    seats.call("Kim", "watch", who="Ada")
    assert seats.sees("GM") == ["watch Ada: 2"]


def test_a_text_is_not_matched_to_a_strangers_names(seats):
    reply = seats.call("Kim", "size_up", who="Ada", foe="Bor", trick="backstab")
    assert reply.seen.view.messages[-1] == "Dazed: false; backstab 0"


def test_a_refusal_is_told_unless_it_rests_on_a_secret(seats):
    seats.gm("Grum.hp = 0", "apply prone to Bor")
    assert seats.call("Lee", "strike", who="Bor", foe="Ada").error.message == "Bor is prone"
    error = seats.call("Kim", "strike", who="Ada", foe="Grum").error
    assert (error.message, error.span) == ("the rules do not allow that now", None)
    assert seats.value("why")["error"]["message"] == "Grum has 0 hp"


@pytest.fixture
def lunged(seats):
    seats.will_roll(11)
    assert seats.call("Kim", "lunge", who="Ada", foe="Bor").waiting.awaits == "Lee"
    return seats


def test_a_question_waits_through_a_restart_and_rolls_nothing_twice(lunged):
    lunged.reopen()
    assert [q.text for seat in ("GM", "Lee", "Kim") for q in lunged.waiting(seat)] == [
        *["Parry 13?"] * 2,
        "",
    ]
    lunged.will_roll(3)
    assert lunged.to_question(answer, "Kim", True).error.code == "not-pending"
    assert lunged.to_question(answer, "Lee", True).waiting.awaits == "Kim"
    assert lunged.value("Bor.luck") == 3
    assert lunged.to_question(answer, "GM", "yes").outcome.ok
    lunged.reopen()
    assert (lunged.value("[Bor.luck, Bor.hp]"), lunged.waiting("GM")) == ((2, 7), [])
    lunged.gm("undo")
    assert (lunged.value("Bor.hp"), lunged.waiting("GM")) == (10, [])


def test_it_is_replayed_against_the_present(lunged):
    lunged.gm("Bor.hp = 8")
    lunged.will_roll(5)
    assert lunged.to_question(answer, "Lee", False).seen
    assert lunged.value("Bor.hp") == 3


def test_one_that_now_asks_differently_is_referred_to_the_gm(lunged):
    lunged.gm("Ada.might = 5")
    assert lunged.to_question(answer, "Lee", False).waiting.awaits == ""
    assert (lunged.waiting("Lee"), bool(lunged.waiting("GM")[0].referred)) == ([], True)
    assert lunged.to_question(resume, "GM").waiting.text == "Parry 16?"


def test_a_wrong_or_refused_answer_leaves_it_waiting(lunged):
    lunged.gm("Bor.luck = 0")
    assert lunged.to_question(answer, "Lee", "maybe").error.message == "`maybe` is not an answer"
    assert "luck" in lunged.to_question(answer, "Lee", True).error.message
    assert lunged.waiting("Lee")[0].can_answer


def test_cancelling_and_trying_again_keeps_the_dice(lunged):
    assert "still waits" in lunged.call("Kim", "toss").error.message
    assert lunged.to_question(cancel, "Kim").error
    assert not lunged.to_question(cancel, "GM").error
    lunged.reopen()
    lunged.will_roll()
    lunged.call("Kim", "lunge", who="Ada", foe="Grum")
    assert [(q.text, q.awaits) for q in lunged.waiting("GM")] == [("Parry 13?", "")]


def test_a_question_is_veiled_and_typed_dice_run_on(seats):
    assert seats.send("GM", Request(line="lunge Grum Ada --dice 11")).waiting.text == "Parry 15?"
    assert seats.waiting("Kim")[0].text == "Parry ??"
    seats.will_roll(6)
    assert seats.to_question(answer, "Kim", False).seen
    assert seats.value("Ada.hp") == 4


def test_choices_that_would_tell_a_secret_go_to_the_gm(seats):
    assert seats.call("Kim", "blame", who="Ada").waiting[1:5] == ("", False, None, "")


def test_a_retry_acts_once_even_after_a_restart(seats):
    seats.will_roll(15, 4)
    first = seats.call("Kim", "strike", key="k", who="Ada", foe="Bor")
    seats.reopen()
    again = seats.call("Kim", "strike", key="k", who="Ada", foe="Bor")
    assert again.seen.number == first.seen.number
    assert seats.value("Bor.hp") == 3
    assert seats.call("Lee", "toss", key="k").seen.number == first.seen.number + 1
    position = seats.session.history.position
    for _ in range(2):
        seats.send("GM", Request(line="undo", key="u"))
    assert seats.session.history.position == position - 1


def test_a_damaged_pending_command_is_passed_over(lunged):
    lunged.session.set_aside({(ASIDE, "pending"): ("[1]", "{")})
    lunged.reopen()
    assert lunged.waiting("GM") == []


KIT = """
format: 1
name: kit
records:
  tool: {fields: {name: text}}
kinds:
  person:
    stats:
      tools: {type: "list[tool]", default: []}
      fears: {type: "map[int]", default: {spiders: 1}, visible: gm}
procedures:
  mention:
    params: {who: person, what: {type: text, names: [person.tools, person.fears]}}
    do: return what
"""


def test_a_player_knows_the_names_of_records_that_they_see_and_no_others(write):
    session, _ = open_game(write("kit.yaml", KIT), {})
    for who, tool in (("Ada", "Rope"), ("Grum", "Poison")):
        assert play_line(session, f"add person {who}").ok
        assert play_line(session, f'{who}.tools = [{{name: "{tool}"}}]').ok
    assert play_line(session, "own Kim Ada").ok
    what = session.book.procedures["mention"].parameters["what"]
    assert session.cast.known_names(what) == ["Rope", "Poison", "spiders"]
    assert OpenCast(Sight(session.book, session.state, Viewer("Kim"))).known_names(what) == ["Rope"]
