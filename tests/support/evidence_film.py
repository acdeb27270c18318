"""A script as frames of evidence, with the reader's faults and a disturbed camera."""

from cmath import rect
from enum import Enum
from math import inf, pi
from random import Random
from typing import NamedTuple

from referee.events import Verb
from referee_vision.evidence import Evidence
from support.misreading import Faults
from support.sighting import Projection, SimulatedArms, SimulatedBacks, SimulatedIndices
from support.table_samples import TableSampler

SIZE, CARD_LENGTH = (1280, 720), 103  # pixels
MOST_FAULTS = 2  # times the average table's
DISTURBED = 0.2  # of the deals
BLINK = 0.4  # seconds for which the picture may be lost without a gap


class Mishap(Enum):
    """What befalls the camera, with the least and most seconds for which it sees nothing."""

    GAP = 0.5, 8
    KNOCK = 0.1, 0.8
    TABLE_LOST = 2, 4


class Disturbance(NamedTuple):
    """A mishap, and when the camera is blind."""

    mishap: Mishap | None = None
    since: float = inf
    until: float = inf


def disturbance_for(seed, script):
    rng = Random(f"mishap {seed}")
    if rng.random() >= DISTURBED:
        return Disturbance()
    last_play = max(event.at for event in script.timed.deals[-1] if event.verb is Verb.PLAY)
    mishap, since = rng.choice(list(Mishap)), rng.uniform(1, last_play)
    return Disturbance(mishap, since, since + rng.uniform(*mishap.value))


def faults_for(seed):
    """Tables run evenly from no faults to twice the average."""
    return Faults().times(Random(f"faults {seed}").uniform(0, MOST_FAULTS))


def evidence_of(script, faults, disturbance):
    rng, sampler = Random(f"evidence {script.seed}"), TableSampler(script)
    middle = complex(*SIZE) / 2 + rect(0.4 * CARD_LENGTH * rng.random(), rng.uniform(-pi, pi))
    projection = Projection(SIZE, middle, rect(CARD_LENGTH, rng.gauss(0, 0.1)))
    indices = SimulatedIndices(rng, faults, list(script.players))
    backs, arms = SimulatedBacks(rng, faults), SimulatedArms(rng, faults)
    mishap, since, until = disturbance
    for now in sampler.moments():
        if since <= now < until:
            continue
        if mishap and now >= until:
            projection, after_gap = _moved(rng, projection, mishap), until - since > BLINK
            if mishap is Mishap.TABLE_LOST:
                indices.forget()
                backs.forget()
                yield Evidence(until, SIZE, CARD_LENGTH, table_lost=True)
            else:
                lying = backs.see(*sampler.at(until), projection, until)
                hidden = indices.hide(until)
                yield Evidence(until, SIZE, CARD_LENGTH, hidden, lying, after_gap=after_gap)
            mishap = None
        pieces, limbs = sampler.at(now)
        limbs = [limb for limb in limbs if projection.shows(projection.point(limb.tip))]
        yield Evidence(
            now,
            SIZE,
            CARD_LENGTH,
            indices.see(pieces, limbs, projection, now),
            backs.see(pieces, limbs, projection, now),
            arms=arms.see(limbs, projection, now),
        )


def _moved(rng, projection, mishap):
    """After a knock the table is found again, but not exactly."""
    if mishap is Mishap.GAP:
        return projection
    lost = mishap is Mishap.TABLE_LOST
    shift = rect(CARD_LENGTH * rng.uniform(0, 1 if lost else 0.3), rng.uniform(-pi, pi))
    turn = rng.randrange(4) * pi / 2 + rng.gauss(0, 0.2) if lost else rng.gauss(0, 0.02)
    return Projection(SIZE, projection.middle + shift, projection.scale * rect(1, turn))
