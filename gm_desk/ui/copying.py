"""From a document to the clipboard: the one way out for a post."""

from PySide6.QtWidgets import QApplication, QWidget

from gm_desk.forum.dialects import Dialect, Rendered, render
from gm_desk.forum.document import Document
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.dialogs import Dialog
from gm_desk.ui.widgets.labels import elided, label, note
from gm_desk.ui.widgets.layout import STRETCH, boxed, card, column, row, scrolled
from gm_desk.ui.widgets.notices import show_toast


def copy_document(document: Document, dialect: Dialect, window: QWidget) -> None:
    """One public message goes straight to the clipboard. Several messages each get their own button."""
    rendered = render(document, dialect)
    if rendered.private or len(rendered.public) > 1:
        _messages_dialog(rendered, window).open()
    elif rendered.public:
        QApplication.clipboard().setText(rendered.public[0])
        show_toast(tr("copy-done-inline" if rendered.has_inline_secrets else "copy-done"), window)
    else:
        show_toast(tr("copy-empty"), window)


def _messages_dialog(rendered: Rendered, window: QWidget) -> Dialog:
    cards = [
        _message(text, (), number, len(rendered.public)) for number, text in enumerate(rendered.public, 1)
    ]
    for secret in rendered.private:
        cards += (
            _message(text, secret.readers, number, len(secret.parts))
            for number, text in enumerate(secret.parts, 1)
        )
    dialog = Dialog(window, tr("copy-title"), 560, min(560, 150 + 96 * len(cards)))
    dialog.lay_out(note(tr("copy-advice")), (scrolled(boxed(column(*cards, STRETCH))), 1))
    return dialog


def _message(text: str, readers: tuple[str, ...], number: int, count: int) -> QWidget:
    title = tr("window-only-for", names=readers) if readers else tr("copy-public")
    if count > 1:
        title = tr("copy-part", title=title, number=number, count=count)
    tick = label("", "muted", "good")

    def copy() -> None:
        QApplication.clipboard().setText(text)
        tick.setText(tr("copy-tick"))

    action = button(tr("copy-private" if readers else "copy-open"), copy, "private" if readers else "primary")
    heading = elided(title, "strong", "warn" if readers else "")
    return card(
        row((heading, 1), tick, action), elided(text[:400], "muted"), role="secret" if readers else "card"
    )
