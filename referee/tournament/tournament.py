"""A tournament as it stands: its steps, with the results of its matches as they are now."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil, log2
from typing import NamedTuple

from referee.tournament import steps
from referee.tournament.pairing import Pair, bracket, in_groups, league_round, swiss_round
from referee.tournament.plan import Format, Plan
from referee.tournament.rounds import Entry, Pairing, Result, Round
from referee.tournament.standings import Line, standings


class Changed(NamedTuple):
    """A result that is no longer what a later round was drawn on."""

    pairing: Pairing
    was: int  # the winner then
    drawn: Round


class Tournament:
    def __init__(
        self, plan: Plan, taken: Iterable[steps.Step], results: Mapping[int, Result]
    ) -> None:
        self.plan = plan
        self.tables: Sequence[int] = ()
        self.entries: dict[int, Entry] = {}
        self.rounds: list[Round] = []
        self.groups: list[list[int]] = []  # a round robin or a Swiss is one
        self._founders: Sequence[Sequence[int]] = ()
        self._rested_on: dict[tuple[int, int], tuple[Sequence[int], Round]] = {}
        for step in taken:
            self._take(step)
        for pairing in self.pairings:
            if pairing.is_bye:
                pairing.winner = max(pairing.entries)
            elif not pairing.typed and (result := results.get(pairing.match or 0)):
                pairing.score, won = result.score, result.winner
                pairing.winner = None if won is None else pairing.entries[won]
                pairing.provisional = won is not None and not result.final

    @property
    def pairings(self) -> Iterator[Pairing]:
        return (pairing for round_ in self.rounds for pairing in round_.pairings)

    @property
    def playing(self) -> list[int]:
        return [entry.id for entry in self.entries.values() if not entry.withdrawn]

    @property
    def in_knockout(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].knockout

    @property
    def bye_for_a_late_entry(self) -> Pairing | None:
        first = self.rounds[0].pairings if len(self.rounds) == 1 and self.in_knockout else []
        return max((p for p in first if p.is_bye), key=lambda p: p.entries, default=None)

    @cached_property
    def standings(self) -> list[list[Line]]:
        """Of each group."""
        played = [p for round_ in self.rounds if not round_.knockout for p in round_.pairings]
        swiss = self.plan.format is Format.SWISS
        return [standings((self.entries[n] for n in group), played, swiss) for group in self.groups]

    @cached_property
    def next_draw(self) -> steps.Drawn | None:
        """None while a round is open, and at the end."""
        if any(round_.is_open for round_ in self.rounds):
            return None
        if not self.rounds:
            return self._first_draw() if len(self.playing) > 1 else None
        pairs = [] if self.in_knockout else self._league_pairs(self.groups, self._founders)
        if pairs:
            return steps.Drawn(pairs, on=self._resting_on() * (self.plan.format is Format.SWISS))
        pairs = self._next_in_the_bracket() if self.in_knockout else self._qualified()
        return steps.Drawn(pairs, True, on=self._resting_on()) if pairs else None

    @property
    def is_over(self) -> bool:
        settled = self.rounds and not any(round_.is_open for round_ in self.rounds)
        return bool(settled) and self.next_draw is None

    @property
    def winner(self) -> Entry | None:
        if not self.is_over:
            return None
        if self.in_knockout:
            return self.entries.get(self.rounds[-1].pairings[0].winner or 0)
        leaders = (lines[0].entry for lines in self.standings)
        return next((entry for entry in leaders if not entry.withdrawn), None)

    @property
    def changed(self) -> list[Changed]:
        found = ((self.pairing(*key), *rested) for key, rested in self._rested_on.items())
        return [Changed(p, on[2], drawn) for p, on, drawn in found if [*on] != self.outcome(p)]

    @property
    def rounds_to_come(self) -> Iterator[Round]:
        """Of a knockout, with those who are through so far."""
        number = len(self.rounds)
        through = [pairing.winner or 0 for pairing in self.rounds[-1].pairings]
        while len(through) > 1:
            pairs = enumerate(zip(through[::2], through[1::2], strict=True), 1)
            number, through = number + 1, [0] * (len(through) // 2)
            yield Round(number, True, [Pairing(number, board, [*pair]) for board, pair in pairs])

    def pairing(self, round_: int, board: int) -> Pairing:
        return self.rounds[round_ - 1].pairings[board - 1]

    def outcome(self, pairing: Pairing) -> list[int]:
        """As much of it as a draw can rest on. Scores decide who leaves a group."""
        in_a_group = (
            self.plan.format is Format.GROUPS and not self.rounds[pairing.round - 1].knockout
        )
        winner = -1 if pairing.winner is None else pairing.winner
        return [pairing.round, pairing.board, winner, *(pairing.score if in_a_group else ())]

    def _resting_on(self) -> list[list[int]]:
        fresh = (p for p in self.pairings if (p.round, p.board) not in self._rested_on)
        return [self.outcome(pairing) for pairing in fresh if not pairing.is_bye]

    def _first_draw(self) -> steps.Drawn:
        if self.plan.format is Format.KNOCKOUT:
            return steps.Drawn(bracket(self.playing, {}), True)
        size = self.plan.group_size if self.plan.format is Format.GROUPS else len(self.playing)
        groups = in_groups(self.playing, size)
        return steps.Drawn(self._league_pairs(groups, groups), groups=groups)

    def _league_pairs(
        self, groups: Sequence[Sequence[int]], founders: Sequence[Sequence[int]]
    ) -> list[Pair]:
        met, playing = {frozenset(p.entries) for p in self.pairings}, self.playing
        if self.plan.format is Format.SWISS:
            if len(self.rounds) >= (self.plan.rounds or ceil(log2(len(groups[0])))):
                return []
            lines = standings((self.entries[n] for n in groups[0]), self.pairings, True)
            return swiss_round([line for line in lines if not line.entry.withdrawn], met)
        return [
            pair
            for group, first in zip(groups, founders, strict=True)
            for pair in league_round(
                first, [n for n in group if n in playing], met, len(self.rounds) + 1
            )
        ]

    def _qualified(self) -> list[Pair]:
        """Winners are seeded first, then those who came second."""
        through = [
            (place, group, line.entry.id)
            for group, lines in enumerate(
                self.standings if self.plan.format is Format.GROUPS else ()
            )
            for place, line in enumerate(lines[: self.plan.qualifiers])
            if not line.entry.withdrawn
        ]
        group_of = {entry: group for _, group, entry in sorted(through)}
        return bracket([*group_of], group_of) if len(group_of) > 1 else []

    def _next_in_the_bracket(self) -> list[Pair]:
        winners = (pairing.winner or 0 for pairing in self.rounds[-1].pairings)
        left = [winner if winner in self.playing else 0 for winner in winners]
        return list(zip(left[::2], left[1::2], strict=False))

    def _take(self, step: steps.Step) -> None:
        match step:
            case steps.Tables():
                self.tables = step.tables
            case steps.Entered():
                self._enter(Entry(len(self.entries) + 1, step.team, step.players))
            case steps.Renamed():
                self.entries[step.entry].team, self.entries[step.entry].players = (
                    step.team,
                    step.players,
                )
            case steps.Withdrew():
                self.entries[step.entry].withdrawn = step.withdrawn
                self._group(step.entry)
            case steps.Drawn():
                self._draw(step)
            case steps.Undrawn():
                gone = self.rounds.pop()
                self._rested_on = {k: v for k, v in self._rested_on.items() if v[1] is not gone}
                self.groups = self.groups if self.rounds else []
            case steps.LetStand():
                key = step.on[0], step.on[1]
                self._rested_on[key] = step.on, self._rested_on[key][1]
            case steps.Swapped():
                for pairing in (p for p in self.rounds[-1].pairings if step.out in p.entries):
                    pairing.entries[pairing.entries.index(step.out)] = step.instead
                    pairing.match, pairing.winner, pairing.score, pairing.typed = (
                        None,
                        None,
                        (),
                        False,
                    )
            case steps.Moved():
                self.pairing(step.round, step.board).table = step.table
            case steps.Started():
                self.pairing(step.round, step.board).match = step.match
            case steps.Typed():
                pairing = self.pairing(step.round, step.board)
                pairing.winner, pairing.score = step.winner, step.score
                pairing.typed = step.winner is not None

    def _enter(self, entry: Entry) -> None:
        self.entries[entry.id] = entry
        if bye := self.bye_for_a_late_entry:
            bye.entries[1] = entry.id
        self._group(entry.id)

    def _group(self, entry: int) -> None:
        """Whoever was not there for the first draw joins the smallest group."""
        if self.groups and not any(entry in group for group in self.groups):
            min(self.groups, key=len).append(entry)

    def _draw(self, drawn: steps.Drawn) -> None:
        self.rounds.append(round_ := Round(len(self.rounds) + 1, drawn.knockout))
        tables = iter(self.tables)
        for board, pair in enumerate(drawn.pairs, 1):
            table = next(tables, None) if all(pair) else None
            round_.pairings.append(Pairing(round_.number, board, [*pair], table))
        if drawn.groups:
            self._founders, self.groups = drawn.groups, [[*group] for group in drawn.groups]
        self._rested_on |= {(on[0], on[1]): (on, round_) for on in drawn.on}
