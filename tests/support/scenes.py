"""A camera that reports what it is told to, with no pictures."""

from dataclasses import replace

from referee import parse_record
from referee.cards import Card
from referee.entries import Tap
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee.record.lines import read_event
from support.helpers import record_text

HEAP = dict.fromkeys("NWSE", 0.25)


class Scene:
    def __init__(self, game="twenty-nine", options=""):
        self.state = MatchState(parse_record(record_text(options, game)).setup)
        self.now, self.seen = 0.0, []

    def see(self, kind, card=None, side=None, after=1.2):
        self.now += after
        cards = {card: 1.0} if isinstance(card, str) else card or {}
        if isinstance(side, str):
            side = {seat: 0.997 if seat == side else 0.001 for seat in "NWSE"}
        cards = {Card.parse(name): chance for name, chance in cards.items()}
        self.seen.append(Observation(Seen(kind), self.now, cards, side or {}))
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
        size, lying = len(self.state.setup.game.seats), 0
        for number, words in enumerate(map(str.split, lines)):
            seen = self.see if number not in skip else lambda *_, **__: None
            if words[0] == "reveal":
                trump = words[1][-1]
                seen("turned-up", words[1], HEAP)
            elif words[1] == "pair":
                seen("shown", "K" + trump, words[0], after=2.5)
                seen("shown", "Q" + trump, words[0], after=0)
            elif words[1] == "play":
                seen("landed", words[2], words[0])
                lying += 1
                if lying % size == 0:
                    self.see("cleared")
                if lying == 12 and self.state.setup.game.name == "thunee-2" and lines[number + 1 :]:
                    self.see("dealt", after=6)
        return self

    @property
    def deals(self):
        return self.state.verdict().to_json()["deals"]

    @property
    def deal(self):
        return self.deals[-1]
