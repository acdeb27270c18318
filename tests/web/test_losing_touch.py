"""A phone that cannot reach the referee, or cannot stay awake, says what to do."""

import socket

import pytest
from playwright.sync_api import expect

from referee.entries import Role
from support.helpers import eventually
from support.pages import NAMES, button, make_old, pick, tap

FAKE_CAMERA = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
# As Safari's from iOS 16.4, it gives a lock only during a tap.
WAKE_LOCK_FOR_A_TAP = """
Object.defineProperty(navigator, "wakeLock", { value: {
  async request() {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    return window.given = { released: false, release() { this.released = true; } };
  },
}});
"""
# When the first picture was taken, of each batch that the referee accepts.
NOTE_WHAT_ARRIVES = """() => {
  const send = fetch;
  window.arrived = [];
  window.fetch = async (address, request) => {
    const answer = await send(address, request);
    if (answer.ok) arrived.push(new DataView(await request.body.arrayBuffer()).getFloat64(0));
    return answer;
  };
}"""


@pytest.fixture(scope="module")
def browser(launch):
    browser = launch(args=FAKE_CAMERA)
    yield browser
    browser.close()


def start_filming(camera):
    tap(button(camera, "Use this phone as the camera"))
    expect(camera.locator("#state")).to_contain_text("Ready")


def skip_the_wait(page):
    """For the advice, which comes only when requests have failed for some time."""
    eventually(lambda: page.evaluate("unansweredSince"))
    page.evaluate("unansweredSince -= ADVISE_AFTER")


def test_a_camera_says_when_it_may_sleep_and_when_it_is_cut_off(serve, visit):
    server = serve()
    camera = visit(f"{server.other_address}/tables/1/phone", role=Role.TABLE, name="1")
    camera.add_init_script(WAKE_LOCK_FOR_A_TAP)
    camera.reload()
    warning = camera.locator("#may-sleep")
    start_filming(camera)
    expect(warning).to_be_hidden()
    camera.evaluate("given.release()")
    tap(button(warning, "Keep the screen on"))
    expect(warning).to_be_hidden()
    tap(button(camera, "Stop"))
    assert camera.evaluate("given.released")

    camera = visit(camera.url, role=Role.TABLE, name="1")
    warning, state = camera.locator("#may-sleep"), camera.locator("#state")
    make_old(camera)
    start_filming(camera)
    expect(warning).to_be_visible()
    expect(warning).to_contain_text("set Auto-Lock to Never")
    expect(button(warning, "Keep the screen on")).to_be_hidden()

    advice = camera.locator("#unreachable")
    camera.context.set_offline(True)
    expect(state).to_contain_text("Offline")
    expect(advice).to_be_hidden()
    skip_the_wait(camera)
    expect(advice.get_by_text("the club's Wi-Fi")).to_be_visible()
    expect(advice.get_by_role("link")).to_have_attribute("target", "_blank")
    expect(state).to_contain_text("do not reload")
    camera.evaluate("sender.waiting.push({ jpeg: { size: MOST_KEPT, isFiller: true } })")
    expect(state).to_contain_text("can keep no more")
    camera.evaluate("sender.waiting = sender.waiting.filter(({ jpeg }) => !jpeg.isFiller)")
    camera.context.set_offline(False)
    expect(state).to_contain_text("Ready")
    expect(advice).to_be_hidden()


@pytest.mark.long
def test_a_form_that_gets_no_answer_says_what_to_check(serve, visit):
    page = visit(serve().address)
    page.context.set_offline(True)
    tap(button(page, "Start the match"))
    advice = page.locator("#unreachable")
    tap(advice.locator("summary"))
    expect(advice.get_by_text("the club's Wi-Fi")).to_be_visible()
    expect(advice).not_to_contain_text("certificate")  # which plain HTTP has none of


def accept_the_certificate(page):
    page.click("#details-button")
    page.click("#proceed-link")
    page.wait_for_selector(".bar")


@pytest.mark.long(reason="the server is started twice, and the advice is waited for")
def test_a_certificate_is_accepted_again_with_no_picture_or_tap_lost(serve, browser, tmp_path):
    """To Chromium, a new certificate is just as one that it has forgotten accepting."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        command = ("serve", "--db", "m.db", "--tls-port", free.getsockname()[1])
    server = serve(*command)
    server.client(Role.DIRECTOR)("/", game="thunee", dealer="N", way="score", table="1", **NAMES)
    secure = server.other_address
    with browser.new_context() as phone:
        camera, table = phone.new_page(), phone.new_page()
        with pytest.raises(Exception, match="ERR_CERT_AUTHORITY_INVALID"):
            camera.goto(server.link(Role.TABLE, "1").replace(server.address, secure))
        accept_the_certificate(camera)
        camera.goto(f"{secure}/tables/1/phone")
        table.goto(f"{secure}/matches/1/table?by=score")
        tap(button(camera, "Use this phone as the camera"))
        expect(camera.locator("#state")).to_contain_text("Watching")

        server.stop()
        (tmp_path / "m.db.pem").unlink()
        server = serve(*command)
        pick(table, "won", "Asha & Chitra")
        tap(button(table, "Save"))
        for page in (camera, table):
            expect(page.locator("#unreachable")).to_be_visible()
        assert server.match()["score"] == {"NS": 0, "EW": 0}
        oldest = camera.evaluate("sender.waiting[0].taken")
        camera.evaluate(NOTE_WHAT_ARRIVES)

        with phone.expect_page() as opened:
            camera.get_by_role("link", name="Open the referee in a new tab").click()
        accept_the_certificate(opened.value)
        for page in (camera, table):
            expect(page.locator("#unreachable")).to_be_hidden()
        assert eventually(lambda: camera.evaluate("arrived[0]")) == oldest
        eventually(lambda: server.match()["score"] == {"NS": 1, "EW": 0})
