"""The solvers behind `Chain`."""
