"""The house rules of Twenty-Nine."""

from referee.messages import Message
from referee.rules.options import OFF_OR_ON, Option, Takes, numbers

FIRST_LEAD = Option(
    "first-lead",
    Message("First lead"),
    {
        "left": Message("The dealer's left"),
        "right": Message("The dealer's right"),
        "bidder": Message("The bidder"),
    },
    Message("With two players, the one who did not deal always leads."),
)
MIN_BID = Option(
    "min-bid",
    Message("Lowest bid"),
    numbers(16, 14, 15, 17),
    Message("It is also the lowest target that a pair can give."),
)
HOLDING = Option(
    "holding",
    Message("Holding a bid"),
    OFF_OR_ON,
    Message("Two bid at a time, and the earlier seat may keep the bid by matching it."),
)
ALL_PASS = Option(
    "all-pass",
    Message("When everyone passes"),
    {
        "dealer": Message("The dealer must bid"),
        "redeal": Message("Deal again"),
    },
)
LAST_TRICK_POINT = Option(
    "last-trick-point",
    Message("A point for the last trick"),
    OFF_OR_ON,
    Message("The pack and the top bid are then 29."),
)
PAIR_CAP = Option(
    "pair-cap",
    Message("A pair cannot make the target impossible"),
    OFF_OR_ON,
    Message("A pair cannot lift the target past the points in the pack."),
)
PAIR_NEEDS_TRICK = Option(
    "pair-needs-trick",
    Message("A pair needs a trick"),
    OFF_OR_ON,
    Message("The side must have won the trick in which trumps were shown, or a later one."),
)
MUST_ASK = Option(
    "must-ask",
    Message("Asking for trumps is compulsory"),
    OFF_OR_ON,
    Message("The first player who cannot follow suit has to ask."),
)
ASKER_MUST_TRUMP = Option(
    "asker-must-trump",
    Message("Whoever asks must trump if able"),
    dict(reversed(OFF_OR_ON.items())),
)
REVEAL_TRICK = Option(
    "reveal-trick",
    Message("In the trick where trumps are shown"),
    {
        "whole": Message("Every trump counts"),
        "later": Message("Only later cards count as trumps"),
    },
)
HIDDEN_LEAD = Option(
    "hidden-lead",
    Message("The bidder leading the hidden suit"),
    {
        "allowed": Message("Allowed"),
        "banned": Message("Not allowed"),
    },
    Message("It is always allowed once that suit has been led, or from a hand with no other."),
)
REDOUBLE = Option(
    "redouble",
    Message("Redouble"),
    OFF_OR_ON,
    Message("The bidders may answer a double, making the deal worth 4."),
)
SEVENTH_CARD = Option(
    "seventh-card",
    Message("Seventh card"),
    OFF_OR_ON,
    Message("The bidder may leave trumps to their seventh card, which lies face down."),
)
NO_TRUMP = Option(
    "no-trump",
    Message("No trumps"),
    OFF_OR_ON,
    Message("The hidden card may mean no trumps, and then there is no pair."),
)
SINGLE_HAND = Option(
    "single-hand",
    Message("Single hand"),
    OFF_OR_ON,
    Message("A player may undertake every trick alone, with no trumps, for +3 or −3."),
)
ANNUL = Option(
    "annul",
    Message("A deal is void"),
    {
        "none": Message("Only for a misdeal"),
        "unrevealed": Message("If trumps were never shown"),
        "no-points": Message("If a hand had no points"),
        "four-jacks": Message("If a hand had all four jacks"),
        "no-trumps": Message("If the defenders had no trump"),
    },
    takes=Takes.SEVERAL,
)
MATCH_POINTS = Option(
    "match-points",
    Message("Winning score"),
    numbers(6),
    Message("A side that falls to minus this score loses."),
    takes=Takes.NUMBER,
)

OPTIONS = (
    FIRST_LEAD,
    MIN_BID,
    HOLDING,
    ALL_PASS,
    LAST_TRICK_POINT,
    PAIR_CAP,
    PAIR_NEEDS_TRICK,
    MUST_ASK,
    ASKER_MUST_TRUMP,
    REVEAL_TRICK,
    HIDDEN_LEAD,
    REDOUBLE,
    SEVENTH_CARD,
    NO_TRUMP,
    SINGLE_HAND,
    ANNUL,
    MATCH_POINTS,
)
PRESETS = {
    "club": {
        FIRST_LEAD.name: "right",
        HOLDING.name: "on",
        PAIR_CAP.name: "on",
        REDOUBLE.name: "on",
        SEVENTH_CARD.name: "on",
    }
}
