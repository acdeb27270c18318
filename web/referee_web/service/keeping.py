"""How each match is kept: by camera, card by card or by score."""

from referee.errors import RefereeError
from referee.match.powers import NotAllowedError
from referee.match.state import MatchState
from referee.messages import Message
from referee.store.log import KeptBy, Log, MatchRow
from referee.store.tables import Tables
from referee_vision.video.sources import is_live
from referee_web.service.cameras import Cameras


def kept_by(row: MatchRow, state: MatchState) -> KeptBy:
    """Where nobody has chosen, a match goes on as it has been kept so far."""
    if row.camera:
        return KeptBy.CAMERA
    if row.kept_by in (KeptBy.CARDS, KeptBy.SCORE):
        return row.kept_by
    has_cards = any(judged.deal.plays for judged in reversed(state.deals()))
    return KeptBy.CARDS if has_cards or row.reading else KeptBy.SCORE


class Keeping:
    """Changes a match's way of being kept, and switches its camera to suit."""

    def __init__(self, log: Log, cameras: Cameras) -> None:
        self._log = log
        self._cameras = cameras

    def choose(self, row: MatchRow, way: KeptBy, may_judge: bool) -> None:
        if way is KeptBy.CAMERA:
            self._switch_on(row)
        elif row.camera:
            if not may_judge and self._cameras.is_working(row.id):
                raise NotAllowedError(
                    Message("This table's camera is working, so only the director can change it.")
                )
            self._cameras.change(row.id, None)
        self._log.change(row.id, kept_by=way)

    def after_a_stop(self, row: MatchRow) -> None:
        """A match that is over need not be filmed."""
        if row.camera and is_live(row.camera):
            self._cameras.change(row.id, None)
            self._log.change(row.id, kept_by=KeptBy.CAMERA)

    def after_reopening(self, row: MatchRow) -> None:
        if row.kept_by is KeptBy.CAMERA and self._has_a_camera_waiting(row):
            self._switch_on(row)

    def _switch_on(self, row: MatchRow) -> None:
        if row.camera:
            return
        if not self._has_a_camera_waiting(row):
            raise RefereeError(
                Message("this table has no camera. The director can set one up, under Tables")
            )
        self._cameras.begin(row, None)

    def _has_a_camera_waiting(self, row: MatchRow) -> bool:
        """A table's camera is for its newest match."""
        newest = self._log.newest_at(row.at_table) if row.at_table else None
        if newest is None or newest.id != row.id:
            return False
        return bool(Tables(self._log).all()[row.at_table or 0].camera)
