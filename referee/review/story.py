"""A deal as a replay tells it: its cards, what was said and found, and the verdicts."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from referee.cards import SUIT_NAMES, Card
from referee.events import Event, Verb
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.match.history import in_words
from referee.match.state import MatchState
from referee.messages import Message, capitalised, joined, phrase
from referee.record.lines import write_event
from referee.record.record import Record
from referee.review.stops import why_it_stops
from referee.rules.judge import AnyDeal, replay
from referee.rules.moments import Moment
from referee.rules.verdict import DealVerdict, Json
from referee.store.reviews import key_for

_NOT_TOLD = (
    *(Verb.PLAY, Verb.UPHOLD, Verb.DISMISS),
    *(Verb.UNHEARD, Verb.CLOCKWISE, Verb.MOVED, Verb.SEATED, Verb.TWICE),
)
_STATUSES = {
    "scored": Message("scored"),
    "unfinished": Message("unfinished"),
    "void": Message("void"),
}
_RULINGS = {
    "upheld": Message("Upheld."),
    "dismissed": Message("Dismissed."),
    None: Message("Not yet ruled on."),
}
_MAKEABLE = phrase(
    "The contract could be made against best play: "
    "{team} can be sure of {most}, and needed {needed}."
)
_NOT_MAKEABLE = phrase(
    "The contract could not be made against best play: "
    "{team} can be sure of {most}, and needed {needed}."
)
_LOST = phrase("{name}'s {card} in trick {trick} lost the contract.")
_LET_THROUGH = phrase("{name}'s {card} in trick {trick} let the contract through.")


class Played(NamedTuple):
    events: Sequence[Event]
    deal: AnyDeal
    verdict: DealVerdict

    @classmethod
    def all_of(cls, record: Record) -> list["Played"]:
        judged = zip(record.deals, record.judge().deals, strict=True)
        return [cls(events, replay(record.setup, events), verdict) for events, verdict in judged]


def played_in(table: MatchState) -> list[Played]:
    return [Played(written.events, written.deal, written.verdict) for written in table.deals()]


def title_of(played: Played) -> str:
    setup, verdict = played.deal.setup, played.verdict
    if verdict.bidder:
        contract = joined(" ", filter(None, [setup.name(verdict.bidder), str(verdict.bid or "")]))
    else:
        contract = Message("No contract")
    moved = (joined(" ", [setup.side_name(s), f"{by:+}"]) for s, by in verdict.award.items() if by)
    return joined(": ", [contract, joined("", moved) or _STATUSES[verdict.status]])


def story_of(played: Played, analysis: Json | None) -> Json:
    """`analysis` is None until the solver has finished."""
    events, deal, verdict = played
    orders = [0, *(play.order for play in deal.plays), len(events)]
    said = [
        [_told(deal, event) for event in events[since:until] if event.verb not in _NOT_TOLD]
        for since, until in pairwise(orders)
    ]
    since = (deal.trumps_from if isinstance(deal, TwentyNineDeal) else None) or deal.reveal
    hidden = isinstance(deal, TwentyNineDeal) and not deal.alone
    return {
        "seats": deal.game.seats,
        "ranks": deal.ranks,
        "hand": deal.game.hand,
        "bidder": deal.bidder,
        "trump": deal.trump,
        "hiddenFor": sum(since is None or p.order < since.order for p in deal.plays) * hidden,
        "faceDown": str(deal.reveal.card) if hidden and deal.reveal and deal.reveal.card else None,
        "said": said,
        "plays": [_play(played, play) for play in deal.plays],
        "held": [{"seat": held.seat, "card": str(held.card)} for held in deal.held.values()],
        "result": [*filter(None, [verdict.reason]), *(q.sentence for q in verdict.questions)],
        "analysis": analysis and analysis | {"words": _verdicts(played, analysis)},
        "summary": list(summary(played, analysis)) if analysis else [],
    }


def _play(played: Played, play: Moment) -> Json:
    plays, ends = played.deal.plays, play is played.deal.tricks[play.trick - 1][-1]

    def at(moment: Moment) -> bool:
        return play is next((p for p in plays if p.order >= moment.order), plays[-1])

    return {
        "seat": play.seat,
        "card": str(play.card) if play.card else None,
        "trick": play.trick,
        "at": play.event.at,
        "takes": played.deal.winner(play.trick) if ends else None,
        "findings": [
            joined(" ", [f.sentence, _RULINGS[f.ruling]])
            for f in played.verdict.findings
            if at(f.offending)
        ],
    }


def _told(deal: AnyDeal, event: Event) -> str:
    name = deal.setup.name(event.seat) if event.seat else ""
    if event.verb is Verb.ASK:
        return Message("{name} asked for trumps", name=name)
    if event.verb is Verb.REPLACE and event.taken_back and event.card:
        return Message(
            "{name} took back {card} for {other_card}",
            name=name,
            card=event.taken_back.sign,
            other_card=event.card.sign,
        )
    if event.verb is Verb.REVEAL and event.suit in SUIT_NAMES:
        return capitalised(Message("{suit}s were shown as trumps", suit=SUIT_NAMES[event.suit]))
    return (
        Message("{name} laid cards down", name=name)
        if event.verb is Verb.SPREAD
        else in_words(deal.setup, event)
    )


def _verdicts(played: Played, analysis: Json) -> list[str]:
    return [verdict_on(played, analysis, n) for n in range(len(played.deal.plays))]


def verdict_on(played: Played, analysis: Json, n: int) -> str:
    found, play = analysis["plays"][n], played.deal.plays[n]
    parts: list[str] = []
    if found["ask_cost"]:
        asked = isinstance(played.deal, TwentyNineDeal) and any(
            request.moment.trick == play.trick and request.seat == play.seat
            for request in played.deal.requests
        )
        cost = found["ask_cost"]
        parts.append(
            Message("Asking for trumps cost {cost}.", cost=cost)
            if asked
            else Message("Not asking for trumps cost {cost}.", cost=cost)
        )
    if (cost := found["cost"]) and found["best"]:
        best = Card.parse(found["best"]).sign
        parts.append(
            Message("{card} cost {cost}: {best} was best.", card=play.sign, cost=cost, best=best)
        )
    elif cost:
        parts.append(Message("{card} cost {cost}.", card=play.sign, cost=cost))
    if luck := found.get("luck"):
        parts.append(_luck(luck))
    return joined(" ", parts)


def _luck(luck: Json) -> str:
    if luck["mistake"]:
        return Message(
            "A mistake. Over {hands} ways that the unseen cards could have lain, {card} gains "
            "{by:g} on average.",
            hands=luck["hands"],
            card=Card.parse(luck["better"]).sign,
            by=luck["by"],
        )
    return Message(
        "Bad luck. Over {hands} ways that the unseen cards could have lain, no card does clearly "
        "better.",
        hands=luck["hands"],
    )


def summary(played: Played, analysis: Json) -> Sequence[str]:
    setup, needs = played.deal.setup, analysis["needs"]
    lines: list[str] = []
    if analysis["makeable"] is not None:
        most = analysis["plays"][0]["reach"][needs["side"]]
        team, needed = setup.side_name(needs["side"]), needs["points"]
        pattern = _MAKEABLE if analysis["makeable"] else _NOT_MAKEABLE
        lines.append(Message(pattern, team=team, most=most, needed=needed))
    if (n := analysis["lost_at"]) is not None:
        play = played.deal.plays[n]
        card = (
            play.sign if analysis["plays"][n]["cost"] else Message("choice about asking for trumps")
        )
        pattern = _LOST if play.seat in needs["side"] else _LET_THROUGH
        lines.append(Message(pattern, name=setup.name(play.seat), card=card, trick=play.trick))
    # The analysis has this too, but in English alone.
    stops = why_it_stops(played.deal, [found["cost"] for found in analysis["plays"]])
    return [*lines, *filter(None, [stops])]


def key_of(played: Played) -> str:
    """Made of all that an analysis depends on, so that a kept one follows every correction."""
    setup, verdict = played.deal.setup, played.verdict
    rules = [setup.game.name, *map(" ".join, sorted(setup.options.items()))]
    told = (write_event(event) for event in played.events)
    names = map(setup.name, setup.game.seats)  # which are in its sentences
    return key_for("\n".join([*rules, *names, str(verdict.target), str(verdict.count), *told]))
