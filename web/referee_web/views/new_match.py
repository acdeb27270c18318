"""What the forms that start a match are filled with."""

from datetime import date

from flask import request
from werkzeug.datastructures import MultiDict

from referee.games.registry import GAMES, families
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee_web.http.current import club
from referee_web.http.roles import visitor
from referee_web.service.presets import presets_of
from referee_web.views import Context


def game_choices() -> Context:
    """The presets are by the first game of each family."""
    presets = {game: presets_of(club().settings, game) for game in families()}
    return {"games": GAMES.values(), "presets": presets}


def suggestions() -> Context:
    """The next match is most often like the last."""
    found: Context = {
        "free_table": None,
        "event": None,
        "directed": False,
        "as_before": None,
        "in_play": None,
        "roster": club().members.to_pick_from() if visitor().director or visitor().table else [],
    }
    latest = club().log.latest(1)
    if latest and not (latest[0].tournament or latest[0].season):
        found["directed"] = latest[0].directed
        if latest[0].started.astimezone().date() == date.today():
            found["event"] = latest[0].event
    if visitor().director:
        found["free_table"] = request.args.get("table") or club().free_table_name()
    elif table := visitor().table:
        found["as_before"] = _last_form_at(table.holder)
        found["in_play"] = club().scorelines.in_play_at(table.holder)
    return found


def _last_form_at(table: int) -> MultiDict[str, str] | None:
    row = club().log.newest_at(table)
    scoreline = club().scorelines.of(row) if row else None
    if row is None or scoreline is None:
        return None
    form = form_of(scoreline.setup)
    form["way"] = row.kept_by or ""
    return form


def form_of(setup: Setup) -> MultiDict[str, str]:
    """What would give this set-up again."""
    family = setup.game.family
    form = MultiDict[str, str]({"game": setup.game.name, **setup.players})
    for seat, player in setup.player_ids.items():
        form[f"picked-{seat}"] = str(player)
    for name, value in setup.options.items():
        form.setlist(f"{family}.{name}", value.split())
    for name, options in presets_of(club().settings, variant_of(setup)).items():
        if options == setup.options:
            form[f"{family}.preset"] = name
    return form
