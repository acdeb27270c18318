"""A tournament that runs itself: results from the tables, the clock, and one result everywhere."""

import re

import cv2
import numpy as np
import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from referee.entries import Role
from referee.lists.entry_lists import TypedEntry
from referee.rules.setup import Setup
from referee.store.checking import faults
from referee.tournament import directing, steps
from referee.tournament.plan import Format, Plan
from support.pages import fits_every_screen, go, press, tap
from support.phone import refusal_in, words_of

PAIRS = {"Tigers": "Asha Bilal", "Owls": "Chitra Dev", "Koels": "Esha Farid", "Otters": "Gita Hari"}
LONG = "The Greater Chatsworth and Phoenix Wednesday Evening Society"


def enter_score(phone, first, second, by, fold="Scored on paper?"):
    tap(phone.get_by_text(fold))
    phone.fill("[name=first]", str(first))
    phone.fill("[name=second]", str(second))
    go(phone, by)


@pytest.mark.long
def test_with_no_camera_the_tables_give_every_result_and_the_director_types_none(visit, serve):
    server = serve()
    page, hall = visit(f"{server.address}/tournaments"), visit(f"{server.address}/hall", "tv", None)
    page.get_by_label("Its name").fill("Cup")
    page.locator("[value=knockout]").check()
    page.select_option("[name=ends]", "first")
    page.fill("[name=tables]", "2")
    go(page, "Go on to the entries")
    lines = (
        f"{n}. {team}: {names.replace(' ', ' & ')}"
        for n, (team, names) in enumerate(PAIRS.items(), 1)
    )
    page.fill("[name=typed]", "\n".join(["Entries for Sunday!", *lines]))
    go(page, "Look them over", "Enter them")
    for button in ("Draw round 1", "Start the matches (2)"):
        press(page, button)

    picture = cv2.imdecode(np.frombuffer(hall.locator(".to-find svg").screenshot(), np.uint8), 0)
    address = cv2.QRCodeDetector().detectAndDecode(cv2.resize(picture, None, fx=3, fy=3))[0]
    finder = visit(address, role=None)
    go(finder, "Otters")
    expect(finder.locator(".place-found")).to_contain_text("Table 1")
    expect(finder.locator(".place-found")).to_contain_text("Sit East & West. Against: Tigers")

    ours, theirs, other = (
        visit(server.link(Role.TABLE, name), role=None) for name in ("1", "1", "2")
    )
    for screen in (hall.locator("#heading"), ours, finder):
        expect(screen.get_by_role("timer")).to_contain_text(re.compile(r"39:5|39:4"))
    press(page, "Pause the clock")
    expect(ours.get_by_role("timer")).to_contain_text("paused")
    press(page, "Start the clock again")
    tap(page.locator(".board-1").get_by_text("Give extra time"))
    press(page.locator(".board-1"), "+5 min")
    expect(ours.get_by_role("timer")).to_contain_text(re.compile(r"44:\d\d\s+with 5 min extra"))

    enter_score(ours, 6, 2, by="Asha & Bilal")
    expect(theirs.locator("#agreeing")).to_contain_text("Gita & Hari, is this result right?")
    go(theirs, "No, call the director")
    assert "The sides disagree" in words_of(server.client(Role.DIRECTOR)("/desk").decode())
    expect(hall.locator(".live .pairing").first).to_contain_text("Result disputed")
    enter_score(theirs, 2, 6, by="Gita & Hari", fold="It was mistyped")
    expect(ours.locator("#agreeing")).to_contain_text("Gita & Hari 6, Asha & Bilal 2")
    go(ours, "Yes, we agree")
    enter_score(other, 6, -1, by="Esha & Farid")
    go(other, "Yes, we agree")

    for button in ("Draw round 2", "Start the matches (1)"):
        press(page, button)
    expect(finder.locator(".place-found")).to_contain_text("Sit North & South. Against: Owls")
    expect(ours.locator("#score")).to_contain_text("Chitra & Dev")
    expect(hall.locator("#live .pairing")).to_have_count(1)
    enter_score(ours, 6, 5, by="Gita & Hari")
    go(ours, "Yes, we agree")
    expect(hall.locator(".winner")).to_have_text("Won by Otters")
    assert all(map(fits_every_screen, (page, hall, ours, finder)))
    assert "Typed in" not in page.content()
    assert "Nothing is waiting" in server.client(Role.DIRECTOR)("/desk").decode()


