"""Until a deal ends, nobody is shown more than the table shows (P7)."""

from dataclasses import replace

from referee.rules.deal import Deal
from referee.rules.options import COUNTING
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Status, Topic, Trick

# These ask about what everyone saw, and give away nobody's hand.
_OPEN_TOPICS = (Topic.CARD, Topic.TRUMP, Topic.CLAIM, Topic.SET_UP)
_FACE_DOWN = Trick(plays=(), winner=None)


def as_spectators_see(deal: Deal, verdict: DealVerdict) -> DealVerdict:
    if verdict.ended:
        return verdict
    nothing = dict.fromkeys(deal.game.sides, 0)
    in_play = replace(
        verdict,
        status=Status.UNFINISHED,
        trump=deal.shown_trump,
        questions=tuple(asked for asked in verdict.questions if asked.kind in _OPEN_TOPICS),
        award=nothing,
        won_by=None,
        is_adjusted=False,
        reason="",
    )
    if deal.setup.rule(COUNTING) == "shown":
        return in_play
    earlier = tuple(_FACE_DOWN for _ in verdict.tricks[:-1])
    return replace(
        variant_of(deal.setup).without_findings(deal, in_play),
        tricks=earlier + verdict.tricks[-1:],
        points=nothing,
        count=None,
        findings=(),
        notes=(),
    )
