"""What is amiss in the camera's account of a deal, when the pack is counted against it."""

from functools import cached_property

from referee.cards import Card
from referee.inference.audit.filmed_deal import FilmedDeal
from referee.inference.audit.left_over import left_over_cards
from referee.inference.audit.shaken_tricks import shaken_tricks
from referee.observations import Observation, Seen
from referee.rules.moments import Moment


class Flaws:
    """The flaws of one deal. Each is worked out only when a finding needs it."""

    def __init__(self, filmed: FilmedDeal) -> None:
        self._filmed = filmed
        self._deal = filmed.deal
        self._observed = filmed.observed

    @property
    def faults(self) -> int:
        """How many cards were missed, misread or left over."""
        return len(self._filmed.holes) + len({seen.card for seen in self._left_over})

    @cached_property
    def shaken_tricks(self) -> set[int]:
        return shaken_tricks(self._filmed, self._left_over)

    @cached_property
    def unaccounted(self) -> set[Card]:
        """The cards that were seen neither to be played nor to be thrown in."""
        holes = {play.order for play in self._filmed.holes}
        accounted = {play.card for play in self._deal.plays if play.order not in holes}
        if not self._deal.played_out:
            accounted |= {seen.card for seen in self._seen_after_play}
        return {card for card in self._deal.game.pack if card not in accounted}

    @property
    def counted_more_than_played(self) -> bool:
        """Whether the won cards hold several that were not seen played, so tricks were missed."""
        since = self._observed.last_landing
        counted = self._observed.search.aftermath.counted
        cards = {seen.card for seen in counted if seen.at > since and seen.card}
        return len(cards - set(self._deal.played)) > 1

    @property
    def may_be_a_second_hand(self) -> bool:
        """With a trick missed, a second hand looks like a deal whose trumps were not seen (H16)."""
        game = self._deal.game
        is_dealt_twice = game.hand < game.tricks
        return is_dealt_twice and self._deal.trump is None and len(self._deal.tricks) <= game.hand

    def was_seen_in_a_hand_later(self, play: Moment) -> bool:
        """A card that turns up when hands are thrown in was not played before."""
        if self._deal.played_out or play.trick == len(self._deal.tricks):
            return False
        counted = self._observed.search.aftermath.counted
        return any(
            seen.likeliest == play.card and seen not in counted for seen in self._seen_after_play
        )

    def is_anothers_trump_card(self, play: Moment) -> bool:
        reveal = self._deal.reveal
        is_the_trump_card = reveal is not None and reveal.card == play.card
        return is_the_trump_card and self._deal.bidder not in (None, play.seat)

    def was_reported_after_a_move(self, seen: Observation) -> bool:
        """It may have landed while the table was being searched for, whatever its time says."""
        for report in self._observed.reports:
            if report.sighting == seen.sighting:
                return False
            if report.kind is Seen.MOVED and report.at >= seen.at:
                return True
        return False

    @cached_property
    def _left_over(self) -> list[Observation]:
        return left_over_cards(self._filmed)

    @cached_property
    def _seen_after_play(self) -> list[Observation]:
        since = self._observed.last_landing
        return [seen for seen in self._observed.search.timeline if seen.at > since]
