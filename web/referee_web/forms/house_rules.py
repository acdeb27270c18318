"""The set-up form. Each family's options are its own fields, named FAMILY.OPTION."""

from collections.abc import Mapping

from werkzeug.datastructures import MultiDict

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.games import Family, game_named
from referee.rules.options import PRESETS, options_of
from referee.rules.setup import Setup, check_scorekeepers, player_name
from referee.store.settings import Settings

_STANDARD = "standard"


def presets_of(settings: Settings, family: Family) -> dict[str, Mapping[str, str]]:
    return {_STANDARD: {}, **PRESETS[family], **settings.presets(family)}


def preset_name(family: Family, text: str) -> str:
    name = player_name(text)
    if name.lower() in (_STANDARD, *PRESETS[family]):
        raise RefereeError(
            Message("the preset {name!r} is built in; save yours under another name", name=name)
        )
    return name


def setup_from(form: MultiDict[str, str]) -> Setup:
    game = game_named(form.get("game", ""))
    names = {seat: name for seat in game.seats if (name := player_name(form.get(seat, "")))}
    options = {}
    for name, option in options_of(game.family).items():
        value = option.value_of(form.getlist(f"{game.family}.{name}") or [option.default])
        if value != option.default:
            options[name] = value
    named = form.getlist("scorekeeper") if game.family is Family.THUNEE and game.partners else []
    scorekeepers = tuple(filter(None, named))
    check_scorekeepers(game, scorekeepers)
    return Setup(game, options, names, scorekeepers)


def form_of(settings: Settings, setup: Setup) -> MultiDict[str, str]:
    """What would give this set-up again."""
    family = setup.game.family
    form = MultiDict[str, str]({"game": setup.game.name, **setup.players})
    for name, value in setup.options.items():
        form.setlist(f"{family}.{name}", value.split())
    for name, options in presets_of(settings, family).items():
        if options == setup.options:
            form[f"{family}.preset"] = name
    return form
