"""Filmed matches with every kind of misreading, and people who tap, correct and undo meanwhile.

Usage: PYTHONPATH=tests python -m support.noisy_matches FILE [COUNT]
That keeps COUNT of them, with their verdicts, as tests/store/released/ does for each release.
"""

import json
import lzma
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from referee import RefereeError, format_record
from referee.cards import ALL_CARDS, Card
from referee.desk.cases import cases_of
from referee.entries import Entry, Freeze, Join, Tap, Undo
from referee.events import Event, Verb
from referee.games.registry import GAMES
from referee.inference.tuning import Odds, Tuning
from referee.match import corrections
from referee.match.call_cards import marker_for
from referee.match.match import Match
from referee.match.rulings import grounds_of
from referee.observations import Observation, Seen
from referee.record.lines import read_event
from referee.rules.setup import Setup
from referee.store.log import Log
from support.players import play_deal
from support.scenes import plainly
from support.thunee_players import play_thunee

PLAYERS = {"Twenty-Nine": play_deal, "Thunee": play_thunee}  # who can play a deal, by family
KEPT_COLUMNS = ("id", "author", "kind", "seat", "card", "detail")
WORDING = ("sentence", "notes", "reason", "words")


class NoisyMatch:
    """A stored match that is played from a seed. `after_each` is called as each act is stored."""

    def __init__(self, log, seed, after_each=lambda match: None):
        self.rng = rng = Random(f"noisy {seed}")
        self.game = list(GAMES.values())[seed % len(GAMES) if seed % 3 else seed % 2 * 2]
        self.match = Match(log, log.start(Setup(self.game)))
        self.noise, self.meddling = rng.choice([0.01, 0.04, 0.1, 0.2]), rng.choice([0, 0.02, 0.06])
        self.across = {"W": "E", "E": "W"} if rng.random() < 0.06 else {}
        self.after_each, self.numbers, self.now = after_each, count(1), 0.0

    def play(self, deals=2):
        rng, seats = self.rng, "".join(self.game.seats)
        if rng.random() < 0.1:
            self.see(Seen.JOINED)
        for dealer in (seats * deals)[:deals]:
            deal = PLAYERS[self.game.family]
            self.watch(deal(rng, seats, dealer, rng.choice([None, "revoke", "out-of-turn"])).lines)
            for _ in range(3 if self.meddling else 0):
                self.meddle()
        return self.match

    def add(self, *bodies):
        act = str(next(self.numbers))
        ids = [act] if len(bodies) == 1 else [f"{act}+{n}" for n in range(len(bodies))]
        with suppress(RefereeError):
            self.match.add(*map(Entry, ids, bodies))
            self.after_each(self.match)

    def happens(self, times=1):
        return self.rng.random() < times * self.noise

    def see(self, kind, card=None, seat=None, after=1.0, **more):
        self.now = round(self.now + after, 2)
        cards = self.cards(card) if card else {}
        seats = self.seats(seat) if seat else {}
        mark = next(self.numbers) if card else 0
        self.add(seen := Observation(kind, self.now, cards, seats, mark, **more))
        return seen

    def cards(self, card):
        rng = self.rng
        if not self.happens(1.5):
            return {card: rng.choice([1.0, 0.999, 0.992])}
        alike = [c for c in ALL_CARDS if (c.rank == card.rank) != (c.suit == card.suit)]
        own = round(rng.random() ** 0.6, 2)
        return {card: own, rng.choice(alike): round((1 - own) * rng.choice([1, 0.9, 0.3]), 3)}

    def seats(self, seat):
        seat, rng = self.across.get(seat, seat), self.rng
        if not self.happens(2):
            return plainly(seat)
        own, other = round(rng.random() ** 0.5, 2), rng.choice("NWSE".replace(seat, ""))
        seats = dict.fromkeys("NWSE", round((1 - own) * 0.1, 3))
        return seats | {seat: own, other: round((1 - own) * 0.8, 3)}

    def watch(self, lines):
        rng, laid, trump = self.rng, [], "S"
        self.now += rng.uniform(2, 8)
        if rng.random() < 0.7:
            self.see(Seen.DEALT)
        self.now += rng.uniform(2, 8)
        number = self.match.state.deals_begun
        if self.match.state.has_ended(number):
            number += 1
        thrown_at = rng.randrange(4, 20) if rng.random() < 0.2 else None
        events = [read_event(line.split()) for line in lines]
        for place, event in enumerate(events):
            if event.verb is Verb.PLAY and len(laid) == thrown_at:
                self.throw_in([later for later in events[place:] if later.verb is Verb.PLAY])
                break
            if event.verb is Verb.PLAY:
                laid.append(event.card)
                self.lay(event, len(laid) % len(self.game.seats) == 0)
            elif event.verb is Verb.REVEAL and event.card:
                trump, kind = event.card.suit, Seen.SHOWN if self.happens(3) else Seen.TURNED_UP
                bidders = (e.seat for e in events if e.verb is Verb.CONTRACT)
                self.see(kind, event.card, next(bidders, "N"))
            elif event.verb is Verb.PAIR:
                self.see(Seen.SHOWN, Card("K", trump), event.seat, 2.5)
                self.see(Seen.SHOWN, Card("Q", trump), event.seat, rng.uniform(0, 0.4))
            elif event.verb not in (Verb.ASK, Verb.REVEAL):
                self.say(event, max(1, number), len(laid) // len(self.game.seats))
            if rng.random() < self.meddling:
                self.meddle()
        if rng.random() < 0.3:
            self.now += rng.uniform(0, 10)
            counter = rng.choice(self.game.seats)
            for card in laid[: rng.randint(2, 14)]:
                self.see(Seen.LANDED, card, counter, rng.uniform(0.3, 1))

    def say(self, event, number, trick):
        if (marker := marker_for(Setup(self.game), event)) and self.rng.random() < 0.3:
            self.see(Seen.CALLED, seat=event.seat, marker=marker)
        elif self.rng.random() < (0.5 if event.verb is Verb.DEAL else 0.9):
            self.add(Tap(number, event, trick, placed=False))

    def lay(self, play, closes):
        rng = self.rng
        wait = rng.choice([rng.uniform(0.1, 0.6), 8]) if self.happens() else rng.uniform(0.7, 2.5)
        stray = rng.choice(sorted(self.game.pack))
        if self.happens(0.5):
            kind = rng.choice([Seen.GLIMPSED, Seen.SHOWN, Seen.LANDED, Seen.TURNED_UP])
            self.see(kind, stray, rng.choice("NWSE"), rng.uniform(0, 1))
        if self.happens(0.3):
            taken_back = self.see(Seen.LANDED, stray, play.seat)
            self.add(replace(taken_back, kind=Seen.LIFTED, at=self.now + 0.5))
        if self.happens(0.05):
            self.see(rng.choice([Seen.GAP, Seen.TWICE, Seen.DEALT]), stray)
        early_sweep = closes and self.happens()
        if early_sweep:
            self.see(Seen.CLEARED, after=0.4)
        if not self.happens(0.4):
            kind = rng.choice([Seen.GLIMPSED, Seen.SHOWN]) if self.happens(0.6) else Seen.LANDED
            seen = self.see(kind, play.card, play.seat, wait, held=self.happens())
            if self.happens():
                self.add(replace(seen, kind=Seen.REREAD, cards=self.cards(play.card)))
        if closes and not self.happens():
            self.see(Seen.CLEARED)

    def throw_in(self, unplayed):
        for seat in self.rng.sample(self.game.seats, self.rng.randint(0, 2)):
            self.now += 1
            for play in [play for play in unplayed if play.seat == seat][:5]:
                self.see(Seen.LANDED, play.card, seat, self.rng.choice([0, 0.05, 0.2]))

    def meddle(self):
        rng, state = self.rng, self.match.state
        if state.frozen:
            self.add(Freeze(state.deals_begun, False))
            return
        played = [n for n, judged in enumerate(state.deals(), 1) if judged.deal.plays]
        if not played:
            return
        number = rng.choice([*played, played[-1]])
        deal = state.judged(number).deal
        play = rng.choice(deal.plays)
        slot = corrections.Slot(number, play.trick, play.seat)
        done = [e for e in self.match.entries if e.by_a_person or isinstance(e.body, Observation)]
        deeds = [
            lambda: corrections.name_card(state, slot, rng.choice(sorted(self.game.pack))),
            lambda: corrections.name_card(state, slot, play.card),
            lambda: corrections.give(state, slot, corrections.likely_seats(state, slot)[0]),
            lambda: [corrections.take_out(state, slot)],
            lambda: corrections.orders(state, number, play.trick)[:1],
            lambda: [corrections.missed_before(state, number, play.trick)],
            lambda: [corrections.split_at(state, number, play.trick)],
            lambda: [Join(number)],
            lambda: [Freeze(state.deals_begun)] if rng.random() < 0.3 else [],
            lambda: [Tap(number, Event(Verb.CONCEDE, play.seat))],
            lambda: [Tap(state.deals_begun + 1, Event(Verb.DEAL))] if rng.random() < 0.3 else [],
            lambda: self.ruling(number),
            lambda: self.ruling(number),
            lambda: [Undo(rng.choice(done).act)],
            lambda: [Undo(entry.act) for entry in done if entry.by_a_person][-1:],
            lambda: [Undo(entry.act) for entry in done if entry.by_a_person][-1:],
        ]
        if bodies := rng.choice(deeds)():
            self.add(*bodies)

    def ruling(self, number):
        state = self.match.state
        case = next(cases_of(state, number), None)
        if case is None:
            return []
        ruling = case.ruling(self.rng.choice([Verb.UPHOLD, Verb.DISMISS]))
        return [Tap(number, ruling, grounds=grounds_of(state.judged(number).deal, ruling))]


def without_wording(verdict):
    if isinstance(verdict, dict):
        return {key: without_wording(part) for key, part in verdict.items() if key not in WORDING}
    return list(map(without_wording, verdict)) if isinstance(verdict, list) else verdict


def retuned():
    """Costs under which few filmed deals read as they did."""
    return Tuning(glimpsed=Odds(0, 9), missed_cost=0.5, dealing_seconds=1, sure_card_chance=1.1)


def quick_log(path):
    """One that does not wait for the disk."""
    log = Log(path)
    log._db.execute("PRAGMA synchronous = OFF")
    return log


def main(file, matches=96):
    kept = []
    with TemporaryDirectory() as folder, quick_log(Path(folder, "m.db")) as log:
        for seed in range(int(matches)):
            id_ = NoisyMatch(log, seed).play(2 + (seed % 5 == 0)).id
            wanted = f"select {', '.join(KEPT_COLUMNS)} from events where match = ?"
            with log.reading() as db:
                rows = db.execute(f"{wanted} order by position", [id_]).fetchall()
            state = Match(log, id_).state
            verdict = without_wording(state.verdict().to_json())
            kept.append({"rows": rows, "verdict": verdict, "record": format_record(state.record())})
    Path(file).write_bytes(lzma.compress(json.dumps(kept).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
