"""K-means, DBSCAN, Gaussian mixtures and the silhouette."""
