import numpy as np


def summary(data):
    return {
        "mean": np.mean(data),
        "std_dev": np.std(data),
        "variance": np.var(data),
        "median": np.median(data),
        "min": min(data),
        "max": max(data),
        "count": len(data),
    }


PEERS = {"stats.variance": lambda x: np.var(x), "handler.stats": summary}
