"""Seeded properties of our readers: any input gives a result or a clear error, and what we write reads back equal."""

import copy
import io
import json
import math
import random
import struct
from pathlib import Path

import numpy as np
import pytest
from support.built_results import finding, run

from opconform import dtypes, literals, load_results, yamlfile
from opconform.cases.written import written_cases
from opconform.errors import OpconformError
from opconform.gate.baseline import Baseline, read_baseline
from opconform.gate.update import updated
from opconform.gate.write import write_baseline
from opconform.report.files import write_outputs
from opconform.spec.catalogue import SHIPPED, Catalogue
from opconform.worker import wire

RELEASED = Path(__file__).parents[1] / "released/format-1"
TRIES = 150
WORDS = [
    "",
    " ",
    "a: b",
    "#",
    "- x",
    "no",
    "null",
    "1e5",
    "'",
    '"',
    "\\",
    "\n",
    "\t",
    "\x85",
    "\u2028",
    "我",
    "🙂",
    "[",
    "*",
]
ODD_VALUES = [None, True, 0, -1, 2**70, 10**400, 1.5, "nan", "float32", [], [[]], [None], {}, {"x": 1}, *WORDS]


def places(data, place=()):
    yield place
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(value, (*place, key))


def at(data, place):
    return at(data[place[0]], place[1:]) if place else data


def mutated(data, rng):
    """One part is left out, or replaced by an odd value or by another part."""
    data = copy.deepcopy(data)
    every = list(places(data))
    # Each key is as likely as another, however long the lists under it are.
    kinds = {
        tuple(step if isinstance(step, str) else 0 for step in place): place for place in rng.sample(every, len(every))
    }
    *above, key = rng.choice([place for place in kinds.values() if place])
    if rng.random() < 0.2:
        del at(data, above)[key]
    else:
        at(data, above)[key] = copy.deepcopy(rng.choice([rng.choice(ODD_VALUES), at(data, rng.choice(every))]))
    return data


def damaged(raw, rng):
    start = rng.randrange(len(raw))
    end = rng.choice([start, start + 1, start + rng.randrange(40), len(raw)])
    return raw[:start] + rng.choice([b"", rng.randbytes(2), rng.choice(WORDS).encode(), b"[" * 5000]) + raw[end:]


def refusals(path, raw, data, read, seed):
    """Reads broken copies of a file, and counts those refused. JSON is YAML too."""
    rng, count = random.Random(seed), 0
    for _ in range(TRIES):
        broken = (
            damaged(raw, rng) if rng.random() < 0.3 else json.dumps(mutated(data, rng), ensure_ascii=False).encode()
        )
        path.write_bytes(broken)
        try:
            read()
        except OpconformError as error:
            # A place, then the cause.
            assert ": " in str(error)
            count += 1
    return count


@pytest.mark.parametrize("op", ["prelu", "clip", "bincount", "guarded_by_epsilon"])
def test_a_broken_spec_is_read_or_refused(tmp_path, op):
    (source,) = SHIPPED.rglob(f"{op}.yaml")

    def read():
        catalogue = Catalogue([tmp_path])
        return catalogue[op].pattern or written_cases(catalogue[op])

    assert 0 < refusals(tmp_path / source.name, source.read_bytes(), yamlfile.read(source).data, read, op) < TRIES


@pytest.mark.parametrize("version", [1, 2])
def test_a_broken_baseline_is_read_or_refused(tmp_path, version):
    source, path = RELEASED / "baseline.yaml", tmp_path / "known.yaml"
    if version == 2:
        source = tmp_path / "new.yaml"
        write_baseline(source, Baseline(), updated(Baseline(), run(finding(), finding("add")))[0], {})
    assert 0 < refusals(path, source.read_bytes(), yamlfile.read(source).data, lambda: read_baseline(path), 0) < TRIES


@pytest.mark.parametrize("version", [1, 2])
def test_broken_results_are_reported_or_refused(tmp_path, version):
    raw = (RELEASED / "results.json").read_bytes() if version == 1 else run(finding()).model_dump_json().encode()
    path = tmp_path / "results.json"

    def read():
        write_outputs(load_results(path), tmp_path / "out")

    assert 0 < refusals(path, raw, json.loads(raw), read, 0) < TRIES


