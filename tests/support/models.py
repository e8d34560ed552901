"""Models for tests of --model, and a way to audit them."""

import numpy as np
import onnx
import onnx.numpy_helper
import onnx.parser

from opconform.engine.make_plan import make_plan
from opconform.engine.run import RunOptions, run

# ONNX Runtime with no optimiser, after `rewrite(model)` has planted a fault.
REWRITING_BACKEND = """
import onnx, onnx.helper, onnx.numpy_helper, onnxruntime

def scale(model, node, factor):
    name, node.output[0] = node.output[0], node.output[0] + "_before"
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(factor), name + "_factor"))
    scaled = onnx.helper.make_node("Mul", [node.output[0], name + "_factor"], [name])
    model.graph.node.insert(list(model.graph.node).index(node) + 1, scaled)

def fused(model, first, second):
    makers = {node.output[0]: node.op_type for node in model.graph.node}
    hidden = makers.keys() - {info.name for info in model.graph.output}
    return [n for n in model.graph.node if n.op_type == second and n.input[0] in hidden and makers[n.input[0]] == first]

class prepare:
    def __init__(self, model):
        rewrite(model)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def run(self, inputs):
        return self.session.run(None, dict(zip([port.name for port in self.session.get_inputs()], inputs)))
"""


def rewriting(backend, body):
    """`backend` is the fixture, and `body` one line that changes `model`."""
    return backend(f"{REWRITING_BACKEND}\ndef rewrite(model):\n    {body}\n").replace("py:", "onnx:")


def audit(choice, jobs=1, **settings):
    return run(make_plan(backends=[choice], **{"depth": "quick", **settings}), RunOptions(jobs))


def saved(folder, graph, weights=None, opsets='"" : 17', name="model"):
    model = onnx.parser.parse_model(f"<ir_version: 8, opset_import: [{opsets}]>\n{graph}")
    model.graph.initializer.extend(onnx.numpy_helper.from_array(x, key) for key, x in (weights or {}).items())
    onnx.save(model, folder / f"{name}.onnx")
    return folder / f"{name}.onnx"


def deep_network(folder, layers=8, middle="m = Identity({x})", quantised=False, width=32):
    """Residual layers with a normalization each. `middle` comes after half of them, and makes `m` of `{x}`."""
    rng, lines, last = np.random.default_rng(0), [], "x"
    weights = {"gain": np.ones(width, np.float32), "step": np.float32(0.01)}
    for i in range(layers):
        if quantised:
            weights[f"w{i}"] = rng.integers(-30, 30, (width, width)).astype(np.int8)
            lines += [
                f"q{i}, s{i}, z{i} = DynamicQuantizeLinear({last})",
                f"n{i} = MatMulInteger(q{i}, w{i}, z{i})",
                f"f{i} = Cast<to = 1>(n{i})",
                f"u{i} = Mul(s{i}, step)",
                f"p{i} = Mul(f{i}, u{i})",
            ]
        else:
            weights[f"w{i}"] = (rng.standard_normal((width, width)) / width**0.5).astype(np.float32)
            lines.append(f"p{i} = MatMul({last}, w{i})")
        lines += [f"t{i} = Tanh(p{i})", f"r{i} = Add(t{i}, {last})", f"h{i} = LayerNormalization(r{i}, gain)"]
        last = f"h{i}"
        if i == layers // 2:
            lines.append(middle.format(x=last))
            last = "m"
    body = "\n".join([*lines, f"y = Identity({last})"])
    return saved(folder, f"net (float[64, {width}] x) => (float[64, {width}] y) {{ {body} }}", weights)
