"""Runs an op's cases with as few compilations, and as few deaths, as will give every case its own verdict."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from opconform import dtypes
from opconform.backends.session import Reply, Session
from opconform.cases.case import Case, Node
from opconform.judge.expect import Expectation
from opconform.trials.runs import split_reply
from opconform.trials.trial import Trial, judge_reply

ExpectationBatch = list[Expectation]
ExpectationPack = list[ExpectationBatch]
Expect = Callable[[Sequence[Case]], ExpectationBatch]
"""The expectations of those cases that are valid."""

_BATCHES_A_REQUEST = 96
# A model's real tensors can be large, and a frame has a limit. So many bytes count as one more batch.
_BYTES_A_BATCH = 2**21
_BULK_A_PACK = 16
_PARTS = 4
_DECLINES_OF_AN_OP, _SAME_START = 10, 80
_COMMON_DTYPES = frozenset(("bool", "uint8", *dtypes.SIGNED, *dtypes.FLOATS))
# A death costs a restart, of seconds. After this many, cases that have all the same rules in play are skipped.
_DEATHS_IN_A_DTYPE = 3
_DEATHS_IN_ALL = 9
_DEATHS_TO_CONFIRM = 2
_PACK_DEATHS = 2
# Deaths that need earlier calls point to no kind of case. If they pass this many, and one more for so many
# trials, the rest of the op is skipped.
_UNSTEADY_DEATHS = 4
_TRIALS_A_DEATH = 50


@dataclass
class TrialResults:
    trials: list[Trial] = field(default_factory=list)
    declined: list[tuple[Case, Reply]] = field(default_factory=list)
    """Cases that were never worked out or sent, since the backend lacks their dtypes."""
    skipped: int = 0
    unsteady: list[tuple[Expectation, Reply]] = field(default_factory=list)
    """Deaths and device errors that did not recur in a fresh worker. The case's trial is the one from there."""
    failed_packs: list[Reply] = field(default_factory=list)
    """For each pack that was refused, died or gave no tensors. Its cases' trials are from later, smaller packs."""


def run_cases(session: Session, cases: Sequence[Case], expect: Expect, packed: bool = True) -> TrialResults:
    """The trials come in the order of the cases."""
    # In a pack an optimiser would see several graphs as one.
    packed = packed and not any(case.node.graph for case in cases[:1])
    outcome = _Packer(session, session.hello.pack if packed else 1).run(cases, expect)
    order = {case: position for position, case in enumerate(cases)}
    outcome.trials.sort(key=lambda trial: order[trial.case])
    return outcome


def _bulk(batch: ExpectationBatch) -> int:
    first = batch[0]
    tensors = (*first.case.inputs, *(output.rounded for output in first.outputs))
    return len(batch) * sum(x.nbytes for x in tensors if x is not None) // _BYTES_A_BATCH


def _packs_of(batches: Sequence[ExpectationBatch], size: int) -> Iterator[ExpectationPack]:
    pack: ExpectationPack = []
    bulk = 0
    for batch in batches:
        if len(pack) == size or bulk >= _BULK_A_PACK:
            yield pack
            pack, bulk = [], 0
        pack.append(batch)
        bulk += _bulk(batch)
    yield pack


def _even(pack: ExpectationPack) -> list[list[Case]]:
    """A pack's batches have to be of one length, so a shorter one repeats its last case."""
    return [[batch[min(run, len(batch) - 1)].case for run in range(max(map(len, pack)))] for batch in pack]


def _is_risky(batch: ExpectationBatch) -> bool:
    """Likely to fail, and so to spoil a pack."""
    first = batch[0]
    tensors = (*first.case.inputs, *(output.value for output in first.outputs))
    return any(each.refusal for each in batch) or any(x is not None and x.size == 0 for x in tensors)


def _float32_first(node: Node) -> tuple[bool, str]:
    return node.dtype != "float32", repr(node.types)


def _has_rare_dtype(node: Node) -> bool:
    return not _COMMON_DTYPES.issuperset(filter(None, (*node.types.values(), *node.outputs)))


