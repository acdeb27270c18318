"""What the director should know about the laptop, whichever page they came for."""

from typing import NamedTuple

from referee_web.http.current import club, hall_network


class Notices(NamedTuple):
    """Each is empty when there is nothing to say."""

    is_setting_up: bool
    has_stale_codes: bool
    care_failed: str  # the sentence of the last backup or check


def notices() -> Notices:
    outcome = club().care.outcome
    return Notices(
        is_setting_up=club().guide.is_open,
        has_stale_codes=hall_network().stale_address is not None,
        care_failed=outcome.words if outcome and not outcome.is_good else "",
    )