@pytest.fixture
def cup(club, client):
    """A timed Swiss with its first round drawn: Tigers v Koels, and Owls v Otters."""
    club.organiser.create(Plan("Cup", "twenty-nine", Format.SWISS, minutes=30), 2, "")
    club.organiser.enter(1, [TypedEntry(team, names.split()) for team, names in PAIRS.items()], "")

    def do(do, **fields):
        return client.post("/tournaments/1", data={"do": do, "pairing": "1-1-1-3", **fields})

    do("draw", round=1)
    return do


def shown_everywhere(client, club):
    """The Tigers' result, by each page that has it."""
    pages = {path: words_of(client.get(path).text) for path in ("/", "/library", "/players/1")}
    row = next(
        iter(club.log.matches("not hidden and id in (select match from seats where player = 1)")),
        None,
    )
    verdict = client.get(f"/api/matches/{row.id}").json if row else {"winner": None}
    pairing = club.organiser.tournament(1).pairing(1, 1)
    won = {
        "api": verdict["winner"] == "NS",
        "draw": pairing.winner == 1,
        "home": "Asha & Bilal ✓" in pages["/"],
        "library": "Asha & Bilal ✓" in pages["/library"],
        "player": "won 1, lost 0" in pages["/players/1"],
    }
    assert len(set(won.values())) == 1, won
    assert faults(club.log) == {}
    return verdict["winner"], tuple(pairing.score)


@pytest.mark.parametrize("is_started", [True, False])
def test_a_typed_result_its_correction_and_a_walkover_show_everywhere(
    cup, client, club, is_started
):
    if is_started:
        cup("start")
    cup("score", first=6, second=2)
    assert shown_everywhere(client, club) == ("NS", (6, 2))
    assert "Won 6:2" in words_of(client.get("/players/1").text)
    assert ("Tigers ✓ +6" if is_started else "Tigers 1 0") in words_of(client.get("/hall").text)
    assert next(iter(club.ladder.current().ratings("twenty-nine"))) == 1
    client.post("/matches/1/manage/result", data={"first": 1, "second": 6})
    assert shown_everywhere(client, club) == ("EW", (1, 6))
    cup("first")
    assert shown_everywhere(client, club) == ("NS", ())
    assert ("Walkover" in client.get("/").text, club.ladder.current().games()) == (True, [])
    cup("untype")
    assert shown_everywhere(client, club)[0] is None
    cup("score", first=6, second=3)
    assert shown_everywhere(client, club) == ("NS", (6, 3))
    assert len(club.log.matches("true")) == 1 + is_started


def test_a_withdrawal_and_a_return_show_in_the_match(cup, client, club):
    cup("start")
    for do, result in (("withdraw", ("NS", ())), ("return", (None, (0, 0)))):
        client.post("/tournaments/1/entries", data={"entry": 3, "do": do})
        assert shown_everywhere(client, club) == result


def test_a_typed_result_that_a_crash_kept_from_its_match_gets_there(cup, client, club):
    cup("start")
    club.organiser.tournaments.append(1, [steps.Typed(1, 1, 1, [6, 4])], "")
    for _ in range(2):
        club.organiser.resume()
    assert shown_everywhere(client, club) == ("NS", (6, 4))
    assert client.get("/matches/1/history").text.count("The result was given") == 1


