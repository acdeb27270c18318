"""The match's clock says what was played before a freeze, however late the camera reports it."""

import pytest

from referee import parse_record
from referee.entries import Author, Entry, Freeze, Role, Tap
from referee.events import Event, Verb
from referee.match import acts
from referee.match.match import Match
from referee.store.log import Log, new_id
from support.helpers import plays
from support.scenes import Scene

# A card every 1.2 seconds: a trick, a lead at 7.2, a hand spread from 8.4 to 10.8, then play.
REPORTS = Scene().land("E9H N8H WQH S7H | EJC SKH SAS SJD N7C").seen
PLAYED = [[("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")], [("E", "JC")]]
FROZEN_AT, THAWED_AT = 7.5, 11.5


class Lagging:
    def __init__(self, log):
        self.log, self.reported = log, 0
        log.start(parse_record("game twenty-nine").setup)

    @property
    def match(self):
        """Opened again each time, so all that matters must be in the log."""
        return Match(self.log, 1)

    def report_up_to(self, count):
        for seen in REPORTS[self.reported : count]:
            self.match.add(Entry(new_id(), seen))
        self.reported = count

    def direct(self, body, at):
        acts.enter(self.match, acts.Act(new_id(), Author(Role.DIRECTOR), True, at=at), [body])

    @property
    def plays(self):
        return list(map(plays, self.match.state.verdict().to_json()["deals"]))

    @property
    def spread(self):
        return [str(seen.card) for seen in self.match.state.draft_of(1).spread]


@pytest.fixture
def camera(tmp_path):
    with Log(tmp_path / "m.db") as log:
        yield Lagging(log)


@pytest.mark.parametrize(("at_the_freeze", "at_the_thaw"), [(6, 9), (2, 9), (6, 7), (1, 3)])
def test_the_order_of_arrival_changes_nothing(camera, at_the_freeze, at_the_thaw):
    camera.report_up_to(at_the_freeze)
    camera.direct(Freeze(1), FROZEN_AT)
    camera.report_up_to(at_the_thaw)
    assert camera.match.state.frozen
    camera.direct(Freeze(1, False), THAWED_AT)
    camera.report_up_to(10)
    assert camera.plays == [[PLAYED[0], [("E", "JC"), ("N", "7C")]]]
    assert camera.spread == ["KH", "AS", "JD"]


@pytest.mark.parametrize("ending", [Tap(2, Event(Verb.DEAL)), Tap(1, Event(Verb.CONCEDE, "S"))])
def test_a_frozen_deal_that_is_ended_still_gets_its_late_cards(camera, ending):
    camera.report_up_to(2)
    camera.direct(Freeze(1), FROZEN_AT)
    camera.direct(ending, THAWED_AT)
    camera.report_up_to(9)
    assert (camera.plays[0], any(camera.plays[1:])) == (PLAYED, False)
    assert camera.spread == ["KH", "AS", "JD"]


def test_a_freeze_with_no_time_goes_by_the_order_of_the_log(camera):
    camera.report_up_to(2)
    camera.direct(Freeze(1), None)
    camera.report_up_to(4)
    assert (camera.plays, camera.spread) == ([[PLAYED[0][:2]]], ["QH", "7H"])
