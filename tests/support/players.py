"""Random players of Twenty-Nine. They hold real hands and share no code with the judge."""

from dataclasses import dataclass, field

RANKS = ["J", "9", "A", "10", "K", "Q", "8", "7"]
POINTS = {"J": 3, "9": 2, "A": 1, "10": 1}
CHEATS = ["revoke", "false-request", "failed-to-trump", "improper-request", "out-of-turn"]
CHEATS += ["false-pair", "failed-to-ask", "hidden-lead"]


@dataclass
class Played:
    """A deal as its players know it."""

    rng: object
    seats: str
    dealer: str
    cheat: str | None
    rules: dict
    lines: list = field(default_factory=list)
    winners: list = field(default_factory=list)
    findings: list = field(default_factory=list)  # (kind, seat, trick)
    void: bool = False

    def __post_init__(self):
        two = len(self.seats) == 2
        self.side = {seat: seat if two else "NS" if seat in "NS" else "EW" for seat in self.seats}
        self.points = dict.fromkeys(self.side.values(), 0)
        self.award = dict(self.points)
        self.lines.append(f"deal {self.dealer}")

    def on(self, option):
        return self.rules.get(option) == "on"

    def chance(self, odds):
        return self.rng.random() < odds

    def after(self, seat):
        return (self.seats * 2)[self.seats.index(seat) + 1 :][: len(self.seats)]

    def round_from(self, seat):
        return seat + self.after(seat)[:-1]

    def other(self, side):
        return next(other for other in self.points if other != side)

    def suited(self, seat, suit):
        return [card for card in self.hands[seat] if card[-1] == suit]

    def unsuited(self, seat, suit):
        return [card for card in self.hands[seat] if card[-1] != suit]

    def cheats(self, kind, seat, trick, odds=0.5):
        """Whether to commit the one planned offence now."""
        if self.cheat == kind and not self.findings and self.chance(odds):
            self.findings.append((kind, seat, trick))
            return True
        return False

    def play(self, seat, choices):
        card = self.rng.choice(choices)
        self.hands[seat].remove(card)
        self.lines.append(f"{seat} play {card}")
        return card

    def order_of_play(self, leader, number):
        order = [seat for seat in self.round_from(leader) if self.hands[seat]]
        # While trumps are hidden, a player who jumped in might also ask out of turn.
        place = self.rng.randrange(len(order) - 1) if self.trump else 0
        if self.cheats("out-of-turn", order[place + 1], number, odds=0.25):
            if place == 0:
                return order[1:] + order[:1]
            order[place], order[place + 1] = order[place + 1], order[place]
        return order


