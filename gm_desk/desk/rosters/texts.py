"""Telling what a text is, a table or applications, by reading it and seeing which makes sense."""

import re

from gm_desk.bbp.sheets import STATS
from gm_desk.desk.archive import Progress
from gm_desk.desk.rosters.applications import read_applications
from gm_desk.desk.rosters.delimited import SEPARATORS, split
from gm_desk.desk.rosters.forms import Form, Found
from gm_desk.desk.rosters.grids import Grid, Line
from gm_desk.desk.rosters.headings import SEARCHED_ROWS, best_strength
from gm_desk.desk.rosters.labels import Labels
from gm_desk.desk.rosters.markup import SECRET, without_markup
from gm_desk.desk.rosters.tables import read_grid
from gm_desk.desk.rosters.values import is_number
from gm_desk.text.decoding import plain_lines
from gm_desk.text.messages import DeskError

LONGEST_TEXT = 5_000_000
JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_SAMPLE = 100_000
_NO_SEPARATOR = "\0"
_QUOTED_LINES = re.compile(r'(?:\s*+"(?:[^"\n]|"")*+"(?:\n|\Z))++\s*')


def read_text_roster(text: str, labels: Labels, progress: Progress) -> Found:
    if len(text) > LONGEST_TEXT:
        raise DeskError("roster-text-too-long", limit=LONGEST_TEXT)
    text = plain_lines(text)
    if not text.strip():
        raise DeskError("roster-empty")
    if JSON_START.match(text):
        raise DeskError("roster-is-json")
    if _QUOTED_LINES.fullmatch(text):
        # Excel saves a CSV file that it opened in one column with each line in quotes.
        text = split(text, _NO_SEPARATOR).as_text()
    bare = without_markup(text)
    grid = _as_grid(text, bare.replace(SECRET, ""), labels)
    table = read_grid(grid or split(text, _NO_SEPARATOR), labels)
    if table.forms and not table.by_columns and _sound(table) == len(table.forms):
        return table
    # A list of the stats in the GM's instructions looks like headings, and "Name<tab>Urg" like a table.
    applications = read_applications(bare, labels, progress)
    if _sound(applications) > _sound(table) or not (grid or table.forms):
        return applications
    return table


def _as_grid(text: str, bare: str, labels: Labels) -> Grid | None:
    """Split in the way that shows the most headings. In CSV a name may look like markup, so it stays."""
    ways = dict.fromkeys(
        (each, separator)
        for separator in SEPARATORS
        for each in ((bare,) if separator == "|" else (text, bare))
    )
    strengths = {way: _strength(*way, labels) for way in ways}
    best = max(strengths, key=strengths.__getitem__)
    return split(*best) if strengths[best] else None


def _strength(text: str, separator: str, labels: Labels) -> int:
    grid = split(text[:_SAMPLE], separator, SEARCHED_ROWS)
    across = best_strength(grid, labels)
    if separator.startswith(" "):
        return across if all(_is_unmixed(line, labels) for line in grid.rows.values()) else 0
    return max(across, best_strength(grid.turn(grid.rows), labels))


def _is_unmixed(line: Line, labels: Labels) -> bool:
    """A line of an application has labels and numbers; a row of a table has one or the other."""
    known = sum(labels.field(text) is not None for text in line.values())
    return known < 2 or not any(map(is_number, line.values()))


def _sound(found: Found) -> int:
    return sum(map(_has_name_and_stat, found.forms))


def _has_name_and_stat(form: Form) -> bool:
    named = any(cell.field == "name" and cell.text for cell in form.cells)
    return named and any(cell.field in STATS and is_number(cell.text) for cell in form.cells)
