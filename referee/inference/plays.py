"""One heap as plays, in order. A person's entry always wins over the camera's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.readings import Reading
from referee.inference.seating import at_once, in_turn, seat_cards
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import Game

_MUDDLED = Message("the order of that trick was not clear")


def plays_of(
    game: Game,
    tuning: Tuning,
    heap: ObservedTrick,
    readings: Mapping[int, Reading],
    leader: str | None,
    closed: bool,
    last_trick: bool,
) -> list[Event]:
    seen = _seen(game, tuning, heap, readings, leader, closed, last_trick)
    plays = _forgive_order(game, seen, leader, last_trick) if seen else list(heap.taps.values())
    seated = {play.seat for play in plays}
    for seat in (seat for seat in game.seats if seat not in seated):
        if closed or seat in heap.taps:
            play = heap.taps.get(seat, Event(Verb.PLAY, seat))
            plays.insert(_place_for(game, seat, plays, leader), play)
    return plays


def in_order(plays: Sequence[Event], seats: str) -> list[Event]:
    """As a person says that they fell. Any other seat keeps its place after those."""
    if not seats:
        return list(plays)
    ordered = sorted(plays, key=lambda play: seats.find(play.seat) % (len(seats) + 1))
    return [replace(play, doubt="") if play.doubt == _MUDDLED else play for play in ordered]


def _seen(
    game: Game,
    tuning: Tuning,
    heap: ObservedTrick,
    readings: Mapping[int, Reading],
    leader: str | None,
    closed: bool,
    last_trick: bool,
) -> list[Event]:
    landings = sorted(heap.landings, key=lambda seen: seen.at)
    if not landings:
        return []
    tapped = {tap.card: seat for seat, tap in heap.taps.items() if tap.card}
    sides = [
        {tapped[seen.likeliest]: 1.0} if seen.likeliest in tapped else seen.seats
        for seen in landings
    ]
    times = [0 if last_trick else seen.at for seen in landings]
    seats = seat_cards(game, tuning, sides, times, leader, closed or len(landings) < heap.size)
    order = [seat for seat, _ in seats]
    own_arm = tuning.own_arm_chance
    armless = [side.get(seat, 0) < own_arm for side, seat in zip(sides, order, strict=True)]
    in_time = at_once(game, order, times, leader or order[0])
    muddled = not in_time and _is_badly_timed(game, tuning, landings, order, armless, leader)
    # A card that was barely seen cannot show, by taking one seat, that another had the next.
    vouched = all(seen.kind is Seen.LANDED and seen.card for seen in landings)
    plays = []
    for seen, side, (seat, chance) in zip(landings, sides, seats, strict=True):
        card, guesses, doubt = readings[id(seen)]
        if seat in heap.taps:
            plays.append(replace(heap.taps[seat], at=seen.at))
            continue
        witnessed = vouched or side.get(seat, 0) >= own_arm
        if card in tapped:
            card = None
        elif card and chance < tuning.placed_chance:
            guesses = (card,)
            card = None
        elif card and (chance < tuning.sure_seat_chance or not witnessed):
            doubt = Message("it was not clear who played {card}", card=card.sign)
        elif card and muddled:
            doubt = _MUDDLED
        plays.append(Event(Verb.PLAY, seat, card, at=seen.at, guesses=guesses, doubt=doubt))
    return plays


def _is_badly_timed(
    game: Game,
    tuning: Tuning,
    landings: Sequence[Observation],
    order: Sequence[str],
    armless: Sequence[bool],
    leader: str | None,
) -> bool:
    """A card with no arm of its own may have lain hidden for any time, and a held one briefly."""
    if tuning.under_a_hand_seconds is None:
        return any(armless) or any(seen.held for seen in landings)
    # Had the cards that were in turn come even sooner, it would change nothing.
    due = game.round_from(leader or order[0])
    first = next((place for place, seat in enumerate(order) if seat != due[place]), 0)
    until = landings[first].at + tuning.under_a_hand_seconds
    return any(armless[first:]) or any(seen.held and seen.at < until for seen in landings[first:])


def _forgive_order(game: Game, plays: list[Event], leader: str | None, last: bool) -> list[Event]:
    """P8: cards that land at once, and the last trick, are not out of turn."""
    seats, times = [play.seat for play in plays], [play.at or 0 for play in plays]
    timely = [seat for seat in ([leader] if leader else seats) if at_once(game, seats, times, seat)]
    if not (last or timely):
        return plays
    order = game.round_from(timely[0] if timely else leader or seats[0])
    return sorted(plays, key=lambda play: order.index(play.seat))


def _place_for(game: Game, seat: str, plays: list[Event], leader: str | None) -> int:
    seats = [play.seat for play in plays]
    if leader is None or not in_turn(game, seats, leader, gaps=True):
        leader = seats[0] if seats else seat
    order = game.round_from(leader)
    later = (place for place, other in enumerate(seats) if order.index(other) > order.index(seat))
    return next(later, len(seats))
