"""Splitting a pasted page into posts."""

import re
from bisect import bisect_right

from gm_desk.forum.authors import Authors, Spellings
from gm_desk.forum.furniture import strip_furniture
from gm_desk.forum.layouts import LAYOUTS, Head, Layout
from gm_desk.forum.notation import mentions_dice
from gm_desk.forum.quotes import quote_blocks
from gm_desk.forum.times import days_ago, read_moment
from gm_desk.frozen import Frozen
from gm_desk.text.decoding import MEGABYTE
from gm_desk.text.messages import DeskError

LARGEST_PASTE = 5 * MEGABYTE

_LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_SPACE = re.compile(r"[\t\u00a0\u2000-\u200a\u202f]")
_UNSEEN = re.compile(r"[\0\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
_SPEAKER = re.compile(r"^([^\n:：→]{1,60}+)[:：→]", re.MULTILINE)


class Post(Frozen):
    """One post. Its text may hold secrets with no mark on them, so it is for the GM's eyes only."""

    author: str | None = None
    heading: str = ""
    """The author as the page writes it. Empty for text outside any post."""
    is_gm: bool = False
    is_bot: bool = False
    written: str | None = None
    """A naive ISO time such as `2024-05-12T09:15`."""
    clock: str = ""
    """The time of day, known even where the page says only «Вчера»."""
    days_ago: int | None = None
    """Only where the page gives no date."""
    edited: bool = False
    layout: Layout = "unknown"
    body: str


def cleaned(text: str) -> str:
    """A paste with plain line ends and spaces. One that is too large is refused before any work."""
    if len(text) > LARGEST_PASTE or len(text.encode("utf-8", "replace")) > LARGEST_PASTE:
        raise DeskError("read-too-large", limit=LARGEST_PASTE // MEGABYTE)
    return _UNSEEN.sub("", _SPACE.sub(" ", _LINE_END.sub("\n", text)))


def split_posts(text: str, authors: Spellings | Authors) -> tuple[Post, ...]:
    """The posts of a page. `authors` maps each name to its other spellings.

    Text in no known layout is one post with no heading. So is text above the first post or below the
    footer, if it holds dice or a line such as `Name: …`; otherwise that is page furniture.
    """
    text = cleaned(text)
    known = Authors.of(authors)
    layout, heads = page_heads(text, known)
    if not heads:
        return (Post(body=text.strip()),) if text.strip() else ()
    posts = _loose(text[: heads[0].start], layout, known)
    for head, end in zip(heads, [*(head.start for head in heads[1:]), len(text)], strict=True):
        glued = end < len(text) and text[end - 1] != "\n"
        body, edited, footer = strip_furniture(text[head.end : end], layout, glued=glued)
        written, clock = read_moment(head.moment)
        posts.append(
            Post(
                author=head.author,
                heading=head.heading,
                is_gm=head.is_gm,
                is_bot=head.is_bot,
                written=written,
                clock=clock,
                days_ago=days_ago(head.moment),
                edited=edited,
                layout=layout,
                body=body,
            )
        )
        posts += _loose(footer, "unknown", known)
    return tuple(posts)


def page_heads(text: str, authors: Authors) -> tuple[Layout, list[Head]]:
    """The layout that starts first: a post may hold a log copied from elsewhere."""
    quotes = quote_blocks(text)
    starts = [quote.start for quote in quotes]

    def is_quoted(head: Head) -> bool:
        before = bisect_right(starts, head.end - 1)
        return before > 0 and head.end <= quotes[before - 1].end

    pages = [
        (layout, heads)
        for layout, find in LAYOUTS.items()
        if (heads := [head for head in find(text, authors) if not is_quoted(head)])
    ]
    return min(pages, key=lambda page: page[1][0].end) if pages else ("unknown", [])


def _loose(text: str, layout: Layout, authors: Authors) -> list[Post]:
    if text and (mentions_dice(text) or any(authors.exact(line[1]) for line in _SPEAKER.finditer(text))):
        body, edited, footer = strip_furniture(text, layout, glued=False)
        return [Post(body=f"{body}\n{footer}".strip(), edited=edited)]
    return []
