"""From a file or pasted text to a roster. Nothing here touches a campaign, so it runs on any thread."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from gm_desk.bbp.actions.rosters.applicants import Applicant, applicant_of
from gm_desk.bbp.actions.rosters.applications import read_applications
from gm_desk.bbp.actions.rosters.csv_text import SEPARATORS, split
from gm_desk.bbp.actions.rosters.forms import Findings, Form, FoundForms, at
from gm_desk.bbp.actions.rosters.grids import Grid
from gm_desk.bbp.actions.rosters.labels import NUMBERS, Labels
from gm_desk.bbp.actions.rosters.table_headings import SEARCHED_ROWS, best_heading_score, heading_score
from gm_desk.bbp.actions.rosters.table_rows import read_grid
from gm_desk.bbp.actions.rosters.value_cells import is_number
from gm_desk.bbp.actions.rosters.xlsx_file import Workbook, read_workbook
from gm_desk.bbp.rules.ruleset import Rules
from gm_desk.bbp.rules.sheets import STATS
from gm_desk.core.campaign.progress import Progress, counted, unwatched
from gm_desk.core.forum.markup.stripper import SECRET, without_markup
from gm_desk.core.text.decoding import MEGABYTE, decode, plain_lines, read_bytes
from gm_desk.core.text.folding import lookalike_key
from gm_desk.core.text.messages import DeskError, message

LARGEST_FILE = 20 * MEGABYTE
_LARGEST_WORKBOOK = 100 * MEGABYTE
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"SQLite format")
LONGEST_TEXT = 5_000_000
_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_SAMPLE = 100_000
_NO_SEPARATOR = "\0"
_QUOTED_LINES = re.compile(r'(?>(?:\s*+"(?>(?:[^"\n]|"")*)"(?:\n|\Z))+)\s*')

Source: TypeAlias = str | Workbook


@dataclass(frozen=True)
class Roster:
    applicants: list[Applicant]
    faults: Findings
    """The faults that are not about one applicant."""
    remarks: Findings
    unknown: list[str]
    """The labels whose values went to the notes."""
    has_stats: bool
    """True also if the stats seem to be there under unknown labels."""


def is_json(path: Path) -> bool:
    """Whether the file looks like a campaign export. That may be very large, so only its start is read."""
    try:
        with path.open("rb") as file:
            start = file.read(1000)
    except OSError:
        return False
    ascii_only = start.replace(b"\0", b"").decode("ascii", "ignore")
    return path.suffix.lower() == ".json" or bool(_JSON_START.match(ascii_only))


def load(path: Path, progress: Progress = unwatched, encoding: str | None = None) -> Source:
    """The format is told from the content, not from the extension."""
    data = read_bytes(path, _LARGEST_WORKBOOK)
    if data.startswith(b"PK\3\4"):
        return read_workbook(data, str(path), progress)
    if data.startswith(_OTHER_FORMATS):
        raise DeskError("roster-other-format", path=str(path))
    if len(data) > LARGEST_FILE:
        raise DeskError("file-too-large", path=str(path), limit=LARGEST_FILE // MEGABYTE)
    return decode(data, str(path), encoding)


def read_roster(source: Source, rules: Rules, labels: Labels, progress: Progress = unwatched) -> Roster:
    if isinstance(source, str):
        found = _in_text(source, labels, progress)
    else:
        found = _in_book(source, labels, progress)
    if not found.forms:
        reason = found.faults[0] if found.faults else message("roster-nobody")
        raise DeskError(reason.id, **reason.args)
    by_name: dict[str, Applicant] = {}
    applicants = []
    for form in counted(found.forms, progress):
        applicant = applicant_of(form, labels, rules)
        first = by_name.setdefault(lookalike_key(applicant.name), applicant) if applicant.name else applicant
        if first is not applicant and applicant.repeats(first):
            found.remarks.append(at(form.place, message("roster-repeat", name=first.name, other=first.place)))
            first.notes += (note for note in applicant.notes if note not in first.notes)
            first.secrets += (note for note in applicant.secrets if note not in first.secrets)
            continue
        if first is not applicant:
            namesake = message("roster-namesake", name=first.name, other=first.place)
            applicant.faults.append(at(form.place, namesake))
        applicants.append(applicant)
    labelled = any(it.stats or it.faulty.intersection(STATS) for it in applicants)
    has_stats = labelled or any(map(_has_unlabelled_stats, found.forms))
    unknown = (it.label for form in found.forms for it in form.cells if it.label and not it.field)
    return Roster(applicants, found.faults, found.remarks, list(dict.fromkeys(unknown)), has_stats)


def _in_text(text: str, labels: Labels, progress: Progress) -> FoundForms:
    """Reads the text as a table and as applications, and keeps the reading that finds more numbers."""
    if len(text) > LONGEST_TEXT:
        raise DeskError("roster-text-too-long", limit=LONGEST_TEXT)
    text = plain_lines(text)
    if not text.strip():
        raise DeskError("roster-empty")
    if _JSON_START.match(text):
        raise DeskError("roster-is-json")
    if _QUOTED_LINES.fullmatch(text):
        # If Excel opens a CSV file as one column, it saves it with each line in quotes.
        text = split(text, _NO_SEPARATOR).as_text()
    bare = without_markup(text)
    grid = _as_grid(text, bare.replace(SECRET, ""), labels)
    table = read_grid(grid, labels) if grid else _list_of_names(text, labels)
    if table.forms and not table.by_columns and all(map(_number_count, table.forms)):
        return table
    # A list of the stats in the GM's instructions looks like headings, and "Name<tab>Urg" like a table.
    applications = read_applications(bare, labels, progress)
    if sum(map(_number_count, applications.forms)) > sum(map(_number_count, table.forms)) or not (
        grid or table.forms
    ):
        return applications
    return table


def _list_of_names(text: str, labels: Labels) -> FoundForms:
    first = text.lstrip().partition("\n")[0]
    headed = labels.field(first) == "name" and not re.search("[:：]", text[len(first) + 1 :])
    return read_grid(split(text, _NO_SEPARATOR), labels) if headed else FoundForms()


def _as_grid(text: str, bare: str, labels: Labels) -> Grid | None:
    """Splits in the way that shows the most headings. On a tie markup stays: a name may look like it."""
    ways = dict.fromkeys(
        (each, separator)
        for separator in SEPARATORS
        for each in ((bare,) if separator == "|" else (text, bare))
    )
    scores = {way: _split_score(*way, labels) for way in ways}
    best = max(scores, key=scores.__getitem__)
    return split(*best) if scores[best] else None


def _split_score(text: str, separator: str, labels: Labels) -> int:
    grid = split(text[:_SAMPLE], separator, SEARCHED_ROWS)
    if separator.startswith(" "):
        # Any sentence splits at spaces, so here the headings must be nearly all known.
        found = ((heading_score(line, labels), len(line)) for line in grid.rows.values())
        return max((known for known, words in found if known > 2 and 3 * known >= 2 * words), default=0)
    return max(best_heading_score(grid, labels), best_heading_score(grid.transpose(grid.rows), labels))


def _number_count(form: Form) -> int:
    """How many of a named character's numbers were understood."""
    if not any(cell.field == "name" and cell.text for cell in form.cells):
        return 0
    return sum(cell.field in NUMBERS and is_number(cell.text) for cell in form.cells)


