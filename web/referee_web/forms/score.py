"""What the form for keeping a deal by score sends (rule C8)."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from werkzeug.datastructures import MultiDict

from referee.entries import Body, Tap
from referee.errors import RefereeError, UnsureError, about
from referee.events import Event, Offence, Verb
from referee.match import by_score
from referee.match.acts import ConflictError
from referee.match.state import MatchState
from referee.messages import Message
from referee.record.lines import read_event, read_seat
from referee.rules.controls import picks_in
from referee.rules.deal import Deal
from referee.rules.judge import judge_deal, replay
from referee.rules.score_form import BID, BIDDER, DEALER, IncompleteError
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Status
from referee_web.forms.numbers import number_in


@dataclass(frozen=True)
class ScoreForm:
    """A deal's contract, calls and result, as a table has filled them in."""

    fields: MultiDict[str, str]
    state: MatchState

    @cached_property
    def number(self) -> int:
        return number_in(self.fields, "deal")

    def verdict(self) -> DealVerdict:
        """From the form alone, as any cards of a deal in play must not show through (P7)."""
        deal = replay(self._deal.setup, self._lines)
        verdict = judge_deal(deal, self.state.standing_before(self.number), last=True)
        if not deal.is_by_score:
            raise IncompleteError(Message("choose who won, or give the count"), Verb.WON)
        for question in verdict.questions:
            field = question.answer or Verb.WON
            if verdict.status is not Status.SCORED:
                raise IncompleteError(question.sentence, field)
            with about(field):
                raise RefereeError(question.sentence)
        return verdict

    def bodies(self, may_judge: bool) -> list[Body]:
        """Empty if the deal already reads this way."""
        self._check_is_reached()
        self.verdict()
        bodies = by_score.entries_for(self.state, self.number, self._lines)
        if bodies and "corrects" not in self.fields and self.state.has_ended(self.number):
            raise ConflictError(
                Message(
                    "deal {deal} has been entered already, and not in this way. Look at it, and "
                    "save this only if it is the next deal",
                    deal=self.number,
                )
            )
        reports = [tap for tap in bodies if isinstance(tap, Tap) and tap.event.verb is Verb.OFFENCE]
        rulings = (_upheld(report, self._deal.current_trick) for report in reports)
        return [*bodies, *rulings] if may_judge else bodies

    def _check_is_reached(self) -> None:
        """A result that waited on the phone is too far on if one before it was taken back."""
        in_hand = self.state.deal_in_hand
        if self.number > in_hand:
            answer = Message("Save it as deal {deal}", deal=in_hand), {"deal": str(in_hand)}
            question = Message("the match has not reached deal {deal}", deal=self.number)
            raise UnsureError(question, [answer])

    @cached_property
    def _deal(self) -> Deal:
        return self.state.deal_so_far(self.number)

    @cached_property
    def _lines(self) -> list[Event]:
        picked = self._picked()
        points = self._points()
        opening = variant_of(self.state.setup).opening_lines(
            self._deal,
            dealer=self._seat(DEALER) or self._deal.dealer,
            bidder=self._seat(BIDDER),
            bid=number_in(self.fields, BID) if self.fields.get(BID) else None,
            calls=picked,
        )
        lines = [*opening, *by_score.with_penalty_claimed(self.state, picked)]
        if points is None:
            return lines
        return [*lines, Event(Verb.TOOK, side=self._counting_side(lines), number=points)]

    def _picked(self) -> list[Event]:
        """In the order of the form. Only what it offers is taken."""
        offered: dict[str, set[str]] = {}
        for pick in picks_in(variant_of(self.state.setup).score_form(self._deal)):
            offered.setdefault(pick.field, set()).update(choice.line for choice in pick.choices)
        lines = []
        for field in Verb:
            for line in filter(None, self.fields.getlist(field)):
                if field in (BID, Verb.DEAL, Verb.TOOK):
                    continue
                if line not in offered.get(field, ()):
                    with about(field):
                        raise RefereeError(Message("this match has no such call"))
                lines.append(read_event(line.split()))
        return lines

    def _seat(self, field: str) -> str | None:
        with about(field):
            return read_seat(self.fields[field]) if self.fields.get(field) else None

    def _points(self) -> int | None:
        text = self.fields.get(Verb.TOOK, "").strip()
        most = self._deal.game.pack_points
        with about(Verb.TOOK):
            if text and not re.fullmatch(r"\d{1,6}", text):
                raise RefereeError(
                    Message("give the card points as a number from 0 to {most}", most=most)
                )
            if text and int(text) > most:
                raise RefereeError(
                    Message(
                        "the pack holds {most} points, so no side can take {points}",
                        most=most,
                        points=int(text),
                    )
                )
        return int(text) if text else None

    def _counting_side(self, lines: list[Event]) -> str:
        game = self._deal.game
        calls = [line for line in lines if line.verb not in (Verb.LAST_TRICK, Verb.CAUGHT)]
        bidder = replay(self._deal.setup, calls).bidder
        bidders = game.side_of(bidder) if bidder else game.sides[0]
        return game.other_side(bidders) if self.fields.get("counted") == "others" else bidders


def _upheld(report: Tap, trick: int) -> Tap:
    """A table with no director has ruled on a penalty by entering it."""
    ruling = replace(report.event, verb=Verb.UPHOLD, offence=Offence.REPORTED, number=trick)
    return Tap(report.deal, ruling)
