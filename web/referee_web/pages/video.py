"""The recording, its clips and the stills. A table is given only what it has seen (P7)."""

from flask import Blueprint, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from referee.messages import Message
from referee.rules.verdict import Json
from referee_web.forms.acts import check_is_sure, reason_given
from referee_web.forms.video import span_asked_for, start_asked_for
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.downloads import as_picture
from referee_web.http.roles import Who, allow, match_asked_for, visitor
from referee_web.http.video_limit import video_limit
from referee_web.service.clips import ClipFile
from referee_web.views.match_pages import match_page
from referee_web.views.video import may_see_still, recording_context

blueprint = Blueprint("video", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/video")
@allow(Who.OVERSEERS)
def show(id_: int) -> str:
    with club().matches.open(id_) as match:
        return match_page("video/show.html", match, **recording_context(match, start_asked_for()))


@blueprint.post("/video")
@allow(Who.OVERSEERS)
def erase(id_: int) -> ResponseReturnValue:
    club().archive.check_may_erase(id_)
    check_is_sure()
    club().archive.erase(id_, visitor().author(match_asked_for(), reason_given()))
    return go_to(".show", id_=id_)


@blueprint.get("/clips/<int:start>-<int:end>.mp4")
@allow(Who.WATCHERS)
def clip(id_: int, start: int, end: int) -> ResponseReturnValue:
    """With `?cut=`, the address names fixed bytes. Parts are sent only from such an address."""
    digest = request.args.get("cut")
    file = _clip_file(id_, start, end, digest)
    if not digest and "Range" in request.headers:
        return redirect(_fixed_address(id_, start, end, file))
    name = f"match-{id_}-at-{start // 1000}.mp4"
    answer = send_file(file.path.resolve(), "video/mp4", download_name=name, etag=file.digest)
    answer.cache_control.private = True
    return answer


@blueprint.get("/clips/<int:start>-<int:end>.json")
@allow(Who.WATCHERS)
def frames(id_: int, start: int, end: int) -> Json:
    file = _clip_file(id_, start, end)
    return {**file.clip._asdict(), "video": _fixed_address(id_, start, end, file)}


def _fixed_address(id_: int, start: int, end: int, file: ClipFile) -> str:
    return url_for(".clip", id_=id_, start=start, end=end, cut=file.digest)


def _clip_file(
    id_: int, start_milliseconds: int, end_milliseconds: int, digest: str | None = None
) -> ClipFile:
    start, end = span_asked_for(start_milliseconds, end_milliseconds)
    with club().matches.open(id_) as match:
        if end > video_limit(match):
            abort(403, Message("A deal's video is shown to its table once the deal has ended."))
    clips = club().archive.clips
    if digest:
        file = clips.exactly(id_, start, end, digest)
        return file or abort(410, Message("That clip is no longer kept. Open its page again."))
    return clips.of(id_, start, end) or abort(404, Message("There is no video."))


@blueprint.get("/stills/<name>.jpg")
@allow(Who.KEEPERS)
def still(id_: int, name: str) -> ResponseReturnValue:
    with club().matches.open(id_) as match:
        if not may_see_still(match, name):
            abort(404)
    return as_picture(club().stills.read(name) or abort(404))
