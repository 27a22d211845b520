from tests.judge.calls import ruling_on_ix


def test_a_backward_value_that_underflows_and_grows_again():
    args = {
        "initial": [0, 0, 1],
        "transition": [[0.1, 0, 0.9], [0, 1, 0], [0.5, 0, 0.5]],
        "emission": [[1, 0, 0], [0.002, 0.997, 0.001], [0.2, 0.08, 0.72]],
        "observations": [1] * 230 + [0] * 34 + [2] * 94,
    }
    assert ruling_on_ix("hmm.backward", **args).cause == "beyond-double-range"
