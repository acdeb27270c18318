"""The replay, uploads and the coach, on the demo's match."""

from referee_web.service.demo import RECORD

from .example_club import add_members
from .scenes import save, scene
from .served_club import ServedClub
from .using import follow, press

_COMPILING = 300_000  # milliseconds to wait for the solver


@scene("upload.png", "replay.png", "your-matches.png", "practice.png")
def looking_back(club: ServedClub) -> None:
    laptop = add_members(club)
    follow(laptop, "Library")
    follow(laptop, "Upload a video or a record")
    save("upload.png", laptop, "#upload")
    laptop.locator("[name=file]").set_input_files(RECORD)
    press(laptop, "Upload it")

    phone = club.player("Asha")
    phone.locator(".lesson").first.wait_for(timeout=_COMPILING)
    save("your-matches.png", phone, "main h1", ".lesson")

    laptop.goto("/matches/1/replay#deal-2")
    press(laptop, "Costliest card")
    save("replay.png", laptop)

    phone.goto("/practice/deal?game=twenty-nine&seed=3")
    follow(phone, "Hint")
    save("practice.png", phone)
