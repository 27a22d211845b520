"""Reading a user's chain, HMM or quality history, and saying what is wrong with it."""
