"""Copies what a director types in a tournament into the matches, so that there is one result."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.entries import Author, Body, Entry, Hidden, Undo
from referee.events import FinalScore
from referee.match.match import Match
from referee.players.members import Members
from referee.rules.setup import Setup
from referee.store.log import Log, new_id
from referee.tournament import directing
from referee.tournament.rounds import Pairing
from referee.tournament.tournament import Tournament
from referee_web.service.keeping import Keeping
from referee_web.service.open_matches import OpenMatches

_OWN = "tournament-"  # how the ids of the entries that are made here begin


class _Typed(NamedTuple):
    """A pairing's typed result, and the match that was started for it, if any."""

    pairing: str
    match: int | None
    given: FinalScore


def setup_for(members: Members, tournament: Tournament, pairing: Pairing) -> Setup:
    """A name that stands in for a team's unnamed player is a guest's."""
    setup = directing.setup_of(tournament, pairing)
    ids = {
        seat: setup.player_ids.get(seat) or members.find_or_add_guest(name)
        for seat, name in setup.players.items()
    }
    return replace(setup, player_ids=ids)


class TypedResults:
    """A pairing that has no match is given one, which holds only its result."""

    def __init__(self, log: Log, matches: OpenMatches, keeping: Keeping) -> None:
        self._log = log
        self._matches = matches
        self._keeping = keeping

    def copy(
        self,
        id_: int,
        before: Tournament | None,
        now: Tournament,
        by: Author,
        retyped: Collection[tuple[int, int]] = (),
    ) -> None:
        """Copies what has changed, and the rounds and boards that were `retyped`.

        With nothing `before`, it copies whatever a crash kept from being copied.
        """
        old, new = _typed_in(before) if before else {}, _typed_in(now)
        for name, typed in old.items():
            has_its_match = name in new and new[name].match == typed.match
            if not has_its_match and (match := self._match_for(id_, typed)):
                self._show(match, None, by)
        for pairing in now.pairings:
            wanted = new.get(pairing.name)
            is_new = wanted != old.get(pairing.name) or (pairing.round, pairing.board) in retyped
            if wanted is None or not is_new:
                continue
            if match := self._match_for(id_, wanted):
                self._show(match, wanted.given, by)
            else:
                self._log.start(
                    setup_for(Members(self._log), now, pairing),
                    [Entry(_OWN + new_id(), wanted.given, by)],
                    directed=True,
                    event=now.plan.name,
                    tournament=id_,
                    pairing=pairing.name,
                )

    def _match_for(self, id_: int, typed: _Typed) -> int | None:
        if typed.match:
            found = self._log.among([typed.match])
        else:
            found = self._log.matches(
                "tournament and tournament = ? and pairing = ?", [id_, typed.pairing]
            )
        return found[0].id if found else None

    def _show(self, id_: int, given: FinalScore | None, by: Author) -> None:
        row = self._log.match(id_)
        if row.pairing is None and not self._matches.is_sound(row):
            return  # a damaged match's result can still be typed
        with self._matches.open(id_) as match:
            bodies = _to_show(match, given, is_only_a_result=row.pairing is not None)
            act = _OWN + new_id()
            if bodies:
                match.add(*(Entry(f"{act}+{n}", body, by) for n, body in enumerate(bodies, 1)))
            is_closed = match.state.was_closed
        if bodies and is_closed:
            self._keeping.after_a_stop(row)
        elif bodies:
            self._keeping.after_reopening(row)


def _typed_in(tournament: Tournament) -> dict[str, _Typed]:
    """By the pairing's name."""
    found = {}
    for pairing in tournament.pairings:
        given = None if pairing.is_bye else directing.final_score_of(tournament, pairing)
        if given:
            found[pairing.name] = _Typed(pairing.name, pairing.match, given)
    return found


def _to_show(match: Match, given: FinalScore | None, is_only_a_result: bool) -> Sequence[Body]:
    """What a table itself agreed stays underneath, and counts again if this is taken back."""
    standing = [entry for entry, _ in match.index.standing_of(FinalScore)]
    standing += [entry for entry, _ in match.index.standing_of(Hidden)]
    own = [entry for entry in standing if entry.id.startswith(_OWN)]
    wanted: list[Body] = [given] if given else []
    if is_only_a_result and not given:
        wanted = [Hidden()]
    if [entry.body for entry in own] == wanted:
        return []
    return [*(Undo(entry.id) for entry in own), *wanted]
