"""Whole deals of loose play with packs that were left out of training, and how they are followed.

Usage: PYTHONPATH=tests python tests/benchmarks/loose_deals.py FOLDER [FIRST_SEED [COUNT [AGE]]]
Deals are filmed into FOLDER once. That needs the train extra and the model card's packages.
Seeds from 4000 are for the published figures: debug on lower ones.
With AGE, every pack is that worn: 1 is about the worst that training has.
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import cv2

from referee import format_record, parse_record
from referee.events import Verb
from referee.match.calls_file import SEEN, add_calls
from referee.match.state import MatchState
from referee.record.record import Record
from referee_models.networks import Networks
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.simulator.film import save_video, shoot
from referee_vision.simulator.habits import LOOSE
from referee_vision.simulator.room import any_room, draw_sprites
from referee_vision.simulator.script import Script
from referee_vision.video.sources import frames_of
from support.players import play_deal, record_of
from support.thunee_players import play_thunee

GAMES = [
    *[(play_deal, "NWSE", ["revoke", "out-of-turn", "false-request", "failed-to-trump"])] * 4,
    *[(play_thunee, "NWSE", ["revoke", "out-of-turn", "revoke"])] * 4,
    (play_deal, "NS", ["revoke", "out-of-turn", "false-request"]),
    (play_thunee, "NS", ["revoke", "out-of-turn"]),
]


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


@cache
def unseen_art():
    from referee_models.training.third_party_art import unseen_art

    return unseen_art(Path("/usr/share"))


def filmed(folder, seed, age=0):
    """The video, and its true record with times."""
    name = f"{seed}-aged-{age}" if age else seed
    video, truth = folder / f"{name}.mp4", folder / f"{name}.record"
    if not truth.exists():
        room = any_room(seed, art := Random(seed).choice(unseen_art()))
        if age:
            room.sprites = draw_sprites(Random(seed), art, age)
        script = Script(deal_for(seed), seed, LOOSE, room.edges)
        save_video(shoot(script, room), video)
        truth.write_text(format_record(script.timed), "utf-8")
    return video, parse_record(truth.read_text("utf-8"))


def without(record, verbs):
    deals = (tuple(event for event in deal if event.verb not in verbs) for deal in record.deals)
    return Record(record.setup, tuple(deals))


def with_calls(observations, calls):
    state = MatchState(calls.setup)
    for observation in observations:
        state.add(observation)
    return add_calls(state, calls)


def observe(video, detector):
    pipeline = Pipeline(detector)
    return [seen for frame in frames_of(str(video)) for seen in pipeline.see(frame)]


def marks(truth, observations):
    """A perfect deal has every card, seat and place, the trumps, the findings and the award."""
    deals = with_calls(observations, without(truth, SEEN)).judge().to_json()["deals"]
    # A camera cannot hear who asked for trumps, so some requests are rightly questions (P6).
    (true,) = without(truth, [Verb.ASK]).judge().to_json()["deals"]
    planted = offences(truth.judge().to_json()["deals"])
    asked = {(q["seat"], q["trick"]) for deal in deals for q in deal["questions"]}
    # One play can break two rules, and which of them is named depends on who asked (P2).
    plays = {offence[1:] for offence in planted}
    real = planted | {offence for offence in offences([true]) if offence[1:] in plays}
    return Counter(
        deals=1,
        perfect=list(map(outline, deals)) == [outline(true)],
        false_findings=len(offences(deals) - real),
        offences=len(planted),
        found=len(planted & offences(deals)),
        asked=sum(offence[1:] in asked for offence in planted - offences(deals)),
        questions=sum(len(deal["questions"]) for deal in deals),
    )


def offences(deals):
    return {(f["kind"], f["seat"], f["trick"]) for deal in deals for f in deal["findings"]}


def outline(deal):
    plays = [[(play["seat"], play["card"]) for play in trick["plays"]] for trick in deal["tricks"]]
    return plays, deal["trump"], offences([deal]), deal["award"]


def main(folder, first=4000, count=100, age=0):
    cv2.setNumThreads(1)
    folder, detector, total = Path(folder), CardDetector(Networks()), Counter()
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(int(first), int(first) + int(count)):
        video, truth = filmed(folder, seed, float(age))
        total.update(got := marks(truth, observe(video, detector)))
        print(seed, truth.setup.game.name, dict(got), flush=True)
    print("in all", dict(total))


if __name__ == "__main__":
    main(*sys.argv[1:])
