"""From guests to their tables in each game."""
