"""What in a match is waiting for the director."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from referee.desk.cases import Case, cases_of
from referee.entries import Attended, Entry, Summons
from referee.match.state import MatchState
from referee.messages import Message

# While a deal is in play, these only say that it has not ended.
_NOT_YET = ("unfinished", "contract")


class Need(IntEnum):
    """The most urgent first."""

    CALL = 1
    FROZEN = 2
    CAMERA = 3
    FINDING = 4
    QUESTION = 5


class Item(NamedTuple):
    need: Need
    sentence: str
    deal: int = 0
    case: Case | None = None
    call: Entry | None = None
    trick: int = 0
    seat: str = ""


def open_calls(entries: Sequence[Entry]) -> list[tuple[Entry, Summons]]:
    attended = {entry.body.call for entry in entries if isinstance(entry.body, Attended)}
    return [(e, e.body) for e in entries if isinstance(e.body, Summons) and e.id not in attended]


def waiting(state: MatchState, entries: Sequence[Entry]) -> Iterator[Item]:
    for entry, call in open_calls(entries):
        words = call.words or Message("The table has called the director.")
        yield Item(Need.CALL, words, min(call.deal, len(state.deals())), call=entry)
    if state.frozen:
        yield Item(
            Need.FROZEN, Message("The deal is frozen, so play is not followed."), len(state.deals())
        )
    for number, written in enumerate(state.deals(), 1):
        if not written.verdict.open:
            continue
        for case in cases_of(state, number):
            if not case.finding.ruling:
                need = Need.QUESTION if case.doubt else Need.FINDING
                yield Item(need, case.doubt or case.finding.sentence, number, case)
        for asked in written.verdict.questions:
            if asked.kind != "doubt" and (written.verdict.ended or asked.kind not in _NOT_YET):
                trick, seat = (
                    (asked.trick or 0, asked.seat or "") if asked.kind == "card" else (0, "")
                )
                yield Item(Need.QUESTION, asked.sentence, number, trick=trick, seat=seat)