class _Packer:
    def __init__(self, session: Session, size: int) -> None:
        self.session, self.size = session, size
        self.outcome = TrialResults()
        self.queue: deque[ExpectationPack] = deque()
        self.working: set[Hashable] = set()
        self.declined: dict[Hashable, Reply] = {}
        self.deaths: list[Expectation] = []
        self.pack_deaths = 0
        self.has_hung_pack = False
        """A pack is waited for several times as long as one case, so after a hang each case goes alone."""
        self.is_slow = session.hello.compile_cost > 1 and size > 1

    def _opset(self, node: Node) -> int | None:
        """It means nothing to a converter that starts from a framework's op."""
        return None if self.session.hello.converter and self.session.hello.takes == "calls" else node.opset

    def _key(self, node: Node) -> Hashable:
        # What a backend says of one graph holds for no other.
        return node if node.graph else (self._opset(node), *node.types.values())

    def run(self, cases: Sequence[Case], expect: Expect) -> TrialResults:
        waiting: dict[Node, list[Case]] = {}
        for case in cases:
            waiting.setdefault(case.node, []).append(case)
        if self.is_slow:
            self._drain(self._hopeful_packs(filter(None, map(expect, waiting.values()))))
            return self.outcome
        # One batch of each opset and dtypes goes first and alone, to learn whether the backend has them.
        probes: dict[Hashable, ExpectationBatch] = {}
        for node in list(waiting):
            if self._key(node) not in probes and (batch := expect(waiting[node])) and not _is_risky(batch):
                probes[self._key(node)] = batch
                del waiting[node]
        self._drain([[batch] for batch in sorted(probes.values(), key=lambda b: b[0].case.node.dtype != "float32")])

        packable: dict[Hashable, list[ExpectationBatch]] = {}
        alone: list[ExpectationPack] = []
        for node, own in waiting.items():
            if reply := self.declined.get(self._key(node)):
                self.outcome.declined += [(case, reply) for case in own]
            elif not (batch := expect(own)):
                continue
            elif _is_risky(batch) or self._key(node) not in self.working or _bulk(batch) > 1:
                alone.append([batch])
            else:
                packable.setdefault((node.opset, len(batch)), []).append(batch)
        packs = [pack for like in packable.values() for pack in _packs_of(like, self.size)]
        self._drain(packs + alone)
        return self.outcome

    def _hopeful_packs(self, batches: Iterable[ExpectationBatch]) -> list[ExpectationPack]:
        """Where each compile is dear, nothing goes alone until a pack has failed. The likeliest to pass go first."""
        alike: dict[Hashable, list[ExpectationBatch]] = {}
        for batch in sorted(batches, key=lambda batch: _float32_first(batch[0].case.node)):
            node = batch[0].case.node
            alike.setdefault((_is_risky(batch), _has_rare_dtype(node), self._opset(node)), []).append(batch)
        return [pack for key in sorted(alike, key=repr) for pack in _packs_of(alike[key], self.size)]

    def _drain(self, packs: list[ExpectationPack]) -> None:
        self.queue.extend(packs)
        while self.queue:
            if request := self._next_request():
                self._send(request)

    def _next_request(self) -> list[ExpectationPack]:
        request: list[ExpectationPack] = []
        load = 0
        # What a slow backend says of one pack may spare it the next.
        while self.queue and load < _BATCHES_A_REQUEST and not (request and self.is_slow):
            pack = [batch for batch in map(self._worth_running, self.queue.popleft()) if batch]
            uneven = len({len(batch) for batch in pack}) > 1
            if self.has_hung_pack and len(pack) > 1:
                self.queue.extendleft([batch] for batch in reversed(pack))
                continue
            if not self.is_slow and (uneven or self.pack_deaths >= _PACK_DEATHS):
                request += [[batch] for batch in pack]
            elif len(pack) == 1 and _bulk(pack[0]) > _BATCHES_A_REQUEST and len(pack[0]) > 1:
                self.queue.extendleft([[each]] for each in reversed(pack[0]))
                continue
            elif pack:
                request.append(pack)
            load += len(pack) + sum(map(_bulk, pack))
        return request

    def _worth_running(self, batch: ExpectationBatch) -> ExpectationBatch:
        if reply := self.declined.get(self._key(batch[0].case.node)):
            self.outcome.declined += [(expectation.case, reply) for expectation in batch]
            return []
        if len(self.outcome.unsteady) >= _UNSTEADY_DEATHS + len(self.outcome.trials) // _TRIALS_A_DEATH:
            self.outcome.skipped += len(batch)
            return []
        if len(self.deaths) < _DEATHS_IN_A_DTYPE:
            return batch
        kept = [expectation for expectation in batch if not self._is_like_deaths(expectation)]
        self.outcome.skipped += len(batch) - len(kept)
        return kept

    def _is_like_deaths(self, expectation: Expectation) -> bool:
        if graph := expectation.case.node.graph:
            mutations = [death.case.node.graph.graph.mutation for death in self.deaths if death.case.node.graph]
            return mutations.count(graph.graph.mutation) >= _DEATHS_IN_A_DTYPE
        alike = [death.case.node.dtype for death in self.deaths if death.rules <= expectation.rules]
        # Deaths in other dtypes never keep a dtype from being tried.
        return alike.count(expectation.case.node.dtype) >= (1 if len(alike) >= _DEATHS_IN_ALL else _DEATHS_IN_A_DTYPE)

    def _send(self, request: list[ExpectationPack]) -> None:
        stream = self.session.run([_even(pack) for pack in request])
        for position, pack in enumerate(request):
            replies: list[Reply] = []
            while len(replies) < max(map(len, pack)) and not (replies and replies[-1].ends_worker):
                replies.append(next(stream))
            died = replies[-1].ends_worker
            if died:
                self.queue.extendleft(reversed(request[position + 1 :]))
            if len(pack) == 1:
                self._record_batch(pack[0], replies)
            else:
                self._record_pack(pack, replies)
            if died:
                return

    def _lacks_the_op(self, reply: Reply) -> bool:
        """Whether a slow backend has run no case, and has declined each of many compiles in these very words."""
        if not self.is_slow or self.working or reply.kind != "unsupported" or reply.stage is None:
            return False
        alike = {
            trial.case.node
            for trial in self.outcome.trials
            if trial.reply.message[:_SAME_START] == reply.message[:_SAME_START]
        }
        return len(alike) >= _DECLINES_OF_AN_OP

    def _record(self, expectation: Expectation, reply: Reply) -> None:
        key = self._key(expectation.case.node)
        if reply.kind == "outputs":
            self.working.add(key)
        elif (reply.whole_dtype or self._lacks_the_op(reply)) and key not in self.working and not expectation.refusal:
            self.declined[key] = reply
        self.outcome.trials.append(judge_reply(expectation, reply, self.session.terms))

    def _record_batch(self, batch: ExpectationBatch, replies: list[Reply]) -> None:
        for expectation, reply in zip(batch, replies, strict=False):
            self._record(expectation, self._confirmed(expectation, reply) if reply.ends_worker else reply)
        rest = batch[len(replies) :]
        if rest and rest[0].case.node.graph and self.outcome.trials[-1].reply.ends_worker:
            # A graph that kills the worker most likely does so as it is compiled, whatever its values.
            self.outcome.skipped += len(rest)
        elif rest:
            self.queue.append([rest])

    def _confirmed(self, expectation: Expectation, death: Reply) -> Reply:
        """An earlier case may have damaged the worker's memory or device, so the first deaths are tried again."""
        in_doubt = len(self.deaths) < _DEATHS_TO_CONFIRM or self.outcome.unsteady or death.killed
        if death.kind in ("crash", "refused") and in_doubt:
            again = self.session.run_alone(expectation.case)
            if not again.ends_worker:
                self.outcome.unsteady.append((expectation, death))
                return again
        self.deaths += [expectation] * (_DEATHS_IN_A_DTYPE if death.kind == "timeout" and self.deaths else 1)
        return death

    def _record_pack(self, pack: ExpectationPack, replies: list[Reply]) -> None:
        shares = [split_reply(reply, [batch[0].case for batch in pack]) for reply in replies]
        whole = (own[0] for own, reply in zip(shares, replies, strict=True) if len(reply.parts) != len(pack))
        bad = next((reply for reply in whole if reply.kind != "outputs" or reply.ends_worker), None)
        if bad is None:
            for run, own in enumerate(shares):
                for batch, reply in zip(pack, own, strict=True):
                    if run < len(batch):
                        self._record(batch[run], reply)
            return
        # A backend may decline a model of many nodes, and may be slow to compile one.
        if bad.kind in ("refused", "crash", "invalid-output"):
            self.outcome.failed_packs.append(bad)
        died = replies[-1].ends_worker
        self.pack_deaths += died
        self.has_hung_pack |= bad.kind == "timeout"
        if culprits := [position for position in range(len(pack)) if position in bad.culprits]:
            self.queue.extend([pack[position]] for position in culprits)
            self.queue.append([batch for position, batch in enumerate(pack) if position not in culprits])
        elif self.is_slow and bad.kind != "timeout":
            self.queue.extendleft(reversed(self._parts_by_dtype(pack, bad)))
        else:
            size = 1 if died or len(pack) <= 2 * _PARTS else -(-len(pack) // _PARTS)
            self.queue.extend(pack[i : i + size] for i in range(0, len(pack), size))

    def _parts_by_dtype(self, pack: ExpectationPack, bad: Reply) -> list[ExpectationPack]:
        """Most packs fail for a dtype. If the backend says so, one batch alone settles it for the others."""
        for key_of in (lambda node: dtypes.is_float(node.dtype), self._key):
            parts: dict[Hashable, ExpectationPack] = {}
            for batch in pack:
                parts.setdefault(key_of(batch[0].case.node), []).append(batch)
            if len(parts) > 1:
                return list(parts.values())
        if (bad.whole_dtype or self._lacks_the_op(bad)) and self.working.isdisjoint(parts):
            return [pack[:1], pack[1:]]
        size = -(-len(pack) // _PARTS)
        return [pack[i : i + size] for i in range(0, len(pack), size)]
