"""The desk's work, through its routes, on deals that were seen, tapped and typed."""

import hashlib
from datetime import UTC, datetime, timedelta

import pytest

from referee import parse_record
from referee.cards import Card
from referee.entries import Bookkeeping, Entry, Role, Video
from referee.events import Verb
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.record.writing import format_record
from referee.store.checking import faults
from referee.store.log import new_id, typed_entries
from support.helpers import SHORT_DEAL, findings, plays, questions
from support.thunee_deals import SWEEP, lines

TRICKS = ["E 9H, N 8H, W QH, S 7C", "E JD, N 7D, W 9D, S 8D", "E JH, N 7H, W 10H, S KH"]
REVOKE = [("revoke", "S", 1)]


class Desk:
    def __init__(self, club, director, table):
        self.club, self.director, self.table, self.now = club, director, table, 100

    def see(self, trick, swept=True):
        for seat, card in map(str.split, trick.split(", ")):
            self.now += 1.5
            cards = {Card.parse(card): 0.995, Card(card[:-1], "S"): 0.003} | {
                Card.parse(card): 0.995
            }
            self.report(Observation(Seen.LANDED, self.now, cards, {seat: 1}, int(self.now * 2)))
        if swept:
            self.report(Observation(Seen.CLEARED, self.now + 1))

    def report(self, seen):
        self.club.matches.add(1, Entry(new_id(), seen))

    def tap(self, line, deal=1, who=None, **fields):
        form = {"say": line, "deal": deal, **fields}
        return (who or self.table).post("/matches/1/table", data=form)

    def do(self, what, deal=1, who=None, status=303, **fields):
        answer = (who or self.director).post(
            f"/matches/1/deals/{deal}", data={"do": what, **fields}
        )
        assert answer.status_code == status, answer.text.partition('id="problem"')[2][:200]
        return answer

    def deals(self):
        """From the database, and through the notation, which must both agree with the server."""
        with self.club.matches.open(1) as live:
            verdict = live.state.verdict().to_json()
        stored = Match(self.club.log, 1).state
        assert stored.verdict().to_json() == verdict
        assert parse_record(format_record(stored.record())).judge().score == verdict["score"]
        return verdict["deals"]

    def deal(self):
        return self.deals()[0]

    def last(self):
        return [e for e in self.club.log.read(1).entries if not isinstance(e.body, Bookkeeping)][-1]

    def page(self, path):
        answer = self.director.get(path if path[0] == "/" else f"/matches/1/{path}")
        assert answer.status_code == 200
        return answer.text


@pytest.fixture
def empty(club, client, holding):
    client.post("/", data={"game": "twenty-nine", "dealer": "N", "directed": "on"})
    desk = Desk(club, client, holding(Role.TABLE, "1"))
    desk.tap("W contract 17")
    return desk


@pytest.fixture(params=["seen", "tapped", "typed"])
def desk(request, club, client, holding):
    """Three tricks, in which South revokes."""
    if request.param == "typed":
        said = "\n".join(f"{p[0]} play {p[2:]}" for trick in TRICKS for p in trick.split(", "))
        record = parse_record(f"game twenty-nine\ndeal N\nW contract 17\n{said}")
        table = club.passes.for_table_named("1").holder
        club.starter.start(record.setup, typed_entries(record), at_table=table, directed=True)
        return Desk(club, client, holding(Role.TABLE, "1"))
    desk = request.getfixturevalue("empty")
    for number, trick in enumerate(TRICKS, 1):
        for play in trick.split(", ") if request.param == "tapped" else ():
            desk.tap(play.replace(" ", " play "), trick=number)
        if request.param == "seen":
            desk.see(trick)
    return desk


