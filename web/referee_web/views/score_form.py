"""How the form for keeping a deal by score is filled in when it is drawn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.events import Event, Verb
from referee.match.by_score import lines_so_far
from referee.match.entered import entered_in
from referee.match.state import MatchState
from referee.messages import Message
from referee.record.lines import write_event
from referee.rules.controls import Caption, Control, Fold, Pick, picks_in
from referee.rules.judge import begin
from referee.rules.score_form import BID, BIDDER, DEALER
from referee.rules.variant import variant_of


class ScoreFormView:
    """A game's form, with what has been entered for one deal already chosen.

    A caption on the form says what follows from who dealt. So where there is one, a dealer who is
    only a guess is asked for first.
    """

    def __init__(self, state: MatchState, number: int) -> None:
        deal = state.deal_so_far(number)
        self.controls: Sequence[Control] = variant_of(state.setup).score_form(deal)
        self._setup = deal.setup
        self.asks_who_dealt = bool(_captions(self.controls)) and _dealer_is_a_guess(state, number)
        if self.asks_who_dealt:
            dealer = (pick for pick in picks_in(self.controls) if pick.field == DEALER)
            self.controls = [*dealer, *_without_the_dealer(self.controls)]
        self.points: int | None = None
        self.bidders_counted: bool | None = None
        values: Counter[tuple[str, str]] = Counter()
        for line in lines_so_far(state, number):
            if line.verb is Verb.CONTRACT and line.number:
                values.update([(BIDDER, line.seat), (BID, str(line.number))])
            elif line.verb is Verb.TOOK:
                self.points = line.number
                self.bidders_counted = (deal.bidder or deal.game.sides[0]) in line.side
            else:
                values[line.verb, write_event(line)] += 1
        # A call that was made twice is offered twice, so each choice is known by its place.
        self._chosen: set[tuple[int, int]] = set()
        for pick in picks_in(self.controls):
            for place, choice in enumerate(pick.choices):
                if values[pick.field, choice.line]:
                    values[pick.field, choice.line] -= 1
                    self._chosen.add((id(pick), place))

    def is_chosen(self, pick: Pick, place: int) -> bool:
        return (id(pick), place) in self._chosen

    def has_a_choice_among(self, controls: Sequence[Control]) -> bool:
        with_a_choice = {pick for pick, _ in self._chosen}
        return any(id(pick) in with_a_choice for pick in picks_in(controls))

    def by_dealer(self, caption: Caption) -> dict[str, str]:
        """What it would say if each seat had dealt."""
        place = _captions(self.controls).index(caption)
        variant = variant_of(self._setup)
        deals = {seat: begin(self._setup, Event(Verb.DEAL, seat)) for seat in variant.seats}
        return {seat: _captions(variant.score_form(one))[place].text for seat, one in deals.items()}


def _captions(controls: Sequence[Control]) -> list[Caption]:
    return [control for control in controls if isinstance(control, Caption)]


def _dealer_is_a_guess(state: MatchState, number: int) -> bool:
    is_named = any(item.event.verb is Verb.DEAL for item in entered_in(state, number))
    is_shown_by_a_lead = bool(state.deal_so_far(number).plays)
    return not (is_named or is_shown_by_a_lead or state.standing_before(number).dealer_known)


def _without_the_dealer(controls: Sequence[Control]) -> Iterator[Control]:
    """The dealer shares a fold with the penalty."""
    for control in controls:
        picks = list(picks_in([control]))
        if any(pick.field == DEALER for pick in picks):
            yield Fold(Message("A penalty"), [pick for pick in picks if pick.field != DEALER])
        else:
            yield control
