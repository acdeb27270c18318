"""The options of Twenty-Nine, each beside its default. Thunee's are with its rules."""

from random import Random

import pytest

from referee import RecordError, format_record, parse_record
from support.helpers import findings, match_of, questions, ruled
from support.players import play_deal

SHOWN = "E play JH; N ask; reveal 2S; N play 7S; W play 7H; S play 8H"
NO_TRUMP_FOR_NORTH = "W contract 16; E play JH; N ask; reveal 2S; N play 7C; W play 7H; S play 8H"


def deal(options, lines):
    return ruled(options, lines)["deals"][-1]


def random_deal(wanted):
    rng = Random(29)
    played = next(filter(wanted, (play_deal(rng, "NWSE", "N") for _ in range(20_000))))
    return played, ";".join(played.lines[1:])


@pytest.mark.parametrize(("value", "leader"), [("left", "E"), ("right", "W"), ("bidder", "S")])
def test_first_lead(value, leader):
    for seat in "EWS":
        found = findings(deal(f"first-lead {value}", f"S contract 16; {seat} play JH"))
        assert bool(found) == (seat != leader)


def test_min_bid_moves_the_floor_of_the_pair_too():
    assert deal("min-bid 14", "W pass; S pass; E pass")["bid"] == 14
    assert deal("min-bid 14", f"W contract 17; {SHOWN}; W pair")["target"] == 14
    with pytest.raises(RecordError, match="17 to 28"):
        deal("min-bid 17", "W bid 16")


def test_holding_lets_only_the_earlier_seat_match_a_bid():
    duel = "W bid 16; S bid 17; W bid 17; S pass; E bid 18; W pass; N pass"
    held = deal("holding on", duel)
    assert (held["bidder"], held["bid"], held["notes"]) == ("E", 18, [])
    for options, lines in (("", duel), ("holding on", "W bid 16; S bid 16")):
        with pytest.raises(RecordError, match="does not beat"):
            deal(options, lines)


def test_all_pass_redeal():
    assert deal("all-pass redeal", "W pass; S pass; E pass")["bidder"] is None
    assert deal("all-pass redeal", "W pass; S pass; E pass; N pass")["status"] == "void"


def test_last_trick_point():
    played, lines = random_deal(lambda played: played.winners[-1] == "N")
    assert deal("last-trick-point on", lines)["points"]["NS"] == played.points["NS"] + 1
    assert deal("last-trick-point on", "W bid 28; S bid 29")["bid"] == 29


@pytest.mark.parametrize(
    ("options", "target"), [("", 30), ("pair-cap on", 28), ("pair-cap on, last-trick-point on", 29)]
)
def test_pair_cap(options, target):
    assert deal(options, f"W contract 26; {SHOWN}; S pair")["target"] == target


def test_pair_needs_trick():
    assert deal("pair-needs-trick on", f"W contract 20; {SHOWN}; S pair")["target"] == 24
    assert findings(deal("pair-needs-trick on", f"W contract 20; {SHOWN}; W pair")) == [
        ("false-pair", "W", 2)
    ]


def test_must_ask():
    lines = "W contract 16; trick E JH 7C 7H 8C"
    assert findings(deal("", lines)) == []
    assert findings(deal("must-ask on", lines)) == [("failed-to-ask", "N", 1)]
    assert findings(deal("must-ask on", SHOWN)) == []
    assert findings(deal("must-ask on", "E play JH; N play 7S; reveal 2S")) == []


def test_asker_must_trump():
    lines = f"{NO_TRUMP_FOR_NORTH}; E play JS; N play 7S"
    assert findings(deal("", lines)) == [("failed-to-trump", "N", 1)]
    assert findings(deal("asker-must-trump off", lines)) == []


@pytest.mark.parametrize(("options", "winner"), [("", "N"), ("reveal-trick later", "W")])
def test_reveal_trick(options, winner):
    lines = "E play JH; N play JS; W ask; reveal 2S; W play 7S; S play 7H"
    assert deal(options, lines)["tricks"][0]["winner"] == winner


def test_hidden_lead():
    lines = "E contract 16; trick E JS 7S 8S QS; E play JH; N ask; reveal 2S"
    assert findings(deal("", lines)) == []
    assert findings(deal("hidden-lead banned", lines)) == [("hidden-lead", "E", 1)]
    assert findings(deal("hidden-lead banned", lines.replace("E contract", "W contract"))) == []


@pytest.mark.parametrize("word", ["redouble", "double"])
def test_redouble(word):
    lines = f"W contract 16; S double; E {word}; N concede"
    assert deal("redouble on", lines)["award"]["EW"] == 4
    for options, refused in (("", lines), ("redouble on", f"W contract 16; E {word}")):
        with pytest.raises(RecordError):
            deal(options, refused)