def test_a_table_gives_a_result_only_with_the_other_side(cup, client, club, holding):
    cup("start")
    table = holding(Role.TABLE, "1")

    def send(**fields):
        return table.post("/matches/1/table/result", data=fields)

    def proposal():
        return re.search(r'name="proposal" value="(\w+)"', table.get("/matches/1/table").text)[1]

    assert refusal_in(send(side="NS", first=4, second=4))[:2] == (
        "A match cannot end level: play another deal.",
        "second",
    )
    assert refusal_in(send(side="NS", first=61, second=4))[1:] == ("first", [{"sure": "yes"}])
    assert table.post("/matches/1/manage/result", data={"first": 6, "second": 0}).status_code == 403
    send(side="NS", first=6, second=1)
    shown = proposal()
    assert shown_everywhere(client, club) == (None, (0, 0))
    send(side="NS", first=6, second=0)
    assert send(proposal=shown, do="agree").status_code == 409
    send(proposal=proposal(), do="disagree")
    assert "The other side disagrees" in client.get("/matches/1/manage").text
    client.post("/matches/1/manage/result", data={"first": 6, "second": 2})
    assert shown_everywhere(client, club) == ("NS", (6, 2))
    assert send(side="EW", first=0, second=6).status_code == 409
    assert table.post("/matches/1/manage/result", data={"do": "take-back"}).status_code == 403


def test_the_clock_waits_through_a_pause_and_extra_time_takes_back_its_call(
    cup, client, club, monkeypatch
):
    cup("start")
    started = club.log.match(1).started.timestamp()

    def is_called_after(minutes):
        monkeypatch.setattr("time.time", lambda: started + 60 * minutes)
        club.timekeeper.call_time()
        return "Time has been called" in client.get("/matches/1").text

    def save(deal):
        for line in ("N contract 16", "won NS"):
            assert (
                client.post("/matches/1/table", data={"say": line, "deal": deal}).status_code == 303
            )

    save(1)
    assert not is_called_after(20)
    cup("pause")
    assert not is_called_after(35)
    cup("resume")
    assert (is_called_after(44), is_called_after(46)) == (False, True)
    cup("extra", minutes=5)
    assert (is_called_after(47), is_called_after(51)) == (False, True)
    assert (
        club.organiser.tournament(1).pairing(1, 1).is_open
    )  # as the deal in play is still to come
    save(2)
    assert shown_everywhere(client, club) == ("NS", (2, 0))


def test_matches_in_play_swap_tables_and_the_tables_phones_follow(cup, club, holding):
    cup("start")
    club.starter.start(Setup(club.organiser.tournament(1).plan.game), at_table=2)
    cup("move", table=2)
    assert [one.table for one in club.organiser.tournament(1).pairings] == [2, 1]
    assert [club.log.newest_at(table).id for table in (1, 2)] == [2, 1]
    tapped = {"say": "N contract 16", "deal": 1}
    assert holding(Role.TABLE, "2").post("/matches/1/table", data=tapped).status_code == 303
    assert holding(Role.TABLE, "1").post("/matches/1/table", data=tapped).status_code == 403
    pages = (holding(Role.TABLE, name).get("/matches/1/table").text for name in ("1", "3"))
    assert ["Your match has moved to Table 2" in words_of(page) for page in pages] == [True, False]


def test_the_hall_shows_a_walkover_that_had_no_table(cup, client):
    cup("first")
    assert "Finished Walkover Tigers ✓ Koels" in words_of(client.get("/hall").text)


def test_the_list_of_names_says_each_event_only_when_there_are_several(cup, client, club):
    assert "Cup" not in words_of(client.get("/find").text)
    plate = club.organiser.create(Plan("Plate", "thunee", Format.KNOCKOUT, minutes=1), 1, "")
    club.organiser.enter(plate, [TypedEntry("Larks", ["Ila", "Jamal"])], "")
    listed = words_of(client.get("/find").text)
    assert "Larks Ila & Jamal Plate" in listed and "Tigers Asha & Bilal Cup" in listed
    assert re.search(r"for 1 minute\b", words_of(client.get(f"/tournaments/{plate}").text))


