"""Whole tournaments of every size, with results at random."""

from collections import Counter
from itertools import combinations
from math import ceil, log2
from random import Random

import pytest

from referee.errors import RefereeError, UnsureError
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee.tournament.rounds import Result
from referee.tournament.tournament import Tournament
from support.random_tournaments import check_tournament


class Run:
    def __init__(self, format_, count, **plan):
        self.plan, self.results = Plan("Cup", "thunee", format_, **plan), {}
        self.steps = [steps.Tables([1, 2, 3]), *(steps.Entered(f"T{n}", []) for n in range(count))]

    @property
    def now(self):
        return Tournament(self.plan, self.steps, self.results, names={})

    def do(self, deed, *arguments):
        self.steps += deed(self.now, *arguments)

    def round(self, drawn, score):
        """`score` is given each pair of entries."""
        self.steps.append(drawn)
        now = self.now
        seated = [entry for pair in drawn.pairs for entry in pair if entry]
        assert len(seated) == len({*seated}) and {*seated} <= {*now.playing}
        tables = [pairing.table for pairing in now.rounds[-1].pairings if pairing.table]
        assert len(tables) == len({*tables})
        for pairing in (pairing for pairing in now.rounds[-1].pairings if not pairing.is_bye):
            self.steps += directing.type_result(pairing, score(*pairing.entries))

    def to_the_end(self, score, between=lambda: None):
        while drawn := self.now.next_draw:
            self.round(drawn, score)
            between()
        assert self.now.is_over
        return self.now


def at_random(rng):
    return lambda *_: rng.sample([12, rng.randrange(12)], 2)


def by_seed(first, second):
    return (12, 0) if first < second else (0, 12)


def meetings(rounds):
    return Counter(frozenset(p.entries) for r in rounds for p in r.pairings if not p.is_bye)


def every_pair(entries):
    return Counter(map(frozenset, combinations(entries, 2)))


SIZES = range(3, 65)


def test_in_a_round_robin_everyone_meets_once_in_the_fewest_rounds(tries):
    for count in SIZES[: tries(len(SIZES))]:
        end = Run(Format.ROUND_ROBIN, count).to_the_end(at_random(Random(count)))
        assert meetings(end.rounds) == every_pair(end.entries)
        assert len(end.rounds) == count - 1 + count % 2
        wins = Counter(p.winner for p in end.pairings if not p.is_bye)
        assert wins[end.winner.id] == max(wins.values())


def test_in_a_knockout_all_but_the_winner_lose_once_and_the_best_seeds_meet_last():
    for count in SIZES:
        end = Run(Format.KNOCKOUT, count).to_the_end(at_random(Random(count)))
        losers = [p.other(p.winner) for p in end.pairings if not p.is_bye]
        assert sorted([*losers, end.winner.id]) == [*end.entries]
        assert len(end.rounds) == ceil(log2(count))
        byes = sorted(p.winner for p in end.pairings if p.is_bye)
        assert byes == [*range(1, 1 + 2 ** len(end.rounds) - count)]
        final = Run(Format.KNOCKOUT, count).to_the_end(by_seed).rounds[-1]
        assert (final.title, final.pairings[0].entries) == ("Final", [1, 2])


def test_groups_play_among_themselves_and_their_best_go_on_to_meet_other_groups():
    for count in SIZES:
        end = Run(Format.GROUPS, count).to_the_end(at_random(Random(count)))
        sizes = [len(group) for group in end.groups]
        assert (sum(sizes), max(sizes) - min(sizes) <= 1) == (count, True)
        first = next(round_ for round_ in end.rounds if round_.knockout)
        in_groups = meetings(end.rounds[: first.number - 1])
        assert in_groups == sum(map(every_pair, end.groups), Counter())
        best = {line.entry.id for lines in end.standings for line in lines[:2]}
        assert {entry for p in first.pairings for entry in p.entries} - {0} == best
        assert len(sizes) == 1 or not meetings([first]).keys() & in_groups.keys()
        assert end.winner.id in best


def test_a_swiss_has_no_rematch_and_no_second_bye_and_pairs_those_who_are_level():
    for count in SIZES:
        end = Run(Format.SWISS, count).to_the_end(at_random(Random(count)))
        assert (len(end.rounds), max(meetings(end.rounds).values())) == (ceil(log2(count)), 1)
        byes = [p.winner for p in end.pairings if p.is_bye]
        assert len({*byes}) == len(byes) == len(end.rounds) * (count % 2)
        assert byes[:1] == [count] * (count % 2)
        won = {p.winner for p in end.rounds[0].pairings}
        mixed = [p for p in end.rounds[1].pairings if not p.is_bye and len(won & {*p.entries}) == 1]
        assert len(mixed) <= 1


@pytest.mark.parametrize("format_", Format)
def test_late_entries_and_withdrawals_never_bring_a_rematch_or_a_dead_end(format_):
    for seed in range(60):
        rng = Random(seed)
        run = Run(format_, rng.randint(3, 14), rounds=rng.choice([0, 5]))

        def upset(run=run, rng=rng):
            if rng.random() < 0.3 and run.now.playing:
                run.do(directing.withdraw, rng.choice(run.now.playing))
            if rng.random() < 0.2 and not (run.now.in_knockout or run.now.is_over):
                run.do(directing.enter, [steps.Entered(f"Late {rng.random()}", [])])

        end = run.to_the_end(at_random(rng), upset)
        league = meetings([round_ for round_ in end.rounds if not round_.knockout])
        assert max(league.values(), default=1) == 1
        if format_ is Format.ROUND_ROBIN:
            assert every_pair(end.playing).keys() <= league.keys()
            assert end.winner is None or end.winner.id in end.playing


