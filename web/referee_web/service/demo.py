"""Matches on the simulated table. The players use call cards, so nothing is tapped in."""

import threading
from dataclasses import replace
from itertools import count
from pathlib import Path

from referee.entries import Role
from referee.events import Verb
from referee.record.reading import read_record
from referee.record.writing import format_record
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee_web.service.club import Club

RECORD = Path(__file__).with_name("demo.record")
MOST_TABLES = 8
_TEAMS = (
    "Kingfishers Tigers Mynahs Jackals Herons Cobras Hilsas Langurs "
    "Koels Otters Geckos Bulbuls Drongos Civets Egrets Pangolins"
)
_PLAYERS = (
    "Asha Bilal Chitra Dev Esha Farid Gita Hari Ila Jamal Kavya Lokesh Mira Nasir Oishi Pranav "
    "Rani Sami Tara Uday Vani Wasim Yamini Zahir Anil Bina Charu Dipu Ekta Firoz Gopal Hema"
)
_BETWEEN_ROUNDS = 4.0  # seconds


def start_match(club: Club) -> int:
    table = club.passes.grant(Role.TABLE, "1").holder
    return club.start(read_record(RECORD).setup, str(RECORD), [], at_table=table, directed=True)


def start_tournament(club: Club, tables: int) -> int:
    """A knockout, with two teams for each table and one deal for each match."""
    plan = Plan("The Demo Cup", "twenty-nine", Format.KNOCKOUT, {"ends": "deals", "deals": "1"})
    id_, players = club.organiser.found(plan, tables, ""), iter(_PLAYERS.split())
    teams = _TEAMS.split()[: 2 * tables]
    entries = [steps.Entered(team, [next(players), next(players)]) for team in teams]
    club.organiser.do(id_, lambda tournament: directing.enter(tournament, entries), "")
    return id_


def direct(club: Club, id_: int, stopping: threading.Event) -> str | None:
    """Does what a director would between rounds. Returns the winner."""
    record, numbers = read_record(RECORD), count()

    def next_deal(_: object) -> str:
        number = next(numbers)
        events = record.deals[1 + number % (len(record.deals) - 1)]  # the first has an offence
        deal = tuple(event for event in events if event.verb is not Verb.DOUBLE or number % 2)
        path = club.log.path.with_name(f"match-{number}.record")
        path.write_text(format_record(replace(record, deals=(deal,))), "utf-8")
        return str(path)

    while not (tournament := club.organiser.tournament(id_)).is_over:
        if tournament.next_draw:
            club.organiser.do(id_, lambda now: directing.draw(now, len(now.rounds) + 1), "")
        club.organiser.start_matches(id_, "", next_deal)
        if stopping.wait(_BETWEEN_ROUNDS):
            return None
    return tournament.winner.name if tournament.winner else None
