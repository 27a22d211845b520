"""What counts as a right answer about a graph or a plan."""
