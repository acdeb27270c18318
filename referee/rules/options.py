"""House rules. Each is declared here once, for the notation, the set-up page and the manual."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.games import Family

_LARGEST_NUMBER = 999
_SWITCH = "off on"


@dataclass(frozen=True)
class Option:
    family: Family | None  # None for every game
    name: str
    values: tuple[str, ...]  # the default first
    meaning: str
    takes: Literal["one", "several", "number"]

    @property
    def default(self) -> str:
        return self.values[0]

    def value_of(self, words: Sequence[str]) -> str:
        """The value as it is stored, from the words that someone gave."""
        if self.takes == "number":
            number = int(words[0]) if len(words) == 1 and words[0].isdecimal() else 0
            if not 1 <= number <= _LARGEST_NUMBER:
                raise RefereeError(
                    Message(
                        "{name} takes a number from 1 to {most}",
                        name=self.name,
                        most=_LARGEST_NUMBER,
                    )
                )
            return str(number)
        fits = len(words) == 1 or (words and self.takes == "several" and self.default not in words)
        if not fits or not set(words) <= set(self.values):
            given, values = " ".join(words), ", ".join(self.values)
            raise RefereeError(
                Message(
                    "{name} cannot be {given!r}; its values are {values}",
                    name=self.name,
                    given=given,
                    values=values,
                )
            )
        return " ".join(value for value in self.values if value in words)


OPTIONS: dict[str, Option] = {}


def _declare(
    family: Family | None,
    name: str,
    values: str,
    meaning: str,
    takes: Literal["one", "several", "number"] = "one",
) -> Option:
    OPTIONS[name] = Option(family, name, tuple(values.split()), meaning, takes)
    return OPTIONS[name]


_T, _H = Family.TWENTY_NINE, Family.THUNEE

FIRST_LEAD = _declare(
    _T,
    "first-lead",
    "left right bidder",
    Message(
        "With four players, who leads first: the dealer's left, the dealer's right or the bidder"
    ),
)
MIN_BID = _declare(
    _T,
    "min-bid",
    "16 14 15 17",
    Message("The lowest bid, and the lowest target that a pair can give"),
)
HOLDING = _declare(
    _T,
    "holding",
    _SWITCH,
    Message("Two bid at a time, and the earlier seat may keep the bid by matching it"),
)
ALL_PASS = _declare(
    _T,
    "all-pass",
    "dealer redeal",
    Message("When nobody bids, the dealer must, or the cards are dealt again"),
)
LAST_TRICK_POINT = _declare(
    _T,
    "last-trick-point",
    _SWITCH,
    Message("The last trick scores 1, so the pack and the top bid are 29"),
)
PAIR_CAP = _declare(
    _T, "pair-cap", _SWITCH, Message("A pair cannot lift the target past the points in the pack")
)
PAIR_NEEDS_TRICK = _declare(
    _T,
    "pair-needs-trick",
    _SWITCH,
    Message("A side shows a pair only after winning the reveal trick or a later one"),
)
MUST_ASK = _declare(
    _T, "must-ask", _SWITCH, Message("The first player who cannot follow has to ask for trumps")
)
ASKER_MUST_TRUMP = _declare(
    _T, "asker-must-trump", "on off", Message("Whoever asks has to trump if able")
)
REVEAL_TRICK = _declare(
    _T,
    "reveal-trick",
    "whole later",
    Message("Trumps count for the whole trick of the reveal, or only for its later cards"),
)
HIDDEN_LEAD = _declare(
    _T,
    "hidden-lead",
    "allowed banned",
    Message("Whether the bidder may be first to lead the hidden suit while holding another"),
)
REDOUBLE = _declare(
    _T, "redouble", _SWITCH, Message("The bidders may answer a double, making the deal worth 4")
)
SEVENTH_CARD = _declare(
    _T,
    "seventh-card",
    _SWITCH,
    Message("The bidder may leave trumps to their seventh card, which lies face down"),
)
NO_TRUMP = _declare(
    _T,
    "no-trump",
    _SWITCH,
    Message("The hidden card may mean no trumps, and then there is no pair"),
)
SINGLE_HAND = _declare(
    _T,
    "single-hand",
    _SWITCH,
    Message("A player may undertake every trick alone, with no trumps, for +3 or −3"),
)
ANNUL = _declare(
    _T,
    "annul",
    "none unrevealed no-points four-jacks no-trumps",
    Message(
        "Deal again if trumps were never shown, a hand had no points or every jack, or the "
        "defenders had no trump"
    ),
    "several",
)
MATCH_POINTS = _declare(
    _T, "match-points", "6", Message("The score, up or down, that ends the match"), "number"
)

PARTNER_CATCH = _declare(
    _H,
    "partner-catch",
    "6 4 8",
    Message("The balls lost when a Thunee is caught by the caller's partner"),
)
TWO_BALLS = _declare(
    _H,
    "two-balls",
    "any-bid 104 always",
    Message("When the counting side opens 2 balls in place of 1"),
)
LAST_TRICK = _declare(
    _H,
    "last-trick",
    "transfer bonus",
    Message("Losing the last trick costs the counting side 10, or as a bonus nothing"),
)
LATE_JODHI = _declare(
    _H, "late-jodhi", "penalty void", Message("A late jodhi costs 4 balls, or just does not count")
)
UNDERCUT = _declare(
    _H,
    "undercut",
    "allowed banned",
    Message("Whether a trumped trick may be given a lower trump by a hand that has another suit"),
)
NO_TRUMP_REDEAL = _declare(
    _H,
    "no-trump-redeal",
    _SWITCH,
    Message("Deal again if the trump maker's opponents had no trump"),
)
ROTATION = _declare(
    _H,
    "rotation",
    "on-win level always",
    Message("The deal passes when the dealer's side wins, wins and is level or ahead, or always"),
)
BALLS = _declare(
    _H,
    "balls",
    "12 13 khanuck-13",
    Message("The balls that win; the last is 13 once anyone has called Khanuck"),
)
CORNER_HOUSE = _declare(
    _H, "corner-house", _SWITCH, Message("A side that is one ball short may not call Double")
)
TWO_TO_CLEAR = _declare(
    _H,
    "two-to-clear",
    _SWITCH,
    Message("Once both sides are one ball short, it takes a lead of two"),
)
KHANUCK_BID = _declare(
    _H, "khanuck-bid", _SWITCH, Message("A Khanuck is reckoned with the bid on the counting side")
)
BACKWARD = _declare(
    _H,
    "backward",
    _SWITCH,
    Message("Against a bid, the counting side earns 4 for Double and 6 for Khanuck"),
)
BLIND = _declare(
    _H, "blind", _SWITCH, Message("A Thunee may be called on four cards, for 6 balls either way")
)
ROYALS = _declare(_H, "royals", _SWITCH, Message("A Thunee may be called with the ranks reversed"))

ENDS = _declare(
    None,
    "ends",
    "target deals time",
    Message(
        "A match runs to its target, for so many deals, or until time is called; if level, it "
        "goes on"
    ),
)
DEALS = _declare(
    None, "deals", "8", Message("How many deals, where a match ends by deals"), "number"
)
PENALTIES = _declare(
    None,
    "penalties",
    "automatic on-claim",
    Message("A finding scores at once, or only when the other side claims it or it is upheld"),
)
COUNTING = _declare(
    None,
    "counting",
    "hidden shown",
    Message("Whether pages show a deal's card points and findings while it is in play"),
)

PRESETS: dict[Family, dict[str, Mapping[str, str]]] = {
    _T: {
        "club": {
            FIRST_LEAD.name: "right",
            **{option.name: "on" for option in (HOLDING, PAIR_CAP, REDOUBLE, SEVENTH_CARD)},
        }
    },
    _H: {
        "traditional": {
            PARTNER_CATCH.name: "8",
            LATE_JODHI.name: "void",
            UNDERCUT.name: "banned",
            ROTATION.name: "level",
            **{o.name: "on" for o in (NO_TRUMP_REDEAL, CORNER_HOUSE, KHANUCK_BID, BACKWARD)},
        }
    },
}


def options_of(family: Family) -> dict[str, Option]:
    return {name: option for name, option in OPTIONS.items() if option.family in (None, family)}


def option_named(family: Family, name: str) -> Option:
    if name not in (options := options_of(family)):
        raise RefereeError(
            Message(
                "{game} has no option {name!r}; its options are {choices}",
                game=family.words,
                name=name,
                choices=", ".join(options),
            )
        )
    return options[name]


def preset_named(family: Family, name: str) -> Mapping[str, str]:
    if name not in (presets := PRESETS[family]):
        raise RefereeError(
            Message(
                "{game} has no preset {name!r}; its presets are {choices}",
                game=family.words,
                name=name,
                choices=", ".join(presets),
            )
        )
    return presets[name]
