import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from gm_desk.bbp.actions.fights.beasts import start_hunt, typed_pack
from gm_desk.bbp.actions.fights.fighters import start_fight
from gm_desk.bbp.actions.turns.rows import set_passed
from gm_desk.bbp.model.bestiary import creature_named
from gm_desk.bbp.model.characters import listed_characters
from gm_desk.bbp.model.fights import Fight
from gm_desk.bbp.ui.fights import forecast as panel
from tests.app.tour import LONG_NAMES
from tests.bbp.actions.cast import person
from tests.bbp.actions.pastes.threads import post
from tests.bbp.ui.fights.hunting import cell, forecast, index_of, select, table
from tests.benchmarks.years import SeededDice

HUNTERS = ("Urg", "Lada", "Vuk")
A_ROUND = ("1", "1", "1", "Ctrl+Return")


def hunt(gm, beasts="3 wolves", names=HUNTERS):
    hunters = [person(gm.campaign, name, "3322", weapon="spear") for name in names]
    gm.campaign.run(start_hunt, [hunters, []], [typed_pack(gm.campaign, beasts, 1)], None)
    gm.session.go("duels")
    return hunters


def test_three_hunters_beat_five_wolves_at_four_inputs_a_round(gm):
    for name in HUNTERS:
        person(gm.campaign, name, "3322", weapon="spear")
    gm.campaign.dice = SeededDice()
    gm.click("Fights")
    for name in HUNTERS:
        gm.click(name)
    gm.type("Beasts to add", "5 × wolf", index=1, enter=True)
    gm.press("Ctrl+Return")
    gm.press("Ctrl+Return")
    assert [cell(gm, f"Wolf {n}", "target") for n in range(1, 6)] == [*HUNTERS, "Urg", "Lada"]
    for number in range(1, 20):
        for keys in A_ROUND:
            gm.press(keys)
        fight = gm.campaign.latest(Fight)
        assert fight.played == number
        if fight.over:
            break
    assert fight.over and number > 2
    assert {seat.side for seat in fight.standing} == {0}
    assert "The fight is over" in gm.text()
    assert [each.name for each in listed_characters(gm.campaign)] == list(HUNTERS)


def test_one_key_rolls_for_eight_npcs_and_for_no_player(gm):
    hunt(gm, "8 wolves")
    gm.campaign.dice = SeededDice()
    gm.press("2")
    gm.press("Return")
    assert all(cell(gm, f"Wolf {n}", "owed").startswith("✓") for n in range(1, 9))
    assert [cell(gm, name, "owed") for name in HUNTERS] == ["roll", "maneuver", "maneuver"]


def test_the_arrows_aim_and_a_group_takes_one_order(gm):
    hunt(gm)
    gm.press("Left")
    gm.press("2")
    assert [cell(gm, "Urg", it) for it in ("pool", "maneuver", "target")] == [
        "9",
        "Desperate",
        "Wolf 3",
    ]
    select(gm, "Wolf 1")
    gm.press("Shift+Down")
    gm.press("3")
    assert [cell(gm, f"Wolf {n}", "maneuver") for n in (1, 2, 3)] == ["Defence", "Defence", "Attack"]
    gm.session.undo()
    assert cell(gm, "Wolf 1", "maneuver") == cell(gm, "Wolf 2", "maneuver") == "Attack"


def test_a_plan_is_set_for_one_wolf_and_passed_to_the_pack(gm):
    hunt(gm)
    select(gm, "Wolf 2")
    gm.menu("Plan", "Target: Vuk")
    gm.menu("Plan", "Desperate attack")
    gm.click("For the whole group")
    for n in (1, 2, 3):
        assert [cell(gm, f"Wolf {n}", it) for it in ("maneuver", "target")] == ["Desperate", "Vuk"]


