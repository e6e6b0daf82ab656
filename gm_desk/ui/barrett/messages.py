"""The side panel: the public post above, the private messages below, never in one list."""

from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gm_desk.desk.settings import change_settings, settings_of
from gm_desk.desk.ships.outbox import Dispatch
from gm_desk.desk.ships.terms import day_name
from gm_desk.forum.dialects import DIALECTS, dialect_name
from gm_desk.forum.document import all_text
from gm_desk.ui.barrett.bridge import Bridge
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.fields import choice
from gm_desk.ui.widgets.labels import elided, label, note, with_tip
from gm_desk.ui.widgets.layout import STRETCH, Item, boxed, card, column, grid, row, scrolled
from gm_desk.ui.widgets.reading import document_view
from gm_desk.ui.widgets.region import Region

_WIDTH = 316
_URGENCY = ("doubt", "briefing", "role", "morning", "receipt")


class Messages(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._head, self._preview, self._public, self._private = Region(), Region(), Region(), Region()
        preview = card(scrolled(boxed(column(self._preview, STRETCH))), margin=10)
        self._public_shown: list[Dispatch] = []
        private = scrolled(boxed(column(self._private, STRETCH)))
        self.setProperty("role", "side")
        self.setFixedWidth(_WIDTH)
        self.setLayout(column(self._head, (preview, 4), self._public, (private, 5), margin=12))

    def refresh(self) -> None:
        bridge, session = self._bridge, self._bridge.session
        dialects = choice(
            tr("shipboard-dialect"),
            {dialect: tr(dialect_name(dialect)) for dialect in DIALECTS},
            settings_of(session.campaign).dialect,
            lambda dialect: session.run(change_settings, dialect=dialect),
        )
        self._head.fill(row(label(tr("shipboard-public"), "heading"), STRETCH, dialects))
        public = [it for it in bridge.dispatches if it.reader is None and it.day == bridge.voyage.now.day]
        # Most actions leave the public post alone, and it keeps its place if it was scrolled.
        if public != self._public_shown:
            self._public_shown = public
            self._preview.fill(*(document_view(it.post) for it in reversed(public) if it.kind != "epilogue"))
            self._public.fill(*map(self._public_button, public))
        self._show_private()

    def _show_private(self) -> None:
        bridge = self._bridge
        false = [it for it in bridge.dispatches if it.status == "false"]
        private = [it for it in bridge.dispatches if it.reader and it.status != "false"]
        private.sort(key=lambda it: _URGENCY.index(it.kind))
        items: list[Item] = []
        if false:
            listed = grid(map(self._line, false), stretch=(1, 0), ruled=True)
            items.append(
                card(
                    label(tr("shipboard-false"), "strong", "bad"),
                    note(tr("shipboard-false-advice")),
                    listed,
                    margin=10,
                )
            )
        count = tr(
            "shipboard-copied-count", done=sum(it.status == "copied" for it in private), n=len(private)
        )
        title = label(tr("shipboard-private"), "heading", "warn")
        title.setContentsMargins(0, 4, 0, 0)
        items.append(row(title, STRETCH, label(count, "muted") if private else None))
        lines = grid(map(self._line, private), stretch=(1, 0), ruled=True)
        lines.setVerticalSpacing(3)
        items.append(card(lines, margin=8) if private else note(tr("shipboard-no-private")))
        self._private.fill(*items)

    def _public_button(self, dispatch: Dispatch) -> QWidget:
        text = tr(f"shipboard-copy-{dispatch.kind}")
        done = dispatch.status == "copied"
        made = button(
            f"✓ {text}" if done else text, partial(self._bridge.copy, dispatch), "" if done else "primary"
        )
        made.setAccessibleName(text)
        made.setAccessibleDescription(tr("copy-tick") if done else "")
        return made

    def _line(self, dispatch: Dispatch) -> tuple[QLayout, QWidget]:
        bridge = self._bridge
        what = tr(f"shipboard-kind-{dispatch.kind}")
        who = elided(dispatch.reader or tr("copy-public"), "strong")
        text = all_text(dispatch.post)[:1200]
        if dispatch.reader:
            copy = bridge.private_button(dispatch, tr("shipboard-copy-short"), tr("copy-tick"))
        else:
            name = tr("shipboard-copy-correction", day=day_name(dispatch.day))
            copy = button(tr("shipboard-copy-short"), partial(bridge.copy, dispatch), "primary", name=name)
        if dispatch.status == "false":
            dated = elided(f"{tr(day_name(dispatch.day))} · {what}", "muted")
            return column(with_tip(who, text), with_tip(dated, text), spacing=0), with_tip(copy, text)
        copy.setMinimumHeight(28)
        return row(with_tip(who, text), (with_tip(elided(what, "muted"), text), 1), spacing=6), with_tip(
            copy, text
        )
