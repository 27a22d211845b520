"""IX's Markov chains and hidden Markov models, with the tools and the code that use them."""
