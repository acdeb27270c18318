"""The house rules of Thunee."""

from referee.messages import Message
from referee.rules.options import OFF_OR_ON, Option

PARTNER_CATCH = Option(
    "partner-catch",
    ("6", "4", "8"),
    Message("The balls lost when a Thunee is caught by the caller's partner"),
)
TWO_BALLS = Option(
    "two-balls",
    ("any-bid", "104", "always"),
    Message("When the counting side opens 2 balls in place of 1"),
)
LAST_TRICK = Option(
    "last-trick",
    ("transfer", "bonus"),
    Message("Losing the last trick costs the counting side 10, or as a bonus nothing"),
)
LATE_JODHI = Option(
    "late-jodhi", ("penalty", "void"), Message("A late jodhi costs 4 balls, or just does not count")
)
UNDERCUT = Option(
    "undercut",
    ("allowed", "banned"),
    Message("Whether a trumped trick may be given a lower trump by a hand that has another suit"),
)
NO_TRUMP_REDEAL = Option(
    "no-trump-redeal", OFF_OR_ON, Message("Deal again if the trump maker's opponents had no trump")
)
ROTATION = Option(
    "rotation",
    ("on-win", "level", "always"),
    Message("The deal passes when the dealer's side wins, wins and is level or ahead, or always"),
)
BALLS = Option(
    "balls",
    ("12", "13", "khanuck-13"),
    Message("The balls that win; the last is 13 once anyone has called Khanuck"),
)
CORNER_HOUSE = Option(
    "corner-house", OFF_OR_ON, Message("A side that is one ball short may not call Double")
)
TWO_TO_CLEAR = Option(
    "two-to-clear", OFF_OR_ON, Message("Once both sides are one ball short, it takes a lead of two")
)
KHANUCK_BID = Option(
    "khanuck-bid", OFF_OR_ON, Message("A Khanuck is reckoned with the bid on the counting side")
)
BACKWARD = Option(
    "backward",
    OFF_OR_ON,
    Message("Against a bid, the counting side earns 4 for Double and 6 for Khanuck"),
)
BLIND = Option(
    "blind", OFF_OR_ON, Message("A Thunee may be called on four cards, for 6 balls either way")
)
ROYALS = Option("royals", OFF_OR_ON, Message("A Thunee may be called with the ranks reversed"))

OPTIONS = (
    PARTNER_CATCH,
    TWO_BALLS,
    LAST_TRICK,
    LATE_JODHI,
    UNDERCUT,
    NO_TRUMP_REDEAL,
    ROTATION,
    BALLS,
    CORNER_HOUSE,
    TWO_TO_CLEAR,
    KHANUCK_BID,
    BACKWARD,
    BLIND,
    ROYALS,
)
PRESETS = {
    "traditional": {
        PARTNER_CATCH.name: "8",
        LATE_JODHI.name: "void",
        UNDERCUT.name: "banned",
        ROTATION.name: "level",
        NO_TRUMP_REDEAL.name: "on",
        CORNER_HOUSE.name: "on",
        KHANUCK_BID.name: "on",
        BACKWARD.name: "on",
    }
}
