"""The director's queue, for all tables."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.desk.queue import Item, Need, waiting
from referee.entries import ChangeRequest
from referee.errors import RefereeError
from referee.match.change_requests import if_allowed
from referee.match.match import Match
from referee.messages import Message
from referee.rules.setup import Setup
from referee.rules.verdict import Verdict
from referee.store.log import Log, MatchRow
from referee_vision.camera.process import Health, Status
from referee_web.service.cameras import Cameras
from referee_web.service.open_matches import OpenMatches
from referee_web.service.scoreline import Scorelines
from referee_web.service.wording import sentence

_FAR_BEHIND = 5  # seconds
_LOW_BATTERY = 20  # percent


class DeskLine(NamedTuple):
    """Something that is waiting for the director, with the match that it is in."""

    item: Item
    match: MatchRow
    setup: Setup | None = None
    deal_has_ended: bool = True
    if_allowed: Verdict | None = None  # for a request, unless it can no longer be met


class Desk:
    """Gathers what is waiting from the matches and their cameras."""

    def __init__(
        self, log: Log, matches: OpenMatches, scorelines: Scorelines, cameras: Cameras
    ) -> None:
        self._log = log
        self._matches = matches
        self._scorelines = scorelines
        self._cameras = cameras

    def lines(self, unsettled: Sequence[MatchRow]) -> list[DeskLine]:
        """For every camera and for these matches, the most urgent first."""
        lines = list(self._camera_troubles())
        for row in unsettled:
            try:
                lines += self._matches.derived(row, self._waiting_in)
            except RefereeError as error:
                lines.append(DeskLine(Item(Need.QUESTION, sentence(error.words)), row))
        return sorted(lines, key=lambda line: line.item.need)

    def _waiting_in(self, match: Match, row: MatchRow) -> list[DeskLine]:
        items = list(waiting(match))
        if not items and not row.camera:  # a camera would only unsettle it again
            self._log.mark_settled(row)
        return [
            DeskLine(
                item, row, match.setup, match.state.has_ended(item.deal), _if_allowed(match, item)
            )
            for item in items
        ]

    def _camera_troubles(self) -> Iterator[DeskLine]:
        for match, camera in self._cameras.watching.items():
            status = camera.status
            trouble = _trouble(status)
            if not trouble:
                continue
            row = self._log.match(match)
            if row.owner is None and not self._was_packed_away(row, status):
                yield DeskLine(Item(Need.CAMERA, sentence(trouble)), row)

    def _was_packed_away(self, row: MatchRow, status: Status) -> bool:
        if status.health is not Health.LOST or not row.at_table:
            return False
        return not self._scorelines.in_play_at(row.at_table)


def _if_allowed(match: Match, item: Item) -> Verdict | None:
    with suppress(RefereeError):
        if item.entry and isinstance(item.entry.body, ChangeRequest):
            return if_allowed(match, item.entry.body)
    return None


def _trouble(status: Status) -> str:
    if status.health is Health.LOST or (status.health is Health.ENDED and status.cause):
        return Message("Camera lost: {cause}", cause=status.cause)
    if status.overloaded:
        return Message("Its machine is overloaded, and may miss cards. Move a table to a station")
    if status.behind >= _FAR_BEHIND:
        return Message(
            "The camera is {behind} s behind, and nothing is being dropped", behind=status.behind
        )
    if status.battery is not None and status.battery <= _LOW_BATTERY and not status.charging:
        return Message("The phone's battery is at {battery}%. Plug it in", battery=status.battery)
    return status.video
