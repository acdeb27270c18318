"""Who was dealt which cards, as far as a record tells, and by chance for the rest."""

from random import Random

from referee.cards import SUITS, Card
from referee.rules.deal import Deal
from referee.rules.seat_view import voids_in

_SORTS_BY_SUIT = 0.7  # the chance that a player does


def hands_dealt(rng: Random, deal: Deal, trick: int) -> dict[str, list[Card | None]]:
    """The hands from which `trick` is played, as their players arrange them."""
    game = deal.setup.game
    tricks = deal.hand_of(trick)
    hands: dict[str, list[Card]] = {seat: [] for seat in game.seats}
    for moment in [*deal.plays, *deal.held.values()]:
        if moment.card and moment.trick in tricks:
            hands[moment.seat].append(moment.card)
    spare = sorted(game.pack - deal.played.keys() - deal.held.keys())
    rng.shuffle(spare)
    if deal.reveal and deal.bidder and deal.reveal.card in spare:
        spare.remove(deal.reveal.card)
        hands[deal.bidder].append(deal.reveal.card)

    arranged = {}
    for seat, hand in hands.items():
        own = [play for play in deal.plays if play.seat == seat and play.trick in tricks]
        unread = [play for play in own if not play.card]
        # A suit that the player failed to follow comes last, so that no revoke is made up.
        lacking = voids_in(deal, tricks)[seat]
        spare.sort(key=lambda card: card.suit in lacking)
        wanted = max(0, game.hand - len(hand) - len(unread))
        arranged[seat] = _arranged(rng, hand + spare[:wanted], game.ranks)
        del spare[:wanted]
    return arranged


def _arranged(rng: Random, hand: list[Card], ranks: tuple[str, ...]) -> list[Card | None]:
    suits = rng.sample(list(SUITS), len(SUITS))
    rng.shuffle(hand)
    if rng.random() < _SORTS_BY_SUIT:
        hand.sort(key=lambda card: (suits.index(card.suit), ranks.index(card.rank)))
    return list(hand)
