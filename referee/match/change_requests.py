"""A directed table's requests to change a deal, and the director's answers to them."""

from dataclasses import replace

from referee.entries import Answered, Author, ChangeRequest, Entry, Role
from referee.match.acts import Act, ConflictError, as_entries, enter
from referee.match.match import Match
from referee.messages import Message
from referee.rules.verdict import Verdict

_ASKED_FOR = "The table asked for it"


def answers_to_requests(match: Match) -> dict[str, Answered]:
    """By the id of the request."""
    return {answer.request: answer for _, answer in match.index.standing_of(Answered)}


def open_requests(match: Match) -> list[tuple[Entry, ChangeRequest]]:
    """The earliest first."""
    answered = answers_to_requests(match)
    requests = match.index.standing_of(ChangeRequest)
    return [(entry, request) for entry, request in requests if entry.id not in answered][::-1]


def if_allowed(match: Match, request: ChangeRequest) -> Verdict:
    """It raises an error if the change can no longer be made."""
    trial = Act("trial", Author(Role.DIRECTOR), may_judge=True)
    return match.if_added(*as_entries(match, trial, request.changes)).verdict()


def answer(match: Match, act: Act, request_id: str, allowed: bool) -> None:
    """What is allowed is entered as the director's own, in one act with the answer."""
    earlier = answers_to_requests(match).get(request_id)
    if earlier and earlier.allowed == allowed:
        return
    for entry, request in open_requests(match):
        if entry.id == request_id:
            changes = request.changes if allowed else ()
            # So it clashes with whatever has been entered since the table asked.
            seen = match.by_people.index(entry) + 1
            by = replace(act.by, why=act.by.why or (_ASKED_FOR if allowed else ""))
            enter(match, replace(act, by=by, seen=seen), [*changes, Answered(entry.id, allowed)])
            return
    raise ConflictError(Message("that request has been answered or withdrawn"))
