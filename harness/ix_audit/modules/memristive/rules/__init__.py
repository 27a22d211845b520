"""What counts as a right answer of each operation."""
