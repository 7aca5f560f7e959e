"""A GM at a laptop and two players on phones play each game's demo, in a real browser."""

from functools import partial

import pytest

from rulewright.interpreter.runtime.state import ASIDE
from rulewright.interpreter.shell.start import open_game
from rulewright.tests.players.scenes import CASTS, beats, demo_of

expect = pytest.importorskip("playwright.sync_api").expect
PATIENCE = 30_000
PAST_A_DOUBLE_TAP = 500  # ms; the page takes the same request within 400 for one

# What each game's players read on their phones at the end, and what only the GM does
TOLD = {
    "coc7": ("Ada shoots at Zed: 1 of 1 hit, for 6", "Zed, con: 71 against 50"),
    "pendragon": ("Bors pursues Orm", "Orm: axe 14"),
    "kakera": ("Ren escapes from the goal", "Kuro loses body"),
    "grail_war": ("Lancer raids Aoi's base: success", "Saber searches for Ren's base"),
    "roc": ("Ogre attacks Cedric: a hit for 11", "Ogre: dexterity 4"),
}


class Person:
    """A page, and a second connection of the same seat that says what its controls are called."""

    def __init__(self, page, seat):
        self.page, self.seat, self.last_request = page, seat, None

    def go_to(self, tab):
        self.page.locator(".phone-tabs").get_by_role("button", name=tab).click()

    def type(self, line):
        box = self.page.locator(".command-line input")
        box.fill(line)
        box.press("Enter")

    def act(self, request):
        page, arguments = self.page, dict(request.arguments)
        form = self.seat.do("form", procedure=request.procedure)["form"]
        who = arguments.pop(form["acting"])
        self.go_to("Characters")
        page.locator(".member", has=page.get_by_text(who, exact=True)).click()
        expect(page.locator(".main-top")).to_contain_text(who, timeout=PATIENCE)
        self.go_to("Actions")
        page.locator(".card", has=page.get_by_text(form["label"], exact=True)).click()
        for spec in (each for each in form["fields"] if each["name"] in arguments):
            if spec["is_rare"] and not page.locator(".composer details[open]").count():
                page.locator(".composer summary").click()
            field = page.locator(f".composer [data-name={spec['name']}]")
            fill_in(field, spec, arguments[spec["name"]])
        if request == self.last_request:
            page.wait_for_timeout(PAST_A_DOUBLE_TAP)
        self.last_request = request
        page.locator(".composer .primary").click()
        expect(page.locator(".composer")).to_have_text("", timeout=PATIENCE)

    def answer(self, choice):
        while not any(each["can_answer"] for each in self.seat.sync().parts["questions"]):
            self.seat.receive()
        (asked,) = self.seat.parts["questions"]
        label = next(each["label"] for each in asked["choices"] if each["value"] == choice)
        question = self.page.locator(f".question[data-key='{asked['id']}']")
        question.get_by_role("button", name=label, exact=True).click()
        expect(question).to_have_count(0, timeout=PATIENCE)


def fill_in(field, spec, value):
    field.wait_for()
    if spec["control"] == "switch":
        field.locator("input").set_checked(value)
    elif spec["control"] != "choice":
        field.locator("input").fill(str(value))
    else:
        label = next(each["label"] for each in spec["choices"] if each["value"] == value)
        if field.locator("select").count():
            field.locator("select").select_option(label=label)
        else:
            field.get_by_text(label, exact=True).click()


def game_in(session):
    return {key: value for key, value in session.state.items() if key[0] not in (ASIDE, "$table")}


@pytest.mark.parametrize("game", TOLD)
def test_a_scene_with_a_gm_and_two_players(serve, visit, game):
    served, (alone, _) = serve(game), open_game(game, {}, None)
    visit = partial(visit, reduced_motion="reduce")
    people = {"": Person(visit(served.server.gms_link), served.gm)}
    for name in CASTS[game]:
        people[name] = Person(visit(served.link_of(name), "phone"), served.player(name))
    for beat in beats(alone, demo_of(game), CASTS[game]):
        served.will_roll(*beat.faces)
        if beat.request.line.startswith(("add ", "/own ")):
            served.gm.play(beat.request.line)
        elif beat.viewer.is_gm:
            people[""].type(beat.request.line)
        else:
            people[beat.viewer.player].act(beat.request)
        for player, choice in beat.answers:
            people[player].answer(choice)
        while served.gm.sync() and served.session.history.position < alone.history.position:
            served.gm.receive()
        assert game_in(served.session) == game_in(alone), beat
    told, kept = TOLD[game]
    expect(people[""].page.locator(".history")).to_contain_text(kept, timeout=PATIENCE)
    people["Lee"].go_to("Log")
    expect(people["Lee"].page.locator(".history")).to_contain_text(told, timeout=PATIENCE)
    assert kept not in people["Lee"].page.content()


def test_a_question_on_a_phone_survives_a_reload_and_a_restart(serve, visit, tmp_path):
    served = serve("roc", file := tmp_path / "duel.game")
    served.gm.play("add duellist Danae", "add brute Ogre", "own Kim Danae", "next round")
    gm, phone = visit(served.server.gms_link), visit(served.link_of("Kim"), "phone")
    served.will_roll()
    Person(gm, served.gm).type("attack Ogre Danae --dice 9,2,6,5")
    expect(gm.locator(".question")).to_contain_text("Waiting for Kim", timeout=PATIENCE)
    phone.reload()
    phone.locator(".question").get_by_role("button", name="Dodge").click()
    expect(phone.locator(".question")).to_contain_text("how much courage", timeout=PATIENCE)

    served.stop()
    phone.locator(".question").get_by_role("button", name="1", exact=True).click()
    served = serve("roc", file, port=served.server.port, seed=2)

    # The Ogre's 4 + 2 + 9 beats her 6 + 2 + 2 and 1 of courage, and its club does 6 + 5.
    for page in (gm, phone):
        expect(page.locator(".history")).to_contain_text("a hit for 11", timeout=PATIENCE)
        expect(page.locator(".question")).to_have_count(0, timeout=PATIENCE)
    state = served.session.state
    assert (state["Danae", "hp"], state["Danae", "courage"]) == (40 - 11, 4 - 1)


def test_the_button_stays_under_the_finger_when_the_odds_arrive(serve, visit):
    served = serve("coc7")
    served.gm.play("add detective Ada", "own Kim Ada", "check Ada str --dice 70,2")
    phone = visit(served.link_of("Kim"), "phone", reduced_motion="reduce")
    Person(phone, None).go_to("Actions")
    phone.locator(".card", has=phone.get_by_text("Push", exact=True)).click()
    place = phone.locator(".composer .primary").bounding_box()
    phone.locator(".composer .grades").wait_for()
    assert phone.locator(".composer .primary").bounding_box() == pytest.approx(place, abs=1)
