"""Shares the cards of a pack among readings, so that no card is used twice."""

from collections.abc import Iterator, Mapping, Sequence

from referee.cards import Card

Likes = Mapping[Card, float]  # how well each card fits one reading; none is 0
_Move = tuple[float, dict[int, Card]]  # its odds against the present sharing, and what it changes


def share_out(readings: Sequence[Likes]) -> list[dict[Card, float]]:
    """Each reading's chances: the best sharing, weighed against those that are one move away."""
    held: dict[int, Card] = {}
    for place in sorted(range(len(readings)), key=lambda n: -max(readings[n].values(), default=0)):
        if free := [card for card in readings[place] if card not in held.values()]:
            held[place] = max(free, key=readings[place].__getitem__)
    while True:
        moves = {place: list(_moves(readings, held, place)) for place in held}
        better = [move for own in moves.values() for move in own if move[0] > 1.001]
        if not better:
            break
        held |= max(better, key=lambda move: move[0])[1]
    chances: list[dict[Card, float]] = [{} for _ in readings]
    for place, card in held.items():
        odds = {card: 1.0}
        for odd, move in moves[place]:
            odds[move[place]] = odds.get(move[place], 0) + odd
        chances[place] = {card: odd / sum(odds.values()) for card, odd in odds.items()}
    return chances


def _moves(readings: Sequence[Likes], held: Mapping[int, Card], place: int) -> Iterator[_Move]:
    """This reading takes another card. Whichever had that one takes the best that is left."""
    likes, holders = readings[place], {card: other for other, card in held.items()}
    left = [held[place], *(card for card in likes if card not in holders)]
    for card in (card for card in likes if card != held[place]):
        odds, move = likes[card] / likes[held[place]], {place: card}
        if (other := holders.get(card)) is not None:
            move[other] = max(left, key=readings[other].__getitem__)
            odds *= readings[other][move[other]] / readings[other][card]
        yield odds, move
