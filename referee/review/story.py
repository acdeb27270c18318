"""A deal as a replay tells it: its cards, what was said and found, and the verdicts."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from referee.cards import SUIT_NAMES, Card
from referee.desk.history import in_words
from referee.events import Event, Verb
from referee.record.lines import write_event
from referee.record.record import Record
from referee.rules.judge import AnyDeal, replay
from referee.rules.moments import Moment
from referee.rules.twenty_nine.deal import TwentyNineDeal
from referee.rules.verdict import DealVerdict, Json
from referee.table.table import Table

_NOT_TOLD = (Verb.PLAY, Verb.UPHOLD, Verb.DISMISS, Verb.UNHEARD, Verb.CLOCKWISE, Verb.TWICE)


class Played(NamedTuple):
    events: Sequence[Event]
    deal: AnyDeal
    verdict: DealVerdict

    @classmethod
    def all_of(cls, record: Record) -> list["Played"]:
        judged = zip(record.deals, record.judge().deals, strict=True)
        return [cls(events, replay(record.setup, events), verdict) for events, verdict in judged]


def played_in(table: Table) -> list[Played]:
    return [Played(written.events, written.deal, written.verdict) for written in table.deals()]


def title_of(played: Played) -> str:
    setup, verdict = played.deal.setup, played.verdict
    contract = (
        f"{setup.name(verdict.bidder)} {verdict.bid or ''}" if verdict.bidder else "No contract"
    )
    moved = [f"{setup.side_name(side)} {by:+}" for side, by in verdict.award.items() if by]
    return f"{contract.strip()}: {''.join(moved) or verdict.status}"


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
            f"{f.sentence} {(f.ruling or 'not yet ruled on').capitalize()}."
            for f in played.verdict.findings
            if at(f.offending)
        ],
    }


def _told(deal: AnyDeal, event: Event) -> str:
    name = deal.setup.name(event.seat) if event.seat else ""
    if event.verb is Verb.ASK:
        return f"{name} asked for trumps"
    if event.verb is Verb.REPLACE and event.taken_back and event.card:
        return f"{name} took back {event.taken_back.sign} for {event.card.sign}"
    if event.verb is Verb.REVEAL and event.suit in SUIT_NAMES:
        return f"{SUIT_NAMES[event.suit].capitalize()}s were shown as trumps"
    return f"{name} laid cards down" if event.verb is Verb.SPREAD else in_words(deal.setup, event)


def _verdicts(played: Played, analysis: Json) -> list[str]:
    return [verdict_on(played, analysis, n) for n in range(len(played.deal.plays))]


def verdict_on(played: Played, analysis: Json, n: int) -> str:
    found, play = analysis["plays"][n], played.deal.plays[n]
    parts = []
    if found["ask_cost"]:
        asked = isinstance(played.deal, TwentyNineDeal) and any(
            request.moment.trick == play.trick and request.seat == play.seat
            for request in played.deal.requests
        )
        parts.append(f"{'Asking' if asked else 'Not asking'} for trumps cost {found['ask_cost']}.")
    if found["cost"]:
        best = f": {Card.parse(found['best']).sign} was best" if found["best"] else ""
        parts.append(f"{play.sign} cost {found['cost']}{best}.")
    if luck := found.get("luck"):
        hands = f"Over {luck['hands']} ways that the unseen cards could have lain"
        better = f"{Card.parse(luck['better']).sign} gains {luck['by']:g} on average"
        parts.append(
            f"A mistake. {hands}, {better}."
            if luck["mistake"]
            else f"Bad luck. {hands}, no card does clearly better."
        )
    return " ".join(parts)


def summary(played: Played, analysis: Json) -> Sequence[str]:
    setup, needs, lines = played.deal.setup, analysis["needs"], []
    if analysis["makeable"] is not None:
        could = "could" if analysis["makeable"] else "could not"
        most = analysis["plays"][0]["reach"][needs["side"]]
        lines.append(
            f"The contract {could} be made against best play: "
            f"{setup.side_name(needs['side'])} can be sure of {most}, and needed {needs['points']}."
        )
    if (n := analysis["lost_at"]) is not None:
        play = played.deal.plays[n]
        what = "lost the contract" if play.seat in needs["side"] else "let the contract through"
        card = play.sign if analysis["plays"][n]["cost"] else "choice about asking for trumps"
        lines.append(f"{setup.name(play.seat)}'s {card} in trick {play.trick} {what}.")
    return [*lines, *filter(None, [analysis["stops"]])]


def fingerprint(played: Played) -> str:
    """All that an analysis depends on, so that a kept one follows every correction."""
    setup, verdict = played.deal.setup, played.verdict
    rules = [setup.game.name, *map(" ".join, sorted(setup.options.items()))]
    told = (write_event(event) for event in played.events)
    names = map(setup.name, setup.game.seats)  # which are in its sentences
    return "\n".join([*rules, *names, str(verdict.target), str(verdict.count), *told])
