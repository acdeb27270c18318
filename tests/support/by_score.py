"""What a table would give for a deal that random players have played, in place of its cards."""

from random import Random

from support import players, thunee_players
from support.random_play import random_rules

OF_THE_CARDS = ("play", "ask", "reveal")


def random_match(game, seed, deals):
    """Honest deals under one set of random house rules. Void ones are left out."""
    rng, seats = Random(f"{game.name} {seed}"), "".join(game.seats)
    play = thunee_players.play_thunee if game.family == "Thunee" else players.play_deal
    rules = random_rules(rng, game)
    played = (play(rng, seats, rng.choice(seats), None, rules) for _ in range(deals))
    return rng, [deal for deal in played if not (deal.void or getattr(deal, "unknowable", False))]


def calls_of(played):
    """Its deal line, its bidding and its calls."""
    return [line for line in played.lines if not set(line.split()[:2]) & set(OF_THE_CARDS)]


def winners_of(played):
    ((side, points),) = ((side, points) for side, points in played.award.items() if points)
    return side if points > 0 else played.other(side)


def result_of(played, rng):
    """By the count or by who won, at random, where either would do."""
    last = played.winners[-1]
    if getattr(played, "thunee", None):
        return [f"won {winners_of(played)}" if last == played.maker else f"caught {last}"]
    if getattr(played, "alone", False) or rng.random() < 0.3:
        return [f"won {winners_of(played)}"]
    side = rng.choice(list(played.points))
    points = played.points[side] - (played.on("last-trick-point") and last in side)
    last_trick_counts = isinstance(played, thunee_players.Thunee) or played.on("last-trick-point")
    return [f"took {side} {points}", *[f"last-trick {last}"] * last_trick_counts]
