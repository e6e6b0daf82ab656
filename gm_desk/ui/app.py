"""Starting the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from gm_desk.desk.campaign import Campaign
from gm_desk.text.messages import DeskError
from gm_desk.text.translator import Language, system_language, translator
from gm_desk.ui.system import give_up, missing_libraries
from gm_desk.ui.window import Window


def run(campaign: Campaign | None, page: str, language: Language | None, screenshot: Path | None) -> None:
    """With no campaign, opens the last one, or the welcome page."""
    app = QApplication.instance() or _application(language)
    window = Window(language)
    last = window.preferences
    if campaign:
        window.show_campaign(campaign, page)
    elif not (last.campaign and window.open_path(Path(last.campaign), page or last.page)):
        window.show_welcome()
    window.show()
    if screenshot is None:
        app.exec()
        return
    app.processEvents()
    saved = window.grab().save(str(screenshot), None if screenshot.suffix else "PNG")
    window.close()
    if not saved:
        raise DeskError("window-screenshot-failed", path=str(screenshot))


def _application(language: Language | None) -> QApplication:
    def on_message(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        # Qt aborts when it cannot reach a display or load its plugin, so this is the last chance to speak.
        print(text, file=sys.stderr)
        if kind == QtMsgType.QtFatalMsg:
            give_up(translator(language or system_language())(missing_libraries().message))

    qInstallMessageHandler(on_message)
    app = QApplication(["gm-desk"])
    qInstallMessageHandler(None)
    app.setApplicationName("GM Desk")
    return app
