"""The replay, and the review to take home. Nothing is solved here: the analyst is asked."""

from collections.abc import Iterator

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from referee.match.footage import LONGEST_CLIP, Scene, span_of
from referee.match.match import Match
from referee.messages import Message
from referee.review import exports
from referee.review.story import Played, key_of, played_in, story_of, title_of
from referee.review.worker import Job
from referee.rules.verdict import Json
from referee_web.http.languages import said_throughout
from referee_web.http.roles import Who, allow, visitor
from referee_web.pages.common import match_page, version_of
from referee_web.service.club import club
from referee_web.views.deal import DealView

blueprint = Blueprint(
    "replay",
    __name__,
    static_folder=exports.ASSETS,
    static_url_path="/replay",
    template_folder=exports.ASSETS,
)
_TROUBLE = Message("The solver failed on this match, and will try again in two minutes.")


def _open_to_review(match: Match) -> list[Played]:
    """P7. The last deal of a match that nobody is filming may simply have been left unfinished."""
    stored = club().log.match(match.id)
    everything = visitor().sees_deals_in_play(stored) and not stored.camera
    return [played for played in played_in(match.state) if everything or played.verdict.ended]


def _analysis(id_: int, number: int, played: Played) -> Json | None:
    if (found := club().analyst.reviews.analysis(key_of(played))) is None:
        club().analyst.want(Job(id_, number))
    return found


@blueprint.get("/matches/<int:id_>/replay")
@allow(Who.ANYONE)
def show(id_: int) -> str:
    with club().match(id_) as match:
        return match_page("replay/show.html", match)


@blueprint.get("/matches/<int:id_>/replay.json")
@allow(Who.ANYONE)
def told(id_: int) -> ResponseReturnValue:
    with club().match(id_) as match:
        deals = _open_to_review(match)
        number = max(1, min(request.args.get("deal", 1, int), len(deals)))
        found = exports.heading_of(match.setup, [title_of(played) for played in deals])
        found["deals"] = [None] * len(deals)
        for played in deals[number - 1 : number]:
            story = story_of(played, _analysis(id_, number, played))
            found["deals"][number - 1] = story | {"clips": list(_clips(match, number))}
    found["trouble"] = _TROUBLE if club().analyst.has_failed(id_) else ""
    found = said_throughout(found)
    version = version_of(found)
    return ("", 204) if request.args.get("since") == version else found | {"version": version}


def _clips(match: Match, number: int) -> Iterator[Json]:
    """A deal's video, in as few parts as the limit on a clip allows."""
    times = [play.event.at for play in match.state.deals()[number - 1].deal.plays]
    first, span = (
        min((at for at in times if at is not None), default=0),
        span_of(match.state, number),
    )
    if not span or not visitor().may_watch(club().log.match(match.id)):
        return
    for start in range(max(0, int(first) - 3), int(span[1]), int(LONGEST_CLIP) - 5):
        end = min(span[1], start + LONGEST_CLIP - 1)
        if scene := DealView(match, number).shown(Scene(start, end)):
            video, frames = (
                url_for(page, id_=match.id, start=start * 1000, end=int(scene.end * 1000))
                for page in ("video.clip", "video.frames")
            )
            yield {"start": start, "video": video, "frames": frames}


@blueprint.get("/matches/<int:id_>/review.<any(json, csv, html):form>")
@allow(Who.ANYONE)
def export(id_: int, form: str) -> ResponseReturnValue:
    with club().match(id_) as match:
        deals = _open_to_review(match)
        found = [(played, _analysis(id_, n, played)) for n, played in enumerate(deals, 1)]
        ready = [(played, analysis) for played, analysis in found if analysis]
        if len(ready) < len(deals):
            trouble = _TROUBLE if club().analyst.has_failed(id_) else ""
            page = match_page(
                "replay/solving.html", match, done=len(ready), of=len(deals), trouble=trouble
            )
            return page, 202, {"Refresh": "2"}
        standing = match.state.standing_before(len(deals) + 1)
    if form == "json":
        verdict = standing.verdict(tuple(played.verdict for played in deals))
        answer = jsonify(exports.as_json(verdict, ready))
    elif form == "csv":
        answer = Response(exports.as_csv(ready), mimetype="text/csv")
    else:
        answer = Response(exports.as_html(match.setup, ready), mimetype="text/html")
    answer.headers["Content-Disposition"] = f"attachment; filename=match-{id_}.{form}"
    return answer
