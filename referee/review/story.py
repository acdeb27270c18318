"""A deal as a replay tells it: its cards, what was said and found, and the verdicts."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from referee.cards import SUIT_NAMES, Card
from referee.events import Event, Verb
from referee.match.history import in_words
from referee.match.state import MatchState
from referee.messages import Message, capitalised, joined
from referee.record.lines import write_event
from referee.record.record import Record
from referee.review.summary import count_offset, offenders_play, summary
from referee.rules.deal import Deal
from referee.rules.judge import replay
from referee.rules.moments import Moment
from referee.rules.verdict import DealVerdict, Finding, Json, Ruling, Status
from referee.store.reviews import key_for

_NOT_TOLD = (
    *(Verb.PLAY, Verb.UPHOLD, Verb.DISMISS),
    *(Verb.UNHEARD, Verb.CLOCKWISE, Verb.MOVED, Verb.SEATED, Verb.TWICE),
)
_STATUSES = {
    Status.SCORED: Message("scored"),
    Status.UNFINISHED: Message("unfinished"),
    Status.VOID: Message("void"),
}
_RULINGS = {
    Ruling.UPHELD: Message("Upheld."),
    Ruling.DISMISSED: Message("Dismissed."),
    None: Message("Not yet ruled on."),
}


class Played(NamedTuple):
    """One deal's lines, with how they were played and judged."""

    events: Sequence[Event]
    deal: Deal
    verdict: DealVerdict

    @property
    def has_unshown_trumps(self) -> bool:
        """Whether it ended with the trump card still face down."""
        deal = self.deal
        is_hidden = deal.hides_trumps and deal.trump is None and deal.trumps_from is None
        return is_hidden and self.verdict.ended and bool(deal.plays)

    @classmethod
    def all_of(cls, record: Record) -> list["Played"]:
        judged = zip(record.deals, record.judge().deals, strict=True)
        return [
            cls(events, replay(record.setup.in_deal(number), events), verdict)
            for number, (events, verdict) in enumerate(judged, 1)
        ]


def played_in(table: MatchState, told_trumps: Mapping[int, str]) -> list[Played]:
    """Trumps that the bidder has told since are as if shown after the last trick."""
    deals = []
    for number, written in enumerate(table.deals(), 1):
        played = Played(written.events, written.deal, written.verdict)
        if number in told_trumps and played.has_unshown_trumps:
            shown = Event(Verb.REVEAL, suit=told_trumps[number])
            played = played._replace(events=[*played.events, shown])
        deals.append(played)
    return deals


def title_of(played: Played) -> str:
    setup, verdict = played.deal.setup, played.verdict
    if verdict.bidder:
        contract = joined(" ", filter(None, [setup.name(verdict.bidder), str(verdict.bid or "")]))
    else:
        contract = Message("No contract")
    moved = [
        joined(" ", [setup.side_name(side), f"{change:+}"])
        for side, change in verdict.award.items()
        if change
    ]
    title = joined(": ", [contract, joined("", moved) or _STATUSES[verdict.status]])
    if verdict.won_by is None:
        return title
    return Message("Won by {team}. {title}", team=setup.side_name(verdict.won_by), title=title)


def story_of(played: Played, analysis: Json | None) -> Json:
    """`analysis` is None until the solver has finished."""
    events, deal, verdict = played
    orders = [0, *(play.order for play in deal.plays), len(events)]
    said = [
        [_told(deal, event) for event in events[since:until] if event.verb not in _NOT_TOLD]
        for since, until in pairwise(orders)
    ]
    face_down = deal.reveal.card if deal.hides_trumps and deal.reveal else None
    return {
        "names": {seat: deal.setup.name(seat) for seat in deal.setup.game.seats},
        "seats": deal.game.seats,
        "ranks": deal.ranks,
        "hand": deal.game.hand,
        "bidder": deal.bidder,
        "trump": deal.trump,
        "hiddenFor": _plays_while_hidden(deal),
        "faceDown": str(face_down) if face_down else None,
        "said": said,
        "plays": [_play(played, play) for play in deal.plays],
        "held": [{"seat": held.seat, "card": str(held.card)} for held in deal.held.values()],
        "result": [*filter(None, [verdict.reason]), *(q.sentence for q in verdict.questions)],
        "analysis": analysis | {"words": _verdicts(played, analysis)} if analysis else None,
        "summary": summary(deal, events, verdict, analysis) if analysis else [],
        "count": _count_of(verdict, analysis["needs"]) if analysis else None,
    }


def _count_of(verdict: DealVerdict, needs: Json | None) -> Json | None:
    """So that the graph can show the count, in a game whose players go by one."""
    offset = count_offset(verdict, needs)
    if verdict.count is None or offset is None:
        return None
    return {"side": verdict.count.side, "needed": verdict.count.needed, "offset": offset}


def _plays_while_hidden(deal: Deal) -> int:
    if not deal.hides_trumps:
        return 0
    since = deal.trumps_from
    return sum(since is None or play.order < since.order for play in deal.plays)


def _play(played: Played, play: Moment) -> Json:
    plays = played.deal.plays
    ends_its_trick = play is played.deal.tricks[play.trick - 1][-1]

    def is_told_here(finding: Finding) -> bool:
        place = offenders_play(played.deal, finding)
        return play is plays[-1 if place is None else place]

    return {
        "seat": play.seat,
        "card": str(play.card) if play.card else None,
        "trick": play.trick,
        "at": play.event.at,
        "takes": played.deal.winner(play.trick) if ends_its_trick else None,
        "findings": [
            joined(" ", [finding.sentence, _RULINGS[finding.ruling]])
            for finding in played.verdict.findings
            if is_told_here(finding)
        ],
    }


def _told(deal: Deal, event: Event) -> str:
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
    if event.verb is Verb.SPREAD:
        return Message("{name} laid cards down", name=name)
    return in_words(deal.setup, event)


def _verdicts(played: Played, analysis: Json) -> list[str]:
    return [verdict_on(played, analysis, place) for place in range(len(played.deal.plays))]


def verdict_on(played: Played, analysis: Json, place: int) -> str:
    found, play = analysis["plays"][place], played.deal.plays[place]
    parts: list[str] = []
    if found["ask_cost"]:
        asked = any(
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


def key_of(played: Played) -> str:
    """Made of all that an analysis depends on, so that a kept one follows every correction."""
    setup, verdict = played.deal.setup, played.verdict
    rules = [setup.game.name, *map(" ".join, sorted(setup.options.items()))]
    told = (write_event(event) for event in played.events)
    names = map(setup.name, setup.game.seats)  # which are in its sentences
    return key_for("\n".join([*rules, *names, str(verdict.target), str(verdict.count), *told]))
