"""The set-up form. Each family's options are its own fields, named FAMILY.OPTION."""

from werkzeug.datastructures import MultiDict

from referee.errors import about
from referee.games.registry import game_named
from referee.rules.setup import Setup
from referee.rules.variant import AnyVariant
from referee_web.forms.players import players_in


def setup_from(form: MultiDict[str, str]) -> Setup:
    game = game_named(form.get("game", ""))
    return Setup(game, _options(form, game), players_in(form, game), _scorekeepers(form, game))


def _options(form: MultiDict[str, str], game: AnyVariant) -> dict[str, str]:
    """Only those that differ from the standard rules."""
    options = {}
    for name, option in game.options.items():
        field = f"{game.family}.{name}"
        with about(field):
            value = option.value_of(form.getlist(field) or [option.default])
        if value != option.default:
            options[name] = value
    return options


def _scorekeepers(form: MultiDict[str, str], game: AnyVariant) -> tuple[str, ...]:
    if not (game.has_scorekeepers and game.has_partners):
        return ()
    seats = tuple(seat for seat in form.getlist("scorekeeper") if seat)
    game.check_scorekeepers(seats)
    return seats
