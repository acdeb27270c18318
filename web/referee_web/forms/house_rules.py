"""The set-up form. Each family's options are its own fields, named FAMILY.OPTION."""

from collections.abc import Mapping

from werkzeug.datastructures import MultiDict

from referee.errors import RefereeError
from referee.games.registry import families, game_named
from referee.messages import Message
from referee.rules.setup import Setup, player_name
from referee.rules.variant import AnyVariant, variant_of
from referee.store.settings import Settings

_STANDARD = "standard"


def presets_of(settings: Settings, game: AnyVariant) -> dict[str, Mapping[str, str]]:
    return {_STANDARD: {}, **game.presets, **settings.presets(game.family)}


def all_presets(settings: Settings) -> dict[AnyVariant, dict[str, Mapping[str, str]]]:
    """By the first game of each family."""
    return {game: presets_of(settings, game) for game in families()}


def preset_name(game: AnyVariant, text: str) -> str:
    name = player_name(text)
    if name.lower() in (_STANDARD, *game.presets):
        raise RefereeError(
            Message("the preset {name!r} is built in; save yours under another name", name=name)
        )
    return name


def setup_from(form: MultiDict[str, str]) -> Setup:
    game = game_named(form.get("game", ""))
    names = {seat: name for seat in game.seats if (name := player_name(form.get(seat, "")))}
    options = {}
    for name, option in game.options.items():
        value = option.value_of(form.getlist(f"{game.family}.{name}") or [option.default])
        if value != option.default:
            options[name] = value
    named = form.getlist("scorekeeper") if game.has_scorekeepers and game.has_partners else []
    scorekeepers = tuple(filter(None, named))
    game.check_scorekeepers(scorekeepers)
    return Setup(game, options, names, scorekeepers)


def form_of(settings: Settings, setup: Setup) -> MultiDict[str, str]:
    """What would give this set-up again."""
    family = setup.game.family
    form = MultiDict[str, str]({"game": setup.game.name, **setup.players})
    for name, value in setup.options.items():
        form.setlist(f"{family}.{name}", value.split())
    for name, options in presets_of(settings, variant_of(setup)).items():
        if options == setup.options:
            form[f"{family}.preset"] = name
    return form
