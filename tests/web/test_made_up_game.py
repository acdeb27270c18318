"""A game that exists only here works from end to end, with no change anywhere else."""

import threading

import pytest
from playwright.sync_api import expect

from referee import parse_record
from referee.entries import Role
from referee.games import registry
from referee.review.analysis import analyse
from referee.review.story import Played
from referee.rules.deal import Deal
from referee.rules.game import PARTNERSHIPS, Direction
from referee.rules.options import Option
from referee.rules.outcomes import Award, Outcome, card_points, deciding_offence
from referee.rules.variant import Variant
from referee_web.server import open_server
from referee_web.service.network import Listening
from support.helpers import findings, match_of, plays
from support.pages import saved, tap
from support.random_play import check_legal_deal
from support.scenes import Scene
from support.servers import pass_for

TRUMPS = Option("trumps", "Trumps are always", {"hearts": "Hearts", "spades": "Spades"})


class MarketDeal(Deal):
    @property
    def trump(self):
        return "H" if self.setup.rule(TRUMPS) == "hearts" else "S"


class Market(Variant):
    """Twenty cards, clockwise, with no bidding. The side with more points scores its lead."""

    family_title = "Market"
    rank_points = {"A": 11, "10": 10, "K": 4, "Q": 3, "2": 2}
    direction = Direction.CLOCKWISE
    own_options = (TRUMPS,)

    def begin(self, setup, opening):
        return MarketDeal(setup, opening)

    def goal(self, setup):
        return 100

    def outcome(self, deal, findings, before):
        points = card_points(deal)
        if offence := deciding_offence(deal, findings):
            return Outcome(points, Award(self.side_of(offence.seat), -25, "A fine."))
        if sum(points.values()) < self.pack_points:
            return Outcome(points)
        ahead = max(points, key=points.get)
        lead = points[ahead] - points[self.other_side(ahead)]
        return Outcome(points, Award(ahead, lead, "The richer side scores its lead."))


# North deals, so East leads, and the turn goes East, South, West, North.
HONEST = """deal N
trick E AS KS QS 2S
trick E AC KC QC 2C
trick E AD KD QD 2H
trick N AH KH QH 10H
trick N 10S 10C 10D 2D
"""


@pytest.fixture
def market():
    game = Market("market", PARTNERSHIPS)
    registry.register(game)
    yield game
    del registry.GAMES[game.name]


def test_it_is_judged_from_a_record(market):
    verdict = match_of(HONEST, "market")
    (deal,) = verdict["deals"]
    assert plays(deal)[0] == [("E", "AS"), ("S", "KS"), ("W", "QS"), ("N", "2S")]
    assert [trick["winner"] for trick in deal["tricks"]] == list("EENNN")
    assert (deal["points"], findings(deal), deal["questions"]) == ({"NS": 80, "EW": 40}, [], [])
    assert verdict["score"] == {"NS": 40, "EW": 0}


def test_its_own_penalty_option_and_goal_apply(market):
    (deal,) = match_of("deal N; trick E AS KS QS 2H; trick N 2S 10S AD KD", "market")["deals"]
    assert (findings(deal), deal["award"]) == ([("revoke", "N", 1)], {"NS": -25, "EW": 0})
    (deal,) = match_of("option trumps spades; deal N; trick E AC KC QC 2S", "market")["deals"]
    assert deal["tricks"][0]["winner"] == "N"
    assert match_of(HONEST * 2, "market")["winner"] is None
    assert match_of(HONEST * 3, "market")["winner"] == "NS"


def test_playing_anticlockwise_is_out_of_turn(market):
    (deal,) = match_of("deal N; E play AS; N play 2S", "market")["deals"]
    assert findings(deal) == [("out-of-turn", "N", 1)]


def test_a_name_can_be_registered_only_once(market):
    with pytest.raises(ValueError, match="already"):
        registry.register(Market("market", PARTNERSHIPS))


def test_the_random_play_harness_plays_it(market):
    deals = [check_legal_deal(market, seed) for seed in range(200)]
    assert {len(deal["findings"]) for deal in deals} == {0, 1}
    assert {deal["trump"] for deal in deals} == {"H", "S"}


def test_the_camera_follows_it_and_the_solver_reviews_it(market):
    (played,) = Played.all_of(parse_record(f"game market\n{HONEST}"))
    lines = [f"{play.seat} play {play.card}" for play in played.deal.plays]
    (seen,) = Scene("market").watch(lines).deals
    assert (plays(seen), seen["award"]) == (plays(played.verdict.to_json()), {"NS": 40, "EW": 0})
    analysis = analyse(played.deal, played.events, played.verdict, luck=True)
    assert None not in [play["cost"] for play in analysis["plays"]]
    assert analysis["reached"] == {"NS": 80, "EW": 40}


@pytest.fixture
def running(market, tmp_path):
    """The real service, in this process, since no other has the game."""
    with open_server(tmp_path / "m.db", Listening(port=0)) as started:
        threading.Thread(target=started.plain.serve, daemon=True).start()
        yield started


def test_it_is_started_tapped_in_on_the_phone_and_shown_on_the_scoreboard(running, visit):
    def page_for(role, name, size):
        key = pass_for(running.club.log, role, name).key
        return visit(f"{running.listening.here}/join/{key}", size, role=None)

    board = page_for(Role.DIRECTOR, "", "tv")
    board.goto(running.listening.here)
    board.get_by_label("Market", exact=True).check()
    expect(board.locator("[data-family-rules]:visible")).to_have_attribute(
        "data-family-rules", "Market"
    )
    board.select_option("[name=way]", "cards")
    board.get_by_role("button", name="Start the match").click()
    board.wait_for_url("**/matches/1")
    phone = page_for(Role.TABLE, "1", "phone")
    phone.goto(f"{running.listening.here}/matches/1/table")
    expect(phone.locator("#play .picker button")).to_have_count(20)
    expect(phone.locator("#contract, #trumps, #calls")).to_have_count(0)

    (events,) = parse_record(f"game market\n{HONEST}").deals
    for play in events[1:]:
        expect(phone.locator(f"#play [name=slot][value$={play.seat}]")).to_be_checked()
        tap(phone.locator(f"#play button[value='{play.card}']"))
        saved(phone)
        expect(board.locator(f"#card-{play.seat} svg")).to_have_attribute(
            "data-card", str(play.card)
        )
    expect(board.locator("[data-side=NS] output")).to_have_text("+40")
    expect(board.locator("#deals")).to_contain_text("The richer side scores its lead.")
    expect(board.locator("#trump svg")).to_have_attribute("aria-label", "hearts")
    for path in ("sheet", "deals/1", "replay", "history"):
        assert board.request.get(f"{running.listening.here}/matches/1/{path}").ok, path
