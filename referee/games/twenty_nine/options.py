"""The house rules of Twenty-Nine."""

from referee.messages import Message
from referee.rules.options import OFF_OR_ON, Option, Takes

FIRST_LEAD = Option(
    "first-lead",
    ("left", "right", "bidder"),
    Message(
        "With four players, who leads first: the dealer's left, the dealer's right or the bidder"
    ),
)
MIN_BID = Option(
    "min-bid",
    ("16", "14", "15", "17"),
    Message("The lowest bid, and the lowest target that a pair can give"),
)
HOLDING = Option(
    "holding",
    OFF_OR_ON,
    Message("Two bid at a time, and the earlier seat may keep the bid by matching it"),
)
ALL_PASS = Option(
    "all-pass",
    ("dealer", "redeal"),
    Message("When nobody bids, the dealer must, or the cards are dealt again"),
)
LAST_TRICK_POINT = Option(
    "last-trick-point",
    OFF_OR_ON,
    Message("The last trick scores 1, so the pack and the top bid are 29"),
)
PAIR_CAP = Option(
    "pair-cap", OFF_OR_ON, Message("A pair cannot lift the target past the points in the pack")
)
PAIR_NEEDS_TRICK = Option(
    "pair-needs-trick",
    OFF_OR_ON,
    Message("A side shows a pair only after winning the reveal trick or a later one"),
)
MUST_ASK = Option(
    "must-ask", OFF_OR_ON, Message("The first player who cannot follow has to ask for trumps")
)
ASKER_MUST_TRUMP = Option(
    "asker-must-trump", ("on", "off"), Message("Whoever asks has to trump if able")
)
REVEAL_TRICK = Option(
    "reveal-trick",
    ("whole", "later"),
    Message("Trumps count for the whole trick of the reveal, or only for its later cards"),
)
HIDDEN_LEAD = Option(
    "hidden-lead",
    ("allowed", "banned"),
    Message("Whether the bidder may be first to lead the hidden suit while holding another"),
)
REDOUBLE = Option(
    "redouble", OFF_OR_ON, Message("The bidders may answer a double, making the deal worth 4")
)
SEVENTH_CARD = Option(
    "seventh-card",
    OFF_OR_ON,
    Message("The bidder may leave trumps to their seventh card, which lies face down"),
)
NO_TRUMP = Option(
    "no-trump", OFF_OR_ON, Message("The hidden card may mean no trumps, and then there is no pair")
)
SINGLE_HAND = Option(
    "single-hand",
    OFF_OR_ON,
    Message("A player may undertake every trick alone, with no trumps, for +3 or −3"),
)
ANNUL = Option(
    "annul",
    ("none", "unrevealed", "no-points", "four-jacks", "no-trumps"),
    Message(
        "Deal again if trumps were never shown, a hand had no points or every jack, or the "
        "defenders had no trump"
    ),
    Takes.SEVERAL,
)
MATCH_POINTS = Option(
    "match-points", ("6",), Message("The score, up or down, that ends the match"), Takes.NUMBER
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
