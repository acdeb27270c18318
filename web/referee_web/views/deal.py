"""One deal with nothing hidden, for whoever may review it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from referee.desk.cases import Case, cases_of
from referee.entries import Entry, Join, Repair, Role, Seating, Tap, Undo, not_undone
from referee.events import Verb
from referee.match.clashes import subject
from referee.match.footage import Scene, scene_of
from referee.match.history import entry_in_words
from referee.match.match import Match
from referee.match.pictures import landing_of
from referee.match.powers import needs_a_reason
from referee.observations import Observation
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.verdict import DealVerdict
from referee_web.http.current import club
from referee_web.http.video_limit import video_limit
from referee_web.service.deals import check_has_deal


class Decision(NamedTuple):
    """A ruling or a repair, and whether a later correction has left it with nothing to apply to."""

    entry: Entry
    lapsed: bool


class Hand(NamedTuple):
    """What a player held at some point of a deal."""

    known: list[Moment]  # where each card was later played or shown, by suit and rank
    unknown: int


@dataclass
class DealView:
    """A deal of a match, with what was ruled on it and the pictures that this visitor may see."""

    match: Match
    number: int

    def __post_init__(self) -> None:
        check_has_deal(self.match, self.number)

    @property
    def deal(self) -> Deal:
        return self.match.state.judged(self.number).deal

    @property
    def verdict(self) -> DealVerdict:
        return self.match.state.judged(self.number).verdict

    @property
    def reached(self) -> int:
        """The last trick that has, or could next have, a card."""
        return self.deal.current_trick

    @property
    def is_latest(self) -> bool:
        return self.number == self.match.state.deals_begun

    @property
    def is_typed(self) -> bool:
        return bool(self.match.state.draft_of(self.number).lines)

    @property
    def is_filmed(self) -> bool:
        return not self.is_typed and any(play.event.at is not None for play in self.deal.plays)

    @cached_property
    def cases(self) -> list[Case]:
        return list(cases_of(self.match.state, self.number))

    @cached_property
    def decisions(self) -> list[Decision]:
        """Rulings and repairs, and whatever else was entered with a reason or by the director."""
        lapsed = {tap.entry for tap in self.match.state.judged(self.number).lapsed}
        taps = {tap.entry for tap in self.match.state.draft_of(self.number).taps}

        def is_decision(entry: Entry) -> bool:
            if isinstance(entry.body, Repair) and self._is_about_this_deal(entry):
                return True
            is_ordinary = entry.by.role is Role.TABLE and not needs_a_reason(entry.body)
            return entry.id in taps and not is_ordinary

        entries = filter(is_decision, not_undone(self.match.by_people))
        return [Decision(entry, entry.id in lapsed) for entry in entries]

    def rulings_on(self, case: Case) -> list[Entry]:
        finding = subject(Tap(self.number, case.ruling(Verb.UPHOLD)))
        taps = {
            tap.entry
            for tap in self.match.state.draft_of(self.number).taps
            if subject(Tap(self.number, tap.event)) == finding
        }
        return [entry for entry, lapsed in self.decisions if entry.id in taps and not lapsed]

    @property
    def changes(self) -> list[tuple[Entry, str]]:
        """All that was done about it other than ordinary taps, with what was taken back."""
        own = [entry for entry in self.match.by_people if self._is_about_this_deal(entry)]
        undoable = {entry.id for entry in own} | {entry.act for entry in own}
        notable = {entry.id for entry in own if not _is_an_ordinary_tap(entry)}
        return [
            (entry, entry_in_words(self.match.setup, entry, self.match.index))
            for entry in self.match.by_people
            if entry.id in notable
            or (isinstance(entry.body, Undo) and entry.body.entry in undoable)
        ]

    def _is_about_this_deal(self, entry: Entry) -> bool:
        if isinstance(entry.body, Join):  # it names the deal that is no more
            return entry.body.deal == self.number + 1
        if isinstance(entry.body, Seating):
            return False
        return getattr(entry.body, "deal", None) == self.number

    def held(self, seat: str, trick: int) -> Hand:
        """As that trick began."""
        before_the_lead = self.deal.lead_to(trick).order - 1
        moments, unseen = self.deal.cards_left(seat, trick, before_the_lead)
        by_card = {moment.card: moment for moment in moments if moment.card}
        cards = sorted(by_card, key=lambda card: (card.suit, self.deal.ranks.index(card.rank)))
        unread = [moment for moment in moments if not moment.card]
        return Hand([by_card[card] for card in cards], unseen + len(unread))

    def seen(self, moment: Moment) -> Observation | None:
        return landing_of(self.match.state, self.number, moment)

    def scene(self, moment: Moment) -> Scene | None:
        return self.shown(scene_of(self.match.state, self.number, moment))

    def shown(self, scene: Scene | None) -> Scene | None:
        """As much of it as there is video of, and as this visitor may see."""
        if scene is None:
            return None
        segments = club().archive.segments(self.match.id)
        if not any(segment.start < scene.end and segment.end > scene.start for segment in segments):
            return None
        if self.is_withheld(scene.start if scene.at is None else scene.at):
            return None
        return scene._replace(end=min(scene.end, self._video_limit))

    def is_withheld(self, at: float | None) -> bool:
        """Whether this visitor must wait to see this moment."""
        return at is not None and at >= self._video_limit

    @cached_property
    def _video_limit(self) -> float:
        return video_limit(self.match)


def _is_an_ordinary_tap(entry: Entry) -> bool:
    return entry.by.role is Role.TABLE and not entry.by.keeps and not isinstance(entry.body, Repair)
