"""Example deals of Thunee. North deals, so West makes trumps unless outbid, and South leads."""

from support.helpers import ruled

# North and South take tricks 1 and 3, for 120. West holds K and Q of trumps and takes the last.
COUNT = [
    "S play JH; reveal 9S; E play QH; N play 9H; W play KH",
    "trick S QC JC KC 9C",
    "trick E QD KD JD JS",
    "trick S AH 10S 10H QS",
    "trick E AS 9D KS AC",
    "trick E 10D AD 9S 10C",
]
# West takes all six, with J, K and Q of trumps. East holds K and Q of both hearts and clubs.
SWEEP = [
    "S play 9H; reveal 9S; E play 10H; N play QD; W play JH",
    "trick W JS 10S QC KD",
    "trick W 9S AH KC 10D",
    "trick W AS AC 10C AD",
    "trick W KS 9C QH 9D",
    "trick W QS JC KH JD",
]
WEST_LEADS = [SWEEP[1], "trick W JH 9H 10H QD", *SWEEP[2:]]
# The same, with a club for North: a trump maker may not hold six diamonds.
NORTH_MAKES = [trick.replace("KC 10D", "KC JC").replace("QS JC", "QS 10D") for trick in WEST_LEADS]
# North takes 120, with tricks 6 and 12, and cannot follow hearts in the first hand.
FOR_TWO = [
    "N play QC; reveal QH; S play KC",
    *("trick S AC JC", "trick N AH QH", "trick N KS 10S", "trick S JH AD", "trick S AS 9S"),
    *("trick N QD KD", "trick S 10H 9H", "trick N 10D 9D", "trick S 9C 10C", "trick S JS JD"),
    "trick S QS KH",
]


def lines(tricks, first="", **after):
    """`t2="W jodhi 40"` says that after trick 2."""
    said = (f"{trick}; {after.get(f't{n}', '')}" for n, trick in enumerate(tricks, 1))
    return "; ".join([first, *said])


def thunee(tricks, first="", options="", game="thunee", **after):
    return ruled(options, lines(tricks, first, **after), game)["deals"][-1]


def balls(deal):
    return {side: points for side, points in deal["award"].items() if points}
