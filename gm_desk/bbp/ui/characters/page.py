"""The characters page: the list on the left, the chosen sheet on the right."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.list_page import ListPage, focus_and_select
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button, command_button
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.labels import empty_state, note
from gm_desk.app.widgets.layout import row
from gm_desk.bbp.actions.characters.sheets import add_character, duplicate, edit_character
from gm_desk.bbp.actions.characters.typed_line import typed_character
from gm_desk.bbp.actions.posts.sheets import sheet_document
from gm_desk.bbp.model.characters import GROUPS, Character, search_characters
from gm_desk.bbp.model.house_rules import bbp_rules
from gm_desk.bbp.ui.briefing import copy_briefing
from gm_desk.bbp.ui.characters.character_list import CharacterPainter, CharacterRows
from gm_desk.bbp.ui.characters.sheet import SheetView
from gm_desk.core.campaign.settings import post_translator

_LIST_WIDTH = 228


class CharactersPage(ListPage):
    def __init__(self, session: Session) -> None:
        rows = CharacterRows(session.campaign)
        super().__init__(
            session,
            rows,
            name=tr("sheet-list"),
            search=tr("sheet-search"),
            new=tr("sheet-new"),
            hint=tr("sheet-new-hint"),
        )
        self._list.setItemDelegate(CharacterPainter(rows))
        self._new.returnPressed.connect(partial(self._add, npc=False))
        add = row(
            button(tr("sheet-add-player"), partial(self._add, npc=False)),
            button(tr("sheet-add-npc"), partial(self._add, npc=True)),
            spacing=4,
        )
        advice, bring = note(tr("sheet-new-advice")), button(tr("roster-import"), self._import)
        self._sheet = SheetView(session)
        self.lay_out(tr("page-characters"), _LIST_WIDTH, self._sheet, add, advice, bring)

    def groups(self, search: str) -> Iterator[tuple[str, list[int]]]:
        for group in GROUPS:
            ids = search_characters(self.campaign, group, search)
            yield f"{tr(f'sheet-group-{group}')} · {len(ids)}", ids
        # A beast is listed only while its sheet is open.
        if (beast := self.campaign.maybe(Character, self._id)) and beast.beast and not search:
            yield tr("beast-group"), [beast.id]

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if character := self.campaign.maybe(Character, self._id):
            yield from self._sheet_commands(character)

    def _sheet_commands(self, it: Character) -> Iterator[Command]:
        why_not = tr("sheet-check-archived") if it.archived else ""
        yield Command(tr("sheet-check"), partial(self.session.go, "check", it.id), "Ctrl+R", why_not)
        yield Command(tr("sheet-copy"), partial(self._copy, it.id))
        if not it.npc:
            yield Command(tr("briefing-copy"), partial(copy_briefing, self.session, it.id))
        yield Command(tr("sheet-duplicate"), partial(self._duplicate, it.id), "Ctrl+D")
        archive = partial(self.session.run, edit_character, it.id, "archived", not it.archived)
        yield Command(tr("sheet-unarchive" if it.archived else "sheet-archive"), archive)

    def show_entry(self, entity_id: int) -> None:
        character = self.campaign.get(Character, entity_id)
        self._sheet.refresh(character)
        self._sheet.buttons.refill(
            (character.id, character.archived, character.npc), lambda: [self._buttons(character)]
        )

    def _buttons(self, character: Character) -> QWidget:
        check, *others = self._sheet_commands(character)
        return Flow(command_button(check, "primary"), *map(command_button, others))

    def empty_state(self, searching: bool) -> QWidget:
        if searching:
            return empty_state(tr("sheet-no-match"), tr("sheet-no-match-advice"), icon="characters")
        start = button(tr("sheet-new"), partial(focus_and_select, self._new), "primary")
        bring = button(tr("roster-import"), self._import)
        return empty_state(tr("sheet-empty"), tr("sheet-empty-advice"), start, bring, icon="characters")

    def _import(self) -> None:
        # Imported on first use, since the roster readers are slow to load.
        from gm_desk.bbp.ui.rosters.dialog import ImportDialog

        ImportDialog(self.session).open()

    def _add(self, *, npc: bool) -> None:
        """The focus stays in the field, for the next name."""
        self._new.setFocus()
        with self.session.errors_beside(self._new):
            character = typed_character(self._new.text(), bbp_rules(self.campaign)).but(npc=npc)
            done = self.session.run_or_raise(add_character, character)
            self._new.clear()
            self.reveal(done.subject)

    def _duplicate(self, character_id: int) -> None:
        if done := self.session.run(duplicate, character_id):
            self.reveal(done.subject)

    def _copy(self, character_id: int) -> None:
        character = self.campaign.get(Character, character_id)
        self.session.copy(sheet_document(self.campaign, character, post_translator(self.campaign)))
