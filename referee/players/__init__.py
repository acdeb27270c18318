"""The club's players: who they are, their matches and ratings, and their seasons."""
