"""A script is its binding cut down to one case, so it has to give just what the worker gives."""

import json
import pickle
import subprocess
import sys

import numpy as np
import pytest
from support.installed import needs
from support.processes import worker_session

from opconform.cases.written import written_cases
from opconform.findings.reproducers.python_calls import named_inputs
from opconform.findings.reproducers.python_source import model_source
from opconform.onnx_graph.lower import lower
from opconform.spec.catalogue import Catalogue

RUN_PYTHON = """
import pickle, sys
import numpy as np

for name, source, inputs, outputs in pickle.load(sys.stdin.buffer):
    try:
        exec(source, scope := {"inputs": inputs})
        arguments = [scope["model"], inputs] if "model" in scope else [inputs]
        got = [np.asarray(y) for y in scope["run"](*arguments)]
        assert [(y.dtype, y.shape, y.tobytes()) for y in got] == [(y.dtype, y.shape, y.tobytes()) for y in outputs]
    except Exception as error:
        print(name, repr(error))
"""
RUN_JAVASCRIPT = """
import { readFileSync, writeFileSync } from "node:fs";

const numbers = (tensor) => ({ ...tensor, data: tensor.data.map(Number) });
const text = (tensors) => String(tensors.map(({ shape, data }) => `${shape}: ${data}`));
for (const [index, [name, source, inputs, outputs]] of JSON.parse(readFileSync(0)).entries()) {
  writeFileSync(`${index}.mjs`, `${source}\\nexport { run };`);
  try {
    const { run } = await import(`./${index}.mjs`);
    const got = await run(Object.fromEntries(Object.entries(inputs).map(([key, x]) => [key, numbers(x)])));
    if (text(got) !== text(outputs.map(numbers))) console.log(name, "differs");
  } catch (error) {
    console.log(name, String(error));
  }
}
"""


def scripts(backend, may_run=False):
    """For each op, of the last written case that the backend answers."""
    needs(backend)
    catalogue, found = Catalogue(), []
    with worker_session(backend) as session:
        for spec in filter(session.has_op, (catalogue[name] for name in catalogue.single_ops())):
            cases = filter(session.can_run, reversed(written_cases(spec)))
            replies = ((case, session.run_alone(case)) for case in cases)
            for case, reply in replies:
                if reply.kind == "outputs":
                    source = session.script([case], may_run)[1]
                    source += model_source(lower([case])) if session.hello.takes == "onnx" else ""
                    found.append((spec.op, source, named_inputs(session, [case]), [*map(np.array, reply.outputs)]))
                    break
    assert len(found) > 80
    return found


@pytest.mark.parametrize("backend", ["onnxruntime", "torch"])
@pytest.mark.slow
def test_a_python_script_gives_what_the_worker_gives(backend):
    done = subprocess.run([sys.executable, "-c", RUN_PYTHON], input=pickle.dumps(scripts(backend)), capture_output=True)
    assert (done.returncode, done.stdout.decode()) == (0, "")


@pytest.mark.parametrize("may_run", [False, True])
def test_a_javascript_script_gives_what_the_worker_gives(may_run, tmp_path):
    def tensor(x):
        return {"shape": x.shape, "data": [json.dumps(float(value)) for value in x.flat]}

    rows = [
        (op, source, {name: tensor(x) for name, x in inputs.items()}, [*map(tensor, outputs)])
        for op, source, inputs, outputs in scripts("tfjs-cpu", may_run)
    ]
    (tmp_path / "all.mjs").write_text(RUN_JAVASCRIPT)
    done = subprocess.run(["node", "all.mjs"], input=json.dumps(rows), cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
