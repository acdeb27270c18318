"""The address on the codes, the laptop's name, and the test of a phone."""

import re
import socket
from types import SimpleNamespace

import ifaddr
import pytest

from referee.entries import Role
from referee_web import launcher
from referee_web.app import create_app
from referee_web.service import adapters
from referee_web.service.network import Listening
from support.servers import pass_for

HALL = Listening("0.0.0.0", 8029, 8429)
STRAYS = {
    "lo": "127.0.0.1",
    "Bluetooth": "169.254.3.4",
    "docker0": "172.17.0.1",
    "Ethernet 2": "192.168.56.1",
    "Hyper-V Virtual Ethernet Adapter": "192.168.48.7",
    "tailscale0": "100.64.0.2",
    "unplugged": "192.168.0.2",
}


@pytest.fixture
def connect(monkeypatch):
    """Gives the laptop these addresses, as well as those that lead nowhere."""

    def connect(**hosts):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)])
            for name, host in (STRAYS | hosts).items()
        ]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
        adapters.adapters.cache_clear()

    monkeypatch.setattr("psutil.net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    yield connect
    adapters.adapters.cache_clear()


@pytest.fixture
def director(club, compiled_templates, monkeypatch):
    monkeypatch.setattr("referee_web.views.links.qr_code", lambda link: f"[QR {link}]")
    app = create_app(club, HALL)
    app.jinja_env.bytecode_cache = compiled_templates
    club.passes.for_table_named("1")
    client = app.test_client()
    client.get(f"/join/{pass_for(club.log, Role.DIRECTOR).key}")
    return client


def hosts_on(page):
    return re.findall(r"\[QR http://([^:]+):8029/", page.text)


@pytest.mark.parametrize(
    ("hosts", "likeliest"),
    [
        ({"wlan0": "10.4.0.77"}, ["10.4.0.77"]),
        ({"bridge100": "192.168.64.1", "en0": "172.20.10.3"}, ["172.20.10.3", "192.168.64.1"]),
        ({"Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1"}, ["192.168.137.1"]),
        ({}, []),
    ],
)
def test_the_codes_hold_an_address_that_a_phone_can_reach(connect, hosts, likeliest):
    connect(**hosts)
    assert HALL.on_the_network() == likeliest


def test_the_director_may_choose_another_address_for_as_long_as_it_lasts(connect, director):
    connect(wlan0="192.168.1.5", eth0="10.0.0.8")
    assert 'value="10.0.0.8"' in director.get("/network").text
    assert director.post("/network", data={"host": "203.0.113.9"}).status_code == 400
    director.post("/network", data={"host": "10.0.0.8"})
    assert hosts_on(director.get("/tables/codes"))[-1] == "10.0.0.8"
    connect(wlan0="192.168.1.5")
    assert hosts_on(director.get("/tables/codes"))[-1] == "192.168.1.5"


def test_printed_codes_hold_the_name_and_a_spare_until_the_name_is_switched_off(
    connect, director, club
):
    connect(wlan0="192.168.1.5")
    pages = ("/tables/codes", "/club/table/1", "/find/poster")
    name = f"referee-{club.settings.club_id[:4]}.local"
    assert [hosts_on(director.get(page)) for page in pages] == [[name, "192.168.1.5"]] * 3
    director.post("/network", data={"do": "name-off"})
    assert [hosts_on(director.get(page)) for page in pages] == [["192.168.1.5"]] * 3


def test_a_new_address_is_reported_until_the_codes_are_printed_again(connect, director):
    def is_told():
        return {"address has changed" in director.get(page).text for page in ("/", "/desk")}

    connect(wlan0="192.168.1.4")
    director.get("/")
    connect(wlan0="192.168.1.5")
    assert is_told() == {False}
    director.get("/tables/codes")
    connect(wlan0="192.168.1.6")
    director.get("/club/table/1")
    assert is_told() == {True}
    assert "hold http://192.168.1.5:8029" in director.get("/network").text
    director.post("/network", data={"do": "reprinted"})
    assert is_told() == {False}


def test_only_another_device_proves_that_phones_get_through(connect, director):
    connect()
    assert "not on the club" in director.get("/welcome/phone").text
    connect(wlan0="192.168.1.5")
    for sender, gets_through in (
        ("127.0.0.1", False),
        ("192.168.1.5", False),
        ("192.168.1.9", True),
    ):
        page = director.application.test_client().get(
            "/hello", base_url="http://192.168.1.5:8029", environ_base={"REMOTE_ADDR": sender}
        )
        assert ("This phone has reached" in page.text) is gets_through
        for path in ("/welcome/phone", "/network"):
            assert ("A phone got through at" in director.get(path).text) is gets_through
    assert "keeps its devices apart" in director.get("/network").text


def test_the_launcher_takes_the_next_port_when_another_program_has_its_own(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = [taken.getsockname()[1], 0]
        with launcher._on_a_free_port(tmp_path / "m.db", "127.0.0.1", ports) as server:
            assert server.listening.port not in ports
