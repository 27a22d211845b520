import numpy as np


def svd(a):
    u, values, v_transposed = np.linalg.svd(a, full_matrices=False)
    return {"u": u, "singular_values": values, "v": v_transposed.T}


PEERS = {"linalg.inverse": lambda a: np.linalg.inv(a), "svd.svd": svd}
