"""Graph algorithms, the Laplacian spectrum and skill routing."""
