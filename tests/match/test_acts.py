"""What a table may enter and take back, with a director and without."""

import pytest

from referee.entries import Author, Entry, Role, Tap, Undo, not_undone
from referee.match import acts
from referee.match.change_requests import open_requests
from referee.match.match import Match
from referee.match.powers import NotAllowedError
from referee.record.lines import read_event
from referee.store.log import new_id
from support.helpers import plays
from support.noisy_matches import quick_log
from support.scenes import Scene

REVOKE = Scene().land("E9H N8H WQH S7C | EJH N7H W10H SKH |")


@pytest.fixture
def match(tmp_path):
    """South revoked in deal 1, and deal 2 has begun."""
    with quick_log(tmp_path / "m.db") as log:
        match = Match(log, log.start(REVOKE.state.setup))
        for body in (tap("deal N"), tap("W contract 17"), *REVOKE.seen, tap("deal W", deal=2)):
            match.add(Entry(new_id(), body))
        yield match


def tap(line, trick=0, deal=1):
    return Tap(deal, read_event(line.split()), trick)


def enter(match, *bodies, role=Role.TABLE, may_judge=True):
    act = acts.Act(new_id(), Author(role), may_judge)
    acts.enter(match, act, bodies)
    return act.id


def first_deal(match):
    return match.state.verdict().to_json()["deals"][0]


@pytest.mark.parametrize("line", ["uphold revoke S 1", "dismiss revoke S 1", "time"])
def test_a_table_judges_only_where_it_has_no_director(match, line):
    before = first_deal(match), len(match.entries)
    with pytest.raises(NotAllowedError, match="for the director at this table"):
        enter(match, tap(line), may_judge=False)
    assert (first_deal(match), len(match.entries)) == before
    assert match.has(enter(match, tap(line)))


def test_a_table_cannot_take_back_the_directors_ruling(match):
    ruling = enter(match, tap("uphold revoke S 1"), role=Role.DIRECTOR)
    with pytest.raises(NotAllowedError, match="the director settled that"):
        enter(match, Undo(ruling))
    assert first_deal(match)["findings"][0]["ruling"] == "upheld"


@pytest.mark.parametrize("body", [tap("S play AH", trick=1), tap("redeal"), tap("award NS 1")])
def test_a_directed_table_can_only_ask_to_be_rid_of_a_finding(match, body):
    before = first_deal(match)
    enter(match, body, may_judge=False)
    ((_, request),) = open_requests(match)
    assert (first_deal(match), request.changes) == (before, (body,))


def test_an_undo_takes_back_every_entry_of_an_act(match):
    before = first_deal(match)
    act = enter(match, tap("N play AH", trick=1), tap("S play 8C", trick=1))
    assert plays(first_deal(match))[0][1::2] == [("N", "AH"), ("S", "8C")]
    enter(match, Undo(act))
    assert first_deal(match) == before
    assert act not in {entry.act for entry in not_undone(match.entries)}
