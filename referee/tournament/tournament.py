"""A tournament as it stands: its steps, with the results of its matches as they are now."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil, log2
from typing import NamedTuple

from referee.matching import NOBODY, Pair, rounds_for_all_to_meet
from referee.tournament import steps
from referee.tournament.clock import Clock
from referee.tournament.pairing import bracket, in_groups, league_round
from referee.tournament.plan import Format, Plan
from referee.tournament.rounds import Entry, Pairing, Result, Round
from referee.tournament.standings import Line, standings, without_leavers
from referee.tournament.swiss import swiss_round

_UNDECIDED = -1  # the winner in the outcome of an open pairing
_UNKNOWN_NAME = "?"  # of a player whom a damaged database has lost


class Changed(NamedTuple):
    """A result that is no longer what a later round was drawn on."""

    pairing: Pairing
    was: int  # the winner then
    drawn: Round


class _Basis(NamedTuple):
    """A pairing's outcome, as it was when this later round was drawn on it."""

    outcome: Sequence[int]
    drawn: Round


class Tournament:
    """The entries, rounds and standings that a tournament's steps have led to."""

    def __init__(
        self,
        plan: Plan,
        taken: Sequence[steps.Step],
        results: Mapping[int, Result],
        names: Mapping[int, str],
    ) -> None:
        """`results` is by the id of a match, and `names` by the id of a player."""
        self.plan = plan
        self.tables: Sequence[int] = ()
        self.entries: dict[int, Entry] = {}
        self.rounds: list[Round] = []
        self.groups: list[list[int]] = []  # a round robin or a Swiss is one
        self.clock = Clock(plan.minutes, taken)
        self._taken = taken
        self._results = results
        self._names = names
        self._rounds_wanted = plan.rounds
        self._draws: list[steps.Drawn] = []  # of each round
        self._founders: Sequence[Sequence[int]] = ()  # each group, as it was first drawn
        self._bases: dict[tuple[int, int], _Basis] = {}  # by round and board
        for step in taken:
            self._take(step)
        for pairing in self.pairings:
            if pairing.is_bye:
                pairing.winner = pairing.other(NOBODY)
            elif pairing.match and pairing.match in results and not pairing.typed:
                pairing.take_result(results[pairing.match])

    @property
    def pairings(self) -> Iterator[Pairing]:
        return (pairing for round_ in self.rounds for pairing in round_.pairings)

    @property
    def playing(self) -> list[int]:
        return [entry.id for entry in self.entries.values() if not entry.withdrawn]

    @property
    def is_swiss(self) -> bool:
        return self.plan.format is Format.SWISS

    @property
    def in_knockout(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].knockout

    @property
    def bye_for_a_late_entry(self) -> Pairing | None:
        """The lowest seed's, while a knockout is in its first round."""
        if len(self.rounds) != 1 or not self.in_knockout:
            return None
        byes = [pairing for pairing in self.pairings if pairing.is_bye]
        return max(byes, key=lambda bye: bye.entries, default=None)

    @cached_property
    def standings(self) -> list[list[Line]]:
        """Those of each group."""
        league = [round_ for round_ in self.rounds if not round_.knockout]
        played = [pairing for round_ in league for pairing in round_.pairings]
        return [self._standings_of(group, played) for group in self.groups]

    @property
    def swiss_rounds(self) -> int:
        """Unless a number was chosen, it is as many as a knockout would take."""
        entries = self.groups[0] if self.groups else self.playing
        return self._rounds_wanted or ceil(log2(max(2, len(entries))))

    @property
    def most_swiss_rounds(self) -> int:
        """That those who are playing could have, with no rematch."""
        return max(1, rounds_for_all_to_meet(len(self.playing))) if len(self.playing) > 2 else 1

    def after(self, *more: steps.Step) -> "Tournament":
        """As it would be with these steps too."""
        return Tournament(self.plan, [*self._taken, *more], self._results, self._names)

    @cached_property
    def next_draw(self) -> steps.Drawn | None:
        """None while a round is open, and at the end."""
        if self._has_open_round:
            return None
        if not self.rounds:
            return self._first_draw() if len(self.playing) > 1 else None
        if self.in_knockout:
            return self._knockout_draw(self._next_in_the_bracket())
        if self.is_swiss:
            return self._swiss_draw(self.groups[0])
        pairs = self._league_pairs(self.groups, self._founders)
        return steps.Drawn(pairs) if pairs else self._knockout_draw(self._out_of_the_groups())

    @property
    def is_over(self) -> bool:
        return bool(self.rounds) and not self._has_open_round and self.next_draw is None

    @property
    def winner(self) -> Entry | None:
        if not self.is_over:
            return None
        if self.in_knockout:
            final = self.rounds[-1].pairings[0]
            return self.entries.get(final.winner or NOBODY)
        leaders = (lines[0].entry for lines in self.standings)
        return next((entry for entry in leaders if not entry.withdrawn), None)

    @property
    def changed(self) -> list[Changed]:
        found = []
        for basis in self._bases.values():
            round_number, board, winner_then, *_ = basis.outcome
            pairing = self.pairing(round_number, board)
            if list(basis.outcome) != self.outcome(pairing):
                found.append(Changed(pairing, winner_then, basis.drawn))
        return found

    @property
    def rounds_to_come(self) -> Iterator[Round]:
        """The rest of a knockout, with those who are through so far."""
        number = len(self.rounds)
        through = self._latest_winners()
        while len(through) > 1:
            number += 1
            pairs = zip(through[::2], through[1::2], strict=True)
            pairings = [Pairing(number, board, list(pair)) for board, pair in enumerate(pairs, 1)]
            yield Round(number, knockout=True, pairings=pairings)
            through = [NOBODY] * len(pairings)

    def pairing(self, round_number: int, board: int) -> Pairing:
        return self.rounds[round_number - 1].pairings[board - 1]

    def outcome(self, pairing: Pairing) -> list[int]:
        """Its round, board and winner. In a group its score follows, as that decides who leaves."""
        winner = _UNDECIDED if pairing.winner is None else pairing.winner
        outcome = [pairing.round, pairing.board, winner]
        if self.plan.format is Format.GROUPS and not self.rounds[pairing.round - 1].knockout:
            outcome += pairing.score
        return outcome

    # The next draw.

    @property
    def _has_open_round(self) -> bool:
        return any(round_.is_open for round_ in self.rounds)

    def _standings_of(self, group: Iterable[int], played: Sequence[Pairing]) -> list[Line]:
        entries = [self.entries[entry] for entry in group]
        if self.plan.has_new_rules and not self.is_swiss:
            played = without_leavers(entries, played)
        return standings(entries, played, self.is_swiss)

    def _new_outcomes(self) -> list[list[int]]:
        """Those that no draw rests on yet."""
        return [
            self.outcome(pairing)
            for pairing in self.pairings
            if not pairing.is_bye and (pairing.round, pairing.board) not in self._bases
        ]

    def _first_draw(self) -> steps.Drawn | None:
        if self.plan.format is Format.KNOCKOUT:
            return steps.Drawn(bracket(self.playing, {}), knockout=True)
        if self.is_swiss:
            return self._swiss_draw(self.playing)
        size = self.plan.group_size if self.plan.format is Format.GROUPS else len(self.playing)
        groups = in_groups(self.playing, size)
        return steps.Drawn(self._league_pairs(groups, groups), groups=groups)

    def _swiss_draw(self, everyone: list[int]) -> steps.Drawn | None:
        later = self.swiss_rounds - len(self.rounds) - 1
        lines = self._standings_of(everyone, list(self.pairings))
        playing = [line for line in lines if not line.entry.withdrawn]
        if later < 0 or len(playing) < 2:
            return None
        met = {frozenset(pairing.entries) for pairing in self.pairings}
        spare = self._draws[-1].reserve if self._draws else ()
        reserve = [[(one, other) for one, other in pairs] for pairs in spare]
        pairs, reserve = swiss_round(playing, met, later, reserve)
        groups = [] if self.rounds else [everyone]
        drawn = steps.Drawn(pairs, groups=groups, rests_on=self._new_outcomes(), reserve=reserve)
        return drawn if pairs else None

    def _knockout_draw(self, pairs: list[Pair]) -> steps.Drawn | None:
        return steps.Drawn(pairs, knockout=True, rests_on=self._new_outcomes()) if pairs else None

    def _league_pairs(
        self, groups: Sequence[Sequence[int]], founders: Sequence[Sequence[int]]
    ) -> list[Pair]:
        """It is empty once the round robin or the groups are complete."""
        met = {frozenset(pairing.entries) for pairing in self.pairings}
        pairs = []
        for group, its_founders in zip(groups, founders, strict=True):
            playing = [entry for entry in group if not self.entries[entry].withdrawn]
            pairs += league_round(its_founders, playing, met, len(self.rounds) + 1)
        return pairs

    def _out_of_the_groups(self) -> list[Pair]:
        """Their winners are seeded first, then those who came second."""
        if self.plan.format is not Format.GROUPS:
            return []
        group_of = {}  # in order of seeding
        for place in range(self.plan.qualifiers):
            for group, lines in enumerate(self.standings):
                if place < len(lines) and not lines[place].entry.withdrawn:
                    group_of[lines[place].entry.id] = group
        return bracket(list(group_of), group_of) if len(group_of) > 1 else []

    def _latest_winners(self) -> list[int]:
        return [pairing.winner or NOBODY for pairing in self.rounds[-1].pairings]

    def _next_in_the_bracket(self) -> list[Pair]:
        playing = self.playing
        through = [winner if winner in playing else NOBODY for winner in self._latest_winners()]
        return list(zip(through[::2], through[1::2], strict=False))

    # The steps.

    def _take(self, step: steps.Step) -> None:
        match step:
            case steps.Tables():
                self.tables = step.tables
            case steps.Entered():
                self._enter(self._entry(len(self.entries) + 1, step))
            case steps.Renamed():
                renamed = self._entry(step.entry, step)
                renamed.withdrawn = self.entries[step.entry].withdrawn
                self.entries[step.entry] = renamed
            case steps.Withdrew():
                self.entries[step.entry].withdrawn = step.withdrawn
                self._find_a_group(step.entry)
            case steps.Drawn():
                self._draw(step)
            case steps.Undrawn():
                self._undraw()
            case steps.Rounds():
                self._rounds_wanted = step.count
            case steps.LetStand():
                key = _round_and_board(step.outcome)
                self._bases[key] = self._bases[key]._replace(outcome=step.outcome)
            case steps.Swapped():
                for pairing in self.rounds[-1].pairings:
                    if step.out in pairing.entries:
                        pairing.swap(step.out, step.instead)
            case steps.Moved():
                self.pairing(step.round, step.board).table = step.table or None
            case steps.Started():
                self.pairing(step.round, step.board).match = step.match
            case steps.Typed():
                pairing = self.pairing(step.round, step.board)
                pairing.winner = step.winner
                pairing.score = step.score
                pairing.typed = step.winner is not None

    def _entry(self, id_: int, step: steps.Entered | steps.Renamed) -> Entry:
        return Entry(
            id_,
            team=self._name_of(step.named_after) if step.named_after else step.team,
            players=[self._name_of(player) for player in step.player_ids],
            player_ids=step.player_ids,
            named_after=step.named_after,
        )

    def _name_of(self, player: int) -> str:
        return self._names.get(player, _UNKNOWN_NAME)

    def _enter(self, entry: Entry) -> None:
        self.entries[entry.id] = entry
        if bye := self.bye_for_a_late_entry:
            bye.entries[1] = entry.id
        self._find_a_group(entry.id)

    def _find_a_group(self, entry: int) -> None:
        """Whoever was not there for the first draw joins the smallest group."""
        if self.groups and not any(entry in group for group in self.groups):
            min(self.groups, key=self._size_of).append(entry)

    def _size_of(self, group: Sequence[int]) -> int:
        if not self.plan.has_new_rules:
            return len(group)
        return sum(not self.entries[entry].withdrawn for entry in group)

    def _draw(self, drawn: steps.Drawn) -> None:
        round_ = Round(len(self.rounds) + 1, drawn.knockout)
        self.rounds.append(round_)
        self._draws.append(drawn)
        free_tables = iter(self.tables)
        for board, pair in enumerate(drawn.pairs, 1):
            table = None if NOBODY in pair else next(free_tables, None)
            round_.pairings.append(Pairing(round_.number, board, list(pair), table))
        if drawn.groups:
            self._founders = drawn.groups
            self.groups = [list(group) for group in drawn.groups]
        for outcome in drawn.rests_on:
            self._bases[_round_and_board(outcome)] = _Basis(outcome, round_)

    def _undraw(self) -> None:
        gone = self.rounds.pop()
        self._draws.pop()
        self._bases = {key: basis for key, basis in self._bases.items() if basis.drawn is not gone}
        if not self.rounds:
            self.groups = []


def _round_and_board(outcome: Sequence[int]) -> tuple[int, int]:
    return outcome[0], outcome[1]
