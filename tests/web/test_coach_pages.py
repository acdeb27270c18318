"""A member's review, trying again, puzzles, practice and the bidding."""

import html
import re
import threading
from datetime import date, timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from referee import RefereeError, parse_record
from referee.coach.practice import Practice, shuffled
from referee.coach.questions import Question
from referee.entries import Role
from referee.games.registry import GAMES
from referee.record.lines import write_event
from referee.rules.setup import Setup
from referee.store.log import typed_entries
from referee_web.service import advisers
from referee_web.views.lessons import past_deal, sitting_at
from support.card_players import carelessly_played
from support.helpers import eventually
from support.pages import NAMES, fits_every_screen, go
from support.phone import words_of
from support.servers import pass_for

COMPILING = 180  # seconds, for the solver on a busy machine
MATCH = carelessly_played("thunee", range(4), NAMES)


def ready(client, address, waiting="being worked through"):
    """The page, once nothing on it is still being worked out."""

    def look():
        answer = client.get(address, follow_redirects=True)
        assert answer.status_code in (200, 202), answer.text
        return answer.status_code == 200 and waiting not in answer.text and answer

    return eventually(look, COMPILING)


def cards_shown(page):
    return set(re.findall(r'data-card="(\w+)"', page))


def play_to_the_end(page):
    choices = page.locator(".choices button:enabled")
    for _ in range(40):
        expect(choices.or_(page.locator("#result")).first).to_be_visible(timeout=1000 * COMPILING)
        if page.locator("#result").count():
            return
        with page.expect_navigation():
            choices.first.click()
    raise AssertionError("the deal did not end")


def test_a_member_goes_from_their_link_to_a_mistake_tries_it_again_and_practises(
    visit, serve, import_record
):
    import_record(MATCH)
    server = serve()
    director = server.client(Role.DIRECTOR)
    before = director("/api/matches/1"), director("/players")
    page = visit(server.link(Role.PLAYER, "Chitra"), role=None)
    mistake = page.locator(".lesson").filter(has=page.locator(".card")).first
    expect(mistake).to_be_visible(timeout=1000 * COMPILING)
    expect(page.locator(".lesson")).to_have_count(3)
    expect(page.locator(".accuracy b")).to_have_text(re.compile(r"\d+%"))
    assert fits_every_screen(page)

    better = mistake.locator(".card").last.get_attribute("data-card")
    with page.expect_navigation():
        mistake.click()
    assert fits_every_screen(page)
    with page.expect_navigation():
        page.locator(f".hand button:has([data-card='{better}'])").click()
    expect(page.locator("#answer")).to_contain_text("Well played")
    play_to_the_end(page)
    expect(page.locator("#compared")).to_contain_text("At the table")

    go(page, "Practice", "Twenty-Nine")
    expect(page.locator(".prompt")).to_be_visible(timeout=1000 * COMPILING)
    go(page, "Hint")
    expect(page.locator("#hint")).to_contain_text("The adviser's choice")
    assert fits_every_screen(page)
    play_to_the_end(page)
    expect(page.locator("#result")).to_contain_text(re.compile("You (won|lost)"))
    assert page.locator(".trick-row .card").count() == 32
    assert (director("/api/matches/1"), director("/players")) == before
    assert b"/matches/2" not in director("/library")


def test_the_replay_leads_to_any_decision_and_a_double_tap_plays_one_card(
    visit, serve, import_record
):
    import_record(MATCH)
    page = visit(f"{serve().address}/matches/1/replay#deal-2-play-5", role=None)
    go(page, "Try again from this card")
    expect(page.locator(".hand .card")).to_have_count(5)
    card = page.locator(".hand button:enabled").first
    card.hover()
    with page.expect_navigation():
        card.dblclick()
    expect(page.locator(".prompt")).to_be_visible(timeout=1000 * COMPILING)
    expect(page.locator(".hand .card")).to_have_count(4)
    page.go_back()
    expect(page.locator(".hand .card")).to_have_count(5)


