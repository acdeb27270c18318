"""The replay, and the review to take home."""

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue

from referee.review import exports
from referee_web.http.current import club
from referee_web.http.downloads import as_download
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_unchanged, version_of
from referee_web.views.match_pages import match_page
from referee_web.views.replay import replay_of, review_of, trouble_with

blueprint = Blueprint(
    "replay",
    __name__,
    static_folder=exports.ASSETS,
    static_url_path="/replay",
    template_folder=exports.ASSETS,
)
_ASK_AGAIN_SOON = {"Refresh": "2"}  # seconds


@blueprint.get("/matches/<int:id_>/replay")
@allow(Who.ANYONE)
def show(id_: int) -> str:
    with club().matches.open(id_) as match:
        return match_page("replay/show.html", match)


@blueprint.get("/matches/<int:id_>/replay.json")
@allow(Who.ANYONE)
def story(id_: int) -> ResponseReturnValue:
    with club().matches.open(id_) as match:
        replay = replay_of(match, request.args.get("deal", 1, int))
    version = version_of(replay)
    return NO_CONTENT if is_unchanged(version) else replay | {"version": version}


@blueprint.get("/matches/<int:id_>/review.<any(json, csv, html):form>")
@allow(Who.ANYONE)
def export(id_: int, form: str) -> ResponseReturnValue:
    with club().matches.open(id_) as match:
        review = review_of(match)
        if not review.is_complete:
            page = match_page(
                "replay/solving.html",
                match,
                done=len(review.solved),
                total=len(review.verdict.deals),
                trouble=trouble_with(match),
            )
            return page, 202, _ASK_AGAIN_SOON
    if form == "json":
        answer = jsonify(exports.as_json(review.verdict, review.solved))
    elif form == "csv":
        answer = Response(exports.as_csv(review.solved), mimetype="text/csv")
    else:
        answer = Response(exports.as_html(match.setup, review.solved), mimetype="text/html")
    return as_download(answer, f"match-{id_}.{form}")
