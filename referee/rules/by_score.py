"""Scores a deal from the result that its table gave, and checks that against any cards (C8)."""

from collections.abc import Iterator, Sequence

from referee.events import Verb
from referee.messages import Message
from referee.rules.deal import Deal
from referee.rules.outcomes import Outcome, deciding_offence, points_in_tricks
from referee.rules.standing import Standing
from referee.rules.variant import variant_of
from referee.rules.verdict import Finding, Question, Topic

# Once the table has given the result, nothing turns on these.
_ABOUT_MISSING_CARDS = (Topic.CARD, Topic.TRUMP, Topic.ASKER)


def outcome_with_result(deal: Deal, findings: Sequence[Finding], before: Standing) -> Outcome:
    """A count, or cards that decide the deal, come before the table's word on who won it."""
    variant = variant_of(deal.setup)
    outcome = variant.outcome(deal.without_given_winner(), findings, before)
    if outcome.award is None:
        outcome = variant.outcome(deal, findings, before)
    disagreements = list(_against_the_cards(deal))
    if not deciding_offence(deal, findings):
        disagreements += _against_the_award(deal, outcome)
    outcome.questions += [Question(Topic.RESULT, sentence) for sentence in disagreements[:1]]
    return outcome


def still_matters(question: Question) -> bool:
    """Of a deal that is scored from its table's result."""
    return question.offence is not None or question.kind not in _ABOUT_MISSING_CARDS


def what_is_missing(deal: Deal) -> Question:
    """For a deal whose result does not decide it."""
    if deal.given.points and deal.last_trick_worth and deal.last_trick_winner is None:
        return Question(Topic.RESULT, Message("Who took the last trick?"), answer=Verb.LAST_TRICK)
    return Question(Topic.RESULT, Message("Which side won the deal?"), answer=Verb.WON)


def _against_the_cards(deal: Deal) -> Iterator[str]:
    setup, game, given = deal.setup, deal.game, deal.given
    seen = points_in_tricks(deal)
    for side, points in given.points.items():
        most = game.pack_points - seen[game.other_side(side)]
        if not seen[side] <= points <= most:
            yield Message(
                "The table gave {team} {points} in cards, but the tricks that were recorded give "
                "them {seen} and the others {others}. Which is right?",
                team=setup.side_name(side),
                points=points,
                seen=seen[side],
                others=seen[game.other_side(side)],
            )
    took_the_last = deal.winner(game.tricks)
    if took_the_last and given.last_trick not in (None, took_the_last):
        yield Message(
            "The table gave the last trick to {other}, but by the cards {name} took it. "
            "Which is right?",
            other=setup.name(str(given.last_trick)),
            name=setup.name(took_the_last),
        )
    if given.catcher and deal.bidder:
        lost = deal.first_trick_lost(deal.bidder)
        if deal.winner(lost) != given.catcher if lost else deal.has_every_trick:
            yield Message(
                "The table says that {name} caught the Thunee, but the cards do not. "
                "Which is right?",
                name=setup.name(given.catcher),
            )


def _against_the_award(deal: Deal, outcome: Outcome) -> Iterator[str]:
    winners = deal.given.winners
    if winners and outcome.award and outcome.award.winners(deal.game) != winners:
        yield Message(
            "The table gave the deal to {team}, but by the rest of what was entered they lost it. "
            "Which is right?",
            team=deal.setup.side_name(winners),
        )
