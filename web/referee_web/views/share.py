"""What is shared: a heading and some lines, of which a page makes a picture and a text."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from referee.cards import SUIT_SIGNS, SUITS
from referee.events import Verb
from referee.messages import Message, joined
from referee.rules.game import Game
from referee.rules.names import CALL_NAMES
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict
from referee.store.log import MatchRow
from referee.table_names import table_title
from referee.tournament.plan import Format
from referee.tournament.rounds import Pairing, Round
from referee.tournament.tournament import Tournament
from referee_web.http.current import club
from referee_web.http.languages import local_time
from referee_web.service import club_nights
from referee_web.service.wording import signed, written_score
from referee_web.views.ladder import LadderLine
from referee_web.views.night import NightView
from referee_web.views.season import SeasonView

_LONGEST_TABLE = 40  # lines


class Line(NamedTuple):
    """One line of what is shared. share.js reads its fields in this order."""

    words: str
    figure: str = ""  # at its right
    detail: str = ""  # below it
    stands_out: bool = False


class Notice(NamedTuple):
    """Something to share. It holds only what a spectator may see."""

    title: str
    subtitle: str
    lines: Sequence[Line]


def _subtitle(*parts: str | None, day: date | None = None) -> str:
    return joined(" · ", filter(None, [*parts, local_time(day or date.today(), "%d %b %Y")]))


def _event_of(row: MatchRow) -> str | None:
    return club_nights.EVENT if row.event == club_nights.EVENT else row.event


def match_notice(row: MatchRow, verdict: Verdict) -> Notice:
    setup = verdict.setup
    lines = [
        Line(setup.side_name(side), written_score(verdict, side), stands_out=side == verdict.winner)
        for side in sorted(setup.game.sides, key=lambda side: side != verdict.winner)
    ]
    if verdict.winner:
        is_walkover = verdict.final_score and verdict.final_score.is_walkover
        team = setup.side_name(verdict.winner)
        title = (
            Message("A walkover to {team}", team=team)
            if is_walkover
            else Message("Won by {team}", team=team)
        )
    else:
        title = Message("No result") if verdict.is_over else Message("The score so far")
    state = Message("Provisional") if verdict.winner and not verdict.final else None
    return Notice(title, _subtitle(_event_of(row), setup.game.title, state, day=row.day), lines)


def deal_notice(row: MatchRow, verdict: Verdict, number: int) -> Notice:
    """An offence is not mentioned, as a picture would carry an accusation beyond its ruling."""
    deal, setup = verdict.deals[number - 1], verdict.setup.in_deal(number)
    lines = [
        Line(
            setup.side_name(side),
            signed(award) if award else "",
            _card_points(deal, side),
            side == deal.won_by,
        )
        for side, award in sorted(deal.award.items(), key=lambda item: item[0] != deal.won_by)
    ]
    lines += [
        _player_in(setup, deal, seat)
        for seat in setup.game.seats
        if deal.tricks or seat == deal.bidder
    ]
    title = (
        Message("Won by {team}", team=setup.side_name(deal.won_by))
        if deal.won_by
        else Message("No result")
    )
    which = Message("Deal {number}", number=number)
    return Notice(title, _subtitle(_event_of(row), setup.game.title, which, day=row.day), lines)


def _card_points(deal: DealVerdict, side: str) -> str:
    were_counted = any(deal.points.values())
    return Message("Card points: {points}", points=deal.points[side]) if were_counted else ""


def _player_in(setup: Setup, deal: DealVerdict, seat: str) -> Line:
    """Their bid and calls, and the cards that they played."""
    plays = (play for trick in deal.tricks for play in trick.plays if play.seat == seat)
    cards = [play.card for play in plays if play.card]
    cards.sort(key=lambda card: (SUITS.index(card.suit), setup.game.ranks.index(card.rank)))
    said: list[str] = []
    if seat == deal.bidder and deal.bid:
        said.append(Message("bid {bid}", bid=deal.bid))
    if seat == deal.bidder and deal.trump in SUIT_SIGNS:
        said.append(SUIT_SIGNS[deal.trump])
    if seat == deal.bidder and deal.stake > 1:
        said.append(f"×{deal.stake}")
    if seat == deal.pair:
        said.append(CALL_NAMES[Verb.PAIR])
    for call in deal.calls:
        if call.seat == seat and call.verb in CALL_NAMES:
            said += [CALL_NAMES[call.verb], *([str(call.number)] if call.number else [])]
    return Line(setup.name(seat), joined(" ", said), " ".join(card.sign for card in cards))


def ladder_notice(game: Game, ladder: Sequence[LadderLine]) -> Notice:
    lines = [
        Line(
            f"{place}. {player.name}",
            f"{rating.shown}{'?' * rating.is_provisional}",
            stands_out=place == 1,
        )
        for place, player, rating in ladder
    ]
    return Notice(Message("The ladder"), _subtitle(game.title), _the_top_of(lines))


def season_notice(view: SeasonView) -> Notice:
    lines = [
        Line(f"{place}. {row.side.name}", _won_of(row.won, row.played), stands_out=place == 1)
        for place, row in enumerate(view.table, 1)
    ]
    return Notice(view.season.name, _subtitle(view.season.game.title), _the_top_of(lines))


def _won_of(won: int, played: int) -> str:
    return Message("won {won} of {played}", won=won, played=played)


def _the_top_of(lines: list[Line]) -> list[Line]:
    more = len(lines) - _LONGEST_TABLE
    if more <= 1:
        return lines
    return [*lines[:_LONGEST_TABLE], Line(Message("and {count} more", count=more))]


def standings_notice(tournament: Tournament) -> Notice:
    lines = []
    if tournament.winner:
        lines.append(Line(Message("Won by {team}", team=tournament.winner.name), stands_out=True))
    for round_ in reversed(tournament.rounds[-2:]):
        if round_.knockout:
            lines += [Line(round_.title, stands_out=True), *_pairings(tournament, round_)]
    for number, group in enumerate(tournament.standings, 1):
        if tournament.plan.format is Format.GROUPS:
            lines.append(Line(Message("Group {number}", number=number), stands_out=True))
        lines += [
            Line(f"{place}. {line.entry.name}", _won_of(line.won, line.won + line.lost))
            for place, line in enumerate(group, 1)
            if not line.entry.withdrawn
        ]
    return Notice(
        tournament.plan.name, _subtitle(tournament.plan.game.title, Message("Standings")), lines
    )


def draw_notice(tournament: Tournament, round_: Round) -> Notice:
    subtitle = _subtitle(tournament.plan.game.title, round_.title)
    return Notice(tournament.plan.name, subtitle, list(_pairings(tournament, round_)))


def _pairings(tournament: Tournament, round_: Round) -> Iterator[Line]:
    tables = club().tables.all()
    for pairing in round_.pairings:
        order = -1 if pairing.winner == pairing.entries[1] else 1
        names = [tournament.entries[entry].name for entry in pairing.entries[::order] if entry]
        if len(names) == 1:
            yield Line(names[0], Message("no match"))
        elif pairing.is_open and names:
            yield Line(
                _versus(*names), table_title(tables[pairing.table].name) if pairing.table else ""
            )
        elif names:
            yield Line(_versus(*names), _result_of(pairing, order))


def _result_of(pairing: Pairing, order: int) -> str:
    if not pairing.score:
        return Message("Walkover") if pairing.winner else Message("No result")
    return " : ".join(map(str, pairing.score[::order])).replace("-", "−")


def _versus(first: str, second: str) -> str:
    return Message("{first} v {second}", first=first, second=second)


def night_notice(view: NightView, shows_the_draw: bool) -> Notice:
    game = view.night.game
    if not (shows_the_draw and view.rounds):
        lines = [Line(one.name, _won_of(one.won, one.played)) for one in view.tallies if one.played]
        return Notice(club_nights.EVENT, _subtitle(game.title), lines)
    latest = view.rounds[-1]
    lines = [
        Line(_versus(*map(board.scoreline.setup.side_name, game.sides)), table_title(board.table))
        for board in latest.boards
        if board.scoreline
    ]
    if latest.sitting_out:
        lines.append(Line(", ".join(latest.sitting_out), Message("no match")))
    round_ = Message("Round {number}", number=latest.number)
    return Notice(club_nights.EVENT, _subtitle(game.title, round_), lines)
