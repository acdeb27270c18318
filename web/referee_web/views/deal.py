"""One deal with nothing hidden, for whoever may review it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flask import abort

from referee.desk.cases import Case, cases_of
from referee.entries import Entry, Join, Repair, Role, Tap, Undo
from referee.events import Verb
from referee.match.acts import needs_a_reason
from referee.match.clashes import subject
from referee.match.footage import Scene, scene_of
from referee.match.history import entry_in_words
from referee.match.match import Match
from referee.match.pictures import landing_of
from referee.match.state import not_undone
from referee.messages import Message
from referee.observations import Observation
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.verdict import DealVerdict
from referee_web.http.video_limit import video_limit
from referee_web.service.club import club


class Decision(NamedTuple):
    entry: Entry
    lapsed: bool


@dataclass
class DealView:
    match: Match
    number: int

    @classmethod
    def of(cls, match: Match, number: int) -> "DealView":
        if not 1 <= number <= len(match.state.deals()):
            abort(404, Message("This match has no deal {number} yet.", number=number))
        return cls(match, number)

    @property
    def state(self) -> Deal:
        return self.match.state.deals()[self.number - 1].deal

    @property
    def verdict(self) -> DealVerdict:
        return self.match.state.deals()[self.number - 1].verdict

    @property
    def reached(self) -> int:
        """The last trick that has, or could next have, a card."""
        return min(self.state.trick_number, self.state.game.tricks)

    @property
    def is_latest(self) -> bool:
        return self.number == self.match.state.deals_begun

    @property
    def is_typed(self) -> bool:
        return bool(self.match.state.draft_of(self.number).lines)

    @property
    def is_filmed(self) -> bool:
        return not self.is_typed and any(play.event.at is not None for play in self.state.plays)

    @cached_property
    def cases(self) -> list[Case]:
        return list(cases_of(self.match.state, self.number))

    @cached_property
    def decisions(self) -> list[Decision]:
        """Rulings, and whatever else was entered with a reason or by the director."""
        lapsed = {tap.entry for tap in self.match.state.deals()[self.number - 1].lapsed}
        taps = {tap.entry for tap in self.match.state.draft_of(self.number).taps}
        return [
            Decision(entry, entry.id in lapsed)
            for entry in not_undone(self.match.by_people)
            if (self._is_about_it(entry) and isinstance(entry.body, Repair))
            or (
                entry.id in taps and (needs_a_reason(entry.body) or entry.by.role is not Role.TABLE)
            )
        ]

    def _is_about_it(self, entry: Entry) -> bool:
        return getattr(entry.body, "deal", 0) - isinstance(entry.body, Join) == self.number

    def rulings_on(self, case: Case) -> list[Entry]:
        ruling = case.ruling(Verb.UPHOLD)
        taps = {
            tap.entry
            for tap in self.match.state.draft_of(self.number).taps
            if subject(Tap(0, tap.event)) == subject(Tap(0, ruling))
        }
        return [entry for entry, lapsed in self.decisions if entry.id in taps and not lapsed]

    @property
    def changes(self) -> list[tuple[Entry, str]]:
        """All that was done about it other than ordinary taps, with what was taken back."""
        entries = self.match.entries
        own = [e for e in entries if self._is_about_it(e) and e.by_a_person]
        acts = {name for entry in own for name in (entry.id, entry.act)}
        undone = [e for e in entries if isinstance(e.body, Undo) and e.body.entry in acts]
        noted = undone + [
            e
            for e in own
            if e.by.keeps or e.by.role is not Role.TABLE or isinstance(e.body, Repair)
        ]
        return [
            (e, entry_in_words(self.match.setup, e, entries))
            for e in sorted(noted, key=entries.index)
        ]

    def held(self, seat: str, trick: int) -> tuple[list[Moment], int]:
        """As that trick began: the cards known, and how many more there were."""
        cards, unseen = self.state.cards_left(seat, trick, self.state.lead_to(trick).order - 1)
        ranks = self.state.ranks
        known = [(m.card.suit, ranks.index(m.card.rank), m) for m in cards if m.card]
        in_suits = [moment for *_, moment in sorted(known, key=lambda known: known[:2])]
        return in_suits, unseen + len(cards) - len(known)

    def seen(self, moment: Moment) -> Observation | None:
        return landing_of(self.match.state, self.number, moment)

    def scene(self, moment: Moment) -> Scene | None:
        return self.shown(scene_of(self.match.state, self.number, moment))

    def shown(self, scene: Scene | None) -> Scene | None:
        """As much of it as there is video of, and as this visitor may see."""
        pieces = club().archive.pieces(self.match.id)
        if not scene or not any(p.start < scene.end and p.end > scene.start for p in pieces):
            return None
        if self.is_withheld(scene.start if scene.at is None else scene.at):
            return None
        return scene._replace(end=min(scene.end, self._limit))

    def is_withheld(self, at: float | None) -> bool:
        """Whether this visitor must wait to see this moment."""
        return at is not None and at >= self._limit

    @cached_property
    def _limit(self) -> float:
        return video_limit(self.match)
