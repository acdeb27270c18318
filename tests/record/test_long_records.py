"""Work grows in step with a record's length, whichever line is repeated. It is counted."""

import sys

import pytest

from referee import RecordError, format_record, parse_record
from referee.entries import LATEST_EDITION
from referee.inference.editions import EDITIONS
from referee.match import ledger
from referee.report import report
from referee.store.log import typed_entries
from support.helpers import record_text

TWENTY_NINE = "option penalties on-claim; deal N; W contract 17"
LED = f"{TWENTY_NINE}; E play 9H @1"
THUNEE = "deal N; S contract 10"
A_TRICK = f"{THUNEE}; trick E QS 9S AS KS; reveal C"
MOST_GROWTH = 2.1  # for a record twice as long


def lines_run(work):
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return count


def ledger_of(record):
    return ledger.Ledger(record.setup, EDITIONS[LATEST_EDITION], typed_entries(record))


def check_and_export(text):
    record = parse_record(text)
    report(record.judge())
    assert format_record(ledger_of(record).state().record()) == format_record(record)


def growth(work, game, opening, repeated):
    """Between the work of 50 more of each line, and that of 100 more."""
    texts = [
        record_text(";".join([opening, *(";".join([line] * times) for line in repeated)]), game)
        for times in (50, 50, 100, 150)
    ]
    _, least, more, most = (lines_run(lambda text=text: work(text)) for text in texts)
    return (most - least) / (more - least)


@pytest.mark.parametrize(
    ("game", "opening", "repeated"),
    [
        ("twenty-nine", TWENTY_NINE, ["N offence x", "S challenge"]),
        ("twenty-nine", TWENTY_NINE, ["N pair", "twice JH"]),
        ("twenty-nine", TWENTY_NINE, ["took NS 10", "won NS", "last-trick N"]),
        ("twenty-nine", LED, ["S ask", "moved @9"]),
        ("twenty-nine", LED, ["S ask", "N ask"]),
        ("thunee", THUNEE, ["N jodhi 20", "S jodhi 40", "won NS"]),
        ("thunee", A_TRICK, ["N jodhi 20", "E jodhi 40", "dismiss offence N 1"]),
        ("thunee", THUNEE, ["N offence x", "N thunee"]),
        ("twenty-nine", "", ["deal N; moved; S contract 20; won NS"]),
        ("thunee", "", ["deal N; sits N Asha"]),
    ],
)
def test_twice_as_many_lines_are_twice_the_work(game, opening, repeated):
    assert growth(check_and_export, game, opening, repeated) < MOST_GROWTH


def test_too_many_tricks_are_read_in_step_and_refused():
    tricks = ["trick E ? ? ? ?"]
    assert growth(parse_record, "twenty-nine", TWENTY_NINE, tricks) < MOST_GROWTH
    with pytest.raises(RecordError, match="line 13: all 8 tricks"):
        parse_record(record_text(";".join([TWENTY_NINE, *tricks * 9]))).judge()


def test_a_long_stored_deal_is_not_copied_for_each_line(monkeypatch):
    copies = []
    copy = ledger.replace
    monkeypatch.setattr(ledger, "replace", lambda deal, **to: copies.append(1) or copy(deal, **to))
    record = parse_record(record_text(("deal N;" + "N pass;" * 2500) * 2, "thunee"))
    read = ledger_of(record)
    assert tuple(deal.lines for deal in read.deals) == record.deals
    assert len(copies) < 1100
    for length in (2600, 4990):
        assert [len(deal.lines) for deal in read.as_it_was(length).deals] == [2501, length - 2501]
