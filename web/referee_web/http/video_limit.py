"""How far into a match's video and stills this visitor may look (P7)."""

from datetime import UTC, datetime
from math import inf

from referee.desk.public_video import idle_for, public_until
from referee.match.match import Match
from referee_web.http.current import club
from referee_web.http.roles import visitor


def video_limit(match: Match) -> float:
    """On the match's clock."""
    if visitor().sees_deals_in_play(club().log.match(match.id)):
        return inf
    return public_until(match.state, idle_for(match.entries, datetime.now(UTC)))
