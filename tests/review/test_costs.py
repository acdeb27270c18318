import csv
import io
import json
from random import Random

import pytest

from referee import format_record, parse_record
from referee.cards import Card
from referee.events import Verb
from referee.review.analysis import analyse
from referee.review.story import Played
from support.helpers import SHORT_DEAL, assert_holds, assert_refused
from support.minimax import OPTIONS, POINTS, Endgame
from support.players import play_deal, record_of
from support.thunee_players import play_thunee


def reviewed(text, luck=False):
    (played,) = Played.all_of(parse_record(text))
    return played, analyse(played.deal, played.events, played.verdict, luck)


def dealt(seed, play=play_deal, seats="NWSE", cheat=None, rules=None):
    """The first from this seed that is played out with its trumps shown."""
    rng = Random(seed)
    while True:
        known = play(rng, seats, "N", cheat, rules)
        text = record_of(seats, [known])
        ((events, deal, _),) = Played.all_of(parse_record(text))
        called = any(event.verb is Verb.THUNEE for event in events)
        if deal.played_out and deal.trump and bool(cheat) == bool(known.findings) and not called:
            return text


def costs(analysis):
    return [play["cost"] for play in analysis["plays"]]


def by_minimax(played, place):
    """The cost of one card, from the record's own lines."""
    deal, play = played.deal, played.deal.plays[place]
    game, rules = deal.game, dict(deal.setup.options)
    reveal = next(n for n, event in enumerate(played.events) if event.verb is Verb.REVEAL)
    shown, thunee = played.events[reveal].card, game.family == "Thunee"
    face_down = shown if shown in game.pack and not thunee else None
    last = {seat: 20 * thunee * (seat in game.sides[0]) for seat in game.seats}
    hands = {seat: {p.card for p in deal.plays[place:] if p.seat == seat} for seat in game.seats}
    parts = list(POINTS[game.name[:6]]), hands, deal.trump, deal.bidder, face_down, last, "", False
    endgame = Endgame(game.name, rules, "".join(game.seats), *parts)
    trick = [p for p in deal.tricks[play.trick - 1] if p.order < play.order]
    laid = [(p.seat, p.card, not thunee and p.order < reveal) for p in trick]
    hidden, asked = not thunee and play.order < reveal, play.order == reveal + 1 and bool(trick)
    led = any(earlier[0].suit == deal.trump for earlier in deal.tricks[: play.trick - 1])
    values = {}
    for card in filter(
        None, endgame.choices(hands, play.seat, laid, hidden, led, asked and not thunee)
    ):
        hands[play.seat].remove(card)
        after = game.seat_after(play.seat), [*laid, (play.seat, card, hidden)], hidden, led, False
        values[card] = endgame.play(hands, *after) * (1 if endgame.is_ours(play.seat) else -1)
        hands[play.seat].add(card)
    return max(values.values()) - values[play.card]


@pytest.mark.parametrize(
    ("play", "seats", "deals"),
    [
        (play_deal, "NWSE", 60),
        (play_deal, "NS", 3),
        (play_thunee, "NWSE", 60),
        (play_thunee, "NS", 30),
    ],
)
def test_late_costs_agree_with_minimax_and_all_of_them_add_up(play, seats, deals, tries):
    for seed in range(tries(deals)):
        family = OPTIONS["twenty" if play is play_deal else "thunee"]
        rules = {
            name: value for name, value in family.items() if Random(f"{name}{seed}").random() < 0.3
        }
        played, analysis = reviewed(dealt(seed, play, seats, rules=rules))
        plays, ours = played.deal.plays, played.deal.game.sides[0]
        for place in range(len(plays) - (12 if len(seats) == 4 else 10), len(plays)):
            assert costs(analysis)[place] == by_minimax(played, place), (seed, place)
        reach = [found["reach"][ours] for found in analysis["plays"]] + [analysis["reached"][ours]]
        for n, (card, found) in enumerate(zip(plays, analysis["plays"], strict=True)):
            given = found["cost"] + (found["ask_cost"] or 0)
            assert reach[n] - reach[n + 1] == (given if card.seat in ours else -given), (seed, n)
        verdict, needs = played.verdict, analysis["needs"]
        if needs and verdict.status == "scored":
            made = analysis["reached"][needs["side"]] >= needs["points"]
            assert made == (verdict.won_by == needs["side"]), seed
            assert analysis["makeable"] == made or analysis["lost_at"] is not None


@pytest.mark.parametrize("seed", range(8))
def test_a_best_line_is_legal_and_ends_where_it_says(seed):
    played, analysis = reviewed(text := dealt(seed))
    place, found = next((n, found) for n, found in enumerate(analysis["plays"]) if found["line"])
    lines = text.splitlines()
    start = [n for n, line in enumerate(lines) if " play " in line][place]
    start -= 2 * (" ask" in lines[start - 2])
    reveal = next(line for line in lines if line.startswith("reveal"))
    best = [
        f"{m['seat']} play {m['card']}" if m["card"] else f"{m['seat']} ask\n{reveal}"
        for m in found["line"]
    ]
    (deal,) = parse_record("\n".join(lines[:start] + best)).judge().deals
    from_hand = Card.parse(reveal[7:]) in played.deal.game.pack
    if deal.trump or not from_hand:  # or the record would need T13's line
        assert (deal.findings, dict(deal.points)) == ((), found["reach"])


