"""How the packs of a backend that compiles slowly are taken apart."""

from support.judging import expectation

from opconform.backends.choice import parse_choice
from opconform.backends.session import Hello, Reply, Session
from opconform.trials.packing import run_cases

HANGING_LENGTH = 7


class HangsOnOneLength(Session):
    hello = Hello(protocol=1, version="1", pack=48, compile_cost=20)
    script = close = None

    def __init__(self):
        super().__init__(parse_choice("py:slow"))
        self.hung_packs = []

    def run(self, packs):
        for pack in packs:
            inputs = [batch[0].inputs[0] for batch in pack]
            if any(x.size == HANGING_LENGTH for x in inputs):
                self.hung_packs.append(len(pack))
                yield Reply("timeout")
                return
            yield Reply("outputs", [-x for x in inputs])


def test_a_pack_that_hangs_is_not_waited_for_again_in_smaller_packs():
    expected = {each.case: each for each in (expectation("neg", [[1] * length]) for length in range(1, 41))}
    session = HangsOnOneLength()
    outcome = run_cases(session, list(expected), lambda cases: [expected[case] for case in cases])
    assert session.hung_packs == [40, 1]
    assert [trial.verdict for trial in outcome.trials] == ["pass"] * 6 + ["timeout"] + ["pass"] * 33


def test_after_a_pack_has_hung_no_other_pack_of_the_op_is_waited_for():
    cases = [expectation("neg", [[1] * (1 + number % 50)]) for number in range(100)]
    expected = {each.case: each for each in cases}
    session = HangsOnOneLength()
    outcome = run_cases(session, list(expected), lambda cases: [expected[case] for case in cases])
    assert session.hung_packs == [48, 1, 1]
    assert [trial.verdict for trial in outcome.trials].count("timeout") == 2
