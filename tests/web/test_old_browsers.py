"""The pages in a Chromium from which the scripts of later browsers have been taken.

scripts/browsers/check reads every script and style sheet against the same browsers.
"""

from playwright.sync_api import expect

from referee.entries import Role
from support.pages import NAMES, make_old, pick, press, saved, score


def test_a_table_scores_a_deal_and_a_scoreboard_follows(serve, visit):
    server = serve()
    server.client(Role.DIRECTOR)("/", game="twenty-nine", dealer="N", way="score", **NAMES)
    tv = visit(f"{server.address}/matches/1", "tv", None)
    phone = visit(f"{server.address}/matches/1/table", role=Role.TABLE, name="1")
    for page in (tv, phone):
        make_old(page)
    chosen = phone.locator("[data-field=bidder] [data-is-chosen]")

    for name in ("Dev", "Asha"):
        pick(phone, "bidder", name)
        expect(chosen).to_have_text(name)
    phone.reload()
    expect(chosen).to_have_text("Asha")
    pick(phone, "contract", "17")
    pick(phone, "won", "Asha & Chitra")
    press(phone, "Save")
    expect(score(tv, "NS")).to_have_text("+1")
    expect(chosen).to_have_count(0)

    # Enter in a field must send the form's own button, and not the one that was pressed last.
    press(phone.locator("#undo"), "Undo")
    expect(score(tv, "NS")).to_have_text("0")
    for field, words in (("bidder", "Dev"), ("contract", "17")):
        pick(phone, field, words)
    phone.fill("[name=took]", "20")
    phone.press("[name=took]", "Enter")
    saved(phone)
    expect(score(tv, "EW")).to_have_text("+1")
