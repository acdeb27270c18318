"""What is read or printed afterwards: the history, the score sheet and an incident report."""

from flask import Blueprint, request

from referee.desk.footage import gaps, overlap, span_of
from referee.desk.history import story_of
from referee.store.match import Match
from referee.table.entries import Entry, Filed, Observation, Pruned, Role, Seen, Video
from referee.table.table import not_undone
from referee_web.club import club
from referee_web.deal_view import DealView
from referee_web.pages.common import match_page
from referee_web.roles import Who, allow

blueprint = Blueprint("papers", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/sheet")
@allow(Who.ANYONE)
def sheet(id_: int) -> str:
    with club().match(id_) as match:
        return match_page("sheet.html", match, tables=club().passes.of(Role.TABLE))


@blueprint.get("/history")
@allow(Who.OVERSEERS)
def history(id_: int) -> str:
    everything = "all" in request.args
    with club().match(id_) as match:
        standing = {entry.id for entry in not_undone(match.entries)}
        rows = [
            (entry, story_of(match.setup, entry, match.entries), entry.id in standing)
            for entry in reversed(match.entries)
            if everything or _matters(entry)
        ]
        return match_page(
            "history.html", match, rows=rows, everything=everything, lapsed=_lapsed(match)
        )


def _matters(entry: Entry) -> bool:
    if isinstance(entry.body, Observation):
        return entry.body.kind in (Seen.GAP, Seen.MOVED)
    return (entry.by_a_person or entry.by.role is Role.REFEREE) and not isinstance(
        entry.body, Video | Filed
    )


def _lapsed(match: Match) -> set[str]:
    deals = range(1, len(match.table.deals()) + 1)
    decisions = (decision for n in deals for decision in DealView(match, n).decisions)
    return {decision.entry.id for decision in decisions if decision.lapsed}


@blueprint.get("/deals/<int:number>/report")
@allow(Who.KEEPERS)
def report(id_: int, number: int) -> str:
    with club().match(id_) as match:
        view, span = DealView.of(match, number), span_of(match.table, number)
        videos = [video for video in match.videos if span and overlap(video, span)]
        return match_page(
            "report.html",
            match,
            number,
            view=view,
            videos=videos,
            gaps=list(gaps((video.start, video.end) for video in videos)),
            pruned={e.body.name for e in match.entries if isinstance(e.body, Pruned)},
            tables=club().passes.of(Role.TABLE),
        )
