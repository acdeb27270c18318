"""What is shown of a deal that is still in play (P7)."""

from referee import parse_record
from referee.rules.judge import replay
from referee.rules.spectator import as_spectators_see
from support.helpers import record_text


def whole_and_shown(lines, game="twenty-nine"):
    record = parse_record(record_text(f"deal N; {lines}", game))
    (whole,) = record.judge().deals
    return whole, as_spectators_see(replay(record.setup, record.deals[0]), whole)


def test_a_pair_that_proves_false_still_moves_the_target_that_is_shown():
    lines = "W contract 21; E play 9H; N ask; reveal 3S; W pair; N play KS"
    whole, shown = whole_and_shown(lines)
    assert ([finding.kind for finding in whole.findings], whole.target) == (["false-pair"], 21)
    assert (shown.findings, shown.pair, shown.target) == ((), "W", 17)


def test_thunees_trump_is_not_shown_before_the_first_lead():
    assert [verdict.trump for verdict in whole_and_shown("reveal S", "thunee")] == ["S", None]
    assert whole_and_shown("reveal S; S play JH", "thunee")[1].trump == "S"
