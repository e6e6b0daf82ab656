"""The labels and values in one line of an application."""

import re
import unicodedata
from typing import NamedTuple

from gm_desk.bbp.sheets import STATS
from gm_desk.desk.rosters.labels import LISTS, NUMBERS, PROSE, Field, Labels
from gm_desk.desk.rosters.lists import unbulleted
from gm_desk.desk.rosters.values import is_number

_LABELLED = re.compile(
    r"[【\[〈《]([^】\]〉》]{1,40})[】\]〉》]\s*[:：]?|([^:：=＝\t]{1,60}?)\s*(?:[:：=＝\t]|\s[-–—]+(?:\s|$))"
)
_WORD_END = re.compile(r"(?<=[^\W\d])(?![^\W\d])")
_WORD_START = re.compile(r"(?<=[\s,;|/、，；／・(（])(?=[^\W\d_]|【)|(?<=\d)(?=[^\W\d_]|【)")
_GAP = re.compile(r"\s*(?:\.{2,}|…+|[.]|[-–—]+(?=\s)|[–—]|(?<=\S)-)?\s*")
_BETWEEN = " \t\u3000,;|/、，；／・"
_LONGEST_SHARED_LINE = 500


class Pair(NamedTuple):
    field: Field | None
    label: str
    value: str


def pairs_in(line: str, labels: Labels) -> list[Pair]:
    """A line with no label is one pair without a field. Prose is never searched for labels."""
    text = unbulleted(line)
    first = _opening(text, labels)
    if len(text) > _LONGEST_SHARED_LINE or (first and first.field in (*LISTS, *PROSE)):
        return [first or Pair(None, "", line)]
    starts = _later_labels(text, len(text) - len(first.value) if first and first.field else 0, labels)
    pieces = [
        text[start:end].strip(_BETWEEN) for start, end in zip([0, *starts], [*starts, None], strict=True)
    ]
    pairs = [_opening(piece, labels) or Pair(None, "", piece) for piece in pieces if piece]
    if pairs and (pairs[0].field or sum(pair.field in STATS for pair in pairs) > 1):
        return pairs
    return [first or Pair(None, "", line)]


def _later_labels(text: str, after: int, labels: Labels) -> list[int]:
    starts = []
    for found in _WORD_START.finditer(text):
        if found.start() < after:
            continue
        rest = text[found.start() :]
        pair = _opening(rest, labels, alone=False)
        if pair and pair.field:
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
        numbered = unicodedata.normalize("NFKC", value[:1]).isdigit() or is_number(value)
        if field in NUMBERS and numbered:
            return Pair(field, text[:end], value)
        if alone and not unknown and _stands_apart(field, gap[0], value):
            return Pair(field, text[:end], value)
    return unknown


def _stands_apart(field: Field, gap: str, value: str) -> bool:
    """A label on a line of its own, before a dash, or before what looks like a name."""
    if not value or re.search("[-–—\u3000]", gap):
        return True
    return field in ("name", "player") and len(value.split()) <= 3 and not value.endswith((".", "!", "?"))
