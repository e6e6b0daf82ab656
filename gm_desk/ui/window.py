"""The main window: it shows the welcome page or one open campaign."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget, QWidget

from gm_desk.desk.campaign import Campaign
from gm_desk.desk.preferences import read_preferences, write_preferences
from gm_desk.desk.samples import copy_of_sample
from gm_desk.desk.settings import Game, Settings, settings_of
from gm_desk.forum.dialects import Dialect
from gm_desk.storage.backups import Backups, Occasion
from gm_desk.storage.places import SUFFIX, home, key_of, unused_path
from gm_desk.text.messages import DeskError
from gm_desk.text.translator import Language
from gm_desk.ui.commands import Command
from gm_desk.ui.language import tr, use_language, window_translator
from gm_desk.ui.menus import MENUS
from gm_desk.ui.safety.background import in_background, start
from gm_desk.ui.safety.banner import Banner
from gm_desk.ui.session import Session
from gm_desk.ui.shortcuts import command_for
from gm_desk.ui.theme import apply_theme
from gm_desk.ui.welcome import app_icon, welcome_page
from gm_desk.ui.widgets.buttons import fill_menu
from gm_desk.ui.widgets.dialogs import ask_file
from gm_desk.ui.widgets.fields import ProseField
from gm_desk.ui.widgets.layout import boxed, column
from gm_desk.ui.widgets.notices import clear_notices, show_error, show_toast
from gm_desk.ui.workspace import Workspace


class Window(QMainWindow):
    def __init__(self, language: Language | None = None, *, passing: bool = False) -> None:
        """`language` holds for this run alone. A `passing` window leaves no backups and no preferences."""
        super().__init__()
        self.preferences = read_preferences()
        self.workspace: Workspace | None = None
        self._language = language
        self._overlay: QWidget | None = None
        self._passing = passing
        self._backup_due = False
        self._stack = QStackedWidget()
        self.banner = Banner()
        self.setCentralWidget(boxed(column(self.banner, (self._stack, 1), spacing=0)))
        self.setWindowIcon(app_icon())
        self.setMinimumSize(960, 560)
        self.resize(1280, 720)
        self.restoreGeometry(QByteArray.fromBase64(self.preferences.geometry.encode()))
        self._dress()
        QApplication.styleHints().colorSchemeChanged.connect(self._redress)

    @property
    def campaign(self) -> Campaign | None:
        return self.workspace.session.campaign if self.workspace else None

    def show_welcome(self, *, discarding: bool = False) -> None:
        if discarding or self.save_typing(leaving=True):
            self._leave_campaign()
            self._show(welcome_page(self))
            self.setWindowTitle("GM Desk")

    def show_campaign(self, campaign: Campaign, page: str = "") -> None:
        self._leave_campaign()
        self.banner.clear()
        try:
            self._build_workspace(campaign, page)
        finally:
            if self.workspace is None:
                campaign.close()
                self.show_welcome()
        campaign.on_occasion = self._back_up
        self._backup_due = True
        self.update()
        self._remember()

    def new_campaign(self, name: str, game: Game) -> None:
        language = window_translator().language
        dialect: Dialect = "dmam" if language == "ru" else "plain"
        settings = Settings(name=name, language=language, dialect=dialect, games=(game,))
        self._open(lambda: Campaign.create(unused_path(name), settings))

    def open_path(self, path: Path, page: str = "") -> bool:
        if self.campaign and key_of(self.campaign.file.path) == key_of(path):
            return True
        return self._open(lambda: Campaign.open(path), page, path)

    def open_restored(self, path: Path) -> None:
        if self.open_path(path):
            show_toast(tr("archive-restored", path=str(path)), self)

    def go_on_in(self, path: Path) -> bool:
        """Changes over to a copy of the open campaign, or to its file as it is now, with the typed text."""
        assert self.workspace
        page, old = self.workspace.page_name, self.workspace.session.campaign

        def opening() -> Campaign:
            # The old one is given up only when the new one is known to open.
            Campaign.snapshot(path).close()
            self._leave_campaign()
            new = Campaign.open(path)
            new.take_prose(old.unsaved_prose, merging=path == old.file.path)
            return new

        return self._enter(opening, page, path) and self.save_typing()

    def save_typing(self, *, leaving: bool = False) -> bool:
        """Whether all that was typed is stored. If it is not, the banner says so."""
        if (campaign := self.campaign) is None:
            return True
        if focus := self.focusWidget():
            focus.clearFocus()
        for field in self.findChildren(ProseField):
            if field.isVisible():
                field.flush()
        if focus and focus.isVisible():
            focus.setFocus()
        try:
            if campaign.unsaved_prose:
                campaign.flush()
        except DeskError as error:
            self.report(error, leaving=leaving)
        return not campaign.unsaved_prose

    def report(self, error: DeskError, *, leaving: bool = False) -> None:
        from gm_desk.ui.safety.rescue import report

        report(self, error, leaving=leaving)

    def open_sample(self, game: Game) -> None:
        self._open(lambda: copy_of_sample(game))

    def ask_to_open(self) -> None:
        if path := ask_file(
            self, tr("menu-open"), f"{tr('window-campaigns')} (*{SUFFIX})", home() / "campaigns"
        ):
            self.open_path(path)

    def prefer(self, **changes: object) -> None:
        if "language" in changes:
            self._language = None
        self.preferences = self.preferences.but(**changes)
        self._remember()
        self._redress()

    def commands(self) -> list[Command]:
        return [] if self._overlay else [it for menu in MENUS.values() for it in menu(self) if it]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Gets the keys that no field has used, so Ctrl+Z in a text undoes the typing."""
        if event.key() in (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta):
            return
        if (command := command_for(event, self.commands())) is None:
            super().keyPressEvent(event)
        elif command.why_not:
            show_error(command.why_not, self)
        else:
            command.run()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._backup_due:
            self._backup_due = False
            QTimer.singleShot(0, self, lambda: self._back_up("opening"))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.save_typing(leaving=True))
        if event.isAccepted():
            self._remember()
            self._leave_campaign()

    def _open(self, opening: Callable[[], Campaign], page: str = "", path: Path | None = None) -> bool:
        return self.save_typing(leaving=True) and self._enter(opening, page, path)

    def _enter(self, opening: Callable[[], Campaign], page: str, path: Path | None) -> bool:
        try:
            self.show_campaign(opening(), page)
        except DeskError as error:
            from gm_desk.ui.safety.rescue import report_unopened

            if self.workspace is None:
                self.show_welcome()
            report_unopened(self, error, path)
            return False
        return True

    def _back_up(self, occasion: Occasion) -> None:
        def failed(error: DeskError) -> None:
            from gm_desk.ui.safety.rescue import report_backup

            if self.campaign is campaign:
                report_backup(self, error)

        if (campaign := self.campaign) and not self._passing:
            in_background(self, partial(Backups(campaign.file.path).take, occasion), lambda _: None, failed)

    def _build_workspace(self, campaign: Campaign, page: str) -> None:
        campaign.window_language = window_translator().language
        session = Session(campaign, self)
        session.changed.connect(self._retitle)
        session.stored.connect(self.banner.stored)
        session.storage_failed.connect(self.report)
        session.taken_over.connect(self._take_over)
        self.workspace = Workspace(session, page)
        self._show(self.workspace)
        self._retitle()

    def _drop_workspace(self) -> Campaign | None:
        if (workspace := self.workspace) is None:
            return None
        # Leaving the field and hiding the page save what was being typed.
        if focus := self.focusWidget():
            focus.clearFocus()
        workspace.hide()
        workspace.session.blockSignals(True)
        workspace.session.deleteLater()
        self.workspace = None
        return workspace.session.campaign

    def _leave_campaign(self) -> None:
        if campaign := self._drop_workspace():
            campaign.close()
            self.banner.clear()
            if not self._passing:
                start(partial(Backups(campaign.file.path).take, "closing"))

    def _show(self, widget: QWidget) -> None:
        self._overlay = None
        self.banner.cover(False)
        self.menuBar().show()
        while old := self._stack.widget(0):
            self._stack.removeWidget(old)
            old.deleteLater()
        self._stack.addWidget(widget)
        widget.show()

    def _take_over(self, widget: QWidget | None, title: str) -> None:
        clear_notices(self)
        if self._overlay:
            self._stack.removeWidget(self._overlay)
            self._overlay.deleteLater()
        self._overlay = widget
        self.banner.cover(widget is not None)
        self.menuBar().setVisible(widget is None)
        if widget:
            self._stack.setCurrentIndex(self._stack.addWidget(widget))
            self.setWindowTitle(title)
        self._retitle()

    def _retitle(self) -> None:
        if self.workspace and not self._overlay:
            # Qt reads "[*]" in a title as the place of the modified mark, and a doubled one as itself.
            name = settings_of(self.workspace.session.campaign).name.replace("[*]", "[*][*]")
            self.setWindowTitle(f"{name} — GM Desk")

    def _remember(self) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.preferences = self.preferences.but(geometry=geometry, campaign="")
        if self.workspace:
            campaign = self.workspace.session.campaign
            opened = self.preferences.having_opened(campaign.file.path, settings_of(campaign).name)
            self.preferences = opened.but(page=self.workspace.page_name)
        if not self._passing:
            write_preferences(self.preferences)

    def _dress(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        use_language(self._language or self.preferences.language)
        apply_theme(app, self.preferences.theme)
        self.menuBar().clear()
        for name in MENUS:
            menu = self.menuBar().addMenu(tr(f"menu-{name}"))
            menu.aboutToShow.connect(partial(self._fill, menu, name))

    def _fill(self, menu: QMenu, name: str) -> None:
        fill_menu(menu, MENUS[name](self))

    def _redress(self) -> None:
        page = self.workspace.page_name if self.workspace else ""
        if self._overlay:
            return
        campaign = self._drop_workspace()
        self._dress()
        if campaign:
            self._build_workspace(campaign, page)
        else:
            self.show_welcome()
