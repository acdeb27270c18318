"""A network camera's address: as FFmpeg must be given it, and as anyone may be shown it.

People type a password as it is, so it may hold any of the signs that divide an address.
"""

import re
from typing import NamedTuple
from urllib.parse import quote

HIDDEN = "…"

_HOST = re.compile(
    r"(?P<name>\[[0-9a-f:.]+(?:%[\w.]+)?\]|[\w.-]+)(?::\d{0,5})?(?=[/?\s]|[\"'),;.]*(?:\s|$))",
    re.IGNORECASE,
)
_PLAINLY_A_HOST = re.compile(r"\[.*|\d+(\.\d+){3}|localhost|.+\.local", re.IGNORECASE)
_LOGIN = re.compile(r"[^/?#\s]*:|[^/?#\s]*$")  # a name and its password, or only a name
_SAFE_IN_A_LOGIN = "!$&'()*+,;=:"
_STRAY_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")

_SCHEME = r"(?:(?:rtsps?|https?):/+|\b[a-z][a-z0-9]{1,9}://)"
_ADDRESS_AND_REST_OF_LINE = re.compile(
    rf"({_SCHEME})(.*?)(?=[\s\"']{_SCHEME}|$)", re.IGNORECASE | re.MULTILINE
)
# What is left of an address whose beginning was mistyped or left out.
_BARE_LOGIN = re.compile(r"(?<![^\s\"'(])(?!webcam:)[^\s\"'(:]{2,}:\S+@")
_BARE_PASSWORD = re.compile(r"(pass(?:w(?:or)?d)?|pwd?|pas|psw|token|auth)=\S+", re.IGNORECASE)
# A password or a token can be anywhere in a path, with no label. So only the parts that are made
# of these words, and of short numbers, are shown.
_USUAL_WORD = (
    "video|stream(?:ing)?|live|channels?|ch|cam(?:era)?|realmonitor|preview|main|sub|media|axis|"
    r"onvif|profile|cgi|bin|mjpe?g|sdp|amp|h26[45]|h(?=26[45])|[_.-]|\d{1,3}(?!\d)"
)
_USUAL_PATH = re.compile(rf"(?:/(?:{_USUAL_WORD})*+(?=[/?]|$))*+", re.IGNORECASE)
_CLOSING_SIGNS = "\"'),;:."


class _Parts(NamedTuple):
    login: str  # with its @, if there is one
    host: str  # with its port
    rest: str


def spellings(address: str) -> list[str]:
    """For FFmpeg to try in turn. `%41` may stand for A, or be three signs of the password."""
    scheme, _, after_scheme = address.partition("://")
    scheme = scheme.lower()
    parts = _parts_of(after_scheme)
    if parts is None:
        return [f"{scheme}://{after_scheme}"]
    login = parts.login.removesuffix("@")
    as_escaped = quote(_STRAY_PERCENT.sub("%25", login), _SAFE_IN_A_LOGIN + "%", errors="replace")
    as_typed = quote(login, _SAFE_IN_A_LOGIN, errors="replace")
    path, equals, values = parts.rest.partition("=")
    typed_values = values
    if scheme.startswith("http"):  # RTSP sends the rest as it is, but HTTP stops at a #
        typed_values = values.replace("%", "%25").replace("+", "%2B").replace("#", "%23")
        values = values.replace("#", "%23")
    at = "@" if login else ""
    first = f"{scheme}://{as_escaped}{at}{parts.host}{path}{equals}{values}"
    second = f"{scheme}://{as_typed}{at}{parts.host}{path}{equals}{typed_values}"
    return [first] if first == second else [first, second]


def hide_passwords(text: str) -> str:
    """Any text, with each address in it cut down to its host and the harmless start of its path.

    Where it is unclear how far an address goes, too much is hidden and not too little.
    """
    text = _ADDRESS_AND_REST_OF_LINE.sub(lambda found: found[1] + _hidden(found[2]), text)
    text = _BARE_LOGIN.sub(f"{HIDDEN}@", text)
    return _BARE_PASSWORD.sub(rf"\1={HIDDEN}", text)


def shown(address: str) -> str:
    """The same for a text that is all one address, whatever spaces it holds."""
    return hide_passwords(re.sub(r"\s", "_", address))


def _hidden(line: str) -> str:
    """`line` runs from an address's `://`, and may go on after the address."""
    parts = _parts_of(line)
    if parts is None or ("@" in parts.rest and not _is_plainly_a_host(parts.host)):
        return line if line.startswith(HIDDEN) else HIDDEN  # the host may be part of the password
    path, *_ = re.split(r"\s", parts.rest, maxsplit=1)
    if "=" in path:  # a value may hold spaces, so only a cause in brackets is kept after it
        path = parts.rest.partition(" (")[0]
    path = path.rstrip(_CLOSING_SIGNS) if "=" not in path else path
    usual = _USUAL_PATH.match(path)
    kept = usual[0] if usual else ""
    mark = f"/{HIDDEN}" if path[len(kept) :].startswith("/") else ""
    return parts.host + kept + mark + parts.rest[len(path) :]


def _parts_of(after_scheme: str) -> _Parts | None:
    """The host is at the start or after an @. The likeliest is taken, and of equals the first."""
    readings: list[_Parts] = []
    for start in (0, *(at.end() for at in re.finditer("@", after_scheme))):
        login = after_scheme[:start]
        if readings and "=" in login[len(readings[0].login) :]:
            break  # this @ is in a value, such as ?password=a@b
        host = _HOST.match(after_scheme, start)
        if host and _LOGIN.match(login):
            readings.append(_Parts(login, host[0], after_scheme[host.end() :]))
    return max(readings, key=_likelihood, default=None)


def _likelihood(parts: _Parts) -> tuple[bool, bool]:
    is_followed = parts.rest.startswith("/") or ":" in parts.host
    return _is_plainly_a_host(parts.host), "." in parts.host and is_followed


def _is_plainly_a_host(host: str) -> bool:
    return bool(_PLAINLY_A_HOST.fullmatch(re.sub(r":\d*$", "", host)))