def test_a_puzzle_comes_back_until_it_is_solved(app, club, holding, import_record):
    import_record(MATCH)
    chitra = holding(Role.PLAYER, "Chitra")
    assert "Puzzles: 3" in ready(chitra, "/me").text
    player = club.players.find("Chitra")

    def answer(is_right):
        reviews = list(club.tutor.latest_reviews(player).values())
        lesson = club.tutor.unsolved(player, reviews)[0]
        fields = dict(
            re.findall(r'hidden" name="(\w+)" value="(\d+)"', chitra.get("/me/puzzle").text)
        )
        assert int(fields["step"]) == lesson.mistake.step
        with app.test_request_context():
            past = past_deal(1, lesson.deal)
            sitting = sitting_at(past, "S", lesson.mistake.step, lesson.mistake.made == "pass")
        wanted = lesson.mistake.better if is_right else lesson.mistake.made
        option = next(one for one in sitting.own_turn.options if write_event(one) == wanted)
        told = chitra.post("/me/puzzle", data=fields | {"moves": sitting.moves_with(option)})
        assert ("Well played" if is_right else "will come back") in ready(
            chitra, told.location
        ).text
        return lesson

    missed = answer(False)
    assert missed not in (answer(True), answer(True))
    assert "Puzzles: 1" in chitra.get("/me").text
    assert answer(True) == missed
    assert "no puzzle left" in chitra.get("/me/puzzle").text
    assert "Puzzles: 3" in ready(holding(Role.PLAYER, "Dev"), "/me").text


def test_a_member_has_the_clubs_matches_and_their_own_and_nobody_elses(
    club, holding, import_record
):
    import_record(MATCH)
    import_record(carelessly_played("thunee", [5], NAMES | {"S": "Esha"}))
    record = parse_record(carelessly_played("thunee", [6], NAMES))
    for owner in ("Chitra", "Dev"):
        holder = pass_for(club.log, Role.PLAYER, owner).holder
        club.starter.start(record.setup, typed_entries(record), owner=holder)
    chitra = holding(Role.PLAYER, "Chitra")
    page = ready(chitra, "/me").text
    assert re.findall(r'href="/matches/(\d)/replay"', page) == ["3", "1"]
    assert "in the matches before" in page
    assert [chitra.get(f"/me/matches/{n}").status_code for n in (1, 2, 3, 4)] == [
        200,
        404,
        200,
        404,
    ]
    assert "Deal 4" in words_of(chitra.get("/me/matches/1").text)


def test_a_match_on_which_the_solver_fails_says_so(club, holding, import_record, monkeypatch):
    def refuse(*_):
        raise RefereeError("the disk is full")

    monkeypatch.setattr(club.analyst.reviews, "keep_summary", refuse)
    import_record(MATCH)
    page = ready(holding(Role.PLAYER, "Chitra"), "/me").text
    assert ("The solver failed on this match" in page, "Accuracy" in page) == (True, False)


def test_a_deal_in_play_is_coached_for_nobody(client, holding, import_record):
    import_record("\n".join(MATCH.splitlines()[:-1]))
    chitra = holding(Role.PLAYER, "Chitra")
    ready(chitra, "/me")
    assert "Deal 4" not in words_of(chitra.get("/me/matches/1").text)
    for who in (client, chitra):
        for page in ("again?deal=4", "again/4/S/0", "bidding?deal=4", "bidding/4/S"):
            answer = who.get(f"/matches/1/{page}")
            assert (answer.status_code, cards_shown(answer.text)) == (404, set())


@pytest.mark.parametrize("game", GAMES)
def test_practice_shows_no_card_of_anybody_elses_until_it_is_played(app, game):
    visitor = app.test_client()
    start = f"/practice/deal?game={game}&seed=7"
    own = {str(card) for card in shuffled(Setup(GAMES[game]), Random("7")).dealt["S"]}
    page = ready(visitor, start).text
    assert len(cards_shown(page)) in (4, GAMES[game].hand)
    while offered := re.findall(r'name="moves" value="(\w+)"', page):
        hand, table = page.partition('class="hand"')[::-2]
        assert cards_shown(hand) <= own
        assert len(cards_shown(table)) < 2 * len(GAMES[game].seats)
        page = ready(visitor, f"{start}&moves={offered[0]}").text
    assert 'id="result"' in page
    assert visitor.get(f"{start}&moves=z").status_code == 400


