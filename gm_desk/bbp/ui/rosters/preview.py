"""The characters of a roster: a table of what will become of each, and the details of one."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from gm_desk.app.language import tr
from gm_desk.app.theme import colours
from gm_desk.app.widgets.row_table import RowTable
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel
from gm_desk.bbp.actions.rosters.applicants import Applicant
from gm_desk.bbp.actions.rosters.gear_cells import condition_text, weapon_text
from gm_desk.bbp.actions.rosters.import_plan import CHOICES, Choice, ImportRow
from gm_desk.bbp.actions.rosters.labels import Field, title
from gm_desk.bbp.actions.rosters.list_cells import CellItem, written
from gm_desk.bbp.actions.rosters.skill_cells import SkillClaim
from gm_desk.bbp.model.sheet_fields import FIGHT_NUMBERS, fields_of_kind
from gm_desk.bbp.rules.ruleset import SEVERITIES
from gm_desk.bbp.rules.sheets import STATS, Sheet
from gm_desk.core.text.shorten import shorten
from gm_desk.core.text.translator import Translator

_FIELDS: tuple[Field, ...] = ("name", "player", *STATS, "will")
_PADDING = 28
_LONGEST_DETAIL = 300


class _PreviewModel(RowsModel[ImportRow]):
    # The stats have short titles, to leave the room to the names.
    titles = (*(f"party-column-{it}" if it in STATS else title(it).id for it in _FIELDS), "roster-outcome")

    def __init__(self, choices: Mapping[int, Choice]) -> None:
        super().__init__()
        self._choices = choices

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal and role == DataRole.TextAlignmentRole:
            return _alignment(section)
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        row, field = self.rows[index.row()], (*_FIELDS, None)[index.column()]
        state = self._state(index.row())
        if role == DataRole.DisplayRole:
            return _value(row, field) if field else tr(f"roster-state-{state}")
        if role == DataRole.ForegroundRole:
            if field in row.applicant.faulty or (state == "fault" and not field):
                return QColor(colours().bad)
            if state in ("skip", "same"):
                return QColor(colours().muted)
            return None if field else QColor(colours().warn if state == "choose" else colours().accent)
        return _alignment(index.column()) if role == DataRole.TextAlignmentRole else None

    def _state(self, place: int) -> str:
        row = self.rows[place]
        if row.faults:
            return "fault"
        if row.needs_choice:
            return self._choices.get(place, "choose")
        return "same" if row.existing else "new"


class PreviewTable(RowTable):
    def __init__(self, choices: Mapping[int, Choice]) -> None:
        self._model = _PreviewModel(choices)
        super().__init__(self._model, tr("roster-preview"))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setWordWrap(False)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        for section in range(self._model.columnCount()):
            header.resizeSection(section, header.sectionSizeHint(section))
        states = (tr(f"roster-state-{state}") for state in ("new", "same", "fault", "choose", *CHOICES))
        header.resizeSection(len(_FIELDS), max(map(self.fontMetrics().horizontalAdvance, states)) + _PADDING)
        for section in (0, 1):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)

    def refresh(self, rows: list[ImportRow]) -> None:
        self._model.set_rows(rows)


def _value(row: ImportRow, field: Field) -> str:
    applicant = row.applicant
    if field in applicant.faulty:
        return "?"
    given = {"name": applicant.name, **applicant.character, **applicant.sheet}
    given |= {str(stat): value for stat, value in applicant.stats.items()}
    return str(given.get(field, ""))


def _alignment(column: int) -> Qt.AlignmentFlag:
    if 2 <= column < len(_FIELDS):
        return Qt.AlignmentFlag.AlignCenter
    return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def details(applicant: Applicant, t: Translator) -> Iterator[tuple[str, str]]:
    """Pairs of a title and a value."""
    character, sheet, usual = applicant.character, applicant.sheet, dict(Sheet())
    wounds = [t(f"bbp-count-{it}", n=applicant.wounds[it]) for it in SEVERITIES if applicant.wounds.get(it)]
    values: dict[Field, list[str]] = {
        "gender": [t(f"sheet-gender-{character['gender']}")] if character.get("gender") else [],
        **{name: [t("roster-yes")] for name in fields_of_kind("flag") if (character | sheet).get(name)},
        **{name: [str(sheet[name])] for name in FIGHT_NUMBERS if sheet.get(name, usual[name]) != usual[name]},
        "wounds": wounds,
        "weapons": [weapon_text(weapon, t) for weapon in sheet.get("weapons", ())],
        "skills": [_skill(claim) for claim in applicant.skills or ()],
        "conditions": [condition_text(condition, t) for condition in sheet.get("conditions", ())],
        "belongings": [
            it.text if it.known == "all" else f"🔒 {it.text}" for it in character.get("things", ())
        ],
        "notes": applicant.notes,
        "secret": applicant.secrets,
    }
    for field, items in values.items():
        if text := " · ".join(items).replace("\n", " "):
            yield t(title(field)), shorten(text, _LONGEST_DETAIL)


def _skill(claim: SkillClaim) -> str:
    run = () if claim.run is None else (f"{claim.run}/{claim.skill.degree}",)
    return written(CellItem(claim.skill.name, claim.bonus or None, run))
