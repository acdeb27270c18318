"""Each awkward file of ../shared goes through the real server, uploaded and as a table's camera."""

import pytest
from playwright.sync_api import expect
from test_desk_pages import A_WHILE
from test_review_pages import upload

from referee.entries import Role
from referee.match.match import Match
from referee.store.log import Log
from support.helpers import eventually

FILES = (
    *("clean.mp4", "clock-restart.ts", "damaged-frame.mp4", "latin-1-tag.mp4", "mirror-tag.mp4"),
    *("narrow-pixels.mp4", "turned-over.mp4", "turned-upright.ts"),
)
PLAYS = ["SJC", "EKC", "N10S", "W9C", "SQC", "EAC", "NJH", "W9H"]
pytestmark = [
    pytest.mark.long(reason="it sweeps ../shared"),
    pytest.mark.parametrize("name", FILES),
]


def deals_in(server):
    """A spectator is shown only the latest trick of a deal in play."""
    with Log(server.db, create=False) as log:
        return Match(log, 1).state.verdict().to_json()["deals"]


def plays_in(server):
    tricks = (trick for deal in deals_in(server) for trick in deal["tricks"])
    return [f"{play['seat']}{play['card']}" for trick in tricks for play in trick["plays"]]


def assert_is_followed(server):
    eventually(lambda: b'"9H"' in server.client()("/api/matches/1"))
    assert plays_in(server) == PLAYS
    assert not any(deal["findings"] for deal in deals_in(server))


def test_it_is_read_when_it_is_uploaded(visit, serve, shared, name):
    server = serve()
    page = visit(f"{server.address}/upload")
    page.get_by_label("Thunee", exact=True).check()
    upload(page, shared / "awkward/videos" / name)
    expect(page.locator("#reading")).to_contain_text("This video is readable.", timeout=A_WHILE)
    assert_is_followed(server)


def test_it_is_read_as_a_live_camera(serve, shared, name):
    server, video = serve(), shared / "awkward/videos" / name
    server.client(Role.DIRECTOR)("/", game="thunee", camera=str(video))
    assert_is_followed(server)
