"""Seats. Play runs anticlockwise, so the seat after yours is on your right."""

from referee.words import Words

SEAT_NAMES = {"N": Words("North"), "W": Words("West"), "S": Words("South"), "E": Words("East")}
SEATS = tuple(SEAT_NAMES)
