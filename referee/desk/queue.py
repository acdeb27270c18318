"""What in a match is waiting for the director."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from referee.desk.cases import Case, cases_of
from referee.table.entries import Attended, Call, Entry
from referee.table.table import Table
from referee.words import Words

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


def open_calls(entries: Sequence[Entry]) -> list[tuple[Entry, Call]]:
    attended = {entry.body.call for entry in entries if isinstance(entry.body, Attended)}
    return [(e, e.body) for e in entries if isinstance(e.body, Call) and e.id not in attended]


def waiting(table: Table, entries: Sequence[Entry]) -> Iterator[Item]:
    for entry, call in open_calls(entries):
        words = call.words or Words("The table has called the director.")
        yield Item(Need.CALL, words, min(call.deal, len(table.deals())), call=entry)
    if table.frozen:
        yield Item(
            Need.FROZEN, Words("The deal is frozen, so play is not followed."), len(table.deals())
        )
    for number, written in enumerate(table.deals(), 1):
        if not written.verdict.open:
            continue
        for case in cases_of(table, number):
            if not case.finding.ruling:
                need = Need.QUESTION if case.doubt else Need.FINDING
                yield Item(need, case.doubt or case.finding.sentence, number, case)
        for asked in written.verdict.questions:
            if asked.kind != "doubt" and (written.verdict.ended or asked.kind not in _NOT_YET):
                trick, seat = (
                    (asked.trick or 0, asked.seat or "") if asked.kind == "card" else (0, "")
                )
                yield Item(Need.QUESTION, asked.sentence, number, trick=trick, seat=seat)
