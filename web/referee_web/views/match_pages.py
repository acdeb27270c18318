"""What every page of a match is given."""

from collections.abc import Callable

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.match.match import Match
from referee.messages import recalled
from referee.store.log import MatchRow
from referee_web.http.current import club
from referee_web.http.roles import match_asked_for, visitor
from referee_web.http.versions import if_changed, version_of
from referee_web.views import Context
from referee_web.views.match import MatchView


def match_page(template: str, match: Match, deal: int | None = None, /, **more: object) -> str:
    camera = club().cameras.of(match.id)
    row = club().log.match(match.id)
    if row.reading:
        row = row._replace(reading=recalled(row.reading))
    return render_template(
        template,
        match=MatchView.of(match, deal),
        camera=camera.status if camera else None,
        match_row=row,
        role=visitor().role_in(row),
        may_judge=visitor().may_judge(row),
        seen=len(match.by_people),
        time_left=club().timekeeper.of_match(row),
        **more,
    )


def live_page(
    template: str, id_: int, more: Callable[[Match], Context] = lambda _: {}, follows: bool = False
) -> ResponseReturnValue:
    """It keeps itself up to date. One that `follows` leads on to its table's next match."""
    row = match_asked_for()
    camera = club().cameras.of(id_)
    following = _address_of_next_match(row) if follows else None
    # A count of entries would show when a tap had set off a second, hidden one (P7).
    status, time_left = camera.status if camera else None, club().timekeeper.of_match(row)
    version = version_of(row, visitor().role_in(row), following, status, time_left)

    def draw() -> str:
        deal = request.args.get("deal", type=int)
        with club().matches.open(id_) as match:
            return match_page(
                template, match, deal, version=version, following=following, **more(match)
            )

    return if_changed(version, draw)


def _address_of_next_match(row: MatchRow) -> str | None:
    newest = club().log.newest_at(row.at_table) if row.at_table else None
    if newest is None or newest.id == row.id:
        return None
    return url_for(request.endpoint or "", id_=newest.id)
