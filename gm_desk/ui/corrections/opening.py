"""The button that opens a correction."""

from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from gm_desk.desk.checks.model import Check
from gm_desk.desk.entities import Entity
from gm_desk.desk.fights.model import Round
from gm_desk.ui.language import tr
from gm_desk.ui.session import Session
from gm_desk.ui.widgets.buttons import ButtonRole, button


def correct_button(session: Session, result: Entity, role: ButtonRole = "quiet") -> QWidget | None:
    """None for what is not a finished check or round."""
    if isinstance(result, Check) and not result.stage:
        name = "checks:CheckCorrection"
    elif isinstance(result, Round) and result.played:
        name = "rounds:RoundCorrection"
    else:
        return None
    return button(
        tr("correction-open"),
        lambda: resolve_name(f"gm_desk.ui.corrections.{name}")(session, result).open(),
        role,
    )
