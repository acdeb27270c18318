"""A simulated club, whose players are of known strength."""

from datetime import date, timedelta
from random import Random
from statistics import correlation

FIRST_DAY = date(2025, 1, 1)
A_NIGHT = 12  # matches
SPREAD = 300  # rating points, as the standard deviation of the players' strengths


def simulated_season(seed, players=24, matches=600, side=2, spread=SPREAD):
    """The strengths, and each match as its day, its players side by side, and its winners' place.

    A side's chance follows from the difference between the two sides' averages, as in chess.
    """
    rng = Random(seed)
    strengths = {player: rng.gauss(1500, spread) for player in range(1, players + 1)}
    played = []
    for number in range(matches):
        seated = rng.sample(list(strengths), 2 * side)
        lead = sum(map(strengths.get, seated[:side])) - sum(map(strengths.get, seated[side:]))
        winner = int(rng.random() > 1 / (1 + 10 ** (-lead / side / 400)))
        played.append((FIRST_DAY + timedelta(weeks=number // A_NIGHT), seated, winner))
    return strengths, played


def as_record(day, seated, winner, game="twenty-nine"):
    seats = "NSEW"[: len(seated)]
    sides = seats[: len(seats) // 2], seats[len(seats) // 2 :]
    lines = [f"game {game}", f"date {day}"]
    lines += [f"player {seat} P{player}" for seat, player in zip(seats, seated, strict=True)]
    return "\n".join([*lines, f"result {sides[winner]} 6 {sides[1 - winner]} 2"])


def rank_correlation(strengths, strongest_first):
    truth = sorted(strengths, key=strengths.get, reverse=True)
    return correlation(list(map(truth.index, strongest_first)), list(range(len(truth))))
