"""The pages by keyboard, and as a screen reader is given them."""

from playwright.sync_api import expect

from referee.entries import Role
from support.helpers import SHORT_DEAL, plays

NAMED = {"button", "link", "textbox", "combobox", "checkbox", "radio", "radiogroup", "spinbutton"}
NAMED |= {"image", "progressbar", "heading", "DisclosureTriangle"}
OF_A_DEAL = ("", "/tricks/1", "/tricks/1/S", "/findings/revoke/S/1", "/hands")
PAGES = [
    *(
        "/",
        "/desk",
        "/accuracy",
        "/library",
        "/tables/1",
        "/tournaments",
        "/tournaments/1/entries",
        "/hall",
        *("/ladder", "/seasons", "/night", "/players", "/results", "/find", "/matches/1/share"),
        *("/practice", "/practice/deal?game=twenty-nine&seed=1"),
        *("/laptop", "/backups", "/backups/restore", "/network", "/help/", "/welcome/practice"),
    ),
    *(f"/matches/1{page}" for page in ("", "/table", "/table?by=score", "/replay")),
    *(f"/matches/1{page}" for page in ("/rules", "/manage")),
    *(f"/matches/1/deals/1{page}" for page in OF_A_DEAL),
]


def tab_to(page, control):
    expect(control).to_be_visible()
    for _ in range(80):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {control}")


def test_every_page_has_a_heading_and_every_control_a_name(visit, serve, import_record):
    import_record(f"{SHORT_DEAL}S concede")
    server = serve()
    server.client(Role.DIRECTOR)(
        "/tournaments", name="Cup", game="thunee", format="swiss", tables=1
    )
    page = visit(server.address)
    reader = page.context.new_cdp_session(page)
    for path in PAGES:
        assert page.goto(server.address + path).ok
        expect(page.locator("h1").first).not_to_be_empty()
        page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
        unnamed = [
            node["role"]["value"]
            for node in reader.send("Accessibility.getFullAXTree")["nodes"]
            if node["role"]["value"] in NAMED and not node["name"]["value"].strip()
        ]
        assert unnamed == [], path


def test_a_deal_is_scored_by_keyboard_and_each_change_is_announced(visit, serve):
    server = serve()
    (director := server.client(Role.DIRECTOR))(
        "/", game="twenty-nine", dealer="N", W="Bikram", way="cards"
    )
    page = visit(f"{server.address}/matches/1/table")
    region = page.locator("#standing[role=status]").element_handle()
    tab_to(page, page.locator("#contract").get_by_role("radio").first)
    while not page.locator("#contract").get_by_label("Bikram").is_checked():
        page.keyboard.press("ArrowRight")
    tab_to(page, page.get_by_role("button", name="17"))
    page.keyboard.press("Enter")
    expect(page.locator("#contract h2")).to_contain_text("Bikram 17")
    expect(page.locator("#contract")).to_be_focused()  # as the button has gone

    tab_to(page, jack := page.locator("#play").get_by_role("button", name="jack of hearts"))
    page.keyboard.press("Enter")
    expect(page.locator("#last-tap[role=status]")).to_contain_text("East played J♥")
    director("/matches/1/table", say="N play 7H", deal=1, trick=1)
    expect(page.get_by_role("img", name="7 of hearts")).to_be_visible()
    expect(jack).to_be_focused()
    expect(jack).to_have_css("outline-style", "solid")
    expect(jack.locator("use")).to_have_attribute("href", "#suit-H")
    assert plays(server.match()["deals"][0]) == [[("E", "JH"), ("N", "7H")]]

    tab_to(page, page.get_by_text("End the deal early"))
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("button", name="Conceded by North"))
    page.keyboard.press("Space")
    expect(page.locator("#standing")).to_contain_text("Bikram: 1.")
    assert region.evaluate("(region) => region.isConnected")  # a new one would be silent
