"""This computer's addresses, and which of them a phone in the hall is likely to reach."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import psutil
from cachetools.func import ttl_cache

_LOOKED_UP_EVERY = 2  # seconds; the hall's screen asks at every card
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|podman|cni|vbox|vmnet|vnic|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtualbox|vmware|hyper-v|parallels|vpn|wireguard|wintun|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
_VIRTUALBOX = IPv4Network("192.168.56.0/24")
_USUAL_WIFI = IPv4Network("192.168.0.0/16")


class Adapter(NamedTuple):
    """One address of this computer, and the name of the connection that has it."""

    host: str
    name: str = ""
    is_virtual: bool = False  # it leads to a virtual machine or a VPN, and not to the hall


@ttl_cache(ttl=_LOOKED_UP_EVERY)
def adapters() -> list[Adapter]:
    """The likeliest first."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or ip.nice_name in down:
                continue
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            is_virtual = bool(_VIRTUAL_NAME.search(adapter.nice_name)) or address in _VIRTUALBOX
            found.append(Adapter(ip.ip, ip.nice_name, is_virtual))
    return sorted(found, key=_unlikeliness)


def _unlikeliness(adapter: Adapter) -> tuple[object, ...]:
    address = IPv4Address(adapter.host)
    is_its_own_network = adapter.host.endswith(".1")  # a router keeps that number for itself
    return (
        adapter.is_virtual,
        is_its_own_network,
        not address.is_private,
        address not in _USUAL_WIFI,
        address,
    )
