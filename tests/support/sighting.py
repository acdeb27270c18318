"""What a reader would make of the cards and arms of a table, without any picture."""

from cmath import rect
from dataclasses import dataclass
from itertools import count
from math import inf, pi
from typing import NamedTuple

from referee_vision.evidence import Arm, SeenBack, SeenIndex
from support.misreading import Misreader

# In card lengths, on a card that stands upright with its centre at 0.
INDEX, SPAN = -0.27 - 0.35j, 0.1
HALF_WIDTH, HALF_LENGTH = 0.36, 0.5
HALF_AN_ARM, TOUCHING, TREMOR, ONE_PILE = 0.3, 0.35, 0.007, 0.6
OVERLAPPING = 1.2  # between centres, at most
BLURRED = 1.5  # card lengths a second, at which print cannot be read
# In seconds.
LOOKED_FOR, LOST_IN_A_HAND = 0.2, 1.0  # before a hidden index is given up
UNREAD, UNDER_AN_ARM = 0.25, 0.3  # the most that a new index is dated back
BACK_SETTLES, ARM_SPELL = 0.15, 1.5
# In radians.
ASKEW, FAR_ASKEW = 0.12, 0.7


class Projection(NamedTuple):
    """From card lengths on the table to pixels."""

    size: tuple[int, int]
    middle: complex
    scale: complex  # its length is a card's, and its angle is the camera's turn

    def point(self, at):
        return self.middle + at * self.scale

    def shows(self, point):
        return 0 < point.real < self.size[0] and 0 < point.imag < self.size[1]

    def arm(self, tip, back):
        """It runs from a point in the picture to the edge."""
        (width, height), x, y = self.size, back.real or 1e-9, back.imag or 1e-9
        across = ((width if x > 0 else 0) - tip.real) / x
        down = ((height if y > 0 else 0) - tip.imag) / y
        edge = complex(x / abs(x)) if across < down else 1j * y / abs(y)
        return Arm(tip + back * min(across, down), tip, edge)


@dataclass(slots=True)
class Corner:
    """An index that has come into view."""

    seen: SeenIndex | None  # None if the reader has missed it
    at: complex  # on the table
    touched: bool | None  # if the reader is wrong about that throughout
    shown: float

    in_a_fan: bool = False


def is_under_an_arm(at, limbs, reach=HALF_AN_ARM):
    for limb in limbs:
        way = (at - limb.tip) / limb.back
        if way.real > HALF_AN_ARM - reach and abs(way.imag) < reach:
            return True
    return False


def is_under_a_card(at, pieces):
    for piece in pieces:
        way = (at - piece.at) / piece.turn
        if abs(way.real) < HALF_WIDTH * piece.size and abs(way.imag) < HALF_LENGTH * piece.size:
            return True
    return False