def any_text(rng):
    return "".join(rng.choices(WORDS, k=rng.randint(1, 4)))


def test_baselines_and_results_read_back_equal(tmp_path):
    rng = random.Random(0)
    for number in range(30):
        results = run(finding(script=any_text(rng)), finding("add"))
        write_outputs(results, tmp_path)
        assert load_results(tmp_path) == results
        baseline, _ = updated(Baseline(), results)
        for name, entry in baseline.findings.items():
            baseline.findings[name] = entry.model_copy(update={"reason": f"x{any_text(rng)}x"})
        write_baseline(path := tmp_path / f"{number}.yaml", Baseline(), baseline, {})
        again = read_baseline(path).findings
        assert again.keys() == baseline.findings.keys()
        for name, entry in baseline.findings.items():
            assert again[name].model_dump(exclude={"example"}) == entry.model_dump(exclude={"example"})
            assert [x.data for x in again[name].example.inputs] == [x.data for x in entry.example.inputs]


def any_array(dtype, rng):
    """Any bit pattern of the dtype."""
    shape = rng.integers(0, 4, rng.integers(0, 4))
    kind = dtypes.NUMPY[dtype]
    top = 2 if dtype == "bool" else 16 if dtype.endswith("int4") or dtype.startswith("float4") else 256
    return rng.integers(0, top, math.prod(shape) * kind.itemsize, np.uint8).view(kind).reshape(shape)


@pytest.mark.parametrize("dtype", dtypes.NAMES)
def test_tensors_read_back_equal_from_json_and_from_frames(dtype):
    rng = np.random.default_rng(0)
    for _ in range(30):
        array, payload = any_array(dtype, rng), wire.Payload()
        scalars = json.loads(json.dumps(literals.to_scalars(array), allow_nan=False))
        again = literals.from_scalars(scalars, list(array.shape), dtype)
        is_nan = np.array([item == "nan" for item in scalars], bool).reshape(array.shape)
        assert (again.dtype, again[~is_nan].tobytes()) == (array.dtype, array[~is_nan].tobytes())
        assert literals.to_scalars(again) == scalars
        header, buffers = read_frame(wire.frame({"tensors": [payload.add(array), payload.add(array)]}, payload))
        for sent in (wire.tensor(reference, buffers) for reference in header["tensors"]):
            assert (sent.dtype, sent.shape, sent.tobytes()) == (array.dtype, array.shape, array.tobytes())


@pytest.mark.parametrize("dtype", dtypes.NAMES)
def test_any_literal_is_a_tensor_or_a_value_error(dtype):
    rng, parsed = random.Random(dtype), 0
    for _ in range(TRIES):
        literal = mutated(rng.choice([[[0, 1], [1, 1]], {"shape": [2, 1], "data": [1, 0], "dtype": dtype}]), rng)
        try:
            array = literals.parse(literal, dtype)
        except ValueError as error:
            assert str(error).endswith((".", "?"))
        else:
            assert array.dtype == dtypes.NUMPY[dtype]
            parsed += 1
    assert 0 < parsed < TRIES


def read_frame(raw):
    stream = io.BytesIO(raw)

    def read(size):
        if len(data := stream.read(size)) < size:
            raise EOFError
        return bytearray(data)

    return wire.read_frame(read)


def test_any_bytes_are_a_frame_or_a_bad_one():
    rng, refused = random.Random(0), 0
    header = json.dumps({"type": "result", "outputs": [{"dtype": "int8", "shape": [2], "offset": 0}]}).encode()
    for _ in range(TRIES):
        text = damaged(header, rng)
        raw = struct.pack("<4sII", b"OPCF", len(text), 2) + text + b"ab"
        try:
            assert isinstance(read_frame(damaged(raw, rng) if rng.random() < 0.3 else raw)[0], dict)
        except (wire.BadFrame, EOFError):
            refused += 1
    assert 0 < refused < TRIES
