"""Seats. Play runs anticlockwise, so the seat after yours is on your right."""

SEAT_NAMES = {"N": "North", "W": "West", "S": "South", "E": "East"}
SEATS = tuple(SEAT_NAMES)
