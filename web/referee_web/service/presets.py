"""Named sets of house rules: those that come with a game, and the club's own."""

from collections.abc import Mapping

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import player_name
from referee.rules.variant import AnyVariant
from referee.store.settings import Settings

_STANDARD = "standard"

Presets = dict[str, Mapping[str, str]]  # by name


def presets_of(settings: Settings, game: AnyVariant) -> Presets:
    return {_STANDARD: {}, **game.presets, **settings.presets(game.family)}


def new_preset_name(game: AnyVariant, typed: str) -> str:
    name = player_name(typed)
    if name.lower() in (_STANDARD, *game.presets):
        raise RefereeError(
            Message("the preset {name!r} is built in; save yours under another name", name=name)
        )
    return name
