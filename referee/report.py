"""A verdict as plain text."""

from collections.abc import Iterator

from referee.cards import SUIT_NAMES
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict


def report(verdict: Verdict) -> str:
    setup = verdict.setup
    lines = [setup.game.title]
    for number, deal in enumerate(verdict.deals, 1):
        lines += ["", f"Deal {number}: {contract_of(setup.in_deal(number), deal)}"]
        lines += [f"  {line}" for line in _account(setup.in_deal(number), deal)]
    score = ", ".join(f"{setup.side_name(side)} {points}" for side, points in verdict.score.items())
    lines += ["", f"Score: {score}"]
    if verdict.final_score:
        how = "a walkover" if verdict.final_score.is_walkover else "given by a person"
        lines.append(f"The result was {how}.")
    elif verdict.stop:
        lines.append(f"The match was {verdict.stop}.")
    if verdict.winner:
        pending = "" if verdict.final else " (provisional)"
        lines.append(f"Winner: {setup.side_name(verdict.winner)}{pending}")
    return "\n".join(lines)


def contract_of(setup: Setup, deal: DealVerdict) -> str:
    who = setup.name(deal.bidder) if deal.bidder else "no contract"
    parts = [f"{who} bid {deal.bid}" if deal.bid else who]
    if deal.stake > 1:
        parts.append(f"for {deal.stake}")
    if deal.trump in SUIT_NAMES:
        parts.append(f"{SUIT_NAMES[deal.trump]}s trumps")
    for call in deal.calls:
        parts.append(f"{setup.name(call.seat)} {call.verb} {call.number or ''}".strip())
    if deal.pair:
        parts.append(f"{setup.name(deal.pair)} showed the pair")
    return ", ".join(parts)


def _account(setup: Setup, deal: DealVerdict) -> Iterator[str]:
    for finding in deal.findings:
        cited = f"{finding.rule}, {finding.ruling}" if finding.ruling else finding.rule
        yield f"{finding.kind} ({cited}): {finding.sentence}"
    if deal.count:
        yield f"count: {deal.count}"
    yield from (f"question: {question.sentence}" for question in deal.questions)
    yield from (f"note: {note}" for note in deal.notes)
    moved = [f"{setup.side_name(side)} {change:+}" for side, change in deal.award.items() if change]
    yield " ".join([deal.reason or "Unfinished.", *moved])
