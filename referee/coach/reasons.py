"""Finds the fact of a position that tells why one move is better than another."""

from referee.cards import SUITS, Card
from referee.coach.lessons import Reason, Why
from referee.events import Event
from referee.rules.moments import Moment
from referee.rules.seat_view import SeatView


def why_better(view: SeatView, made: Event, better: Event) -> Why:
    """It uses only what that seat knew. A move with no card is a request for trumps."""
    facts = _Facts(view)
    if made.card is None:
        return _why_not_ask(facts)
    if better.card is None:
        best = facts.winning()
        return Why(Reason.DID_NOT_ASK, best.seat, str(best.card))
    if view.trick:
        return _why_this_reply(facts, made.card, better.card)
    return _why_this_lead(facts, made.card, better.card)


class _Facts:
    """What a player who remembers the cards can work out."""

    def __init__(self, view: SeatView) -> None:
        game = view.game
        self.view = view
        self.points = game.points
        self.unseen = game.pack - {play.card for play in view.plays} - set(view.own_cards)
        self.at_stake = sum(game.points(play.card) for play in view.trick if play.card)
        to_play = game.round_from(view.seat)[1 : len(game.seats) - len(view.trick)]
        self.opponents_to_play = [seat for seat in to_play if not self.is_ours(seat)]
        self.partners_to_play = [seat for seat in to_play if self.is_ours(seat)]

    def is_ours(self, seat: str) -> bool:
        return seat in self.view.game.side_of(self.view.seat)

    def count_unseen(self, suit: str | None) -> int:
        return sum(card.suit == suit for card in self.unseen)

    def count_held(self, suit: str) -> int:
        return sum(card.suit == suit for card in self.view.hand)

    def highest_above(self, card: Card) -> Card | None:
        """Of those that have not been played."""
        above = (Card(rank, card.suit) for rank in self.view.ranks[: self._place(card)])
        return next((other for other in above if other in self.unseen), None)

    def who_may_trump(self, suit: str, seats: list[str]) -> str | None:
        view = self.view
        has_trumps = view.trumps_hidden or view.trump in SUITS
        are_all_gone = view.trump is not None and not self.count_unseen(view.trump)
        if suit == view.trump or not has_trumps or are_all_gone:
            return None
        lacking = (seat for seat in seats if suit in view.voids[seat])
        return next((seat for seat in lacking if view.trump not in view.voids[seat]), None)

    def winning(self) -> Moment:
        return max(self.view.trick, key=lambda play: self._strength(play.card))

    def would_be_winning(self, card: Card) -> bool:
        return self._strength(card) > self._strength(self.winning().card)

    def _place(self, card: Card) -> int:
        return self.view.ranks.index(card.rank)

    def _strength(self, card: Card | None) -> tuple[bool, bool, int]:
        assert card
        view = self.view
        is_trump = card.suit == view.trump and not view.trumps_hidden
        follows = card.suit == view.trick[0].suit
        return is_trump, follows, -self._place(card) if is_trump or follows else 0


def _why_not_ask(facts: _Facts) -> Why:
    best = facts.winning()
    if facts.is_ours(best.seat):
        return Why(Reason.ASKED_OVER_PARTNER, best.seat, str(best.card))
    return Why(Reason.ASKED_TOO_SOON, count=facts.at_stake)


