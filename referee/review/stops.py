"""How far a deal can be costed. It needs no solver, so the server can say it too."""

from collections.abc import Sequence

from referee.messages import Message
from referee.rules.deal import Deal


def why_it_stops(deal: Deal, costs: Sequence[int | None]) -> str:
    """Empty if every card has its cost."""
    missing = [
        play
        for play, cost in zip(deal.plays, costs, strict=True)
        if cost is None and play.trick <= deal.final_trick
    ]
    if not missing:
        return ""
    lack = Message("One card has no cost")
    if len(missing) > 1:
        lack = Message("{count} cards have no cost", count=len(missing))
    if deal.trick_number <= deal.final_trick:
        return Message(
            "{lack}: play stopped early, and the cards still held were not all seen.", lack=lack
        )
    if unread := next((play for play in reversed(deal.plays) if not play.card), None):
        return Message(
            "{lack}, as {name}'s card in trick {trick} is not known.",
            lack=lack,
            name=deal.setup.name(unread.seat),
            trick=unread.trick,
        )
    if len(deal.possible_trumps()) > 1:
        return Message("{lack}: it depends on the trump suit, which was never shown.", lack=lack)
    if deal.reveal and not deal.reveal.card and deal.trump_card_from_hand:
        return Message("{lack}: it depends on which card lay face down.", lack=lack)
    return Message(
        "{lack}, for play against the rules in trick {trick}.", lack=lack, trick=missing[0].trick
    )
