"""Seats. Play runs anticlockwise, so the seat after yours is on your right."""

from referee.messages import Message

SEAT_NAMES = {
    "N": Message("North"),
    "W": Message("West"),
    "S": Message("South"),
    "E": Message("East"),
}
SEATS = tuple(SEAT_NAMES)
