"""A list of hits that fills in short steps, and only as far as it is scrolled."""

from collections.abc import Iterator
from html import escape
from time import perf_counter

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QShowEvent, QTextDocument
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gm_desk.app.language import window_translator
from gm_desk.app.search.shared_index import index_of
from gm_desk.app.session import Session
from gm_desk.app.theme import colours
from gm_desk.app.widgets.icons import draw_icon
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.portrait import LARGE, Face
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel, set_up_list
from gm_desk.core.campaign.entities import Reader
from gm_desk.core.campaign.story.search import Hit, Query, search
from gm_desk.core.campaign.story.story import Excerpt

PAGE = 20
_STEP_SECONDS = 0.03
_PADDING = 6


class _Hits(RowsModel[Hit]):
    wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.has_more = False

    def canFetchMore(self, parent: Index) -> bool:
        return self.has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        self.wanted.emit()

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        hit = self.rows[index.row()]
        return f"{hit.heading(window_translator())}\n{hit.passage}" if role == DataRole.DisplayRole else None


class _HitPainter(QStyledItemDelegate):
    def __init__(self, hits: _Hits, campaign: Reader) -> None:
        super().__init__(hits)
        self._hits, self._campaign = hits, campaign

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 3 * option.fontMetrics.height() + 2 * _PADDING + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        hit, shades, metrics = self._hits.rows[index.row()], colours(), option.fontMetrics
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(shades.soft))
        area = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        self._draw_source(painter, QRect(area.left(), area.top() + 2, LARGE, LARGE), hit.excerpt)
        area.setLeft(area.left() + LARGE + 10)
        heading = hit.heading(window_translator())
        painter.setPen(QColor(shades.warn if hit.excerpt.only else shades.muted))
        painter.drawText(area, 0, metrics.elidedText(heading, Qt.TextElideMode.ElideRight, area.width()))
        text = QTextDocument()
        text.setDefaultFont(option.font)
        text.setDocumentMargin(0)
        text.setHtml(f'<div style="color: {shades.text}">{"".join(_marked(hit, shades.accent))}</div>')
        text.setTextWidth(area.width())
        lines = text.firstBlock().layout() if text.size().height() else None
        height = lines.lineAt(1).rect().bottom() if lines and lines.lineCount() > 2 else area.height()
        painter.translate(area.left(), area.top() + metrics.height() + 2)
        text.drawContents(painter, QRectF(0, 0, area.width(), height))
        painter.restore()

    def _draw_source(self, painter: QPainter, spot: QRect, excerpt: Excerpt) -> None:
        """Whose words they are, or else the page that they are on."""
        if excerpt.person or excerpt.portrait:
            Face(excerpt.title, excerpt.person, excerpt.portrait, self._campaign).draw(painter, spot)
        else:
            draw_icon(painter, spot.adjusted(4, 4, -4, -4), excerpt.place[0] or "journal", colours().muted)


def _marked(hit: Hit, colour: str) -> Iterator[str]:
    place = 0
    for start, end in hit.marks:
        yield escape(hit.passage[place:start])
        yield f'<b style="color: {colour}">{escape(hit.passage[start:end])}</b>'
        place = end
    yield escape(hit.passage[place:])


class HitList(QListView):
    """It searches again when the campaign changes."""

    chosen = Signal()
    opened = Signal(object)
    """With the hit that the GM wants to go to."""
    progressed = Signal()

    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self.indexed = 1.0
        """The share of the index that is built."""
        self._session = session
        self._query: Query | None = None
        self._leave_out = 0
        self._steps: Iterator[Hit | float] = iter(())
        self._goal = 0
        self._hits = _Hits()
        self._hits.wanted.connect(self._more)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)
        set_up_list(self, self._hits, name)
        self.setItemDelegate(_HitPainter(self._hits, session.campaign))
        self.selectionModel().currentChanged.connect(self.chosen)
        self.doubleClicked.connect(self.open_current)
        session.changed.connect(self._start)

    @property
    def hits(self) -> list[Hit]:
        return self._hits.rows

    @property
    def hit(self) -> Hit | None:
        return self._hits.row_at(self.currentIndex())

    @property
    def is_searching(self) -> bool:
        return self._timer.isActive()

    @property
    def has_more(self) -> bool:
        return self._hits.has_more

    def show_hits(self, query: Query | None, leave_out: int = 0) -> None:
        """`leave_out` is an entity whose own hits are not wanted."""
        if (query, leave_out) != (self._query, self._leave_out):
            self._query, self._leave_out = query, leave_out
            self._start()

    def open_current(self) -> None:
        if self.hit:
            self.opened.emit(self.hit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.hit:
            self.open_current()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._timer.stop()
            self._hits.has_more = False

    def _start(self) -> None:
        self._timer.stop()
        self._hits.has_more = False
        self._hits.set_rows([])
        if self._query and self.isVisible():
            self._steps = search(index_of(self._session), self._query, window_translator())
            self._more()
        self.chosen.emit()
        self.progressed.emit()

    def _more(self) -> None:
        self._hits.has_more, self._goal = False, len(self.hits) + PAGE
        self._timer.start()

    def _step(self) -> None:
        found: list[Hit] = []
        until = perf_counter() + _STEP_SECONDS
        # It stays stopped if the step fails, so that the error is shown once.
        self._timer.stop()
        for step in self._steps:
            if not isinstance(step, Hit):
                self.indexed = step
            elif step.excerpt.item != self._leave_out:
                found.append(step)
            if len(self.hits) + len(found) >= self._goal:
                self._hits.has_more = True
                break
            if perf_counter() > until:
                self._timer.start()
                break
        if found:
            self._hits.append(found)
            if not self.currentIndex().isValid():
                self.setCurrentIndex(self._hits.index(0, 0))
        self.progressed.emit()


def go_to(session: Session, hit: Hit) -> None:
    session.go(*hit.excerpt.place)
