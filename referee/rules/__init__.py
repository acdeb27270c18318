"""What every trick game shares. Each game's own rules are a `Variant`, in `referee.games`."""
