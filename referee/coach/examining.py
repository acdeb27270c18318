"""Goes through a deal that was played, and judges each decision by what its player could know."""

from collections.abc import Sequence
from dataclasses import replace

from referee.coach.adviser import USUAL_EFFORT, Effort, Weighed, Weighing, weigh
from referee.coach.lessons import JudgedCall, Lessons, Mistake, Reason, SeatLessons, Why
from referee.coach.odds import SampledOdds
from referee.coach.past_deal import MOVES, PastDeal
from referee.coach.practice import knowledge_of
from referee.coach.reasons import why_better
from referee.events import Event, Offence
from referee.record.lines import write_event
from referee.review.story import Played
from referee.review.summary import offence_that_decided
from referee.rules.coaching import PASS
from referee.rules.dealt_hands import DealtHands
from referee.rules.judge import judge_by_itself
from referee.rules.knowledge import Knowledge
from referee.rules.moves import legal_moves
from referee.rules.variant import variant_of
from referee.solver.solver import Solver

# A loss is in the chance of winning the deal, plus the share of the pack's points.
_A_MISTAKE = 0.08
_AS_GOOD = 0.03
_CLEAR = 2  # standard errors
_SECOND_LOOK = Effort(played_out=800, solved=150, enough=2 * USUAL_EFFORT.enough)
_RASH, _TOO_GOOD_TO_MISS, _WORTH_SHOWING = 0.4, 0.8, 0.3  # the chances of a call
_EVEN = 0.5
_UNCALLED, _UNCALLED_AND_LOST, _AN_OFFENCE = 0.1, 1.0, 1.5  # as losses


def examine(played: Played) -> Lessons:
    past = PastDeal.of(played)
    if past is None or not Solver.can_solve(played.deal.game):
        return Lessons()
    return _Examiner(past).lessons()


class _Examiner:
    """It stops at the first offence, as the play after one teaches nothing."""

    def __init__(self, past: PastDeal) -> None:
        deal = past.played.deal
        self._past = past
        self._coaching = variant_of(deal.setup).coaching
        # The bidder knew the trumps, so cannot be judged on a guess at them.
        self._unjudged = (deal.bidder or "") if past.are_trumps_guessed else ""
        self._seats = {seat: SeatLessons() for seat in deal.game.seats if seat != self._unjudged}
        # Only the referee's own finding calls anything an offence.
        self._offence = offence_that_decided(deal, past.played.verdict)
        self._calls_judged: set[Event] = set()

    def lessons(self) -> Lessons:
        past, last = self._past, self._past.first_irregular_step()
        hands = past.hands_before(0)
        for step, event in enumerate(past.steps[: last + 1]):
            if hands.deal.over:
                break
            if event.verb in MOVES:
                if event.seat != hands.deal.turn:
                    break
                if step < last:
                    self._judge_calls_not_made(hands, step)
                if event.seat in self._seats:
                    was_legal = self._judge_move(knowledge_of(hands, event.seat), event, step)
                    if not was_legal:
                        break
            elif not past.is_bidding(event) and event in self._calls_open(hands, event.seat):
                self._judge_call(hands, event, step, was_made=True)
            hands.say(event)
            hands.turn_up_if_due()
        self._add_any_other_offence(min(last, len(past.steps) - 1))
        stopped_in = min((finding.trick for finding in past.played.verdict.findings), default=0)
        return Lessons(self._seats, self._unjudged, stopped_in)

    def _add_any_other_offence(self, step: int) -> None:
        """One that lost the deal, and was not a wrong card: a false call, say."""
        offence = self._offence
        own = self._seats.get(offence.seat) if offence else None
        if offence and own and not any(one.why.reason is Reason.OFFENCE for one in own.mistakes):
            nothing, why = write_event(PASS), Why(Reason.OFFENCE, offence=offence.kind)
            own.choices += 1
            own.mistakes.append(
                Mistake(step, offence.trick, nothing, nothing, [], why, _AN_OFFENCE)
            )

    def _judge_move(self, knowledge: Knowledge, made: Event, step: int) -> bool:
        """Returns whether it was legal."""
        own, legal = self._seats[made.seat], legal_moves(knowledge.view)
        if made not in legal:
            offence = self._offence
            if offence and made.card and made.card == offence.offending.card:
                own.choices += 1
                own.mistakes.append(_wrong_card(knowledge, made, offence.kind, step))
            return False
        if len(legal) > 1:
            own.choices += 1
            if mistake := _mistake_in(knowledge, made, step):
                own.mistakes.append(mistake)
        return True

    def _calls_open(self, hands: DealtHands, seat: str) -> Sequence[Event]:
        return self._coaching.calls_open(hands, seat) if seat in self._seats else ()

    def _judge_calls_not_made(self, hands: DealtHands, step: int) -> None:
        still_to_come = {(event.verb, event.seat) for event in self._past.steps[step:]}
        for seat in self._seats:
            for call in self._calls_open(hands, seat):
                if (call.verb, seat) not in still_to_come and call not in self._calls_judged:
                    self._judge_call(hands, call, step, was_made=False)

    def _judge_call(self, hands: DealtHands, call: Event, step: int, was_made: bool) -> None:
        self._calls_judged.add(call)
        own, odds = self._seats[call.seat], SampledOdds(knowledge_of(hands, call.seat))
        is_advised, chance = self._coaching.opinion(call, odds)
        if chance is None:
            fault = None if was_made else self._cost_of_not_calling(call, step)
        else:
            fault = _fault_in_a_call(was_made, is_advised, chance)
        if not (was_made or fault or (chance or 0) >= _WORTH_SHOWING):
            return
        own.choices += 1
        own.calls.append(JudgedCall(write_event(call), was_made, is_advised, chance))
        if fault:
            made, better = map(write_event, (call, PASS) if was_made else (PASS, call))
            own.mistakes.append(
                Mistake(step, hands.deal.current_trick, made, better, [better], *fault)
            )

    def _cost_of_not_calling(self, call: Event, step: int) -> tuple[Why, float] | None:
        """For a call that cannot fail. None if it would have moved nothing."""
        steps = self._past.steps
        called = replace(self._past, steps=[*steps[:step], call, *steps[step:]])
        as_it_was = judge_by_itself(self._past.replayed())
        with_it = judge_by_itself(called.replayed())
        if (with_it.target, with_it.count) == (as_it_was.target, as_it_was.count):
            return None
        has_lost = call.seat not in (self._past.played.verdict.won_by or "")
        if has_lost and with_it.won_by and with_it.won_by != as_it_was.won_by:
            return Why(Reason.UNCALLED_AND_LOST), _UNCALLED_AND_LOST
        return Why(Reason.UNCALLED), _UNCALLED