def test_a_thunees_first_card_is_weighed_against_other_trumps():
    spades = ["JS 9C KC QC", "9S AC 10C JC", "AS 9D AD 10D", "10S KD QD JD", "KS 9H AH 10H"]
    opening, lines = "game thunee\ndeal N\nW thunee\n", "".join(f"trick W {t}\n" for t in spades)
    _, analysis = reviewed(f"{opening}{lines}trick W JH KH QH QS")
    assert (analysis["plays"][0]["reach"], analysis["needs"]) == ({"NS": 0, "EW": 324}, None)
    _, analysis = reviewed(f"{opening}trick W JH KH QH QS\n{lines}")
    assert analysis["plays"][0]["best"][-1] == "S"
    assert analysis["plays"][0]["cost"] > 0


def test_an_offence_has_no_cost_and_the_rest_of_its_deal_has():
    played, analysis = reviewed(dealt(1, cheat="revoke"))
    (finding,) = played.verdict.findings
    assert [n for n, cost in enumerate(costs(analysis)) if cost is None] == [
        played.deal.plays.index(finding.offending)
    ]
    assert f"against the rules in trick {finding.trick}" in analysis["stops"]


def test_unknown_cards_leave_what_comes_after_them_and_nothing_wrong():
    text = dealt(2)
    whole, lines = costs(reviewed(text)[1]), text.splitlines()
    for place in [n for n, line in enumerate(lines) if " play " in line][:7]:
        lines[place] = f"{lines[place][:7]}?"
    _, analysis = reviewed("\n".join(lines))
    assert costs(analysis) == [None] * 8 + whole[8:]
    assert "in trick 2 is not known" in analysis["stops"]
    _, analysis = reviewed(SHORT_DEAL)
    assert (set(costs(analysis)), "stopped early" in analysis["stops"]) == ({None}, True)


def test_trumps_that_were_never_shown_leave_only_costs_that_hold_for_every_suit():
    rng = Random(3)
    text = next(
        t
        for _ in range(999)
        if "reveal" not in (t := record_of("NWSE", [play_deal(rng, "NWSE", "N")]))
    )
    unknown, each = (
        costs(reviewed(text)[1]),
        [costs(reviewed(f"{text}reveal 2{suit}")[1]) for suit in "SHDC"],
    )
    assert unknown == [all_[0] if len({*all_}) == 1 else None for all_ in zip(*each, strict=True)]
    assert None in unknown


def test_a_mistake_is_told_from_bad_luck_by_what_the_player_could_know():
    verdicts = {}
    for seed in range(6):
        played, analysis = reviewed(dealt(seed, play_thunee), luck=True)
        for play, found in zip(played.deal.plays, analysis["plays"], strict=True):
            if luck := found.get("luck"):
                verdicts.setdefault(luck["mistake"], []).append(luck["by"])
                assert found["cost"] > 0
                assert played.deal.played[Card.parse(luck["better"])].seat == play.seat
    assert min(verdicts[True]) >= 5 > min(verdicts[False])


def test_with_two_players_and_trumps_shown_nothing_is_luck():
    played, analysis = reviewed(dealt(0, seats="NS"), luck=True)
    after = [
        f
        for p, f in zip(played.deal.plays, analysis["plays"], strict=True)
        if p.order > played.deal.reveal.order
    ]
    weighed = [(found["luck"]["by"], found["cost"]) for found in after if "luck" in found]
    assert weighed
    assert all(by == cost for by, cost in weighed)


def test_the_command_gives_checks_object_with_costs_and_keeps_names_as_text(run, tmp_path):
    record = parse_record(f"{dealt(4)}player N =1+1\nplayer S </script><b>")
    (tmp_path / "a.record").write_text(format_record(record))
    found = json.loads(
        run("review", "a.record", "--json", "--csv", "a.csv", "--html", "a.html").stdout
    )
    assert_holds(record.judge().to_json(), found)
    rows = list(csv.DictReader(io.StringIO((tmp_path / "a.csv").read_text("utf-8-sig"))))
    plays = [play for trick in found["deals"][0]["tricks"] for play in trick["plays"]]
    assert [int(row["cost"]) for row in rows] == [play["cost"] for play in plays]
    assert {row["player"] for row in rows if row["seat"] in "NS"} == {"'=1+1", "</script><b>"}
    assert "<b>" not in (tmp_path / "a.html").read_text("utf-8")
    assert " was best." in run("review", "a.record").stdout
    (tmp_path / "a.record").write_text(f"{SHORT_DEAL}E play 9H")
    assert_refused(run("review", "a.record"), "line 13")


def test_luck_is_found_where_a_card_was_taken_back_and_early_ones_were_not_read():
    sampled = 0
    for seed in range(4):
        lines = dealt(seed).splitlines()
        plays = [place for place, line in enumerate(lines) if " play " in line]
        seat, _, card = lines[plays[0]].split()
        last = [lines[place].split()[2] for place in plays[:-4] if lines[place][0] == seat][-1]
        lines[plays[0]] = f"{seat} play {last}\n{seat} replace {last} {card}"
        for place in plays[1:6]:
            lines[place] = f"{lines[place][0]} play ?"
        _, analysis = reviewed("\n".join(lines), luck=True)
        sampled += sum("luck" in play for play in analysis["plays"])
    assert sampled
