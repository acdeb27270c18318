"""How far a deal can be costed. It needs no solver, so the server can say it too."""

from collections.abc import Sequence

from referee.games.thunee.deal import ThuneeDeal
from referee.messages import Message
from referee.rules.judge import AnyDeal


def final_trick(deal: AnyDeal) -> int:
    return deal.game.hand if isinstance(deal, ThuneeDeal) and deal.thunee else deal.game.tricks


def why_it_stops(deal: AnyDeal, costs: Sequence[int | None]) -> str:
    """Empty if every card has its cost."""
    missing = [play for play, cost in zip(deal.plays, costs, strict=True) if cost is None]
    missing = [play for play in missing if play.trick <= final_trick(deal)]
    if not missing:
        return ""
    count = len(missing)
    lack = (
        Message("One card has no cost")
        if count == 1
        else Message("{count} cards have no cost", count=count)
    )
    if deal.trick_number <= final_trick(deal):
        return Message(
            "{lack}: play stopped early, and the cards still held were not all seen.", lack=lack
        )
    if unread := next((play for play in reversed(deal.plays) if not play.card), None):
        name = deal.setup.name(unread.seat)
        return Message(
            "{lack}, as {name}'s card in trick {trick} is not known.",
            lack=lack,
            name=name,
            trick=unread.trick,
        )
    if deal.trump is None and len(deal.game.seats) != 3:
        return Message("{lack}: it depends on the trump suit, which was never shown.", lack=lack)
    if deal.reveal and not deal.reveal.card and getattr(deal, "trump_card_from_hand", False):
        return Message("{lack}: it depends on which card lay face down.", lack=lack)
    return Message(
        "{lack}, for play against the rules in trick {trick}.", lack=lack, trick=missing[0].trick
    )
