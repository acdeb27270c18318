"""A laptop and a phone as two hosts, in network namespaces that the test makes and removes."""

import os
import shutil
import subprocess
import sys

import pytest

from referee.store.log import Log
from referee.store.settings import Settings
from referee_web.service.hall_network import HallNetwork
from referee_web.service.network import Listening
from support.helpers import eventually
from support.servers import kill

# A plain question for an address, written out, so that the library is not its own witness.
LOOK_UP_AND_VISIT = r"""
import socket, sys, urllib.request
name = b"".join(bytes([len(part)]) + part.encode() for part in sys.argv[1].split("."))
asking = socket.socket(type=socket.SOCK_DGRAM)
asking.settimeout(2)
asking.sendto(b"\0\1\0\0\0\1" + bytes(6) + name + b"\0\0\1\0\1", ("224.0.0.251", 5353))
host = socket.inet_ntoa(asking.recv(999).partition(b"\0\0\0\x78\0\4")[2][:4])
page = urllib.request.Request(f"http://{host}:8029/hello", headers={"Host": f"{sys.argv[1]}:8029"})
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
assert b"finds the laptop by its name" in opener.open(page).read()
print(host, end="")
"""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


@pytest.fixture
def hosts():
    laptop, phone = (f"referee-{os.getpid()}-{host}" for host in ("laptop", "phone"))
    if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", laptop]).returncode:
        pytest.skip("needs iproute2, and leave to make network namespaces")
    ip(f"netns add {phone}")
    ip(f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {phone}")
    ip(f"-n {laptop} link add docker0 type veth peer name veth1")
    for host, link, address in (
        (laptop, "lo", "127.0.0.2/8"),
        (laptop, "veth1", "169.254.7.7/16"),
        (laptop, "docker0", "172.17.0.1/16"),
        (laptop, "wlan0", "10.9.0.5/24"),
        (phone, "wlan0", "10.9.0.77/24"),
    ):
        ip(f"-n {host} address add {address} dev {link}")
        ip(f"-n {host} link set {link} up")
    ip(f"-n {phone} route add 224.0.0.0/4 dev wlan0")
    yield laptop, phone
    ip(f"netns delete {laptop}")
    ip(f"netns delete {phone}")


@pytest.mark.long
def test_the_name_follows_a_new_address_until_it_is_switched_off(hosts, tmp_path):
    laptop, phone = hosts

    def found():
        command = ["ip", "netns", "exec", phone, sys.executable, "-c", LOOK_UP_AND_VISIT, name]
        return subprocess.run(command, capture_output=True, text=True).stdout

    with Log(tmp_path / "m.db") as log:
        network = HallNetwork(Settings(log), Listening())
        name = network.own_name
        serve = [sys.executable, "-m", "referee", "serve", "--db", log.path]
        server = subprocess.Popen(
            ["ip", "netns", "exec", laptop, *serve], stdout=subprocess.PIPE, start_new_session=True
        )
        try:
            server.stdout.readline()
            assert b"answers at http://10.9.0.5:8029" in server.stdout.readline()
            assert eventually(found) == "10.9.0.5"
            ip(f"-n {laptop} address flush dev wlan0")
            ip(f"-n {laptop} address add 10.9.0.6/24 dev wlan0")
            assert eventually(found) == "10.9.0.6"
            network.switch_name(False)
            eventually(lambda: not found())
            assert server.poll() is None
        finally:
            kill(server)
