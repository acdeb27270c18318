"""One person's deal against the advisers.

Nothing of it is stored. Its page's address holds each choice so far as one character, so a
reload, a double tap and the browser's Back button all do what a person expects.
"""

import time
from string import ascii_lowercase, digits

from referee.coach.practice import Practice
from referee.coach.questions import Choice, Question
from referee.errors import RefereeError
from referee.events import Event
from referee.messages import Message
from referee.rules.coaching import Turn
from referee_web.service.advisers import Advisers, BusyError

_CHARACTERS = digits + ascii_lowercase  # for an option's place among those of its turn
_LONGEST_WAIT = 2.0  # seconds, after which the page is sent as far as it has got


class Sitting:
    """It replays the choices that were made, and then has the advisers play on."""

    def __init__(self, practice: Practice, seat: str, moves: str, advisers: Advisers) -> None:
        self.practice = practice
        self.seat = seat
        self.moves = ""
        self.own_choices: list[Event] = []
        self.before_own_choice: str | None = None  # the moves, until the latest one
        self.cards_seen = len(practice.hands.deal.plays)  # by the time that it was made
        self.is_busy = False
        self._advisers = advisers
        self._until = time.monotonic() + _LONGEST_WAIT
        self._play_forced_moves()
        for character in moves:
            self._choose(self.option_for(character))

    @property
    def own_turn(self) -> Turn | None:
        turn = self.practice.turn
        return turn if turn and turn.seat == self.seat else None

    def option_for(self, character: str) -> Event:
        turn = self.practice.turn
        options = dict(zip(_CHARACTERS, turn.options if turn else (), strict=False))
        if character not in options:
            raise RefereeError(Message("that cannot be done now"))
        return options[character]

    def moves_with(self, option: Event) -> str:
        assert self.practice.turn
        return self.moves + _CHARACTERS[self.practice.turn.options.index(option)]

    def play_on(self) -> None:
        """Until it is this person's turn, unless the advisers are slow or busy."""
        while self.practice.turn and not self.own_turn and (choice := self.advice()):
            self._choose(choice.option)

    def advice(self) -> Choice | None:
        """For whoever is on turn, from only what that seat knows."""
        turn = self.practice.turn
        assert turn
        question = Question(self.practice.knowledge(turn.seat), turn)
        try:
            return self._advisers.answer(question, max(0, self._until - time.monotonic()))
        except BusyError:
            self.is_busy = True
            return None

    def _choose(self, option: Event) -> None:
        is_own, before = self.own_turn is not None, self.moves
        self.moves = self.moves_with(option)
        self.practice.choose(option)
        if is_own:
            self.own_choices.append(option)
            self.before_own_choice = before
            self.cards_seen = len(self.practice.hands.deal.plays)
        self._play_forced_moves()

    def _play_forced_moves(self) -> None:
        while (turn := self.practice.turn) and not self.own_turn and len(turn.options) == 1:
            self.practice.choose(turn.options[0])
