"""How a cause and a score are written, wherever they are shown."""

from referee.messages import Message, capitalised, unstopped
from referee.rules.variant import variant_of
from referee.rules.verdict import Verdict


def sentence(words: str) -> str:
    """With a capital letter and a full stop."""
    if words.endswith("?"):
        return capitalised(words)
    bare = capitalised(unstopped(words))
    # What has no translation keeps its English full stop.
    return Message("{words}.", words=bare) if isinstance(words, Message) else f"{bare}."


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def written_score(verdict: Verdict, side: str) -> str:
    """Balls only go up, so they need no sign. A walkover has no score."""
    if verdict.final_score and not verdict.final_score.score:
        return ""
    points = verdict.score[side]
    return str(points) if variant_of(verdict.setup).scores_in_balls else signed(points)
