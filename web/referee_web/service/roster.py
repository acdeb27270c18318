"""The club's players: their careers, and merging or deleting their names."""

from typing import NamedTuple

from referee.desk.erasing import forget_player
from referee.messages import Message
from referee.players.career import Career
from referee.players.library import Library, Player
from referee.review.worker import Job
from referee.store.log import Log
from referee_web.service.analyst import Analyst
from referee_web.service.errors import NotFoundError
from referee_web.service.open_matches import OpenMatches
from referee_web.service.organiser import Organiser

CAREER_MATCHES = 100  # the latest so many


class CareerSoFar(NamedTuple):
    """A career, from those of its matches that the solver has been through."""

    career: Career
    waiting: int  # matches that are still being worked through


class Roster:
    """Those who have played in the club's matches."""

    def __init__(
        self, log: Log, matches: OpenMatches, analyst: Analyst, organiser: Organiser
    ) -> None:
        self.name_changes = 0  # so far, by which an open page knows to show the new names
        self._log = log
        self._library = Library(log)
        self._matches = matches
        self._analyst = analyst
        self._organiser = organiser

    def everyone(self, including: int) -> dict[int, Player]:
        """By id. It refuses if that player is not among them."""
        players = {player.id: player for player in self._library.players()}
        if including not in players:
            raise NotFoundError(Message("There is no such player."))
        return players

    def player(self, id_: int) -> Player:
        return self.everyone(including=id_)[id_]

    def career(self, player: int) -> CareerSoFar:
        """The solver is asked for whatever is missing from it."""
        reviews = self._analyst.reviews
        rows = self._library.matches_of(player, CAREER_MATCHES)
        player_ids = self._library.seats_in([row.id for row in rows])
        career = Career(player)
        waiting = 0
        for row in rows:
            summary = reviews.summary(row)
            if summary:
                keys = {deal["key"] for deal in summary["deals"]}
                given_away = reviews.given_away(keys)
                career.add(row, player_ids[row.id], summary, given_away)
                if keys <= given_away.keys():
                    continue
            self._analyst.want(Job(row.id))
            if not self._analyst.has_failed(row.id):
                waiting += 1
        return CareerSoFar(career, waiting)

    def merge(self, duplicate: int, into: Player) -> None:
        if duplicate != into.id and duplicate not in into.also:
            self._library.merge(self.player(duplicate).id, into.id)
            self._forget_names()

    def separate(self, duplicate: int, out_of: Player) -> None:
        if duplicate in out_of.also:
            self._library.separate(duplicate)
            self._forget_names()

    def delete_name(self, player: Player) -> None:
        forget_player(self._log, player.id)
        self._forget_names()

    def _forget_names(self) -> None:
        """The tournaments go first, as the pages that the matches remember are drawn from them."""
        self._organiser.forget()
        self._matches.forget()
        self.name_changes += 1
