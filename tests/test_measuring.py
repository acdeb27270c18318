"""How scripts/measure_videos.py counts."""

import runpy
from copy import deepcopy
from pathlib import Path

import pytest

from referee import parse_record
from support.helpers import SHORT_DEAL

SCRIPT = Path(__file__).parent.parent / "scripts/measure_videos.py"
accuracy_of = runpy.run_path(str(SCRIPT))["accuracy_of"]


def deal_of(text):
    return parse_record(text).judge().to_json()["deals"][0]


FIRST = deal_of(SHORT_DEAL)
SECOND = deal_of("game twenty-nine\ndeal W\nS contract 16\ntrick S JS 7S 8S 9S")
COUNTED = deal_of("game twenty-nine\ndeal W\nN play AC")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda deal: deal["tricks"][0]["plays"][0].update(card="AS"),
        lambda deal: deal["tricks"][0]["plays"][0].update(seat="W"),
        lambda deal: deal["tricks"][0]["plays"].reverse(),
        lambda deal: deal["tricks"].append(COUNTED["tricks"][0]),
        lambda deal: deal.update(trump="none"),
        lambda deal: deal.update(award={"NS": 9, "EW": 0}),
        lambda deal: deal["findings"].append({"kind": "revoke", "seat": "N", "trick": 8}),
    ],
    ids=["card", "seat", "place", "extra play", "trumps", "award", "finding"],
)
def test_one_fault_makes_a_deal_imperfect(spoil):
    spoil(seen := deepcopy(FIRST))
    found = accuracy_of([FIRST, SECOND], [seen, SECOND])
    assert (found.perfect, found.deals, found.phantom) == (1, 2, 0)


def test_a_phantom_or_a_missed_deal_does_not_spoil_the_others():
    with_phantom = accuracy_of([FIRST, SECOND], [FIRST, COUNTED, SECOND])
    assert (with_phantom.perfect, with_phantom.phantom) == (2, 1)
    with_miss = accuracy_of([FIRST, SECOND], [SECOND])
    assert (with_miss.perfect, with_miss.phantom, with_miss.plays_found) == (1, 0, 4)
