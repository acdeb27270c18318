"""A deal for each seed, and the script of players who act it out."""

from random import Random

from referee import parse_record
from referee.events import Verb
from referee.record.record import Record
from referee_vision.simulator.habits import mixed_habits
from referee_vision.simulator.script import Script
from support.marking import offences
from support.players import play_deal, record_of
from support.thunee_players import play_thunee

GAMES = [
    *[(play_deal, "NWSE", ["revoke", "out-of-turn", "false-request", "failed-to-trump"])] * 4,
    *[(play_thunee, "NWSE", ["revoke", "out-of-turn", "revoke"])] * 4,
    (play_deal, "NS", ["revoke", "out-of-turn", "false-request"]),
    (play_thunee, "NS", ["revoke", "out-of-turn"]),
]
THROWN_IN = 0.3  # of the deals that are decided before their last trick
EDGES = (6.2, 3.5)  # card lengths; what a usual room shows


def deal_for(seed):
    """Every other deal has an offence that a camera can see: P8 leaves some orders alone."""
    rng = Random(f"loose {seed}")
    play, seats, cheats = rng.choice(GAMES)
    cheat = rng.choice(cheats) if seed % 2 else None
    while True:
        played = play(rng, seats, rng.choice(seats), cheat)
        record = parse_record(record_of(seats, [played]))
        hand = record.setup.game.hand
        unseen = [f for f in played.findings if f[0] == "out-of-turn" and f[2] % hand in (0, 1)]
        if bool(played.findings) == bool(cheat) and not unseen and record.judge().deals[0].tricks:
            return record


def stopped_early(rng, record):
    """The deal up to some trick that decides it as the whole deal does (C6), if there is one."""
    (events,), (whole,) = record.deals, record.judge().to_json()["deals"]
    plays = [n for n, event in enumerate(events) if event.verb is Verb.PLAY]
    seats, choices = len(whole["tricks"][0]["plays"]), []
    for last in reversed(plays[2 * seats - 1 : -seats : seats]):
        short = Record(record.setup, (events[: last + 1],))
        (deal,) = short.judge().to_json()["deals"]
        same = (deal["award"], offences([deal])) == (whole["award"], offences([whole]))
        if deal["questions"] or not same:
            break
        choices.append(short)
    if not choices:
        return record
    short = rng.choice(choices)
    # To throw in one card each is to play the last trick, and no camera could say otherwise.
    tricks = sum(event.verb is Verb.PLAY for event in short.deals[0]) // seats
    return record if (tricks + 1) % record.setup.game.hand == 0 else short


def script_for(seed, edges=EDGES):
    """It needs no room and draws nothing."""
    rng, whole = Random(f"ending {seed}"), deal_for(seed)
    record = stopped_early(rng, whole) if rng.random() < THROWN_IN else whole
    return Script(record, seed, mixed_habits(seed), edges, played_out=whole)
