"""The pages speak as players do."""

import re
from html import unescape

import pytest

from referee.entries import Role
from referee.games.registry import GAMES
from support.helpers import SHORT_DEAL
from support.phone import Phone, house_rules, words_of

KEYS = {
    key
    for game in GAMES.values()
    for option in game.options.values()
    for key in (option.name, *option.values)
    if "-" in key
}
JARGON = re.compile(
    rf"\b({'|'.join(KEYS)}|[CTHP]\d\d?|(10|[7-9JQKA])[SHDC]|[Ff]indings?|NS|EW|Table Table)\b"
)
RECORDS = [
    f"{SHORT_DEAL}E pair\nS concede\ndeal W\nN contract 17\nS play JH\nE double\nW claim",
    "game thunee\npreset traditional\ndeal N\nW jodhi 40\nW play JH\nS offence a wink\n"
    "forfeit EW\ndeal N\nE thunee\ncaught W",
]


def pages_from(client, start):
    """Each page that links lead to, with its words."""
    to_visit, seen = [start], {start}
    while to_visit:
        answer = client.get(path := to_visit.pop())
        if answer.mimetype != "text/html" or "attachment" in str(answer.headers):
            continue
        yield path, words_of(re.sub(r"<script.*?</script>", "", answer.text, flags=re.S))
        links = {unescape(link) for link in re.findall(r'<a [^>]*href="(/[^"#]*)', answer.text)}
        links = {link for link in links if not link.startswith("/help")}  # which explains notation
        to_visit += sorted(links - seen)
        seen |= links


def test_no_page_shows_a_key_a_rule_number_or_a_cards_notation(club, holding, import_record):
    for record in RECORDS:
        import_record(record)
    rules = house_rules(GAMES["twenty-nine"], {"first-lead": "right", "annul": "four-jacks"})
    Phone(club, holding, way="cards", **rules).say("W contract 17").cards("9H 8H QH 7H JD")
    pages = dict(pages_from(holding(Role.DIRECTOR), "/"))
    for path in ("/matches/1/deals/1/findings/revoke/S/1", "/matches/2/sheet", "/matches/3/rules"):
        assert path in pages
    found = {path: jargon[0] for path, words in pages.items() if (jargon := JARGON.search(words))}
    assert found == {}


@pytest.mark.parametrize("language", ["en", "bn", "hi"])
def test_the_rules_page_begins_with_the_matchs_own_house_rules(club, holding, language):
    phone = Phone(club, holding, "thunee", **house_rules(GAMES["thunee"], {"two-to-clear": "on"}))
    page = phone.client.get(f"{phone.address}/rules", headers={"Accept-Language": language}).text
    own = re.search(r'id="own-rules".*?</section>', page, re.S)[0]
    assert own.count("<dt>") == 1
    assert ("Two to clear" in own) == (language == "en")
    if language != "en":
        assert not re.findall(r"[a-z]{3,}", words_of("<body>" + page.partition("<main")[2][14:]))