def test_a_ruling_needs_a_reason_and_can_be_reversed(desk):
    assert "Table 1" in desk.page("/desk").replace("<bdi>", "")
    page = desk.page("deals/1/findings/revoke/S/1")
    for shown in ("must play that suit", "</bdi> +1", "not yet decided"):
        assert shown in page
    assert "Give a reason" in desk.do("say dismiss revoke S 1", status=400).text
    desk.do("say dismiss revoke S 1", why="Not proven", typed="<b>sticky #1</b>")
    ruling = desk.last()
    assert (desk.deal()["award"]["EW"], "Nothing is waiting" in desk.page("/desk")) == (0, True)
    desk.do("undo", undo=ruling.id, status=400)
    desk.do("undo", undo=ruling.id, why="New evidence")
    assert (desk.deal()["award"]["EW"], "1 waiting" in desk.page("/desk")) == (1, True)
    for paper in ("history", "deals/1/report"):
        for shown in ("&lt;b&gt;sticky #1", "Undone: Dismissed: revoke by South", "New evidence"):
            assert shown in desk.page(paper)


def test_a_ruling_lapses_with_its_finding_and_never_moves_to_another(desk):
    desk.do("say dismiss revoke S 1", why="It was a heart")
    desk.do("card 8C", trick=1, seat="S")  # which is as much a revoke, but another one
    (finding,) = desk.deal()["findings"]
    assert (finding["offending"]["card"], finding["ruling"]) == ("8C", None)
    desk.do("card AH", trick=1, seat="S")
    assert (desk.deal()["findings"], "has lapsed" in desk.deal()["notes"][0]) == ([], True)
    assert all("Lapsed" in desk.page(page) for page in ("deals/1", "history"))
    desk.do("say uphold revoke S 1", why="Too late", status=404)
    desk.do("card 7C", trick=1, seat="S")
    assert desk.deal()["findings"][0]["ruling"] == "dismissed"


def test_a_typed_ruling_lapses_too(club, client):
    record = parse_record(f"{SHORT_DEAL}dismiss revoke S 1")
    club.starter.start(record.setup, typed_entries(record))
    desk = Desk(club, client, None)
    desk.do("card 9C", trick=2, seat="W")
    assert desk.deal()["findings"][0]["ruling"] == "dismissed"
    desk.do("card 8C", trick=1, seat="S")
    assert desk.deal()["findings"][0]["ruling"] is None


def test_a_seat_and_the_order_are_corrected_and_everything_follows(desk):
    desk.do("give W", trick=1, seat="S", was="7C")
    assert dict(plays(desk.deal())[0]) == {"E": "9H", "N": "8H", "W": "7C", "S": "QH"}
    desk.do("undo", undo=desk.last().act)
    desk.do("card 8H", trick=1, seat="S", sure="yes")
    assert findings(desk.deal()) == [("revoke", "N", 1)]
    desk.do("undo", undo=desk.last().act)
    desk.do("order EWNS", trick=2)
    assert findings(desk.deal()) == [*REVOKE, ("out-of-turn", "W", 2)]
    assert desk.page("deals/1/tricks/2").split('value="order ')[1][:4] == "ENWS"
    desk.do("order EN", trick=2, status=400)


def test_a_card_from_another_trick_leaves_a_question_there(desk):
    desk.do("card KH", trick=1, seat="S", sure="yes")
    assert (plays(desk.deal())[0][3], findings(desk.deal())) == (("S", "KH"), [])
    assert (plays(desk.deal())[2][3], questions(desk.deal())[0]) == (("S", None), "card")
    assert "/tricks/3/S" in desk.page("/desk")


def test_the_likeliest_card_is_the_cameras_next_guess(empty):
    cards = {Card.parse(card): p for card, p in (("9H", 0.97), ("10H", 0.02), ("8H", 0.01))}
    empty.report(Observation(Seen.LANDED, 5, cards, {"E": 0.99, "S": 0.01}, 1))
    page = empty.page("deals/1/tricks/1/E")
    assert [part.split('"')[0] for part in page.split('value="card ')[1:4]] == ["10H", "8H", "9D"]
    assert page.split('value="give ')[1][0] == "S"


@pytest.mark.parametrize("desk", ["seen", "tapped"], indirect=True)
def test_a_phantom_is_taken_out_once_however_often_that_is_sent(desk):
    for _ in range(2):
        desk.do("remove", trick=3, seat="S", was="KH", seen=99)
    assert (findings(desk.deal()), ("S", "KH") in plays(desk.deal())[2]) == ([], False)
    assert plays(desk.deal())[2][:3] == [("E", "JH"), ("N", "7H"), ("W", "10H")]


