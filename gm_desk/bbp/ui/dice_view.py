"""Two-sided dice drawn as coins, and the field that takes their faces."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.theme import colours
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.fields import line_field
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import note
from gm_desk.app.widgets.layout import boxed, column, row
from gm_desk.bbp.rules.dice import Roll
from gm_desk.core.text.messages import DeskError

_SIDE, _PITCH, _THICKNESS = 26, 30, 2.5
_SMALL = 0.75


class _Die(NamedTuple):
    face: int | Literal["?", "+", "↻"]
    """"?" is a face not yet known. "+" stands before the extra dice, and "↻" before the confirming roll."""
    owed: int | None = None
    """Its place among the dice that are owed."""


class DiceView(QWidget):
    """The faces so far, and a dashed die for each that is owed."""

    def __init__(self, roll: Roll, on_click: Callable[[int], object] | None = None) -> None:
        super().__init__()
        self._roll = roll
        self._on_click = on_click
        self._dice: list[_Die] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(tr("throw-dice"))
        self.propose(())

    def propose(self, faces: tuple[int, ...]) -> None:
        """Shows faces on the owed dice before they are recorded."""
        roll, owed = self._roll, self._roll.owed
        parts = {"pool": roll.pool_faces, "extra": roll.extra_faces, "confirm": roll.confirm_faces}
        self._dice = []
        for what, known in parts.items():
            count = owed.count if owed and owed.what == what else 0
            if what != "pool" and (known or count):
                self._dice.append(_Die("+" if what == "extra" else "↻"))
            self._dice += map(_Die, known)
            self._dice += (_Die(faces[n] if n < len(faces) else "?", n) for n in range(count))
        self.setAccessibleDescription(" ".join(str(die.face) for die in self._dice))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return -(-len(self._dice) // max(1, width // _PITCH)) * _PITCH

    def sizeHint(self) -> QSize:
        return QSize(min(len(self._dice), 12) * _PITCH, _PITCH)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(len(self._dice), 4) * _PITCH, _PITCH if self._dice else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for place, die in enumerate(self._dice):
                _draw_die(painter, self._area(place), die)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, die in enumerate(self._dice):
            if self._on_click and die.owed is not None and self._area(place).contains(event.position()):
                self._on_click(die.owed)
                return

    def _area(self, place: int) -> QRectF:
        line, across = divmod(place, max(1, self.width() // _PITCH))
        return QRectF(across * _PITCH + 0.5, line * _PITCH + 0.5, _SIDE, _SIDE)


def _draw_die(painter: QPainter, area: QRectF, die: _Die) -> None:
    font = painter.font()
    font.setBold(True)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if die.face not in ("+", "↻"):
        _draw_coin(painter, area, die)
    painter.setPen(QColor(colours().on_accent if die.face == 1 else colours().muted))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(die.face))


def _draw_coin(painter: QPainter, area: QRectF, die: _Die) -> None:
    """A hit is a solid coin with a rim, and a miss a blank one. One that is not yet recorded lies flat."""
    shades, hit = colours(), die.face == 1
    edge = QColor(shades.accent).darker(150) if hit else QColor(shades.faint)
    if die.owed is None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(edge)
        painter.drawEllipse(area.translated(0, _THICKNESS))
    painter.setPen(QPen(edge, 1, Qt.PenStyle.SolidLine if die.owed is None else Qt.PenStyle.DashLine))
    painter.setBrush(QColor(shades.accent if hit else shades.card))
    painter.drawEllipse(area)
    if hit:
        rim = QColor(shades.on_accent)
        rim.setAlphaF(0.55)
        painter.setPen(QPen(rim, 1))
        painter.drawEllipse(area.adjusted(3, 3, -3, -3))


class Coins(QWidget):
    """A pasted roll's faces, small and on one line."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = faces
        self.setFixedSize(round(len(faces) * _PITCH * _SMALL), round(_PITCH * _SMALL))
        self.setAccessibleName(" ".join(map(str, faces)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(_SMALL, _SMALL)
            for place, face in enumerate(self._faces):
                _draw_die(painter, QRectF(place * _PITCH + 0.5, 0.5, _SIDE, _SIDE), _Die(face))


class FacesEntry(QWidget):
    """Faces are clicked in, typed, or pasted as the forum printed them. `on_faces` may raise `DeskError`."""

    def __init__(
        self,
        session: Session,
        roll: Roll,
        on_faces: Callable[[tuple[int, ...]], object],
        *beside: QWidget | None,
    ) -> None:
        super().__init__()
        self._session, self._roll, self._on_faces = session, roll, on_faces
        self._dice = DiceView(roll, self._toggle)
        self._dice.setCursor(Qt.CursorShape.PointingHandCursor)
        self._field = line_field(tr("throw-faces"), hint=tr("throw-faces-hint"), on_edit=self._typed)
        self._record = button(tr("throw-record"), self._submit, "primary")
        self._clicked_in = False
        answers = row(
            button(tr("read-faces-as-hits"), lambda: self._submit(ones_are_hits=True)),
            button(tr("read-faces-as-misses"), lambda: self._submit(ones_are_hits=False)),
        )
        answers.addStretch()
        self._question = boxed(column(note(tr("read-faces-question"), "warn"), answers, spacing=4))
        self.setLayout(
            column(self._dice, row((self._field, 1), self._record, *beside), self._question, spacing=4)
        )
        self._record.hide()
        self._question.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self._field.text().strip():
            self._submit()
        else:
            event.ignore()

    def _faces(self, *, ones_are_hits: bool | None = None) -> tuple[int, ...]:
        from gm_desk.bbp.actions.dice_reader.typed_faces import read_faces

        # A die that was clicked to 1 is a hit beyond doubt.
        return read_faces(self._field.text(), ones_are_hits=self._clicked_in or ones_are_hits)

    def _readable(self, *, ones_are_hits: bool | None = None) -> tuple[int, ...]:
        try:
            return self._faces(ones_are_hits=ones_are_hits) if self._field.text().strip() else ()
        except DeskError:
            return ()

    def _doubtful_ones(self) -> int:
        """How many faces the field holds, if the GM must still say whether its ones are hits."""
        return 0 if self._readable() else len(self._readable(ones_are_hits=True))

    def _typed(self, text: str, *, clicked_in: bool = False) -> None:
        self._clicked_in = clicked_in
        self._dice.propose(self._readable())
        owed = self._roll.owed
        asks = bool(owed and self._doubtful_ones() >= owed.count)
        self._record.setVisible(bool(text.strip()) and not asks)
        self._question.setVisible(asks)

    def _toggle(self, place: int) -> None:
        assert self._roll.owed is not None
        faces = [*self._readable(), *[0] * self._roll.owed.count][: self._roll.owed.count]
        faces[place] ^= 1
        self._field.setText(" ".join(map(str, faces)))
        self._field.setFocus()
        self._typed(self._field.text(), clicked_in=True)

    def _submit(self, *, ones_are_hits: bool | None = None) -> None:
        if ones_are_hits is None and self._doubtful_ones():
            self._question.show()
            return
        with self._session.errors_beside(self._field):
            self._on_faces(self._faces(ones_are_hits=ones_are_hits))
