import json
from dataclasses import replace
from random import Random

import pytest

from referee import parse_record
from referee.cards import Card
from referee.entries import Tap
from referee.events import Event, Verb
from referee.games.registry import GAMES
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.film import film, save_video
from referee_vision.simulator.habits import LOOSE, TIDY
from referee_vision.simulator.room import any_room, tidy_room
from support.helpers import findings, plays
from support.players import play_deal, record_of
from support.thunee_players import play_thunee


def deal_with(play, *verbs):
    deals = (play(Random(seed), "NWSE", "N") for seed in range(500))
    texts = (record_of("NWSE", [deal]) for deal in deals)
    return next(text for text in texts if all(f" {verb}" in text for verb in verbs))


def outline(deal):
    return [
        deal[key] for key in ("status", "bidder", "bid", "stake", "calls", "award", "questions")
    ]


@pytest.mark.long
def test_a_thunee_deal_with_call_cards_is_scored_with_no_taps(run, tmp_path):
    record = parse_record(deal_with(play_thunee, "bid", "jodhi"))
    habits, room = replace(TIDY, call_cards=True), tidy_room(0, size=(1120, 630))
    save_video(film(record, habits=habits, room=room), tmp_path / "a.mp4")
    (deal,) = json.loads(run("analyse", "a.mp4", "--game", "thunee", "--json").stdout)["deals"]
    (true,) = record.judge().to_json()["deals"]
    assert (outline(deal), plays(deal)) == (outline(true), plays(true))
    assert deal["status"] == "scored"


@pytest.mark.long
def test_film_acts_out_a_record_with_seated_players_and_call_cards(run, tmp_path):
    (tmp_path / "a.record").write_text(
        "game twenty-nine\ndeal N\nW contract 17\ntrick E 9H 8H QH 7H"
    )
    assert run("film", "a.record", "a.mp4", "--call-cards", "--seed", 4).returncode == 0
    (deal,) = json.loads(run("analyse", "a.mp4", "--game", "twenty-nine", "--json").stdout)["deals"]
    assert (deal["bidder"], deal["bid"]) == ("W", 17)
    assert plays(deal) == [[("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")]]


@pytest.mark.long
def test_so_is_a_doubled_deal_of_loose_twenty_nine(detector):
    record = parse_record(deal_with(play_deal, "contract", "double"))
    pipeline, state = Pipeline(detector), MatchState(record.setup)
    for frame in film(record, 5, 0, replace(LOOSE, call_cards=True), any_room(5)):
        for seen in pipeline.see(frame):
            state.add(seen)
    (deal,), (true,) = (v.to_json()["deals"] for v in (state.verdict(), record.judge()))
    assert (outline(deal)[:-1], deal["stake"]) == (outline(true)[:-1], 2)


def after(game, *calls):
    """Each call is a seat and a card's title, a tap, or a play."""
    state = MatchState(parse_record(f"game {game}").setup)
    for at, call in enumerate(calls):
        if isinstance(call, str):
            seats, title = call.split(" ", 1)
            named = {card.title: n for n, card in GAMES[game].call_cards.items()}
            chances = dict.fromkeys(seats, 1 / len(seats))
            call = Observation(Seen.CALLED, at, seats=chances, marker=named.get(title, 49))
        state.add(call)
    return state.verdict().to_json()["deals"][-1]


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        (["W Bid 16", "S Bid 18", "W Bid 16"], ("S", 18, 1)),
        (["W Bid 17", "N Double", "S Bid 20"], ("W", 17, 2)),
        (["W Bid 17", "E Double", "N Bid 14", "N Jodhi 20"], ("W", 17, 1)),
        (["W Bid 17", Tap(1, Event(Verb.CONTRACT, "N", number=16)), "S Bid 20"], ("N", 16, 1)),
    ],
    ids=["outbid", "after a double", "impossible", "a person's tap wins"],
)
def test_only_a_call_that_could_be_made_counts(calls, contract):
    deal = after("twenty-nine", *calls)
    assert (deal["bidder"], deal["bid"], deal["stake"]) == contract


def test_a_card_between_two_players_is_asked_about_and_a_call_card_accuses_nobody():
    cards = ["JH", "QH", "KH", "9H", "JS", "QS", "KS", "9S"]
    played = [
        Observation(Seen.LANDED, 9 + n, {Card.parse(c): 1}, {"SENW"[n % 4]: 1})
        for n, c in enumerate(cards)
    ]
    unsure = after("thunee", "NW Bid 20", *played[:4])
    assert (unsure["bidder"], [q["kind"] for q in unsure["questions"]]) == (
        None,
        ["trump", "contract"],
    )
    assert after("thunee", "NW Bid 20", "N Bid 20")["bidder"] == "N"
    wrong_moment = after("thunee", *played[:4], "E Jodhi 50", *played[4:])
    assert (findings(wrong_moment), len(wrong_moment["calls"])) == ([], 1)
