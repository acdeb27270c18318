"""Puts the club's services together."""

from contextlib import suppress
from pathlib import Path

from referee.errors import RefereeError
from referee.players.library import Library
from referee.players.members import Members
from referee.store.log import Log
from referee.store.passes import Passes
from referee.store.players import Players
from referee.store.settings import Settings
from referee.store.stills import Stills
from referee.store.tables import Tables
from referee.store.visits import Visits
from referee_vision.camera.process import Health
from referee_web.service.advisers import Advisers
from referee_web.service.analyst import Analyst
from referee_web.service.archive import Archive
from referee_web.service.assignments import Assignments
from referee_web.service.awake import Awake
from referee_web.service.camera_reports import CameraReports
from referee_web.service.cameras import Cameras
from referee_web.service.care import Care
from referee_web.service.club_nights import ClubNights
from referee_web.service.desk import Desk
from referee_web.service.guide import Guide
from referee_web.service.housekeeping import Housekeeping
from referee_web.service.keeping import Keeping
from referee_web.service.ladder_keeper import LadderKeeper
from referee_web.service.open_matches import OpenMatches
from referee_web.service.organiser import Organiser
from referee_web.service.pack_checks import PackChecks
from referee_web.service.phone_feeds import PhoneFeeds
from referee_web.service.phones import Phones
from referee_web.service.previews import Previews
from referee_web.service.roster import Roster
from referee_web.service.scoreline import Scorelines
from referee_web.service.season_keeper import SeasonKeeper
from referee_web.service.starter import Starter
from referee_web.service.station_feeds import StationFeeds
from referee_web.service.tallying import Tallying
from referee_web.service.timekeeper import Timekeeper
from referee_web.service.tutor import Tutor
from referee_web.service.typed_results import TypedResults
from referee_web.service.uploads import Uploads


class Club:
    """All that the server keeps for one club. Each service is given only those above it here."""

    def __init__(self, log: Log, model: Path | None = None) -> None:
        self.log = log
        self.library = Library(log)
        self.members = Members(log)
        self.passes = Passes(log)
        self.players = Players(log)
        self.settings = Settings(log)
        self.stills = Stills(log.path)
        self.tables = Tables(log)
        self.visits = Visits(log)

        self.matches = OpenMatches(log)
        self.scorelines = Scorelines(log, self.matches)
        self.archive = Archive(log, self.matches)
        self.analyst = Analyst(log)
        self.advisers = Advisers()
        self.tutor = Tutor(log, self.analyst)
        self.tallying = Tallying(log)

        self.phones = Phones(log.path)
        self.reports = CameraReports(log, self.matches, self.archive)
        assignments = Assignments(log, self.matches, self.phones, model)
        self.cameras = Cameras(log, self.scorelines, assignments, self.reports, self.phones)
        self.phone_feeds = PhoneFeeds(log, self.scorelines, self.cameras, self.phones)
        self.station_feeds = StationFeeds(log, self.cameras, self.reports, self.archive)
        self.pack_checks = PackChecks(self.matches, self.stills, self.cameras, model)

        self.starter = Starter(log, self.scorelines, self.cameras)
        self.keeping = Keeping(log, self.cameras)
        self.uploads = Uploads(log, self.matches, self.archive, self.cameras, self.starter)
        self.desk = Desk(log, self.matches, self.scorelines, self.cameras)
        self.ladder = LadderKeeper(log, self.matches)
        typed_results = TypedResults(log, self.matches, self.keeping)
        self.organiser = Organiser(
            log, self.ladder.results, self.scorelines, self.starter, typed_results
        )
        self.timekeeper = Timekeeper(log, self.matches, self.organiser)
        self.nights = ClubNights(
            log,
            self.matches,
            self.scorelines,
            self.starter,
            self.keeping,
            self.ladder,
            self.organiser,
        )
        self.seasons = SeasonKeeper(log, self.ladder, self.starter)
        self.previews = Previews()
        self.roster = Roster(
            log, self.matches, self.analyst, self.ladder, self.organiser, self.uploads
        )
        self.guide = Guide(log, self.matches, self.scorelines, self.starter)
        self.care = Care(log)
        self.awake = Awake(self.is_a_match_on)
        self.housekeeping = Housekeeping(
            log, self.matches, self.archive, self.cameras, self.timekeeper, self.ladder, self.care
        )

    def is_a_match_on(self) -> bool:
        is_played = any(map(self.scorelines.being_played_at, self.tables.in_use()))
        statuses = [camera.status for camera in self.cameras.watching.values()]
        return is_played or any(status.health is Health.WATCHING for status in statuses)

    def free_table_name(self) -> str:
        return self.scorelines.free_table_name(self.organiser.held_tables())

    def open(self) -> None:
        """Takes up where the last run stopped."""
        self.archive.close_after_a_crash()
        self.uploads.remove_strays()
        self.cameras.resume()
        with suppress(
            RefereeError
        ):  # a damaged tournament or a full disk is no reason not to start
            self.organiser.resume()
        self.housekeeping.start()
        self.awake.start()

    def close(self) -> None:
        """Stops the cameras, and leaves them chosen for the next start."""
        self.housekeeping.close()
        self.awake.close()
        self.care.close()
        self.cameras.close()
        self.analyst.close()
        self.advisers.close()
        self.tallying.close()
