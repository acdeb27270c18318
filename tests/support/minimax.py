"""Plain minimax, written from the rule book. It shares no code with the solver that it checks."""

from dataclasses import dataclass
from random import Random

from referee.cards import Card
from referee.events import Event, Verb
from referee.games.registry import GAMES
from referee.rules.judge import begin
from referee.rules.setup import Setup
from referee.solver.solver import Layout, Solver

POINTS = {
    "twenty": {"J": 3, "9": 2, "A": 1, "10": 1, "K": 0, "Q": 0, "8": 0, "7": 0},
    "thunee": {"J": 30, "9": 20, "A": 11, "10": 10, "K": 3, "Q": 2},
}
OPTIONS = {
    "twenty": {
        "must-ask": "on",
        "asker-must-trump": "off",
        "reveal-trick": "later",
        "hidden-lead": "banned",
    },
    "thunee": {"undercut": "banned"},
}


@dataclass
class Endgame:
    game: str
    rules: dict
    seats: str
    ranks: list
    hands: dict
    trump: str | None
    bidder: str
    face_down: Card | None
    last: dict  # points for North's side, by who takes the last trick
    leader: str
    hidden: bool

    def value(self):
        return self.lead(
            {s: set(h) for s, h in self.hands.items()}, self.leader, self.hidden, False
        )

    def lead(self, hands, leader, hidden, trumps_led):
        if not hands[leader]:
            return self.last[leader]
        if self.face_down and len(hands[leader]) == 1:
            hidden = False
        return self.play(hands, leader, [], hidden, trumps_led, False)

    def play(self, hands, seat, trick, hidden, trumps_led, asked):
        if len(trick) == len(self.seats):
            winner = self.winner(trick, hidden)
            points = sum(POINTS[self.game[:6]][card.rank] for _, card, _ in trick)
            trumps_led = trumps_led or trick[0][1].suit == self.trump
            return points * self.is_ours(winner) + self.lead(hands, winner, hidden, trumps_led)
        values = []
        for card in self.choices(hands, seat, trick, hidden, trumps_led, asked):
            if card is None:
                values.append(self.play(hands, seat, trick, False, trumps_led, True))
                continue
            hands[seat].remove(card)
            following = self.seats[(self.seats.index(seat) + 1) % len(self.seats)]
            laid = [*trick, (seat, card, hidden)]
            values.append(self.play(hands, following, laid, hidden, trumps_led, False))
            hands[seat].add(card)
        return max(values) if self.is_ours(seat) else min(values)

    def is_ours(self, seat):
        return seat in ("N" if self.game.endswith("2") else "NS")

    def choices(self, hands, seat, trick, hidden, trumps_led, asked):
        hand = [card for card in hands[seat] if not (hidden and card == self.face_down)]
        trumps = [card for card in hand if card.suit == self.trump]
        plain = [card for card in hand if card.suit != self.trump]
        if not trick:
            banned = "hidden-lead" in self.rules and hidden and not trumps_led
            return plain if banned and seat == self.bidder and plain else hand
        if following := [card for card in hand if card.suit == trick[0][1].suit]:
            return following
        if hidden:
            return [None] if "must-ask" in self.rules else [None, *hand]
        if asked and trumps and "asker-must-trump" not in self.rules:
            return trumps
        laid = [self.ranks.index(card.rank) for _, card, _ in trick if card.suit == self.trump]
        if "undercut" in self.rules and laid and plain:
            return plain + [card for card in trumps if self.ranks.index(card.rank) < min(laid)]
        return hand

    def winner(self, trick, hidden):
        later = "reveal-trick" in self.rules
        trumps = [
            p for p in trick if p[1].suit == self.trump and not hidden and not (later and p[2])
        ]
        rivals = trumps or [play for play in trick if play[1].suit == trick[0][1].suit]
        return min(rivals, key=lambda play: self.ranks.index(play[1].rank))[0]

    def solver(self):
        game = GAMES[self.game]
        game = game.played_alone_by(self.bidder) if len(self.seats) == 3 else game
        setup = Setup(game, self.rules)
        parts = self.ranks, self.hands, self.trump, self.last, self.bidder, self.face_down
        return Solver(
            Layout(begin(setup, Event(Verb.DEAL, game.seats[0])).play_rules, game, *parts)
        )

    def solved(self):
        solver = self.solver()
        return solver.value(solver.start(self.leader, hidden=self.hidden))


def any_endgame(seed, game, tricks, house_rules=True):
    rng, family = Random(f"{game} {seed}"), game[:6]

    def sometimes(odds):
        return house_rules and rng.random() < odds

    seats, ranks = "NS" if game.endswith("2") else "NWSE", list(POINTS[family])
    bidder, trump = rng.choice(seats), rng.choice("SHDC")
    hidden = family == "twenty" and not sometimes(0.2)
    if game == "twenty-nine" and sometimes(0.05):  # a single hand
        seats, trump, hidden = seats.replace(seats[seats.index(bidder) - 2], ""), None, False
    elif game == "twenty-nine" and sometimes(0.05):
        trump = None
    ranks = ranks[::-1] if family == "thunee" and sometimes(0.1) else ranks
    # From fewer suits there is more following, overtaking and equivalence.
    suits = rng.sample("SHDC", 3) if tricks * len(seats) <= 18 and sometimes(0.5) else "SHDC"
    cards = rng.sample([Card(rank, suit) for rank in ranks for suit in suits], tricks * len(seats))
    hands = {seat: cards[n :: len(seats)] for n, seat in enumerate(seats)}
    face_down = (
        hands[bidder][0] if hidden and trump and (len(seats) == 2 or sometimes(0.4)) else None
    )
    swing = (10 if sometimes(0.3) else 20) if family == "thunee" else int(sometimes(0.3))
    last = {seat: swing * (seat in ("N" if len(seats) == 2 else "NS")) for seat in seats}
    if game == "thunee-2" and sometimes(0.5):  # as with a second hand to come
        last = {seat: rng.randrange(200) for seat in seats}
    rules = {name: value for name, value in OPTIONS[family].items() if sometimes(0.3)}
    trump = face_down.suit if face_down else trump
    return Endgame(
        game, rules, seats, ranks, hands, trump, bidder, face_down, last, rng.choice(seats), hidden
    )