def _in_book(book: Workbook, labels: Labels, progress: Progress) -> FoundForms:
    """If any sheet has stats, the sheets without them are skipped: they may list skills or turns."""
    filled = [grid for grid in book.grids if grid.rows]
    sheets = [_in_sheet(replace(it, sheet="") if len(filled) == 1 else it, labels, progress) for it in filled]
    any_stats = any(map(_has_stats, sheets))
    whole, unread = FoundForms(), list(book.hidden)
    for grid, found in zip(filled, sheets, strict=True):
        if not found.forms or (any_stats and not _has_stats(found)):
            unread.append(grid.sheet)
            whole.faults += [] if found.forms else found.faults
            continue
        for form in found.forms:
            whole.add(form)
        whole.faults += found.faults
        whole.remarks += found.remarks
    if unread:
        whole.remarks.append(message("roster-sheets-unread", names=tuple(unread[:20])))
    return whole


def _in_sheet(grid: Grid, labels: Labels, progress: Progress) -> FoundForms:
    if all(len(line) == 1 for line in grid.rows.values()):
        # Applications, or a CSV file, pasted into one column.
        return _in_text(grid.as_text(), labels, progress)
    return read_grid(grid, labels)


def _has_stats(found: FoundForms) -> bool:
    return any(cell.field in STATS for form in found.forms for cell in form.cells)


def _has_unlabelled_stats(form: Form) -> bool:
    loose = " ".join(cell.text[:100] for cell in form.cells if cell.field in (None, "notes"))
    return len(re.findall(r"(?<![\d.:])\d(?![\d:])", loose)) >= len(STATS)
