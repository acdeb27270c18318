"""A camera that reports what it is told to, with no pictures."""

from dataclasses import replace

from referee import parse_record
from referee.cards import Card
from referee.entries import Tap
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.record.lines import read_event
from support.helpers import record_text

ANY_SEAT = dict.fromkeys("NWSE", 0.25)  # for a card that anybody may have laid


def plainly(seat):
    """The chances of a report that leaves no doubt about who laid its card."""
    return {other: 0.997 if other == seat else 0.001 for other in "NWSE"}


class Scene:
    """A match, with a camera and a table that a test tells what to report and tap."""

    def __init__(self, game="twenty-nine", options=""):
        self.state = MatchState(parse_record(record_text(options, game)).setup)
        self.now, self.seen = 0.0, []

    def see(self, kind, card=None, seat=None, after=1.2):
        """`card` and `seat` are each a name, or chances by name."""
        self.now += after
        cards = {card: 1.0} if isinstance(card, str) else card or {}
        seats = plainly(seat) if isinstance(seat, str) else seat or {}
        cards = {Card.parse(name): chance for name, chance in cards.items()}
        self.seen.append(Observation(Seen(kind), self.now, cards, seats))
        self.state.add(self.seen[-1])
        return self

    def land(self, plays, after=1.2):
        """Plays such as "E9H N8H", with "|" for a sweep."""
        for play in plays.split():
            if play == "|":
                self.see("cleared")
            else:
                self.see("landed", play[1:], play[0], after)
        return self

    def tap(self, line, trick=0, deal=1, asker="", placed=True):
        event = read_event(line.split())
        self.state.add(Tap(deal, replace(event, seat=asker or event.seat), trick, placed))
        return self

    def watch(self, lines, skip=()):
        """Everything visible in a played deal, but the lines numbered in `skip`."""
        self.see("dealt", after=6)
        game, laid = self.state.setup.game, 0
        size = len(game.seats)
        for number, words in enumerate(map(str.split, lines)):
            seen = self.see if number not in skip else lambda *_, **__: None
            if words[0] == "reveal":
                trump = words[1][-1]
                seen("turned-up", words[1], ANY_SEAT)
            elif words[1] == "pair":
                seen("shown", "K" + trump, words[0], after=2.5)
                seen("shown", "Q" + trump, words[0], after=0)
            elif words[1] == "play":
                seen("landed", words[2], words[0])
                laid += 1
                if laid % size == 0:
                    self.see("cleared")
                second_hand_is_due = laid == size * game.hand and game.hand < game.tricks
                if second_hand_is_due and lines[number + 1 :]:
                    self.see("dealt", after=6)
        return self

    @property
    def deals(self):
        return self.state.verdict().to_json()["deals"]

    @property
    def deal(self):
        return self.deals[-1]
