"""The form that uploads a video or a record."""

import os
from typing import IO

from flask import abort, request

from referee.errors import RefereeError
from referee.messages import Message
from referee_web.forms.acts import form_id
from referee_web.http.current import club
from referee_web.service.uploads import HEAD_BYTES, LARGEST_GIGABYTES, LARGEST_VIDEO, Upload

_OTHER_FIELDS = 100_000  # bytes
_ALWAYS_TAKEN = 10_000_000  # bytes, so that a record gets in when there is no room for video
_LONGEST_NAME = 200  # characters


def check_size_before_reading() -> None:
    request.max_content_length = LARGEST_VIDEO + _OTHER_FIELDS
    size = request.content_length or 0
    if size > request.max_content_length:
        abort(413, Message("A video may be up to {most} GB.", most=LARGEST_GIGABYTES))
    if size > max(_ALWAYS_TAKEN, club().archive.room().free):
        abort(413, Message("The club's disk has no room for that."))


def upload_act(owner: int | None) -> str:
    """It names the owner, so that nobody can be led to another's match by its form's id."""
    return f"{owner}-{form_id()}" if form_id() else ""


def announced_upload() -> Upload:
    """A page sends a file's name, size and first bytes before it sends the whole file."""
    return Upload(
        name=request.args.get("name", Message("that file"))[:_LONGEST_NAME],
        size=request.args.get("size", 0, int),
        head=request.get_data()[:HEAD_BYTES],
    )


def sent_upload() -> tuple[Upload, IO[bytes]]:
    file = request.files.get("file")
    if not file:
        raise RefereeError(Message("choose a video or a record first"))
    head = file.stream.read(HEAD_BYTES)
    size = file.stream.seek(0, os.SEEK_END)
    file.stream.seek(0)
    return Upload(file.filename or Message("that file"), size, head), file.stream
