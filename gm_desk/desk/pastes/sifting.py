"""What is new in a paste, whose it is, and which turn it belongs to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from gm_desk.desk.characters.model import Character, character_named
from gm_desk.desk.reader import Reader
from gm_desk.desk.turns.model import Declaration, Turn, current_turn, text_of, turn_at
from gm_desk.forum.reading import ReadPost
from gm_desk.forum.rolls import Roll
from gm_desk.text.folding import fold
from gm_desk.text.messages import Message, message

When: TypeAlias = Literal["closed", "open", "next"]
NOBODY = 0
"""In place of a character: the post is passed over, and the next paste does not ask about it again."""


class Arrival(NamedTuple):
    """A post with something new in it. With no `who`, the GM has yet to say whose it is."""

    read: ReadPost
    who: int | None
    when: When
    rolls: tuple[Roll, ...]
    """Those that were not taken before."""
    earlier: Declaration | None = None
    """The same post before it was edited."""
    late: Message | None = None
    flags: tuple[Message, ...] = ()
    doubtful: bool = False
    """A roll that was taken is gone from the post, so a new one may stand in its place."""
    author: int | None = None
    """Whom the page names, even where the post is to be passed over."""

    @property
    def old(self) -> bool:
        """It is from before the turn that was closed last."""
        return self.late is not None and self.late.id == "paste-late-old"


def sifted(campaign: Reader, posts: Sequence[ReadPost]) -> list[Arrival]:
    turn = current_turn(campaign)
    closed = turn_at(campaign, turn.previous)
    arrivals = (_arrival(campaign, read, turn, closed) for read in posts)
    return [arrival for arrival in arrivals if arrival]


def faces_of(roll: Roll) -> str:
    return "".join(map(str, roll.faces))


def _arrival(campaign: Reader, read: ReadPost, turn: Turn, closed: Turn | None) -> Arrival | None:
    post = read.post
    if not (read.rolls or read.flags or read.declaration) or ((post.is_gm or post.is_bot) and not read.rolls):
        return None
    flags = [flag.message for flag in read.flags if flag.kind != "edited" or read.rolls]
    who, (when, late) = _author(campaign, read), _timing(read, turn, closed)
    author = who
    if who:
        flags = [flag for flag in flags if flag.id != "read-post-unknown-author"]
    if any(flag.kind == "repeated" for flag in read.flags) or (late and late.id == "paste-late-old"):
        who = NOBODY
    if not post.heading:
        # Two players may well type the same line, so the GM is asked.
        if (twin := campaign.latest(Declaration, f"digest:{read.digest}")) and twin.turn == turn.key:
            who, flags = None, [*flags, message("paste-flag-again")]
    elif earlier := _earlier(campaign, read):
        return _edit(campaign, read, earlier, flags)
    return Arrival(read, who, when, read.rolls, late=late, flags=tuple(flags), author=author)


def _author(campaign: Reader, read: ReadPost) -> int | None:
    if read.post.is_gm:
        return NOBODY
    named = {roll.named for roll in read.rolls} if not read.post.heading else set()
    name = read.author or (named.pop() if len(named) == 1 else None)
    if name and (character := character_named(campaign, name)):
        return character.id
    known = campaign.latest(Declaration, f"heading:{fold(read.post.heading)}")
    remembered = known and not read.post.is_bot and campaign.maybe(Character, known.who)
    return remembered.id if remembered and not remembered.archived else None


def _timing(read: ReadPost, turn: Turn, closed: Turn | None) -> tuple[When, Message | None]:
    if not read.post.written:
        return "open", None
    written = turn.moment(read.post.written)
    # A page gives its times to the minute.
    if closed and turn.opened and written < turn.opened.replace(second=0, microsecond=0):
        if closed.opened and written < closed.opened:
            return "open", message("paste-late-old", number=str(closed.number))
        return "closed", message("paste-late-closed", number=str(closed.number))
    return "open", message("paste-late-deadline") if turn.deadline and written > turn.deadline else None


def _earlier(campaign: Reader, read: ReadPost) -> Declaration | None:
    post = read.post
    if post.written and (same := campaign.latest(Declaration, f"key:{read.key}")):
        return same
    return next((each for each in _same_clock(campaign, read) if _is_same(campaign, each, read)), None)


def _same_clock(campaign: Reader, read: ReadPost) -> Iterator[Declaration]:
    """«Вчера 09:15» names no day, and later becomes a date."""
    yield from reversed(campaign.find(Declaration, f"digest:{read.digest}", last=3))
    yield from reversed(campaign.find(Declaration, f"clock:{clock_key(read)}", last=3))


def clock_key(read: ReadPost) -> str:
    return f"{fold(read.post.heading).replace(' ', '')}|{read.post.clock}" if read.post.clock else ""


def _is_same(campaign: Reader, stored: Declaration, read: ReadPost) -> bool:
    if stored.written and read.post.written:
        # A chat shows several messages under one time, so their order is no part of what they are.
        return stored.digest == read.digest and stored.written == read.post.written
    old, new = set(fold(text_of(campaign, stored.text)).split()), set(fold(read.declaration).split())
    return stored.digest == read.digest or 2 * len(old & new) > max(len(old), len(new))


def _edit(campaign: Reader, read: ReadPost, earlier: Declaration, flags: list[Message]) -> Arrival | None:
    taken, new = Counter(earlier.rolls), []
    for roll in read.rolls:
        if taken[faces_of(roll)]:
            taken[faces_of(roll)] -= 1
        else:
            new.append(roll)
    gone = bool(+taken) and not any(flag.kind == "folded" for flag in read.flags)
    reworded = fold(read.declaration).replace(" ", "") != fold(text_of(campaign, earlier.text)).replace(
        " ", ""
    )
    if earlier.digest == read.digest or not (new or gone or reworded):
        return None
    if gone:
        flags = [*flags, message("paste-flag-gone", faces=tuple((+taken).elements()))]
    return Arrival(read, earlier.who or NOBODY, "open", tuple(new), earlier, None, tuple(flags), gone)
