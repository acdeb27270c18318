"""The replay, and the review to take home. Nothing is solved here: the analyst is asked."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import url_for

from referee.coach.past_deal import PastDeal
from referee.match.footage import LONGEST_CLIP, Scene, span_of
from referee.match.match import Match
from referee.messages import Message
from referee.review import exports
from referee.review.story import Played, story_of, title_of
from referee.rules.verdict import Json, Verdict
from referee_web.http.current import club
from referee_web.http.languages import said_throughout
from referee_web.http.roles import match_asked_for, visitor
from referee_web.views.deal import DealView

_LEAD_IN = 3  # seconds of video before a deal's first card
_OVERLAP = 5  # seconds by which one clip's start comes before the longest that the last could be


class Review(NamedTuple):
    """The deals of a match that this visitor may review, as far as they have been solved."""

    verdict: Verdict
    solved: list[tuple[Played, Json]]

    @property
    def is_complete(self) -> bool:
        return len(self.solved) == len(self.verdict.deals)


def review_of(match: Match) -> Review:
    deals = _open_to_review(match)
    solved = []
    for number, played in enumerate(deals, 1):
        if analysis := club().analyst.analysis_of(match.id, number, played):
            solved.append((played, analysis))
    standing = match.state.standing_before(len(deals) + 1)
    return Review(standing.verdict(tuple(played.verdict for played in deals)), solved)


def replay_of(match: Match, number: int) -> Json:
    """The titles of all the deals, and the story of this one or the nearest to it."""
    deals = _open_to_review(match)
    stories: list[Json | None] = [None] * len(deals)
    if deals:
        number = max(1, min(number, len(deals)))
        played = deals[number - 1]
        story = story_of(played, club().analyst.analysis_of(match.id, number, played))
        stories[number - 1] = story | {
            "clips": list(_clips(match, number)),
            "canBeTried": PastDeal.of(played) is not None,
        }
    heading = exports.heading_of(match.setup, [title_of(played) for played in deals])
    replay: Json = said_throughout(heading | {"deals": stories, "trouble": trouble_with(match)})
    return replay


def trouble_with(match: Match) -> str:
    if club().analyst.has_failed(match.id):
        return Message("The solver failed on this match, and will try again in two minutes.")
    return ""


def _open_to_review(match: Match) -> list[Played]:
    """Those that have ended (P7). With no camera on, the last may just have been abandoned."""
    row = match_asked_for()
    deals = club().analyst.deals_of(match)
    if visitor().sees_deals_in_play(row) and not row.camera:
        return deals
    return [played for played in deals if played.verdict.ended]


def _clips(match: Match, number: int) -> Iterator[Json]:
    """A deal's video, in as few parts as the limit on a clip allows."""
    span = span_of(match.state, number)
    if not span or not visitor().may_watch(match_asked_for()):
        return
    view = DealView(match, number)
    times = [play.event.at for play in view.deal.plays if play.event.at is not None]
    first_start = max(0, int(min(times, default=0)) - _LEAD_IN)
    _, deal_end = span
    for start in range(first_start, int(deal_end), int(LONGEST_CLIP) - _OVERLAP):
        scene = view.shown(Scene(start, min(deal_end, start + LONGEST_CLIP - 1)))
        if scene:
            clip: Json = {"id_": match.id, "start": start * 1000, "end": int(scene.end * 1000)}
            yield {
                "start": start,
                "video": url_for("video.clip", **clip),
                "frames": url_for("video.frames", **clip),
            }
