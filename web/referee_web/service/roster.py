"""The club's players: their careers, and changing, merging or deleting their names."""

from typing import NamedTuple

from referee.coach.worker import Job
from referee.desk.erasing import forget_player
from referee.entries import Author
from referee.messages import Message
from referee.players.career import Career
from referee.players.members import Members, Membership, Player
from referee.store.log import Log
from referee_web.service.analyst import Analyst
from referee_web.service.errors import NotFoundError
from referee_web.service.ladder_keeper import LadderKeeper
from referee_web.service.open_matches import OpenMatches
from referee_web.service.organiser import Organiser
from referee_web.service.uploads import Uploads

CAREER_MATCHES = 100  # the latest so many are listed, and have their deals looked into


class CareerSoFar(NamedTuple):
    """A career, with the deals of those of its matches that the solver has been through."""

    career: Career
    waiting: int  # matches that are still being worked through


class Roster:
    """The club's members and guests."""

    def __init__(
        self,
        log: Log,
        matches: OpenMatches,
        analyst: Analyst,
        ladder: LadderKeeper,
        organiser: Organiser,
        uploads: Uploads,
    ) -> None:
        self.name_changes = 0  # so far, by which an open page knows to show the new names
        self._log = log
        self._members = Members(log)
        self._matches = matches
        self._analyst = analyst
        self._ladder = ladder
        self._organiser = organiser
        self._uploads = uploads

    def everyone(self, including: int) -> dict[int, Player]:
        """By id. It refuses if that player is not among them."""
        players = self._members.everyone()
        if including not in players:
            raise NotFoundError(Message("There is no such player."))
        return players

    def player(self, id_: int) -> Player:
        return self.everyone(including=id_)[id_]

    def career(self, player: int) -> CareerSoFar:
        """The solver is asked for whatever is missing from it."""
        ladder = self._ladder.current()
        results = ladder.results_of(player)
        career = Career(player, results)
        for game, in_game in career.games.items():
            in_game.ratings = ladder.history_of(player, game)
        reviews = self._analyst.reviews
        with_deals = {one.match: one for one in results[:CAREER_MATCHES] if one.has_deals}
        missing = []
        for row in self._log.among(list(with_deals)):
            if summary := reviews.summary(row):
                keys = {deal["key"] for deal in summary["deals"]}
                given_away = reviews.given_away(keys)
                career.add_deals(with_deals[row.id], summary, given_away)
                if keys <= given_away.keys():
                    continue
            if not self._analyst.has_failed(row.id):
                missing.append(Job(row.id))
        self._analyst.want(missing)
        return CareerSoFar(career, len(missing))

    def set_membership(self, player: int, membership: Membership) -> None:
        self._members.set_membership(player, membership)
        self.name_changes += 1

    def rename(self, player: Player, name: str) -> None:
        if name != player.name:
            self._members.rename(player.id, name)
            self._forget_names()

    def merge(self, duplicate: int, into: Player) -> None:
        if duplicate != into.id and duplicate not in into.also:
            self._members.merge(self.player(duplicate).id, into.id)
            self._forget_names()

    def separate(self, duplicate: int, out_of: Player) -> None:
        if duplicate in out_of.also:
            self._members.separate(duplicate)
            self._forget_names()

    def delete_name(self, player: Player, by: Author) -> None:
        """Their uploads go too, as nobody could open them again."""
        self._uploads.remove_all_of([player.id, *player.also], by)
        forget_player(self._log, player.id)
        self._forget_names()

    def _forget_names(self) -> None:
        """The tournaments go first, as the pages that the matches remember are drawn from them."""
        self._organiser.forget()
        self._matches.forget()
        self.name_changes += 1
