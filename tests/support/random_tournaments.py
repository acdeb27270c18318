"""Whole tournaments in which anything may happen, checked against standings worked out afresh."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import combinations
from random import Random

from referee.errors import RefereeError
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee.tournament.rounds import Result
from referee.tournament.tournament import Tournament

MOST_ROUNDS = 200  # by which any tournament must have finished


class Day:
    """A director's day, with withdrawals, returns, late entries and corrections at random."""

    def __init__(self, format_, seed):
        rng = self.rng = Random(f"{format_} {seed}")
        count = rng.choice([rng.randint(2, 8), rng.randint(4, 12), rng.randint(4, 20)])
        if format_ is Format.ROUND_ROBIN:
            count = min(count, 10)
        size = rng.randint(3, 5)
        rounds = rng.choice([0, rng.randint(1, max(1, min(count - 1, 9)))])
        self.plan = Plan("Cup", "thunee", format_, {}, 0, rounds, size, rng.randint(1, size - 1))
        self.steps = [steps.Tables([1, 2, 3]), *(steps.Entered(f"T{n}", []) for n in range(count))]
        self.results = {}
        self.upsets = Counter()
        self.chance = rng.choice([0, 0.1, 0.3])

    @property
    def now(self):
        return Tournament(self.plan, self.steps, self.results, names={})

    def do(self, deed, *arguments):
        """What is refused is not done, as on the page."""
        with suppress(RefereeError):
            self.steps += deed(self.now, *arguments)
            self.upsets[deed.__name__] += 1

    def play(self):
        for _ in range(MOST_ROUNDS):
            now = self.now
            if now.is_over:
                return now
            if now.next_draw:
                self.steps += directing.draw(now, len(now.rounds) + 1)
                self.upset()
                now = self.now
            for pairing in (one for one in now.pairings if one.is_open):
                self.decide(pairing)
            self.upset()
        raise AssertionError("it does not finish")

    def decide(self, pairing):
        rng = self.rng
        score = tuple(rng.sample([12, rng.randrange(12)], 2))
        if pairing.typed or rng.random() < 0.4:
            self.steps += directing.type_result(pairing, score)
        elif rng.random() < 0.05:
            self.steps.append(
                steps.Typed(pairing.round, pairing.board, rng.choice(pairing.entries))
            )
        else:
            match = pairing.match or len(self.results) + 1
            self.steps.append(steps.Started(pairing.round, pairing.board, match))
            self.results[match] = Result(score, score.index(12), True)

    def upset(self):
        while self.rng.random() < 2 * self.chance:
            self.rng.choice([self.withdraw, self.bring_back, self.enter_late, self.correct])()

    def withdraw(self):
        if playing := self.now.playing:
            self.do(directing.withdraw, self.rng.choice(playing))

    def bring_back(self):
        if gone := [entry.id for entry in self.now.entries.values() if entry.withdrawn]:
            self.do(directing.bring_back, self.rng.choice(gone))

    def enter_late(self):
        if self.upsets["enter"] < 3:
            self.do(directing.enter, [steps.Entered(f"Late {len(self.steps)}", [])])

    def correct(self):
        played = [one for one in self.now.pairings if one.score]
        if not played:
            return
        self.decide(self.rng.choice(played))
        self.upsets["correct"] += 1
        for changed in self.now.changed[:1]:
            now = self.now
            pairing = now.pairing(changed.pairing.round, changed.pairing.board)
            redrawn = directing.redraw(now, pairing) if self.rng.random() < 0.5 else []
            self.upsets["redraw"] += bool(redrawn)
            self.steps += redrawn or directing.settle(now, pairing, swap=self.rng.random() < 0.5)


