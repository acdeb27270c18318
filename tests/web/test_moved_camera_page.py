"""The question about a moved camera, from a station's report to the table's answer."""

from referee.entries import Entry, Role, Tap
from referee.observations import Observation, Seen
from referee.record.lines import read_event
from referee.store.log import new_id
from referee_vision.camera.station.messages import read_seen, seen_json

QUESTION = "Is North at the top of the picture?"


def test_the_table_is_asked_and_one_tap_answers(club, client, holding):
    client.post("/", data={"game": "twenty-nine", "way": "cards"})
    club.matches.add(1, Entry(new_id(), Tap(1, read_event(["W", "contract", "17"]))))
    club.reports.store(1, new_id(), read_seen(seen_json(Observation(Seen.MOVED, 5))), age=60)
    table = holding(Role.TABLE, "1")
    page = table.get("/matches/1/table").text
    assert QUESTION in page
    assert 'value="seated"' in page
    assert table.post("/matches/1/table", data={"say": "seated", "deal": 1}).status_code < 400
    assert QUESTION not in table.get("/matches/1/table").text
