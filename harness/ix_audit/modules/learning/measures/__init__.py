"""What relates several calls."""
