"""The rules can play: a seat's view, its legal moves, and the worlds that it cannot rule out."""

from collections import Counter
from random import Random

import pytest

from referee import parse_record
from referee.cards import Card
from referee.errors import ImpossibleError
from referee.events import Verb
from referee.games.registry import GAMES
from referee.review.possible_deals import possible_deals
from referee.rules.judge import replay
from referee.rules.moves import legal_moves
from referee.rules.sampling import sample_world
from referee.rules.seat_view import view_for
from referee.rules.setup import Setup
from support.helpers import record_text
from support.legal_play import LegalTable
from support.players import play_deal, record_of
from support.random_play import random_rules
from support.thunee_players import play_thunee

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def cards(text):
    return [Card.parse(word) for word in text.split()]


def deal_after(lines, game="twenty-nine", options=""):
    record = parse_record(record_text(f"{options}; deal N; {lines}", game))
    return replay(record.setup, record.deals[0])


def moves(deal, seat, hand, **secret):
    view = view_for(deal, seat, cards(hand), **secret)
    return " ".join(str(move.card or move.verb) for move in legal_moves(view))


def test_a_player_follows_suit_and_otherwise_may_ask():
    deal = deal_after("W contract 17; E play 9H")
    assert moves(deal, "N", "JH 7H JS 9S AS JD 9D AD") == "JH 7H"
    assert moves(deal, "N", "JC 9C JS 9S AS JD 9D AD") == "JC 9C JS 9S AS JD 9D AD ask"
    assert moves(deal, "S", "JC 9C JS 9S AS JD 9D AD") == ""


def test_the_card_that_lies_face_down_cannot_be_played_until_it_is_turned_up():
    hand, hidden = "JC 9C JS 9S JD 9D AD", {"face_down": Card.parse("7H")}
    lead = "N contract 17; E play 9H"
    assert moves(deal_after(lead), "N", hand, **hidden) == f"{hand} ask"
    assert moves(deal_after(f"{lead}; N ask; reveal 7H"), "N", hand, **hidden) == "7H"


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("JH 7H", "8 cards left, and not 2"),
        ("9H 7H JS 9S AS JD 9D AD", "9H cannot be"),
        ("2H 7H JS 9S AS JD 9D AD", "2H cannot be"),
        ("7H 7H JS 9S AS JD 9D AD", "7H cannot be"),
    ],
)
def test_a_hand_that_cannot_be_is_refused(hand, cause):
    with pytest.raises(ImpossibleError, match=cause):
        view_for(deal_after("W contract 17; E play 9H"), "N", cards(hand))


def test_a_view_has_no_trump_that_the_table_has_not_seen():
    deal = deal_after("reveal JS", "thunee")
    view = view_for(deal, "S", cards("JH 9H AH 10H KH QD"))
    assert (view.trump, view.shown) == (None, {})


def views_in(known, events, setup):
    """Before each card or request of an independent player's deal."""
    for order, event in enumerate(events):
        if event.verb not in (Verb.PLAY, Verb.ASK):
            continue
        deal = replay(setup, events[:order])
        own = [play.card for play in events if (play.verb, play.seat) == (Verb.PLAY, event.seat)]
        start = deal.hand_of(deal.trick_number).start - 1
        hand = [card for card in own[start : start + setup.game.hand] if card not in deal.played]
        secret = {}
        if event.seat == deal.bidder and deal.hides_trumps and deal.reveal is None:
            secret["trump"] = known.hidden[-1]
            if known.from_hand:
                secret["face_down"] = Card.parse(known.hidden)
                hand.remove(secret["face_down"])
        yield event, view_for(deal, event.seat, hand, **secret)


@every_game
def test_independent_players_make_only_legal_moves_unless_they_cheat(game):
    play = play_thunee if game.family == "Thunee" else play_deal
    cheats = ["revoke", "undercut"]
    if game.family == "Twenty-Nine":
        cheats = ["revoke", "false-request", "failed-to-trump", "failed-to-ask", "hidden-lead"]
    caught = Counter()
    for seed in range(60):
        rng, seats = Random(seed), "".join(game.seats)
        known = play(rng, seats, "N", rng.choice(cheats), random_rules(rng, game))
        record = parse_record(record_of(seats, [known]))
        (events,) = record.deals
        if not replay(record.setup, events).played_out or getattr(known, "alone", False):
            continue  # these players go on after a single hand is lost
        illegal = [
            (event.seat, view.tricks_left.start)
            for event, view in views_in(known, events, record.setup)
            if view.turn and event not in legal_moves(view)
        ]
        assert illegal == [(seat, trick) for _, seat, trick in known.findings], seed
        caught.update(kind for kind, _, _ in known.findings)
    assert caught["revoke"] > 3
    assert len(caught) > 1 or game.name == "thunee-2"


@every_game
def test_the_solver_allows_the_same_moves(game):
    for seed in range(12):
        rng = Random(seed)
        table, offered = LegalTable(Setup(game, random_rules(rng, game)), rng), {}
        while not table.deal.over:
            seat, trick = table.deal.turn, table.deal.trick_number
            offered.setdefault((trick, seat), {move.card for move in legal_moves(table.view(seat))})
            table.take_a_turn()
        deal = replay(table.setup, table.events)
        (possible,) = possible_deals(deal, table.events)
        solvers = {
            hand: possible.solver(hand.start) for hand in map(deal.hand_of, (1, game.tricks))
        }
        for play in deal.plays:
            solver = solvers[deal.hand_of(play.trick)]
            position = possible.choice_at(solver, play).before_asking
            assert set(solver.legal(position)) == offered[play.trick, play.seat], (seed, play)


@every_game
def test_a_sampled_world_fits_all_that_the_seat_knows(game):
    voids = 0
    for seed in range(8):
        rng = Random(seed)
        table = LegalTable(Setup(game, random_rules(rng, game)), rng)
        while not table.deal.over:
            view = table.view(table.deal.turn)
            world = sample_world(view, rng)
            dealt = [
                card
                for hand in (*world.hands.values(), *world.next_hands.values())
                for card in hand
            ]
            assert sorted([*dealt, *table.deal.played]) == sorted(game.pack)
            assert set(world.hands[view.seat]) == {*view.hand, view.face_down} - {None}
            assert all(card in world.hands[seat] for card, seat in view.shown.items())
            assert view.trump in (None, world.trump)
            for seat, hand in world.hands.items():
                face_down = table.is_face_down and seat == view.bidder
                assert len(hand) == len(table.hands[seat]) + face_down
                unknown = set(hand) - {world.face_down, *view.shown, *world.hands[view.seat]}
                assert not {card.suit for card in unknown} & view.voids[seat]
                voids += len(view.voids[seat])
            table.take_a_turn()
    assert voids > 50


def test_an_unseen_card_is_as_likely_in_one_hand_as_another():
    view = view_for(deal_after("W contract 17"), "E", cards("JH 7H JS 9S AS JD 9D AD"))
    rng, wanted = Random(1), Card.parse("JC")
    worlds = [sample_world(view, rng) for _ in range(900)]
    holders = Counter(seat for world in worlds for seat in "NWS" if wanted in world.hands[seat])
    assert all(250 < holders[seat] < 350 for seat in "NWS")
    assert {world.trump for world in worlds} == set("SHDC")
