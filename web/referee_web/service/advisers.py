"""Asks the adviser's process, for people who are practising. Nobody's page waits long for it."""

import threading

from cachetools import LRUCache

from referee.coach.questions import Choice, Question
from referee.coach.worker import advise_forever
from referee.errors import RefereeError
from referee.messages import Message
from referee_web.service.background import Background

MOST_WAITING = 8  # questions, and also requests that wait for their answers
_IDLE_SECONDS = 600.0  # after which the process is stopped
_MOST_REMEMBERED = 2000  # answers


class BusyError(RefereeError):
    """The adviser has no room for another question just now."""


class Advisers:
    """A short queue of questions, and the latest answers."""

    def __init__(self) -> None:
        self._answered = threading.Condition()
        self._answers: LRUCache[object, Choice | None] = LRUCache(_MOST_REMEMBERED)
        self._waiting = 0
        self._background: Background[Question] = Background(
            advise_forever, self._keep, self._fail, MOST_WAITING, _IDLE_SECONDS
        )

    def answer(self, question: Question, seconds: float) -> Choice | None:
        """None if it takes longer than that. It is still worked out, and can be asked for again."""
        key = question.key
        with self._answered:
            if key not in self._answers:
                self._wait_for(question, seconds)
            if key in self._answers and self._answers[key] is None:
                del self._answers[key]
                raise RefereeError(Message("The adviser could not work that out. Try again."))
            return self._answers.get(key)

    def close(self) -> None:
        self._background.close()

    def _wait_for(self, question: Question, seconds: float) -> None:
        # Each request that waits holds one of the server's threads, which the tables need.
        if self._waiting >= MOST_WAITING or not self._background.add(question):
            raise BusyError(Message("The adviser is busy with other players."))
        self._waiting += 1
        self._answered.wait_for(lambda: question.key in self._answers, seconds)
        self._waiting -= 1

    def _keep(self, question: Question, choice: Choice | None) -> bool:
        with self._answered:
            self._answers[question.key] = choice
            self._answered.notify_all()
        return True

    def _fail(self, question: Question) -> None:
        self._keep(question, None)
