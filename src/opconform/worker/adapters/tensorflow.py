"""TensorFlow's raw ops, run eagerly. A graph of them runs as a tf.function."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

import tensorflow as tf

from opconform.worker.adapter import ALL_PASSES, Adapter, Array, Program, RunFunction, Tensor, Unsupported, read_options
from opconform.worker.devices import TF32_CONVOLUTION, TF32_MATMUL, nvidia_details, tf32_liberties
from opconform.worker.framework import Framework
from opconform.worker.native_adapter import native_adapter

DECLINES = (tf.errors.UnimplementedError,)
_GRAPPLER_PASSES = (
    "constant_folding",
    "shape_optimization",
    "arithmetic_optimization",
    "layout_optimizer",
    "remapping",
    "dependency_optimization",
)
_GRAPPLER_DEFAULTS = {**dict.fromkeys(_GRAPPLER_PASSES), "disable_meta_optimizer": False}


def dtype_of(array: Array) -> tf.DType:
    if array.dtype.kind == "V" and not hasattr(tf.dtypes.experimental, name := array.dtype.name) and name != "bfloat16":
        raise Unsupported(f"TensorFlow has no {name}", dtypes=True)
    return tf.as_dtype(array.dtype)


def to_tensor(array: Array) -> Tensor:
    return tf.constant(array, dtype_of(array))


def decline_nibbles(ports: list[Tensor]) -> None:
    """For compilers, which keep two 4-bit elements in a byte where the Python API has one."""
    if any(port.dtype.name in ("int4", "uint4", "float4_e2m1fn") for port in ports):
        raise NotImplementedError("the Python API cannot pass 4-bit dtypes")


def eager(function: Callable[..., list[Tensor]], example: list[Array], device: str) -> RunFunction:
    def run(arrays: list[Array]) -> list[Array]:
        with tf.device(device):
            return [result.numpy() for result in function(*[to_tensor(x) for x in arrays])]

    return run


def traced(
    function: Callable[..., list[Tensor]], example: list[Array], device: str, disabled: list[str]
) -> RunFunction:
    """As a tf.function, which Grappler optimises."""
    if disabled:
        switched_off = {"disable_meta_optimizer": True} if ALL_PASSES in disabled else dict.fromkeys(disabled, False)
        tf.config.optimizer.set_experimental_options(switched_off)
    with tf.device(device):
        concrete = tf.function(function, autograph=False).get_concrete_function(*[to_tensor(x) for x in example])

    def run(arrays: list[Array]) -> list[Array]:
        with tf.device(device):
            return [result.numpy() for result in concrete(*[to_tensor(x) for x in arrays])]

    return run


def configure() -> None:
    """One thread, and no moving of ops to another device."""
    tf.config.threading.set_intra_op_parallelism_threads(1)
    tf.config.threading.set_inter_op_parallelism_threads(1)
    tf.config.set_soft_device_placement(False)


TENSORFLOW = Framework("tensorflow", "tf.raw_ops", to_tensor, by_keyword=True, set_up=configure)


def use_device(device: str) -> None:
    """Checks that the device is there, and stops TensorFlow from moving ops off it."""
    configure()
    present = [each.name.removeprefix("/device:") for each in tf.config.list_logical_devices()]
    if device.upper() not in present and f"{device.upper()}:0" not in present:
        raise ValueError(f"TensorFlow sees no device {device!r}. It sees: {', '.join(present)}.")


def on_device(options: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The details to report, and the liberties that the device brings."""
    use_device(options["device"])
    if not options["device"].upper().startswith("GPU"):
        return dict(options), []
    return {**options, **nvidia_details()}, tf32_liberties("own", TF32_MATMUL, TF32_CONVOLUTION)


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, device="CPU")
    details, tf32 = on_device(options)
    adapter = native_adapter(
        tf.__version__,
        TENSORFLOW,
        eager,
        options,
        traced,
        liberties=["flush-to-zero", "narrow-accumulator", *tf32],
        details=details,
        declines=DECLINES,
        graphs=0.25,
        passes=[ALL_PASSES, *_GRAPPLER_PASSES],
    )

    def prepare(program: Program) -> RunFunction:
        # Grappler's options belong to the process, and it reads them when a function first runs.
        if program.graph_outputs:
            tf.config.optimizer.set_experimental_options(_GRAPPLER_DEFAULTS)
        return adapter.prepare(program)

    return replace(adapter, prepare=prepare)
