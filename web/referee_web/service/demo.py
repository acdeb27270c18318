"""Matches on the simulated table. The players use call cards, so nothing is tapped in."""

import threading
from dataclasses import replace
from itertools import count
from pathlib import Path

from referee.events import Verb
from referee.lists.entry_lists import TypedEntry
from referee.record.reading import read_record
from referee.record.record import Record
from referee.record.writing import format_record
from referee.tournament import directing
from referee.tournament.plan import Format, Plan
from referee.tournament.steps import Step
from referee.tournament.tournament import Tournament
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
    table = club.passes.for_table_named("1").holder
    setup = read_record(RECORD).setup
    return club.starter.start(setup, source=str(RECORD), at_table=table, directed=True)


def start_tournament(club: Club, table_count: int) -> int:
    """A knockout, with two teams for each table and one deal for each match."""
    game = read_record(RECORD).setup.game
    plan = Plan("The Demo Cup", game.name, Format.KNOCKOUT, {"ends": "deals", "deals": "1"})
    id_ = club.organiser.create(plan, table_count, by="")
    players = iter(_PLAYERS.split())
    teams = _TEAMS.split()[: 2 * table_count]
    entries = [TypedEntry(team, [next(players), next(players)]) for team in teams]
    club.organiser.enter(id_, entries, by="")
    return id_


def direct(club: Club, id_: int, stopping: threading.Event) -> str | None:
    """Does what a director would between rounds. Returns the winner's name."""
    record = read_record(RECORD)
    numbers = count()

    def next_source(_: object) -> str:
        number = next(numbers)
        path = club.log.path.with_name(f"match-{number}.record")
        path.write_text(format_record(_one_deal_of(record, number)), "utf-8")
        return str(path)

    while not (tournament := club.organiser.tournament(id_)).is_over:
        if tournament.next_draw:
            club.organiser.do(id_, _draw_next_round, by="")
        club.organiser.start_matches(id_, by="", source_for=next_source, is_sure=True)
        if stopping.wait(_BETWEEN_ROUNDS):
            return None
    return tournament.winner.name if tournament.winner else None


def _draw_next_round(tournament: Tournament) -> list[Step]:
    return directing.draw(tournament, len(tournament.rounds) + 1)


def _one_deal_of(record: Record, match_number: int) -> Record:
    """The deals take turns, and every other match has no double, so that the scores vary."""
    honest_deals = record.deals[1:]  # the first has an offence
    events = honest_deals[match_number % len(honest_deals)]
    if match_number % 2 == 0:
        events = tuple(event for event in events if event.verb is not Verb.DOUBLE)
    return replace(record, deals=(events,))
