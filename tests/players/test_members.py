"""The roster: namesakes, spellings, and merges that can be taken back."""

import unicodedata

import pytest

from referee import RefereeError, format_record, parse_record
from referee.match.match import Match
from referee.players.members import Members, Membership
from referee.store.log import Log


@pytest.fixture
def log(tmp_path):
    with Log(tmp_path / "m.db") as log:
        yield log


def seat(log, name):
    return log.import_record(parse_record(f"game thunee\nplayer N {name}"))


def names(log):
    return [player.name for player in Members(log).everyone().values()]


def test_two_members_may_share_a_name(log):
    members = Members(log)
    first, second = members.add("Anil Das"), members.add("anil das")
    assert names(log) == ["Anil Das", "anil das (2)"]
    assert [one.id for one in members.names().namesakes("ANIL DAS")] == [first, second]
    members.rename(second, "Anil Das (junior)")
    with pytest.raises(RefereeError, match="somebody has that name"):
        members.rename(first, "anil das (JUNIOR)")


def test_those_who_played_last_are_offered_first(log):
    members = Members(log)
    for name in ("Zoya", "Bina", "Chitra", "Asha"):
        members.add(name)
    members.add("Old guest", Membership.GUEST)
    members.set_membership(members.add("Gone"), Membership.LEFT)
    for name in ("Chitra", "Gone", "Zoya"):
        seat(log, name)
    assert [one.name for one in members.to_pick_from()] == ["Zoya", "Chitra", "Asha", "Bina"]


def test_each_of_a_chain_of_merges_can_be_taken_back(log):
    members = Members(log)
    for name in "ABC":
        seat(log, name)
    for undone, left in ((1, ["A", "C"]), (2, ["B", "C"])):
        members.merge(1, into=2)
        members.merge(2, into=3)
        assert names(log) == ["C"]
        members.separate(undone)
        assert (names(log), Match(log, 1).setup.players["N"]) == (left, left[0])
        members.separate(3 - undone)
        assert names(log) == ["A", "B", "C"]


def test_spellings_that_look_alike_are_one_player_and_survive_an_export(log):
    for name in ("José", unicodedata.normalize("NFD", "José"), "Jo\u200bsé"):
        match = seat(log, name)
    assert names(log) == ["José"]
    assert "player N José\n" in format_record(Match(log, match).state.record())


@pytest.mark.parametrize("name", ["\u200b", "\u200d", "\u2060\u200e"])
def test_a_name_that_cannot_be_seen_is_refused(log, name):
    with pytest.raises(RefereeError, match="line 2"):
        seat(log, name)
