"""JAX's own ops, under jit, with 64-bit types on."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import jax
import numpy as np

from opconform.worker.adapter import ALL_PASSES, Adapter, Array, RunFunction, Tensor, read_options
from opconform.worker.framework import Framework
from opconform.worker.native_adapter import native_adapter

# Those that only optimise, so that a program still compiles without them.
_XLA_PASSES = ("algsimp", "constant_folding", "cse", "reshape-mover", "transpose-folding", "dot-merger", "fusion")


def to_tensor(array: Array) -> Tensor:
    return jax.numpy.asarray(array)


def jitted(function: Callable[..., list[Tensor]], example: list[Array], device: str) -> RunFunction:
    # Without this, JAX narrows every 64-bit array to 32 bits.
    jax.config.update("jax_enable_x64", True)
    if device != "cpu":
        # On a GPU or a TPU, JAX documents that it rounds the operands of float32 products to fewer bits by default.
        jax.config.update("jax_default_matmul_precision", "highest")
    with jax.default_device(jax.devices(device)[0]):
        compiled = jax.jit(function).lower(*example).compile()
    return lambda arrays: [np.asarray(result) for result in compiled(*arrays)]


def compiled_graph(
    function: Callable[..., list[Tensor]], example: list[Array], device: str, disabled: list[str]
) -> RunFunction:
    if disabled:
        return _without(disabled, function, example, device)
    run = jitted(function, example, device)
    return lambda arrays: run(arrays)


def _without(
    passes: list[str], function: Callable[..., list[Tensor]], example: list[Array], device: str
) -> RunFunction:
    """With some of XLA's passes off. Without jit, each op is compiled by itself."""
    jitted(list, [], device)
    if ALL_PASSES not in passes:
        with jax.default_device(jax.devices(device)[0]):
            function = jax.jit(function).lower(*example).compile({"xla_disable_hlo_passes": ",".join(passes)})

    def run(arrays: list[Array]) -> list[Array]:
        with jax.default_device(jax.devices(device)[0]):
            return [np.asarray(result) for result in function(*map(to_tensor, arrays))]

    return run


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, device="cpu")
    try:
        jax.devices(options["device"])
    except RuntimeError as error:
        raise ValueError(f"JAX cannot use the device {options['device']!r}: {error}") from None
    # With JAX's own frames cut from a traceback, a TypeError of JAX's would read as a fault of ours.
    jax.config.update("jax_traceback_filtering", "off")
    framework = Framework("jax", "jax", to_tensor)
    return native_adapter(
        jax.__version__,
        framework,
        jitted,
        options,
        compiled_graph,
        pack=32,
        graphs=0.125,
        passes=[ALL_PASSES, *_XLA_PASSES],
        details=options if options["device"] == "cpu" else {**options, "matmul precision": "highest"},
        liberties=["flush-to-zero", "narrow-accumulator"],
    )