def check_tournament(format_, seed):
    """Returns how often each kind of upset was in it."""
    day = Day(format_, seed)
    end = day.play()
    rounds, groups, gone = read_back(day)
    league = [game for is_knockout, games in rounds if not is_knockout for game in games]
    met = Counter(frozenset(game["pair"]) for game in league if 0 not in game["pair"])
    assert max(met.values(), default=1) == 1, "a rematch"
    for _, games in rounds:
        seated = [entry for game in games for entry in game["pair"] if entry]
        assert len(seated) == len(set(seated)), "an entry is at two tables"

    shown = [[(one.entry.id, one.won, one.difference) for one in lines] for lines in end.standings]
    assert shown == [standings(group, league, gone, format_ is Format.SWISS) for group in groups]

    if format_ is Format.SWISS:
        unmet = [pair for pair in combinations(end.playing, 2) if frozenset(pair) not in met]
        assert len(rounds) == end.swiss_rounds or not unmet, "it ended with pairings left"
        if not (day.upsets["withdraw"] or day.upsets["enter"]):
            assert len(rounds) == end.swiss_rounds, "it stranded a round"
            assert all(sum(0 in game["pair"] for game in games) <= 1 for _, games in rounds)
    elif format_ is Format.ROUND_ROBIN:
        assert all(frozenset(pair) in met for pair in combinations(end.playing, 2))
    elif rounds[-1][0]:
        (final,) = rounds[-1][1]
        assert (end.winner.id if end.winner else 0) == final["winner"]
    return day.upsets


def read_back(day):
    """The rounds, the groups and those who have withdrawn, from the bare steps."""
    rounds, groups, gone, count = [], [], set(), 0

    def find_a_group(entry):
        if groups and not any(entry in group for group in groups):
            min(groups, key=lambda group: len(set(group) - gone)).append(entry)

    for step in day.steps:
        match step:
            case steps.Entered():
                count += 1
                find_a_group(count)
                byes = [game for game in rounds[0][1] if 0 in game["pair"]] if rounds else []
                if len(rounds) == 1 and rounds[0][0] and byes:
                    max(byes, key=lambda game: game["pair"])["pair"][1] = count
            case steps.Withdrew():
                (gone.add if step.withdrawn else gone.discard)(step.entry)
                find_a_group(step.entry)
            case steps.Drawn():
                rounds.append((step.knockout, [{"pair": list(pair)} for pair in step.pairs]))
                groups = [list(group) for group in step.groups] or groups
            case steps.Undrawn():
                rounds.pop()
            case steps.Swapped():
                for game in rounds[-1][1]:
                    if step.out in game["pair"]:
                        pair = [step.instead if one == step.out else one for one in game["pair"]]
                        game.clear()
                        game["pair"] = pair
            case steps.Started():
                rounds[step.round - 1][1][step.board - 1]["match"] = step.match
            case steps.Typed():
                rounds[step.round - 1][1][step.board - 1]["typed"] = step.winner, step.score
    for game in (game for _, games in rounds for game in games):
        game["winner"], game["score"] = game.get("typed", (None, ()))
        if 0 in game["pair"]:
            game["winner"] = sum(game["pair"])
        elif game["winner"] is None:
            result = day.results[game["match"]]
            game["winner"], game["score"] = game["pair"][result.winner], result.score
    return rounds, groups, gone


def standings(group, games, gone, is_swiss):
    """By the rules as docs/standings.md states them."""
    if not is_swiss:
        struck = {one for one in gone if one in group and left_early(one, group, games, gone)}
        games = [game for game in games if 0 not in game["pair"] and not struck & {*game["pair"]}]
    wins = Counter(game["winner"] for game in games)
    scored, conceded, opponents, beaten = Counter(), Counter(), defaultdict(list), defaultdict(list)
    for game in (game for game in games if 0 not in game["pair"]):
        for us, them in ((0, 1), (1, 0)):
            entry, other = game["pair"][us], game["pair"][them]
            opponents[entry].append(other)
            beaten[entry] += [other] * (game["winner"] == entry)
            if game["score"]:
                scored[entry] += game["score"][us]
                conceded[entry] += game["score"][them]

    def merit(entry):
        tied = [one for one in beaten[entry] if wins[one] == wins[entry] and one not in gone]
        tie_break = sum(wins[one] for one in opponents[entry]) if is_swiss else len(tied)
        difference = scored[entry] - conceded[entry]
        return entry not in gone, wins[entry], tie_break, difference, scored[entry], -entry

    in_order = sorted(group, key=merit, reverse=True)
    return [(entry, wins[entry], scored[entry] - conceded[entry]) for entry in in_order]


def left_early(leaver, group, games, gone):
    own = [game for game in games if leaver in game["pair"]]
    met = {one for game in own if game["score"] or game["winner"] == leaver for one in game["pair"]}
    return bool(set(group) - gone - met)
