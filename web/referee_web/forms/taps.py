"""What the table's page sends.

A tap that waited on the phone behind others leaves out whatever only said how far play had got:
its deal, its trick and whose turn it was. The match supplies those as the tap arrives.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from referee.cards import Card
from referee.entries import Author, Body, Order, Summons, Tap, Undo
from referee.errors import RefereeError, UnsureError, about
from referee.events import Event, Verb
from referee.inference.tapped_calls import is_opening
from referee.match import entered, recent_acts, tapped_cards
from referee.match.corrections import Slot
from referee.match.history import SAID
from referee.match.match import Match
from referee.match.state import MatchState
from referee.match.tapped_requests import request_just_now
from referee.messages import Message
from referee.record.lines import read_event, read_played, read_seat, write_event, write_words
from referee.rules.game import TrumpCard
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee_web.forms.numbers import number_in
from referee_web.service.deals import has_summoned_the_director
from referee_web.service.scoreline import progress_of

_IN_A_TRICK = (Verb.PLAY, Verb.REVEAL, Verb.OFFENCE)
_CALLS_DURING_PLAY = (Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK)
_THIS_DEAL = "this-deal"  # in place of a call's trick


@dataclass(frozen=True)
class TableForm:
    """One tap on the table's page. The name of its button says what it does."""

    fields: MultiDict[str, str]
    match: Match
    by: Author

    def bodies(self) -> list[Body]:
        """Empty if the match has it already."""
        fields = self.fields
        if "call" in fields:
            return self._summons()
        if "undo" in fields or "redo" in fields:
            return self._undo()
        if "card" in fields:
            return self._card(read_played(fields["card"]))
        if "unplay" in fields:
            return tapped_cards.remove_card(self._state, self._slot())
        if "led" in fields:
            return [self._order_from(self._slot())]
        if "reseat" in fields:
            return tapped_cards.reseat_from(self._state, self._deal(), self._played_trick("reseat"))
        if "remove" in fields:
            return entered.removal_of(
                entered.item_named(self._state, self._deal(), fields["remove"])
            )
        if "change" in fields:
            return self._change()
        return self._said()

    @property
    def _state(self) -> MatchState:
        return self.match.state

    def _deal(self) -> int:
        return number_in(self.fields, "deal") if "deal" in self.fields else self._state.deal_in_hand

    def _summons(self) -> list[Body]:
        if has_summoned_the_director(self.match):
            return []
        progress = progress_of(self._state.spectators_verdict())
        return [Summons(progress.deal, progress.trick)]

    def _undo(self) -> list[Body]:
        if id_ := self.fields.get("undo") or self.fields.get("redo"):
            is_done = self.match.has(id_) and not self.match.standing(id_)
            return [] if is_done else [Undo(id_)]
        if "redo" in self.fields:
            latest = recent_acts.to_redo(self.match, self.by.role)
        else:
            own = recent_acts.to_undo(self.match, self.by.role, with_the_cameras=False)
            latest = next(own, None)
        return [Undo(latest.id)] if latest else []

    def _slot(self) -> Slot:
        """Unless one was chosen, it is the next to be filled."""
        number = self._deal()
        if chosen := self.fields.get("slot"):
            trick, _, seat = chosen.partition(" ")
            return Slot(number, number_in({"trick": trick}, "trick"), read_seat(seat))
        deal = self._state.deal_so_far(number)
        if deal.turn is None:
            players = [(deal.setup.name(seat), seat) for seat in deal.game.seats]
            answers = [(name, {"slot": f"{deal.current_trick} {seat}"}) for name, seat in players]
            raise UnsureError(Message("who played that card?"), answers)
        return Slot(number, deal.current_trick, deal.turn)

    def _card(self, card: Card | None) -> list[Body]:
        latest_plays = [play for judged in self._state.deals()[-1:] for play in judged.deal.plays]
        is_a_repeat = any(card and play.card == card for play in latest_plays[-1:])
        if is_a_repeat and "slot" not in self.fields and "deal" not in self.fields:
            return []
        if card and "left-out" in self.fields:
            return tapped_cards.insert_card(self._state, self._slot(), card)
        return tapped_cards.add_card(self._state, self._slot(), card, "sure" in self.fields)

    def _played_trick(self, field: str) -> int:
        return self._checked_trick(self._deal(), number_in(self.fields, field))

    def _checked_trick(self, number: int, trick: int) -> int:
        if trick > len(self._state.deal_so_far(number).tricks):
            raise RefereeError(Message("the deal has not reached trick {trick}", trick=trick))
        return trick

    def _order_from(self, lead: Slot) -> Order:
        game = self._state.deal_so_far(lead.deal).game
        if lead.seat not in game.seats:
            raise RefereeError(Message("choose a player first"))
        trick = self._checked_trick(lead.deal, lead.trick)
        return Order(lead.deal, trick, "".join(game.round_from(lead.seat)))

    def _change(self) -> list[Body]:
        """The button's value is the one part of the entry that changes, and what it becomes."""
        item = entered.item_named(self._state, self._deal(), self.fields.get("entered", ""))
        part, _, value = self.fields["change"].partition(" ")
        tap, event = item.tap, replace(item.event, doubt="", at=None)
        if part == "trick":
            tap = replace(tap, trick=number_in({part: value}, part), placed=True)
        elif part == "seat":
            event = replace(event, seat=read_seat(value))
        elif part == "value":  # which is the last word of its line
            *words, _ = write_event(replace(event, words="")).split()
            event = replace(read_event([*words, value]), seat=event.seat)
        else:
            raise RefereeError(Message("nothing was chosen"))
        return entered.change_of(self._state, item, replace(tap, event=event))

    def _said(self) -> list[Body]:
        fields = self.fields.to_dict()
        if fields.get("say", "").startswith("TURN "):
            fields["say"] = fields["say"].replace("TURN", fields.get("turn") or self._next_bidder())
        event = event_from(fields)
        setup = self.match.setup
        number = self._deal_of(event)
        if event.verb is Verb.PLAY:
            slot = Slot(number, number_in(fields, "trick"), event.seat)
            return tapped_cards.add_card(self._state, slot, event.card, "sure" in fields)
        if event.verb is Verb.REVEAL and not fields.get("trick"):
            return [self._reveal_just_now(number, event)]
        if _is_called_in_play(setup, event) and fields.get("trick", "") in ("", _THIS_DEAL):
            reached = len(self._state.deal_so_far(number).tricks) or setup.game.tricks
            return [Tap(number, event, reached, placed=False)]
        if event.verb is Verb.OFFENCE:
            fields.setdefault("trick", str(self._state.deal_so_far(number).current_trick))
        return [tap_from(setup, fields | {"deal": str(number)})]

    def _next_bidder(self) -> str:
        deal = self._state.deal_so_far(self._deal())
        if deal.to_bid is None:
            raise RefereeError(Message("the bidding is over"))
        return deal.to_bid

    def _deal_of(self, event: Event) -> int:
        """Before the first lead, what is said during play is a late tap for the deal before."""
        number = self._deal()
        if event.verb is Verb.DEAL and not event.seat and "deal" not in self.fields:
            return number + 1 if self._state.has_deal(number) else number
        is_said_in_play = _is_called_in_play(self.match.setup, event)
        if "deal" not in self.fields:
            is_said_in_play |= event.verb in (Verb.PAIR, Verb.REVEAL)
        is_late = is_said_in_play and not self.fields.get("trick")
        return (
            number - 1
            if is_late and tapped_cards.has_just_ended(self._state, number - 1)
            else number
        )

    def _reveal_just_now(self, number: int, reveal: Event) -> Tap:
        if self.match.setup.game.trump_card is not TrumpCard.ON_REQUEST:
            return Tap(number, reveal, 1)
        if "seat" not in self.fields:
            with about("seat"):
                raise RefereeError(Message("choose who asked"))
        return request_just_now(self._state, number, reveal)


