import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import gm_desk

MANUAL = Path(__file__).parent.parent / "docs" / "api.md"


def test_the_manuals_examples_run():
    # A closing fence would otherwise be read as expected output.
    text = MANUAL.read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted and not result.failed


def test_the_manual_lists_every_export():
    for name in gm_desk.__all__:
        assert name in dir(gm_desk) and getattr(gm_desk, name)
        assert f"`{name}" in MANUAL.read_text("utf-8")


def test_importing_the_package_loads_nothing_and_using_it_loads_no_qt():
    script = (
        "import sys, gm_desk; assert 'pydantic' not in sys.modules;"
        "gm_desk.roll(3); assert 'PySide6' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: gm_desk.roll(-1),
        lambda: gm_desk.roll(True),
        lambda: gm_desk.roll(3, vs="2"),
        lambda: gm_desk.roll(2, faces=[True, False]),
        lambda: gm_desk.odds(3, vs=2, degree=1.5),
        lambda: gm_desk.odds(3, vs=2, rules={"dice": {"sides": 6}}),
        lambda: gm_desk.replay_duel([]),
        lambda: gm_desk.replay_ship([]),
        lambda: gm_desk.replay_ship({}, passenger=1),
    ],
)
def test_bad_input_is_a_desk_error(call):
    with pytest.raises(gm_desk.DeskError):
        call()