def test_a_thread_is_pasted_without_leaving_the_fight(gm):
    hunt(gm)
    posts = post("Urg", "I attack Wolf 2!", "11010100") + post("Lada", "I attack the wolf.", "11010100")
    QApplication.clipboard().setText(posts)
    gm.press("Ctrl+V")
    gm.press("Return")
    assert [cell(gm, "Urg", it) for it in ("target", "owed")] == ["Wolf 2", "✓ 4"]
    assert [cell(gm, "Lada", it) for it in ("target", "owed")] == ["?", "target"]
    gm.press("Down")
    gm.press("Right")
    assert [cell(gm, "Lada", it) for it in ("target", "owed")] == ["Wolf 1", "✓ 4"]


def test_a_player_who_passes_is_marked(gm):
    hunters = hunt(gm)
    gm.session.run(set_passed, hunters[1:2], True)
    assert cell(gm, "Lada", "owed") == "passes"


@pytest.mark.parametrize("names", [HUNTERS, LONG_NAMES[:3]])
def test_twelve_fighters_are_in_view_with_whole_names(gm, names):
    hunt(gm, "9 wolves", names)
    view, metrics = table(gm), table(gm).fontMetrics()
    assert gm.window.size().toTuple() == (1280, 720)
    last = view.visualRect(index_of(gm, "Wolf 9"))
    assert view.viewport().rect().contains(last)
    assert view.viewport().mapTo(gm.window, QPoint(0, last.bottom())).y() < 720
    assert view.horizontalHeader().length() <= view.viewport().width()
    for name, column in ((names[0], "name"), ("Wolf 1", "target")):
        room = view.visualRect(index_of(gm, name, column))
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWrapAnywhere, names[0])
        assert needed.height() <= room.height()


def test_the_forecast_comes_from_another_thread_and_is_never_stale(gm, monkeypatch):
    threads, real = set(), panel.repeatable_forecast
    monkeypatch.setattr(
        panel, "repeatable_forecast", lambda *args: threads.add(threading.current_thread()) or real(*args)
    )
    hunt(gm, "2 boars", HUNTERS[:1])
    text = forecast(gm)
    assert "simulated" in text and "one more (Wild boar ×3)" in text and "one fewer (Wild boar ×1)" in text
    assert threads and threading.main_thread() not in threads
    assert cell(gm, "Urg", "fall").endswith("%")
    gm.press("3")
    assert cell(gm, "Urg", "fall") == "" and "Urg wins <1%" not in gm.text()
    assert "Urg wins <1%" in forecast(gm)


def test_a_duel_has_its_best_play_in_words(gm):
    pair = person(gm.campaign, "Urg", "1511"), person(gm.campaign, "Lada", "5111")
    gm.campaign.run(start_fight, pair[:1], pair[1:], None)
    gm.click("Fights")
    text = forecast(gm)
    assert "exact" in text and "Lada (47%): Defence until Urg tires" in text


def test_a_creature_is_kept_edited_and_called_into_a_going_fight(gm):
    hunt(gm)
    gm.command("Bestiary…")
    gm.type("New creature", "wolf", enter=True)
    assert "already has" in gm.error()
    gm.type("New creature", "Lynx", enter=True)
    gm.type("Dice", 6, index=6)
    gm.choose("Maneuver", "Defence", index=6)
    gm.click("Close")
    assert creature_named(gm.campaign, "lynx").sheet.flat_pool == 6
    gm.menu("More", "Add beasts beside Wolf 1…")
    gm.type("Beasts to add", "2 × lynx")
    gm.click("Done")
    assert [cell(gm, "Lynx 2", it) for it in ("pool", "maneuver")] == ["6", "Defence"]
    select(gm, "Lynx 2")
    gm.menu("Weapon, skills, leaving the fight", "Open the sheet")
    assert gm.find("Name").text() == "Lynx 2"


def test_the_verb_of_a_forecast_agrees_with_the_size_of_the_side(gm):
    hunt(gm, "1 boar", HUNTERS[:2])
    assert "Urg and others win " in forecast(gm) and "Wild boar wins " in forecast(gm)
