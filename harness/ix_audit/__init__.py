"""An audit of IX's Markov chain and HMM code."""
