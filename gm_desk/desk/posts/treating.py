"""The GM's word on a block: left out, private, removed, or told in another scene."""

from collections.abc import Sequence

from gm_desk.desk.characters.model import Character
from gm_desk.desk.fights.model import Round
from gm_desk.desk.posts.blocks import Block, Treatment, add_block, block_of, treatment_of
from gm_desk.desk.reader import Reader
from gm_desk.desk.records import Record
from gm_desk.desk.turns.model import store
from gm_desk.desk.turns.scenes import scenes_of
from gm_desk.desk.work import Work
from gm_desk.text.messages import DeskError, message


def is_left_out(campaign: Reader, subject: int) -> bool:
    return _treatment(campaign, subject).left_out


def leave_out(work: Work, subject: int, left_out: bool) -> Record:
    store(work, _treatment(work, subject).but(left_out=left_out))
    return Record(topic="post", title=message("post-title-out" if left_out else "post-title-in"))


def address(work: Work, subject: int, readers: Sequence[int]) -> Record:
    """With no readers the block is open to all, even if its check was set for its player alone."""
    names = tuple(work.get(Character, each).name for each in readers)
    store(work, _treatment(work, subject).but(readers=readers))
    title = message("post-title-private", names=names) if names else message("post-title-open")
    return Record(topic="post", title=title)


def discard(work: Work, scene: int, subject: int) -> Record:
    """Takes a block out for good. Its subject comes back only with something new to tell."""
    work.remove(_block(work, scene, subject))
    if is_left_out(work, subject):
        leave_out(work, subject, False)
    return Record(topic="post", title=message("post-title-discarded"))


def send_to_scene(work: Work, scene: int, subject: int, to: int) -> Record:
    if (target := scenes_of(work).get(to)) is None:
        raise DeskError("desk-gone")
    work.remove(_block(work, scene, subject))
    add_block(work, to, subject)
    return Record(topic="post", title=message("post-title-moved", scene=target.title))


def _treatment(campaign: Reader, subject: int) -> Treatment:
    """The word on a call for moves holds for the whole fight, and leaves out no result."""
    round_ = campaign.maybe(Round, subject)
    return treatment_of(campaign, round_.fight if round_ and not round_.played else subject)


def _block(campaign: Reader, scene: int, subject: int) -> Block:
    if (block := block_of(campaign, scene, subject)) is None:
        raise DeskError("desk-gone")
    return block
