import re
from pathlib import Path

import gm_desk

_POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[0-9,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, as Debian 12 has it, matches those wrongly. An atomic group does the same job."""
    sources = Path(gm_desk.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if _POSSESSIVE_GROUP.search(path.read_text("utf-8"))] == []
