"""A backend that runs in a worker process, which is restarted whenever it dies."""

import logging
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count

import pydantic

from opconform import dtypes
from opconform.backends import limits, registry, replies, requests
from opconform.backends.choice import BackendChoice
from opconform.backends.history import History, ProgramRun
from opconform.backends.process import DIRTY_MEMORY, ChildProcess, ProcessDied, ProcessHung
from opconform.backends.requests import CasePack
from opconform.backends.session import START_SECONDS, BackendLost, ConvertedModel, Hello, Reply, Session
from opconform.cases.case import Case, Node
from opconform.judge.verdict import LIBERTIES
from opconform.onnx_graph.types import DTYPE_OF
from opconform.spec.buffer_rules import BUFFER_RULES
from opconform.worker import stages, wire

_log = logging.getLogger(__name__)

# A backend that has never answered is disabled at this many deaths. A hang, being slow, counts as several.
_MOST_DEATHS = 8
_HANG_WEIGHT = 3
_MOST_FAULTS = 1500
# A pack or a user's model gets the timeout once more for each so many of these.
_CASES_A_TIMEOUT, _NODES_A_TIMEOUT, _BYTES_A_TIMEOUT = 8, 100, 2**26


class WorkerSession(Session):
    def __init__(self, choice: BackendChoice, timeout: float) -> None:
        super().__init__(choice)
        self.command, self.timeout = registry.command(choice), timeout
        self._process: ChildProcess | None = None
        self._environment: dict[str, str] = {}
        self._hello: Hello | None = None
        self._greeted = False
        self._history = History()
        self._programs = count()
        self._has_computed = self._has_replied = False
        self._deaths = self._faults = 0
        self._stage = stages.RUN
        self._has_compiled = False

    def launch(self) -> None:
        """Starts the worker without waiting for it, so that several can load at once."""
        if self._process is None:
            self._greeted = self._has_compiled = False
            self._stage = stages.RUN
            _log.info("%s: starting %s", self.choice.label, shlex.join(self.command))
            try:
                self._process = ChildProcess(self.command, self._environment)
                hello = {"type": "hello", "protocol": wire.VERSION, "options": dict(self.choice.options)}
                self._process.send(wire.frame(hello), START_SECONDS)
            except ProcessDied as death:
                raise self._lost(f"cannot start: {death}") from None

    def _lost(self, reason: str) -> BackendLost:
        self.close()
        return BackendLost(reason)

    def _ready(self) -> ChildProcess:
        self.launch()
        assert self._process
        if not self._greeted:
            try:
                header, _ = self._process.receive(max(START_SECONDS, self.timeout))
                if header.get("type") == "failed":
                    raise self._lost(f"cannot start: {header.get('message')}")
                self._hello = Hello.model_validate(header)
            except ProcessDied as death:
                raise self._lost(f"cannot start: {death}") from None
            except ProcessHung:
                raise self._lost("cannot start: it never answered `hello`. See docs/protocol.md.") from None
            except pydantic.ValidationError as invalid:
                first = invalid.errors()[0]
                raise self._lost(f"cannot start: in its `hello`, {first['loc'][0]}: {first['msg']}.") from None
            if unknown := set(self._hello.liberties) - LIBERTIES.keys():
                raise self._lost(f"cannot start: unknown liberty {unknown.pop()!r}. Known: {', '.join(LIBERTIES)}.")
            self._greeted = True
            _log.info("%s: version %s is ready", self.choice.label, self._hello.version)
        return self._process

    @property
    def hello(self) -> Hello:
        if self._hello is None:
            self._ready()
        assert self._hello
        return self._hello

    def _request(self, kind: str, packs: Sequence[CasePack], **extra_keys: object) -> bytes:
        payload = wire.Payload()
        programs = [requests.program(pack, self.hello.takes, self.hello.standard, payload) for pack in packs]
        return wire.frame({"type": kind, "programs": [{**program, **extra_keys} for program in programs]}, payload)

    def run(self, packs: Sequence[CasePack]) -> Iterator[Reply]:
        request, process = self._request("run", packs), self._ready()
        runs = [
            ProgramRun(cases, program)
            for pack, program in zip(packs, self._programs, strict=False)
            for cases in zip(*pack, strict=True)
        ]
        if len(request) > wire.MAX_FRAME:
            yield from [Reply("fault", message="the inputs are over the protocol's limit of 1 GiB")] * len(runs)
            return
        for number, run in enumerate(runs):
            history_entry = self._history.add(run)
            reply = self._next_reply(process, b"" if number else request, self._seconds_for(run.cases))
            if reply.kind != "outputs":
                case = run.cases[0]
                _log.debug(
                    "%s on %s, case %r: %s: %s",
                    case.node.spec.op,
                    self.choice.label,
                    case.name,
                    reply.kind,
                    reply.message,
                )
            if reply.ends_worker:
                _log.info("%s: the worker is replaced after: %s", self.choice.label, reply.message)
                self._replace()
            elif reply.parts:
                parts = zip(reply.parts, run.cases, strict=False)
                reply = replace(reply, parts=[self._with_limits(part, case.node) for part, case in parts])
            else:
                reply = self._with_limits(reply, run.cases[0].node)
            yield self._counted(replace(reply, history_entry=history_entry))
            if reply.ends_worker:
                return

    def _seconds_for(self, cases: Sequence[Case]) -> float:
        if part := cases[0].node.model:
            return self.timeout * (1 + len(part.proto.graph.node) // _NODES_A_TIMEOUT + part.size // _BYTES_A_TIMEOUT)
        return self.timeout * (1 + len(cases) // _CASES_A_TIMEOUT)

    def _with_start_up(self, seconds: float) -> float:
        """A first compile loads libraries and builds headers, which can take longer than any case should."""
        is_first = (self.hello.converter or bool(self.hello.checks)) and not self._has_compiled
        return seconds + START_SECONDS if is_first else seconds

    def _receive(self, process: ChildProcess, seconds: float) -> tuple[wire.Message, bytearray]:
        """The next frame but those that announce a stage. Each stage has `seconds` of its own."""
        while True:
            header, payload = process.receive(self._with_start_up(seconds))
            if header.get("type") != "stage":
                self._has_compiled |= self._stage not in (stages.SOURCE, stages.CONVERT, stages.COMPILE)
                return header, payload
            self._stage = str(header.get("stage"))

    def _next_reply(self, process: ChildProcess, request: bytes, seconds: float) -> Reply:
        try:
            if request:
                process.send(request, self._with_start_up(self.timeout))
            return replies.reply_of(*self._receive(process, seconds))
        except ProcessDied as death:
            reply = Reply("crash", message=str(death), killed=death.killed)
        except ProcessHung:
            reply = Reply("timeout", message=f"no answer in {self.timeout:g} seconds")
        if self._stage == stages.SOURCE and not reply.killed:
            return Reply("unsupported", message=f"the source framework itself dies: {reply.message}", restart=True)
        self.deaths.append(reply.message)
        if self._stage in BUFFER_RULES:
            return replace(reply, check=self._stage)
        return replace(reply, stage=replies.stage_named(self._stage)) if self.hello.converter else reply

    def _with_limits(self, reply: Reply, node: Node) -> Reply:
        """The reply as `unsupported`, if its message is listed as a limit of the backend."""
        if reply.kind not in ("refused", "unsupported"):
            return reply
        ops = [limits.GRAPHS, *(each.spec.op for each in node.graph.nodes)] if node.graph else [node.spec.op]
        ops = [limits.GRAPHS, *node.model.ops] if node.model else ops
        names = [self.choice.name, self.hello.runs_on]
        stated = [limits.stated(name, op, reply.message) for name in names for op in ops]
        if reply.stage in (stages.COMPILE, stages.RUN):
            stated.append(limits.stated_by_runtime(self.hello.runs_on, reply.message))
        if limit := next(filter(None, stated), None):
            message = f"{limit.reason}: {reply.message}"
            return replace(reply, kind="unsupported", message=message, whole_dtype=limit.dtypes or reply.whole_dtype)
        return reply

    def _counted(self, reply: Reply) -> Reply:
        if self._has_computed:
            return reply
        self._has_computed = reply.kind == "outputs"
        self._has_replied |= reply.kind in ("refused", "unsupported")
        self._deaths += {"crash": 1, "timeout": _HANG_WEIGHT}.get(reply.kind, int(reply.restart))
        self._faults += reply.kind == "fault"
        if self._deaths >= _MOST_DEATHS * (4 if self._has_replied else 1) or self._faults >= _MOST_FAULTS:
            raise self._lost(f"was disabled: no case succeeded. The last reply: {reply.kind}, {reply.message}")
        return reply

    def script(self, cases: Sequence[Case], may_run: bool = False, check: str = "") -> tuple[str, str] | None:
        if len(cases) > 1 and not self.hello.pack_scripts:
            return None
        inputs = {x.dtype.name for case in cases for x in case.inputs if x is not None}
        inputs.update(x.dtype.name for case in cases if case.node.graph for x in case.node.graph.example.values())
        if part := cases[0].node.model:
            inputs.update(DTYPE_OF.get(tensor.data_type, "") for tensor in part.proto.graph.initializer)
        names = sorted(inputs.union(*(filter(None, case.node.outputs) for case in cases)))
        header, _ = self._ask("script", cases, "wrote a reproducer", dtypes=names, may_run=may_run, check=check)
        return (str(header.get("language")), str(header.get("source"))) if header.get("type") == "script" else None

    def without_runtime(self, case: Case) -> Reply | ConvertedModel | None:
        header, payload = self._ask("reference", [case])
        with suppress(ProcessDied):
            read = replies.converted_model if header.get("type") == "model" else replies.reply_of
            return read(header, payload)
        return None

    def kernel_dtype(self, case: Case) -> str | None:
        dtype = self._ask("kernel", [case])[0].get("dtype") if self.hello.kernels else None
        return dtype if dtype in dtypes.NAMES else None

    def _ask(
        self, kind: str, cases: Sequence[Case], doing: str = "", **extra_keys: object
    ) -> tuple[wire.Message, bytearray]:
        """The answer to a request that is no run. It is empty if the worker dies, which is noted if it was `doing`."""
        request, process = self._request(kind, [[[case] for case in cases]], **extra_keys), self._ready()
        try:
            process.send(request, self._with_start_up(self.timeout))
            return self._receive(process, self.timeout)
        except (ProcessDied, ProcessHung) as ending:
            if doing:
                self.deaths.append(f"while it {doing}: {str(ending) or 'no answer'}")
            self._replace()
            return {}, bytearray()

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None
        self._history = History()

    def restart(self) -> None:
        if self._history.count:
            self._replace()

    def _replace(self) -> None:
        if self._process and self.hello.forks and self._process.replace_fork():
            self._history, self._stage = History(), stages.RUN
        else:
            self.close()

    @contextmanager
    def with_dirty_memory(self) -> Iterator[None]:
        self.close()
        self._environment = DIRTY_MEMORY
        try:
            yield
        finally:
            self._environment = {}
            self.close()
