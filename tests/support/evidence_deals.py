"""Seeded deals as evidence, through the real tracker, and their marks."""

from referee.cards import Card
from referee.observations import Seen
from referee_vision.tracking.tracker import Tracker
from support.evidence_film import disturbance_for, evidence_of, faults_for
from support.marking import marks
from support.seeded_deals import script_for
from support.table_samples import PosePath

LATE = 1.0  # seconds after a card has left the table, in which it may still be reported


def observed(script, faults, disturbance):
    frames = evidence_of(script, faults, disturbance)
    tracker = Tracker(next(frames))
    return [seen for frame in frames for seen in tracker.update(frame)]


def held_cards(script, observations):
    """Reports that a card lies on the table, made while it was still in its player's fan."""
    fans = [player.fan for player in script.players.values()]
    paths = [PosePath(thing) for thing in script.things if isinstance(thing.what, Card)]
    for seen in observations:
        if seen.kind in (Seen.LANDED, Seen.SHOWN) and seen.card:
            own = (path for path in paths if path.thing.what == seen.card and path.thing.size == 1)
            laid = any(path.since - LATE < seen.at < path.until + LATE for path in own)
            if not laid and any(seen.card in dict(fan.spread_at(seen.at)) for fan in fans):
                yield seen


def marks_for(seed):
    script = script_for(seed)
    disturbance = disturbance_for(seed, script)
    observations = observed(script, faults_for(seed), disturbance)
    got = marks(script.timed, observations)
    got["missed"] = got["offences"] - got["found"] - got["asked"]
    got["held_cards"] = len(list(held_cards(script, observations)))
    got["disturbed"] = int(disturbance.mishap is not None)
    return got
