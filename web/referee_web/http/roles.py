"""Who is asking, and what each route allows. A route that states nothing is closed."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from flask import Flask, abort, g, request

from referee.entries import Author, Role
from referee.messages import Message
from referee.store.log import MatchRow, NoSuchMatchError
from referee.store.passes import Pass
from referee.table_names import table_title
from referee_web.http.addresses import is_at_the_laptop
from referee_web.http.current import club
from referee_web.http.launched import BY_THE_LAUNCHER, is_launched
from referee_web.http.sessions import Claim, claims, directors_name
from referee_web.service.passphrase import is_set

_View = TypeVar("_View", bound=Callable[..., Any])


class Who(Enum):
    """Those whom a route admits."""

    ANYONE = auto()
    KEEPERS = auto()  # of the match: the director, the table that is playing it, or its owner
    OVERSEERS = auto()  # those keepers who may see a deal in play, and so not the table
    STARTERS = auto()  # the director, or any table
    WATCHERS = auto()  # its keepers, and by their links those who played in it
    UPLOADERS = auto()  # the director, or any player
    MEMBER = auto()  # any player, by their link
    THE_TABLE = auto()  # that is named, or the director
    STATIONS = auto()
    DIRECTOR = auto()
    AT_THE_LAPTOP = auto()  # anyone there
    CARETAKERS = auto()  # there: the director, or anyone who could choose a new passphrase
    LAUNCHER = auto()  # the browser that it opened


_FOR_ITS_TABLE = Message(
    "This is for the director, or a phone that has scanned this table's QR code."
)
_BY_YOUR_LINK = Message("This needs your own link. The director can give you one.")
_REFUSALS: dict[Who | None, str] = {
    Who.KEEPERS: _FOR_ITS_TABLE,
    Who.STARTERS: Message(
        "A match is started by the director, or a phone that has scanned a table's code."
    ),
    Who.THE_TABLE: _FOR_ITS_TABLE,
    Who.STATIONS: Message("This needs a station's token, and that one is unknown or out of date."),
    Who.UPLOADERS: _BY_YOUR_LINK,
    Who.MEMBER: _BY_YOUR_LINK,
    Who.AT_THE_LAPTOP: Message("This is done at the club's laptop."),
    Who.CARETAKERS: Message("This is for the director, at the club's laptop."),
    Who.LAUNCHER: BY_THE_LAUNCHER,
}


def allow(who: Who) -> Callable[[_View], _View]:
    def mark(view: _View) -> _View:
        vars(view)["allowed"] = who
        return view

    return mark


def allowed_at(app: Flask, endpoint: str) -> Who | None:
    if endpoint.split(".")[-1] == "static":
        return Who.ANYONE
    who: Who | None = vars(app.view_functions[endpoint]).get("allowed")
    return who


@dataclass(frozen=True)
class Visitor:
    """The passes that a request came with."""

    director: Pass | None = None
    table: Pass | None = None
    player: Pass | None = None
    station: Pass | None = None
    shut_out: str = ""  # why a pass that it had no longer works

    @property
    def is_spectator(self) -> bool:
        return self == Visitor()  # so one who has been shut out is not, and is told why

    @property
    def is_a_caretaker(self) -> bool:
        if self.director:
            return is_at_the_laptop()
        return is_launched() or may_choose_the_first_passphrase()

    def role_in(self, row: MatchRow) -> Role | None:
        if row.owner is not None:
            return Role.PLAYER if self.player and self.player.holder == row.owner else None
        if self.director:
            return Role.DIRECTOR
        # Whoever sits there now has no say in the matches of those who sat there before.
        newest = club().log.newest_at(self.table.holder) if self.table else None
        return Role.TABLE if newest and newest.id == row.id else None

    def may_judge(self, row: MatchRow) -> bool:
        role = self.role_in(row)
        return not row.directed if role is Role.TABLE else role is not None

    def may_watch(self, row: MatchRow) -> bool:
        if self.role_in(row):
            return True
        return self.player is not None and club().library.has_played(self.player.holder, row.id)

    def sees_deals_in_play(self, row: MatchRow) -> bool:
        return self.role_in(row) in (Role.DIRECTOR, Role.PLAYER)

    def author(self, row: MatchRow, why: str) -> Author:
        role = self.role_in(row) or abort(403)
        if role is Role.DIRECTOR:
            return Author(role, directors_name(), why)
        if role is Role.TABLE and self.table:
            return Author(role, self.table.name, why)
        return Author(role, why=why)

    def as_a_starter(self) -> Author:
        """Before there is a match to have a role in."""
        if self.director or self.table is None:
            return Author(Role.DIRECTOR, directors_name())
        return Author(Role.TABLE, self.table.name)

    def is_among(self, who: Who, row: MatchRow | None, table_id: int | None) -> bool:
        """`row` and `table_id` are the match and the table that the route names, if any."""
        match who:
            case Who.ANYONE:
                return True
            case Who.KEEPERS:
                return row is not None and self.role_in(row) is not None
            case Who.OVERSEERS:
                return row is not None and self.sees_deals_in_play(row)
            case Who.STARTERS:
                return bool(self.director or self.table)
            case Who.WATCHERS:
                return row is not None and self.may_watch(row)
            case Who.UPLOADERS:
                return bool(self.director or self.player)
            case Who.MEMBER:
                return self.player is not None
            case Who.THE_TABLE:
                return bool(self.director or (self.table and self.table.holder == table_id))
            case Who.STATIONS:
                return self.station is not None
            case Who.DIRECTOR:  # who has no say in a private match
                return self.director is not None and (row is None or row.owner is None)
            case Who.AT_THE_LAPTOP:
                return is_at_the_laptop()
            case Who.CARETAKERS:
                return self.is_a_caretaker
            case Who.LAUNCHER:
                return is_launched()


def visitor() -> Visitor:
    if "visitor" not in g:
        held = claims()
        good = {role: claim.pass_ for role, claim in held.items() if _shuts_out(claim) == ""}
        g.visitor = Visitor(
            director=good.get(Role.DIRECTOR),
            table=good.get(Role.TABLE),
            player=good.get(Role.PLAYER),
            station=_stations_pass(),
            shut_out=next(filter(None, map(_shuts_out, held.values())), ""),
        )
    found: Visitor = g.visitor
    return found


def _shuts_out(claim: Claim) -> str:
    """Why a pass no longer lets this browser in. Empty if it still does."""
    pass_ = claim.pass_
    if pass_.is_retired:
        return Message(
            "{table} is no longer in use. Ask the director.", table=table_title(pass_.name)
        )
    if claim.is_current:
        return ""
    if pass_.role is Role.TABLE:
        return Message(
            "The director has replaced the QR code for {table}. Scan the new one to go on.",
            table=table_title(pass_.name),
        )
    if pass_.role is Role.PLAYER:
        return Message("The director has replaced your link. Ask for the new one.")
    return Message("The passphrase has been changed. Sign in again.")


def _stations_pass() -> Pass | None:
    token = request.authorization.token if request.authorization else None
    found = club().passes.with_key(token) if token else None
    return found if found and found.role is Role.STATION else None


def may_choose_the_first_passphrase() -> bool:
    return is_at_the_laptop() and not is_set(club().log)


def match_asked_for() -> MatchRow:
    """Its row, as it stood when this request was let in."""
    row: MatchRow = g.match_row
    return row


def enforce_roles(app: Flask) -> None:
    @app.before_request
    def check() -> None:
        if request.endpoint is None:
            return  # Flask answers that there is no such page
        in_path = request.view_args or {}
        row = g.match_row = club().log.match(in_path["id_"]) if "id_" in in_path else None
        if row and row.owner is not None and visitor().role_in(row) is None:
            raise NoSuchMatchError  # and so nobody learns that there is one
        who = allowed_at(app, request.endpoint)
        if who is None or not visitor().is_among(who, row, in_path.get("table")):
            refusal = _REFUSALS.get(who, Message("This is for the director."))
            abort(403, visitor().shut_out or refusal)
        if row and "number" in in_path and visitor().role_in(row) is Role.TABLE:
            _check_deal_has_ended(row, in_path["number"])


def _check_deal_has_ended(row: MatchRow, number: int) -> None:
    with club().matches.open(row.id) as match:
        if not match.state.has_ended(number):
            abort(403, Message("A deal is shown to its table once it has ended."))  # P7
