"""Python with the behaviour of IX's Markov chain and HMM code, faults included."""