@pytest.mark.parametrize("desk", ["seen", "tapped"], indirect=True)
def test_a_whole_missed_trick_is_put_in_and_filled_in_any_order(desk):
    desk.do("missed", trick=2)
    for seat, card in zip("SWNE", ["7S", "8S", "9S", "JS"], strict=True):
        desk.do(f"card {card}", trick=2, seat=seat)
    assert [trick[0] for trick in plays(desk.deal())] == [
        ("E", c) for c in ("9H", "JS", "JD", "JH")
    ]
    assert findings(desk.deal()) == REVOKE


@pytest.mark.parametrize("desk", ["seen", "tapped"], indirect=True)
def test_a_deal_is_split_and_joined_again(desk):
    desk.do("say uphold revoke S 1", why="Seen")
    whole = desk.deal()
    desk.do("split", trick=3)
    first, second = desk.deals()
    assert (plays(first) + plays(second), findings(first)) == (plays(whole), [])
    assert "has lapsed" in first["notes"][-1]
    desk.do("card 8C", trick=1, seat="S", seen=2, status=409)
    assert desk.do("join", deal=2).location == "/matches/1/deals/1"
    assert desk.deals() == [whole]


def test_a_correction_stays_with_its_card_when_a_phantom_trick_is_taken_out(empty):
    for trick in (TRICKS[1], "E AS, N KS", TRICKS[2], "E JC, N 7C, W 10C, S KC"):
        empty.see(trick)
    empty.do("card QH", trick=3, seat="S")
    empty.do("remove", trick=2, seat="E", typed="Score cards")
    assert [trick[3] for trick in plays(empty.deal())] == [("S", c) for c in ("8D", "QH", "KC")]
    assert "Score cards" in empty.page("deals/1/report")
    empty.do("undo", undo=empty.last().id)
    assert plays(empty.deal())[2][3] == ("S", "QH")


def test_a_seat_correction_of_a_tapped_card_can_be_reversed(empty):
    for play in ("E play 9H", "N play 8H"):
        empty.tap(play, trick=1)
    empty.do("give W", trick=1, seat="N")
    empty.do("undo", undo=empty.last().act)
    assert plays(empty.deal()) == [[("E", "9H"), ("N", "8H")]]


@pytest.mark.parametrize("desk", ["seen"], indirect=True)
def test_a_ruling_follows_its_trick_and_a_repair_is_reversed_until_it_is_built_on(desk):
    desk.do("say dismiss revoke S 1", why="Not proven")
    desk.do("missed", trick=1)
    missed = desk.last().id
    assert [(f["trick"], f["ruling"]) for f in desk.deal()["findings"]] == [(2, "dismissed")]
    desk.do("card JS", trick=1, seat="E")
    desk.do("undo", undo=missed, status=400)
    desk.do("undo", undo=desk.last().id)
    desk.do("undo", undo=missed)
    assert [(f["trick"], f["ruling"]) for f in desk.deal()["findings"]] == [(1, "dismissed")]


def test_a_hand_that_was_shown_goes_with_its_own_deal_in_a_split(empty):
    empty.see(TRICKS[0])
    empty.see(TRICKS[1])
    empty.do("holds", seat="S", card=["KH"])
    empty.do("split", trick=2)
    assert [findings(deal) for deal in empty.deals()] == [[], []]


@pytest.mark.parametrize("ending", ["end", "say redeal", "say award EW 1"])
def test_a_frozen_deal_thaws_when_it_is_ended(empty, ending):
    empty.see(TRICKS[0])
    empty.do("freeze")
    empty.do(ending, why="Thrown in")
    assert "Frozen" not in empty.page("/desk")
    assert empty.tap("N contract 16", deal=2).status_code == 303


def test_no_table_rescores_a_deal_that_the_director_ruled_on_or_peeps_and_plays_on(desk):
    desk.tap("deal", deal=2)
    desk.table.post("/matches/1/table", data={"undo": desk.last().id})
    assert (len(desk.deals()), "Asks for a change" in desk.page("/desk")) == (2, True)
    desk.do("say uphold revoke S 1", why="Seen")
    desk.director.post("/matches/1/deals", data={"table": "1"})  # now it is a friendly table
    for line in ("N contract 17", "S double", "S play AH"):
        assert desk.tap(line, trick=1).status_code == 403, line


