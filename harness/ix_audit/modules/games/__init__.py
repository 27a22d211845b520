"""Games, auctions, bandits, Q-learning, evolution and grammar weights."""
