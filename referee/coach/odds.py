"""The chances of bids and calls, from one seat's cards."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from referee.cards import SUITS
from referee.coach.adviser import Effort, weigh
from referee.coach.aims import Aim, Figures, chance_of
from referee.coach.unseen import worlds_at_the_bidding, worlds_in_play
from referee.events import Event, Verb
from referee.rules.coaching import Calibration, Odds
from referee.rules.deal import Deal
from referee.rules.judge import judge_by_itself, replay
from referee.rules.knowledge import Knowledge
from referee.rules.variant import variant_of
from referee.solver import moves, weighing, worlds
from referee.solver.packing import Packed, bits_for, packed_rules, suit_number

_WORLDS = 600
_AT_THE_LAST_TRICK = 200
_FOR_EVERY_TRICK = Effort(played_out=200, solved=100, enough=200_000, most=2_000_000)
_HOPELESS = 0.15  # a chance of every trick that is not worth working out closely
_A_GLANCE = Effort(played_out=40, solved=0)
_UNCALIBRATED = Calibration(0, 0)
_NO_MOVE = np.array([moves.NONE], np.int64)
_NO_CARD = np.zeros(1, np.int64)


class SampledOdds(Odds):
    """It deals the unseen cards many times, and plays each deal out."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._deal = knowledge.deal
        self._coaching = variant_of(knowledge.setup).coaching
        seats = len(knowledge.setup.game.seats)
        self._calibration = self._coaching.calibration.get(seats, _UNCALIBRATED)

    def of_bids(self) -> Mapping[str, Mapping[int, float]]:
        return {
            suit: {bid: self._chance(margins) for bid, margins in by_bid.items()}
            for suit, by_bid in self.margins_of_bids.items()
        }

    @cached_property
    def margins_of_bids(self) -> dict[str, dict[int, Figures]]:
        """In each sampled deal. Only a suit that this seat could choose is tried."""
        knowledge, deal = self._knowledge, self._deal
        sampled = worlds_at_the_bidding(knowledge, _WORLDS)
        contracts = (Event(Verb.CONTRACT, knowledge.seat, number=bid) for bid in deal.bids)
        aims = {one.number: Aim(replay(deal.setup, [deal.opening, one])) for one in contracts}
        some_aim = aims[deal.bids[0]]
        bits = bits_for(tuple(deal.ranks))
        needs_a_card = some_aim.deal.trump_card_from_hand or not some_aim.deal.hides_trumps
        found = {}
        for suit in (*SUITS, *self._coaching.hidden_choices(deal)):
            own = sorted((card for card in knowledge.hand if card.suit == suit), key=bits.move)
            if needs_a_card and not own:
                continue
            sampled[:, worlds.ITS_TRUMP] = suit_number(suit)
            sampled[:, worlds.ITS_FACE_DOWN] = (
                bits.mask(own[:1]) * some_aim.deal.trump_card_from_hand
            )
            to_come = _played_from_the_start(some_aim.deal, sampled)
            found[suit] = {
                bid: aim.margins(to_come, aim.melds(sampled, _NO_CARD)) for bid, aim in aims.items()
            }
        return found

    def of_the_contract(self) -> float:
        aim, sampled = Aim(self._deal), worlds_in_play(self._knowledge, _WORLDS)
        to_come = _played_from_the_start(self._deal, sampled)
        return self._chance(aim.margins(to_come, aim.melds(sampled, _NO_CARD)))

    def of_every_trick(self, call: Event) -> float:
        known = self._knowledge
        whole_hand = (*known.hand, *filter(None, [known.face_down]))
        called = Knowledge(known.setup, (*known.events, call), known.seat, whole_hand)
        chance = weigh(called, _A_GLANCE).ranked[0].chance or 0
        return (
            chance if chance < _HOPELESS else weigh(called, _FOR_EVERY_TRICK).ranked[0].chance or 0
        )

    def of_a_last_call(self, call: Event) -> tuple[float, float]:
        known, game = self._knowledge, self._deal.game
        side, bits = game.side_of(known.seat), bits_for(known.view.ranks)
        to_play = game.round_from(known.seat)[: len(game.seats) - len(known.view.trick)]
        sampled, counts = np.unique(
            worlds_in_play(known, _AT_THE_LAST_TRICK), axis=0, return_counts=True
        )
        leads = []
        for world in sampled:
            cards = (bits.cards(world[worlds.HELD + game.seats.index(seat)])[0] for seat in to_play)
            plays = [
                Event(Verb.PLAY, seat, card) for seat, card in zip(to_play, cards, strict=True)
            ]
            leads.append([_lead_of(side, known.after(*made, *plays)) for made in ([call], [])])
        called, not_called = np.array(leads).T
        return float(np.average(called > 0, weights=counts)), float(
            np.average(called - not_called, weights=counts)
        )

    def _chance(self, margins: Figures) -> float:
        shift, spread = self._calibration
        return float(chance_of(margins + shift, spread).mean())


def _played_from_the_start(deal: Deal, sampled: Packed) -> Packed:
    game = deal.game
    rules = packed_rules(deal.play_rules, game, bits_for(tuple(deal.ranks)), deal.bidder)
    situation = np.zeros(weighing.ITS_MOVES, np.int64)
    situation[weighing.LEADER] = game.seats.index(deal.first_leader or game.seats[0])
    situation[weighing.WAS_HIDDEN] = deal.hides_trumps
    situation[weighing.LAST_WORTH] = deal.last_trick_worth
    return np.asarray(weighing.played_out(rules, situation, sampled, _NO_MOVE))


def _lead_of(side: str, at_the_end: Knowledge) -> int:
    """What that side gains over the other, in game points."""
    award = judge_by_itself(at_the_end.deal).award
    return sum(points if one == side else -points for one, points in award.items())
