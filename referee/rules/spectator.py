"""P7: until a deal ends, nobody is shown more than the table shows."""

from dataclasses import replace

from referee.events import Verb
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.pairs import target_of
from referee.rules.games import Family
from referee.rules.judge import AnyDeal
from referee.rules.options import COUNTING
from referee.rules.verdict import DealVerdict, Trick

# These ask about what everyone saw, and give away nobody's hand.
_OPEN_QUESTIONS = ("card", "trump", "claim", "set-up")


def as_spectators_see(deal: AnyDeal, verdict: DealVerdict) -> DealVerdict:
    if verdict.ended:
        return verdict
    nothing = dict.fromkeys(deal.game.sides, 0)
    questions = tuple(q for q in verdict.questions if q.kind in _OPEN_QUESTIONS)
    in_play = replace(
        verdict, status="unfinished", questions=questions, award=nothing, won_by=None, reason=""
    )
    if deal.game.family is Family.THUNEE and not deal.plays:  # H5: it is shown after the lead
        in_play = replace(in_play, trump=None)
    if deal.setup.rule(COUNTING) == "shown":
        return in_play
    if isinstance(deal, TwentyNineDeal):
        # A pair is taken as shown: a target that jumped back would announce a finding.
        holder = next((pair.seat for pair in deal.said(Verb.PAIR)), None)
        in_play = replace(in_play, pair=holder, target=target_of(deal, holder))
    covered = (Trick((), None),) * (len(verdict.tricks) - 1)
    tricks = covered + verdict.tricks[-1:]
    return replace(in_play, tricks=tricks, points=nothing, count=None, findings=(), notes=())
