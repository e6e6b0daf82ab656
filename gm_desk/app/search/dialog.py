"""The search: hits appear as the GM types, and Enter goes to the chosen one."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QTextEdit

from gm_desk.app.language import tr, window_translator
from gm_desk.app.search.hit_list import HitList, go_to
from gm_desk.app.search.shared_index import index_of
from gm_desk.app.session import Session
from gm_desk.app.theme import colours
from gm_desk.app.widgets.dialogs import Dialog
from gm_desk.app.widgets.document_view import document_html
from gm_desk.app.widgets.fields import choice, line_field
from gm_desk.app.widgets.labels import note
from gm_desk.app.widgets.layout import STRETCH, row
from gm_desk.app.widgets.text_marks import selections
from gm_desk.core.campaign.story.search import LONGEST_QUERY, Hit, typed_query
from gm_desk.core.campaign.story.story import Knower, Person
from gm_desk.core.text.words import Words


def knower_words(people: Iterable[Person]) -> dict[Knower, str]:
    """The choice of whose knowledge to show."""
    own: dict[Knower, str] = {it: tr("search-known-to", name=it.full_name) for it in people}
    return {"gm": tr("search-all-known"), "public": tr("search-public"), **own}


class SearchDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, tr("search-title"), 900, 460)
        self.resize(1000, 620)
        self._session = session
        self._limits: dict[str, Any] = {}
        stories = [game(session.campaign, "gm", window_translator()) for game in index_of(session).games]
        people = [person for story in stories for person in story.people()]
        scenes: dict[int | None, str] = {
            key: name for story in stories for key, name in story.scenes().items()
        }
        about = {"": tr("search-anyone")} | {it.name: it.name for it in people}
        places: dict[int | None, str] = {None: tr("search-any-scene")}
        self._words = line_field(tr("search-words"), hint=tr("search-hint"), on_edit=lambda _: self._ask())
        self._words.setMaxLength(LONGEST_QUERY)
        self._words.setProperty("role", "title")
        limits = row(
            choice(tr("search-knower"), knower_words(people), "gm", lambda it: self._limit(knower=it)),
            choice(tr("search-about"), about, "", lambda it: self._limit(about=it)),
            choice(tr("search-scene"), {**places, **scenes}, None, lambda it: self._limit(scene=it))
            if scenes
            else None,
            STRETCH,
        )
        self.results = self._list = HitList(session, tr("search-hits"))
        self._list.chosen.connect(self._show_hit)
        self._list.progressed.connect(self._show_status)
        self._list.opened.connect(self._open)
        self._text = QTextEdit(readOnly=True)
        self._text.setAccessibleName(tr("search-passage"))
        # A selection would reach the clipboard with its secrets unmarked.
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self._status = note("")
        self._status.setWordWrap(False)
        self._go = self.lay_out(
            self._words,
            limits,
            (row((self._list, 5), (self._text, 4), spacing=12), 1),
            accept=tr("search-go"),
            on_accept=self._list.open_current,
            aside=self._status,
        )
        self._ask()
        self._words.setFocus()

    def _limit(self, **limit: object) -> None:
        self._limits |= limit
        self._ask()
        self._words.setFocus()

    def _ask(self) -> None:
        """With no words it still builds the index, while the GM is typing them."""
        self._query = typed_query(self._words.text(), **self._limits)
        self._list.show_hits(self._query)

    def _show_status(self) -> None:
        hits = self._list
        if hits.is_searching and hits.indexed < 1:
            status = tr("search-reading", percent=int(hits.indexed * 100))
        elif not self._query.wanted:
            status = tr("search-advice")
        elif hits.hits:
            status = tr(
                "search-many" if hits.has_more or hits.is_searching else "search-count", n=len(hits.hits)
            )
        else:
            status = tr("search-searching" if hits.is_searching else "search-nothing")
        self._status.setText(status)

    def _show_hit(self) -> None:
        hit = self._list.hit
        self._go.setEnabled(hit is not None)
        self._text.setHtml(document_html(hit.excerpt.document) if hit else "")
        words = Words(self._text.toPlainText())
        places = sorted(place for group in self._query.wanted for it in group for place in it.places(words))
        marks = selections(self._text, places)
        for mark in marks:
            mark.format.setBackground(QColor(colours().accent))
            mark.format.setForeground(QColor(colours().on_accent))
        self._text.setExtraSelections(marks)
        if marks:
            first = QTextCursor(marks[0].cursor)
            first.clearSelection()
            self._text.setTextCursor(first)

    def _open(self, hit: Hit) -> None:
        self.accept()
        go_to(self._session, hit)
