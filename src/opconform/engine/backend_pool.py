"""The specs and live backends that one process needs to work on units."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property

from opconform.backends.builtin import BuiltinSession
from opconform.backends.choice import parse_choice
from opconform.backends.session import BackendLost, Session
from opconform.backends.worker_session import WorkerSession
from opconform.engine.plan import Plan
from opconform.errors import OpconformError
from opconform.results.records import Backend, Note
from opconform.spec.catalogue import Catalogue
from opconform.spec.spec import BUILTIN, HOME


class BackendPool:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.lost: list[Note] = []
        self._sessions: list[Session] = []
        # A vector vouches for no more than its own standard does.
        standard = HOME if plan.vectors else BUILTIN
        for choice in map(parse_choice, plan.backends):
            session = (
                BuiltinSession(choice, standard) if choice.name == BUILTIN else WorkerSession(choice, plan.timeout)
            )
            self._sessions.append(session)
        self._digests = {session: _digest(session) for session in self._sessions}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.plan.specs)

    @contextmanager
    def _starting(self, session: Session) -> Iterator[None]:
        try:
            yield
        except BackendLost as lost:
            if session.choice.label in self.plan.named:
                raise OpconformError(f"-b {session.choice.text}: the backend {lost}") from None
            self._lose(session, lost)

    def launch(self) -> None:
        """Lets the backends load while the first cases are generated."""
        for session in list(self._sessions):
            if isinstance(session, WorkerSession):
                with self._starting(session):
                    session.launch()

    def sessions(self) -> list[Session]:
        for session in list(self._sessions):
            with self._starting(session):
                _ = session.hello
        return list(self._sessions)

    @contextmanager
    def losing(self, session: Session) -> Iterator[None]:
        """Lets the run go on without a backend that had to be disabled."""
        try:
            yield
        except BackendLost as lost:
            self._lose(session, lost)

    def _lose(self, session: Session, lost: BackendLost) -> None:
        self._sessions.remove(session)
        session.close()
        self.lost.append(Note(kind="lost", backend=session.choice.label, op=None, cases=0, message=f"It {lost}"))

    def described(self, session: Session) -> Backend:
        hello = session.hello
        is_module = session.choice.is_users_own and hello.ops is not None
        return Backend(
            name=session.choice.label,
            version=hello.version,
            choice=session.choice.text,
            standard=hello.standard,
            options=hello.details,
            liberties=hello.liberties,
            digest=self._digests[session],
            ops=sorted({*self.catalogue.names()}.intersection(hello.ops or ())) if is_module else None,
        )

    def close(self) -> None:
        for session in self._sessions:
            session.close()


def _digest(session: Session) -> str:
    """A user's own backend seldom changes its version when it is edited, so the files that -b names stand in."""
    if not session.choice.is_users_own:
        return ""
    is_command = session.choice.name.startswith("cmd:")
    words = session.command if is_command else [session.command[-1]]
    if not is_command:
        module = words[0].partition(":")[0].replace(".", "/")
        words += [f"{module}.py", f"{module}/__init__.py"]
    digest = hashlib.sha256()
    for word in filter(os.path.isfile, words):
        with suppress(OSError), open(word, "rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