class SimulatedIndices:
    """Follows indices as `IndexFollower` does. One that has not changed is the same object."""

    def __init__(self, rng, faults, seats):
        self._rng, self._faults, self._reader = rng, faults, Misreader(rng, faults)
        self._ids, self._corners, self._junk, self._before = count(1), {}, [], 0
        self._untouched = {seat for seat in seats if rng.random() < faults.fan_untouched}
        self._still = {seat for seat in seats if rng.random() < faults.fan_quite_still}
        self._fan_read = {seat: rng.uniform(0.2, 0.9) for seat in seats}  # the share of its cards
        self._touches = {}

    def forget(self):
        self._corners, self._junk = {}, []

    def hide(self, now):
        """As when the camera is knocked. Half are then taken for new indices."""
        for key, corner in list(self._corners.items()):
            if corner.seen:
                corner.seen = corner.seen._replace(showing=False)
                corner.shown = now
                if self._rng.random() < 0.5:
                    self._corners[key, now] = self._corners.pop(key)
        return [corner.seen for corner in self._corners.values() if corner.seen]

    def see(self, pieces, limbs, projection, now):
        free_arms = [limb for limb in limbs if not limb.fan]
        sharp = [piece for piece in pieces if piece.card and piece.speed < BLURRED]
        lifted = [piece for piece in pieces if piece.size > 1 and not piece.fan]
        for place, piece in enumerate(pieces):
            if not piece.card or piece.speed >= BLURRED:
                continue
            # A fan shows one corner of each card.
            higher = lifted if piece.fan else pieces[place + 1 :]
            above = [other for other in higher if abs(other.at - piece.at) < OVERLAPPING]
            for end in (1,) if piece.fan else (1, -1):
                at = piece.at + end * INDEX * piece.turn * piece.size
                if is_under_an_arm(at, free_arms) or is_under_a_card(at, above):
                    continue
                if projection.shows(projection.point(at)):
                    self._show(piece, end, at, limbs, projection, now)
        for key, corner in list(self._corners.items()):
            if corner.shown < now and self._is_given_up(corner, free_arms, now):
                del self._corners[key]
        self._add_junk(sharp, projection, now)
        self._before = now
        seen = [corner.seen for corner in self._corners.values() if corner.seen]
        return seen + [index for index, _ in self._junk]

    def _show(self, piece, end, at, limbs, projection, now):
        corner = self._corners.get((piece.key, end))
        if corner and corner.seen and not corner.seen.showing and abs(at - corner.at) > SPAN / 2:
            self._corners[piece.key, end, now] = (
                corner  # it moved while hidden, so it is left there
            )
            corner = None
        if corner is None:
            corner = self._corners[piece.key, end] = self._begin(piece, end, at, projection, now)
        corner.shown = now
        if (seen := corner.seen) is None:
            return
        touched = corner.touched
        if touched is None:
            touched = is_under_an_arm(piece.at, limbs, HALF_AN_ARM + TOUCHING)
        if abs(at - corner.at) > (SPAN / 2 if piece.fan in self._still else TREMOR):
            corner.at = at
            stopped = now if piece.rest is None else piece.rest
            moved = self._placed(seen, piece, end, at, projection)
            corner.seen = moved._replace(still_since=stopped, slid_at=stopped, touched=touched)
        elif not seen.showing:
            corner.seen = self._placed(seen, piece, end, at, projection)._replace(touched=touched)
        elif touched != seen.touched:
            corner.seen = seen._replace(touched=touched)

    def _placed(self, seen, piece, end, at, projection):
        point, down, centre = self._place(piece, end, at, projection)
        return seen._replace(at=point, down=down, card_centre=centre, showing=True)

    def _begin(self, piece, end, at, projection, now):
        rng = self._rng
        corner = Corner(None, at, self._wrongly_touched(piece), now, in_a_fan=bool(piece.fan))
        if piece.fan and rng.random() > self._fan_read[piece.fan]:
            return corner
        if (reading := self._reader.read(piece.card)) is None:
            return corner
        still_since, hidden_for, slid_at = now, 0, -inf
        if piece.rest is None:
            slid_at = -inf if piece.fan in self._still else now
        elif piece.rest > self._before:
            still_since = min(now, piece.rest + rng.uniform(-0.02, 0.07))
        else:  # it has lain hidden
            still_since = rng.uniform(max(self._before, now - UNREAD), now)
            hidden_for = min(still_since - piece.rest, UNDER_AN_ARM * rng.random())
        chances, score = reading
        place = self._place(piece, end, at, projection)
        corner.seen = SeenIndex(
            next(self._ids), *place, chances, score, 2 * score, still_since, hidden_for, slid_at
        )
        return corner

    def _wrongly_touched(self, piece):
        if piece.fan:
            return piece.fan not in self._untouched
        if piece.key not in self._touches:
            draw, faults = self._rng.random(), self._faults
            never, always = draw < faults.never_touched, 1 - draw < faults.always_touched
            self._touches[piece.key] = always if never or always else None
        return self._touches[piece.key]

    def _place(self, piece, end, at, projection):
        down = end * 1j * SPAN * piece.size * piece.turn * projection.scale
        # From one corner the centre is only roughly known.
        centre = at + (piece.at - at) * (0.92 + 0.16 * self._rng.random())
        return projection.point(at), down, projection.point(centre)

    def _is_given_up(self, corner, limbs, now):
        if corner.seen and corner.seen.showing:
            corner.seen = corner.seen._replace(showing=False)
        if is_under_an_arm(corner.at, limbs):
            return corner.in_a_fan and now - corner.shown > LOST_IN_A_HAND
        return now - corner.shown > LOOKED_FOR

    def _add_junk(self, pieces, projection, now):
        """Most of it is on a card, and goes with that card or within a few seconds."""
        rng, faults = self._rng, self._faults
        if self._junk:
            there = {(piece.key, piece.at) for piece in pieces} | {None}
            self._junk = [(i, (on, to)) for i, (on, to) in self._junk if on in there and now < to]
        draw = rng.random() / max(now - self._before, 1e-9)
        if draw >= faults.junk:
            return
        at, on = complex(rng.gauss(0, 2), rng.gauss(0, 1.5)), None
        if pieces and rng.random() < 0.8:
            piece = rng.choice(pieces[-4:])
            at = piece.at + rect(0.3 * rng.random(), rng.uniform(-pi, pi))
            on = piece.key, piece.at
        turn = rect(1, rng.uniform(-pi, pi))
        chances, score = self._reader.junk(plain=draw < faults.plain_junk)
        place = (
            projection.point(at),
            1j * SPAN * turn * projection.scale,
            projection.point(at - INDEX * turn),
        )
        index = SeenIndex(next(self._ids), *place, chances, score, score, now)
        self._junk.append((index, (on, now + rng.expovariate(0.5))))


