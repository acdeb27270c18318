"""From pictures to evidence: the cards, backs, call cards and arms that each one shows."""
