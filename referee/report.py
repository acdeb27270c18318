"""A verdict as plain text."""

from referee.cards import SUIT_NAMES
from referee.rules.setup import Setup
from referee.rules.verdict import DealVerdict, Verdict


def report(verdict: Verdict) -> str:
    setup = verdict.setup
    lines = [setup.game.title]
    for number, deal in enumerate(verdict.deals, 1):
        lines += ["", f"Deal {number}: {contract_of(setup, deal)}"]
        lines += [f"  {line}" for line in _account(setup, deal)]
    score = ", ".join(f"{setup.side_name(side)} {points}" for side, points in verdict.score.items())
    lines += ["", f"Score: {score}"]
    if verdict.winner:
        pending = "" if verdict.final else " (provisional)"
        lines.append(f"Winner: {setup.side_name(verdict.winner)}{pending}")
    return "\n".join(lines)


def contract_of(setup: Setup, deal: DealVerdict) -> str:
    who = setup.name(deal.bidder) if deal.bidder else "no contract"
    parts = [f"{who} bid {deal.bid}" if deal.bid else who]
    parts += [f"for {deal.stake}"] if deal.stake > 1 else []
    parts += [f"{SUIT_NAMES[deal.trump]}s trumps"] if deal.trump in SUIT_NAMES else []
    parts += [f"{setup.name(c.seat)} {c.verb} {c.number or ''}".strip() for c in deal.calls]
    parts += [f"{setup.name(deal.pair)} showed the pair"] if deal.pair else []
    return ", ".join(parts)


def _account(setup: Setup, deal: DealVerdict) -> list[str]:
    lines = [
        f"{f.kind} ({f.rule}{', ' + f.ruling if f.ruling else ''}): {f.sentence}"
        for f in deal.findings
    ]
    lines += [f"count: {deal.count}"] if deal.count else []
    lines += [f"question: {question.sentence}" for question in deal.questions]
    lines += [f"note: {note}" for note in deal.notes]
    moved = [f"{setup.side_name(side)} {by:+}" for side, by in deal.award.items() if by]
    return [*lines, " ".join([deal.reason or "Unfinished.", *moved])]
