"""TensorFlow's raw ops, compiled by XLA."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import tensorflow as tf

from opconform.worker.adapter import Adapter, Array, RunFunction, Tensor, read_options
from opconform.worker.adapters.tensorflow import DECLINES, TENSORFLOW, decline_nibbles, on_device, to_tensor
from opconform.worker.native_adapter import native_adapter


def compiled(function: Callable[..., list[Tensor]], example: list[Array], device: str) -> RunFunction:
    with tf.device(device):
        jitted = tf.function(function, jit_compile=True, autograph=False)
        concrete = jitted.get_concrete_function(*[to_tensor(x) for x in example])
    decline_nibbles(concrete.inputs + concrete.outputs)

    def run(arrays: list[Array]) -> list[Array]:
        with tf.device(device):
            return [result.numpy() for result in concrete(*[to_tensor(x) for x in arrays])]

    return run


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, device="CPU")
    details, tf32 = on_device(options)
    return native_adapter(
        tf.__version__,
        TENSORFLOW,
        compiled,
        options,
        pack=32,
        graphs=0.125,
        liberties=["flush-to-zero", *tf32],
        details=details,
        declines=DECLINES,
    )
