"""Who sits where in a stored match. Its log holds the players' ids, and never their names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import sqlite_utils

from referee.entries import Entry, Seating, not_undone
from referee.rules.setup import Setup
from referee.store.players import Identity, find_or_add_player


def seatings_of(db: sqlite_utils.Database, setup: Setup) -> list[Seating]:
    """For a new match: one for its first deal, and one for each change of players after it.

    A name is looked up only if it came without an id.
    """
    seatings = []
    for deal in (1, *(earlier.last_deal + 1 for earlier in setup.earlier_players)):
        names = setup.in_deal(deal).players
        known = {} if setup.earlier_players else setup.player_ids
        ids = {
            seat: known.get(seat) or find_or_add_player(db, names[seat])
            for seat in {**names, **known}
        }
        seatings.append(Seating(deal, ids))
    return seatings


def standing_seatings(first: Mapping[str, int], entries: Sequence[Entry]) -> list[Seating]:
    """`first` is from the match's start. The last of them says who sits where now."""
    seatings = [Seating(1, first)]
    if any(isinstance(entry.body, Seating) for entry in entries):  # which is seldom
        seatings += [one.body for one in not_undone(entries) if isinstance(one.body, Seating)]
    return seatings


def seated(setup: Setup, seatings: Sequence[Seating], known: Mapping[int, Identity]) -> Setup:
    setup = setup.reseated((one.deal, with_names(one, known).names) for one in seatings)
    ids = {seat: known[id_].id for seat, id_ in seatings[-1].players.items()}
    return replace(setup, player_ids=ids)


def with_names(seating: Seating, known: Mapping[int, Identity]) -> Seating:
    names = {seat: known[id_].name for seat, id_ in seating.players.items()}
    return replace(seating, names=names)


def list_players(db: sqlite_utils.Database, match: int, seating: Seating) -> None:
    """The library finds a match by these, and so by those who finish it."""
    db.execute("delete from seats where match = ?", [match])
    rows = [(match, seat, player) for seat, player in seating.players.items()]
    db.conn.executemany("insert into seats (match, seat, player) values (?, ?, ?)", rows)
