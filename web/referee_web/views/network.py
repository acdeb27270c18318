"""What the pages say of the hall's network, and of the phones that have got through."""

import sys
from datetime import datetime
from typing import NamedTuple

from flask import url_for

from referee_web.http.current import hall_network, laptop, listening
from referee_web.service.adapters import Adapter


class NetworkState(NamedTuple):
    """All that the test of a phone shows."""

    is_only_here: bool
    host: str | None
    adapters: list[Adapter]
    test_link: str
    reached: datetime | None  # by the address that the codes hold
    name: str
    is_named: bool
    reached_by_name: datetime | None
    system: str = sys.platform


def network_state() -> NetworkState:
    network = hall_network()
    host = network.host
    return NetworkState(
        is_only_here=listening().is_only_here,
        host=host,
        adapters=listening().adapters(),
        test_link=listening().address(host) + url_for("network.hello") if host else "",
        reached=laptop().reached.get(host or ""),
        name=network.own_name,
        is_named=network.is_named,
        reached_by_name=laptop().reached.get(network.own_name),
    )
