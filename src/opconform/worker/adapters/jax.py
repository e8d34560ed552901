"""JAX's own ops, under jit, with 64-bit types on."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import jax
import numpy as np

from opconform.worker.adapter import ALL_PASSES, Adapter, Array, RunFunction, Tensor, read_options
from opconform.worker.devices import TF32_CHOICES, TF32_CONVOLUTION, TF32_MATMUL, nvidia_details, tf32_liberties
from opconform.worker.framework import Framework
from opconform.worker.native_adapter import native_adapter

# Those that only optimise, so that a program still compiles without them.
_XLA_PASSES = ("algsimp", "constant_folding", "cse", "reshape-mover", "transpose-folding", "dot-merger", "fusion")


def to_tensor(array: Array) -> Tensor:
    return jax.numpy.asarray(array)


def configure() -> None:
    # Without this, JAX narrows every 64-bit array to 32 bits.
    jax.config.update("jax_enable_x64", True)


JAX = Framework("jax", "jax", to_tensor, set_up=configure)


def jitted(function: Callable[..., list[Tensor]], example: list[Array], device: str, highest: bool) -> RunFunction:
    if highest:
        jax.config.update("jax_default_matmul_precision", "highest")
    with jax.default_device(jax.devices(device)[0]):
        compiled = jax.jit(function).lower(*example).compile()
    return lambda arrays: [np.asarray(result) for result in compiled(*arrays)]


def compiled_graph(
    function: Callable[..., list[Tensor]], example: list[Array], device: str, highest: bool, disabled: list[str]
) -> RunFunction:
    if disabled:
        return _without(disabled, function, example, device)
    run = jitted(function, example, device, highest)
    return lambda arrays: run(arrays)


def _without(
    passes: list[str], function: Callable[..., list[Tensor]], example: list[Array], device: str
) -> RunFunction:
    """With some of XLA's passes off. Without jit, each op is compiled by itself."""
    if ALL_PASSES not in passes:
        with jax.default_device(jax.devices(device)[0]):
            function = jax.jit(function).lower(*example).compile({"xla_disable_hlo_passes": ",".join(passes)})

    def run(arrays: list[Array]) -> list[Array]:
        with jax.default_device(jax.devices(device)[0]):
            return [np.asarray(result) for result in function(*map(to_tensor, arrays))]

    return run


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, device="cpu", tf32=TF32_CHOICES)
    try:
        device = jax.devices(options["device"])[0]
    except RuntimeError as error:
        raise ValueError(f"JAX cannot use the device {options['device']!r}: {error}") from None
    # With JAX's own frames cut from a traceback, a TypeError of JAX's would read as a fault of ours.
    jax.config.update("jax_traceback_filtering", "off")
    configure()
    details, tf32 = {"device": options["device"]}, []
    if device.platform != "cpu":
        details |= {**nvidia_details(), "gpu": device.device_kind}
        if "NVIDIA" in device.device_kind:
            tf32 = tf32_liberties(options["tf32"], TF32_MATMUL, TF32_CONVOLUTION)
    # By default other devices round the operands of float32 products too, to precisions that cannot be declared.
    highest = device.platform != "cpu" and not tf32
    return native_adapter(
        jax.__version__,
        JAX,
        jitted,
        {"device": options["device"], "highest": highest},
        compiled_graph,
        pack=32,
        graphs=0.125,
        passes=[ALL_PASSES, *_XLA_PASSES],
        details={**details, "matmul precision": "highest"} if highest else details,
        liberties=["flush-to-zero", "narrow-accumulator", *tf32],
    )
