"""From a draft to a post."""

from collections.abc import Mapping, Sequence

from gm_desk.desk.characters.model import Character
from gm_desk.desk.fights.model import Round
from gm_desk.desk.posts.blocks import Posted, Treatment, add_block, block_of, treatment_of
from gm_desk.desk.posts.drafts import Draft, Piece, draft_of
from gm_desk.desk.posts.prompts import prompts_of
from gm_desk.desk.posts.secrecy import addressed, readers_of
from gm_desk.desk.posts.sheets import status_document
from gm_desk.desk.reader import Reader
from gm_desk.desk.records import Record
from gm_desk.desk.settings import post_translator
from gm_desk.desk.turns.model import current_turn, store
from gm_desk.desk.work import Work
from gm_desk.forum.document import Document
from gm_desk.forum.prose import prose
from gm_desk.text.messages import DeskError, message


def treatment_for(campaign: Reader, subject: int) -> Treatment:
    """The GM's word on a call for moves holds for the whole fight, and leaves out no result."""
    round_ = campaign.maybe(Round, subject)
    return treatment_of(campaign, round_.fight if round_ and not round_.played else subject)


def piece_document(campaign: Reader, scene: int, piece: Piece) -> Document:
    """As it would be posted if it were not left out."""
    t = post_translator(campaign)
    if piece.what == "status":
        party = [each for each in campaign.find(Character, "player") if each.scene == scene]
        return status_document(campaign, party, t)
    if piece.what != "block":
        return addressed(prose(piece.text), piece.readers if piece.what == "secret" else None, campaign, t)
    subject = campaign.entity(piece.subject)
    if subject is None or (readers := readers_of(campaign, subject)) == ():
        return ()
    return addressed(subject.document(campaign, t), readers, campaign, t)


def told_blocks(campaign: Reader, draft: Draft) -> dict[int, Document]:
    """By subject, the blocks that a copy made now would hold."""
    return {
        piece.subject: piece_document(campaign, draft.scene, piece)
        for piece in draft.shown
        if piece.what == "block" and not treatment_for(campaign, piece.subject).left_out
    }


def post_document(campaign: Reader, draft: Draft, told: Mapping[int, Document] | None = None) -> Document:
    blocks = told_blocks(campaign, draft) if told is None else told
    parts = (
        blocks.get(piece.subject, ())
        if piece.what == "block"
        else piece_document(campaign, draft.scene, piece)
        for piece in draft.pieces
    )
    return tuple(node for part in parts for node in part)


def leave_out(work: Work, subject: int, left_out: bool) -> Record:
    store(work, treatment_for(work, subject).but(left_out=left_out))
    return Record(topic="post", title=message("post-title-out" if left_out else "post-title-in"))


def address(work: Work, subject: int, readers: Sequence[int]) -> Record:
    """With no readers the block is open again, unless its roll was set as a secret."""
    names = tuple(work.get(Character, each).name for each in readers)
    store(work, treatment_for(work, subject).but(readers=readers))
    title = message("post-title-private", names=names) if names else message("post-title-open")
    return Record(topic="post", title=title)


def discard(work: Work, scene: int, subject: int) -> Record:
    """Takes a block out for good. Its subject comes back only with something new to tell."""
    if block := block_of(work, scene, subject):
        work.remove(block)
    return Record(topic="post", title=message("post-title-discarded"))


def mark_posted(work: Work, scene: int, copied: Mapping[int, Document] | None = None) -> Record:
    """The next draft starts with what was left out, and with what has changed since the GM `copied` it."""
    draft, turn = draft_of(work, scene), current_turn(work)
    now = told_blocks(work, draft)
    if not (body := post_document(work, draft, now if copied is None else copied)):
        raise DeskError("post-empty")
    sent = {each for each, document in now.items() if copied is None or copied.get(each) == document}
    unsent = [piece.subject for piece in draft.shown if piece.subject and piece.subject not in sent]
    kept = [subject for subject in unsent if block_of(work, scene, subject)]
    prompts = tuple(mark for round_id, mark in prompts_of(work, scene).items() if round_id not in unsent)
    posted = work.add(Posted(scene=scene, after=draft.after, turn=turn.key, body=body, prompts=prompts))
    for subject in kept:
        add_block(work, scene, subject)
    work.write_prose(*draft.stored(heir=posted.id))
    work.write_prose(*Draft(scene, posted.id, (), frozenset()).with_status(draft.has_status).stored())
    return Record(
        topic="post", title=message("post-title-posted", number=str(turn.number)), subjects=(posted.id,)
    )