def _fault_in_a_call(was_made: bool, is_advised: bool, chance: float) -> tuple[Why, float] | None:
    percent = min(max(round(100 * chance), 1), 99)  # as no sample proves a thing certain
    if was_made and not is_advised and chance < _RASH:
        return Why(Reason.RASH_CALL, count=percent), _EVEN - chance
    if not was_made and is_advised and chance >= _TOO_GOOD_TO_MISS:
        return Why(Reason.MISSED_CALL, count=percent), chance - _EVEN
    return None


def _loss(knowledge: Knowledge, best: Weighed, other: Weighed) -> float:
    of_points = (best.points - other.points) / knowledge.setup.game.pack_points
    return (best.chance or 0) - (other.chance or 0) + of_points


def _as_good(knowledge: Knowledge, weighing: Weighing, best: Weighed) -> list[str]:
    near = (one for one in weighing.ranked if _loss(knowledge, best, one) < _AS_GOOD)
    return [write_event(one.move) for one in near]


def _mistake_in(knowledge: Knowledge, made: Event, step: int) -> Mistake | None:
    """The move that tops one sample may have been lucky, so it is checked on a second."""
    first_look = weigh(knowledge)
    better = first_look.ranked[0].move
    if _loss(knowledge, first_look.ranked[0], first_look.of(made)) < _A_MISTAKE:
        return None
    weighing = weigh(knowledge, _SECOND_LOOK, salt=1)
    best, played = weighing.of(better), weighing.of(made)
    loss = _loss(knowledge, best, played)
    if loss < _A_MISTAKE or weighing.standard_errors_between(better, made) < _CLEAR:
        return None
    has_chances = played.chance is not None and best.chance is not None
    return Mistake(
        step,
        knowledge.deal.current_trick,
        write_event(made),
        write_event(better),
        _as_good(knowledge, weighing, best),
        why_better(knowledge.view, made, better),
        loss,
        (played.chance or 0, best.chance or 0) if has_chances else None,
        best.points - played.points,
    )


def _wrong_card(knowledge: Knowledge, made: Event, offence: Offence, step: int) -> Mistake:
    best = weigh(knowledge).ranked[0]
    return Mistake(
        step,
        knowledge.deal.current_trick,
        write_event(made),
        write_event(best.move),
        list(map(write_event, legal_moves(knowledge.view))),
        Why(Reason.OFFENCE, offence=offence),
        _AN_OFFENCE + (best.chance or 0),
    )
