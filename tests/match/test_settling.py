"""An ended deal is written down, and then reads the same whatever happens to the inference."""

from random import Random

import pytest

from referee import RefereeError, parse_record
from referee.cards import Card
from referee.desk.cases import cases_of
from referee.desk.erasing import forget_player
from referee.entries import LATEST_EDITION, Entry, Join, Reopened, Settled, Tap, Undo
from referee.events import Event, Verb
from referee.inference import hypotheses
from referee.inference.deal_builder import DealBuilder
from referee.inference.editions import EDITIONS
from referee.match.match import Match
from referee.match.pictures import known_cards, landing_of, pictured
from referee.match.state import MatchState
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.record.lines import read_event
from referee.store.backup import back_up
from referee.store.checking import faults
from referee.store.log import new_id
from referee.store.restoring import restore
from support.helpers import findings, plays
from support.noisy_matches import NoisyMatch, quick_log, retuned
from support.players import play_deal
from support.scenes import Scene
from support.thunee_players import play_thunee


@pytest.fixture
def log(tmp_path):
    with quick_log(tmp_path / "m.db") as log:
        yield log


@pytest.fixture
def upgrade(monkeypatch):
    """A later release, whose inference has other costs and takes no report for a play."""

    def sees_no_play(hypothesis, *_):
        yield hypothesis

    def install(logic_too=True):
        monkeypatch.setitem(EDITIONS, LATEST_EDITION, retuned())
        if logic_too:
            monkeypatch.setattr(hypotheses.Hypothesis, "after", sees_no_play)

    return install


def add(match, body):
    match.add(entry := Entry(new_id(), body))
    return entry.id


def filmed(log, deals=2, cheat=None):
    """Each report has its own picture, and the contracts are tapped."""
    match, scene = Match(log, log.start(parse_record("game twenty-nine").setup)), Scene()
    for number, dealer in enumerate("NWSE"[:deals], 1):
        played, before = play_deal(Random(number), "NWSE", dealer, cheat), len(scene.seen)
        for place, seen in enumerate(scene.watch(played.lines).seen[before:]):
            add(match, Observation(seen.kind, seen.at, seen.cards, seen.seats, still=new_id()))
            for line in () if place else played.lines:
                if line.split()[0] == "deal" or line.split()[1] == "contract":
                    add(match, Tap(number, read_event(line.split())))
    return match


def notes(match):
    kept = (entry.body for entry in match.entries if isinstance(entry.body, Settled | Reopened))
    names = {False: "settled", True: "again", None: "reopened"}
    return [(names[getattr(body, "again", None)], body.deal) for body in kept]


def deals(match):
    return match.state.verdict().to_json()["deals"]


def ended(state):
    return [
        (deal.events, [q.guesses for q in deal.verdict.questions], deal.verdict.award)
        for deal in state.deals()
        if deal.verdict.ended
    ]


def test_each_deal_is_settled_once_and_the_last_needs_no_deal_after_it(log):
    match = filmed(log)
    assert notes(Match(log, match.id)) == [("settled", 1), ("settled", 2)]
    with log.reading() as db:
        first = "select json_extract(detail, '$.lines[2].card') from events where kind = 'settled'"
        assert [card for (card,) in db.execute(first)] == [plays(d)[0][0][1] for d in deals(match)]


def test_nothing_is_settled_while_a_deal_is_in_play(log):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    add(match, Tap(1, Event(Verb.CONTRACT, "W", number=17)))
    for seen in Scene().land("E9H N8H WQH S7C | EJH N7H W10H SKH |").seen:
        add(match, seen)
    assert (len(findings(deals(match)[0])), notes(match)) == (1, [])


def test_settled_deals_and_their_pictures_outlast_the_inference(log, upgrade):
    match = filmed(log, cheat="revoke")
    before, pictures = deals(match), [(s.still, card) for s, card in known_cards(match.state)]
    upgrade()
    assert MatchState(match.setup, match.entries).record() != match.state.record()
    state = (reopened := Match(log, match.id)).state
    assert deals(reopened) == before
    assert [(seen.still, card) for seen, card in known_cards(state)] == pictures
    assert len(pictures) == 64
    first = state.deals()[0].deal
    assert all(landing_of(state, 1, one).card == one.card for one in (*first.plays, first.reveal))


