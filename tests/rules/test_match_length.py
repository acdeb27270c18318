from support.helpers import match_of

WON, LOST = "deal N; N contract 16; W concede;", "deal N; N contract 16; N concede;"


def winner(lines):
    return match_of(lines)["winner"]


def test_a_match_of_so_many_deals_ignores_the_target_and_void_deals():
    head = "option ends deals; option deals 3; option match-points 1;"
    assert winner(f"{head}{WON}{WON} deal N; redeal") is None
    assert winner(f"{head}{WON}{WON} deal N; redeal; {LOST}") == "NS"


def test_a_level_match_goes_on_for_another_deal():
    level = f"option ends deals; option deals 2; {WON}{LOST}"
    assert (winner(level), winner(level + LOST)) == (None, "EW")


def test_the_deal_in_which_time_is_called_is_played_out():
    timed = f"option ends time; {WON * 7} deal N; N contract 16; time;"
    assert (winner(timed), winner(f"{timed} N concede")) == (None, "NS")
