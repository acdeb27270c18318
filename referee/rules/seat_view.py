"""What one player knows in the middle of a deal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from referee.cards import SUITS, Card, pair_in
from referee.errors import ImpossibleError
from referee.events import NO_TRUMPS, Verb
from referee.rules.deal import Deal, PlayRules
from referee.rules.game import Game
from referee.rules.moments import Moment
from referee.rules.offences import discards


@dataclass(frozen=True)
class SeatView:
    """One seat's own cards, and what the whole table has seen. It holds nobody else's secret."""

    game: Game
    seat: str
    hand: tuple[Card, ...]  # less any that lies face down
    ranks: tuple[str, ...]  # strongest first
    rules: PlayRules
    plays: tuple[Moment, ...]
    turn: str | None
    tricks_left: range  # from the one in play
    hand_tricks: range  # those that are played from the present hand
    bidder: str | None
    trump: str | None  # if this seat knows it
    trumps_hidden: bool
    has_asked: bool  # for trumps, on this turn
    has_card_face_down: bool  # the bidder has, for trumps
    face_down: Card | None  # that card, in the bidder's own view
    shown: Mapping[Card, str]  # unplayed cards that the table has seen, with their seats
    voids: Mapping[str, set[str]]  # by seat, the suits that it has shown itself to lack

    @property
    def own_cards(self) -> list[Card]:
        """The hand, with any card that lies face down."""
        return [*self.hand, self.face_down] if self.face_down else list(self.hand)

    @property
    def trick(self) -> list[Moment]:
        """The cards on the table."""
        return [play for play in self.plays if play.trick == self.tricks_left.start]


def view_for(
    deal: Deal,
    seat: str,
    hand: Iterable[Card],
    trump: str | None = None,
    face_down: Card | None = None,
    from_hand: bool = False,
) -> SeatView:
    """A deal as it now stands. `trump` and `face_down` are for the seat that chose them.

    `from_hand` says that the bidder was seen to lay down a card of their own and not a spare,
    which a record may not show until it is turned up.
    """
    from_hand = from_hand or deal.trump_card_from_hand or face_down is not None
    hidden = _trumps_are_hidden(deal, from_hand)
    if face_down and not hidden:
        hand, face_down = (*hand, face_down), None
    view = SeatView(
        game=deal.game,
        seat=seat,
        hand=tuple(hand),
        ranks=tuple(deal.ranks),
        rules=deal.play_rules,
        plays=tuple(deal.plays),
        turn=None if deal.over else deal.turn,
        tricks_left=range(deal.trick_number, deal.final_trick + 1),
        hand_tricks=deal.hand_of(deal.trick_number),
        bidder=deal.bidder,
        trump=_known_trump(deal, trump, face_down),
        trumps_hidden=hidden,
        has_asked=deal.request_by(seat, deal.trick_number) is not None,
        has_card_face_down=hidden and from_hand,
        face_down=face_down,
        shown=_shown(deal),
        voids=voids_in(deal, deal.hand_of(deal.trick_number)),
    )
    _check_hand(deal, view)
    return view


def voids_in(deal: Deal, tricks: range) -> dict[str, set[str]]:
    """By seat, the suits that honest play in these tricks has shown it to lack."""
    voids: dict[str, set[str]] = {seat: set() for seat in deal.setup.game.seats}
    trump = deal.trump
    for led, play in discards(deal):
        if play.trick not in tricks:
            continue
        voids[play.seat].add(led)
        had_to_trump = deal.play_rules.asker_must_trump and deal.request_by(play.seat, play.trick)
        if had_to_trump and trump in SUITS and play.suit != trump:
            voids[play.seat].add(trump)
    return voids


def _trumps_are_hidden(deal: Deal, from_hand: bool) -> bool:
    if not deal.hides_trumps or deal.trumps_from:
        return False
    return not (from_hand and deal.trick_number == deal.game.tricks)  # it is turned up by then


def _known_trump(deal: Deal, chosen: str | None, face_down: Card | None) -> str | None:
    is_played_without_trumps = deal.possible_trumps() == [None]
    if is_played_without_trumps:
        return NO_TRUMPS
    return deal.shown_trump or (face_down.suit if face_down else chosen)


def _shown(deal: Deal) -> dict[Card, str]:
    shown = {}
    trump = deal.shown_trump
    trump_card = deal.reveal.card if deal.reveal and trump else None
    if trump_card and trump_card in deal.game.pack and deal.bidder:
        shown[trump_card] = deal.bidder
    if trump in SUITS:
        for pair in deal.said(Verb.PAIR):
            for card in pair_in(trump):
                shown.setdefault(card, pair.seat)
    return {card: seat for card, seat in shown.items() if card not in deal.played}


def _check_hand(deal: Deal, view: SeatView) -> None:
    if view.seat not in deal.game.seats:
        raise ImpossibleError(f"{view.seat} is not playing in this deal")
    cards = view.own_cards
    for card in cards:
        causes = {
            "it is not in this game's pack": card not in deal.game.pack,
            "it has been played": card in deal.played,
            "it is given twice": cards.count(card) > 1,
        }
        for cause in filter(causes.get, causes):
            raise ImpossibleError(f"{card} cannot be in {view.seat}'s hand, as {cause}")
    played = sum(play.seat == view.seat and play.trick in view.hand_tricks for play in deal.plays)
    expected = deal.game.hand - played
    if len(cards) != expected:
        raise ImpossibleError(f"{view.seat} has {expected} cards left, and not {len(cards)}")
