"""What is read or printed afterwards: the history, the score sheet and an incident report."""

from flask import Blueprint, request

from referee.entries import Entry, Filed, Pruned, Role, Video
from referee.match.footage import gaps, overlap, span_of
from referee.match.history import entry_in_words
from referee.match.match import Match
from referee.match.state import not_undone
from referee.observations import Observation, Seen
from referee_web.http.roles import Who, allow
from referee_web.pages.common import match_page
from referee_web.service.club import club
from referee_web.views.deal import DealView

blueprint = Blueprint("printouts", __name__, url_prefix="/matches/<int:id_>")


@blueprint.get("/sheet")
@allow(Who.ANYONE)
def sheet(id_: int) -> str:
    with club().match(id_) as match:
        return match_page("printouts/sheet.html", match, tables=club().passes.of(Role.TABLE))


@blueprint.get("/history")
@allow(Who.OVERSEERS)
def history(id_: int) -> str:
    everything = "all" in request.args
    with club().match(id_) as match:
        standing = {entry.id for entry in not_undone(match.entries)}
        rows = [
            (entry, entry_in_words(match.setup, entry, match.entries), entry.id in standing)
            for entry in reversed(match.entries)
            if everything or _matters(entry)
        ]
        return match_page(
            "printouts/history.html", match, rows=rows, everything=everything, lapsed=_lapsed(match)
        )


def _matters(entry: Entry) -> bool:
    if isinstance(entry.body, Observation):
        return entry.body.kind in (Seen.GAP, Seen.MOVED)
    return (entry.by_a_person or entry.by.role is Role.REFEREE) and not isinstance(
        entry.body, Video | Filed
    )


def _lapsed(match: Match) -> set[str]:
    deals = range(1, len(match.state.deals()) + 1)
    decisions = (decision for n in deals for decision in DealView(match, n).decisions)
    return {decision.entry.id for decision in decisions if decision.lapsed}


@blueprint.get("/deals/<int:number>/report")
@allow(Who.KEEPERS)
def report(id_: int, number: int) -> str:
    with club().match(id_) as match:
        view, span = DealView.of(match, number), span_of(match.state, number)
        videos = [video for video in match.videos if span and overlap(video, span)]
        return match_page(
            "printouts/report.html",
            match,
            number,
            view=view,
            videos=videos,
            gaps=list(gaps((video.start, video.end) for video in videos)),
            pruned={e.body.name for e in match.entries if isinstance(e.body, Pruned)},
            tables=club().passes.of(Role.TABLE),
        )
