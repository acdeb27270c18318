"""The names that a form gives for a match's seats, and whom on the roster they mean."""

from collections.abc import Mapping
from dataclasses import replace

from werkzeug.datastructures import MultiDict

from referee.errors import RefereeError, UnsureError, about
from referee.messages import Message
from referee.players.members import Membership, Names, Player
from referee.rules.game import Game
from referee.rules.setup import Setup, folded, player_name
from referee_web.http.current import club

_SOMEBODY_NEW = "new"


def name_in(form: Mapping[str, str], field: str) -> str:
    with about(field):
        return player_name(form.get(field, ""))


def players_in(form: Mapping[str, str], game: Game) -> dict[str, str]:
    """By seat. A seat may be left without a name."""
    players: dict[str, str] = {}
    for seat in game.seats:
        name = name_in(form, seat)
        if folded(name) in map(folded, players.values()):
            with about(seat):
                raise _in_two_seats(name)
        if name:
            players[seat] = name
    return players


def _in_two_seats(name: str) -> RefereeError:
    return RefereeError(
        Message("{name} is in two seats. Add a surname if they are two people", name=name)
    )


def identified(form: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, int]:
    """The id for the name in each field. A new name adds a guest, so call it after other checks."""
    names = club().members.names()
    known: dict[str, Player] = {}
    for field, name in typed.items():
        with about(field):
            player = _meant_by(names, name, form.get(f"picked-{field}", ""), field)
            if player and player in known.values():
                raise _in_two_seats(player.name)
        if player:
            known[field] = player
    return {
        field: known[field].id if field in known else club().members.add(name, Membership.GUEST)
        for field, name in typed.items()
    }


def with_ids(form: Mapping[str, str], setup: Setup) -> Setup:
    return replace(setup, player_ids=identified(form, setup.players))


def _meant_by(names: Names, name: str, picked: str, field: str) -> Player | None:
    """None is somebody new. `picked` is the id of one who was chosen from the roster."""
    namesakes = names.namesakes(name)
    if not namesakes:
        return names.player(name)
    if picked == _SOMEBODY_NEW:
        return None
    if chosen := [player for player in namesakes if str(player.id) == picked]:
        return chosen[0]
    answers = [(player.name, {f"picked-{field}": str(player.id)}) for player in namesakes]
    new = Message("Somebody else: add a guest"), {f"picked-{field}": _SOMEBODY_NEW}
    raise UnsureError(Message("which {name} is it?", name=name), [*answers, new])


def ticked_players(form: MultiDict[str, str], field: str) -> list[int]:
    """Those who are not on the roster are passed over."""
    ticked = set(form.getlist(field))
    return [id_ for id_ in club().members.everyone() if str(id_) in ticked]


def check_sides_are_kept(setup: Setup, players: Mapping[str, str]) -> None:
    """The score belongs to a side's seats, so it cannot follow a player to the other side."""
    game = setup.game
    old_seats = {name.casefold(): seat for seat, name in setup.players.items()}
    for seat, name in players.items():
        if game.side_of(old_seats.get(name.casefold(), seat)) != game.side_of(seat):
            with about(seat):
                raise RefereeError(
                    Message(
                        "{name} cannot join the other side in mid-match. If the names were wrong "
                        "from the start, choose the whole match",
                        name=name,
                    )
                )
