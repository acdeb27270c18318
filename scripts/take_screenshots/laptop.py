"""The first evening, the network, and backups."""

from pathlib import Path

from .example_club import MEMBERS, past_results, send_results
from .scenes import save, scene
from .served_club import PASSPHRASE, ServedClub
from .using import follow, press


@scene(
    *("first-passphrase.png", "first-members.png", "first-phone.png", "printed-code.png"),
    *("network.png", "backups.png", "restore.png", "running.png"),
    in_a_hall=True,
)
def a_first_evening(club: ServedClub) -> None:
    laptop = club.launched()
    save("first-passphrase.png", laptop, "main")
    for field in ("passphrase", "again"):
        laptop.fill(f"[name={field}]", PASSPHRASE)
    press(laptop, "Set it")
    laptop.get_by_label("The club's name").fill("Riverside Card Club")
    press(laptop, "Save the name")
    laptop.get_by_label("Add members").fill("\n".join(MEMBERS))
    press(laptop, "Add them")
    save("first-members.png", laptop, "main")
    follow(laptop, "Next")
    press(laptop, "Add the tables")
    laptop.goto("/network")
    save("network.png", laptop, "#phone-test", "#causes")
    laptop.goto("/welcome/phone")
    club.visitor("/hello")
    laptop.get_by_text("A phone got through").wait_for()
    save("first-phone.png", laptop, "#steps", "#phone-test")
    follow(laptop, "Next")
    press(laptop, "Finish setting up")
    laptop.goto("/tables/codes")
    save("printed-code.png", laptop, ".slip")
    laptop.goto("/results")
    send_results(laptop, past_results())
    press(laptop, "Enter them")
    laptop.goto("/backups")
    for words, done in (("on this laptop now", "this laptop"), ("to drive E", "drive E")):
        press(laptop, f"Back up {words}")
        laptop.get_by_text(f"The club is backed up to {done}").wait_for()
    save("backups.png", laptop, "main")
    follow(laptop, "Restore a backup")
    save("restore.png", laptop, "main")
    laptop.goto("/laptop")
    save("running.png", laptop, "main")


def _damage(folder: Path) -> None:
    (folder / "matches.db").write_bytes(b"?" * 9000)


@scene("damaged.png", in_a_hall=True, prepare=_damage)
def a_damaged_file(club: ServedClub) -> None:
    save("damaged.png", club.launched(), "main")
