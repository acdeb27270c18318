"""One finding, with all that is needed to rule on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from referee.events import Event, Offence, Verb
from referee.match.rulings import NoSuchFindingError, accusation_of, suspicion_for
from referee.match.state import MatchState
from referee.messages import Message
from referee.rules.variant import variant_of
from referee.rules.verdict import Finding, Topic, Verdict


@dataclass(frozen=True)
class Case:
    """A finding that a person can rule on, or one that only a doubt holds back."""

    number: int  # of the deal
    finding: Finding
    rule: str  # in the words of the rule book
    doubt: str  # the question that is asked, if it cannot be found for sure

    @classmethod
    def of(cls, state: MatchState, number: int, kind: Offence, seat: str, trick: int) -> "Case":
        for case in cases_of(state, number):
            if accusation_of(case.finding) == (kind, seat, trick):
                return case
        raise NoSuchFindingError(
            Message("that offence is gone: it was corrected, or the deal is void")
        )

    def ruling(self, verb: Verb, words: str = "") -> Event:
        finding = self.finding
        return Event(verb, finding.seat, number=finding.trick, offence=finding.kind, words=words)

    def if_ruled(self, state: MatchState, verb: Verb) -> Verdict:
        """The verdict of the whole match, as a later deal may turn on this one."""
        record = state.record()
        deals = list(record.deals)
        deals[self.number - 1] += (self.ruling(verb),)
        return replace(record, deals=tuple(deals)).judge()


def cases_of(state: MatchState, number: int) -> Iterator[Case]:
    judged = state.judged(number)
    rule_book = variant_of(state.setup).rule_book
    for finding in judged.verdict.findings:
        yield Case(number, finding, rule_book[finding.rule], doubt="")
    for question in judged.verdict.questions:
        if question.kind is not Topic.DOUBT:
            continue
        seat, trick = question.seat or "", question.trick or 0
        doubted = suspicion_for(judged.deal, question.offence, seat, trick)
        if isinstance(doubted, Finding):
            yield Case(number, doubted, rule_book[doubted.rule], question.sentence)
