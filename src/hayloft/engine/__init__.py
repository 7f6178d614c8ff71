"""What a game is: the protocol, moves, records, and playing one out. Standard library only."""
