"""Which faults IX's unit tests would miss, and the tests that would catch them."""
