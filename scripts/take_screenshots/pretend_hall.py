"""The `referee` command on a pretended Windows laptop, with a hall's Wi-Fi and a USB stick.

It still listens on this computer alone, and announces nothing.
"""

from pathlib import Path
from unittest.mock import patch

from referee.cli import main
from referee_web.service.adapters import Adapter
from referee_web.service.network import USUAL_PORT, Listening
from referee_web.views.network import NetworkState

_WIFI = Adapter("192.168.1.23", "Wi-Fi")
_STICK = Path("E:")


def _address(listening: Listening, host: str, secure: bool = False) -> str:
    return f"http://{host}:{listening.port if host == listening.host else USUAL_PORT}"


if __name__ == "__main__":
    _STICK.mkdir(exist_ok=True)
    with (
        patch.object(Listening, "adapters", return_value=[_WIFI]),
        patch.object(Listening, "address", _address),
        patch.object(Listening, "is_only_here", False),
        patch("referee_web.service.hall_network.HallNetwork.stale_address", None),
        patch.object(NetworkState, "system", "win32"),
        patch("referee_web.pages.network.is_from_the_laptop", return_value=False),
        patch("referee_web.pages.network.host_asked_for", return_value=_WIFI.host),
        patch("referee_web.service.announcer.Announcer.start"),
        patch("referee_web.service.backup_places._sticks", return_value=[_STICK]),
    ):
        main()
