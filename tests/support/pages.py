"""Using the pages in Chromium, as a person would."""

from support.helpers import eventually
from support.servers import SCREENS

NAMES = {"N": "Asha", "W": "Bikram", "S": "Chitra", "E": "Dev"}
IS_SAVED = "!waitingTaps().length && !document.querySelector('form[aria-busy]')"
# What Chromium 94 or iOS 15.0 lacks.
TAKE_AWAY = """{
  const Whole = FormData;
  window.FormData = class extends Whole { constructor(form) { super(form); } };
  performance.getEntriesByType = () => [];
  for (const [owner, ...names] of [
    [window, "OffscreenCanvas", "structuredClone"],
    [AbortSignal, "timeout", "any"],
    [Object, "hasOwn", "groupBy"],
    [Array.prototype, "at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"],
    [String.prototype, "at"],
    [Crypto.prototype, "randomUUID"],
    [SubmitEvent.prototype, "submitter"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [Navigator.prototype, "wakeLock", "getBattery"],
  ]) names.forEach((name) => delete owner[name]);
}"""


def make_old(page):
    """Loads the page again, with no more to call than the oldest browsers have."""
    page.add_init_script(TAKE_AWAY)
    page.reload()


def saved(page):
    """Waits until nothing is on its way to the referee."""
    eventually(lambda: page.evaluate(IS_SAVED), patience=20)


def tap(control):
    """As if after a pause, so that it is not the second half of a double tap."""
    control.page.wait_for_load_state()  # after a link, the new page's script may not have run yet
    control.page.evaluate("lastTap = null")
    control.click()


def button(scope, words):
    return scope.get_by_role("button", name=words, exact=True)


def press(scope, words):
    """Taps a button, and waits for the page to show the answer."""
    tap(button(scope, words))
    saved(getattr(scope, "page", scope))


def go(page, *labels):
    """Follows links, and sends forms that lead to another page."""
    for label in labels:
        ways = (page.get_by_role(role, name=label) for role in ("link", "button"))
        with page.expect_navigation():
            tap(next(ways).or_(next(ways)).first)


def contract(phone, name, bid):
    tap(phone.locator("#contract").get_by_label(name))
    press(phone.locator("#contract"), str(bid))


def pick(phone, field, words):
    """A choice on the form for keeping a deal by score."""
    tap(phone.locator(f"[data-field={field}]").get_by_label(words, exact=True).first)


def score(board, side):
    return board.locator(f"[data-side={side}] output")


def fits_every_screen(page):
    """It is left at a phone's size."""
    fits = []
    for size in ("tv", "phone"):
        page.set_viewport_size(SCREENS[size])
        fits.append(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
    return all(fits)
