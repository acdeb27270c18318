"""One finding, with all that is needed to rule on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from referee.errors import RefereeError
from referee.events import Event, Offence, Verb
from referee.match.rulings import suspicion_for
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Finding, Verdict


class NoSuchFindingError(RefereeError):
    pass


@dataclass(frozen=True)
class Case:
    number: int  # of the deal
    finding: Finding
    rule: str  # in the words of the rule book
    doubt: str  # the question that is asked, if it cannot be found for sure

    @classmethod
    def of(cls, state: MatchState, number: int, kind: Offence, seat: str, trick: int) -> "Case":
        for case in cases_of(state, number):
            if (case.finding.kind, case.finding.seat, case.finding.trick) == (kind, seat, trick):
                return case
        raise NoSuchFindingError(
            Message("that finding is gone: it was corrected, or the deal is void")
        )

    def ruling(self, verb: Verb, words: str = "") -> Event:
        found = self.finding
        return Event(verb, found.seat, number=found.trick, offence=found.kind, words=words)

    def if_ruled(self, state: MatchState, verb: Verb) -> Verdict:
        """The whole match, as a later deal may turn on it."""
        deals = list(state.record().deals)
        deals[self.number - 1] += (self.ruling(verb),)
        return replace(state.record(), deals=tuple(deals)).judge()


def cases_of(state: MatchState, number: int) -> Iterator[Case]:
    written = state.deals()[number - 1]
    rule_book = variant_of(state.setup).rule_book
    for finding in written.verdict.findings:
        yield Case(number, finding, rule_book[finding.rule], doubt="")
    for question in written.verdict.questions:
        if question.kind == "doubt":
            asked = question.offence, question.seat or "", question.trick or 0
            if isinstance(doubted := suspicion_for(written.deal, *asked), Finding):
                yield Case(number, doubted, rule_book[doubted.rule], question.sentence)


def accusations(deal: DealVerdict) -> set[tuple[Offence, str, int]]:
    return {(f.kind, f.seat, f.trick) for f in deal.findings if f.ruling != "dismissed"}
