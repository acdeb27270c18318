"""Has the club's deals solved and examined in the background, and keeps what is found."""

import threading
from collections.abc import Sequence
from functools import partial

from cachetools import TTLCache

from referee.coach.lessons import Lessons, lessons_key
from referee.coach.worker import Analysed, Job, Summary, review_forever
from referee.match.match import Match
from referee.review.story import Played, key_of, played_in
from referee.rules.verdict import Json
from referee.store.coaching import ToldTrumps
from referee.store.log import Log
from referee.store.reviews import Reviews
from referee_web.service.background import Background

_IDLE_SECONDS = 60.0  # after which the process is stopped
_RETRY_SECONDS = 120.0  # after a failure
_MOST_JOBS = 500


class Analyst:
    """The work for the solver's process. What was asked for last is done first."""

    def __init__(self, log: Log) -> None:
        self.reviews = Reviews(log)
        self.told_trumps = ToldTrumps(log)
        self.answers = 0  # so far, by which an open page knows that there is more to show
        self.jobs_done = 0  # the same, for a page that waits for whole matches
        self._lock = threading.Lock()
        self._failures: TTLCache[int, Job] = TTLCache(_MOST_JOBS, _RETRY_SECONDS)  # by match
        self._background: Background[Job] = Background(
            partial(review_forever, log.path), self._keep, self._fail, _MOST_JOBS, _IDLE_SECONDS
        )

    def deals_of(self, match: Match) -> list[Played]:
        return played_in(match.state, self.told_trumps.of(match.id))

    def analysis_of(self, match: int, number: int, played: Played) -> Json | None:
        """None if that deal has still to be solved, in which case it is asked for."""
        analysis = self.reviews.analysis(key_of(played))
        if analysis is None:
            self.want([Job(match, number)])
        return analysis

    def lessons_of(self, match: int, number: int, played: Played) -> Lessons | None:
        """The same, for what the coach finds in it."""
        kept = self.reviews.analysis(lessons_key(key_of(played)))
        if kept is None:
            self.want([Job(match, number, is_for_lessons=True)])
        return None if kept is None else Lessons.read(kept)

    def want(self, jobs: Sequence[Job]) -> None:
        self._background.put_first([job for job in jobs if not self.has_failed(job.match)])

    def has_failed(self, match: int) -> bool:
        with self._lock:
            return match in self._failures

    def close(self) -> None:
        self._background.close()

    def _keep(self, job: Job, answer: Summary | Analysed | None) -> bool:
        if isinstance(answer, Summary):
            self.reviews.keep_summary(*answer)
        elif isinstance(answer, Analysed):
            self.reviews.keep(*answer)
        is_done = answer is None or bool(job.deal)  # a whole match is answered a piece at a time
        self.answers += 1
        self.jobs_done += is_done
        return is_done

    def _fail(self, job: Job) -> None:
        with self._lock:
            self._failures[job.match] = job
        self.answers += 1
        self.jobs_done += 1
