"""The numbers that turn the camera's reports into plays.

A cost is a surprise in natural logarithms, so 7 is about a thousand to one. A chance is from 0
to 1. A weight multiplies a chance. Times are in seconds.

These are for new matches. `editions.py` keeps the numbers that earlier matches were begun with.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Odds:
    """The cost of taking a card that is yet to be played as a play, and as anything else."""

    play: float
    other: float


@dataclass(frozen=True, kw_only=True)
class Counting:
    """How a count of the won cards, or a hand thrown in, is told from play.

    Odds are natural logarithms, and above 0 they favour a count.
    """

    in_pack_chance: float = 0.5  # below it, a report is not weighed
    burst_seconds: float = 2.3  # between two cards of a count, if one between them was missed
    pause_seconds: float = 5.0  # nobody gathers, deals and bids within this long of a count
    stale_seconds: float = 9.0  # after which a lone first card may have been no lead
    start_seconds: float = 0.95  # a count does not start this soon after a play
    taken_back_seconds: float = 2.5  # a card that goes by itself later may only have been gathered
    cards_weighed: int = 12
    needed_odds: float = 2.0
    plain_odds: float = 8.0  # above them, it is a count even if play seems to follow at once
    play_odds: float = -2.5  # below them, play has plainly begun
    new_cards_in_a_row: int = 1  # that a count may have, as they were missed or are misread

    # The time from one card to the next.
    hurried_seconds: float = 0.6
    hurried_odds: float = 1.0
    brisk_seconds: float = 1.1
    brisk_odds: float = 0.3
    slow_odds: float = -1.0

    stray_cost: float = 2.3  # to play, for each card after the first that did not land
    no_sweep_cost: float = 1.8  # to play, for each trick that was not swept
    repeat_cost: float = 1.0  # to play, for each card that has landed before
    sweep_cost: float = 3.0  # to a count, for each sweep within it
    out_of_turn_weight: float = 0.02
    wrong_seat_chance: float = 0.005

    counter_chance: float = 0.2  # that an unclear card came from the same seat as a counted one
    thrower_chance: float = 0.8  # below it, a card's seat is too unclear to make it part of a hand
    play_apart_factor: float = 2  # a play comes this much further before a hand than its cards do
    throwers_falling_wide: int = 3  # at least, before cards beside the trick count as thrown in
    earlier_cards: int = 2  # counted from before the last trick, that show the deal to be over


@dataclass(frozen=True, kw_only=True)
class Audit:
    """When a flaw elsewhere in a deal makes a finding only a question."""

    faults_in_a_whole_deal: int = 1  # cards missed, misread or left over; with more, nothing stands
    rival_chance: float = 5e-3  # from which a card may be another that is not accounted for
    swap_chance: float = 2e-6  # from which two cards may each have been read as the other
    unlisted_chance: float = 1e-4  # of a card that a report leaves out
    most_offenders: int = 2  # in one deal; with more, the fault is surely the camera's
    tricks_before_giving_up: int = 2  # at least, before hands are thrown in
    same_trick_seconds: float = 2.0  # after the latest play, in which a card may belong with it
    covered_seconds: float = 0.5  # before the next card lands, from which one may seem to be gone
    one_movement_seconds: float = 1.0  # within which one player does not play to two tricks
    same_look_seconds: float = 0.3  # within which two cards may have been found by one look
    timing_error_seconds: float = 0.1  # in the time between two cards
    uncovered_seconds: float = 0.9  # after a play, in which its arm may uncover an earlier one
    long_wait_factor: float = 1.4  # times the usual wait for a play, which leaves room for two
    held_out_seconds: float = 3.0  # at most, for a card that is taken back

    def in_one_look(self, first: float, second: float) -> bool:
        """Whether two cards that were seen at these times may have been found together."""
        return abs(first - second) < self.same_look_seconds


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """Every tuned number of the inference, with the values that new matches use."""

    # What each kind of report costs (beam_search.py).
    landed: Odds = Odds(0, 6.5)
    glimpsed: Odds = Odds(2, 0)
    shown: Odds = Odds(3, 0.3)
    taken_back: Odds = Odds(0.25, 1.6)
    swept_alone: Odds = Odds(0, 6.5)  # dearer than one missed card, and cheaper than three
    faint_chance: float = 0.15  # a report whose cards add up to no more than this is dropped

    # Cards that one hand lays together (beam_search.py, hypotheses.py).
    together_seconds: float = 0.25  # separate plays from one hand are never this close
    fan_cards: int = 3  # with this many others, a card is in a fan whoever laid them
    same_hand_chance: float = 0.985
    same_hand_chance_for_a_pair: float = 0.7
    in_a_fan: Odds = Odds(1.3, 0.8)
    in_a_fan_factor: float = 2  # multiplies the report's own cost as a play

    # The search (beam_search.py).
    hypotheses_kept: int = 10  # the width of the beam, in hypotheses
    hopeless_cost: float = 11.0  # a hypothesis this far behind the best is dropped

    # A table goes clockwise after this many steps that way, and more for each step the right way.
    clockwise_steps: int = 3
    clockwise_steps_per_right_step: int = 2

    # What a hypothesis pays for each thing that it must assume (hypotheses.py).
    missed_cost: float = 5.5
    missed_another_cost: float = 0.8  # misses come together, as when the camera was away
    out_of_order_cost: float = 2.2
    not_swept_cost: float = 1.8
    late_and_not_swept_cost: float = 4
    laid_again_cost: float = 1.5  # at most, for a played card that is seen again as no play
    stand_in_cost: float = 3  # for a played card that would fill a gap in a trick
    just_swept_seconds: float = 2.5
    late_last_card_cost: float = 1  # it lands just after its trick was swept
    late_card_cost: float = 3.5  # the same, with others still to come
    very_late_card_cost: float = 7
    wrong_seat_chance: float = 0.003
    misread_chance: float = 0.006
    unread_weight: float = 0.5  # for the chance that a report is none of its cards
    hardly_new_chance: float = 0.01  # below it, a report is of a card that has been played
    used_up_chance: float = 0.3  # above it, a play uses up a card,
    used_up_share: float = 0.8  # if that card also has this share of the unplayed cards' chance

    # Whose card is whose (seating.py, plays.py). A trick in turn has a weight of 1.
    wrong_lead_weight: float = 0.02
    wrong_order_weight: float = 0.003
    at_once_weight: float = 0.9
    hurry_seconds: float = 0.25  # ahead of its turn, that make a card e times less likely
    skid_chance: float = 1e-3  # that a card lies before any other player
    contradicted_chance: float = 0.02  # below it, a card was plainly not that seat's
    contradicted_factor: float = 1.25  # divides every chance in such a trick
    placed_chance: float = 0.7  # below it, a card is only offered for its seat
    sure_seat_chance: float = 0.98
    own_arm_chance: float = 0.9
    under_a_hand_seconds: float | None = 2.5  # None: any card that is badly timed muddles its trick

    # Which card it was (readings.py).
    plain_card_chance: float = 0.99
    sure_card_chance: float = 0.95
    named_card_chance: float = 0.8
    offered_card_chance: float = 0.06
    only_card_left_chance: float = 0.02  # below it, the picture did not suggest the card
    none_of_these_chance: float = 0.01  # or ruling out the rest would make a wild guess certain

    # Cards that were face up and not played (observed_tricks.py, trumps.py, caution.py, and
    # match/call_cards.py).
    aside_chance: float = 0.5
    company_chance: float = 0.75  # above it, a card counts as shown with another
    company_seconds: float = 2.0
    in_one_hand_seconds: float = 0.3
    before_the_lead_seconds: float = 5.0  # in which the trump card may be shown
    plain_play_misread_chance: float = 0.005  # that it was another card, or another seat's
    bidders_seat_chance: float = 0.1  # above it, a card may have come from the bidder's seat
    ranks_reveals: bool = True  # or else the first card that was turned up is the trump card
    trump_suit_chance: float = 0.5
    trump_suit_share: float = 0.97
    spread_seconds: float = 1  # before the last play, from which a fan may be a claim
    caller_share: float = 0.9  # of the seats' chances, that says whose a call card is

    # Where one deal ends and the next begins (match/boundaries.py).
    dealing_seconds: float = 7.0  # at least, from one deal's last card to the next one's first
    clearing_seconds: float = 2.5  # stacking a won trick can look like dealing for this long
    pause_cards: int = 12  # the latest, among which the dealing is looked for
    repeated_cards: int = 2  # that come round again, and so show that a deal has begun

    counting: Counting | None = Counting()  # None: these habits are not looked for
    audit: Audit | None = Audit()  # None: findings are not checked against the whole deal
