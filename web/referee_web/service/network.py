"""Where phones can reach this computer, and the certificate that it shows them."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from referee.store.folder import write_whole
from referee_vision.camera.station.link import fingerprint_of
from referee_web.service.adapters import Adapter, adapters

USUAL_PORT = 8029
_EVERYWHERE = ("0.0.0.0", "::")
_LASTS = timedelta(days=800)  # Apple's devices refuse more than 825


def is_this_machine(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


class Listening(NamedTuple):
    """The host and ports that the server answers on."""

    host: str = "127.0.0.1"
    port: int = USUAL_PORT
    tls_port: int | None = None

    @property
    def own_host(self) -> str:
        return "localhost" if self.host in _EVERYWHERE else self.host

    @property
    def here(self) -> str:
        """The address for a browser on this computer."""
        return self.address(self.own_host)

    @property
    def is_only_here(self) -> bool:
        return is_this_machine(self.host)

    def adapters(self) -> list[Adapter]:
        """Those that it answers on, apart from this computer's own, the likeliest first."""
        if self.host in _EVERYWHERE:
            return adapters()
        return [] if self.is_only_here else [Adapter(self.host)]

    def on_the_network(self) -> list[str]:
        """Hosts that a phone might reach, the likeliest first."""
        return [adapter.host for adapter in self.adapters() if not adapter.is_virtual]

    def address(self, host: str, secure: bool = False) -> str:
        host = f"[{host}]" if ":" in host else host
        return f"https://{host}:{self.tls_port}" if secure else f"http://{host}:{self.port}"


def keep_certificate(path: Path, hosts: list[str]) -> None:
    """It is made only once, since every phone must be told to accept a new one."""
    now = datetime.now(UTC)
    with suppress(FileNotFoundError, ValueError):
        if x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc > now:
            return
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Card table referee")])
    names = [_certificate_name(host) for host in ("localhost", "127.0.0.1", *hosts)]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + _LASTS)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    write_whole(path, certificate.public_bytes(pem) + secret)


def fingerprint(path: Path) -> str:
    certificate = x509.load_pem_x509_certificate(path.read_bytes())
    return fingerprint_of(certificate.public_bytes(serialization.Encoding.DER))


def _certificate_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())
