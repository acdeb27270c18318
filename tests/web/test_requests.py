"""At a directed table, an ended deal's result changes only through the director."""

import re
from random import Random

import pytest

from referee.games.registry import GAMES
from referee.match.change_requests import open_requests
from referee.match.entered import entered_in
from referee.store.log import new_id
from support.by_score import random_match
from support.phone import Phone, house_rules, refusal_in

PLAIN = {"bidder": "W", "contract": 17, "took": 18}


@pytest.fixture
def phone(club, holding):
    """East and West made their contract in deal 1, which won them the match."""
    phone = Phone(club, holding, directed=True, **{"Twenty-Nine.match-points": 1})
    assert phone.save(1, **PLAIN).verdict["final"]
    return phone


def waiting(phone):
    with phone.club.matches.open(phone.id) as match:
        return [entry.id for entry, _ in open_requests(match)]


def answer(phone, request, do):
    form = {"request": request, "do": do}
    return phone.director.post(f"{phone.address}/requests", data=form).status_code


@pytest.mark.parametrize(
    ("fields", "words", "score"),
    [
        ({"say": "N claim"}, "North claimed the deal", -1),
        ({"say": "W concede"}, "West conceded", -1),
        ({"say": "S double"}, "South doubled", 2),
        ({"say": "W contract 19"}, "“West's contract of 17” became “West's contract of 19”", -1),
        ({"say": "redeal"}, "Dealt again", 0),
        ({"undo": ""}, "East & West took 18 in cards", 0),
        ({"result": "save", "corrects": "yes", **PLAIN, "took": 16}, "took 16 in cards", -1),
    ],
)
def test_a_change_to_a_final_match_waits_for_the_director(phone, fields, words, score):
    before = phone.verdict
    phone.tap(deal=1, **fields).tap(deal=1, **({} if "undo" in fields else fields) or {"call": ""})
    (request,) = waiting(phone)
    assert phone.verdict == before
    assert words in phone.page("/desk", phone.director)
    assert "the director has been asked" in phone.page()
    assert [answer(phone, request, "allow") for _ in range(2)] == [303, 303]
    assert (phone.verdict["score"]["EW"], waiting(phone)) == (score, [])
    assert "has allowed your change" in phone.page()
    history = phone.page("history", phone.director)
    assert re.search("request was allowed The director.*Asked the director: .* Table 1", history)


def test_a_request_can_be_refused_or_withdrawn_and_is_answered_once(phone):
    before = phone.verdict
    (request,) = waiting(phone.say("S double"))
    assert [answer(phone, request, do) for do in ("refuse", "allow")] == [303, 409]
    assert "has refused your change" in phone.page()
    (request,) = waiting(phone.say("N double"))
    assert (waiting(phone.tap(undo=request)), answer(phone, request, "allow")) == ([], 409)
    assert phone.verdict == before


def test_an_undo_that_is_only_asked_for_does_not_read_as_done(phone):
    (request,) = waiting(phone.tap(undo=""))
    assert "Asked the director: Undo “" in phone.page()
    answer(phone, request, "refuse")
    assert "has refused your change to deal 1: Undo “" in phone.page()
    assert "Undone" not in phone.page() + phone.page("history", phone.director)


def test_a_request_that_another_change_has_overtaken_is_not_applied_blindly(phone):
    first, second = waiting(phone.say("W contract 19", "W contract 20"))
    assert [answer(phone, request, "allow") for request in (second, first)] == [303, 409]
    assert phone.deal["bid"] == 20


def test_the_directors_score_is_shown_as_the_directors_and_a_table_cannot_sign_it(
    phone, club, holding
):
    form = {"do": "say award EW POINTS", "points": "-1", "typed": "Late"}
    phone.director.post(f"{phone.address}/deals/1", data=form)
    for page in ("sheet", "deals", "table"):
        assert "The director set the score" in phone.page(page)
    assert "award EW -1 director" in phone.client.get(f"{phone.address}/record").text
    friendly = Phone(club, holding).say("award NS 1", words="director")
    assert "table's own score" in friendly.page("sheet")


def test_a_void_deal_cannot_be_adjusted(phone):
    change = f"{phone.address}/deals/1"
    phone.director.post(change, data={"do": "say redeal", "why": "A misdeal"})
    refused = phone.director.post(change, data={"do": "say award EW 1", "why": "Late"})
    assert "void" in refusal_in(refused)[0]


def test_a_spectators_record_has_no_reason_for_a_ruling(phone, app):
    change = f"{phone.address}/deals/1"
    phone.director.post(change, data={"do": "say W offence", "trick": 1, "why": "A bad cut"})
    phone.director.post(change, data={"do": "say dismiss offence W 1", "why": "She was unwell"})
    assert "dismiss offence W 1 She was unwell" in phone.client.get(f"{phone.address}/record").text
    spectator = app.test_client()
    assert "dismiss offence W 1\n" in spectator.get(f"{phone.address}/record").text
    for page in ("", "/record", "/sheet", "/replay.json", "/table"):
        assert "unwell" not in spectator.get(phone.address + page).text


