"""The crate memristive-markov: Markov chains of variable order whose transitions remember use."""
