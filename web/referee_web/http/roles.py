"""Who is asking, and what each route allows. A route that states nothing is closed."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from flask import Flask, abort, g, request, session

from referee.entries import Author, Role
from referee.messages import Message
from referee.players.library import Library
from referee.store.log import MatchRow, NoSuchMatchError
from referee.store.passes import Pass
from referee_web.service.club import club

View = TypeVar("View", bound=Callable[..., Any])


class Who(Enum):
    ANYONE = auto()
    KEEPERS = auto()  # of the match: the director, the table that is playing it, or its owner
    OVERSEERS = auto()  # those keepers who may see a deal in play: not the table
    STARTERS = auto()  # the director, or any table
    WATCHERS = auto()  # its keepers, and by their links those who played in it
    UPLOADERS = auto()  # the director, or any player
    THE_TABLE = auto()  # that is named, or the director
    STATIONS = auto()
    DIRECTOR = auto()


_FOR_ITS_TABLE = Message(
    "This is for the director, or a phone that has scanned this table's QR code."
)
_REFUSALS: dict[Who | None, str] = {
    Who.KEEPERS: _FOR_ITS_TABLE,
    Who.STARTERS: Message(
        "A match is started by the director, or a phone that has scanned a table's code."
    ),
    Who.THE_TABLE: _FOR_ITS_TABLE,
    Who.STATIONS: Message("This needs a station's token, and that one is unknown or out of date."),
    Who.UPLOADERS: Message("This needs your own link. The director can give you one."),
}


def allow(who: Who) -> Callable[[View], View]:
    def stated(view: View) -> View:
        vars(view)["allowed"] = who
        return view

    return stated


def allowed_at(app: Flask, endpoint: str) -> Who | None:
    return (
        Who.ANYONE
        if endpoint.split(".")[-1] == "static"
        else vars(app.view_functions[endpoint]).get("allowed")
    )


@dataclass(frozen=True)
class Visitor:
    director: Pass | None = None
    table: Pass | None = None
    player: Pass | None = None
    station: Pass | None = None

    def role_in(self, match: MatchRow) -> Role | None:
        if match.owner is not None:
            return Role.PLAYER if self.player and self.player.holder == match.owner else None
        if self.director:
            return Role.DIRECTOR
        # Whoever sits there now has no say in the matches of those who sat there before.
        playing = club().log.at_table(self.table.holder) if self.table else None
        return Role.TABLE if playing and playing.id == match.id else None

    def may_judge(self, match: MatchRow) -> bool:
        role = self.role_in(match)
        return role is not None and not (role is Role.TABLE and match.directed)

    def may_watch(self, match: MatchRow) -> bool:
        if self.role_in(match):
            return True
        return bool(self.player and Library(club().log).has_played(self.player.holder, match.id))

    def sees_deals_in_play(self, match: MatchRow) -> bool:
        return self.role_in(match) in (Role.DIRECTOR, Role.PLAYER)

    def author(self, match: MatchRow, why: str) -> Author:
        role = self.role_in(match) or abort(403)
        names = {Role.DIRECTOR: session.get("name"), Role.TABLE: self.table and self.table.name}
        return Author(role, names.get(role) or "", why)


def visitor() -> Visitor:
    if "visitor" not in g:
        keys = (session.get(role.value) for role in (Role.DIRECTOR, Role.TABLE, Role.PLAYER))
        director, table, player = (club().passes.with_key(key) if key else None for key in keys)
        token = request.authorization and request.authorization.token
        station = club().passes.with_key(token) if token else None
        g.visitor = Visitor(
            director, table, player, station if station and station.role is Role.STATION else None
        )
    found: Visitor = g.visitor
    return found


def match_asked_for() -> MatchRow:
    """As it stood when this request was let in."""
    found: MatchRow = g.match
    return found


def admit(pass_: Pass) -> None:
    session.permanent = True
    session[pass_.role.value] = pass_.key


def enforce_roles(app: Flask) -> None:
    @app.before_request
    def check() -> None:
        if request.endpoint is None:
            return  # Flask answers that there is no such page
        who, named = allowed_at(app, request.endpoint), request.view_args or {}
        match = g.match = club().log.match(named["id_"]) if "id_" in named else None
        role = visitor().role_in(match) if match else None
        if match and match.owner is not None and role is None:
            raise NoSuchMatchError  # and so nobody learns that there is
        own = visitor().table
        admitted = {
            Who.ANYONE: True,
            Who.KEEPERS: role is not None,
            Who.OVERSEERS: match and visitor().sees_deals_in_play(match),
            Who.STARTERS: visitor().director or visitor().table,
            Who.WATCHERS: match and who is Who.WATCHERS and visitor().may_watch(match),
            Who.UPLOADERS: visitor().director or visitor().player,
            Who.THE_TABLE: visitor().director or (own and own.holder == named.get("table")),
            Who.STATIONS: visitor().station,
            Who.DIRECTOR: visitor().director and role is not Role.PLAYER,
        }
        if who is None or not admitted[who]:
            abort(403, _REFUSALS.get(who, Message("This is for the director.")))
        if match and role is Role.TABLE and "number" in named:
            with club().match(match.id) as open_match:
                if not open_match.state.has_ended(named["number"]):
                    abort(403, Message("A deal is shown to its table once it has ended."))  # P7
