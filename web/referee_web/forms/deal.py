"""What the pages of a deal send. A button's `do` is an action, and then what it is done with."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import isfinite

from werkzeug.datastructures import MultiDict

from referee.cards import Card
from referee.entries import Body, Freeze, Join, Order, Split, Summons, Tap, Undo
from referee.errors import RefereeError, about
from referee.events import Event, Verb
from referee.match import corrections
from referee.match.acts import ConflictError
from referee.match.corrections import Slot
from referee.match.match import Match
from referee.match.powers import needs_a_reason
from referee.match.tapped_cards import check_not_elsewhere
from referee.messages import Message
from referee.record.lines import read_played, read_seat
from referee.rules.deal import Deal
from referee_web.forms.numbers import number_in, whole_number
from referee_web.forms.taps import tap_from

_MOST_POINTS = 999
_REASON_IS_IN_THE_RECORD = (Verb.UPHOLD, Verb.DISMISS, Verb.REDEAL, Verb.OFFENCE)


class Action(StrEnum):
    """The first word of a button's `do`."""

    # To a play.
    CARD = auto()
    GIVE = auto()
    REMOVE = auto()
    # To a trick.
    ORDER = auto()
    MISSED = auto()
    SPLIT = auto()
    DISPUTE = auto()
    # To the deal.
    HOLDS = auto()
    UNDO = auto()
    FREEZE = auto()
    THAW = auto()
    END = auto()
    JOIN = auto()
    SAY = auto()


@dataclass(frozen=True)
class DealForm:
    """A form that was sent about one deal of a match, with the reason that was given."""

    fields: MultiDict[str, str]
    match: Match
    number: int
    why: str

    def bodies(self) -> list[Body]:
        bodies = self._asked_for()
        if not self.why and any(map(self._needs_a_reason, bodies)):
            with about("typed"):
                raise RefereeError(Message("give a reason"))
        if not bodies:
            raise RefereeError(Message("nothing was chosen"))
        return bodies

    def _needs_a_reason(self, body: Body) -> bool:
        if isinstance(body, Undo):
            return any(needs_a_reason(entry.body) for entry in self.match.standing(body.entry))
        return needs_a_reason(body)

    def _asked_for(self) -> list[Body]:
        action, _, argument = self.fields.get("do", "").partition(" ")
        state = self.match.state
        match action:
            case Action.CARD:
                return self._card(read_played(argument))
            case Action.GIVE:
                return corrections.give(state, self._unchanged_slot(), read_seat(argument))
            case Action.REMOVE:
                return [corrections.take_out(state, self._unchanged_slot())]
            case Action.ORDER:
                return [self._order(argument)]
            case Action.MISSED:
                return [corrections.missed_before(state, self.number, self._played_trick())]
            case Action.SPLIT if argument:
                return [Split(self.number, number_in(self.fields, "trick"), _time(argument))]
            case Action.SPLIT:
                return [corrections.split_at(state, self.number, self._played_trick())]
            case Action.DISPUTE:
                words = f"A dispute: {self.why or 'no reason was given'}"
                return [Summons(self.number, self._played_trick(), words, quiet=True)]
            case Action.HOLDS:
                return self._hand()
            case Action.UNDO:
                return [Undo(id_) for id_ in self.fields.getlist("undo")]
            case Action.FREEZE | Action.THAW | Action.END:
                return [self._stop_or_go_on(Action(action))]
            case Action.JOIN:
                return [Join(self.number)]
            case Action.SAY:
                return [self._tap(argument)]
        return []

    @property
    def _deal(self) -> Deal:
        return self.match.state.judged(self.number).deal

    def _slot(self) -> Slot:
        trick = number_in(self.fields, "trick")
        return Slot(self.number, trick, read_seat(self.fields.get("seat", "")))

    def _card(self, card: Card | None) -> list[Body]:
        """A card that the camera read elsewhere just moves. One that was tapped is asked about."""
        state, slot = self.match.state, self._slot()
        elsewhere = self._deal.played.get(card) if card else None
        was_tapped = elsewhere and corrections.taps_in(
            state, Slot(self.number, elsewhere.trick, elsewhere.seat)
        )
        if was_tapped and "sure" not in self.fields:
            check_not_elsewhere(state, slot, card)
        return corrections.name_card(state, slot, card)

    def _unchanged_slot(self) -> Slot:
        slot = self._slot()
        play = slot.play(self.match.state)
        if play is None or self.fields.get("was") not in (None, str(play.card)):
            raise ConflictError(
                Message("that play has changed since this page was drawn; look at it again")
            )
        return slot

    def _played_trick(self) -> int:
        trick = number_in(self.fields, "trick")
        if trick > len(self._deal.tricks):
            raise RefereeError(Message("the deal has not reached trick {trick}", trick=trick))
        return trick

    def _order(self, seats: str) -> Order:
        trick = self._played_trick()
        if sorted(seats) != sorted(play.seat for play in self._deal.tricks[trick - 1]):
            raise RefereeError(Message("that is not an order of this trick's cards"))
        return Order(self.number, trick, seats)

    def _hand(self) -> list[Body]:
        if not self.fields.get("seat"):
            with about("seat"):
                raise RefereeError(Message("choose whose hand it is"))
        seat = read_seat(self.fields["seat"])
        deal = self._deal
        cards = list(dict.fromkeys(map(Card.parse, self.fields.getlist("card"))))
        for card in cards:
            if play := deal.played.get(card):
                raise RefereeError(
                    Message("{card} was played in trick {trick}", card=card.sign, trick=play.trick)
                )
        new = [card for card in cards if card not in deal.held or deal.held[card].seat != seat]
        room = deal.room_in_hand(seat)
        if len(new) > room:
            raise RefereeError(
                Message(
                    "{name}'s hand has room for {room}, and not {count}",
                    name=self.match.setup.name(seat),
                    room=room,
                    count=len(new),
                )
            )
        return [Tap(self.number, Event(Verb.HOLDS, seat, card)) for card in cards]

    def _stop_or_go_on(self, action: Action) -> Body:
        if self.number != self.match.state.deals_begun:
            raise ConflictError(Message("the next deal has begun"))
        if action is Action.END:
            return Tap(self.number + 1, Event(Verb.DEAL))
        if action is Action.FREEZE and self.match.state.has_ended(self.number):
            raise ConflictError(Message("the deal has ended, so there is nothing to freeze"))
        return Freeze(self.number, frozen=action is Action.FREEZE)

    def _tap(self, line: str) -> Tap:
        if "POINTS" in line:
            line = line.replace("POINTS", str(whole_number("points", -_MOST_POINTS, _MOST_POINTS)))
        fields = self.fields.to_dict() | {"say": line, "deal": str(self.number), "words": ""}
        tap = tap_from(self.match.setup, fields)
        if tap.event.verb in _REASON_IS_IN_THE_RECORD:
            return replace(tap, event=replace(tap.event, words=self.why))
        return tap


def _time(text: str) -> float:
    with suppress(ValueError):
        seconds = float(text)
        if isfinite(seconds):
            return seconds
    raise RefereeError(Message("{text!r} is not a time", text=text))
