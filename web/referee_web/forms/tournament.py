"""The form that plans a tournament, and the buttons that run one."""

import time

from flask import request

from referee.errors import RefereeError, about
from referee.match.acts import ConflictError
from referee.matching import NOBODY
from referee.messages import Message
from referee.rules.options import DEALS, ENDS
from referee.rules.setup import Setup
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from referee.tournament.rounds import Pairing
from referee.tournament.steps import Step
from referee.tournament.tournament import Tournament
from referee_web.forms.final_score import typed_score
from referee_web.forms.house_rules import setup_from
from referee_web.forms.numbers import whole_number
from referee_web.forms.players import name_in

_TARGET_OR_CLOCK = "first"  # whichever comes first
_MOST_TABLES = 64
_MOST_DEALS = 99
_MOST_MINUTES = 600
_MOST_SWISS_ROUNDS = 30
_SMALLEST_GROUP = 3
_LARGEST_GROUP = 32
_HIGHEST_ROUND = 999
_HIGHEST_TABLE_ID = 10**6


def table_count() -> int:
    return whole_number("tables", 0, _MOST_TABLES)


def chosen_plan() -> Plan:
    form = request.form
    setup = setup_from(form)
    name = name_in(form, "name")
    if not name:
        with about("name"):
            raise RefereeError(Message("give the tournament a name"))
    if form.get("format") not in list(Format):
        raise RefereeError(Message("choose a format"))
    options = dict(setup.options)
    has_a_clock = form.get("ends") in ("time", _TARGET_OR_CLOCK)
    asked_for = form.get("ends", ENDS.default).replace(_TARGET_OR_CLOCK, ENDS.default)
    ends = ENDS.value_of([asked_for])
    if ends != ENDS.default:
        options[ENDS.name] = ends
    if ends == "deals":
        options[DEALS.name] = str(whole_number("deals", 1, _MOST_DEALS))
    group_size = whole_number("group_size", _SMALLEST_GROUP, _LARGEST_GROUP, Plan.group_size)
    return Plan(
        name,
        setup.game.name,
        Format(form["format"]),
        options,
        minutes=whole_number("minutes", 1, _MOST_MINUTES) if has_a_clock else 0,
        rounds=whole_number("rounds", 1, _MOST_SWISS_ROUNDS, if_empty=Plan.rounds),
        group_size=group_size,
        qualifiers=whole_number("qualifiers", 1, group_size - 1, if_empty=Plan.qualifiers),
    )


def steps_asked_for(tournament: Tournament) -> list[Step]:
    do = request.form.get("do", "")
    if do == "draw":
        return directing.draw(tournament, whole_number("round", 1, _HIGHEST_ROUND))
    if do == "undraw":
        return directing.undraw(tournament, whole_number("round", 1, _HIGHEST_ROUND))
    if do == "rounds":
        return directing.set_rounds(tournament, whole_number("rounds", 1, _MOST_SWISS_ROUNDS))
    if do in ("pause", "resume"):
        return [steps.Paused(time.time(), paused=do == "pause")]
    return _steps_for(tournament, _chosen_pairing(tournament), do)


def _steps_for(tournament: Tournament, pairing: Pairing, do: str) -> list[Step]:
    first, second = pairing.entries
    # A walkover to one entry or to nobody, or taking a typed result back.
    winners = {"first": first, "second": second, "neither": NOBODY, "untype": None}
    if do in winners:
        return [steps.Typed(pairing.round, pairing.board, winners[do])]
    if do == "score":
        score = typed_score(Setup(tournament.plan.game, tournament.plan.options))
        return directing.type_result(pairing, list(score.values()))
    if do == "move":
        return directing.move(tournament, pairing, whole_number("table", 1, _HIGHEST_TABLE_ID))
    if do == "extra":
        minutes = whole_number("minutes", 0, _MOST_MINUTES)
        return directing.give_extra_time(tournament, pairing, minutes)
    if do == "redraw":
        return directing.redraw(tournament, pairing)
    if do in ("swap", "stand"):
        return directing.settle(tournament, pairing, swap=do == "swap")
    raise RefereeError(Message("nothing was chosen"))


def _chosen_pairing(tournament: Tournament) -> Pairing:
    """The form names its entries too, in case the round has been drawn again since."""
    for pairing in tournament.pairings:
        if pairing.name == request.form.get("pairing") and not pairing.is_bye:
            return pairing
    raise ConflictError(Message("That match is no longer in the draw. Look again."))
