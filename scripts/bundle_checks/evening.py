"""What a club does with the download, on any system."""

import io
import json
import re
import shutil
from html import unescape
from typing import Any
from urllib.parse import urljoin
from zipfile import ZipFile

from bundle_checks.laptop import Browser, Laptop
from bundle_checks.steps import expect, expect_same, step, wait_for

_ADDRESS = "http://127.0.0.1:8029"
_ENCRYPTED = "https://127.0.0.1:8429"
_PASSPHRASE = "গোলাম নয় টেক্কা দশ"
_PAGES = ("/", "/hall", "/ladder", "/desk", "/players", "/backups", "/network")
_HELP = ("/help", "/help/installing", "/help/table", "/help/scoreboard")
# South's club in trick 1 is proved a revoke by the last card.
_DEAL = "game twenty-nine\ndeal N\nW contract 17\ntrick E 9H 8H QH 7C\ntrick E JH 7H 10H KH\n"
_PLAYS = ["E 9H", "N 8H", "W QH", "S 7C", "E JH", "N 7H", "W 10H", "S KH"]
_WHOLE_DEAL = """game twenty-nine
deal N
W contract 17
trick E JH 9H AH 10H
trick E KH QH 8H 7H
trick E JS 9S AS 10S
trick E KS QS 8S 7S
trick E JC 9C AC 10C
trick E KC QC 8C 7C
trick E JD 9D AD 10D
trick E KD QD 8D 7D
"""
# Those that no other step needs.
_LOAD_THE_LIBRARIES = """
import cv2, pi_heif, python_calamine, wakepy, xlsxwriter, zeroconf
from referee_vision.video.webcams import BACKEND
assert cv2.videoio_registry.hasBackend(BACKEND), 'OpenCV cannot open a webcam'
"""


class Evening:
    """Each step goes on from the one before."""

    def __init__(self, laptop: Laptop) -> None:
        self.laptop = laptop
        self.browser = Browser(_ADDRESS)
        self.record = laptop.home / "প্রথম deal.record"
        self.video = laptop.home / "প্রথম deal.mp4"

    def referee_a_video(self) -> None:
        with step("It films a deal, and finds each card in the video"):
            self.record.write_text(_DEAL, "utf-8")
            self.laptop.referee("film", self.record, self.video)
            verdict = self.laptop.referee("analyse", self.video, "--game", "twenty-nine", "--json")
            expect_same(_plays(json.loads(verdict)), _PLAYS)

    def load_the_libraries(self) -> None:
        with step("Its libraries load, and OpenCV has this system's way to open a webcam"):
            self.laptop.must(*self.laptop.python(), "-c", _LOAD_THE_LIBRARIES)

    def start(self) -> str:
        link = self.laptop.double_click()
        expect("Stop" in self.browser.page(link), f"{link} does not show how to stop it")
        return link

    def open_the_pages(self) -> None:
        with step("A double click starts it and opens the browser; another opens the same one"):
            link = self.start()
            expect_same(self.laptop.double_click(), link)
            wait_for("the second launcher to end", lambda: len(self.laptop.servers()) == 1)
        with step("It serves the pages, Help and HTTPS, with all that they load"):
            self.browser.ask("/sign-in", name="রহিম", passphrase=_PASSPHRASE, again=_PASSPHRASE)
            loaded = {part for path in (*_PAGES, *_HELP) for part in self._parts_of(path)}
            expect(any("/help/" in part for part in loaded), "Help has no picture")
            for part in loaded:
                expect(self.browser.ask(part), f"{part} is empty")
            self.browser.ask(f"{_ENCRYPTED}/healthz")

    def start_a_match(self) -> None:
        with step("A video file is the camera of a match"):
            camera = self.laptop.spelt(self.video)
            self.browser.ask("/", game="twenty-nine", way="camera", S="চিত্রা", camera=camera)
            self.browser.ask("/matches/1/table", say="W contract 17", deal=1)
            wait_for("the first card", lambda: _plays(self._match()))

    def kill_and_restart(self) -> None:
        with step("Killed, it leaves no process; restarted, it goes on to the right verdict"):
            expect("Video ended" not in self.browser.page("/matches/1"), "the kill came too late")
            self.laptop.kill_the_server()
            self.laptop.wait_until_nothing_runs()
            self.start()
            wait_for("the video's end", lambda: "Video ended" in self.browser.page("/matches/1"))
            self.browser.ask("/matches/1/table", say="S concede", deal=1)
            match = self._match()
            expect_same(_plays(match), _PLAYS)
            expect_same((match["players"]["S"], match["score"]), ("চিত্রা", {"NS": 0, "EW": 1}))

    def watch_a_clip(self) -> None:
        with step("The match is recorded, and a clip is cut from it"):
            recordings = self.laptop.data / "matches.db.video" / "1"
            wait_for(
                "the recording to be closed",
                lambda: {path.suffix for path in recordings.iterdir()} == {".mp4"},
            )
            clip = self.laptop.home / "ক্লিপ 1.mp4"
            lead = self._match()["deals"][0]["tricks"][1]["plays"][0]["at"]
            span = f"{round(lead - 2) * 1000}-{round(lead + 6) * 1000}"
            clip.write_bytes(self.browser.ask(f"/matches/1/clips/{span}.mp4"))
            seen = json.loads(self.laptop.referee("watch", clip, "--json"))["plays"]
            expect_same([play["card"] for play in seen], ["JH", "7H", "10H", "KH"])

    def review_a_deal(self) -> None:
        with step("The solver compiles, and reviews a deal in the background"):
            self.record.write_text(_WHOLE_DEAL, "utf-8")
            expect_same(self.laptop.referee("import", self.record).split(), ["2"])
            review = "/matches/2/review.json"
            wait_for("the review", lambda: self.browser.page(review).startswith("{"))
            deal, *_ = self.browser.json(review)["deals"]
            expect_same(deal["tricks"][-1]["plays"][-1]["cost"], 0)

    def back_up_and_restore(self) -> None:
        stick, before = self.laptop.home / "পেন drive", self._match()
        with step("It backs up while it runs, to a folder and as a download"):
            self.laptop.referee("backup", stick)
            download = ZipFile(io.BytesIO(self.browser.ask("/backups/download?video")))
            expect(any(name.endswith(".mp4") for name in download.namelist()), "it has no video")
        self.stop()
        with step("With all its data lost, it is restored whole"):
            videos = self._recordings()
            shutil.rmtree(self.laptop.data)
            self.laptop.referee("restore", stick)
            self.laptop.referee("verify")
            self.start()
            expect_same(self._match(), before)
            expect(videos and self._recordings() == videos, "the recordings differ")

    def stop(self) -> None:
        with step("`referee stop` stops it, and it has logged no error"):
            self.laptop.referee("stop")
            self.laptop.wait_until_nothing_runs()
            journal = self.laptop.journal()
            expect(journal and not re.search("ERROR|CRITICAL|Traceback", journal), journal)

    def _match(self) -> Any:
        return self.browser.json("/api/matches/1")

    def _recordings(self) -> dict[str, bytes]:
        paths = self.laptop.data.glob("matches.db.video/1/*")
        return {path.name: path.read_bytes() for path in paths}

    def _parts_of(self, path: str) -> list[str]:
        parts = re.findall(r'(?:\bsrc|<link [^>]*href)="([^"]+)"', self.browser.page(path))
        return [urljoin(path, unescape(part)) for part in parts]


def _plays(verdict: Any) -> list[str]:
    tricks = [trick for deal in verdict["deals"] for trick in deal["tricks"]]
    return [f"{play['seat']} {play['card']}" for trick in tricks for play in trick["plays"]]