def anything(rng, phone, game):
    """A path and a form, from all that a table's phone could send."""
    with phone.club.matches.open(phone.id) as match:
        deal = rng.randint(1, len(match.state.deals()) + 1)
        keys = [item.key for item in entered_in(match.state, deal)] or ["none"]
        ids = [rng.choice([entry.id, entry.act]) for entry in match.by_people]
    seat, other = rng.choice(game.seats), rng.choice(game.seats)
    side, card, trick = (
        rng.choice(game.sides),
        rng.choice(sorted(game.pack)),
        rng.randint(1, game.tricks),
    )
    calls = [
        "double",
        "redouble",
        "pair",
        "concede",
        "claim",
        "challenge",
        "thunee",
        "khanuck",
        "offence",
    ]
    calls += [
        "jodhi 40",
        "contract 20",
        "bid 20",
        "pass",
        "single-hand",
        f"holds {card}",
        f"play {card}",
    ]
    lines = [f"{seat} {call}" for call in calls]
    lines += ["deal", f"deal {seat}", "redeal", "time", f"reveal {card.suit}", f"award {side} 2"]
    lines += [
        f"forfeit {side}",
        f"won {side}",
        f"took {side} 9",
        f"caught {seat}",
        f"last-trick {seat}",
    ]
    lines += [f"{ruling} offence {seat} {trick}" for ruling in ("uphold", "dismiss")]
    line = rng.choice(lines)
    place = {"deal": deal, "seat": seat, "trick": trick, "slot": f"{trick} {seat}", "sure": "yes"}
    on_the_table_page = [
        *[{"say": line}] * 6,
        {"undo": rng.choice(["", rng.choice(ids)])},
        {"redo": ""},
        {"card": str(card)},
        {"card": str(card), "left-out": "on"},
        {"unplay": ""},
        {"led": ""},
        {"reseat": trick},
        {"remove": rng.choice(keys)},
        {
            "entered": rng.choice(keys),
            "change": rng.choice([f"seat {other}", "value 20", "trick 1"]),
        },
        {"result": "save", "corrects": "yes", "bidder": seat, "contract": 20, "won": f"won {side}"},
    ]
    actions = [
        f"say {line}",
        f"card {card}",
        f"give {other}",
        "remove",
        "missed",
        "split",
        "join",
        "end",
        "undo",
    ]
    forms = [("table", form) for form in on_the_table_page]
    forms += [(f"deals/{deal}", {"do": do, "undo": rng.choice(ids), "why": "So"}) for do in actions]
    forms += [("manage", {"do": rng.choice(["ended", "abandoned", "hide"]), "why": "So"})]
    forms += [("requests", {"do": "allow", "request": rng.choice(ids)})]
    path, form = rng.choice(forms)
    return f"{phone.address}/{path}", {**place, **form, "entry": new_id()}


def ended_awards(phone):
    with phone.club.matches.open(phone.id) as match:
        return [dict(deal.verdict.award) for deal in match.state.deals() if deal.verdict.ended]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_that_a_directed_table_sends_changes_an_ended_deals_award(
    game, club, holding, tries
):
    requests = 0
    for seed in range(tries(12)):
        _, deals = random_match(game, seed, deals=3)
        phone = Phone(club, holding, game.name, directed=True, **house_rules(game, deals[0].rules))
        enter_by_cards(phone, deals[0])
        phone.save(2, bidder="S", contract=20, won=f"won {game.sides[0]}")
        rng, ended = Random(seed), ended_awards(phone)
        assert len(ended) == 2
        for _ in range(120):
            path, form = anything(rng, phone, game)
            assert phone.client.post(path, data=form).status_code < 500, (path, form)
            now = ended_awards(phone)
            assert now[: len(ended)] == ended, (seed, path, form)
            ended = now
        requests += len(waiting(phone))
        assert phone.verdict["stopped"] is None
        for who, page in (
            (phone.client, "table"),
            (phone.director, "/desk"),
            (phone.director, "history"),
        ):
            assert phone.page(page, who)
    assert requests > 10


def enter_by_cards(phone, played):
    asker = ""
    for line in played.lines:
        words = line.split()
        if words[1] == "play":
            phone.cards(words[2])
        elif words[1] == "ask":
            asker = words[0]
        elif words[0] == "reveal":
            with phone.club.matches.open(phone.id) as match:
                trick = match.state.deal_so_far(1).current_trick
            phone.say(line, seat=asker, trick=trick)
        else:
            phone.say(line)
