"""Which sentences of a post in a thread bear on the ballot. The rest is talk between the players."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from gm_desk.barrett.actions.ballot_reader.clauses import DENIALS, ENDS, LIST_WORDS, PLAIN
from gm_desk.barrett.actions.ballot_reader.tokens import (
    Token,
    kinds_of,
    names_in,
    sentences_of,
    split_after,
    written,
)
from gm_desk.barrett.actions.ballot_reader.vocabulary import Kind

_KEYWORDS = ("vote", "votes", "голос", "голосую")
_ORDERS: set[Kind] = {"suspect", "nominate", "doubt", "buncha", "mincha", "cat"}
_EDITS: set[Kind] = {"change", "rethink", "instead", "cancel"}
# A finished sentence above a ballot bears on it only by pointing at it, or by saying what it is.
_POINTS = (
    r"[↑↓]|上記|[上下今]の|こ(?:れ|う|んな|の[よ形])|票|書[きいけく式]|形式|例|見本|テンプレ|引用|コピペ|代[理行筆]"
    r"|予[想定]|暫定|仮(?!に)|考え中|ブラフ|今のところ|(?:昨日|前回|明日)の(?:分|です|もの)"
    r"|\b(?:above|below|like (?:this|so)|(?:that|this) was|example|e\.g|format|template|on behalf|tentative"
    r"|provisional|bluff|not final|выше|ниже|вот так|это был|(?:на)?пример|образец|формат|шаблон|от имени)\b"
    r"|\b(?:предварительн|черновик|блеф)"
)
_LEADS_IN = rf"{_POINTS}|(?:より|から|曰く|いわく|場合|なら|たら)\W*$|^\W*(?:もし|if\b|если\b)"
_QUOTED_KEYWORD = r"[「『«“\"]\W*(?:投票|vote|голос)"
_QUOTED_WORDS = 60


def ballot_part(tokens: Sequence[Token], author: str | None, *, is_chief: bool) -> list[Token]:
    """The ballot, anything that nearly is one, and what may change it further down."""
    kept: list[Token] = []
    is_open = False
    for line in split_after(tokens, "line"):
        in_ballot = is_open
        for sentence in split_after(line, "stop", "ask"):
            kinds = kinds_of(sentence)
            others = [name for name in names_in(sentence) if name.names != (author,)]
            amends = bool(kept) and bool(
                kinds & {"cancel", "rethink", "change"} or (others and kinds & {"add", "instead", *DENIALS})
            )
            is_known = kinds <= PLAIN | _EDITS | DENIALS
            edits = (kinds & _EDITS and (others or "vote" in kinds or is_known)) or (
                others and is_known and kinds & DENIALS
            )
            in_ballot = in_ballot or _votes(sentence)
            if (
                in_ballot
                or amends
                or edits
                or (others and _is_near_miss(sentence))
                or (is_chief and kinds & _ORDERS)
            ):
                kept += sentence
            elif kept and sentence[-1].kind == "line":
                kept.append(sentence[-1])
        words = [token for token in line if token.kind not in ("line", "close")]
        if words:
            is_open = in_ballot and words[-1].kind in ("colon", "comma", "vote", "and", "arrow", "about")
    return kept if kinds_of(kept) - ENDS else []


def framing(tokens: Sequence[Token], ballot: Sequence[Token], author: str | None) -> str:
    """The line that may make a post's ballot an example, a draft, an old one or somebody else's."""
    lines = [line for line in split_after(tokens, "line") if line[1:]]
    starts = {token.start for token in ballot if token.kind != "line"}
    own = [at for at, line in enumerate(lines) if any(token.start in starts for token in line)]
    if not own:
        return ""
    if quoted := [at for at in own if re.search(_QUOTED_KEYWORD, written(lines[at]), re.IGNORECASE)]:
        return written(lines[quoted[0]])
    first = min(starts)
    for line in lines[max(own[0] - 1, 0) : own[0] + 1]:
        above = [it for it in line if it.start < first and it.kind != "line"]
        runs_on = unaccounted(above, author) and above[-1].kind != "stop"
        if runs_on or re.search(_LEADS_IN, written(above), re.IGNORECASE):
            return written(above)
    below = (it for it in tokens if it.start > first and (it.start not in starts or it.kind == "line"))
    return written(unaccounted(list(below), author)[:_QUOTED_WORDS])


def unaccounted(talk: Sequence[Token], author: str | None) -> list[Token]:
    """The sentences that are more than a courtesy. No list of words tells which of them change a ballot."""
    return [
        token
        for sentence in sentences_of(talk)
        if kinds_of(sentence) - PLAIN or any(name.names != (author,) for name in names_in(sentence))
        for token in sentence
    ]


def without_lead_in(talk: Sequence[Token]) -> list[Token]:
    """Without a last sentence such as "Look at this:", which only brought in a quotation."""
    sentences = [it for it in sentences_of(talk) if kinds_of(it) - ENDS]
    last = [token for sentence in sentences[-1:] for token in sentence if token.kind != "line"]
    if last and last[-1].kind == "colon" and kinds_of(last) <= (PLAIN - {"name"}) | {"unknown"}:
        return [token for token in talk if token.start < last[0].start]
    return list(talk)


def has_keyword(tokens: Sequence[Token]) -> bool:
    return "vote" in kinds_of(tokens)


def _votes(sentence: Sequence[Token]) -> bool:
    kinds = kinds_of(sentence)
    place = next((index for index, token in enumerate(sentence) if token.kind == "vote"), None)
    if place is None:
        is_said = "name" in kinds and any(it.kind == "choose" and it.is_japanese for it in sentence)
        return (
            is_said
            or ("blank" in kinds and "unknown" not in kinds)
            or any(it.text == "未投票" for it in sentence)
        )
    rest = sentence[place + 1 :]
    if kinds_of(rest[:1]) & {"colon", "close", "arrow", "dash", "line"} and "unknown" not in kinds_of(
        sentence[:place]
    ):
        return True
    # «Голос Вука дрожал» is about a voice.
    is_voice = (
        sentence[place].text.lower() == "голос" and "unknown" in kinds_of(rest) and "colon" not in kinds
    )
    if is_voice and any(token.inflected for token in rest[:1]):
        return False
    if kinds & {"name", "blank", "none", "colon"} or (kinds & DENIALS and "unknown" not in kinds):
        return True
    # The pick may be misspelt.
    return 0 < sum(token.kind == "unknown" for token in sentence) <= 2 and "talk" not in kinds


def _is_near_miss(sentence: Sequence[Token]) -> bool:
    """Names alone, perhaps after a tick or a mistyped keyword: `[X] Neri`, `Vtoe: Mira`."""
    first = sentence.index(names_in(sentence)[0])
    if "talk" in kinds_of(sentence):
        return False
    lead = [token for token in sentence[:first] if token.kind == "unknown"]
    if any(get_close_matches(token.text.lower(), _KEYWORDS, cutoff=0.7) for token in lead[-2:]):
        return True
    rest = kinds_of(sentence[first:])
    if "greeting" in kinds_of(sentence) and "choose" not in kinds_of(sentence):
        return False
    is_label = bool(kinds_of(sentence[:first]) & {"colon", "arrow", "close", "choose"})
    is_short = not any(token.text.isalpha() and len(token.text) > 1 for token in lead) or is_label
    return is_short and rest <= (LIST_WORDS | {"filler", "to", "choose", "add", "counter"}) - {"colon"}
