"""`onnx:` backends that evaluate a graph one node at a time, in real float arithmetic, and optimise nothing.

-b onnx:support.node_by_node:narrow    rounds every intermediate to its dtype
-b onnx:support.node_by_node:wide      keeps every float in the next wider dtype until it is an output
"""

from types import SimpleNamespace

import numpy as np
import onnx
import onnx.numpy_helper
import onnxruntime as ort
from onnx import TensorProto, helper

WIDER = {TensorProto.FLOAT16: TensorProto.FLOAT, TensorProto.FLOAT: TensorProto.DOUBLE}


def run_node(node, opsets, ir_version, values):
    inputs = {name: values[name] for name in node.input if name}
    ports = [
        helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape) for n, x in inputs.items()
    ]
    outputs = [onnx.ValueInfoProto(name=name) for name in node.output if name]
    model = helper.make_model(
        helper.make_graph([node], "node", ports, outputs), opset_imports=opsets, ir_version=ir_version
    )
    settings = ort.SessionOptions()
    settings.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    settings.intra_op_num_threads = 1
    settings.log_severity_level = 4
    session = ort.InferenceSession(model.SerializeToString(), settings)
    return dict(zip([port.name for port in outputs], session.run(None, inputs), strict=True))


def evaluate(model, feeds, is_wide):
    """Each node runs in its own dtypes, which gives those of its outputs. A wide run then repeats it, if it can."""
    values = {x.name: onnx.numpy_helper.to_array(x) for x in model.graph.initializer} | feeds
    wide = {name: widened(x) for name, x in values.items()}
    for node in model.graph.node:
        if node.op_type == "Constant":
            results = {node.output[0]: onnx.numpy_helper.to_array(node.attribute[0].t)}
        else:
            results = run_node(node, model.opset_import, model.ir_version, values)
        if is_wide:
            kept = run_wide(node, model, wide) or results
            wide |= {name: x.astype(widened(results[name]).dtype) for name, x in kept.items()}
            results = {name: x.astype(results[name].dtype) for name, x in kept.items()}
        values |= results
    return [values[port.name] for port in model.graph.output]


def widened(x):
    code = helper.np_dtype_to_tensor_dtype(x.dtype)
    return x.astype(helper.tensor_dtype_to_np_dtype(WIDER.get(code, code)))


def run_wide(node, model, wide):
    if node.op_type in ("Constant", "BitCast"):
        return None
    copy = onnx.NodeProto()
    copy.CopyFrom(node)
    for attribute in copy.attribute:
        if attribute.name == "to":
            attribute.i = WIDER.get(attribute.i, attribute.i)
    try:
        return run_node(copy, model.opset_import, model.ir_version, wide)
    except Exception:  # ONNX Runtime lacks many kernels in float64.
        return None


def backend(is_wide):
    def prepare(model):
        def run(inputs):
            feeds = {port.name: np.asarray(x) for port, x in zip(model.graph.input, inputs, strict=True)}
            try:
                with np.errstate(all="ignore"):
                    return evaluate(model, feeds, is_wide)
            except Exception as error:
                raise NotImplementedError(str(error)) from None

        return SimpleNamespace(run=run)

    return SimpleNamespace(prepare=prepare)


narrow, wide = backend(False), backend(True)