def test_an_answer_that_was_overruled_meanwhile_is_a_conflict_and_not_a_repeat(desk):
    seen = len(Match(desk.club.log, 1).by_people)
    for card in ("QD", "KD"):
        desk.do(f"card {card}", trick=2, seat="N")
    desk.do("card QD", trick=2, seat="N", seen=seen, status=409)


def test_the_likeliest_end_of_a_deal_is_the_longest_pause(empty):
    empty.see(TRICKS[0])
    empty.now += 40
    empty.see(TRICKS[1])
    what = empty.page("deals/1").split('value="split')[1].split('"')[0]
    empty.do(f"split{what}", trick=2)
    assert [len(deal["tricks"]) for deal in empty.deals()] == [1, 1]


def test_the_score_is_adjusted_an_offence_reported_and_the_deal_voided(desk):
    desk.do("say SEAT contract 20", seat="N")
    assert desk.deal()["award"] == {"NS": -1, "EW": 0}
    desk.do("say award EW POINTS", points="-3", typed="Late")
    assert desk.deal()["award"] == {"NS": 0, "EW": -3}
    desk.do("say SEAT offence", seat="W", trick=2, why="A signal")
    assert desk.deal()["findings"][1]["sentence"] == "West was reported in trick 2: A signal."
    desk.do("say SEAT offence", seat="W", trick=2, why="Another", status=400)
    desk.do("say redeal", why="A misdeal")
    assert (desk.deal()["status"], desk.deal()["reason"]) == ("void", "Dealt again: A misdeal.")


def test_the_scorekeepers_forfeit(club, client):
    record = parse_record(f"game thunee\ndeal N\n{lines(SWEEP).replace(';', chr(10))}")
    club.starter.start(record.setup, typed_entries(record))
    desk = Desk(club, client, None)
    assert (desk.deal()["award"]["EW"], "say forfeit EW" in desk.page("deals/1")) == (1, True)
    desk.do("say forfeit EW", why="Wrong at the cut")
    assert desk.deal()["award"]["EW"] == 0


def test_two_people_at_one_play_get_a_conflict_and_two_who_agree_one_entry(desk):
    seen = int(desk.page("deals/1/tricks/2/N").split('name="seen" value="')[1].split('"')[0])
    desk.tap("N play QD", trick=2, seen=seen)
    stored = desk.club.log.match(1).length
    answer = desk.do("card KD", trick=2, seat="N", seen=seen, status=409)
    assert "Table 1 changed this first (North: 7♦ became Q♦)" in answer.text
    desk.do("card QD", trick=2, seat="N", seen=seen)
    assert desk.club.log.match(1).length == stored
    desk.do("card AD", trick=2, seat="S", seen=seen)
    desk.do("card KD", trick=2, seat="N", seen=seen + 2)
    assert plays(desk.deal())[1] == [("E", "JD"), ("N", "KD"), ("W", "9D"), ("S", "AD")]
    desk.tap("N play QD", trick=2)
    assert (plays(desk.deal())[1][1], "Asks for a" in desk.page("/desk")) == (("N", "KD"), True)


def test_a_directed_table_settles_readings_and_not_findings(desk):
    desk.tap("deal", deal=2)
    assert desk.tap("dismiss revoke S 1").status_code == 403
    before = desk.deal()
    for line in ("award NS 1", "redeal", "S play AH"):
        desk.tap(line, trick=1)
    assert (desk.deal(), desk.page("/desk").count("Asks for a change")) == (before, 3)
    assert desk.tap("N play QD", trick=2).status_code == 303
    desk.director.post("/matches/1/deals", data={"table": "1"})  # now it is a friendly table
    assert desk.tap("dismiss revoke S 1").status_code == 303


def test_a_table_that_changes_a_hidden_finding_is_reported_and_not_told(desk):
    answer = desk.tap("S play AH", trick=1)
    assert (answer.status_code, findings(desk.deal())) == (303, [])
    assert "A change at the table removed this offence" in desk.page("/desk")
    assert "has been called" not in desk.table.get("/matches/1/table").text


