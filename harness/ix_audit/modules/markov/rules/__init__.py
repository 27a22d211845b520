"""The judge's rules for chains and hidden Markov models; see docs/judge.md."""