class SimulatedBacks:
    """Follows the backs that lie still. Those in one place are one pile."""

    def __init__(self, rng, faults):
        self._rng, self._faults, self._ids = rng, faults, count(1)
        self._piles, self._missed = {}, {}

    def forget(self):
        self._piles = {}

    def see(self, pieces, limbs, projection, now):
        lying = [p for p in pieces if not p.card and p.rest is not None]
        self._piles = {
            at: back
            for at, back in self._piles.items()
            if any(abs(piece.at - at) < ONE_PILE for piece in lying) or is_under_an_arm(at, limbs)
        }
        for piece in lying:
            if piece.key not in self._missed:
                self._missed[piece.key] = self._rng.random() < self._faults.back_missed
            if self._missed[piece.key] or now - piece.rest < BACK_SETTLES:
                continue
            new = all(abs(piece.at - at) >= ONE_PILE for at in self._piles)
            if new and projection.shows(point := projection.point(piece.at)):
                since = max(piece.rest, now - UNREAD)
                self._piles[piece.at] = SeenBack(next(self._ids), point, since, free=False)
        for at, back in self._piles.items():
            if not (back.free or is_under_an_arm(at, limbs, HALF_AN_ARM + TOUCHING)):
                self._piles[at] = back._replace(free=True)
        return list(self._piles.values())


class SimulatedArms:
    """Finds arms. A fault lasts for a spell, so that it may spoil a whole reach."""

    def __init__(self, rng, faults):
        self._rng, self._faults, self._spells = rng, faults, {}

    def see(self, limbs, projection, now):
        arms, turn = [], projection.scale / abs(projection.scale)
        for limb in limbs:
            until, errors = self._spells.get(limb.key, (-inf, ()))
            if now > until:
                errors = self._errors()
                self._spells[limb.key] = now + ARM_SPELL * (0.5 + self._rng.random()), errors
            for off, askew in errors:
                if projection.shows(tip := projection.point(limb.tip + off)):
                    arms.append(projection.arm(tip, limb.back * askew * turn))
        return arms

    def _errors(self):
        """For each time that the arm is found, how far off its tip and its direction are."""
        rng, faults = self._rng, self._faults
        if rng.random() < faults.arm_missed:
            return []
        found = 2 if rng.random() < faults.arm_doubled else 1
        errors = []
        for again in range(found):
            far = again or rng.random() < faults.arm_far_askew
            off = complex(rng.gauss(0, 1), rng.gauss(0, 1)) * (0.3 if far else 0.1)
            errors.append((off, rect(1, rng.gauss(0, FAR_ASKEW if far else ASKEW))))
        return errors
