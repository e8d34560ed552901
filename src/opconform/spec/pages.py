"""Where each standard documents an op."""

from urllib.parse import quote

from opconform.spec.spec import HOME, Spec

# Functions that have no page, each with the page that describes them.
_DESCRIBED_BY = {
    "torch": {
        **{
            name: f"nn.functional.{name}"
            for name in ("celu", "relu", "selu", "threshold", "log_softmax", "pixel_shuffle", "pixel_unshuffle")
        },
        "native_dropout": "nn.functional.dropout",
        "native_layer_norm": "nn.functional.layer_norm",
        "index_put": "Tensor.index_put_",
        "gru": "nn.GRU",
        "lstm": "nn.LSTM",
        "rnn_tanh": "nn.RNN",
    },
    "jax": {"Array.__getitem__": "numpy.ndarray.at", "Array.at": "numpy.ndarray.at"},
}


def pages(spec: Spec) -> dict[str, str]:
    """By standard. An op of a custom ONNX domain has no page."""
    found = {
        standard: address
        for standard, binding in spec.bindings.items()
        if binding.op and not binding.is_custom and (address := _page(standard, binding.op))
    }
    home = found.get("onnx") if spec.onnx_op else found.get("tensorflow") or found.get("torch")
    return {**found, HOME: home} if home else found


def _page(standard: str, op: str) -> str | None:
    name = quote(_DESCRIBED_BY.get(standard, {}).get(op, op), safe="")
    match standard:
        case "onnx":
            return f"https://onnx.ai/onnx/operators/onnx__{name}.html"
        case "tensorflow":
            path = f"raw_ops/{name}" if name[0].isupper() else name.replace(".", "/")
            return f"https://www.tensorflow.org/api_docs/python/tf/{path}"
        case "torch" if name.startswith("ops.") or name.endswith("__"):
            return "https://docs.pytorch.org/docs/stable/tensors.html"
        case "torch":
            return f"https://docs.pytorch.org/docs/stable/generated/torch.{name}.html"
        case "jax":
            return f"https://docs.jax.dev/en/latest/_autosummary/jax.{name}.html"
        case "tfjs":
            return f"https://js.tensorflow.org/api/latest/#{name}"
    return None
