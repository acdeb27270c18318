"""What the pages of a deal send. Each button's `do` is a word, and what it is done with."""

from dataclasses import replace
from math import isfinite

from werkzeug.datastructures import MultiDict

from referee.cards import Card
from referee.entries import Body, Freeze, Join, Order, Split, Summons, Tap, Undo
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match import corrections
from referee.match.acts import ConflictError, needs_a_reason
from referee.match.corrections import Slot
from referee.match.match import Match
from referee.messages import Message
from referee.record.lines import read_played, read_seat
from referee_web.forms.taps import number_in, tap_from

_WITH_WORDS = (Verb.UPHOLD, Verb.DISMISS, Verb.REDEAL, Verb.OFFENCE)
Form = MultiDict[str, str]


def bodies_from(form: Form, match: Match, number: int, why: str) -> list[Body]:
    do, _, what = form.get("do", "").partition(" ")
    if do in ("card", "give", "remove"):
        slot = Slot(number, number_in(form, "trick"), read_seat(form.get("seat", "")))
        bodies = _correction(do, what, match, slot, form.get("was"))
    elif do in ("order", "missed", "split", "dispute"):
        bodies = [_about_a_trick(do, what, match, number, number_in(form, "trick"), why)]
    elif do == "holds":
        bodies = _hand(form, match, number)
    elif do == "undo":
        bodies = [Undo(id_) for id_ in form.getlist("undo")]
    else:
        bodies = [_about_the_deal(do, what, form, match, number, why)]
    undone = (e.body for b in bodies if isinstance(b, Undo) for e in match.standing(b.entry))
    if not why and any(map(needs_a_reason, [*bodies, *undone])):
        raise RefereeError(Message("give a reason"))
    if not bodies:
        raise RefereeError(Message("nothing was chosen"))
    return bodies


def _correction(do: str, what: str, match: Match, slot: Slot, was: str | None) -> list[Body]:
    table, play = match.state, slot.play(match.state)
    if do == "card":
        return corrections.name_card(table, slot, read_played(what))
    if play is None or (was is not None and was != str(play.card)):
        raise ConflictError(
            Message("that play has changed since this page was drawn; look at it again")
        )
    if do == "remove":
        return [corrections.take_out(table, slot)]
    return corrections.give(table, slot, read_seat(what))


def _about_a_trick(do: str, what: str, match: Match, number: int, trick: int, why: str) -> Body:
    table = match.state
    if do == "split" and what:
        return Split(number, trick, _time(what))
    tricks = table.deals()[number - 1].deal.tricks
    if trick > len(tricks):
        raise RefereeError(Message("the deal has not reached trick {trick}", trick=trick))
    if do == "order":
        if sorted(what) != sorted(play.seat for play in tricks[trick - 1]):
            raise RefereeError(Message("that is not an order of this trick's cards"))
        return Order(number, trick, what)
    if do == "dispute":
        return Summons(number, trick, f"A dispute: {why or 'no reason was given'}", quiet=True)
    return (corrections.split_at if do == "split" else corrections.missed_before)(
        table, number, trick
    )


def _time(text: str) -> float:
    try:
        if isfinite(at := float(text)):
            return at
    except ValueError:
        pass
    raise RefereeError(Message("{text!r} is not a time", text=text))


def _hand(form: Form, match: Match, number: int) -> list[Body]:
    if not form.get("seat"):
        raise RefereeError(Message("choose whose hand it is"))
    seat, deal = read_seat(form["seat"]), match.state.deals()[number - 1].deal
    cards = list(dict.fromkeys(map(Card.parse, form.getlist("card"))))
    for card in (card for card in cards if card in deal.played):
        raise RefereeError(
            Message(
                "{card} was played in trick {trick}", card=card.sign, trick=deal.played[card].trick
            )
        )
    new = [card for card in cards if card not in deal.held or deal.held[card].seat != seat]
    if len(new) > (room := deal.room_in_hand(seat)):
        raise RefereeError(
            Message(
                "{name}'s hand has room for {room}, and not {count}",
                name=match.setup.name(seat),
                room=room,
                count=len(new),
            )
        )
    return [Tap(number, Event(Verb.HOLDS, seat, card)) for card in cards]


def _about_the_deal(do: str, what: str, form: Form, match: Match, number: int, why: str) -> Body:
    if do in ("freeze", "thaw", "end") and number != match.state.deals_begun:
        raise ConflictError(Message("the next deal has begun"))
    if do == "freeze" and match.state.has_ended(number):
        raise ConflictError(Message("the deal has ended, so there is nothing to freeze"))
    if do in ("freeze", "thaw"):
        return Freeze(number, do == "freeze")
    if do == "end":
        return Tap(number + 1, Event(Verb.DEAL))
    if do == "join":
        return Join(number)
    if do != "say":
        raise RefereeError(Message("nothing was chosen"))
    line = what.replace("POINTS", form.get("points", "").strip() or "?")
    tap = tap_from(form.to_dict() | {"say": line, "deal": str(number), "words": ""})
    return (
        replace(tap, event=replace(tap.event, words=why)) if tap.event.verb in _WITH_WORDS else tap
    )