class TwentyNine(Played):
    def run(self):
        cards = self.rng.sample([rank + suit for suit in "SHDC" for rank in RANKS], 32)
        self.hands = {seat: cards[n :: len(self.seats)] for n, seat in enumerate(self.seats)}
        self.dealt = {seat: list(hand) for seat, hand in self.hands.items()}
        self.bids = range(int(self.rules.get("min-bid", 16)), 29 + self.on("last-trick-point"))
        self.trump, self.led, self.pair, self.won_since, self.alone = (
            None,
            set(),
            None,
            set(),
            False,
        )
        if self.auction():
            leader = self.declare()
            for number in range(1, 32 // len(self.seats) + 1):
                leader = self.trick(leader, number)
            self.score()
        return self

    def auction(self):
        order = list(self.after(self.dealer))
        if not self.rules or self.chance(0.5):
            self.bidder, self.bid = self.rng.choice(order), self.rng.choice(self.bids[:6])
            self.lines.append(f"{self.bidder} contract {self.bid}")
            return True
        self.bidder, self.bid, waiting = None, self.bids[0] - 1, list(order)
        while [seat for seat in waiting if seat != self.bidder]:
            seat = next(seat for seat in waiting if seat != self.bidder)
            holds = (
                self.on("holding") and self.bidder and order.index(seat) < order.index(self.bidder)
            )
            forced = waiting == [seat] and self.rules.get("all-pass") != "redeal"
            if forced or (self.bid < 22 and self.chance(0.5)):
                self.bidder, self.bid = seat, self.bid + (not holds)
                self.lines.append(f"{seat} bid {self.bid}")
                waiting = (
                    waiting if self.on("holding") else [*(s for s in waiting if s != seat), seat]
                )
            else:
                self.lines.append(f"{seat} pass")
                waiting.remove(seat)
        self.void = self.bidder is None
        return not self.void

    def declare(self):
        self.stake, self.from_hand = 1, len(self.seats) == 2 or self.chance(0.4)
        if self.on("single-hand") and self.chance(0.15):
            self.lines.append(f"{self.bidder} single-hand")
            self.stake, self.alone, self.from_hand = 3, True, False
            self.hands |= {seat: [] for seat in self.side[self.bidder] if seat != self.bidder}
            return self.bidder
        if self.chance(0.3):
            self.lines.append(f"{self.rng.choice(self.other(self.side[self.bidder]))} double")
            self.stake = 2
            if self.on("redouble") and self.chance(0.5):
                self.lines.append(f"{self.bidder} redouble")
                self.stake = 4
        if self.from_hand and self.on("seventh-card"):
            self.lines.append(f"{self.bidder} seventh-card")
        spare = (
            "none"
            if self.on("no-trump") and self.chance(0.3)
            else self.rng.choice("2345") + self.rng.choice("SHDC")
        )
        self.hidden = self.hands[self.bidder].pop() if self.from_hand else spare
        first = self.rules.get("first-lead", "left") if len(self.seats) == 4 else "left"
        return {"left": self.after(self.dealer)[-2], "right": self.after(self.dealer)[0]}.get(
            first, self.bidder
        )

    def reveal(self, asker=None):
        self.lines += [f"{asker} ask"] * bool(asker) + [f"reveal {self.hidden}"]
        self.hands[self.bidder] += [self.hidden] * self.from_hand
        self.trump = self.hidden[-1]  # "e" for none, which is no card's suit

    def trick(self, leader, number):
        last = number == 32 // len(self.seats)
        if last and self.from_hand and not self.trump:
            self.reveal()
        if not (self.trump or self.alone) and self.cheats("improper-request", leader, number, 0.3):
            self.reveal(leader)
        trick, ordinary, led = {}, set(), None
        for seat in self.order_of_play(leader, number):
            card = self.play(
                seat, self.follow(seat, led, number) if led else self.lead(seat, number)
            )
            led, trick[card] = led or card[-1], seat
            if not self.trump and self.rules.get("reveal-trick") == "later":
                ordinary.add(card)
        self.led.add(led)
        trumps = [card for card in trick if card[-1] == self.trump and card not in ordinary]
        best = trumps or [card for card in trick if card[-1] == led]
        winner = trick[min(best, key=lambda card: RANKS.index(card[:-1]))]
        self.winners.append(winner)
        self.points[self.side[winner]] += sum(POINTS.get(card[:-1], 0) for card in trick)
        self.points[self.side[winner]] += last and self.on("last-trick-point")
        if self.trump and not last:
            self.won_since.add(self.side[winner])
            self.show_pair(number + 1)
        return winner

    def lead(self, seat, number):
        banned = self.rules.get("hidden-lead") == "banned" and not (self.trump or self.alone)
        if banned and seat == self.bidder and (suit := self.hidden[-1]) not in self.led:
            # Only a card from the hand is sure to be turned up, and so to prove it.
            able = self.from_hand and self.suited(seat, suit) and self.unsuited(seat, suit)
            if able and self.cheats("hidden-lead", seat, number):
                return self.suited(seat, suit)
            return self.unsuited(seat, suit) or self.hands[seat]
        return self.hands[seat]

    def follow(self, seat, led, number):
        hidden = not (self.trump or self.alone)
        if self.suited(seat, led):
            if hidden and self.cheats("false-request", seat, number):
                self.reveal(seat)
            elif self.unsuited(seat, led) and self.cheats("revoke", seat, number):
                return self.unsuited(seat, led)
            return self.suited(seat, led)
        if hidden and self.on("must-ask") and self.cheats("failed-to-ask", seat, number):
            return self.hands[seat]
        if hidden and (self.on("must-ask") or self.chance(0.6)):
            self.reveal(seat)
            trumps, plain = self.suited(seat, self.trump), self.unsuited(seat, self.trump)
            if trumps and self.rules.get("asker-must-trump") != "off":
                return plain if plain and self.cheats("failed-to-trump", seat, number) else trumps
        return self.suited(seat, led) or self.hands[seat]

    def show_pair(self, number):
        for seat in self.seats:
            allowed = self.side[seat] in self.won_since or not self.on("pair-needs-trick")
            if not {"K" + self.trump, "Q" + self.trump} <= set(self.hands[seat]):
                self.lines += [f"{seat} pair"] * self.cheats("false-pair", seat, number, 0.2)
            elif allowed and not self.pair:
                self.lines.append(f"{seat} pair")
                self.pair = seat

    def score(self):
        bidders, target = self.side[self.bidder], self.bid
        if self.pair and self.pair in bidders:
            target = max(self.bids[0], self.bid - 4)
        elif self.pair:
            target = min(self.bid + 4, self.bids[-1] if self.on("pair-cap") else 99)
        made = set(self.winners) == {self.bidder} if self.alone else self.points[bidders] >= target
        for kind, seat, _ in self.findings:
            if (
                kind not in ("out-of-turn", "false-pair")
                and self.rules.get("penalties") != "on-claim"
            ):
                made = seat not in bidders
        ranks = [[card[:-1] for card in hand] for hand in self.dealt.values()]
        defence = [card[-1] for seat in self.other(bidders) for card in self.dealt[seat]]
        grounds = {
            "unrevealed": not self.trump,
            "no-points": any(not POINTS.keys() & set(hand) for hand in ranks),
            "four-jacks": any(hand.count("J") == 4 for hand in ranks),
            "no-trumps": self.trump in tuple("SHDC") and self.trump not in defence,
        }
        self.void = not self.alone and any(map(grounds.get, self.rules.get("annul", "").split()))
        self.award[bidders] = 0 if self.void else self.stake if made else -self.stake


def play_deal(rng, seats, dealer, cheat=None, rules=None):
    """`cheat` names an offence to commit once, if a chance comes."""
    return TwentyNine(rng, seats, dealer, cheat, rules or {}).run()


def record_of(seats, deals):
    game = "twenty-nine" if isinstance(deals[0], TwentyNine) else "thunee"
    head = [f"game {game}{'-2' * (len(seats) == 2)}"]
    head += [f"option {name} {value}" for name, value in deals[0].rules.items()]
    return "\n".join([*head, *(line for deal in deals for line in deal.lines)]) + "\n"
