"""The pages in Bengali and Hindi, and names in any script."""

import re

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from referee import parse_record
from referee.entries import Role
from referee_web.http.languages import CATALOGUES
from support.helpers import SHORT_DEAL

NAMES = {"N": "আশা", "W": "<img src=x> %(a)s {b}", "S": "चित्रा", "E": "دیو"}


def test_a_language_is_chosen_on_any_page_and_names_stay_as_typed(visit, serve):
    server = serve()
    director = server.client(Role.DIRECTOR)
    director("/", game="twenty-nine", dealer="N", **NAMES)
    for say in ("W contract 17", "E play 9H", "S concede"):
        director("/matches/1/table", say=say, deal=1, trick=1)
    page = visit(f"{server.address}/matches/1/table?deal=1")
    expect(page.locator(".model-made")).to_have_count(0)
    page.get_by_label("Language").click()
    page.get_by_role("button", name="বাংলা").click()
    expect(page.locator("html")).to_have_attribute("lang", "bn")
    assert page.url == f"{server.address}/matches/1/table?deal=1"
    expect(page.locator(".model-made")).to_contain_text("মডেল")
    for name in ("আশা ডাবল দিলেন", "चित्रा ডাবল দিলেন"):
        expect(page.get_by_role("button", name=name)).to_be_visible()
    expect(page.locator("#contract h2")).to_contain_text(f"দান 1: {NAMES['W']} 17")
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.goto(f"{server.address}/matches/1/replay#deal-1-play-1")
    page.get_by_label("Language").click()
    page.get_by_role("button", name="हिन्दी").click()
    expect(page.locator("#told")).to_contain_text("دیو ने 9♥\ufe0e चला।")


@pytest.mark.parametrize(("asked", "given"), [("bn-IN,en;q=0.5", "bn"), ("hi", "hi"), ("fr", "en")])
def test_the_browsers_language_is_used_until_one_is_chosen(client, asked, given):
    assert f'<html lang="{given}">' in client.get("/", headers={"Accept-Language": asked}).text
    client.post("/language", data={"language": "en"})
    assert '<html lang="en">' in client.get("/", headers={"Accept-Language": asked}).text


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/library?player=আ", "/library?player=%E0%A6%86"),
        ("//site.invalid", "/"),
        ("https://site.invalid/", "/"),
    ],
)
def test_the_switch_goes_back_only_within_the_site(client, asked, given):
    assert client.post("/language", data={"language": "hi", "next": asked}).location == given


def test_an_unknown_language_is_refused(client):
    assert client.post("/language", data={"language": "../en"}).status_code == 400


def test_one_readers_language_does_not_reach_the_next(client):
    client.post("/", data={"game": "twenty-nine"})
    for say in ("W contract 17", "S double"):
        client.post("/matches/1/table", data={"say": say, "deal": 1})
    for language, doubled in (("hi", "डबल"), ("bn", "ডাবল"), ("en", "Doubled")):
        assert doubled in client.get("/matches/1", headers={"Accept-Language": language}).text


def test_forms_and_records_keep_their_notation_and_dates_their_digits(client, club, import_record):
    import_record(record := f"{SHORT_DEAL}S concede")
    club.log.change(1, started="2026-03-15T12:00:00+00:00")
    client.post("/language", data={"language": "bn"})
    assert re.search("1[56] মার্চ 2026", home := client.get("/").text)
    assert '<option value="on">হ্যাঁ</option>' in home
    finding = client.get("/matches/1/deals/1/findings/revoke/S/1").text
    assert 'value="The video shows it">ভিডিওতে দেখা যাচ্ছে<' in finding
    assert parse_record(client.get("/matches/1/record").text) == parse_record(record)


def test_json_for_a_page_is_translated_but_not_the_api(client, import_record):
    import_record(f"{SHORT_DEAL}S concede")
    headers = {"Accept-Language": "bn", "Accept": "application/json"}
    assert (
        client.get("/matches/1/replay.json", headers=headers).json["sides"]["NS"].endswith("দক্ষিণ")
    )
    assert "টেবিল" in client.get("/tables/9", headers=headers).json["error"]
    assert client.get("/api/matches/9", headers=headers).json["error"] == "There is no such match."


@pytest.mark.parametrize("language", ["bn", "hi"])
def test_each_translation_has_the_values_and_markup_of_its_english(language):
    def fixed_parts(words):
        return sorted(re.findall(r'%\(\w+\)[.\d]*[sdf]|%%|{\w+}|<[^>]*>|[%<>"{}]', words))

    with (CATALOGUES / language / "pages.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    for message in messages:
        forms = (message.id, message.string)
        for english, words in zip(*forms, strict=True) if message.pluralizable else [forms]:
            assert words, english
            assert fixed_parts(words) == fixed_parts(english)
