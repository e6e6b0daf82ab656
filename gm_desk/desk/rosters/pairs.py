"""The labels and values in one line of an application."""

import re
from typing import NamedTuple

from gm_desk.bbp.sheets import STATS
from gm_desk.desk.rosters.labels import LISTS, NUMBERS, PROSE, Field, Labels
from gm_desk.desk.rosters.lists import unbulleted
from gm_desk.desk.rosters.values import is_number

_LABELLED = re.compile(
    r"[【\[〈《]([^】\]〉》]{1,40})[】\]〉》]\s*[:：]?|([^:：=＝\t]{1,60}?)\s*(?:[:：=＝\t]|\s[-–—]+(?:\s|$))"
)
_WORD_END = re.compile(r"(?<=[^\W\d])(?![^\W\d])")
_WORD_START = re.compile(r"(?<=[\s,;|/、，；／・(（】:：])(?=[^\W\d_]|【)|(?<=\d)(?=[^\W\d_]|【)")
_GAP = re.compile(r"\s*(?:\.{2,}|…+|[.]|[-–—]+)?\s*")
_NUMBER_START = re.compile(r"[(（+]?\d|[●★■◆]")
_BETWEEN = " \t\u3000,;|/、，；／・"
_LONGEST_SHARED_LINE = 500


class Pair(NamedTuple):
    field: Field | None
    label: str
    value: str


def pairs_in(line: str, labels: Labels) -> list[Pair]:
    """A line with no label is one pair without a field. Prose is never searched for labels."""
    text = unbulleted(line)
    if in_step := _in_step(text, labels):
        return in_step
    first = _opening(text, labels)
    if len(text) > _LONGEST_SHARED_LINE or (first and first.field in (*LISTS, *PROSE)):
        return [first or Pair(None, "", line)]
    starts = _later_labels(text, len(text) - len(first.value) if first and first.field else 0, labels)
    pieces = [
        text[start:end].strip(_BETWEEN) for start, end in zip([0, *starts], [*starts, None], strict=True)
    ]
    pairs = [_opening(piece, labels) or Pair(None, "", piece) for piece in pieces if piece]
    stats = [pair.value for pair in pairs if pair.field in STATS]
    if pairs and (pairs[0].field or len(stats) > 2 or (len(stats) == 2 and all(map(is_number, stats)))):
        return pairs
    return [first or Pair(None, "", line)]


def labels_only(line: str, labels: Labels) -> list[str]:
    """The labels of a line that names several numbers and gives none."""
    words = re.split(r"[\s,;|/、・]+", line.strip(_BETWEEN + ":："), maxsplit=len(NUMBERS))
    return words if len(words) > 2 and all(labels.field(word) in NUMBERS for word in words) else []


def _in_step(text: str, labels: Labels) -> list[Pair]:
    """All the labels and then all the values: `Agility/Endurance/Wits/Courage: 3/3/2/4`."""
    left, _, right = text.replace("：", ":").partition(":")
    words = labels_only(re.sub(r"^[^(]*\(|\)$", "", left.strip()), labels) if right else []
    numbers = re.split(r"[\s,;|/、・]+", right.strip(_BETWEEN)) if words else []
    if len(numbers) != len(words):
        return []
    return [Pair(labels.field(word), word, number) for word, number in zip(words, numbers, strict=True)]


def _later_labels(text: str, after: int, labels: Labels) -> list[int]:
    starts = []
    for found in _WORD_START.finditer(text):
        if found.start() < after:
            continue
        rest = text[found.start() :]
        pair = _opening(rest, labels, alone=False)
        # The value of "Player: Will 2000" is no label.
        if pair and pair.field and (found.start() > after or not after or _LABELLED.match(rest)):
            starts.append(found.start())
            after = len(text) - len(pair.value)
            if pair.field in PROSE:
                break
    return starts


def _opening(text: str, labels: Labels, *, alone: bool = True) -> Pair | None:
    """The pair that the text begins with; its value is all the rest."""
    unknown = None
    if found := _LABELLED.match(text):
        label, value = (found[1] or found[2]).strip(), text[found.end() :].lstrip()
        if field := labels.field(label):
            return Pair(field, label, value)
        unknown = Pair(None, label, value)
    # With no sign after it, a word is a label only before a number: «Ловкость 5», but not «Воля к жизни».
    for end in reversed([found.start() for found in _WORD_END.finditer(text[:40])][:3]):
        if not (field := labels.field(text[:end])):
            continue
        gap = _GAP.match(text, end)
        assert gap is not None
        value = text[gap.end() :]
        if field in NUMBERS and (_NUMBER_START.match(value) or is_number(value)):
            return Pair(field, text[:end], value)
        if alone and not unknown and _stands_apart(field, gap[0], value):
            return Pair(field, text[:end], value)
    return unknown


def _stands_apart(field: Field, gap: str, value: str) -> bool:
    """A label on a line of its own, before a dash, or before what looks like a name."""
    if not value or re.search("[-–—\u3000]", gap):
        return True
    return (
        field in ("name", "player")
        and gap.isspace()
        and value[0].isupper()
        and len(value.split()) <= 3
        and not value.endswith((".", "!", "?"))
    )
