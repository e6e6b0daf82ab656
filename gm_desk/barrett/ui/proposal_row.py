"""One proposed ballot, with its questions and the controls that settle them."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gm_desk.app.language import tr, window_translator
from gm_desk.app.theme import colours
from gm_desk.app.widgets.buttons import ButtonRole, button
from gm_desk.app.widgets.fields import choice
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import elided, note
from gm_desk.app.widgets.layout import Item, row
from gm_desk.app.widgets.portrait import named
from gm_desk.app.widgets.region import Region
from gm_desk.barrett.actions.ballot_reader.proposal import Proposal
from gm_desk.barrett.actions.ballot_reader.reader import BallotReader
from gm_desk.barrett.actions.ballot_reader.tokens import Token
from gm_desk.barrett.actions.post_parts import picks_text
from gm_desk.barrett.rules.ballots import voters
from gm_desk.barrett.rules.game import ShipGame
from gm_desk.barrett.ui.ballot_picker import BallotPicker
from gm_desk.barrett.ui.status_cards import cat_options, suspect_options


def is_recorded(proposal: Proposal, game: ShipGame) -> bool:
    """Whether accepting it would change nothing, as when a thread is pasted a second time."""
    today = game.today
    return (
        not (proposal.questions or (proposal.memo or "") not in today.memos.get(proposal.voter or "", ""))
        and proposal.picks in (None, today.ballots.get(proposal.voter or ""))
        and proposal.cat in (None, today.cat or "leave")
        and proposal.suspect in (None, today.suspect or "")
    )


class ProposalRow(Region):
    """The moderator's changes to `read` go into `edits`, which outlives the row.

    The row that `is_next` is the one that Enter answers.
    """

    def __init__(
        self,
        game: ShipGame,
        reader: BallotReader,
        read: Proposal,
        edits: dict[object, Proposal],
        *,
        on_accept: Callable[[], object],
        on_skip: Callable[[], object],
        is_next: bool,
    ) -> None:
        super().__init__(spacing=6)
        self._game, self._reader, self._read, self._edits = game, reader, read, edits
        self._on_accept, self._on_skip, self._is_next = on_accept, on_skip, is_next
        self._refresh()

    def answer(self) -> None:
        """Does what the row proposes. One that lacks its voter or its picks waits for the moderator."""
        if self._proposes_skip():
            self._on_skip()
        elif not self._why_not():
            self._on_accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.answer()
        else:
            super().keyPressEvent(event)

    @property
    def _shown(self) -> Proposal:
        return self._edits.get(self._read.source, self._read)

    def _change(self, **changes: object) -> None:
        self._edits[self._read.source] = self._shown.but(**changes)
        self._refresh()

    def _pick(self, picks: tuple[str, ...]) -> None:
        """The one name that the moderator adds is what the one unknown word meant."""
        read = self._read
        added = set(picks) - set(read.picks or ())
        taught = {read.stranger: added.pop()} if read.stranger and len(added) == 1 else {}
        self._change(picks=picks, abbreviations=read.abbreviations | taught)

    def _choose_voter(self, voter: str) -> None:
        said = self._reader.signed(self._read, voter)
        self._change(voter=voter, picks=said.picks, cat=said.cat, suspect=said.suspect, faults=said.faults)

    def _refresh(self) -> None:
        game, read, shown = self._game, self._read, self._shown
        may_vote = voters(game.now, game.rules)
        who: QWidget = named(shown.voter or "")
        if read.voter is None:
            who = choice(
                tr("shipboard-voter"), {name: name for name in may_vote}, shown.voter, self._choose_voter
            )
        items: list[Item] = [row(who, (elided(self._summary()), 1), *self._buttons())]
        if read.questions:
            items.append(marked_message(self._reader, read.text))
        asked = dict.fromkeys(tr(question.message) for question in read.questions)
        items += (note(question, "warn") for question in asked)
        is_open = self._is_next or bool(read.questions)
        if shown.voter in may_vote and is_open:
            maybe = [name for each in read.questions if each.topic == "ballot" for name in each.options]
            items.append(BallotPicker(game, shown.voter, shown.picks or (), self._pick, maybe=maybe))
        if shown.voter and shown.voter == game.now.chief and is_open:
            items.append(self._orders())
        if shown.memo:
            items.append(elided(tr("ship-pair", label=tr("ship-memo"), value=shown.memo), "muted"))
        if learnt := [tr("ballot-remembered", word=it, name=name) for it, name in shown.confirmed.items()]:
            items.append(note(" ".join(learnt)))
        self.fill(*items)

    def _buttons(self) -> list[QWidget]:
        read, skips = self._read, self._proposes_skip()
        whose = read.voter or read.text[:20]
        accept = "shipboard-accept-shown" if read.questions else "shipboard-accept"
        made: list[QWidget] = []
        for text, name, action, is_proposed, why_not in (
            ("shipboard-skip", "shipboard-skip-of", self._on_skip, skips, ""),
            (
                "ballot-count-anyway" if read.is_stale else accept,
                "shipboard-accept-of",
                self._on_accept,
                not skips,
                self._why_not(),
            ),
        ):
            by_enter = is_proposed and self._is_next
            caption = tr("ballot-enter", action=tr(text)) if by_enter else tr(text)
            role: ButtonRole = "primary" if by_enter else "" if is_proposed and read.questions else "quiet"
            made.append(button(caption, action, role, why_not=why_not, name=tr(name, name=whose)))
        return made

    def _summary(self) -> str:
        shown, t = self._shown, window_translator()
        parts = [] if shown.picks is None else [f"→ {picks_text(t, shown.picks)}"]
        earlier = self._game.today.ballots.get(shown.voter or "")
        if parts and earlier not in (None, shown.picks):
            parts = [tr("shipboard-replaces", new=parts[0], old=picks_text(t, earlier))]
        if shown.cat:
            parts.append(tr("ship-pair", label=tr("ship-cat"), value=tr(f"ship-order-{shown.cat}")))
        if shown.suspect is not None:
            parts.append(tr("ship-pair", label=tr("ship-suspect"), value=shown.suspect or tr("ship-nobody")))
        return " · ".join(parts) or tr("shipboard-no-ballot")

    def _proposes_skip(self) -> bool:
        """A message of another day, or one that names nobody. Any edit means that it is wanted."""
        read = self._read
        if read.source in self._edits:
            return False
        is_talk = not (
            read.stated or read.stranger or any(name for _, name in self._reader.marked(read.text))
        )
        return read.is_stale or is_talk

    def _why_not(self) -> str:
        if self._shown.voter is None:
            return tr("shipboard-choose-voter")
        return "" if self._shown.stated else tr("shipboard-choose-picks")

    def _orders(self) -> QWidget:
        now, today, shown = self._game.now, self._game.today, self._shown
        cat = today.cat if shown.cat is None else None if shown.cat == "leave" else shown.cat
        suspect = today.suspect if shown.suspect is None else shown.suspect or None
        cats = choice(
            tr("shipboard-proposed-cat"),
            cat_options(now),
            cat,
            lambda order: self._change(cat=order or "leave"),
        )
        suspects = choice(
            tr("shipboard-proposed-suspect"),
            suspect_options(now),
            suspect,
            lambda name: self._change(suspect=name or ""),
        )
        return Flow(None if today.cat == "doubt" else cats, suspects)


def marked_message(reader: BallotReader, text: str) -> QLabel:
    """A name is bold. A guess at one is underlined too, and followed by a question mark."""
    pieces = (_piece(piece, name) for piece, name in reader.marked(text))
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setText(f'<span style="white-space: pre-wrap">{"".join(pieces)}</span>')
    made.setWordWrap(True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # A long word is cut off rather than widening the page.
    policy = made.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    made.setSizePolicy(policy)
    return made


def _piece(text: str, name: Token | None) -> str:
    shades = colours()
    if name is None:
        return escape(text)
    if name.sure and len(name.names) == 1:
        return f'<b style="color: {shades.accent}; background: {shades.soft}">{escape(text)}</b>'
    return f'<b style="color: {shades.warn}"><u>{escape(text)}</u><sup>?</sup></b>'
