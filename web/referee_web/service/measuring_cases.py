"""Saves a deal with its video, as a case that the camera can be measured against."""

import json
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZipFile

from referee.desk.measuring_case import calls_of, check_settled, true_record
from referee.match.footage import case_span_of
from referee.messages import Message
from referee.record.writing import format_record
from referee_web.service.clips import Clips
from referee_web.service.deals import check_has_deal
from referee_web.service.errors import NotFoundError
from referee_web.service.open_matches import OpenMatches

_SLACK = 2.0  # seconds from a card to the nearest picture, beyond which it was not recorded
_NO_VIDEO = Message(
    "The video of this deal is missing, in whole or in part, so it cannot be a case."
)


def case_name(match_id: int, number: int) -> str:
    return f"match-{match_id}-deal-{number}"


def zipped_case(matches: OpenMatches, clips: Clips, match_id: int, number: int) -> IO[bytes]:
    """A temporary file, at its end. Whoever sends it closes it."""
    with matches.open(match_id) as match:
        check_has_deal(match, number)
        check_settled(match.state, number)
        plays = match.state.judged(number).deal.plays
        span = case_span_of(match.state, number)
    # It has no sound, in which people say each other's names.
    video = clips.of(match_id, *span, sound=False) if span else None
    times = [play.event.at for play in plays if play.event.at is not None]
    if not video or not all(video.clip.shows(at, within=_SLACK) for at in times):
        raise NotFoundError(_NO_VIDEO)
    with matches.open(match_id) as match:
        record = true_record(match.state, number, video.clip.start)
    name = case_name(match_id, number)
    file = TemporaryFile(dir=video.path.parent)  # noqa: SIM115
    with ZipFile(file, "w") as archive:
        archive.write(video.path, f"{name}.mp4")
        archive.writestr(f"{name}.calls", format_record(calls_of(record)))
        archive.writestr(f"{name}.record", format_record(record))
        archive.writestr(f"{name}.json", json.dumps(record.judge().to_json()))
    return file
