"""A child's own path through the exercises and games, and the farm that grows as they play."""
