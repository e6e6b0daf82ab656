import pytest

from tests.casefiles import each_case

ROOM = "Ург finch\n03.10.2025 09:14\n+ = -\nВходит в воду.\n1*) 3D2 - 3: (2 + 1 + 2) - 3 = 2 # Отвага\n22\n"


@each_case("pastes")
def test_case(case, check_case):
    check_case(case)


@pytest.mark.parametrize(
    ("language", "dice", "warning"),
    [
        ("en", "3 dice: 1 0 1 → 2", "star"),
        ("ru", "3 куба: 1 0 1 → 2", "звёздочкой"),
        ("ja", "ダイス3個", "星印"),
    ],
)
def test_text_shows_the_author_the_roll_and_the_warning(cli, language, dice, warning):
    out = cli("read", "p.txt", "--names", "Ург", "--lang", language, files={"p.txt": ROOM}).out
    assert out.startswith("1. Ург (2025-10-03 09:14)\n   Входит в воду.\n")
    assert dice in out
    assert warning in out


def test_a_nick_finds_its_character(cli):
    result = cli("read", "p.txt", "--names", "Выдра, Охотник = finch", "--json", files={"p.txt": ROOM})
    assert result.json["posts"][0]["author"] == "Охотник"


def test_an_empty_file_has_no_posts(cli):
    assert cli("read", "p.txt", "--json", files={"p.txt": "\n"}).json == {"posts": [], "warnings": []}


@pytest.mark.parametrize("files", [{}, {"p.txt": "я" * 3_000_000}], ids=["missing", "too large"])
def test_a_bad_file_is_refused_by_name(cli, files):
    result = cli("read", "p.txt", files=files)
    assert (result.status, result.out) == (2, "")
    assert "p.txt" in result.err
