"""What the adviser would do at any turn: a bid, trumps, a call or a card."""

from referee.coach.adviser import USUAL_EFFORT, Effort, weigh
from referee.coach.odds import SampledOdds
from referee.coach.questions import Chances, Choice, Question
from referee.events import Event, Verb
from referee.rules.coaching import PASS, Stage, Turn
from referee.rules.knowledge import Knowledge
from referee.rules.variant import variant_of


def answer(question: Question) -> Choice:
    if question.turn is None:
        return Choice(PASS, bids=SampledOdds(question.knowledge).of_bids())
    return choose(question.knowledge, question.turn)


def choose(knowledge: Knowledge, turn: Turn, effort: Effort = USUAL_EFFORT) -> Choice:
    if turn.stage is Stage.CARD:
        best = weigh(knowledge, effort).ranked[0]
        return Choice(best.move, best.chance)
    odds = SampledOdds(knowledge)
    if turn.stage is Stage.BID:
        return _bid(knowledge, turn, odds.of_bids())
    if turn.stage is Stage.TRUMPS:
        return _trumps(knowledge, turn, odds.of_bids())
    coaching = variant_of(knowledge.setup).coaching
    opinions = {call: coaching.opinion(call, odds) for call in turn.options if call != PASS}
    advised = [(call, one.chance) for call, one in opinions.items() if one.is_advised]
    return Choice(*advised[-1]) if advised else Choice(PASS)


def _bid(knowledge: Knowledge, turn: Turn, chances: Chances) -> Choice:
    """It never jumps, as the lowest bid that wins the auction is the easiest to make."""
    passes = [option for option in turn.options if option.verb is Verb.PASS]
    lowest = turn.options[len(passes)]
    chance = max(by_bid[lowest.number] for by_bid in chances.values())
    enough = variant_of(knowledge.setup).coaching.chance_worth_a_bid(knowledge.deal, turn.seat)
    if passes and chance < enough:
        return Choice(passes[0], bids=chances)
    return Choice(lowest, chance, chances)


def _trumps(knowledge: Knowledge, turn: Turn, chances: Chances) -> Choice:
    """The best suit, and its weakest card."""
    deal = knowledge.deal
    bid = deal.bid or deal.bids[0]

    def merit(option: Event) -> tuple[float, int]:
        weakness = deal.ranks.index(option.card.rank) if option.card else 0
        return chances[option.suit or ""][bid], weakness

    best = max((option for option in turn.options if option.suit in chances), key=merit)
    return Choice(best, merit(best)[0] if deal.bid else None, chances)
