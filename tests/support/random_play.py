"""Checks the judge against random players, under random house rules.

Twenty-Nine and Thunee have players of their own that share no code with the judge. Any game can be
played by `check_legal_deal`, whose players choose among the moves that its rules offer.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from referee import Record, format_record, parse_record
from referee.events import Verb
from referee.rules.judge import begin, judge_deal
from referee.rules.options import DEALS, ENDS
from referee.rules.scorekeeping import first_standing
from referee.rules.setup import Setup
from support import players, thunee_players
from support.helpers import findings
from support.legal_play import LegalTable


def random_rules(rng, game):
    rules = {}
    for option in (one for one in game.options.values() if one not in (ENDS, DEALS)):
        if rng.random() < 0.35 and len(option.values) > 1:
            count = rng.randint(1, 2) if option.takes == "several" else 1
            rules[option.name] = option.value_of(rng.sample(option.values[1:], count))
    return rules


def check_deal(game, seed, plant=None, rules=None):
    """Returns the kind of offence that was planted and found, or how honest play was checked."""
    rng, thunee = Random(f"{game.name} {seed}"), game.family == "Thunee"
    play = thunee_players.play_thunee if thunee else players.play_deal
    cheat = rng.choice((thunee_players if thunee else players).CHEATS) if seed % 2 else None
    seats = "".join(game.seats)
    played = play(rng, seats, rng.choice(seats), plant or cheat, rules or random_rules(rng, game))
    text = players.record_of(seats, [played])
    record = parse_record(text)
    assert parse_record(format_record(record)) == record, text
    (deal,) = record.judge().to_json()["deals"]
    assert [trick["winner"] for trick in deal["tricks"]] == played.winners, text
    assert deal["points"] == played.points, text
    if not getattr(played, "unknowable", False):
        assert (deal["award"], deal["status"] == "void") == (played.award, played.void), text
    assert (findings(deal), deal["questions"]) == ([] if played.void else played.findings, []), text
    if played.findings:
        return "void" if played.void else played.findings[0][0]
    events, missed = list(record.deals[0]), bool(played.winners) and rng.random() < 0.5
    if missed:
        place = rng.choice([n for n, event in enumerate(events) if event.verb is Verb.PLAY])
        events[place] = replace(events[place], card=None)
    assert_never_accused(record.setup, events, text)
    return "honest, with a missed card" if missed else "honest"


def check_legal_deal(game, seed):
    """Returns the verdict. In every other deal, a player revokes at the first chance."""
    rng = Random(f"{game.name} {seed}")
    table = LegalTable(Setup(game, random_rules(rng, game)), rng, may_revoke=bool(seed % 2))
    record = Record(table.setup, (tuple(table.play_out()),))
    text = format_record(record)
    assert parse_record(text) == record, text
    (deal,) = record.judge().to_json()["deals"]
    if deal["status"] != "void":
        assert (deal["status"], findings(deal), deal["questions"]) == ("scored", table.revokes, [])
    assert sum(deal["points"].values()) >= game.pack_points, text
    if not table.revokes:
        assert_never_accused(record.setup, record.deals[0], text)
    return deal


def assert_never_accused(setup, events, text):
    deal, standing = begin(setup, events[0]), first_standing(setup)
    for event in events[1:]:
        deal.add(event)
        if event is events[-1]:
            deal.infer()
        verdict = judge_deal(deal, standing, last=True)
        proved = [q.sentence for q in verdict.questions if q.kind == "revoke"]
        assert not (verdict.findings or proved), f"{text}{verdict.findings}{proved} at {event}"


def check_many(game, deals):
    return Counter(check_deal(game, seed) for seed in range(deals))
