"""The four seats, anticlockwise from the top of the picture."""

from referee.messages import Message

SEAT_NAMES = {
    "N": Message("North"),
    "W": Message("West"),
    "S": Message("South"),
    "E": Message("East"),
}
SEATS = tuple(SEAT_NAMES)
