"""How the form for keeping a deal by score is filled in when it is drawn."""

from collections import Counter
from collections.abc import Sequence

from referee.events import Verb
from referee.match.by_score import lines_so_far
from referee.match.state import MatchState
from referee.record.lines import write_event
from referee.rules.controls import Control, Pick, picks_in
from referee.rules.score_form import BID, BIDDER
from referee.rules.variant import variant_of


class ScoreFormView:
    """A game's form, with what has been entered for one deal already chosen."""

    def __init__(self, state: MatchState, number: int) -> None:
        deal = state.deal_so_far(number)
        self.controls: Sequence[Control] = variant_of(state.setup).score_form(deal)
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
