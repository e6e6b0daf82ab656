"""Ballots amid other talk: those that follow a keyword, or stand in one sentence with it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gm_desk.desk.ships.reading import wording
from gm_desk.desk.ships.reading.lines import Line, continuation
from gm_desk.desk.ships.reading.masking import Masks
from gm_desk.desk.ships.reading.wording import NAME
from gm_desk.text.messages import Message, message

_SENTENCE = re.compile(r"(?:[^.!?。]|(?<=\d)\.)+[.!?。]*")


class Marked(NamedTuple):
    """`masked` is the picks and orders, and `source` all that was written."""

    masked: str
    source: str
    question: Message | None
    is_labelled: bool


def marked_ballots(masks: Masks, lines: list[Line], author: str | None) -> list[Marked]:
    found = list(_each_marked(masks, lines, author))
    whole = "\n".join(each.source for each in found)
    # "Vote: Mira" and "Vote: Tam" in one message may be two picks, or a change of mind.
    if len(set(masks.mentions(whole))) > 1 and all(_is_lone_pick(masks, each) for each in found):
        picks = "\n".join(each.masked for each in found)
        return [Marked(picks, whole, message("ballot-one-or-many"), is_labelled=True)]
    return found


def _is_lone_pick(masks: Masks, found: Marked) -> bool:
    rest = wording.KEYWORD.sub(" ", found.source)
    return len(masks.mentions(rest)) == 1 and bool(wording.BARE_NAMES.fullmatch(rest))


def _each_marked(masks: Masks, lines: list[Line], author: str | None) -> Iterator[Marked]:
    for index, line in enumerate(lines):
        keywords = list(wording.KEYWORD.finditer(line.masked))
        labels = [(word, wording.AFTER_KEYWORD.match(line.masked, word.end())) for word in keywords]
        labels = [(word, label) for word, label in labels if label or not line.masked[word.end() :].strip()]
        word, label = labels[-1] if labels else (None, None)
        if word and (label or not line.masked[: word.start()].strip()):
            # «Вчера мой голос: …» is not today's ballot.
            lead = re.split(r"[.!?。,、;]", line.masked[: word.start()])[-1]
            tail = line.masked[label.end() if label else word.end() :]
            more = continuation(masks, lines, index, tail, author)
            unsure = wording.WAVERING.search(lead) or wording.NEGATION.search(lead) or re.search(NAME, lead)
            masked = "\n".join([f"{lead}:{tail}" if unsure else tail, *more])
            yield Marked(masked, "\n".join([line.masked, *more]), line.question, is_labelled=True)
            continue
        for sentence in _SENTENCE.findall(line.masked) if keywords else ():
            if _is_ballot(masks, sentence):
                yield Marked(sentence, sentence, line.question, is_labelled=False)


def _is_ballot(masks: Masks, sentence: str) -> bool:
    """Tells «Голосую за Вука» and «Голос Вук» from «Голос Вука дрожал» and "I will vote later"."""
    keyword = wording.KEYWORD.search(sentence)
    if keyword is None:
        return False
    mentions, strange = masks.mentions(sentence), masks.strange_words(sentence)
    if not mentions:
        after = masks.strange_words(sentence[keyword.end() :])
        return bool(wording.ABSTAINS.search(sentence)) or any(
            word.istitle() or masks.names.suggest(word) for word in after
        )
    is_voice = keyword[0].lower() in ("голос", "голоса") and not wording.GOVERNING.match(
        sentence[keyword.end() :].lstrip()
    )
    return not (is_voice and strange and (mentions[0].inflected or len(strange) > 1))
