"""The form that plans a season, or changes one."""

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.lists.entry_lists import EntryList, TypedEntry, read_entries
from referee.messages import Message, joined
from referee.players.seasons import MOST_IN_A_LEAGUE, Season, Team, fixtures_for
from referee.rules.game import Game
from referee.rules.setup import folded
from referee_web.forms.dates import day_in
from referee_web.forms.entries import with_namesakes_settled
from referee_web.forms.house_rules import setup_from
from referee_web.forms.numbers import whole_number
from referee_web.forms.players import name_in
from referee_web.http.current import club

_MOST_MEETINGS = 4
_MOST_WEEKS_APART = 8


def chosen_season(old: Season | None = None) -> Season:
    """The game and the house rules of an `old` one stay as they are."""
    form = request.form
    name = name_in(form, "name")
    if not name:
        with about("name"):
            raise RefereeError(Message("give the season a name"))
    if old:
        game, options = old.game, old.options
    else:
        setup = setup_from(form)
        game, options = setup.game, dict(setup.options)
    season = Season(name, game.name, day_in(form, "first_day"), day_in(form, "last_day"), options)
    if season.last_day < season.first_day:
        with about("last_day"):
            raise RefereeError(Message("the season must not end before it begins"))
    if form.get("table") != "teams":
        return season
    season.meetings = whole_number("meetings", 0, _MOST_MEETINGS, if_empty=0)
    season.weeks_apart = whole_number("weeks_apart", 1, _MOST_WEEKS_APART, if_empty=1)
    # A name with a comma in it would not be read back as it was written.
    if old and old.teams and form.get("teams", "").split() == form.get("teams_were", "").split():
        season.teams = old.teams
        return season
    with about("teams"):
        typed = _typed_teams(game)
    season.teams = [Team(entry.team, []) for entry in typed]
    fixtures_for(season)  # which may refuse the dates, before any name is stored
    for team, entry in zip(season.teams, with_namesakes_settled(typed), strict=True):
        team.players = [club().members.find_or_add_guest(name) for name in entry.players]
    return season


def _typed_teams(game: Game) -> list[TypedEntry]:
    size = len(game.sides[0])
    roster = club().members.names()
    typed = request.form.get("teams", "").encode()
    listed = read_entries(typed, Message("the list"), size, roster.has)
    seen: set[str] = set()
    for row in listed.rows:
        doubt = row.doubt
        if row.is_an_entry and len(row.players) != size:
            doubt = Message("it needs the names of {count} players", count=size)
        for name in row.players if row.is_an_entry else ():
            if folded(name) in seen and not roster.namesakes(name):
                doubt = Message("{name} is entered twice", name=name)
            seen.add(folded(name))
        if doubt:
            raise RefereeError(Message("line {line}: {cause}", line=row.number, cause=doubt))
    if not 2 <= len(listed.entries) <= MOST_IN_A_LEAGUE:
        raise RefereeError(Message("a league has from 2 to {most} entries", most=MOST_IN_A_LEAGUE))
    if "as_read" not in request.form:
        _ask_about_guesses(listed)
    return listed.entries


def _ask_about_guesses(listed: EntryList) -> None:
    """A league's entries have no preview, in which these would be pointed out."""
    cautions = [
        Message("line {line}: {cause}", line=row.number, cause=row.caution)
        for row in listed.rows
        if row.is_an_entry and row.caution
    ]
    if question := listed.question or joined("; ", cautions):
        raise UnsureError(question, [(Message("It is right"), {"as_read": "yes"})])
