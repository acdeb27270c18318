"""Using the pages by the words on them, as the manual tells a person to."""

from playwright.sync_api import Locator, Page, expect

from .served_club import PATIENCE

_BUSY = "html[data-leaving], form[aria-busy], #outbox:not([hidden])"
_BETWEEN_TAPS = 500  # milliseconds, so that two taps are not taken for a double tap


def tap(control: Locator) -> None:
    """Waits until the referee has answered, and any new page has come. Not for a download."""
    page = control.page
    control.first.click()
    page.wait_for_timeout(_BETWEEN_TAPS)
    expect(page.locator(_BUSY)).to_have_count(0, timeout=PATIENCE)
    page.wait_for_load_state()


def press(scope: Page | Locator, *buttons: str) -> None:
    for words in buttons:
        tap(scope.get_by_role("button", name=words, exact=True))


def follow(scope: Page | Locator, words: str) -> None:
    tap(scope.get_by_role("link", name=words))


def unfold(scope: Page | Locator, words: str) -> Locator:
    """Opens a folded line, and gives all of it."""
    summary = scope.locator("summary", has_text=words).first
    tap(summary)
    return summary.locator("..")


def panel(page: Page, words: str) -> Locator:
    return page.locator(".panel", has_text=words).first
