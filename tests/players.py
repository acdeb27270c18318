"""Random players. They hold real hands and share no code with the judge, so they can check it."""

from dataclasses import dataclass, field

RANKS = ["J", "9", "A", "10", "K", "Q", "8", "7"]
POINTS = {"J": 3, "9": 2, "A": 1, "10": 1}
PACK = [rank + suit for suit in "SHDC" for rank in RANKS]


@dataclass
class Played:
    lines: list
    points: dict
    award: dict
    winners: list = field(default_factory=list)
    findings: list = field(default_factory=list)  # (kind, seat, trick)


def play_deal(rng, seats, dealer, cheat=None):
    """One deal. `cheat` names an offence to commit at the first chance, if one comes."""
    side = {seat: seat if len(seats) == 2 else "NS" if seat in "NS" else "EW" for seat in seats}
    cards = rng.sample(PACK, 32)
    hands = {seat: cards[place :: len(seats)] for place, seat in enumerate(seats)}
    bidder, bid, stake = rng.choice(seats), rng.randint(16, 21), 1
    lines = [f"deal {dealer}", f"{bidder} contract {bid}"]
    if rng.random() < 0.3:
        lines.append(f"{rng.choice([s for s in seats if side[s] != side[bidder]])} double")
        stake = 2
    from_hand = len(seats) == 2 or rng.random() < 0.4
    hidden = hands[bidder].pop() if from_hand else rng.choice("2345") + rng.choice("SHDC")
    deal = Played(lines, dict.fromkeys(side.values(), 0), dict.fromkeys(side.values(), 0))
    trump, target, leader, last = None, bid, seats[seats.index(dealer) - 1], 32 // len(seats)

    def suited(seat, suit):
        return [card for card in hands[seat] if card[-1] == suit]

    def reveal():
        lines.append(f"reveal {hidden}")
        hands[bidder] += [hidden] * from_hand
        return hidden[-1]

    def cheats(kind, seat, trick):
        if cheat == kind and not deal.findings and rng.random() < 0.5:
            deal.findings.append((kind, seat, trick))
            return True
        return False

    for number in range(1, last + 1):
        if number == last and from_hand and not trump:
            trump = reveal()
        trick = {}
        for seat in (seats * 2)[seats.index(leader) :][: len(seats)]:
            led = next(iter(trick))[-1] if trick else None
            choices = suited(seat, led) or hands[seat]
            void = led and not suited(seat, led)
            if (
                led
                and not trump
                and (rng.random() < 0.6 if void else cheats("false-request", seat, number))
            ):
                lines.append(f"{seat} ask")
                trump = reveal()
                choices = suited(seat, led) or suited(seat, trump) or hands[seat]
                plain = [card for card in hands[seat] if card[-1] != trump]
                if (
                    void
                    and suited(seat, trump)
                    and plain
                    and cheats("failed-to-trump", seat, number)
                ):
                    choices = plain
            elif led and len(choices) < len(hands[seat]) and cheats("revoke", seat, number):
                choices = [card for card in hands[seat] if card not in choices]
            card = rng.choice(choices)
            hands[seat].remove(card)
            trick[card] = seat
            lines.append(f"{seat} play {card}")
        best = [c for c in trick if c[-1] == trump] or [c for c in trick if c[-1] == led]
        leader = trick[min(best, key=lambda card: RANKS.index(card[:-1]))]
        deal.winners.append(leader)
        deal.points[side[leader]] += sum(POINTS.get(card[:-1], 0) for card in trick)
        for seat in seats:
            unshown = not any(line.endswith("pair") for line in lines)
            if trump and unshown and {"K" + trump, "Q" + trump} <= set(hands[seat]):
                lines.append(f"{seat} pair")
                target = max(16, bid - 4) if side[seat] == side[bidder] else bid + 4

    made = deal.points[side[bidder]] >= target
    if deal.findings:
        made = side[deal.findings[0][1]] != side[bidder]
    deal.award[side[bidder]] = stake if made else -stake
    return deal


def record_of(seats, deals):
    game = "twenty-nine" if len(seats) == 4 else "twenty-nine-2"
    return "\n".join([f"game {game}", *(line for deal in deals for line in deal.lines)]) + "\n"
