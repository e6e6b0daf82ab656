"""The daily boundary and its time zone."""

from datetime import time
from zoneinfo import available_timezones

from PySide6.QtCore import Qt, QTime, QTimeZone
from PySide6.QtWidgets import QComboBox, QTimeEdit, QWidget

from gm_desk.desk.ships.schedule import Schedule
from gm_desk.text.folding import fold
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.fields import choice
from gm_desk.ui.widgets.layout import row

_EVENING = time(20)


class ScheduleField(QWidget):
    """With no schedule, it starts at the evening of this computer's zone."""

    def __init__(self, schedule: Schedule | None) -> None:
        super().__init__()
        self._zones = sorted(
            zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")
        )
        self._zones.insert(0, "UTC")
        here = bytes(QTimeZone.systemTimeZoneId().data()).decode()
        boundary = schedule.boundary if schedule else _EVENING
        self._time = QTimeEdit(QTime(boundary.hour, boundary.minute))
        self._time.setDisplayFormat("HH:mm")
        self._time.setAccessibleName(tr("shipboard-boundary"))
        self._zone = choice(tr("shipboard-zone"), {zone: zone for zone in self._zones}, None)
        self._zone.setEditable(True)
        self._zone.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self._zone.setCurrentText(schedule.zone if schedule else here if here in self._zones else "UTC")
        if completer := self._zone.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        self._time.setMinimumHeight(self._zone.sizeHint().height())
        self.setLayout(row(self._time, (self._zone, 1)))

    def schedule(self) -> Schedule:
        """A zone may be typed in any case, or by its city alone."""
        typed = self._zone.currentText().strip()
        key = fold(typed).replace(" ", "_")
        fitting = (zone for zone in self._zones if key in (fold(zone), fold(zone).rpartition("/")[2]))
        clock = self._time.time()
        return Schedule(boundary=time(clock.hour(), clock.minute()), zone=next(fitting, typed))
