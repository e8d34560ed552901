"""The part of a backend's error message that says what is wrong."""

import re

from opconform.text import printable

_LONGEST, _LONGEST_SEARCHED = 120, 1000
# A line that quotes the graph or a stack trace: a call, a comment on one, a node, or a frame's file.
_CODE = re.compile(r"#|==> Context|(return )?[\w.]+\(.*\)$|File:? (\"|\S+\.py)|\[\[.*\]\]$|\.\.\. ")
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z'-]*[.,]?")
_SENTENCE_END = re.compile(r"(?<=[^.\s]\.)(?<!i\.e\.)(?<!vs\.)\s+|(?<=is false:)\s+|\s\.\.\.\s")
# What to do next, or which node was running, says nothing of what is wrong.
_ADVICE = re.compile(r"(Run|Use|Please|Try|See|Set|Check(?! failed| ')) |\w+ conversion failed while ")
_ASIDE = re.compile(f"{_ADVICE.pattern}|.*status code returned while")
_END_OF_SIGNATURE = r"(::\w|[\w>]::\w*)[^()]*?(&|\*|\bint\w*|\bbool|::\w+)\)( const)?( \[with [^\]]*\])?"
# What comes before the reason: a chain of status codes or nodes, the device's name, or a C++ function's signature.
_PREAMBLE = re.compile(
    r"^.*(Status Message:| :|\):|\{\{function_node \S+\}\}|" + _END_OF_SIGNATURE + r")\s+(?=([\w']|\[\w+\]).{12})"
)
_EMPTY_FIELD = re.compile(r'\b\w+=(None|""|\(\)|[\w.]+\(\w+=None\)), ')
# As in "[Op:Tile] name:".
_EMPTY_LABEL = re.compile(r"(?<=\]) \w+:$")
# The node with all its attributes, which TensorFlow prints after the reason.
_QUOTED_NODE = re.compile(r" for '\{\{node .*")
_FEWEST_WORDS, _LEAST_SHARE = 3, 0.4


def _is_prose(text: str) -> bool:
    tokens = text.split()
    words = sum(bool(_PLAIN_WORD.fullmatch(token)) for token in tokens)
    return words >= _FEWEST_WORDS and words >= _LEAST_SHARE * len(tokens)


def _sentences(line: str) -> list[str]:
    """Those that list the operands, after "However" or as fields, are kept only if there is no other."""
    found = [each for each in _SENTENCE_END.split(line) if _is_prose(each) and not _ASIDE.match(each)]
    return [each for each in found if not each.startswith("However") and '="' not in each] or found


def _is_dump(line: str) -> bool:
    """Whether it prints a data structure, a table's row, an instruction, an address or a stack frame."""
    if re.match(r"0x[\da-f]+$|\[ *\d+\] |.*\) -> \(?[\w<>\[\]?,]+\)?$", line):
        return True
    if " ... " in line and not _sentences(line):
        # Its middle was cut out, and what is left says nothing.
        return True
    if (
        line.startswith(("%", "|"))
        or line.replace("||", "").count("|") > 1
        or re.fullmatch(r"[a-z]+: ([\d/>, ]+|\S+)", line)
    ):
        return True
    return line.endswith("}") and line.count(",") > _FEWEST_WORDS and not _sentences(line)


def reason(message: str) -> str:
    """Backends put the chain of callers first and the reason last, but for headings, dumps, advice and a summary."""
    lines = [re.sub(r"^\d+: ", "", line.strip()) for line in message.splitlines() if re.search(r"[^\W\d]", line)]
    reasons = [line for line in lines if not (line.endswith(":") or line.startswith("-") or _CODE.match(line))] or lines
    reasons = [line for line in reasons if not _ADVICE.match(line)] or reasons
    summary = [line.lstrip("- ") for line in lines[-1:] if line.startswith("-")]
    return next((line for line in reversed(reasons) if not _is_dump(line)), (summary or reasons or [""])[-1])


def complaint(message: str) -> str:
    """The reason, short enough for a title."""
    text = _EMPTY_LABEL.sub("", " ".join(printable(reason(message)).split()))
    if len(text) > _LONGEST:
        text = _EMPTY_FIELD.sub("", _PREAMBLE.sub("", _QUOTED_NODE.sub("", text)[-_LONGEST_SEARCHED:]))
    if len(text) > _LONGEST and (sentences := _sentences(text)):
        text = sentences[-1]
        return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rsplit(' ', 1)[0]} ..."
    return text if len(text) <= _LONGEST else f"... {text[-_LONGEST:].split(' ', 1)[-1]}"
