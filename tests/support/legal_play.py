"""Players of any game, who know no rule and choose at random among `legal_moves`."""

from referee.events import Event, Verb
from referee.rules.game import TrumpCard
from referee.rules.judge import begin
from referee.rules.moves import legal_moves
from referee.rules.seat_view import view_for


class LegalTable:
    """One deal, with the hands that the referee never sees."""

    def __init__(self, setup, rng, may_revoke=False):
        self.setup, self.game, self.rng, self.may_revoke = setup, setup.game, rng, may_revoke
        self.events = [Event(Verb.DEAL, rng.choice(self.game.seats))]
        self.deal = begin(setup, self.events[0])
        self.stock = rng.sample(sorted(self.game.pack), len(self.game.pack))
        self.revokes = []
        self.trump_card = None
        self.is_face_down = False
        self.deal_hands()
        if self.deal.bids:
            self.say(Verb.CONTRACT, rng.choice(self.game.seats), number=self.deal.bids[0])
        if self.game.trump_card is not TrumpCard.NEVER:
            self.trump_card = rng.choice(self.hands[self.deal.bidder])
        if self.game.trump_card is TrumpCard.ON_REQUEST:
            self.hands[self.deal.bidder].remove(self.trump_card)
            self.is_face_down = True

    def deal_hands(self):
        size = self.game.hand
        self.hands = {seat: [self.stock.pop() for _ in range(size)] for seat in self.game.seats}

    def say(self, verb, seat="", **more):
        self.events.append(Event(verb, seat, **more))
        self.deal.add(self.events[-1])

    def view(self, seat):
        if seat != self.deal.bidder or self.trump_card is None:
            return view_for(self.deal, seat, self.hands[seat], from_hand=self.is_face_down)
        face_down = self.trump_card if self.is_face_down else None
        return view_for(self.deal, seat, self.hands[seat], self.trump_card.suit, face_down)

    def play_out(self):
        while not self.deal.over:
            self.take_a_turn()
        return self.events

    def take_a_turn(self):
        seat = self.deal.turn
        if self.is_face_down and self.deal.trick_number == self.game.tricks:
            self.reveal()
        moves = legal_moves(self.view(seat))
        move = self.revoke(seat) or self.rng.choice(moves)
        self.say(move.verb, seat, card=move.card)
        if move.verb is Verb.ASK:
            self.reveal()
            return
        self.hands[seat].remove(move.card)
        if self.game.trump_card is TrumpCard.AFTER_FIRST_LEAD and self.deal.reveal is None:
            self.reveal()
        if self.stock and not any(self.hands.values()):
            self.deal_hands()

    def revoke(self, seat):
        """Once at most, and not where the same card would be another offence too."""
        trick = self.deal.open_trick
        if not self.may_revoke or self.revokes or not trick or self.is_face_down:
            return None
        others = [card for card in self.hands[seat] if card.suit != trick[0].suit]
        has_asked = self.deal.request_by(seat, self.deal.trick_number)
        if has_asked or len(others) in (0, len(self.hands[seat])):
            return None
        self.revokes.append(("revoke", seat, self.deal.trick_number))
        return Event(Verb.PLAY, seat, self.rng.choice(others))

    def reveal(self):
        self.say(Verb.REVEAL, card=self.trump_card, suit=self.trump_card.suit)
        if self.is_face_down:
            self.hands[self.deal.bidder].append(self.trump_card)
            self.is_face_down = False
