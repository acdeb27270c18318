"""Where everybody is to play, in the tournaments that are running and at tonight's club night."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.messages import Message, joined
from referee.players.club_night import Night
from referee.rules.setup import folded
from referee.seats import SEAT_NAMES
from referee.tournament.clock import Reading
from referee.tournament.rounds import Entry, Pairing
from referee.tournament.tournament import Tournament
from referee_web.http.current import club
from referee_web.service import club_nights


class State(StrEnum):
    """How far somebody's latest match has got."""

    TO_PLAY = "to-play"
    WON = "won"
    LOST = "lost"
    OVER = "over"  # with no winner
    NO_MATCH = "no-match"  # a bye, sitting out, or out of a knockout
    NOT_DRAWN = "not-drawn"


class Place(NamedTuple):
    """One entry's or one player's latest match."""

    name: str
    players: Sequence[str]  # of a team that has a name of its own
    event: str
    round: str  # empty until one has been drawn for them
    state: State
    table: int | None = None
    seats: str = ""
    partner: str = ""
    opponents: str = ""
    match: int | None = None
    time_left: Reading | None = None


def all_places(search: str) -> list[Place]:
    """Those that have part of a name, in the order of their names."""
    places: list[Place] = []
    for tournament in club().organiser.running().values():
        entries = (tournament.entries[id_] for id_ in tournament.playing)
        wanted = (entry for entry in entries if _fits(search, entry.name, *entry.players))
        places += [_in_tournament(tournament, entry) for entry in wanted]
    if night := club().nights.tonight():
        places += [place for place in _at_the_night(night) if _fits(search, place.name)]
    return sorted(places, key=lambda place: folded(place.name))


def _fits(search: str, *names: str) -> bool:
    return any(folded(search) in folded(name) for name in names)


def _in_tournament(tournament: Tournament, entry: Entry) -> Place:
    players = entry.players if entry.team else ()
    event = tournament.plan.name
    if not tournament.rounds:
        return Place(entry.name, players, event, "", State.NOT_DRAWN)
    latest = tournament.rounds[-1]
    own = [one for one in tournament.pairings if entry.id in one.entries and not one.is_bye]
    pairing = next((one for one in own if one.is_open or one.round == latest.number), None)
    round_ = tournament.rounds[pairing.round - 1] if pairing else latest
    if pairing is None:
        return Place(entry.name, players, event, round_.title, State.NO_MATCH)
    rows = club().log.among([pairing.match]) if pairing.match and pairing.is_open else []
    return Place(
        entry.name,
        players,
        event,
        round_.title,
        _state_in(pairing, entry.id),
        pairing.table,
        seats=_seats_in_words(tournament.plan.game.sides[pairing.entries.index(entry.id)]),
        opponents=tournament.entries[pairing.other(entry.id)].name,
        match=pairing.match,
        time_left=club().timekeeper.of_match(rows[0]) if rows else None,
    )


def _state_in(pairing: Pairing, entry: int) -> State:
    if pairing.is_open:
        return State.TO_PLAY
    if not pairing.winner:
        return State.OVER
    return State.WON if pairing.winner == entry else State.LOST


def _seats_in_words(seats: str) -> str:
    return joined(" & ", (SEAT_NAMES[seat] for seat in seats))


def _at_the_night(night: Night) -> Iterator[Place]:
    names = club().players.names(
        {*night.present, *(one for b in night.boards for one in b.players)}
    )
    results = club().ladder.results.of([board.match for board in night.boards])
    event, round_ = club_nights.EVENT, Message("Round {number}", number=len(night.rounds))
    latest = {player: board for board in night.boards for player in board.players}
    for player in night.present:
        board = latest.get(player)
        result = results.get(board.match) if board else None
        if night.rounds and player in night.rounds[-1].sitting_out:
            yield Place(names[player], (), event, round_, State.NO_MATCH)
        elif board is None or result is None:
            yield Place(names[player], (), event, "", State.NOT_DRAWN)
        else:
            place = 0 if player in board.sides[0] else 1
            side = board.sides[place]
            states = {None: State.OVER, place: State.WON, 1 - place: State.LOST}
            yield Place(
                names[player],
                (),
                event,
                round_,
                State.TO_PLAY if result.is_in_play else states[result.winner],
                board.table,
                seats=_seats_in_words(night.game.sides[place][side.index(player)]),
                partner=" & ".join(names[other] for other in side if other != player),
                opponents=" & ".join(names[other] for other in board.sides[1 - place]),
                match=board.match,
            )
