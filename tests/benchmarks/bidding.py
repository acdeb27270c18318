"""The stated chance of making a bid, beside what happens when four advisers play the deal.

Usage: python3 run.py benchmark bidding [DEALS [GAME]]
       python3 run.py benchmark bidding fit [DEALS [GAME]]   finds a game's `calibration`

So that long odds are tested too, a bidder sometimes jumps, and sometimes takes a suit at random.
The chance is the one that was stated when the winning bid was made. Fitting uses other deals.
"""

import sys
from itertools import count, islice, pairwise, product
from random import Random
from typing import NamedTuple

import numpy as np

from referee.coach.aims import chance_of
from referee.coach.choosing import choose
from referee.coach.odds import SampledOdds
from referee.coach.practice import Practice, shuffled
from referee.events import Verb
from referee.games.registry import GAMES
from referee.rules.coaching import Stage
from referee.rules.setup import Setup
from support.card_players import by_the_adviser, play_out

JUMPS, ANY_SUIT = 0.3, 0.2  # how often
LONGEST_JUMP = 6  # steps
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.001)
FIRST_FOR_FITTING = 100_000


class Contract(NamedTuple):
    stated: float
    margins: np.ndarray
    was_made: bool


def self_play(game, seed):
    """None if nobody bid, or the deal was void."""
    rng = Random(f"{game.name} bidding {seed}")
    practice = Practice(shuffled(Setup(game), rng))
    deal, odds_when_bidding = practice.hands.deal, {}
    while (turn := practice.turn) and turn.stage in (Stage.BID, Stage.TRUMPS):
        if turn.stage is Stage.TRUMPS and not deal.bid:
            return None
        knowledge = practice.knowledge(turn.seat)
        option = choose(knowledge, turn).option
        if option.verb is Verb.BID:
            odds_when_bidding[turn.seat] = SampledOdds(knowledge)
            if rng.random() < JUMPS:
                option = rng.choice(turn.options[turn.options.index(option) :][: LONGEST_JUMP + 1])
        elif turn.stage is Stage.TRUMPS and rng.random() < ANY_SUIT:
            option = rng.choice([one for one in turn.options if one.suit])
        practice.choose(option)
    if not deal.bid:
        return None
    verdict = play_out(practice, dict.fromkeys(game.sides, by_the_adviser))
    if verdict.won_by is None:
        return None
    odds, suit = odds_when_bidding[deal.bidder], practice.hands.trumps.suit
    stated, margins = odds.of_bids()[suit][deal.bid], odds.margins_of_bids[suit][deal.bid]
    return Contract(stated, margins, deal.bidder in verdict.won_by)


def contracts_in(game, deals, first_seed=0):
    return list(islice(filter(None, (self_play(game, seed) for seed in count(first_seed))), deals))


def report(game, contracts):
    stated = np.array([one.stated for one in contracts])
    made = np.array([one.was_made for one in contracts])
    print(f"{game.name}: stated {stated.mean():.1%}, made {made.mean():.1%} of {len(made)}")
    for low, high in pairwise(BANDS):
        among = (low <= stated) & (stated < high)
        if size := among.sum():
            said, happened = stated[among].mean(), made[among].mean()
            interval = 196 * np.sqrt(said * (1 - said) / size)
            print(f"  stated {said:5.1%}, made {happened:5.1%} ± {interval:.1f} of {size}")
    error, baseline = np.mean((stated - made) ** 2), made.var()
    print(f"  Brier score {error:.3f}; always stating the average gives {baseline:.3f}", flush=True)


def fit(game, contracts):
    margins = np.array([one.margins.ravel() for one in contracts])
    made = np.array([one.was_made for one in contracts])
    unit = game.pack_points / 28

    def surprise(calibration):
        shift, spread = calibration
        chances = chance_of(margins + shift, spread).mean(axis=1).clip(0.001, 0.999)
        return -np.log(np.where(made, chances, 1 - chances)).mean()

    tried = product(unit * np.arange(-3, 3.01, 0.1), unit * np.arange(0.25, 4.01, 0.25))
    shift, spread = min(tried, key=surprise)
    print(f"  the best fit is Calibration({shift:.1f}, {spread:.1f})", flush=True)


def main(arguments):
    is_fitting = arguments[:1] == ["fit"]
    deals, *names = arguments[is_fitting:] or [1000]
    for game in map(GAMES.get, names or GAMES):
        contracts = contracts_in(game, int(deals), FIRST_FOR_FITTING * is_fitting)
        report(game, contracts)
        if is_fitting:
            fit(game, contracts)


if __name__ == "__main__":
    main(sys.argv[1:])
