import pytest


@pytest.mark.opconform("py:kernels.py,checks=all", specs="specs")
def test_kernel(conforms):
    conforms()
