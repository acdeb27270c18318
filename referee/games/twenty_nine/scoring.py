"""Who won a deal of Twenty-Nine: T7, C6 and P1."""

from collections.abc import Iterator, Sequence

from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.pairs import pair_holder, target_of
from referee.messages import Message
from referee.rules.hands import defenders_had_no_trump, whole_hand
from referee.rules.options import ANNUL, FIRST_LEAD, LAST_TRICK_POINT
from referee.rules.outcomes import Award, Outcome, card_points, deciding_offence, given_up
from referee.rules.verdict import Finding, Question

_SINGLE_HAND = 3


def outcome_of(deal: TwentyNineDeal, findings: Sequence[Finding]) -> Outcome:
    pair, points = pair_holder(deal, findings), card_points(deal)
    if deal.setup.on(LAST_TRICK_POINT) and (side := deal.side_that_won(deal.game.tricks)):
        points[side] += 1
    stake = _SINGLE_HAND if deal.alone else deal.auction.stake
    outcome = Outcome(points, target=target_of(deal, pair), stake=stake, pair=pair)
    outcome.void = next(_annulments(deal), "")
    outcome.questions += _unrevealed_suit(deal)
    if deal.bidder and (result := _result(deal, deal.bidder, outcome, findings)):
        made, reason = result
        outcome.award = Award(deal.game.side_of(deal.bidder), stake if made else -stake, reason)
    wrong_lead = any(finding.rule == "T14" for finding in findings) and not deal.alone
    if wrong_lead and deal.plays[0].seat == deal.game.right_of(deal.dealer):
        outcome.notes.append(
            Message(
                "The dealer's right led, as at many clubs: change {option}?", option=FIRST_LEAD.name
            )
        )
    return outcome


def _result(
    deal: TwentyNineDeal, bidder: str, outcome: Outcome, findings: Sequence[Finding]
) -> tuple[bool, str] | None:
    """Whether the contract was made, and why."""
    game, name = deal.game, deal.setup.name
    bidders = game.side_of(bidder)
    if offence := deciding_offence(deal, findings):
        reason = Message(
            "{name} lost the deal in trick {trick} (P1).",
            name=name(offence.seat),
            trick=offence.trick,
        )
        return offence.seat not in bidders, reason
    if ending := given_up(deal):
        return ending[0] == bidders, ending[1]
    if outcome.target is None:
        winners = [deal.winner(number) for number in deal.hand_of(1)]
        if lost := [n for n, winner in enumerate(winners, 1) if winner not in (None, bidder)]:
            return False, Message(
                "{name} played alone, and lost trick {trick}.", name=name(bidder), trick=lost[0]
            )
        return (
            None
            if None in winners
            else (True, Message("{name} took every trick alone.", name=name(bidder)))
        )
    taken, team = outcome.points[bidders], deal.setup.side_name(bidders)
    if taken >= outcome.target:
        return True, Message(
            "{team} took {taken} and needed {target}.",
            team=team,
            taken=taken,
            target=outcome.target,
        )
    most = deal.auction.bids[-1] - outcome.points[game.other_side(bidders)]
    if most == taken:
        return False, Message(
            "{team} took {taken} and needed {target}.",
            team=team,
            taken=taken,
            target=outcome.target,
        )
    if most < outcome.target:
        return False, Message(
            "{team} could take {most} at most, and needed {target}.",
            team=team,
            most=most,
            target=outcome.target,
        )
    return None


def _unrevealed_suit(deal: TwentyNineDeal) -> Iterator[Question]:
    if (since := deal.trumps_from) and deal.reveal is None:
        name = deal.setup.name(since.seat)
        sentence = Message(
            "Which suit was turned up when {name} asked in trick {trick}?",
            name=name,
            trick=since.trick,
        )
        yield Question("trump", sentence, since.trick, since.seat)


def _annulments(deal: TwentyNineDeal) -> Iterator[str]:
    if deal.auction.passed_out:
        yield Message("everyone passed")
    grounds = deal.setup.rule(ANNUL).split()
    if grounds == [ANNUL.default] or deal.alone:
        return
    if "unrevealed" in grounds and deal.played_out and deal.trumps_from is None:
        yield Message("trumps were never shown")
    if "no-trumps" in grounds and defenders_had_no_trump(deal):
        yield Message("the defenders had no trump")
    for seat in deal.game.seats:
        name, hand = deal.setup.name(seat), whole_hand(deal, seat)
        if (
            "no-points" in grounds
            and hand
            and not any(p.card and deal.game.points(p.card) for p in hand)
        ):
            yield Message("{name} had no points", name=name)
        jacks = [
            card for card, play in deal.played.items() if play.seat == seat and card.rank == "J"
        ]
        if "four-jacks" in grounds and len(jacks) == 4:
            yield Message("{name} had all four jacks", name=name)
