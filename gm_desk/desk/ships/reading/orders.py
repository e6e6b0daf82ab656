"""Reading a chief's orders, and setting their clauses apart from the ballot."""

import re

from gm_desk.barrett.day import CatOrder, check_cat_order, check_suspect
from gm_desk.barrett.ship import Ship
from gm_desk.desk.ships.reading import wording
from gm_desk.desk.ships.reading.masking import Masks
from gm_desk.desk.ships.reading.proposal import Proposal
from gm_desk.text.messages import DeskError, message

_SENTENCE_END = re.compile(r"[;!。\n]|(?<!\d)\.|(?<=\?)")
_CLAUSE_END = re.compile(r"[,、()]")
_JOINED = re.compile(r"\s(?:и|а|and)\s", re.IGNORECASE)


def with_orders(
    proposal: Proposal, masked: str, masks: Masks, ship: Ship
) -> tuple[Proposal, list[list[str]]]:
    """The proposal with the orders, and the sentences that are left, as lists of clauses."""
    left: list[list[str]] = []
    for sentence in _SENTENCE_END.split(masked):
        clauses = [part for clause in _CLAUSE_END.split(sentence) for part in _parted(clause)]
        unsure = bool(wording.WAVERING.search(sentence) or wording.RETRACTING.search(sentence))
        left.append([])
        while clauses:
            clause = clauses.pop(0)
            if wording.CAT.search(clause):
                proposal = _with_cat(proposal, clause, masks, ship, unsure=unsure)
                if not masks.mentions(clause):
                    continue
                clause = wording.DOUBT.sub(" ", wording.CAT.sub(" ", clause))
            if not wording.SUSPECT.search(clause):
                left[-1].append(clause)
                continue
            if clauses and not masks.mentions(clause) and clause.rstrip().endswith(("は", ":")):
                clause += clauses.pop(0)
            proposal = _with_suspect(proposal, clause, masks, ship, unsure=unsure)
    return proposal, left


def _parted(clause: str) -> list[str]:
    """Cuts «Вук и Орм и в комнату Ладу» where an order begins or ends."""
    has_order = wording.CAT.search(clause) or wording.SUSPECT.search(clause)
    if not has_order:
        return [clause]
    for joint in _JOINED.finditer(clause):
        if not re.match(rf"\s*{wording.NAME}", clause[joint.end() :]):
            return [clause[: joint.start()], *_parted(clause[joint.end() :])]
    return [clause]


def _with_cat(proposal: Proposal, clause: str, masks: Masks, ship: Ship, *, unsure: bool) -> Proposal:
    is_chief = proposal.voter is not None and proposal.voter == ship.chief
    if wording.NEGATION.search(clause) or wording.LEAVE.search(clause):
        if not is_chief:
            return proposal
        if not unsure:
            return proposal.but(cat="leave")
    order = _cat_order(clause)
    if not is_chief:
        # Anyone may talk about the cat. Only what sounds like an order is worth a question.
        return proposal.asking("cat", message("ballot-not-chief")) if order == "doubt" else proposal
    if order is None or unsure or proposal.cat not in (None, order):
        return proposal.but(cat=None).asking(
            "cat", message("ballot-unclear-cat", text=masks.unmasked(clause))
        )
    try:
        check_cat_order(ship, order)
    except DeskError as error:
        return proposal.asking("cat", error.message)
    return proposal.but(cat=order)


def _cat_order(clause: str) -> CatOrder | None:
    if wording.DOUBT.search(clause):
        return "doubt"
    if wording.BUNCHA.search(clause) and wording.MINCHA.search(clause):
        clause = " ".join(found[1] or found[2] for found in wording.NEW_CAT.finditer(clause))
    buncha, mincha = bool(wording.BUNCHA.search(clause)), bool(wording.MINCHA.search(clause))
    return None if buncha == mincha else "buncha" if buncha else "mincha"


def _with_suspect(proposal: Proposal, clause: str, masks: Masks, ship: Ship, *, unsure: bool) -> Proposal:
    mentions = masks.mentions(clause)
    unclear = message("ballot-unclear-suspect", text=masks.unmasked(clause))
    if len(mentions) > 1:
        # Some of these names may be picks.
        proposal = proposal.asking("ballot", message("ballot-unclear", text=masks.unmasked(clause)))
    if proposal.voter is None or proposal.voter != ship.chief:
        return proposal.asking("suspect", message("ballot-not-chief")) if mentions else proposal
    denied = wording.NEGATION.search(clause) or wording.ABSTAINS.search(clause)
    if denied and not mentions and not unsure:
        return proposal.but(suspect="")
    strange = masks.strange_words(wording.SUSPECT.sub(" ", clause))
    named = [name for mention in mentions for name in mention.names + mention.namesakes]
    if len(named) != 1 or strange or denied or unsure or proposal.suspect not in (None, named[0]):
        options = (*named, *(name for word in strange for name in masks.names.suggest(word)))
        return proposal.but(suspect=None).asking("suspect", unclear, tuple(dict.fromkeys(options)))
    try:
        check_suspect(ship, named[0])
    except DeskError as error:
        return proposal.asking("suspect", error.message)
    return proposal.but(suspect=named[0])
