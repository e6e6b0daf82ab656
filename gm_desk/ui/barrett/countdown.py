"""When today ends, and how long that is from now."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QTimer

from gm_desk.desk.ships.logbook import Logbook
from gm_desk.ui.language import tr, window_translator
from gm_desk.ui.widgets.labels import elided
from gm_desk.ui.widgets.region import Region

_TICK_MS = 20_000


class Countdown(Region):
    def __init__(self, log: Logbook, clock: Callable[[], datetime]) -> None:
        super().__init__()
        self._log, self._clock = log, clock
        timer = QTimer(self, interval=_TICK_MS)
        timer.timeout.connect(self._tick)
        timer.start()
        self._tick()

    def _tick(self) -> None:
        today = self._log.today
        minutes = int((today.deadline - self._clock()).total_seconds() // 60)
        if minutes < 0:
            left = tr("shipboard-overdue")
        else:
            left = (
                tr("shipboard-hours-left", n=minutes // 60)
                if minutes >= 120
                else tr("shipboard-minutes-left", n=minutes)
            )
        when = tr("shipboard-ends", deadline=self._log.deadline(window_translator(), today.number))
        self.fill(elided(f"{when} · {left}", "muted", "warn" if minutes < 0 else ""))
