"""A hand that is shown is evidence, and never a play."""

from random import Random

import pytest

from referee import RecordError, parse_record
from referee.events import Event, Verb
from referee.record.record import Record
from support.helpers import deal_of, findings
from support.players import play_deal, record_of
from support.thunee_players import play_thunee

DISCARD = "W contract 17; trick E 9H 8H QH 7C"


def test_a_withheld_card_in_a_shown_hand_proves_a_revoke():
    assert findings(deal_of(f"{DISCARD}; S holds KC")) == []
    shown = deal_of(f"{DISCARD}; S holds KH")
    assert (findings(shown), len(shown["tricks"])) == ([("revoke", "S", 1)], 1)


def test_it_disproves_a_pair_and_a_jodhi():
    pair = "W contract 17; E play 9H; N play 8H; W ask; reveal 3S; W play 7S; W pair; S holds KS"
    assert findings(deal_of(pair)) == [("false-pair", "W", 1)]
    jodhi = "E play JH; reveal JS; N play 9H; W play AH; S play 10H; E jodhi 40; N holds KS"
    assert findings(deal_of(f"S contract 10; {jodhi}", "thunee")) == [("false-jodhi", "E", 1)]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("S holds 9H", "already played"),
        ("S holds KH; E play KH", "shown in S's hand"),
        (";".join(f"S holds {rank}S" for rank in [7, 8, 9, 10, *"JQKA"]), "so many cards"),
    ],
)
def test_an_impossible_hand_is_refused(lines, cause):
    with pytest.raises(RecordError, match=cause):
        deal_of(f"{DISCARD}; {lines}")


@pytest.mark.parametrize("play", [play_deal, play_thunee])
@pytest.mark.parametrize("seats", ["NWSE", "NS"])
def test_honest_hands_shown_at_any_point_accuse_nobody(play, seats):
    rng = Random(5)
    for _ in range(150):
        record = parse_record(record_of(seats, [play(rng, seats, "N")]))
        (events,), game = record.deals, record.setup.game
        plays = [place for place, event in enumerate(events) if event.verb is Verb.PLAY]
        if not plays:
            continue
        done = rng.randrange(len(plays))
        hand = game.hand * len(seats)
        before, showing = events[: plays[done]], rng.sample(seats, rng.randint(1, len(seats)))
        face_down = [e.card for e in events[plays[done] :] if e.verb is Verb.REVEAL]
        if not any(e.verb is Verb.REVEAL and e.card for e in events) and play is play_deal:
            showing = [seat for seat in showing if seat != record.judge().deals[0].bidder]
        left = (events[place] for place in plays[done : (done // hand + 1) * hand])
        shown = [
            Event(Verb.HOLDS, e.seat, e.card)
            for e in left
            if e.seat in showing and e.card not in face_down
        ]
        assert Record(record.setup, ((*before, *shown),)).judge().deals[0].findings == ()
