"""A list that is pasted or uploaded, and which of its sheets is meant."""

from flask import request

from referee.errors import RefereeError, about
from referee.lists.sheets import LARGEST_LIST, Sheet, read_sheets
from referee.messages import Message
from referee_web.service.previews import SentList

_LARGEST_FORM = LARGEST_LIST + 1_000_000  # bytes, for a file and what is typed beside it
_LONGEST_FILE_NAME = 100  # characters


def allow_a_long_list() -> None:
    request.max_content_length = request.max_form_memory_size = _LARGEST_FORM


def sent_list(is_of_entries: bool = True) -> SentList:
    """Only a list of entries may be typed beside a file."""
    typed = request.form.get("typed", "")
    with about("typed"):
        if not (typed.strip() or request.files.get("file")):
            raise RefereeError(Message("type a list, or choose a file"))
        own = read_sheets(typed.encode(), Message("the list")) if typed.strip() else []
    file = request.files.get("file")
    if not file:
        return SentList(own)
    with about("file"):
        if own and not is_of_entries:
            raise RefereeError(
                Message("send either the typed list or the file, and then the other")
            )
        name = (file.filename or "")[:_LONGEST_FILE_NAME]
        return SentList(read_sheets(file.read(), name), own[0] if own else None)


def chosen_sheet(sent: SentList) -> Sheet | None:
    """None if nobody has chosen."""
    place = request.args.get("sheet", -1, int)
    return sent.sheets[place] if 0 <= place < len(sent.sheets) else None
