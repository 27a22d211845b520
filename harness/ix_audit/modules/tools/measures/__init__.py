"""What relates several calls of a tool."""
