"""What `moved` and `seated` lines mean: a camera that lost the table may have the seats wrong."""

from math import inf

from referee.events import Verb
from referee.rules.deal import Deal
from referee.rules.verdict import Finding


def leaves_seats_in_doubt(deal: Deal) -> bool:
    """Whether nobody has vouched for them since the camera was last moved."""
    said = deal.said(Verb.MOVED, Verb.SEATED)
    return bool(said) and said[-1].event.verb is Verb.MOVED


def has_seats_in_doubt(deal: Deal) -> bool:
    """Whether the camera may have given one of this deal's cards to the wrong seat."""
    moves = [moved.event.at for moved in deal.said(Verb.MOVED)]
    filmed = _times_of_plays(deal) if moves else []
    if not filmed:
        return False
    return not deal.played_out or any(at is None or at <= max(filmed) for at in moves)


def first_move_in_play(deal: Deal) -> float | None:
    """When the camera was first moved after it had seen a card of this deal."""
    moves = [moved.event.at for moved in deal.said(Verb.MOVED) if moved.event.at is not None]
    filmed = _times_of_plays(deal) if moves else []
    first_card = min(filmed, default=inf)
    return min((at for at in moves if at > first_card), default=None)


def mixes_seats(deal: Deal, finding: Finding, moved_at: float | None) -> bool:
    """Cards from before and after a move may be two players', and then suggest many offences."""
    if moved_at is None:
        return False
    last_trick = max(finding.offending.trick, finding.proof.trick)
    until = max((play.event.at or 0 for play in deal.plays if play.trick <= last_trick), default=0)
    return moved_at <= until


def _times_of_plays(deal: Deal) -> list[float]:
    return [play.event.at for play in deal.plays if play.event.at is not None]