def test_seventh_card_is_out_of_the_hand_until_it_is_shown():
    lines = "N contract 16; trick E JH 7C 7H 8H; E play JD; N ask; reveal H; N play 9H"
    assert findings(deal("", lines)) == [("revoke", "N", 1)]
    assert findings(deal("seventh-card on", lines.replace("16;", "16; N seventh-card;"))) == []


def test_no_trump_has_no_trumps_and_no_pair():
    lines = f"W contract 20; {SHOWN.replace('2S', 'none')}; W pair"
    judged = deal("no-trump on", lines)
    assert (judged["trump"], judged["tricks"][0]["winner"], judged["target"]) == ("none", "E", 20)
    with pytest.raises(RecordError, match="option no-trump on"):
        deal("", lines)


def test_single_hand():
    ranks = [("J", "Q", "7"), ("9", "K", "8")]
    tricks = [f"W play {a}{s}; S play {b}{s}; N play {c}{s}" for s in "SHDC" for a, b, c in ranks]
    assert deal("single-hand on", ";".join(["W single-hand", *tricks]))["award"]["EW"] == 3
    assert deal("single-hand on", "W single-hand; trick W 9H JH 7H")["award"]["EW"] == -3
    with pytest.raises(RecordError, match="E sits out"):
        deal("single-hand on", "W single-hand; W play JH; E play 7H")


ANNULLED = {
    "unrevealed": lambda played: not played.trump,
    "no-points": lambda played: any(all(c[0] in "KQ87" for c in h) for h in played.dealt.values()),
    "four-jacks": lambda played: any(
        sum(c[0] == "J" for c in h) == 4 for h in played.dealt.values()
    ),
    "no-trumps": lambda played: (
        played.trump
        and all(
            c[-1] != played.trump
            for s in played.other(played.side[played.bidder])
            for c in played.dealt[s]
        )
    ),
}


@pytest.mark.parametrize("ground", ANNULLED)
def test_annul_and_t16(ground):
    played, lines = random_deal(ANNULLED[ground])
    assert deal("", lines)["award"] == played.award
    match = ruled(f"annul {ground}", f"{lines}; deal N")
    assert (match["deals"][0]["status"], match["deals"][1]["notes"]) == ("void", [])


def test_match_points():
    assert ruled("match-points 2", "W contract 16; S double; W concede")["winner"] == "NS"
    assert ruled("match-points 3", "W contract 16; S double; W concede")["winner"] is None


@pytest.mark.parametrize(
    ("ending", "points"),
    [("", 0), ("S challenge", 0), ("E challenge", 1), ("uphold revoke S 1", 1)],
)
def test_penalties_on_claim(ending, points):
    judged = deal(
        "penalties on-claim", f"W contract 17; trick E 9H 8H QH 7C; trick E JH 7H 10H KH; {ending}"
    )
    assert (findings(judged), judged["award"]["EW"]) == ([("revoke", "S", 1)], points)


def test_the_tables_own_score_stands_and_closes_the_questions():
    judged = deal("", "E play ?; award NS -2")
    assert (judged["award"], questions(judged)) == ({"NS": -2, "EW": 0}, [])


@pytest.mark.parametrize(
    ("game", "preset", "meant"),
    [
        (
            "twenty-nine",
            "club",
            "first-lead right, holding on, pair-cap on, redouble on, seventh-card on",
        ),
        (
            "thunee",
            "traditional",
            "partner-catch 8, late-jodhi void, undercut banned, no-trump-redeal on, "
            "rotation level, corner-house on, khanuck-bid on, backward on",
        ),
    ],
)
def test_a_preset_is_its_options(game, preset, meant):
    assert match_of(f"preset {preset}", game)["options"] == ruled(meant, "", game)["options"]


def test_a_record_spells_out_its_rules_so_that_it_keeps_them():
    text = "game twenty-nine\npreset club\noption holding off\noption annul no-points, unrevealed"
    written = format_record(parse_record(text))
    assert "preset" not in written
    assert {"option holding off", "option annul unrevealed no-points"} < set(written.splitlines())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("option colour red", "first-lead, min-bid"),
        ("option blind on", "Twenty-Nine has no option 'blind'"),
        ("option min-bid 18", "16, 14, 15, 17"),
        ("option holding", "off, on"),
        ("option annul none no-points", "unrevealed"),
        ("option match-points 0", "1 to 999"),
        ("preset traditional", "presets are club"),
        ("deal N; option holding on", "rules it began with"),
    ],
)
def test_an_unknown_option_or_value_is_refused_with_the_valid_ones(line, cause):
    with pytest.raises(RecordError, match=cause):
        match_of(line)