def test_a_players_page_says_why_a_match_has_no_winner(cup, client):
    def outcome():
        return words_of(client.get("/players/1").text).partition("Esha & Farid ")[2]

    cup("start")
    assert outcome().startswith("In play All their")
    client.post("/matches/1/manage", data={"do": "abandoned", "why": "Rain"})
    assert outcome().startswith("No winner All their")


def test_a_second_tournament_takes_only_free_tables_and_going_back_makes_no_third(
    cup, client, club
):
    form = {"name": "Plate", "game": "thunee", "format": "swiss", "tables": 2}
    for format_ in ("swiss", "knockout"):
        assert (
            client.post("/tournaments", data=form | {"format": format_}).location
            == "/tournaments/2/entries"
        )
    plate = club.organiser.tournament(2)
    assert (plate.tables, plate.plan.format) == ([3, 4], "knockout")


def test_a_match_in_play_is_not_displaced_unasked(cup, client, club):
    client.post("/", data={"game": "thunee", "table": "2"})
    words, _, (answer,) = refusal_in(cup("start"))
    assert "being played at Table 2" in words
    cup("start", **answer)
    assert club.log.newest_at(2).tournament == 1


def test_codes_and_slips_are_printed_at_once_and_long_names_are_whole(cup, club, visit, serve):
    club.organiser.create(Plan("Plate", "thunee", Format.KNOCKOUT), 1, "")
    club.organiser.enter(2, [TypedEntry(f"{LONG[:-1]}{n}", []) for n in range(4)], "")
    club.organiser.do(2, lambda now: directing.draw(now, 1), "")
    server = serve()
    page = visit(f"{server.address}/tables/codes", "tv")
    page.emulate_media(media="print")
    for table, code in enumerate(page.locator(".slip svg").all(), 1):
        picture = cv2.imdecode(np.frombuffer(code.screenshot(), np.uint8), 0)
        link = cv2.QRCodeDetector().detectAndDecode(cv2.resize(picture, None, fx=2, fy=2))[0]
        assert link == server.link(Role.TABLE, str(table))
    assert table == 3
    for path, count in (("2", 16), ("2/print", 4), ("2/slips", 4)):
        page.goto(f"{server.address}/tournaments/{path}")
        names = page.get_by_text(LONG[:-1])
        assert names.count() == count and fits_every_screen(page)
        assert names.evaluate_all(
            "(all) => all.every((one) => one.scrollWidth <= one.clientWidth + 1)"
        )


def test_no_list_is_a_dead_end(visit, serve, tmp_path):
    book = Workbook()
    book.active.title = "Last year"
    for row in (["Player 1", "Player 2"], ["Old", "Older"], ["Past", "Gone"]):
        book.active.append(row)
    sheet = book.create_sheet("This year")
    for row in (["Asha", "Durban", "Dev"], ["Gita", "Tongaat", "Hari"], ["Total", 2, None]):
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    server = serve()
    server.client(Role.DIRECTOR)(
        "/tournaments", name="Cup", game="thunee", format="swiss", tables=1
    )
    page = visit(f"{server.address}/tournaments/1/entries")
    page.set_input_files("[name=file]", tmp_path / "list.xlsx")
    page.fill("[name=typed]", "Ila & Jamal")
    go(page, "Look them over", "This year")
    tap(page.get_by_text("Say what each column is"))
    for column, holds in enumerate(("player", "nothing", "player")):
        page.locator("[name=column]").nth(column).select_option(holds)
    go(page, "Read it that way")
    tap(page.get_by_text("Rows left out: 1"))
    page.get_by_label("Row 3").check()
    for field, name in zip(page.locator("[name=player-3]").all(), ("Total", "Recall"), strict=True):
        field.fill(name)
    assert fits_every_screen(page)
    go(page, "Enter them")
    entered = ["Asha & Dev", "Gita & Hari", "Ila & Jamal", "Total & Recall"]
    assert page.locator(".seeds li").all_inner_texts() == entered
