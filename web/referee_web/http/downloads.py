"""Answers that are a file or a picture, and not a page."""

from flask import Response
from flask.typing import ResponseReturnValue

from referee_web.http.versions import NO_CONTENT


def as_download(response: Response, filename: str) -> Response:
    response.headers["Content-Disposition"] = f"attachment; filename={filename}"
    return response


def as_picture(jpeg: bytes) -> ResponseReturnValue:
    """A camera that has no picture yet gives an empty answer."""
    return Response(jpeg, mimetype="image/jpeg") if jpeg else NO_CONTENT
