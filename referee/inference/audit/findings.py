"""The findings that an audit weighs, and whether another reading of the deal would have fewer."""

from collections.abc import Sequence

from referee.errors import ImpossibleError
from referee.events import Event, Offence
from referee.rules.deal import Deal
from referee.rules.judge import replay, suspicions
from referee.rules.setup import Setup
from referee.rules.verdict import Finding


def findings_of(deal: Deal) -> list[Finding]:
    """Those that rest on the cards, whether or not they are in doubt."""
    return [
        suspicion
        for suspicion in suspicions(deal)
        if isinstance(suspicion, Finding) and suspicion.kind is not Offence.REPORTED
    ]


def has_fewer_findings(setup: Setup, lines: Sequence[Event], than: int) -> bool:
    """Order in a last trick is left out, as the lines have it arranged to suit its leader (P8)."""
    try:
        findings = findings_of(replay(setup, lines))
    except ImpossibleError:
        return False
    out_of_turn = [finding for finding in findings if finding.kind is Offence.OUT_OF_TURN]
    forgiven = [finding for finding in out_of_turn if finding.trick % setup.game.hand == 0]
    return len(findings) - len(forgiven) < than


def is_a_lead(deal: Deal, finding: Finding) -> bool:
    return finding.offending.order == deal.lead_to(finding.trick).order
