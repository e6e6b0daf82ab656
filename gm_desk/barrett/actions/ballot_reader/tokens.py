"""Cutting a message into names, known words and unknown ones. No character is left out but spaces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from gm_desk.barrett.actions.ballot_reader.nicknames import KANJI, Nicknames
from gm_desk.barrett.actions.ballot_reader.vocabulary import Kind, word_at
from gm_desk.core.text.names import JAPANESE, Mention

_KATAKANA = re.compile("[ァ-ヺ][ァ-ヺー]*|ー")
_HIRAGANA = re.compile("[ぁ-ゖ]+")
_JAPANESE = re.compile(f"[{JAPANESE}]")
_OTHER = re.compile(rf"[^\W_{JAPANESE}]+|\S")
_NUMBER = re.compile(
    r"(?:(?:day|день|d|д) ?(?P<day>\d{1,3})\b|(?P<nth>\d{1,3})(?:日目|d\b|(?:-?й)? день)(?:の)?)"
    r"|(?:の|第)?(?P<count>\d{1,3}|[一二三](?=[人名票つ]))(?!\d|(?<=[1一])票(?!目))"
    r"(?:(?:st|nd|rd)\b|[.)](?!\d)|(?![a-zа-я]))",
    re.IGNORECASE,
)
_NUMERALS = {"一": "1", "二": "2", "三": "3"}
# Prose holds many words that look like some name, so only a short message is searched for misspellings.
_MOST_UNKNOWN = 18
_LONGEST_RUN = 4


class Token(NamedTuple):
    """A name that is not `sure` is a guess, and one with several `names` is ambiguous."""

    kind: Kind
    text: str
    start: int
    names: tuple[str, ...] = ()
    sure: bool = True
    inflected: bool = False
    namesakes: tuple[str, ...] = ()
    value: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_japanese(self) -> bool:
        return bool(_JAPANESE.match(self.text))


def tokenize(text: str, nicknames: Nicknames) -> list[Token]:
    """The tokens of `plain` text. A `line` token ends each line."""
    tokens: list[Token] = []
    start = 0
    for line in text.split("\n"):
        found = _whole_words(_line_tokens(line, nicknames))
        tokens += (token._replace(start=token.start + start) for token in found)
        start += len(line) + 1
        tokens.append(Token("line", "\n", start - 1))
    return tokens


def with_guesses(tokens: Sequence[Token], nicknames: Nicknames) -> list[Token]:
    """Unknown words that resemble a name become names that are not sure."""
    if sum(token.kind == "unknown" for token in tokens) > _MOST_UNKNOWN:
        return list(tokens)
    guessed: list[Token] = []
    for index, token in enumerate(tokens):
        after = tokens[index + 1] if index + 1 < len(tokens) else token
        is_stem = after.kind == "unknown" and after.start == token.end and after.is_japanese
        guessed += _guessed(token, nicknames) if token.kind == "unknown" and not is_stem else [token]
    return guessed


def kinds_of(tokens: Iterable[Token]) -> set[Kind]:
    return {token.kind for token in tokens}


def names_in(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.kind == "name"]


def split_after(tokens: Iterable[Token], *kinds: Kind) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        parts[-1].append(token)
        if token.kind in kinds:
            parts.append([])
    return parts if parts[-1] else parts[:-1]


def sentences_of(tokens: Iterable[Token]) -> list[list[Token]]:
    return split_after(tokens, "stop", "ask", "line")


def written(tokens: Sequence[Token]) -> str:
    """The tokens as text, on one line."""
    gaps = (" " * (one.end < other.start) for one, other in pairwise(tokens))
    return " ".join("".join(token.text + next(gaps, "") for token in tokens).split())


def _line_tokens(line: str, nicknames: Nicknames) -> Iterator[Token]:
    mentions = {mention.start: mention for mention in nicknames.names.mentions(line)}
    position, after_word = 0, False
    while position < len(line):
        if line[position] == "\t":
            yield Token("dash", "\t", position)
        if line[position].isspace():
            position += 1
            continue
        token = _word(line, position)
        # 爺さん is an honorific after a name, but where a name would stand it means somebody.
        is_stray = token.kind == "honorific" and not after_word
        if (mention := mentions.get(position)) and (mention.end >= token.end or is_stray):
            token = _name(line, mention, token)
        elif is_stray and token.is_japanese:
            token = token._replace(kind="unknown")
        elif token.kind == "unknown" and (run := _HIRAGANA.match(line, position, position + 3)):
            # The ず of りず is no denial.
            token = token._replace(text=run[0]) if len(run[0]) == 2 and nicknames.guess(run[0]) else token
        yield token
        position, after_word = token.end, token.kind not in ("and", "comma", "colon", "open", "choose")


def _word(line: str, position: int) -> Token:
    known, number = word_at(line, position), _NUMBER.match(line, position)
    if number and not (known and known[1] >= number.end()):
        digits = number["day"] or number["nth"] or number["count"]
        kind: Kind = "number" if number["count"] else "day"
        return Token(kind, number[0], position, value=int(_NUMERALS.get(digits, digits)))
    if known:
        return Token(known[0], line[position : known[1]], position)
    other = _OTHER.match(line, position)
    assert other is not None
    return Token("filler" if other[0] in "*_" else "unknown", other[0], position)


def _name(line: str, mention: Mention, word: Token) -> Token:
    rest = line[mention.end : mention.end + 12]
    # In "1. Сова 2. Mira" the 2 may start the next item.
    sure = not (re.search(r"\D\d+$", mention.text) and re.match(r"[.)] *\w", rest))
    if (
        word.kind not in ("unknown", "number")
        and word.end == mention.end
        and mention.text not in mention.names
    ):
        # The passenger is Will or Кот, and this may be the ordinary word.
        if word.kind != "filler":
            return word._replace(kind="unknown")
        sure = False
    return Token(
        "name", mention.text, mention.start, mention.names, sure, mention.inflected, mention.namesakes
    )


def _whole_words(tokens: Iterable[Token]) -> Iterator[Token]:
    """Japanese has no spaces, so a name counts only if the word around it is known too: not 楽 in 楽観."""
    for script, group in groupby(_with_scripts(tokens), key=lambda each: each[0]):
        run = [token for _, token in group]
        if script[0] is None or "unknown" not in kinds_of(run):
            yield from run
            continue
        for loose, part in groupby(run, key=lambda token: _is_loose(token, script[0])):
            pieces = list(part)
            if loose and "unknown" in kinds_of(pieces):
                yield Token("unknown", "".join(piece.text for piece in pieces), pieces[0].start)
            else:
                yield from pieces


def _with_scripts(tokens: Iterable[Token]) -> Iterator[tuple[tuple[re.Pattern[str] | None, int], Token]]:
    """Each token with its script, and a number that changes at every gap."""
    gaps, end = 0, 0
    for token in tokens:
        gaps, end = gaps + (token.start != end), token.end
        scripts = (each for each in (_KATAKANA, KANJI, _HIRAGANA) if each.fullmatch(token.text))
        yield (next(scripts, None) if token.is_japanese else None, gaps), token


def _is_loose(token: Token, script: re.Pattern[str] | None) -> bool:
    """Whether it may be a mere piece of the unknown word beside it."""
    if script is _HIRAGANA:
        return token.kind in ("unknown", "or") or (token.kind == "filler" and len(token.text) == 1)
    return token.kind == "unknown" or script is _KATAKANA or len(token.text) == 1


def _guessed(token: Token, nicknames: Nicknames) -> list[Token]:
    if KANJI.fullmatch(token.text) and len(token.text) <= _LONGEST_RUN:
        # 【神妙羊】 is three names, if each character can be one.
        each = [_initial(token, index, nicknames) for index in range(len(token.text))]
        found = len(names_in(each))
        if found == len(each) or (found > 1 and found == len(each) - 1):
            return each
    elif names := nicknames.guess(token.text):
        return [token._replace(kind="name", names=names, sure=False)]
    return [token]


def _initial(word: Token, index: int, nicknames: Nicknames) -> Token:
    character = word.text[index]
    known = next(nicknames.names.mentions(character), None)
    names = known.names if known else nicknames.guess(character)
    return Token("name" if names else "unknown", character, word.start + index, names, sure=bool(known))