def test_a_settled_deals_question_keeps_its_guesses_and_its_picture(log, upgrade):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    scene = Scene().land("E9H").see("landed", {"8H": 0.55, "8D": 0.44}, "N").land("WQH S7H | EJC")
    for seen in scene.see("dealt", after=6).seen:
        add(match, Observation(seen.kind, seen.at, seen.cards, seen.seats, still=f"at{seen.at}"))
    upgrade()
    state = Match(log, match.id).state
    (asked,) = (q for q in state.deals()[0].verdict.questions if q.kind == "card")
    assert (list(map(str, asked.guesses)), pictured(state, 1, asked).at) == (["8H", "8D"], 2.4)


def test_a_rereading_of_the_last_card_settles_the_deal_again(log):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    *earlier, third, last, _ = Scene().watch(play_deal(Random(1), "NWSE", "N").lines).seen
    for seen in earlier:
        add(match, seen)
    either = {third.card: 0.5, last.card: 0.5}
    for mark, seen in enumerate((third, last), 1):
        add(match, Observation(Seen.LANDED, seen.at, either, seen.seats, mark))
    assert plays(deals(Match(log, 1))[0])[7][3] == (last.seat, None)
    add(match, Observation(Seen.REREAD, last.at, last.cards, mark=2))
    assert plays(deals(Match(log, 1))[0])[7][3] == (last.seat, str(last.card))
    assert notes(match) == [("settled", 1), ("again", 1)]


def test_a_correction_and_its_undo_each_settle_that_deal_again(log):
    match = filmed(log)
    before, (seat, _) = deals(match), plays(deals(match)[0])[0][1]
    tap = add(match, Tap(1, Event(Verb.CONTRACT, seat, number=28)))
    assert deals(Match(log, match.id))[0]["bid"] == 28
    add(match, Undo(tap))
    assert deals(Match(log, match.id)) == before
    assert notes(match)[2:] == [("again", 1), ("again", 1)]


def test_a_deal_that_was_ended_by_mistake_is_reopened(log):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    add(match, Tap(1, Event(Verb.PLAY, "E", Card("9", "H")), 1))
    add(match, Undo(add(match, Tap(2, Event(Verb.DEAL)))))
    assert notes(match) == [("settled", 1), ("reopened", 1)]
    assert not Match(log, match.id).state.has_ended(1)


def test_after_an_upgrade_a_person_changes_only_what_they_touch(log, upgrade):
    match = filmed(log, cheat="revoke")
    before = deals(match)
    upgrade()
    match = Match(log, match.id)
    case = next(cases_of(match.state, 1))
    ruling = add(match, Tap(1, case.ruling(Verb.DISMISS)))
    after = deals(Match(log, match.id))
    assert (after[0]["findings"][0]["ruling"], after[1]) == ("dismissed", before[1])
    assert plays(after[0]) == plays(before[0])
    add(match, Undo(ruling))
    assert deals(Match(log, match.id)) == before

    (first, card), (second, other) = plays(before[1])[7][:2]
    taps = [Tap(2, read_event([s, "play", c]), 8) for s, c in ((first, other), (second, card))]
    match.add(*(Entry(f"swap+{place}", tap) for place, tap in enumerate(taps)))
    after = plays(deals(Match(log, match.id))[1])
    assert (after[:7], after[7][:2]) == (plays(before[1])[:7], [(first, other), (second, card)])


def test_after_an_upgrade_the_camera_has_no_say_in_a_settled_deal(log, upgrade):
    match = filmed(log, deals=1)
    before, now = deals(match), match.last_seen
    upgrade()
    match = Match(log, match.id)
    add(match, Observation(Seen.GAP, now))
    add(match, Observation(Seen.LANDED, now + 1, {Card("J", "H"): 1}, {"N": 1}))
    add(match, Observation(Seen.DEALT, now + 20))
    assert (deals(Match(log, match.id)), notes(match)) == (before, [("settled", 1)])
    assert match.state.deals_begun == 2


def test_after_an_upgrade_an_undo_moves_no_other_deal(log, upgrade):
    match = filmed(log, deals=3)
    before = deals(match)
    contract = next(e for e in match.entries if e.by_a_person and e.body.event.number)
    dealt = [e for e in match.entries if getattr(e.body, "kind", None) is Seen.DEALT]
    upgrade()
    match = Match(log, match.id)
    with pytest.raises(RefereeError):
        add(match, Undo(dealt[1].id))
    add(match, Undo(contract.id))
    after = deals(Match(log, match.id))
    assert (after[0]["bidder"], list(map(plays, after[1:]))) == (None, list(map(plays, before[1:])))


