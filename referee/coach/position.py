"""A seat's turn as the compiled code takes it, and what each of its moves comes to in a world."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from referee.cards import SUITS
from referee.coach.aims import Aim, Figures, chance_of
from referee.events import Event
from referee.rules.knowledge import Knowledge
from referee.rules.moments import Moment
from referee.solver import moves, weighing, worlds
from referee.solver.packing import LONG_HAND, Packed, bits_for, new_table, packed_rules

_SPREAD = 1 / 28  # of the pack's points: how far a solved result may be out, in the first trick
_SURE_WITHIN = 2  # tricks from the end
_CONTRACT_WORTH = 9  # packs of points, divided by the tricks that are left, and at least one
_LOOSENESS, _WHIM = 15.0, 0.15  # with which the others are taken to play by rule of thumb


class Outcomes(NamedTuple):
    """By world and by move."""

    points: Figures
    chances: Figures
    worths: Figures


class Position:
    """A seat's turn, as the compiled code takes it."""

    def __init__(self, knowledge: Knowledge, legal: Sequence[Event]) -> None:
        self._deal, self._view = deal, view = knowledge.deal, knowledge.view
        self._aim = Aim(deal)
        self._bits = bits_for(view.ranks)
        self._moves = np.array([self._bits.move(move.card) for move in legal], np.int64)
        self._rules = packed_rules(
            view.rules, view.game, self._bits, view.bidder, self._aim.lone_player
        )
        self._situation = self._packed_situation(view.trick)
        self.has_a_contract = bool(self._aim.needs or self._aim.lone_player)
        left = len(view.tricks_left)
        self.share_left = max(0, left - _SURE_WITHIN) / max(1, deal.final_trick - _SURE_WITHIN)

    def cost_of(self, move: Event) -> tuple[int, int]:
        """Of two moves that come to the same, the cheaper card is advised, and asking last."""
        bit = self._bits.move(move.card)
        return (bit % moves.SUIT_BITS if move.card else moves.SUIT_BITS), bit

    def likelihoods(self, sampled: Packed) -> Figures:
        """How well each world explains the cards that the others have chosen in this hand."""
        view = self._view
        plays = [play for play in view.plays if play.trick in view.hand_tricks]
        if self._aim.lone_player:  # in whose deal nobody plays for points
            return np.ones(len(sampled))
        situation, seat = self._packed_situation(plays), view.game.seats.index(view.seat)
        found = weighing.likelihoods(self._rules, situation, sampled, seat, _LOOSENESS, _WHIM)
        return np.asarray(found)

    def played_out(self, sampled: Packed) -> Packed:
        to_come = np.zeros((len(sampled), len(self._moves)), np.int64)
        for columns, own in self._by_trump(sampled, np.arange(len(self._moves))):
            to_come[:, columns] = weighing.played_out(
                self._rules, self._situation, own, self._moves[columns]
            )
        return to_come

    def solved(self, sampled: Packed, order: Packed, enough: int, most: int) -> Packed:
        """For the first so many worlds. The moves are tried in this order of their columns."""
        longest = len(self._view.own_cards)
        how = weighing.IF_BEST if longest > LONG_HAND else weighing.EXACTLY
        if self._aim.lone_player:
            how = weighing.ALL_OR_NOTHING
        has_a_second_hand = sampled[:, worlds.NEXT_HELD].any()
        table = new_table(self._deal.game.hand if has_a_second_hand else longest)
        to_come = np.zeros((len(sampled), len(self._moves)), np.int64)
        for columns, own in self._by_trump(sampled, order):
            self._rules[[moves.NODES, moves.MOST_NODES]] = 0, most
            tried = self._moves[columns]
            found = weighing.solved(
                self._rules, self._situation, own[: len(to_come)], tried, how, enough, table
            )
            to_come = to_come[: len(found)]
            to_come[:, columns] = found
        return to_come

    def outcomes(self, sampled: Packed, to_come: Packed) -> Outcomes:
        aim, view = self._aim, self._view
        side = view.game.side_of(view.seat)
        if aim.lone_player:
            all_cards = len(view.tricks_left) * len(view.game.seats)
            made = (to_come >= all_cards).astype(np.float64)
            chances = made if aim.lone_player in side else 1 - made
            return Outcomes(np.zeros_like(chances), chances, chances)
        points = aim.points_of(side, to_come).astype(np.float64)
        if aim.needs is None:
            return Outcomes(points, np.zeros_like(points), points / aim.in_play)
        margins = aim.margins(to_come, aim.melds(sampled, 1 << self._moves))
        made = chance_of(margins, _SPREAD * aim.in_play * self.share_left)
        chances = made if side == aim.needs.side else 1 - made
        contract_worth = max(1, _CONTRACT_WORTH / len(view.tricks_left))
        return Outcomes(points, chances, points / aim.in_play + contract_worth * chances)

    def _by_trump(self, sampled: Packed, columns: Packed) -> list[tuple[Packed, Packed]]:
        """Where the lead sets trumps, each suit's cards are tried in worlds of their own."""
        if self._aim.lone_player:  # whose deal ends with the first hand
            sampled = sampled.copy()
            sampled[:, worlds.NEXT_HELD : worlds.ITS_TRUMP] = 0
        if not self._deal.lead_sets_trumps or self._deal.plays:
            return [(columns, sampled)]
        found = []
        for suit in range(len(SUITS)):
            own = sampled.copy()
            own[:, worlds.ITS_TRUMP] = suit
            found.append((columns[self._moves[columns] // moves.SUIT_BITS == suit], own))
        return [(own_columns, own) for own_columns, own in found if len(own_columns)]

    def _packed_situation(self, plays: Sequence[Moment]) -> Packed:
        """From the lead with which these plays begin, until now."""
        deal, view, seats = self._deal, self._view, self._view.game.seats
        since, first_trick = deal.trumps_from, plays[0].trick if plays else deal.trick_number
        head = np.zeros(weighing.ITS_MOVES, np.int64)
        head[weighing.LEADER] = seats.index(plays[0].seat if plays else view.seat)
        was_hidden = view.trumps_hidden or bool(since and plays and since.order > plays[0].order)
        head[weighing.WAS_HIDDEN] = was_hidden
        earlier = {trick[0].suit for trick in deal.tricks[: first_trick - 1]}
        head[weighing.SUITS_LED] = sum(1 << n for n, suit in enumerate(SUITS) if suit in earlier)
        head[weighing.HAS_ASKED] = view.has_asked and first_trick == deal.trick_number
        head[weighing.LAST_WORTH] = 0 if self._aim.lone_player else deal.last_trick_worth
        made = [(play.order, self._bits.move(play.card)) for play in plays]
        if was_hidden and since:
            made.append((since.order, moves.ASK))
        for play in plays:
            head[weighing.ON_THE_TABLE + seats.index(play.seat)] |= self._bits.mask([play.card])
        return np.array([*head, *(move for _, move in sorted(made))], np.int64)
