"""A few rounds of the benchmark that kills the service a thousand times."""

import pytest

from benchmarks.kills_while_tapping import measure


@pytest.mark.long
def test_a_kill_loses_no_tap_that_was_answered(tmp_path):
    acknowledged, lost, other_faults = measure(tmp_path, kills=20, seed=0)
    assert (acknowledged >= 20, lost, other_faults) == (True, [], [])
