"""One deal with nothing hidden, for whoever may review it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flask import abort

from referee.desk.acts import needs_a_reason
from referee.desk.cases import Case, cases_of
from referee.desk.corrections import taps_of
from referee.desk.footage import Scene, public_until, scene_of
from referee.desk.history import story_of
from referee.rules.deal import Deal
from referee.rules.judge import AnyDeal
from referee.rules.moments import Moment
from referee.rules.verdict import DealVerdict
from referee.store.match import Match
from referee.table.entries import Entry, Observation, Role, Undo
from referee.table.evidence import landing_of
from referee.table.rulings import RULINGS
from referee_web.club import club
from referee_web.roles import visitor


class Decision(NamedTuple):
    entry: Entry
    lapsed: bool


@dataclass
class DealView:
    match: Match
    number: int

    @classmethod
    def of(cls, match: Match, number: int) -> "DealView":
        if not 1 <= number <= len(match.table.deals()):
            abort(404, f"This match has no deal {number} yet.")
        return cls(match, number)

    @property
    def state(self) -> AnyDeal:
        return self.match.table.deals()[self.number - 1].deal

    @property
    def verdict(self) -> DealVerdict:
        return self.match.table.deals()[self.number - 1].verdict

    @property
    def reached(self) -> int:
        """The last trick that has, or could next have, a card."""
        return min(self.state.trick_number, self.state.game.tricks)

    @property
    def is_latest(self) -> bool:
        return self.number == self.match.table.deals_begun

    @property
    def is_typed(self) -> bool:
        return bool(self.match.table.draft_of(self.number).lines)

    @cached_property
    def cases(self) -> list[Case]:
        return list(cases_of(self.match.table, self.number))

    @cached_property
    def decisions(self) -> list[Decision]:
        """Rulings, and whatever else was entered with a reason or by the director."""
        lapsed = [id(event) for event in self.match.table.deals()[self.number - 1].lapsed]
        return [
            Decision(entry, id(tap.event) in lapsed)
            for entry, tap in taps_of(self.match.table, self.match.entries, self.number)
            if needs_a_reason(tap) or entry.by.role is not Role.TABLE
        ]

    def rulings_on(self, case: Case) -> list[Entry]:
        found = case.finding
        taps = taps_of(
            self.match.table, [e for e, lapsed in self.decisions if not lapsed], self.number
        )
        return [
            entry
            for entry, tap in taps
            if tap.event.verb in RULINGS
            and (tap.event.offence, tap.event.seat, tap.event.number)
            == (found.kind, found.seat, found.trick)
        ]

    @property
    def changes(self) -> list[tuple[Entry, str]]:
        """All that was done about it other than ordinary taps, with what was taken back."""
        entries = self.match.entries
        own = [e for e in entries if getattr(e.body, "deal", 0) == self.number and e.by_a_person]
        acts = {name for entry in own for name in (entry.id, entry.act)}
        undone = [e for e in entries if isinstance(e.body, Undo) and e.body.entry in acts]
        noted = [e for e in own if e.by.keeps or e.by.why or e.by.role is not Role.TABLE] + undone
        return [
            (e, story_of(self.match.setup, e, entries)) for e in sorted(noted, key=entries.index)
        ]

    def held(self, seat: str, trick: int) -> tuple[list[Moment], int]:
        """As that trick began: the cards known, and how many more there were."""
        lead = self.state.tricks[trick - 1][0]
        cards, unseen = Deal.in_hand(self.state, seat, Moment(lead.event, lead.order - 1, trick))
        ranks = self.state.ranks
        known = [(m.card.suit, ranks.index(m.card.rank), m) for m in cards if m.card]
        in_suits = [moment for *_, moment in sorted(known, key=lambda known: known[:2])]
        return in_suits, unseen + len(cards) - len(known)

    def seen(self, moment: Moment) -> Observation | None:
        return landing_of(self.match.table, self.number, moment)

    def scene(self, moment: Moment) -> Scene | None:
        return self.shown(scene_of(self.match.table, self.number, moment))

    def shown(self, scene: Scene | None) -> Scene | None:
        """As much of it as there is video of, and as this visitor may see."""
        pieces = club().archive.pieces(self.match.id)
        if not scene or not any(p.start < scene.end and p.end > scene.start for p in pieces):
            return None
        if visitor().role_in(club().log.match(self.match.id)) is Role.TABLE:
            return scene._replace(end=min(scene.end, public_until(self.match.table)))
        return scene