def _why_this_lead(facts: _Facts, made: Card, better: Card) -> Why:
    trump, differ_in_suit = facts.view.trump, made.suit != better.suit
    trumps_out = facts.count_unseen(trump)
    if differ_in_suit and (seat := facts.who_may_trump(made.suit, facts.opponents_to_play)):
        return Why(Reason.LED_TO_A_VOID, seat, suit=made.suit)
    if differ_in_suit and (seat := facts.who_may_trump(better.suit, facts.partners_to_play)):
        return Why(Reason.PARTNER_COULD_TRUMP, seat, suit=better.suit)
    if differ_in_suit and better.suit == trump and trumps_out:
        return Why(Reason.TRUMPS_WERE_OUT, count=trumps_out)
    if differ_in_suit and made.suit == trump and not trumps_out:
        return Why(Reason.NO_TRUMPS_WERE_OUT)
    higher = facts.highest_above(made)
    if higher and facts.points(made) > facts.points(better):
        return Why(Reason.LED_UNDER_A_HIGHER, card=str(higher))
    if higher and not facts.highest_above(better):
        return Why(Reason.KEPT_A_MASTER, suit=better.suit)
    if differ_in_suit and made.suit == trump:
        return Why(Reason.LED_A_TRUMP, count=facts.count_held(made.suit))
    if differ_in_suit and not facts.count_unseen(made.suit):
        return Why(Reason.LED_THE_LAST_OF_A_SUIT, suit=made.suit)
    if better.suit != trump and not facts.count_unseen(better.suit):
        return Why(Reason.HELD_THE_LAST_OF_A_SUIT, suit=better.suit)
    if not higher and made.suit != trump and facts.highest_above(better):
        return Why(Reason.LED_A_MASTER, suit=made.suit)
    return Why(Reason.LED_ANOTHER_CARD)


def _why_this_reply(facts: _Facts, made: Card, better: Card) -> Why:
    best = facts.winning()
    winner, card = best.seat, str(best.card)
    made_wins, better_wins = map(facts.would_be_winning, (made, better))
    more_points = facts.points(made) - facts.points(better)
    if not facts.is_ours(winner):
        if better_wins and not made_wins:
            return Why(Reason.COULD_HAVE_WON, winner, card)
        if not made_wins and more_points > 0:
            return Why(Reason.GAVE_POINTS, winner, card)
    partners_card = best.card if facts.is_ours(winner) else None
    ours_so_far = made if made_wins else partners_card
    if ours_so_far and (threat := _threat_to(facts, ours_so_far, better, more_points)):
        return threat
    if facts.is_ours(winner) and more_points < 0:
        return Why(Reason.COULD_HAVE_FED, winner, card)
    if made_wins and facts.is_ours(winner) and not better_wins:
        return Why(Reason.OVERTOOK_PARTNER, winner, card)
    better_is_plain = better.suit != facts.view.trump
    spent_a_trump = made.suit == facts.view.trump and better_is_plain
    if spent_a_trump or not facts.highest_above(made):
        return Why(Reason.COULD_HAVE_KEPT)
    if made.suit != better.suit and better_is_plain and facts.count_held(better.suit) == 1:
        return Why(Reason.COULD_HAVE_EMPTIED_A_SUIT, suit=better.suit)
    left = [card for card in facts.view.hand if card.suit == made.suit and card != made]
    is_bare = len(left) == 1 and facts.points(left[0]) and facts.highest_above(left[0])
    if made.suit != better.suit and is_bare:
        return Why(Reason.LEFT_A_CARD_BARE, card=str(left[0]), suit=made.suit)
    is_lower = facts.view.ranks.index(better.rank) > facts.view.ranks.index(made.rank)
    if made.suit == better.suit and is_lower and made_wins == better_wins:
        return Why(Reason.A_LOWER_WOULD_DO)
    return Why(Reason.KEPT_THE_WRONG_CARD)


def _threat_to(facts: _Facts, winning: Card, better: Card, more_points: int) -> Why | None:
    """From an opponent who is still to play, if the better card would have risked less."""
    led = facts.view.trick[0].suit or ""
    if winning.suit != led:
        return None
    if more_points > 0 and (seat := facts.who_may_trump(led, facts.opponents_to_play)):
        return Why(Reason.A_VOID_TO_COME, seat, suit=led)
    higher = facts.highest_above(winning)
    following = [seat for seat in facts.opponents_to_play if led not in facts.view.voids[seat]]
    shuts_it_out = facts.would_be_winning(better) and not facts.highest_above(better)
    if higher and following and (more_points > 0 or shuts_it_out):
        return Why(Reason.A_HIGHER_TO_COME, following[0], str(higher))
    return None
