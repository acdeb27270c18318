"""A match under the simulated camera, in which Chitra revokes, and what the director does."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np
from playwright.sync_api import expect

from referee import format_record, read_record
from referee.cards import SUITS, Card
from referee_models.drawing.faces import LENGTH
from referee_models.drawing.paint import lay, placement
from referee_models.drawing.tables import draw_wood
from referee_models.layout import Picture
from referee_vision.simulator.room import tidy_room
from referee_web.service.demo import RECORD

from .example_club import add_members, start_match
from .scenes import save, scene
from .served_club import PATIENCE, PHONE, TELEVISION, ServedClub
from .using import follow, panel, press, tap

_A_DEAL = 900_000  # milliseconds to wait for one, as the camera plays at its own pace
_HAS_LOADED = 4  # a video's readyState
_RANKS_IN_A_ROW = ("7", "8", "9", "10", "J", "Q", "K", "A")


@scene(
    *("scoreboard.jpg", "camera.jpg", "desk.png", "offence.jpg"),
    *("deal.png", "correct-a-card.jpg", "how-the-camera-did.png"),
)
def a_revoke(club: ServedClub) -> None:
    demo = read_record(RECORD)
    camera = club.folder / "table.record"
    camera.write_text(format_record(replace(demo, deals=demo.deals[:2])), "utf-8")
    laptop = add_members(club)
    start_match(laptop, camera=str(camera))
    follow(laptop, "Camera")
    television = club.visitor("/matches/1", TELEVISION)
    television.locator("#deals .finding").wait_for(timeout=_A_DEAL)
    television.locator("#trick", has_text="Trick 2").wait_for(timeout=_A_DEAL)
    television.locator("#card-S [data-card]").wait_for()
    save("camera.jpg", laptop, "#picture img")
    save("scoreboard.jpg", television)
    television.locator("#health", has_text="Video ended").wait_for(timeout=_A_DEAL)

    press(club.table("1"), "Call the director")
    director = club.director("/desk", PHONE)
    save("desk.png", director, ".bar", "#queue")
    follow(laptop, "Desk")
    follow(laptop, "Revoke")
    for clip in laptop.locator("video").all():
        expect(clip).to_have_js_property("readyState", _HAS_LOADED, timeout=PATIENCE)
    save("offence.jpg", laptop, "main .finding", ".exhibits", ".rule")

    director.goto("/matches/1/deals/1")
    save("deal.png", director, "article.deal", director.locator(".trick").nth(2))
    tap(director.locator(".trick .play"))
    save("correct-a-card.jpg", director, "main h1", "main .panel")
    follow(laptop, "Desk")
    follow(laptop, "How the camera did")
    save("how-the-camera-did.png", laptop, "main h1", panel(laptop, "Since the club began"))


@scene("frozen-hand.png")
def a_challenge(club: ServedClub) -> None:
    start_match(add_members(club))
    phone = club.table("1")
    press(phone, "Card by card")
    tap(phone.locator("#contract").get_by_label("Bikram"))
    press(phone.locator("#contract"), "17")
    press(phone.locator("#pad"), "9 of diamonds", "jack of diamonds", "queen of spades")
    director = club.director("/matches/1/deals", PHONE)
    follow(director, "Deal 1 is in play")
    press(director, "Freeze the deal, and see a hand")
    director.get_by_label("Bikram").check()
    for card in ("7 of diamonds", "queen of clubs", "ace of clubs", "10 of clubs"):
        director.get_by_label(card).check()
    for card in ("7 of hearts", "8 of hearts", "ace of hearts"):
        director.get_by_label(card).check()
    save("frozen-hand.png", director, "#open", "#then")
    press(director, "These are in that hand")
    director.locator("#open .finding").wait_for()


def _spread_pack(left_out: Card) -> Picture:
    """A drawn pack, in a row for each suit."""
    rng = Random(1)
    sprites = tidy_room(seed=3).sprites
    length, across, down = 170, 150, 200  # pixels
    table = draw_wood(rng, across * (len(_RANKS_IN_A_ROW) + 1), down * len(SUITS) + length // 2)
    for row, suit in enumerate(SUITS):
        for column, rank in enumerate(_RANKS_IN_A_ROW):
            if Card(rank, suit) == left_out:
                continue
            sprite = sprites[Card(rank, suit)]
            middle = np.array(sprite.shape[1::-1]) / 2
            at = np.array([across * (column + 1), down * (row + 0.7)])
            turn = rng.uniform(-0.08, 0.08)
            lay(table, sprite, placement(middle, at, turn, length / LENGTH), 0.3)
    return table


@scene("pack-check.jpg")
def a_pack(club: ServedClub) -> None:
    photograph = club.folder / "pack.jpg"
    cv2.imwrite(str(photograph), _spread_pack(left_out=Card("9", "D")))
    laptop = club.director("/tables")
    follow(laptop, "Check a pack")
    laptop.get_by_label("Or a photograph").set_input_files(photograph)
    press(laptop, "Check the pack")
    save("pack-check.jpg", laptop, "main .panel", "#picture img")
