"""Random players of Thunee. They hold real hands and share no code with the judge."""

from support.players import Played

POINTS = {"J": 30, "9": 20, "A": 11, "10": 10, "K": 3, "Q": 2}
CHEATS = ["revoke", "out-of-turn", "false-jodhi", "late-jodhi", "undercut", "false-thunee"]


class Thunee(Played):
    def run(self):
        cards = [rank + suit for suit in "SHDC" for rank in POINTS]
        self.maker, self.bid, self.call, self.caller = self.after(self.dealer)[0], 0, None, None
        rigged = self.cheats("false-thunee", self.seats[0], 1, odds=1)
        self.stock = cards[: 6 * rigged] + self.rng.sample(cards[6 * rigged :], 24 - 6 * rigged)
        self.jodhis, self.ranks = dict.fromkeys(self.points, 0), list(POINTS)
        self.last = 24 // len(self.seats)
        self.deal_hands()
        self.dealt = {seat: list(hand) for seat, hand in self.hands.items()}
        leader = self.before_play(rigged)
        for number in range(1, self.last + 1):
            if number == 7:
                self.deal_hands()
            leader = self.trick(leader, number)
            if self.thunee and (leader != self.maker or number == 6):
                break
        self.score()
        return self

    def deal_hands(self):
        self.hands = {seat: [self.stock.pop(0) for _ in range(6)] for seat in self.seats}
        self.won, self.called = dict.fromkeys(self.points, 0), set()

    def before_play(self, rigged):
        while self.bid < 104 and self.chance(0.5):
            self.maker = self.rng.choice(self.other(self.side[self.maker]))
            self.bid = 104 if self.bid == 100 else self.rng.choice([self.bid + 10] * 4 + [100])
            self.lines.append(f"{self.maker} bid {self.bid}")
        caller = self.seats[0] if rigged else self.rng.choice(self.seats)
        mixed = len({card[-1] for card in self.hands[caller]}) > 1
        # A Thunee is soon over, and would leave most offences unproved.
        self.thunee = rigged or (mixed and not self.cheat and self.chance(0.12))
        if self.thunee:
            self.thunee = self.rng.choice(["thunee", *filter(self.on, ["blind", "royals"])])
            self.lines.append(f"{caller} {self.thunee}")
            self.maker, self.trump = caller, None
            self.ranks = self.ranks[::-1] if self.thunee == "royals" else self.ranks
            return caller
        self.hidden = self.rng.choice(self.hands[self.maker][:4])
        self.trump = self.hidden[-1]
        return self.after(self.maker)[0]

    def trick(self, leader, number):
        trick, led = {}, None
        for seat in self.order_of_play(leader, number):
            if number == self.last and not (self.thunee or self.call) and self.chance(0.1):
                self.call, self.caller = (
                    "double" if seat == leader and not trick else "khanuck",
                    seat,
                )
                self.lines.append(f"{seat} {self.call}")
            card = self.play(seat, self.choices(seat, led, trick, number))
            if number == 1 and not trick and not self.thunee:
                self.lines.append(f"reveal {self.hidden}")
            led, trick[card], self.trump = led or card[-1], seat, self.trump or card[-1]
        best = [c for c in trick if c[-1] == self.trump] or [c for c in trick if c[-1] == led]
        winner = trick[min(best, key=self.rank)]
        self.winners.append(winner)
        self.points[self.side[winner]] += sum(POINTS[card[:-1]] for card in trick)
        self.won[self.side[winner]] += 1
        for seat in "" if self.thunee else self.seats:
            self.call_jodhis(
                seat, number, seat in self.side[winner] and self.won[self.side[seat]] in (1, 3)
            )
        return winner

    def rank(self, card):
        return self.ranks.index(card[:-1])

    def choices(self, seat, led, trick, number):
        if led and self.suited(seat, led):
            cheats = self.unsuited(seat, led) and self.cheats("revoke", seat, number)
            return self.unsuited(seat, led) if cheats else self.suited(seat, led)
        trumps = [self.rank(card) for card in trick if card[-1] == self.trump]
        if self.rules.get("undercut") == "banned" and trumps and self.unsuited(seat, self.trump):
            under = [
                card for card in self.suited(seat, self.trump) if self.rank(card) > min(trumps)
            ]
            if under and self.cheats("undercut", seat, number, odds=1):
                return under
            return [card for card in self.hands[seat] if card not in under]
        return self.hands[seat]

    def call_jodhis(self, seat, number, in_time):
        held = {
            suit: 20 + 20 * (suit == self.trump) + 10 * ("J" + suit in self.hands[seat])
            for suit in "SHDC"
            if {"K" + suit, "Q" + suit} <= set(self.hands[seat])
        }
        for suit, value in held.items():
            if in_time and suit not in self.called and self.chance(0.8):
                self.lines.append(f"{seat} jodhi {value}")
                self.called.add(suit)
                self.jodhis[self.side[seat]] += value
            elif not in_time and self.cheats("late-jodhi", seat, number):
                self.lines.append(f"{seat} jodhi {value}")
        never_called = not any(line.startswith(f"{seat} jodhi") for line in self.lines)
        if in_time and not held and never_called and self.cheats("false-jodhi", seat, number):
            self.lines.append(f"{seat} jodhi {self.rng.choice([20, 30, 40, 50])}")

    def score(self):
        makers = self.side[self.maker]
        six = len({card[-1] for card in self.dealt[self.maker]}) == 1
        defence = [card[-1] for seat in self.other(makers) for card in self.dealt[seat]]
        # A Thunee that is caught early leaves the hands unseen, unless every trump has fallen.
        seen = not self.thunee or len(self.winners) == 6
        no_trump = self.on("no-trump-redeal") and self.trump not in defence and not six
        self.unknowable = no_trump and not seen
        self.void = (six and not self.thunee) or (no_trump and seen)
        side, balls = self.penalty() or self.result(makers, self.other(makers))
        self.award[side] = 0 if self.void else balls

    def penalty(self):
        for kind, seat, _ in self.findings:
            void = kind == "late-jodhi" and self.rules.get("late-jodhi") == "void"
            if not void and self.rules.get("penalties") != "on-claim":
                return self.other(self.side[seat]), 4
        return None

    def result(self, makers, counters):
        last = self.winners[-1]
        if self.thunee:
            catch = int(self.rules.get("partner-catch", 6)) if last in makers else 4
            balls = 6 if self.thunee == "blind" else 4 if last == self.maker else catch
            return makers if last == self.maker else counters, balls
        if self.call:
            side = self.side[self.caller]
            other, backward = (
                self.other(side),
                self.on("backward") and self.bid and side == counters,
            )
            made = all(winner in side for winner in self.winners)
            if self.call == "khanuck":
                bid = self.on("khanuck-bid") * self.bid * (1 if side == counters else -1)
                limit = self.jodhis[side] + 10 - self.jodhis[other] + bid
                made = self.jodhis[side] and self.points[other] < limit
            balls = {"double": 2, "khanuck": 3}[self.call] * (2 if backward else 1)
            return (side, balls) if made and last == self.caller else (other, 4)
        count = self.points[counters] + self.bid + self.jodhis[counters] - self.jodhis[makers]
        count += 10 if last in counters else 0 if self.rules.get("last-trick") == "bonus" else -10
        if count < (105 if len(self.seats) == 4 else 125):
            return makers, 1
        two = {"104": self.bid == 104, "always": True}.get(self.rules.get("two-balls"), self.bid)
        return counters, 2 if two else 1


def play_thunee(rng, seats, dealer, cheat=None, rules=None):
    return Thunee(rng, seats, dealer, cheat, rules or {}).run()
