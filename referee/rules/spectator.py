"""P7: until a deal ends, nobody is shown more than the table shows."""

from collections.abc import Sequence
from dataclasses import replace

from referee.events import Verb
from referee.rules.deal import Deal
from referee.rules.judge import judge_match
from referee.rules.pairs import target_of
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Trick, Verdict

# These ask about what everyone saw, and give away nobody's hand.
_OPEN_QUESTIONS = ("card", "trump")


def as_spectators_see(setup: Setup, deals: Sequence[tuple[Deal, DealVerdict]]) -> Verdict:
    return judge_match(setup, (v if v.ended else _in_play(deal, v) for deal, v in deals))


def _in_play(deal: Deal, verdict: DealVerdict) -> DealVerdict:
    nothing = dict.fromkeys(deal.game.sides, 0)
    # A pair is taken as shown: a target that jumped back would announce a finding.
    holder = next((pair.seat for pair in deal.said(Verb.PAIR)), None)
    covered = (Trick((), None),) * (len(verdict.tricks) - 1)
    return replace(
        verdict,
        status="unfinished",
        pair=holder,
        target=target_of(deal, holder),
        tricks=covered + verdict.tricks[-1:],
        points=nothing,
        findings=(),
        questions=tuple(q for q in verdict.questions if q.kind in _OPEN_QUESTIONS),
        notes=(),
        award=nothing,
        reason="",
    )
