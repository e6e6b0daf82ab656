"""A paste, read against the campaign's characters."""

import re
from collections.abc import Iterator

from gm_desk.desk.characters.model import Character
from gm_desk.desk.reader import Reader
from gm_desk.forum.authors import Authors, Spellings
from gm_desk.forum.reading import ReadPost, read_paste
from gm_desk.text.messages import DeskError

_SPEAKER = re.compile(r"^ ?([^\n:：]{1,80}+)[:：]", re.MULTILINE)


def spellings(campaign: Reader) -> Spellings:
    cast = (character for group in ("player", "npc") for character in campaign.find(Character, group))
    return {character.name: [character.player] if character.player else [] for character in cast}


def posts_in(text: str, authors: Spellings) -> list[ReadPost]:
    """It reads nothing from the campaign, so it can run off the window's thread."""
    posts = [part for read in read_paste(text, authors).posts for part in _by_speaker(read, authors)]
    if not posts:
        raise DeskError("read-nothing")
    return posts


def _by_speaker(read: ReadPost, authors: Spellings) -> Iterator[ReadPost]:
    """Notes such as «Ург: бью кабана», a line or more for each, are as good as posts."""
    known, body = Authors(authors), read.post.body
    lines = () if read.post.heading or read.author else _SPEAKER.finditer(body)
    speakers = [(line, name) for line in lines if (name := known.exact(line[1].strip()))]
    if not speakers:
        yield read
        return
    yield from read_paste(body[: speakers[0][0].start()], {}).posts
    ends = [*(line.start() for line, _ in speakers[1:]), len(body)]
    for (line, name), end in zip(speakers, ends, strict=True):
        for part in read_paste(body[line.end() : end], {}).posts:
            yield part.but(post=part.post.but(author=name), digest=f"{name}|{part.digest}")
