"""Everything that a page can say can be said in each language."""

import pickle
import re
import runpy
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from referee import parse_record
from referee.errors import RefereeError
from referee.events import Verb
from referee.games.registry import GAMES
from referee.messages import Message, either, recalled
from referee.rules.setup import Setup
from referee_web.service.wording import sentence
from support import players, thunee_players
from support.random_play import random_rules

SCRIPT = Path(__file__).parent.parent / "scripts" / "write_catalogues.py"


@pytest.fixture(scope="module")
def catalogues():
    written = runpy.run_path(str(SCRIPT))["catalogues"]()
    return {(path.stem, path.parent.name): catalogue for path, catalogue in written}


@pytest.fixture(scope="module")
def bengali(catalogues):
    """It fails on a pattern that the catalogue lacks."""
    return lambda pattern: catalogues["sentences", "bn"][pattern].string


def placeholders(domain, text):
    if domain == "pages":
        return set(re.findall(r"%(?:\(\w+\))?[sd]|\{\w+\}|</?\w+", text))
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def forms(text):
    return [text] if isinstance(text, str) else text


@pytest.mark.parametrize("language", ["bn", "hi"])
@pytest.mark.parametrize("domain", ["pages", "sentences"])
def test_every_message_is_translated_with_its_placeholders(catalogues, domain, language):
    wrong = []
    for message in (message for message in catalogues[domain, language] if message.id):
        # These languages count none as singular, so a singular may need the plural's number.
        english = [placeholders(domain, text) for text in forms(message.id)]
        fits = (
            text and placeholders(domain, text) in english for text in forms(message.string or "")
        )
        if message.fuzzy or not all(fits):
            wrong.append(message.id)
    assert wrong == []


def random_verdict(game, seed):
    """With an offence planted, and in some a card that is in doubt or was not read."""
    rng, thunee = Random(seed), game.family == "Thunee"
    play = thunee_players.play_thunee if thunee else players.play_deal
    cheat, seats = rng.choice((thunee_players if thunee else players).CHEATS), "".join(game.seats)
    played = play(rng, seats, rng.choice(seats), cheat, random_rules(rng, game))
    record = parse_record(players.record_of(seats, [played]))
    change = rng.choice([{}, {}, {"card": None}, {"doubt": "the camera may have missed a card"}])
    events = tuple(
        replace(event, **change) if event.verb is Verb.PLAY and rng.random() < 0.2 else event
        for event in record.deals[0]
    )
    return replace(record, setup=replace(record.setup, players={}), deals=(events,)).judge()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_verdict_has_no_english_left_in_it(game, bengali):
    deals = [random_verdict(game, seed).deals[0] for seed in range(150)]
    assert any(deal.findings for deal in deals)
    assert any(deal.questions for deal in deals)
    for deal in deals:
        told = [one.sentence for one in (*deal.findings, *deal.questions)]
        for words in filter(
            None, [*told, *deal.notes, deal.reason, deal.count and deal.count.words]
        ):
            assert isinstance(words, Message), words
            assert not re.search("[a-z]", words.translated(bengali).replace("first-lead", "")), (
                words
            )


@pytest.mark.parametrize("name", ["South", "{name}", "100%"])
def test_a_players_name_is_neither_translated_nor_a_pattern(name, bengali):
    side = Setup(GAMES["thunee"], players={"N": name}).side_name("NS")
    assert (side, side.translated(bengali)) == (f"{name} & South", f"{name} & দক্ষিণ")


def test_an_error_becomes_a_sentence_in_either_language(bengali):
    told = sentence(RefereeError(Message("give a reason")).words)
    assert (told, told.translated(bengali)) == ("Give a reason.", "একটি কারণ দিন।")
    assert sentence(RefereeError("no translation").words) == "No translation."


@pytest.mark.parametrize("copy", [deepcopy, lambda words: pickle.loads(pickle.dumps(words))])
def test_words_can_be_sent_to_another_process(copy, bengali):
    told = copy(sentence(either([Message("North"), recalled("South")])))
    assert (told, told.translated(bengali)) == ("North or South.", "উত্তর বা দক্ষিণ।")
