"""What keeps a full hall quick must not change what anyone sees. A benchmark times it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import template_rendered
from werkzeug.test import Client

from referee.store.log import Log
from referee_web.http.polls import taking_turns

PATIENCE, DESK = 30, 'href="/desk"'


@pytest.fixture(autouse=True)
def match(client):
    client.post("/", data={"game": "twenty-nine", "dealer": "N", "N": "Asha"})


@pytest.mark.parametrize("path", ["/matches/1", "/hall"])
def test_each_change_is_drawn_once_for_all_spectators(app, client, path):
    drawn = []
    with template_rendered.connected_to(lambda *_, **page: drawn.append(page), app):
        pages = {app.test_client().get(f"{path}?since={n}").text for n in range(3)}
    assert (len(pages), len(drawn)) == (1, 1)
    client.post("/matches/1/table", data={"say": "W play JH", "deal": 1, "trick": 1})
    assert app.test_client().get(f"{path}?since=0").text not in pages


@pytest.mark.parametrize("path", ["/matches/1", "/hall"])
def test_a_shared_page_crosses_no_role_or_language_and_keeps_no_forgotten_name(app, client, path):
    spectator, path = app.test_client(), f"{path}?since="
    for _ in range(2):
        assert DESK in client.get(path).text
        page = spectator.get(path).text
        assert (DESK in page, "Asha" in page, '<html lang="en"' in page) == (False, True, True)
        assert '<html lang="hi"' in spectator.get(path, headers={"Accept-Language": "hi"}).text
    client.post("/players/1/forget", data={"sure": "on"})
    assert "Asha" not in spectator.get(path).text


def test_an_unchanged_page_and_the_library_wait_for_no_table(app, client, club):
    client.post("/", data={"game": "twenty-nine", "N": "Bilal"})
    version = app.test_client().get("/matches/1").text.split('data-version="')[1].split('"')[0]
    club.matches.put_away(idle=0)
    with ThreadPoolExecutor(1) as pool, club.matches.open(1):
        paths = f"/matches/1?since={version}", "/library?player=Bilal"
        poll, found = pool.map(app.test_client().get, paths, timeout=PATIENCE)
    assert (poll.status_code, "/matches/2/replay" in found.text) == (204, True)


def test_a_call_made_while_its_match_is_being_read_reaches_the_desk(client, club, monkeypatch):
    def read_and_call(log, id_):
        monkeypatch.undo()
        read = log.read(id_)
        client.post("/matches/1/table", data={"call": "director"})
        return read

    club.matches.put_away(idle=0)
    monkeypatch.setattr(Log, "read", read_and_call)
    assert ["1 waiting" in client.get("/desk").text for _ in range(2)] == [False, True]


def test_a_name_that_is_forgotten_while_its_match_is_being_read_is_not_kept(
    client, club, monkeypatch
):
    def read_and_forget(log, id_):
        monkeypatch.undo()
        read = log.read(id_)
        client.post("/players/1/forget", data={"sure": "on"})
        return read

    club.matches.put_away(idle=0)
    monkeypatch.setattr(Log, "read", read_and_forget)
    assert ["Asha" in client.get("/library").text for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("method", "path", "longest", "waits"),
    [
        ("GET", "/hall?tournament=1&since=0a", 2 * PATIENCE, True),
        ("GET", "/hall?since=0a", 0.01, False),
        ("GET", "/library?since=2026-01-01&until=", 2 * PATIENCE, False),
        ("POST", "/matches/1/table?since=0a", 2 * PATIENCE, False),
    ],
)
def test_only_a_poll_waits_behind_a_slow_one_and_not_for_ever(method, path, longest, waits):
    begun, let_go = threading.Event(), threading.Event()

    def app(environ, start):
        if environ["PATH_INFO"] == "/slow":
            begun.set()
            let_go.wait(2 * PATIENCE)
            raise OSError  # which must end its turn too
        start("204 No Content", [])
        return []

    served = taking_turns(app, longest)
    with ThreadPoolExecutor(2) as pool:
        pool.submit(Client(served).get, "/slow?since=")
        assert begun.wait(PATIENCE)
        behind = pool.submit(Client(served).open, path, method=method)
        try:
            if waits:
                with pytest.raises(TimeoutError):
                    behind.result(0.2)
                let_go.set()
            assert behind.result(PATIENCE).status_code == 204
        finally:
            let_go.set()