def tap_from(setup: Setup, form: Mapping[str, str]) -> Tap:
    """For a form that names its deal, and its trick where it has one."""
    event = event_from(form)
    deal = number_in(form, "deal")
    if event.verb is Verb.AWARD and "sure" not in form:
        _check_award(setup, event)
    if _is_called_in_play(setup, event) and not form.get("trick"):
        return Tap(deal, event, placed=False)
    if event.verb in _IN_A_TRICK or _is_called_in_play(setup, event):
        return Tap(deal, event, number_in(form, "trick"))
    return Tap(deal, event)


def event_from(form: Mapping[str, str]) -> Event:
    """A button holds a line of the record notation, with SEAT for the player who is chosen."""
    words = form.get("say", "").split()
    if not words:
        raise RefereeError(Message("nothing was chosen"))
    if words == ["deal"]:  # by whoever's turn it is
        return Event(Verb.DEAL)
    with about("seat"):
        if "SEAT" in words and not form.get("seat"):
            raise RefereeError(Message("choose a player first"))
        words = [read_seat(form["seat"]) if word == "SEAT" else word for word in words]
    event = read_event([*words, *write_words(form.get("words", "")).split()])
    if event.verb not in SAID:
        raise RefereeError(Message("{verb} cannot be tapped in", verb=event.verb))
    if event.verb is Verb.REVEAL and form.get("seat"):  # which is the asker's
        return replace(event, seat=read_seat(form["seat"]))
    return event


def _is_called_in_play(setup: Setup, event: Event) -> bool:
    return event.verb in _CALLS_DURING_PLAY and not is_opening(setup, event)


def _check_award(setup: Setup, award: Event) -> None:
    if not variant_of(setup).could_award(setup, award.number):
        question = Message(
            "no deal is worth {points} by the rules. Is that right?", points=award.number
        )
        with about("points"):
            raise UnsureError(question, [(Message("Yes, score it so"), {"sure": "yes"})])
