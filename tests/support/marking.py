"""Marks what a camera made of a deal against what was really played."""

from collections import Counter

from referee.events import Verb
from referee.match.calls_file import VISIBLE_VERBS, add_calls
from referee.match.state import MatchState
from referee.record.record import Record


def without(record, verbs):
    deals = (tuple(event for event in deal if event.verb not in verbs) for deal in record.deals)
    return Record(record.setup, tuple(deals))


def with_calls(observations, calls):
    state = MatchState(calls.setup)
    for observation in observations:
        state.add(observation)
    return add_calls(state, calls)


def marks(truth, observations):
    """A perfect deal has every card, seat and place, the trumps, the findings and the award."""
    deals = with_calls(observations, without(truth, VISIBLE_VERBS)).judge().to_json()["deals"]
    # A camera cannot hear who asked for trumps, so some requests are rightly questions (P6).
    (true,) = without(truth, [Verb.ASK]).judge().to_json()["deals"]
    planted = offences(truth.judge().to_json()["deals"])
    asked = {(q["seat"], q["trick"]) for deal in deals for q in deal["questions"]}
    # One play can break two rules, and which of them is named depends on who asked (P2).
    plays = {offence[1:] for offence in planted}
    real = planted | {offence for offence in offences([true]) if offence[1:] in plays}
    return Counter(
        deals=1,
        perfect=list(map(outline, deals)) == [outline(true)],
        false_findings=len(offences(deals) - real),
        offences=len(planted),
        found=len(planted & offences(deals)),
        asked=sum(offence[1:] in asked for offence in planted - offences(deals)),
        questions=sum(len(deal["questions"]) for deal in deals),
    )


def offences(deals):
    return {(f["kind"], f["seat"], f["trick"]) for deal in deals for f in deal["findings"]}


def outline(deal):
    plays = [[(play["seat"], play["card"]) for play in trick["plays"]] for trick in deal["tricks"]]
    return plays, deal["trump"], offences([deal]), deal["award"]
