"""Choosing a camera and a pack, and what a phone that is a camera sends."""

from flask import abort, request

from referee.cards import Card
from referee.errors import RefereeError
from referee.messages import Message
from referee_models.layout import Picture
from referee_vision.packs import taught_packs
from referee_vision.packs.spread import Spread
from referee_vision.reading.photo_files import decode_photo
from referee_vision.video.addresses import hide_passwords
from referee_vision.video.webcams import is_webcam
from referee_web.http.addresses import is_from_the_laptop
from referee_web.http.current import club
from referee_web.service.phone_feeds import Batch

_LARGEST_BATCH = 8_000_000  # bytes
_LONGEST_SESSION = 64  # characters
_FULL_BATTERY = 100  # percent


def check_is_at_the_laptop() -> None:
    if not is_from_the_laptop():
        abort(403, Message("A camera can be chosen only on the computer that runs the referee."))


def chosen_source() -> str | None:
    source = request.form.get("camera", "").strip().strip('"')  # Windows' "Copy as path" adds them
    if not source:
        return None
    check_is_at_the_laptop()
    return source


def typed_source() -> str:
    """To fill a refused form again, unless that would put a password into the page."""
    typed = request.form.get("camera", "")
    return typed if hide_passwords(typed) == typed else ""


def webcam_asked_for(number: int) -> str:
    """A page names the webcam too, as its number may have changed since the page was drawn."""
    source = request.args.get("source", str(number))
    return source if is_webcam(source) else abort(404)


def chosen_pack() -> str | None:
    name = request.form.get("pack")
    return taught_packs.known(name) if name else None


def new_pack_name() -> str:
    return taught_packs.tidy_name(request.form.get("name", ""))


def picture_of_a_spread() -> Picture:
    if photo := request.files.get("photo"):
        return decode_photo(photo.read(), photo.filename or Message("that file"))
    if source := chosen_source():
        return club().cameras.picture_from(source)
    raise RefereeError(Message("choose a camera or a photograph"))


def corrections_to(spread: Spread) -> dict[int, Card | None]:
    """What each doubtful card really is, by its number. None is for one that is no card."""
    corrections = {}
    for number, doubtful in spread.doubtful.items():
        named = request.form.get(f"card-{number}", str(doubtful.card or ""))
        corrections[number] = Card.parse(named) if named else None
    return corrections


def phones_session() -> str:
    return request.args.get("session", "")[:_LONGEST_SESSION]


def phones_batch() -> Batch:
    request.max_content_length = _LARGEST_BATCH
    battery = request.args.get("battery", type=int)
    return Batch(
        phones_session(),
        request.get_data(),
        battery=None if battery is None else max(0, min(battery, _FULL_BATTERY)),
        charging="charging" in request.args,
    )