def test_a_call_waits_in_the_queue_once_until_it_is_attended_to(empty):
    for _ in range(2):
        empty.table.post("/matches/1/table", data={"call": "director"})
    assert "1 waiting" in empty.page("/desk")
    assert "has been called" in empty.table.get("/matches/1/table").text
    empty.director.post("/matches/1/calls", data={"call": empty.last().id})
    assert "Nothing is waiting" in empty.page("/desk")
    empty.see(TRICKS[0])
    empty.do("dispute", trick=1, typed="She paused")
    assert "A dispute: She paused" in empty.page("/desk")


def test_a_freeze_has_the_time_of_a_live_camera_and_history_shows_each_settling(empty):
    started = datetime.now(UTC) - timedelta(seconds=60)
    empty.club.log.change(1, camera="station", started=started.isoformat())
    empty.now = 40  # the camera is behind
    empty.see(TRICKS[0][:4], swept=False)
    empty.do("freeze")
    empty.see(TRICKS[0][6:])
    empty.now = 100
    empty.see("S KH", swept=False)
    assert [len(trick["plays"]) for trick in empty.deal()["tricks"]] == [4]
    assert "settled" not in empty.page("history")
    empty.do("say award EW 1", why="Conceded")
    empty.do("say award NS 1", why="The other way")
    history = empty.page("history")
    assert (history.count("was settled"), history.count("was settled again")) == (2, 1)


def test_a_hand_spread_in_a_frozen_deal_is_evidence_and_never_a_play(empty):
    empty.see(TRICKS[0])
    empty.do("freeze")
    empty.see("S KH, S 8C, S AS", swept=False)
    assert (len(empty.deal()["tricks"]), findings(empty.deal())) == (1, [])
    assert empty.page("deals/1/hands").count('" checked') == 3
    assert "K♥ played" not in empty.table.get("/matches/1/table").text
    assert empty.tap("E play JD", trick=2).status_code == 403
    empty.do("holds", seat="S", card=["9H"], status=400)
    empty.do("holds", seat="S", card=["KH", "8C", "AS"])
    assert empty.deal()["findings"][0]["sentence"].endswith("and was shown to hold K♥.")
    held = empty.page("deals/1/tricks/1").split('data-seat="S"')[1].split("data-seat")[0]
    assert (held.count("data-card"), held.count("not yet seen")) == (4, 4)
    assert "K♥" not in empty.table.get("/api/matches/1").text

    empty.do("say uphold revoke S 1", why="The hand shows it")
    empty.do("thaw")
    for trick in TRICKS[1:]:
        empty.see(trick)
    (finding,) = empty.deal()["findings"]
    assert (finding["proof"]["verb"], finding["ruling"]) == (Verb.PLAY, "upheld")


def test_pruning_takes_the_oldest_and_never_what_a_finding_or_dispute_rests_on(empty, club):
    empty.see(TRICKS[0])
    empty.see(TRICKS[2])
    for deal in (2, 3):
        empty.now = 300 * deal
        empty.tap("deal N", deal=deal)
        empty.tap("W contract 17", deal=deal)
        if deal == 3:  # before its first card
            empty.table.post("/matches/1/table", data={"call": "director"})
        empty.see(TRICKS[1])
        empty.tap("W concede", deal=deal)
    empty.do("card AH", trick=1, seat="S")  # so that the finding is gone, but was argued over
    empty.tap("W concede", who=empty.director)
    (folder := club.archive.folder(1)).mkdir(parents=True)
    for start in (60, 300, 560, 860, 1000):
        (folder / (name := f"{start * 1000:010}-a.mp4")).write_bytes(b"video")
        video = Video(name, start, start + 60, 5, hashlib.sha256(b"video").hexdigest())
        club.matches.add(1, Entry(new_id(), video))
    for limits, left in (({"days": 1, "gigabytes": 1}, 5), ({"days": 0}, 2)):
        empty.director.post("/club/video", data=limits)
        assert len(list(folder.iterdir())) == left
    assert sorted(int(path.name[:7]) for path in folder.iterdir()) == [60, 860]
    assert (faults(club.log), empty.page("history").count("was pruned")) == ({}, 3)
