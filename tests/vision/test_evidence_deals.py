"""Deals simulated as evidence, through the real tracker and inference."""

from collections import Counter

from support.evidence_deals import marks_for, observed
from support.evidence_film import Disturbance, Mishap
from support.marking import marks
from support.misreading import Faults
from support.seeded_deals import script_for

# Without the audit of findings against the whole deal, each of these has had a false finding.
HARD = (4, 71, 75, 77, 120, 146, 158, 161, 209, 223, 237, 254, 268, 321, 335, 345, 349, 362, 376)
HARD += (13, 176, 441, 474, 484, 486, 533, 768, 823, 874, 1055, 1158, 1292, 1488, 1573)
HARD += (100_109, 100_578, 101_234, 101_538, 101_772, 101_961, 102_390, 102_808, 103_010)
HARD += (104_062, 104_132, 104_397, 104_548, 106_217)
HARD += (112_236, 113_908, 114_238, 115_835, 116_422, 116_568, 118_277, 118_358, 119_157)
HARD += (121_145, 123_272, 124_249, 125_147, 127_578, 128_109)
NO_FAULTS = Faults().times(0)


def test_misses_and_misreadings_make_questions_and_no_false_finding():
    got = {seed: marks_for(seed) for seed in HARD}
    assert [seed for seed in HARD if got[seed]["false_findings"]] == []
    assert sum(one["questions"] for one in got.values()) > len(HARD)


def test_with_a_faultless_reader_most_deals_are_perfect_and_most_offences_are_found():
    total = Counter()
    for script in map(script_for, range(16)):
        total.update(marks(script.timed, observed(script, NO_FAULTS, Disturbance())))
    assert not total["false_findings"]
    assert total["perfect"] > total["deals"] / 2
    assert total["found"] >= total["offences"] / 2


def test_a_lost_table_leaves_no_finding():
    for script in map(script_for, (1, 3, 7)):
        got = marks(
            script.timed, observed(script, NO_FAULTS, Disturbance(Mishap.TABLE_LOST, 12, 14))
        )
        assert (got["found"], got["false_findings"]) == (0, 0)
        assert got["questions"]
