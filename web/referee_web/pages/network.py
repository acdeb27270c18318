"""The hall's network: the address on the codes, the laptop's name, and the test of a phone."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee_web.http.addresses import go_on, host_asked_for, is_from_the_laptop
from referee_web.http.current import hall_network, laptop, listening
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_unchanged, version_of
from referee_web.views.links import qr_code
from referee_web.views.network import network_state

blueprint = Blueprint("network", __name__)


@blueprint.get("/network")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    context = {
        "network": network_state(),
        "stale_address": hall_network().stale_address,
        "name_survived": hall_network().name_survived,
    }
    version = version_of(context)
    if is_unchanged(version):
        return NO_CONTENT
    return render_template("network/show.html", version=version, qr_code=qr_code, **context)


@blueprint.post("/network")
@allow(Who.DIRECTOR)
def change() -> ResponseReturnValue:
    network = hall_network()
    action = request.form.get("do")
    if action == "reprinted":
        network.note_printing(network.host, again=True)
    elif action in ("name-on", "name-off"):
        network.switch_name(action == "name-on")
    else:
        network.choose(request.form.get("host", ""))
    return go_on(".show")


@blueprint.get("/hello")
@allow(Who.ANYONE)
def hello() -> str:
    """The laptop's own browser proves nothing, as it passes no firewall and no Wi-Fi."""
    network, host = hall_network(), host_asked_for()
    is_a_phone = not (is_from_the_laptop() or network.has(request.remote_addr))
    is_by_name = host == network.name
    if is_a_phone and (is_by_name or network.has(host)):
        laptop().note_a_phone(host)
    return render_template(
        "network/hello.html",
        is_a_phone=is_a_phone,
        is_by_name=is_by_name,
        by_name=network.name and listening().address(network.name) + url_for(".hello"),
    )
