"""Deals that end with hands thrown in and won cards counted, as a camera reports them.

Usage: PYTHONPATH=tests python -m support.counts [EVENINGS]
That prints how many are followed exactly as they would be without those habits.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from referee.cards import Card
from referee.games.registry import GAMES
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from support.noisy_matches import PLAYERS
from support.scenes import ANY_SEAT, Scene


class Evening:
    """Two deals. `plain` has only their plays, and `reports` has the habits too."""

    def __init__(self, seed):
        self.rng = rng = Random(f"counts {seed}")
        self.game = game = list(GAMES.values())[seed % 4 if seed % 3 else seed % 2 * 2]
        self.setup = Scene(game.name).state.setup
        self.plain, self.reports, self.leads, self.now = [], [], [], 0.0
        self.noise = rng.choice([0, 0.05, 0.15])
        for dealer in game.seats[:2]:
            self.deal(PLAYERS[game.family](rng, "".join(game.seats), dealer).lines)

    def deal(self, lines):
        rng, size = self.rng, len(self.game.seats)
        dealt, *seen = Scene(self.game.name).watch(lines).seen
        self.now += rng.uniform(3, 10)
        self.plain.append(dealt := replace(dealt, at=self.now))
        if rng.random() < 0.5:
            self.reports.append(dealt)
        landed = [one for one in seen if one.kind is Seen.LANDED]
        played = len(landed)
        if len(landed) > 3 * size and rng.random() < 0.35:
            hand = self.game.hand  # with one card each, throwing in is playing the last trick
            tricks = range(2, len(landed) // size - 1)
            played = size * rng.choice([n for n in tricks if n % hand != hand - 1])
            seen = seen[: seen.index(landed[played - 1]) + 2]
        shift = self.now + rng.uniform(4, 10) - seen[0].at
        seen = [replace(one, at=one.at + shift) for one in seen]
        if rng.random() < 0.3 and seen[-1].kind is Seen.CLEARED:
            seen.pop()
        self.leads.append(seen[0])
        self.plain += seen
        self.reports += seen
        self.now = seen[-1].at
        still_held = landed[played:][: size * self.game.hand - played % (size * self.game.hand)]
        if played % (size * self.game.hand):
            self.throw_in(still_held)
        elif played < len(landed):  # between Thunee's two hands, which is no end
            self.reports += [replace(dealt, at=self.now + 4)] * 2
            self.plain += self.reports[-2:]
            self.now += 4
            return
        self.count([one.card for one in landed[:played]])

    def throw_in(self, held):
        rng = self.rng
        for seat in rng.sample(self.game.seats, len(self.game.seats)):
            self.now += rng.uniform(1, 2)
            pace = rng.choice([0, 0.1, 0.35])
            for one in (one for one in held if one.seat == seat):
                self.now += pace
                self.reports.append(replace(one, at=self.now))

    def count(self, cards):
        rng, size = self.rng, len(self.game.seats)
        piles = {side: [] for side in self.game.sides}
        for first in range(0, len(cards), size):
            piles[rng.choice(self.game.sides)] += cards[first : first + size]
        manner = rng.choice(["one side", "in turn", "at once"])
        counted = [(side, pile) for side, pile in piles.items() if pile]
        start, reports = self.now + rng.uniform(1, 20), []
        for side, pile in counted[: 1 if manner == "one side" else 2]:
            at, seat, pace = start, rng.choice(side), rng.uniform(0.4, 0.9)
            kinds = rng.choice([[Seen.LANDED], [Seen.LANDED], [Seen.LANDED, Seen.SHOWN]])
            for card in pile[:: rng.choice([1, -1])]:
                reports += self.counted(rng.choice(kinds), at, card, seat)
                at += pace + rng.uniform(-0.1, 0.1)
            start = start + rng.uniform(0, 1) if manner == "at once" else at + rng.uniform(0.5, 8)
        self.reports += sorted(reports, key=lambda seen: seen.at)
        self.now = max(self.now, self.reports[-1].at) + 1.5
        if rng.random() < 0.8:
            self.reports.append(Observation(Seen.CLEARED, self.now))

    def counted(self, kind, at, card, seat):
        rng, cards = self.rng, {card: 1.0}
        seats = {other: 0.97 if other == seat else 0.01 for other in "NWSE"}
        if rng.random() < self.noise / 2:
            return []
        if rng.random() < self.noise:
            own = rng.uniform(0.2, 0.9)
            cards = {card: own, Card(card.rank, rng.choice("SHDC".replace(card.suit, ""))): 1 - own}
        if rng.random() < 2 * self.noise:
            seats = rng.choice([ANY_SEAT, dict.fromkeys("NWSE", 0.15) | {seat: 0.55}])
        if rng.random() < self.noise:
            kind = Seen.GLIMPSED
        seen = Observation(kind, at, cards, seats, len(self.reports) + int(at * 1000))
        if rng.random() < self.noise:
            return [seen, replace(seen, kind=Seen.LIFTED, at=at + 0.2)]
        return [seen]

    def followed(self, reports):
        """The deals, the longest that a phantom showed, and whether each lead showed at once."""
        state = MatchState(self.setup)
        phantom_since, longest, prompt = None, 0, True
        plain = set(map(id, self.plain))
        for seen in reports:
            longest = max(longest, 0 if phantom_since is None else seen.at - phantom_since)
            state.add(seen)
            if id(seen) in plain and seen not in self.leads and phantom_since is None:
                continue
            deals = state.deals()
            if len(deals) <= sum(lead.at <= seen.at for lead in self.leads):
                phantom_since = None
            elif phantom_since is None:
                phantom_since = seen.at
            if seen in self.leads and seen.kind is Seen.LANDED:
                prompt &= [play.card for play in deals[-1].deal.plays] == [seen.card]
        return list(map(outline, state.verdict().to_json()["deals"])), longest, prompt

    def marks(self):
        deals, phantom, prompt = self.followed(self.reports)
        true = MatchState(self.setup)
        for seen in self.plain:
            true.add(seen)
        same = deals == list(map(outline, true.verdict().to_json()["deals"]))
        return {"the same": same, "no phantom past 3 s": phantom <= 3, "leads at once": prompt}


def outline(deal):
    kept = {key: deal[key] for key in ("tricks", "trump", "pair", "findings", "award")}
    return kept | {"questions": len(deal["questions"])}


if __name__ == "__main__":
    evenings, total = int(sys.argv[1]) if sys.argv[1:] else 300, Counter()
    for seed in range(evenings):
        total.update(marks := Evening(seed).marks())
        if not all(marks.values()):
            print(seed, marks)
    print(f"of {evenings}:", dict(total))
