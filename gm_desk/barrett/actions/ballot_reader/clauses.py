"""Grouping tokens into clauses, each about one thing: the ballot, the suspect or the cat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from gm_desk.barrett.actions.ballot_reader.tokens import Token, kinds_of, names_in, sentences_of, split_after
from gm_desk.barrett.actions.ballot_reader.vocabulary import Kind

Subject: TypeAlias = Literal["ballot", "suspect", "cat"]

_SUBJECTS: dict[Kind, Subject] = {
    "vote": "ballot", "choose": "ballot", "blank": "ballot", "suspect": "suspect",
    "cat": "cat", "doubt": "cat", "buncha": "cat", "mincha": "cat",
}  # fmt: skip
DENIALS: set[Kind] = {"not", "not-before", "instead", "none"}
ENDS: set[Kind] = {"stop", "line", "comma"}
PUNCTUATION: set[Kind] = {*ENDS, "colon", "dash", "open", "close", "aside", "aside-end"}
LIST_WORDS: set[Kind] = {*PUNCTUATION, "name", "honorific", "and", "plus", "number"}
PLAIN: set[Kind] = {
    *LIST_WORDS,
    "filler",
    "greeting",
    "to",
    "about",
    "counter",
    "wish",
    "day",
    "but",
    "arrow",
}
"""The kinds that change nothing, wherever they stand apart from names."""


@dataclass
class Clause:
    """`is_remark` marks a reason or a remark in brackets, whose names are only talked about."""

    tokens: list[Token]
    sentence: int
    subject: Subject | None = None
    is_remark: bool = False

    @cached_property
    def kinds(self) -> set[Kind]:
        return kinds_of(self.tokens)

    @cached_property
    def names(self) -> list[Token]:
        """神父のジムゾン is one name."""
        found = names_in(self.tokens)
        return [
            name
            for name, before in zip(found, [None, *found], strict=False)
            if not (before and before.names == name.names and before.text != name.text)
        ]

    @property
    def is_denied(self) -> bool:
        return bool(self.kinds & DENIALS)

    def after(self, name: Token) -> Token | None:
        """The word that follows a name and its honorific."""
        rest = self.tokens[self.tokens.index(name) + 1 :]
        return next((token for token in rest if token.kind not in ("honorific", "close")), None)


def clauses_of(tokens: Sequence[Token]) -> list[Clause]:
    clauses: list[Clause] = []
    for number, sentence in enumerate(sentences_of(tokens)):
        said, remarks = _without_remarks(sentence)
        is_reason = False
        for part in _parts(said):
            is_reason = "therefore" not in kinds_of(part[:1]) and (is_reason or part[0].kind == "because")
            clauses.append(Clause(part, number, _subject(part), is_reason))
        clauses += (Clause(remark, number, is_remark=True) for remark in remarks)
    clauses = [clause for clause in clauses if not clause.kinds <= ENDS]
    return list(_with_labels(clauses))


def _subject(tokens: Sequence[Token]) -> Subject | None:
    subjects = [_SUBJECTS[token.kind] for token in tokens if token.kind in _SUBJECTS]
    # In 「反省室に入れる」 and "check for Buncha" the ballot's word serves the order.
    return next((each for each in subjects if each != "ballot"), subjects[0] if subjects else None)


def _without_remarks(sentence: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    said: list[Token] = []
    remarks: list[list[Token]] = []
    for part in split_after(sentence, "aside-end"):
        start = next((index for index, token in enumerate(part) if token.kind == "aside"), len(part))
        if kinds_of(part[start:]) & {"unknown", "talk"}:
            said += part[:start]
            remarks.append(part[start:])
        else:
            said += part
    return said, remarks


def _parts(sentence: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for index in range(1, len(sentence)):
        # No clause of a ballot is this long, and prose is not worth searching again at every word.
        before = sentence[max(start, index - 30) : index]
        if (back := _cut(before, sentence[index : index + 12])) is not None and index - back > start:
            yield sentence[start : index - back]
            start = index - back
    if sentence:
        yield sentence[start:]


def _cut(before: list[Token], ahead: list[Token]) -> int | None:
    """How many tokens of `before` belong to a clause that starts here, or None if none starts."""
    token, last = ahead[0], before[-1]
    if token.kind in ENDS or token.kind == "ask":
        return None
    kinds = kinds_of(before)
    named = "name" in kinds
    if token.kind in ("because", "but") or (token.kind == "rethink" and token.text.lower() != "instead"):
        return 0
    if token.kind == "aside" and named and "name" in kinds_of(ahead[1:2]) and kinds_of(ahead[2:5]) & DENIALS:
        return 0
    if last.kind == "comma":
        return None if token.kind == "not-before" or _continues_list(before, ahead) else 0
    if last.kind == "therefore":
        return None if len(before) > 1 and before[-2].kind in ("name", "honorific") else 0
    if token.kind == "name":
        # "I doubt Otto is human" is about Otto, and no order.
        if last.kind in ("doubt", "check") and not last.is_japanese:
            return None
        ends_denial = named and bool(kinds & {"not-before", "instead", "none"})
        ends_order = _subject(before) == "cat" or (named and "suspect" in kinds and _looks_back(before))
        return 0 if ends_denial or ends_order else None
    if token.kind in ("not", "instead") and named and _name_follows(ahead):
        return 0
    if token.kind in _SUBJECTS or token.kind == "nominate":
        return _cut_at_subject(before, ahead)
    return None


def _cut_at_subject(before: list[Token], ahead: list[Token]) -> int | None:
    token, current = ahead[0], _subject(before)
    subject = _SUBJECTS.get(token.kind, "suspect")
    named = "name" in kinds_of(before)
    if current == subject:
        return 0 if token.kind == "vote" and named and "vote" in kinds_of(before) else None
    serves_order = token.kind in ("choose", "blank") and token.text.isalpha() and before[-1].kind != "name"
    if current and serves_order and (before[-1].kind in ("to", "about", "colon") or not _name_follows(ahead)):
        return None
    if current is None and (not named or (token.kind == "choose" and "change" in kinds_of(before))):
        return None
    if current is None and "talk" in kinds_of(before) and not (token.is_japanese or _is_label(ahead)):
        return None
    # 「アルビンにダウト」 doubts a passenger, which is no order.
    if current is None and token.kind == "doubt" and before[-1].text in ("に", "を", "は"):
        return None
    takes_names = token.is_japanese and before[-1].kind in ("to", "about") and current != "ballot"
    if subject != "cat" and (takes_names or not _name_follows(ahead)) and not _is_label(ahead):
        if current is None:
            return None
        # "Vote Tam and send Otto to the room": the last name goes with the room.
        if len(places := [index for index, each in enumerate(before) if each.kind == "name"]) > 1:
            return len(before) - places[-1]
    leading = ("not", "to", "filler", "check", "keep", "change", "open")
    back = 0
    while back < len(before) and before[-1 - back].kind in leading and not before[-1 - back].is_japanese:
        back += 1
    return back


def _is_label(ahead: list[Token]) -> bool:
    return not ahead[0].text[0].isalpha() or any(token.kind in ("colon", "about") for token in ahead[1:2])


def _looks_back(before: list[Token]) -> bool:
    """Whether the name came before the word for the room, as in 「樵を反省室へ」."""
    return next(token.kind for token in before if token.kind in ("name", "suspect")) == "name"


def _name_follows(ahead: list[Token]) -> bool:
    for token in ahead[1:]:
        if token.kind in ("name", "comma", "suspect", "cat", "doubt"):
            return token.kind == "name"
    return False


def _continues_list(before: list[Token], ahead: list[Token]) -> bool:
    """Whether the comma stands between two names of one list."""
    skipped = ("honorific", "close", "open", "and", "number", "dash", "comma", "filler", "maybe", "aside-end")
    left = next((token for token in reversed(before) if token.kind not in skipped), None)
    right = [token for token in ahead if token.kind not in skipped]
    if not (left and right and left.kind == right[0].kind == "name") or kinds_of(before) & DENIALS:
        return False
    following = [token.kind for token in right[1:3]]
    return following[:1] not in (["about"], ["not-before"], ["not"], ["instead"], ["add"]) and (
        following != ["unknown", "unknown"]
    )


def _with_labels(clauses: list[Clause]) -> Iterator[Clause]:
    """Joins a label, such as "Suspect:" on a line of its own, to what follows it."""
    label: Clause | None = None
    for clause in clauses:
        if label and clause.subject is None and not clause.is_remark:
            clause = Clause(label.tokens + clause.tokens, clause.sentence, label.subject)
        elif label:
            yield label
        last = next((token for token in reversed(clause.tokens) if token.kind not in ENDS), clause.tokens[0])
        is_open = last.kind in ("colon", "about", "arrow", "close", "vote", "suspect")
        label = clause if clause.subject and is_open and not (clause.names or clause.is_denied) else None
        if label is None:
            yield clause
    if label:
        yield label