def test_ties_are_broken_as_stated():
    scores = {(1, 2): (0, 12), (1, 3): (12, 0), (1, 4): (12, 0), (2, 3): (11, 12), (2, 4): (12, 11)}
    scores[3, 4] = (10, 12)
    end = Run(Format.ROUND_ROBIN, 4).to_the_end(
        lambda a, b: scores.get((a, b)) or scores[b, a][::-1]
    )
    assert [(line.entry.id, line.won) for line in end.standings[0]] == [
        (2, 2),
        (1, 2),
        (4, 1),
        (3, 1),
    ]


def test_a_late_entry_takes_a_bye_and_a_withdrawal_is_a_walkover():
    run = Run(Format.KNOCKOUT, 3)
    run.do(directing.draw, 1)
    run.do(directing.draw, 1)  # a second tap
    run.do(directing.enter, [steps.Entered("Late", []), steps.Entered("t0", [])])
    assert [p.entries for p in run.now.pairings] == [[1, 4], [2, 3]]
    with pytest.raises(RefereeError, match="needs a bye"):
        run.do(directing.enter, [steps.Entered("Later", [])])
    run.do(directing.withdraw, 2)
    assert [(p.winner, p.is_walkover) for p in run.now.pairings] == [(None, False), (3, True)]


def test_a_corrected_match_flows_on_and_warns_of_the_round_that_was_drawn_on_it():
    run = Run(Format.KNOCKOUT, 4)
    run.do(directing.draw, 1)
    run.steps += [steps.Started(1, 1, 7), steps.Started(1, 2, 8)]
    run.results = {7: Result((12, 3), 0, True), 8: Result((12, 11), 0, False)}
    run.do(directing.draw, 2)
    run.results[7] = Result((12, 5), 0, True)
    assert run.now.changed == []
    run.results[8] = Result((11, 12), 1, True)
    now = run.now
    assert [(c.pairing.winner, c.was, c.drawn.number) for c in now.changed] == [(3, 2, 2)]
    run.steps += directing.settle(now, now.pairing(1, 2), swap=True)
    assert (run.now.changed, run.now.pairing(2, 1).entries) == ([], [1, 3])


@pytest.mark.parametrize("format_", Format)
def test_any_day_finishes_with_standings_that_a_separate_calculation_agrees_with(format_, tries):
    upsets = sum((check_tournament(format_, seed) for seed in range(tries(600))), Counter())
    assert {"withdraw", "bring_back", "enter", "correct"} <= upsets.keys()


@pytest.mark.parametrize(("count", "rounds"), [(6, 4), (6, 5), (7, 7), (8, 7), (10, 9), (12, 10)])
def test_a_swiss_never_strands_a_later_round(count, rounds, tries):
    for seed in range(tries(60)):
        end = Run(Format.SWISS, count, rounds=rounds).to_the_end(at_random(Random(seed)))
        assert (len(end.rounds), max(meetings(end.rounds).values())) == (rounds, 1)
        assert meetings(end.rounds).total() == rounds * (count // 2)


def test_a_swiss_with_too_many_rounds_says_so_at_the_start():
    with pytest.raises(UnsureError, match="4 entries can play only 3 rounds"):
        Run(Format.SWISS, 4, rounds=5).do(directing.draw, 1)


def test_all_of_a_withdrawn_entrys_matches_are_treated_alike():
    scores = {(1, 4): (12, 0), (2, 3): (12, 0), (1, 2): (12, 11), (3, 1): (12, 5)}
    run = Run(Format.GROUPS, 4)

    def score(first, second):
        return scores.get((first, second)) or scores[second, first][::-1]

    run.round(run.now.next_draw, score)
    run.do(directing.withdraw, 4)
    while not run.now.next_draw.knockout:
        run.round(run.now.next_draw, score)
    assert [line.entry.id for line in run.now.standings[0]] == [2, 3, 1, 4]


def test_a_groups_corrected_result_offers_a_new_knockout():
    run = Run(Format.GROUPS, 4)
    while not run.now.next_draw.knockout:
        run.round(run.now.next_draw, by_seed)
    run.do(directing.draw, 4)
    second_place = next(one for one in run.now.pairings if {*one.entries} == {2, 3})
    run.steps += directing.type_result(second_place, by_seed(*second_place.entries)[::-1])
    now = run.now
    run.steps += directing.redraw(now, now.changed[0].pairing)
    assert (run.now.pairing(4, 1).entries, run.now.changed) == ([1, 3], [])


def test_a_late_entry_joins_the_group_with_fewest_playing_and_never_reopens_an_event():
    run = Run(Format.GROUPS, 8)
    run.do(directing.draw, 1)
    run.do(directing.withdraw, 2)
    run.do(directing.enter, [steps.Entered("Late", [])])
    assert run.now.groups == [[1, 4, 5, 8], [2, 3, 6, 7, 9]]
    (run := Run(Format.SWISS, 4)).to_the_end(by_seed)
    with pytest.raises(RefereeError, match="is over"):
        run.do(directing.enter, [steps.Entered("Late", [])])


@pytest.mark.parametrize("format_", Format)
def test_bringing_an_entry_back_takes_its_walkover_away(format_):
    run = Run(format_, 4)
    run.do(directing.draw, 1)
    run.do(directing.withdraw, 2)
    run.do(directing.bring_back, 2)
    assert [pairing.is_open for pairing in run.now.pairings] == [True, True]
