"""The notes page: the list on the left, and the chosen note with its passages and mentions."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gm_desk.app.cached_region import CachedRegion
from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.list_page import ListPage
from gm_desk.app.search.hit_list import HitList, go_to
from gm_desk.app.session import Session
from gm_desk.app.theme import colours
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.labels import empty_state, label, note, tip_text
from gm_desk.app.widgets.layout import STRETCH, boxed, column, row, scrolled
from gm_desk.app.widgets.region import Region
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel
from gm_desk.bbp.actions.notes import add_note, add_passage
from gm_desk.bbp.actions.story.links import note_phrases
from gm_desk.bbp.model.notes import CATEGORIES, Note, Passage
from gm_desk.bbp.ui.notes.header import note_header
from gm_desk.bbp.ui.notes.passage_card import PassageCard
from gm_desk.core.campaign.entities import Reader
from gm_desk.core.campaign.story.search import Query
from gm_desk.core.text.folding import fold

_LIST_WIDTH = 196


class _NoteRows(RowsModel[str | int]):
    def __init__(self, campaign: Reader) -> None:
        super().__init__()
        self._campaign = campaign

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        if isinstance(row, str):
            return {DataRole.DisplayRole: row, DataRole.ForegroundRole: QColor(colours().muted)}.get(role)  # type: ignore[call-overload]
        # After an undo, Qt may ask about a row before the page has refreshed.
        if (it := self._campaign.maybe(Note, row)) is None:
            return None
        if role == DataRole.ToolTipRole:
            return tip_text("\n".join((it.name, *it.labels)))
        due = "" if it.due is None else f" · {tr('turn-heading', number=str(it.due))}"
        return f"  {it.name}{due}" if role == DataRole.DisplayRole else None


class NotesPage(ListPage):
    with_post = True

    def __init__(self, session: Session) -> None:
        rows = _NoteRows(session.campaign)
        super().__init__(
            session,
            rows,
            name=tr("note-list"),
            search=tr("note-search"),
            new=tr("note-new"),
            hint=tr("note-new-hint"),
        )
        self._cards: dict[int, PassageCard] = {}
        self._new.returnPressed.connect(self._add)
        self._header, self._passages = CachedRegion(session), Region()
        self._mentions = HitList(session, tr("note-mentions"))
        self._mentions.opened.connect(partial(go_to, session))
        self._mentions.progressed.connect(self._count_mentions)
        self._count = note("")
        add = button(tr("note-add-passage"), self._add_passage)
        self._scroll = scrolled(boxed(column(self._passages, STRETCH, spacing=0)))
        heading = row(label(tr("note-mentions"), "strong"), (self._count, 1), add)
        entry = boxed(column(self._header, (self._scroll, 2), heading, (self._mentions, 1)))
        self.lay_out(tr("page-notes"), _LIST_WIDTH, entry, button(tr("note-add"), self._add))

    def groups(self, search: str) -> Iterator[tuple[str, list[int]]]:
        """The notes with these words in a name or a tag, by kind."""
        words = fold(search).split()
        notes = [
            it
            for it in sorted(self.campaign.find(Note), key=lambda it: fold(it.name))
            if all(word in fold(" ".join((it.name, *it.aliases, *it.labels))) for word in words)
        ]
        for category in CATEGORIES:
            ids = [it.id for it in notes if it.category == category]
            yield f"{tr(f'note-category-{category}')} · {len(ids)}", ids

    def reveal(self, entity_id: int) -> None:
        """A note, or one of its passages."""
        passage = self.campaign.maybe(Passage, entity_id)
        super().reveal(passage.note if passage else entity_id)
        if card := self._cards.get(entity_id):
            self._scroll.ensureWidgetVisible(card)

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if self._id:
            yield Command(tr("note-add-passage"), self._add_passage)

    def empty_state(self, searching: bool) -> QWidget:
        state = "no-match" if searching else "empty"
        return empty_state(tr(f"note-{state}"), tr(f"note-{state}-advice"), icon="notes")

    def show_entry(self, entity_id: int) -> None:
        shown = self.campaign.get(Note, entity_id)
        self._header.refill(shown, lambda: [note_header(self.session, shown)])
        passages = self.campaign.find(Passage, shown.id)
        # The fields stay while they can, with their cursor and undo.
        if [it.id for it in passages] != list(self._cards):
            self._cards = {it.id: PassageCard(self.session, it) for it in passages}
            self._passages.fill(*self._cards.values())
        for card in self._cards.values():
            card.refresh()
        phrases = note_phrases(shown)
        self._mentions.show_hits(Query([phrases] if phrases else []), leave_out=shown.id)

    def _count_mentions(self) -> None:
        hits = self._mentions
        self._count.setText("" if hits.hits or hits.is_searching else tr("note-no-mentions"))

    def _add(self) -> None:
        """The new note is of the same kind as the one on show."""
        self._new.setFocus()
        shown = self.campaign.maybe(Note, self._id)
        with self.session.errors_beside(self._new):
            done = self.session.run_or_raise(add_note, self._new.text(), shown.category if shown else "other")
            self._new.clear()
            self.reveal(done.subject)
            self._focus_last()

    def _add_passage(self) -> None:
        if self._id and self.session.run(add_passage, self._id):
            self._focus_last()

    def _focus_last(self) -> None:
        for card in list(self._cards.values())[-1:]:
            card.field.setFocus()
            self._scroll.ensureWidgetVisible(card)
