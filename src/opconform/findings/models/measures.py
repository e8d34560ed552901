"""How far a model's outputs are off, and how that error grows along the graph."""

import numpy as np
import onnx

from opconform import dtypes
from opconform.dtypes import Array, Mask
from opconform.findings.models.experiments import PartExperiments, errors, is_comparable
from opconform.judge.overflow import ORDINARY
from opconform.results.model_records import GrowthPoint, OutputError
from opconform.trials.trial import Trial
from opconform.user_models.cuts import Cuts
from opconform.user_models.flatten import reads

_CHECKPOINTS = 16
_LARGEST_CHECKPOINT = 2**21
# An output is tight if what is allowed is usually under this share of its size. A fault of 1% in one node then shows.
_TIGHT = 2e-4


def _number(value: float) -> float | str:
    return float(f"{value:.3g}") if np.isfinite(value) else "inf"


def output_errors(trial: Trial) -> list[OutputError]:
    """The one that is furthest past what is allowed comes first."""
    if not is_comparable(trial):
        return []
    found = []
    for name, want, (off, allowed) in zip(
        trial.case.node.output_names, trial.expectation.outputs, errors(trial), strict=True
    ):
        if off.size and not np.all(want.out.unspecified):
            worst, values = int(off.argmax()), np.abs(want.value.astype(np.float64))
            with np.errstate(all="ignore"):
                ratio = float(np.max(off / allowed, initial=0, where=off > 0))
            record = OutputError(
                name=name,
                error=_number(off.flat[worst]),
                allowed=_number(allowed.flat[worst]),
                largest=_number(np.max(values, initial=0, where=np.isfinite(values))),
                elements=off.size,
                beyond=int(np.count_nonzero(off > allowed)),
            )
            found.append((ratio, record))
    return [record for _, record in sorted(found, key=lambda pair: -pair[0])]


def is_tight(trial: Trial) -> bool:
    """Whether a small fault anywhere in the model would have shown in its outputs."""

    def is_sharp(value: Array, allowed: Array, is_open: Mask) -> bool:
        finite = np.isfinite(value) & np.logical_not(is_open)
        return bool(finite.any()) and np.median(allowed[finite]) <= _TIGHT * np.sqrt(np.mean(value[finite] ** 2))

    pairs = zip(trial.expectation.outputs, errors(trial), strict=True)
    with np.errstate(all="ignore"):
        return all(
            dtypes.is_float(want.dtype) and is_sharp(want.value, allowed, want.out.unspecified)
            for want, (_, allowed) in pairs
        )


def _checkpoints(cuts: Cuts) -> list[tuple[int, onnx.NodeProto]]:
    """In each stretch of the graph, the node after which the fewest tensors are live. No fusion spans such a place."""
    nodes = [cuts.nodes[position] for position in cuts.ancestors(cuts.whole.outputs)]
    last_use = {name: place for place, node in enumerate(nodes) for name in reads(node)}
    live: set[str] = set()
    candidates = []
    for place, node in enumerate(nodes):
        live = {name for name in (*live, *node.output) if last_use.get(name, place) > place}
        stored = cuts.trace.stored.get(node.output[0])
        is_activation = stored and stored.real and not stored.constant and stored.dtype in dtypes.FLOATS
        if stored and is_activation and 0 < stored.size <= _LARGEST_CHECKPOINT:
            candidates.append((len(live), -place))
    stretches = np.array_split(np.array(candidates).reshape(-1, 2), _CHECKPOINTS)
    places = [-min(stretch.tolist())[1] for stretch in stretches if len(stretch)]
    return [(place, nodes[place]) for place in places]


def growth(experiments: PartExperiments) -> list[GrowthPoint]:
    """From one more run, in which some tensors along the way are outputs too."""
    cuts, chosen = experiments.cuts, _checkpoints(experiments.cuts)
    cut = cuts.only(cuts.whole, [node.output[0] for _, node in chosen])
    rough = experiments.answer(cut) if len(chosen) > 1 else None
    if rough is None or not is_comparable(rough):
        return []
    trial = experiments.judged(cut, rough.case, rough.reply)
    points = []
    for (place, node), want, (off, allowed) in zip(chosen, trial.expectation.outputs, errors(trial), strict=True):
        counted = (np.abs(want.value) < ORDINARY) & np.isfinite(off) & np.isfinite(allowed)
        if size := float(np.max(np.abs(want.value), initial=0, where=counted)):
            error, most = (float(f"{np.max(x, initial=0, where=counted) / size:.3g}") for x in (off, allowed))
            points.append(GrowthPoint(node=node.name, position=place + 1, error=error, allowed=most))
    return points
