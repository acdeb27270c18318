"""The editions of the inference. A match names one when it starts, and keeps to it.

A released edition is never edited. When `Tuning` gains a field, give it here the value that leaves
these matches as they were. tests/store/test_old_matches.py guards them.
"""

from referee.table.tuning import Odds, Tuning

FIRST, LATEST = 1, 2

# For matches that were started in formats 1 to 3, whose deals were not settled as they ended.
_FIRST = Tuning(
    landed=Odds(0, 6.5),
    glimpsed=Odds(2, 0),
    shown=Odds(3, 0.3),
    taken_back=Odds(0.25, 1.6),
    swept_alone=Odds(0, 6.5),
    faint_chance=0.15,
    together_seconds=0.25,
    fan_cards=3,
    same_hand_chance=0.985,
    same_hand_chance_for_a_pair=0.7,
    in_a_fan=Odds(1.3, 0.8),
    in_a_fan_factor=2,
    stories_kept=10,
    hopeless_cost=11.0,
    clockwise_steps=3,
    clockwise_steps_per_right_step=2,
    missed_cost=5.5,
    missed_another_cost=0.8,
    out_of_order_cost=2.2,
    not_swept_cost=1.8,
    late_and_not_swept_cost=4,
    laid_again_cost=1.5,
    stand_in_cost=3,
    just_swept_seconds=2.5,
    late_last_card_cost=1,
    late_card_cost=3.5,
    very_late_card_cost=7,
    wrong_seat_chance=0.003,
    misread_chance=0.006,
    unread_weight=0.5,
    hardly_new_chance=0.01,
    used_up_chance=0.3,
    used_up_share=0.8,
    wrong_lead_weight=0.02,
    wrong_order_weight=0.003,
    at_once_weight=0.9,
    hurry_seconds=0.25,
    skid_chance=1e-3,
    contradicted_chance=0.02,
    contradicted_factor=1.25,
    placed_chance=0.7,
    sure_seat_chance=0.98,
    own_arm_chance=0.9,
    plain_card_chance=0.99,
    sure_card_chance=0.95,
    named_card_chance=0.8,
    offered_card_chance=0.06,
    only_card_left_chance=0.02,
    none_of_these_chance=0.01,
    aside_chance=0.5,
    company_chance=0.75,
    company_seconds=2.0,
    in_one_hand_seconds=0.3,
    before_the_lead_seconds=5.0,
    plain_play_misread_chance=0.02,
    bidders_side_chance=0.1,
    trump_suit_chance=0.5,
    trump_suit_share=0.97,
    spread_seconds=1,
    caller_share=0.9,
    dealing_seconds=7.0,
    clearing_seconds=2.5,
    pause_cards=12,
    repeated_cards=2,
)

EDITIONS = {FIRST: _FIRST, LATEST: Tuning()}
