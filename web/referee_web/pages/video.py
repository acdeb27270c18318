"""The recording, its clips and the stills. A table is given only what it has seen (P7)."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from referee.entries import Video
from referee.match.footage import LONGEST_CLIP, Scene, gaps, unpruned
from referee.match.match import Match
from referee.match.pictures import pictured
from referee.messages import Message
from referee.observations import Observation
from referee.rules.verdict import Json
from referee_vision.video.recording.cutting import Piece
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.video_limit import video_limit
from referee_web.pages.common import match_page, reason_given
from referee_web.service.clips import Cut
from referee_web.service.club import club

blueprint = Blueprint("video", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/video")
@allow(Who.OVERSEERS)
def show(id_: int) -> str:
    pieces = club().archive.pieces(id_)
    with club().match(id_) as match:
        recorded: list[Video | Piece] = [*match.videos, *pieces]  # pruning leaves no gap
        return match_page(
            "video/show.html",
            match,
            **parts_of(pieces),
            gaps=list(gaps((one.start, one.end) for one in recorded)),
            pruned=len(match.videos) - len(unpruned(match.entries)),
        )


@blueprint.post("/video")
@allow(Who.OVERSEERS)
def erase(id_: int) -> ResponseReturnValue:
    stored = club().log.match(id_)
    if stored.camera:
        abort(409, Message("Switch this match's camera off first."))
    if "sure" not in request.form:
        abort(400, Message("Tick the box first, as this cannot be undone."))
    club().archive.erase(id_, visitor().author(stored, reason_given()))
    return redirect(url_for(".show", id_=id_), 303)


def parts_of(pieces: Sequence[Piece], near: float | None = None) -> dict[str, object]:
    """Where each part of a whole recording starts, and the one to show."""
    starts: list[float] = []
    for piece in sorted(pieces, key=lambda piece: piece.start):
        if not starts or piece.start >= starts[-1] + LONGEST_CLIP - 70:  # a reel is about a minute
            starts.append(piece.start)
    start = request.args.get("from", near or next(iter(starts), 0), _seconds)
    return {"starts": starts, "part": Scene(start, start + LONGEST_CLIP - 1)}


def _seconds(text: str) -> float:
    return abs(int(text[:12])) / 1000


def _cut(id_: int, start: int, end: int) -> Cut:
    """Times are in milliseconds."""
    if not 0 < end - start <= LONGEST_CLIP * 1000 or end > 10**12:
        abort(400, Message("A clip may be up to {most:.0f} minutes long.", most=LONGEST_CLIP / 60))
    with club().match(id_) as match:
        if end / 1000 > video_limit(match):
            abort(403, Message("A deal's video is shown to its table once the deal has ended."))
    return club().archive.clips.of(id_, start / 1000, end / 1000) or abort(
        404, Message("There is no video.")
    )


@blueprint.get("/clips/<int:start>-<int:end>.mp4")
@allow(Who.WATCHERS)
def clip(id_: int, start: int, end: int) -> Response:
    name = f"match-{id_}-at-{start // 1000}.mp4"
    answer = send_file(_cut(id_, start, end).path.resolve(), "video/mp4", download_name=name)
    answer.cache_control.private = True
    return answer


@blueprint.get("/clips/<int:start>-<int:end>.json")
@allow(Who.WATCHERS)
def frames(id_: int, start: int, end: int) -> Json:
    return _cut(id_, start, end).clip._asdict()


@blueprint.get("/stills/<name>.jpg")
@allow(Who.KEEPERS)
def still(id_: int, name: str) -> Response:
    with club().match(id_) as match:
        reports = (entry.body for entry in match.entries if isinstance(entry.body, Observation))
        seen = next((seen for seen in reports if seen.still == name), None) or abort(404)
        if seen.at >= video_limit(match) and name not in _asked_about(match):
            abort(404)
    return Response(club().stills.read(name) or abort(404), mimetype="image/jpeg")


def _asked_about(match: Match) -> set[str]:
    """A question needs its picture at once. The cards in people's hands are blanked out of it."""
    deals = enumerate(match.state.spectators_verdict().deals, 1)
    shown = (pictured(match.state, number, q) for number, deal in deals for q in deal.questions)
    return {seen.still for seen in shown if seen}