def test_joining_two_deals_settles_the_rest_under_their_new_numbers(log):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    scene = Scene()
    for tricks in (
        "E9H N8H WQH S7H | EJC N7C W8C S9C |",
        "EJD N7D W8D S9D | EJS N7S W8S S9S |",
    ) * 2:
        scene.land(tricks).see("dealt", after=9)
    for seen in scene.seen:
        add(match, seen)
    add(match, Join(2))
    assert [len(deal["tricks"]) for deal in deals(Match(log, match.id))] == [4, 2, 2]
    assert notes(match)[4:] == [("again", 1), ("again", 2), ("again", 3), ("reopened", 4)]


def test_a_doubt_about_a_player_is_settled_without_their_name(log):
    dealt = (play_thunee(Random(seed), "NWSE", "N").lines for seed in range(100))
    lines = next(lines for lines in dealt if any(" jodhi " in line for line in lines))
    names = "".join(f"player {seat} Asha {seat}\n" for seat in "NWSE")
    match = Match(log, log.start(parse_record(f"game thunee\n{names}").setup))
    laid = 0
    for event in (read_event(line.split()) for line in lines):
        if event.verb is Verb.JODHI:  # tapped for the wrong partner
            wrong = Event(Verb.JODHI, match.setup.game.partner_of(event.seat), number=event.number)
            add(match, Tap(1, wrong, laid // 4))
        else:
            add(match, Tap(1, event, laid // 4 + 1 if event.verb is Verb.PLAY else 0))
        laid += event.verb is Verb.PLAY

    def doubt():
        return next(line.doubt for line in Match(log, 1).state.deals()[0].events if line.doubt)

    assert (notes(match)[0], type(doubt()), "Asha" in doubt()) == (("settled", 1), Message, True)
    with log.reading() as db:
        assert not db.execute("select 1 from events where detail like '%Asha%'").fetchall()
    for player in range(1, 5):
        forget_player(log, player)
    assert "Player" in doubt()


def test_opening_a_match_infers_nothing_and_a_play_or_its_undo_only_that_deal(log, monkeypatch):
    inferred, write = [], DealBuilder.write
    match = filmed(log, deals=4)
    monkeypatch.setattr(DealBuilder, "write", lambda builder: inferred.append(1) or write(builder))
    match = Match(log, match.id)
    assert (len(deals(match)), inferred) == (4, [])
    add(match, Tap(5, Event(Verb.CONTRACT, "N", number=16)))
    add(match, Undo(add(match, Tap(5, Event(Verb.PLAY, "E", Card("9", "H")), 1))))
    assert len(inferred) == 3


def test_a_changed_settlement_is_noticed_and_restored(log, tmp_path, data_folder):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    add(match, Tap(1, Event(Verb.AWARD, side="NS", number=1)))
    back_up(log.path, tmp_path / "backup")
    with log.writing() as db:
        db.execute("update events set detail = replace(detail, 'NS', 'EW') where kind = 'settled'")
    assert list(faults(log)) == [1]
    list(restore(tmp_path / "backup", log.path))
    assert (faults(log), Match(log, 1).state.verdict().score) == ({}, {"NS": 1, "EW": 0})


def test_a_settlement_that_cannot_be_stored_takes_its_entry_with_it(log):
    match = Match(log, log.start(parse_record("game twenty-nine").setup))
    refuse = "before insert on events when new.kind = 'settled' begin select raise(abort, ''); end"
    with log.writing() as db:
        db.execute(f"create trigger full {refuse}")
    award = Tap(1, Event(Verb.AWARD, side="NS", number=1))
    with pytest.raises(RefereeError):
        add(match, award)
    assert match.entries == Match(log, 1).entries == []
    with log.writing() as db:
        db.execute("drop trigger full")
    add(match, award)
    assert notes(Match(log, 1)) == [("settled", 1)]


@pytest.mark.parametrize("seed", range(100, 112))
def test_a_noisy_match_reads_the_same_live_reopened_inferred_and_upgraded(log, upgrade, seed):
    def sometimes_reopen(match):
        if match.entries[-1].by_a_person or rng.random() < 0.05:
            reopened = Match(log, match.id)
            assert reopened.state.verdict().to_json() == match.state.verdict().to_json()
            assert reopened.state.frozen == match.state.frozen
            noisy.match = reopened

    rng, noisy = Random(seed), NoisyMatch(log, seed, sometimes_reopen)
    noisy.meddling = 0.05
    match = noisy.play()
    assert MatchState(match.setup, match.entries).record() == match.state.record()
    before, begun = ended(match.state), match.state.deals_begun
    upgrade(logic_too=seed % 2)
    state = Match(log, match.id).state
    assert (ended(state)[: len(before)], state.deals_begun) == (before, begun)
