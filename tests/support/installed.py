"""What a test does when something that it needs is not installed."""

import os

import pytest

from opconform.backends import registry


def absent(reason):
    """Skips the test, except in CI, where everything has to be there."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def needs(*backends):
    for name in backends:
        known = registry.known_backends()[name]
        if not registry.is_installed(known):
            absent(f"{name} is not installed: {registry.install_hint(known)}")


REWRITERS = ("onnxscript", "onnxoptimizer", "onnxsim", "onnxslim")
"""The shipped backends that take graphs only."""
ROUTES = ("torch-onnx", "torch-compile", "executorch", "tf2onnx", "openvino-torch", "tvm-torch", "tvm-tflite", "iree")
"""The shipped converters."""
