"""A match on the simulated table. The demo's only other part is to tap in what is said aloud."""

import threading
import time
from pathlib import Path

from referee.events import Verb
from referee.record.reading import read_record
from referee.record.record import Record
from referee.store.log import new_id
from referee.table.entries import Entry, Role, Tap
from referee_web.club import Club

RECORD = Path(__file__).with_name("demo.record")
_SPOKEN = (Verb.DEAL, Verb.CONTRACT, Verb.DOUBLE)


def start_demo(club: Club) -> int:
    record = read_record(RECORD)
    table = club.passes.grant(Role.TABLE, "1")
    match = club.start(record.setup, str(RECORD), [], at_table=table.holder, directed=True)
    threading.Thread(target=_call_contracts, args=(club, match, record), daemon=True).start()
    return match


def _call_contracts(club: Club, id_: int, record: Record) -> None:
    for number, events in enumerate(record.deals, 1):
        while not _call_if_dealt(club, id_, number, [Tap(number, e) for e in events]):
            time.sleep(0.5)


def _call_if_dealt(club: Club, id_: int, number: int, taps: list[Tap]) -> bool:
    with club.match(id_) as match:
        if match.table.deals_begun < number:
            return False
        deals = match.table.deals()
        if len(deals) < number or deals[number - 1].deal.bidder is None:  # a visitor was quicker
            for tap in taps:
                if tap.event.verb in _SPOKEN:
                    match.add(Entry(new_id(), tap))
    return True