def test_the_bidding_is_judged_from_the_cards_that_came_first(app, import_record):
    import_record(carelessly_played("twenty-nine", [2], NAMES))
    visitor = app.test_client()
    whole = ready(visitor, "/matches/1/bidding?deal=1")
    assert "The chance of making each bid" in whole.text
    assert re.search("The bid of 1\\d was (sound|bold)", whole.text)
    weakest = sorted(cards_shown(whole.text), key=lambda card: card[0] in "J9A1")[:4]
    four = ready(visitor, f"{whole.request.path}?first=" + "&first=".join(weakest))
    best = [max(map(int, re.findall(r'">(\d+)%', page.text))) for page in (whole, four)]
    assert "these four cards alone" in four.text
    assert best[0] > best[1]


def test_only_the_bidder_tells_trumps_that_were_never_shown(club, holding, import_record):
    text = carelessly_played("twenty-nine", [1], NAMES, asks=False)
    import_record(text)
    seat = parse_record(text).judge().deals[0].bidder
    bidder = holding(Role.PLAYER, NAMES[seat])
    other = holding(Role.PLAYER, NAMES["N" if seat != "N" else "S"])
    before = bidder.get("/api/matches/1").json, club.log.match(1).last_hash
    assert "Say which trumps you chose" in ready(bidder, "/me").text
    address = f"/matches/1/bidding/1/{seat}"
    assert other.post(address, data={"suit": "H"}).status_code == 403
    assert bidder.post(address, data={"suit": "X"}).status_code == 400
    assert bidder.post(address, data={"suit": "H"}).status_code == 303
    page = ready(bidder, "/me").text
    assert ("Say which trumps" in page, "Accuracy" in page) == (False, True)
    (deal,) = ready(bidder, "/matches/1/review.json").json["deals"]
    assert None not in [play["cost"] for trick in deal["tricks"] for play in trick["plays"]]
    assert (bidder.get("/api/matches/1").json, club.log.match(1).last_hash) == before


def test_the_deal_of_the_week_is_from_the_clubs_own_last_week(app, club, import_record):
    visitor = app.test_client()
    assert "There will be one once" in visitor.get("/practice").text
    for days in (30, 8, 0):
        day = date.today() - timedelta(days=days and date.today().isoweekday() + days - 7)
        import_record(MATCH.replace("deal ", f"date {day}\ndeal ", 1))
    record = parse_record(MATCH)
    club.starter.start(record.setup, typed_entries(record), owner=club.players.find("Dev"))
    page = ready(visitor, "/practice", waiting="being chosen").text
    (address,) = re.findall(r'href="(/matches/\d/again[^"]*)"', page)
    assert address.startswith("/matches/2/")
    assert 'class="prompt"' in ready(visitor, html.unescape(address)).text


def test_the_adviser_says_when_it_is_busy_and_then_goes_on(app, club, monkeypatch):
    released, keep = threading.Event(), club.advisers._keep
    monkeypatch.setattr(
        club.advisers._background, "_on_answer", lambda *answer: released.wait() and keep(*answer)
    )
    for seed in range(advisers.MOST_WAITING):
        practice = Practice(shuffled(Setup(GAMES["thunee"]), Random(seed)))
        question = Question(practice.knowledge(practice.turn.seat), practice.turn)
        assert club.advisers.answer(question, 0) is None
    visitor, address = app.test_client(), "/practice/deal?game=twenty-nine&seed=a&hint=1"
    try:
        answer = visitor.get(address)
    finally:
        released.set()
    assert (answer.status_code, "busy with other players" in answer.text) == (503, True)
    assert answer.headers["Refresh"]
    assert eventually(lambda: visitor.get(address).status_code == 200, COMPILING)
