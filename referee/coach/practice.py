"""A deal that is played for practice: whose turn it is, and what they may do."""

from collections.abc import Sequence
from random import Random

from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.messages import Message
from referee.rules.coaching import PASS, Stage, Turn, Turns
from referee.rules.dealt_hands import DealtHands
from referee.rules.judge import begin, judge_by_itself
from referee.rules.knowledge import Knowledge
from referee.rules.moves import legal_moves
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict

_UNSPOKEN = (Verb.DEAL, Verb.PLAY, Verb.REVEAL)


def shuffled(setup: Setup, rng: Random, dealer: str = "") -> DealtHands:
    game = setup.game
    pack = rng.sample(sorted(game.pack), len(game.pack))
    dealt = {seat: pack[place :: len(game.seats)] for place, seat in enumerate(game.seats)}
    return DealtHands(begin(setup, Event(Verb.DEAL, dealer or rng.choice(game.seats))), dealt)


def knowledge_of(hands: DealtHands, seat: str) -> Knowledge:
    """It holds no card of anybody else's, and the trumps only if this seat chose them."""
    deal = hands.deal
    chose = seat == deal.bidder and hands.trumps and not deal.lead_sets_trumps
    is_alone = variant_of(deal.setup).coaching.lone_player(deal) is not None
    face_down = None if is_alone else hands.face_down
    return Knowledge(
        deal.setup,
        tuple(hands.events),
        seat,
        tuple(sorted(hands.hand(seat))),
        trump=hands.trumps.suit if chose and hands.trumps and not is_alone else None,
        face_down=face_down if chose else None,
        from_hand=face_down is not None,
    )


class Practice:
    """It goes from turn to turn as it is told each choice. It never allows an offence."""

    def __init__(self, hands: DealtHands, has_begun: bool = False, may_call: str = "") -> None:
        """One that `has_begun` has had its bidding. Until its next card, only one seat may call."""
        self.hands = hands
        # With its seat, as a pass may not be written down.
        self.told = [(event.seat, event) for event in hands.events if event.verb not in _UNSPOKEN]
        self._coaching = variant_of(hands.deal.setup).coaching
        self._declined: set[Event] = set()
        self._silent = set(hands.deal.game.seats) - {may_call} if has_begun else set()
        self._turns = self._every_turn(has_begun)
        self.turn: Turn | None = next(self._turns, None)

    def knowledge(self, seat: str) -> Knowledge:
        return knowledge_of(self.hands, seat)

    def verdict(self) -> DealVerdict:
        return judge_by_itself(self.hands.deal)

    def choose(self, option: Event) -> None:
        turn = self.turn
        if turn is None or option not in turn.options:
            raise RefereeError(Message("that cannot be done now"))
        if option.verb not in _UNSPOKEN and (option != PASS or turn.stage is Stage.BID):
            self.told.append((turn.seat, option))
        try:
            self.turn = self._turns.send(option)
        except StopIteration:
            self.turn = None

    def _every_turn(self, has_begun: bool) -> Turns:
        hands, deal = self.hands, self.hands.deal
        if not has_begun:
            yield from self._coaching.opening(hands)
        while not deal.over and (seat := deal.turn):
            hands.turn_up_if_due()
            if turn := self._next_to_call():
                self._take_call(turn, (yield turn))
            else:
                hands.say((yield Turn(seat, Stage.CARD, legal_moves(self.knowledge(seat).view))))
                self._silent.clear()

    def _calls_of(self, seat: str) -> Sequence[Event]:
        open_ = () if seat in self._silent else self._coaching.calls_open(self.hands, seat)
        return [call for call in open_ if call not in self._declined]

    def _next_to_call(self) -> Turn | None:
        for seat in self._coaching.callers(self.hands.deal):
            if calls := self._calls_of(seat):
                return Turn(seat, Stage.CALL, [PASS, *calls])
        return None

    def _take_call(self, turn: Turn, chosen: Event) -> None:
        if chosen == PASS:
            self._declined.update(turn.options)
        else:
            self.hands.say(chosen)
            self._silent.clear()  # as the others may answer it
