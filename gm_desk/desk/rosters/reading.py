"""From a file or pasted text to a roster. Nothing here touches a campaign, so it runs on any thread."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from gm_desk.bbp.rules import Rules
from gm_desk.bbp.sheets import STATS
from gm_desk.desk.archive import Progress
from gm_desk.desk.rosters.applicants import Applicant, applicant_of
from gm_desk.desk.rosters.applications import read_applications
from gm_desk.desk.rosters.delimited import SEPARATORS, split
from gm_desk.desk.rosters.forms import Findings, Found, at
from gm_desk.desk.rosters.grids import Grid
from gm_desk.desk.rosters.headings import SEARCHED_ROWS, best_strength, upright
from gm_desk.desk.rosters.labels import Labels
from gm_desk.desk.rosters.markup import SECRET, without_markup
from gm_desk.desk.rosters.tables import read_table
from gm_desk.desk.rosters.workbook import Workbook, read_workbook
from gm_desk.text.decoding import MEGABYTE, decode, plain_lines, read_bytes
from gm_desk.text.folding import fold
from gm_desk.text.messages import DeskError, message

LARGEST_FILE = 20 * MEGABYTE
LONGEST_TEXT = 5_000_000
_SAMPLE = 100_000
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"SQLite format")
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')

Source: TypeAlias = str | Workbook


@dataclass(frozen=True)
class Roster:
    applicants: list[Applicant]
    faults: Findings
    """Those that belong to no one applicant."""
    remarks: Findings
    unknown: list[str]
    """The labels whose values went to the notes."""


def _unheard(_done: int, _total: int) -> None:
    """The progress of work that nobody watches."""


def is_json(path: Path) -> bool:
    """Whether the file is meant as an export. One may be very large, so only its start is read."""
    try:
        with path.open("rb") as file:
            start = file.read(1000)
    except OSError:
        return False
    ascii_only = start.replace(b"\0", b"").decode("ascii", "ignore")
    return path.suffix.lower() == ".json" or bool(_JSON_START.match(ascii_only))


def load(path: Path, progress: Progress = _unheard) -> Source:
    """By what the file holds, whatever its extension."""
    data = read_bytes(path, LARGEST_FILE)
    if data.startswith(b"PK\3\4"):
        return read_workbook(data, str(path), progress)
    if data.startswith(_OTHER_FORMATS):
        raise DeskError("roster-other-format", path=str(path))
    return decode(data, str(path))


def read_roster(source: Source, rules: Rules, labels: Labels, progress: Progress = _unheard) -> Roster:
    found = (
        _in_text(source, labels, progress) if isinstance(source, str) else _in_book(source, labels, progress)
    )
    if not found.forms:
        raise DeskError("roster-nobody")
    by_name: dict[str, Applicant] = {}
    applicants = []
    for done, form in enumerate(found.forms):
        progress(done, len(found.forms))
        applicant = applicant_of(form, labels, rules)
        first = by_name.setdefault(fold(applicant.name), applicant) if applicant.name else applicant
        if first is not applicant and first == applicant and not applicant.faults:
            found.remarks.append(at(form.place, message("roster-repeat", name=first.name, other=first.place)))
            first.notes += (note for note in applicant.notes if note not in first.notes)
            first.secrets += (note for note in applicant.secrets if note not in first.secrets)
            continue
        if first is not applicant:
            applicant.faults.append(
                at(form.place, message("roster-namesake", name=first.name, other=first.place))
            )
        applicants.append(applicant)
    unknown = (it.label for form in found.forms for it in form.cells if it.label and not it.field)
    return Roster(applicants, found.faults, found.remarks, list(dict.fromkeys(unknown)))


def _in_text(text: str, labels: Labels, progress: Progress) -> Found:
    if len(text) > LONGEST_TEXT:
        raise DeskError("roster-text-too-long", limit=LONGEST_TEXT)
    text = plain_lines(text)
    if not text.strip():
        raise DeskError("roster-empty")
    if _JSON_START.match(text):
        raise DeskError("roster-is-json")
    bare = without_markup(text)
    # A table is first tried as it is: a name in a CSV file may look like markup.
    texts = dict.fromkeys((text, bare.replace(SECRET, "")))
    ways = [(each, separator) for separator in SEPARATORS for each in texts]
    strengths = [_strength(each, separator, labels) for each, separator in ways]
    table, turned = Found(), False
    if max(strengths):
        each, separator = ways[strengths.index(max(strengths))]
        if separator == "|":
            each = list(texts)[-1]
        grids = upright(split(each, separator), labels)
        table, turned = _in_grids(grids, labels), grids[0].turned
        if table.forms and not turned:
            return table
    applications = read_applications(bare, labels, progress)
    if turned and len(table.forms) >= len(applications.forms):
        return table
    column = split(text, "\0", SEARCHED_ROWS)
    if (
        not max(strengths)
        and (wrapped := _text_of(column))
        and text.lstrip().startswith('"')
        and wrapped != text
    ):
        # Excel saves a CSV file that it opened in one column with each line in quotes.
        return _in_text(_text_of(split(text, "\0")), labels, progress)
    if _has_stats(applications) or max(strengths):
        return applications
    names = _in_grids([split(text, "\0")], labels)
    return names if len(names.forms) > len(applications.forms) else applications


def _strength(text: str, separator: str, labels: Labels) -> int:
    grid = split(text[:_SAMPLE], separator, SEARCHED_ROWS)
    across = best_strength(grid, labels)
    if separator.startswith(" "):
        # Words of an application are not headings.
        return across if all(_no_values(line, labels) for line in grid.rows.values()) else 0
    return max(across, best_strength(grid.turn(grid.rows), labels))


def _no_values(line: dict[int, str], labels: Labels) -> bool:
    known = sum(labels.field(text) is not None for text in line.values())
    return known < 2 or known == len(line)


def _in_grids(grids: list[Grid], labels: Labels) -> Found:
    found = Found()
    for grid in grids:
        read_table(grid, labels, found)
    return found


def _in_book(book: Workbook, labels: Labels, progress: Progress) -> Found:
    """A sheet with no stats is no part of the roster if another has them: it may list skills or turns."""
    filled = [grid for grid in book.grids if grid.rows]
    sheets = [_in_sheet(replace(it, sheet="") if len(filled) == 1 else it, labels, progress) for it in filled]
    any_stats = any(map(_has_stats, sheets))
    whole, unread = Found(), list(book.hidden)
    for grid, found in zip(filled, sheets, strict=True):
        if not found.forms or (any_stats and not _has_stats(found)):
            unread.append(grid.sheet)
            continue
        for form in found.forms:
            whole.add(form)
        whole.faults += found.faults
        whole.remarks += found.remarks
    if unread:
        whole.remarks.append(message("roster-sheets-unread", names=tuple(unread[:20])))
    return whole


def _in_sheet(grid: Grid, labels: Labels, progress: Progress) -> Found:
    if all(len(line) == 1 for line in grid.rows.values()):
        # Applications, or a CSV file, pasted into one column.
        return _in_text(_text_of(grid), labels, progress)
    return _in_grids(upright(grid, labels), labels)


def _text_of(grid: Grid) -> str:
    rows = range(max(grid.rows, default=-1) + 1)
    return "\n".join("".join(grid.rows.get(row, {}).values()) for row in rows)


def _has_stats(found: Found) -> bool:
    return any(cell.field in STATS for form in found.forms for cell in form.cells)
