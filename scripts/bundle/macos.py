"""Makes an app of the referee for macOS. It has never been run."""

import plistlib
from pathlib import Path

from PIL import Image

from bundle.program import ICON, copy_runnable, copy_text
from bundle.systems import OLDEST_MACOS, System, project

_CONTENTS = "Referee.app/Contents"
RESOURCES = f"{_CONTENTS}/Resources"


def add_launchers(system: System, folder: Path) -> None:
    contents, resources = folder / _CONTENTS, folder / RESOURCES
    (contents / "MacOS").mkdir()
    copy_runnable("Referee.sh", resources / "Referee")
    copy_runnable("macos-app.sh", contents / "MacOS" / "Referee")
    (folder / "Referee").symlink_to(f"{RESOURCES}/Referee")
    (contents / "Info.plist").write_bytes(plistlib.dumps(_about(system)))
    Image.open(ICON).save(resources / "Referee.icns")
    copy_text("read-me-macos.txt", folder / "Read me.txt")


def _about(system: System) -> dict[str, object]:
    return {
        "CFBundleName": "Referee",
        "CFBundleDisplayName": "Card Table Referee",
        "CFBundleIdentifier": "card-table-referee.Referee",
        "CFBundleExecutable": "Referee",
        "CFBundleIconFile": "Referee.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": project()["version"],
        "CFBundleVersion": project()["version"],
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "LSArchitecturePriority": list(system.processors),  # or a script is run under Rosetta
        "LSUIElement": True,  # its only window is the browser's
        "NSCameraUsageDescription": "The referee watches the card table through a webcam.",
        "NSMicrophoneUsageDescription": "The referee can record the table's sound with its video.",
        "NSLocalNetworkUsageDescription": "The club's phones and screens connect to the referee.",
        "NSBonjourServices": ["_http._tcp"],
    }
