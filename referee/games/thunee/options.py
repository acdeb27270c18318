"""The house rules of Thunee."""

from referee.messages import Message
from referee.rules.options import OFF_OR_ON, Option, numbers

PARTNER_CATCH = Option(
    "partner-catch",
    Message("Balls for a partner catch"),
    numbers(6, 4, 8),
    Message("The opponents open these when a Thunee is caught by the caller's partner."),
)
TWO_BALLS = Option(
    "two-balls",
    Message("The counting side opens 2 balls"),
    {
        "any-bid": Message("Against any bid"),
        "104": Message("Only against 104"),
        "always": Message("Always"),
    },
)
LAST_TRICK = Option(
    "last-trick",
    Message("Losing the last trick"),
    {
        "transfer": Message("Costs the counting side 10"),
        "bonus": Message("Costs nothing"),
    },
)
LATE_JODHI = Option(
    "late-jodhi",
    Message("A late jodhi"),
    {
        "penalty": Message("Costs 4 balls"),
        "void": Message("Just does not count"),
    },
)
UNDERCUT = Option(
    "undercut",
    Message("Undercutting"),
    {
        "allowed": Message("Allowed"),
        "banned": Message("Not allowed"),
    },
    Message("That is giving a trumped trick a lower trump, from a hand that has another suit."),
)
NO_TRUMP_REDEAL = Option(
    "no-trump-redeal", Message("Deal again if the counting side had no trump"), OFF_OR_ON
)
ROTATION = Option(
    "rotation",
    Message("The dealer changes"),
    {
        "on-win": Message("When the dealer's side wins"),
        "level": Message("When the dealer's side wins, and is level or ahead"),
        "always": Message("After every deal"),
    },
)
BALLS = Option(
    "balls",
    Message("Balls to win"),
    {**numbers(12, 13), "khanuck-13": Message("12, or 13 once anyone has called Khanuck")},
)
CORNER_HOUSE = Option(
    "corner-house",
    Message("Corner house"),
    OFF_OR_ON,
    Message("A side that is one ball short may not call Double."),
)
TWO_TO_CLEAR = Option(
    "two-to-clear",
    Message("Two to clear"),
    OFF_OR_ON,
    Message("Once the score has stood at one ball short each, it takes a lead of two."),
)
KHANUCK_BID = Option(
    "khanuck-bid",
    Message("The bid counts in a Khanuck"),
    OFF_OR_ON,
    Message("It is credited to the counting side."),
)
BACKWARD = Option(
    "backward",
    Message("Backward Double and Khanuck"),
    OFF_OR_ON,
    Message("Against a bid, the counting side earns 4 for Double and 6 for Khanuck."),
)
BLIND = Option(
    "blind",
    Message("Blind Thunee"),
    OFF_OR_ON,
    Message("A Thunee may be called on four cards, for 6 balls either way."),
)
ROYALS = Option(
    "royals",
    Message("Royals"),
    OFF_OR_ON,
    Message("A Thunee may be called with the ranks reversed."),
)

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
