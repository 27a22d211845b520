"""Running the catalog against a subject."""
