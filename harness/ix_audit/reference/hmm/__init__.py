"""The solvers behind `Hmm`."""
