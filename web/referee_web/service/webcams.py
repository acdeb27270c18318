"""A look through each of this computer's webcams, so that the director can choose one."""

from referee.errors import RefereeError
from referee_web.service.cameras import Cameras
from referee_web.service.pictures import as_jpeg, scaled

_PREVIEW_WIDTH = 480  # pixels
_PATIENCE = 2  # seconds


def webcam_preview(cameras: Cameras, source: str) -> bytes:
    """A JPEG, or nothing if there is no such webcam."""
    if in_use := cameras.using(source):  # a match must not lose a second of it
        return in_use.look(patience=_PATIENCE).jpeg
    try:
        picture = cameras.picture_from(source)
    except RefereeError:
        return b""
    return as_jpeg(scaled(picture, _PREVIEW_WIDTH / picture.shape[1]))
