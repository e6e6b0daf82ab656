import pytest

from gm_desk.desk.characters.actions import give_will, wound
from gm_desk.desk.checks.actions import record_faces
from gm_desk.desk.checks.model import Check, Task
from gm_desk.desk.corrections.checks import Amendment, correct_check
from gm_desk.desk.corrections.rounds import correct_round
from gm_desk.desk.fights.model import Fight, Round, open_round
from gm_desk.text.translator import translator
from tests.desk.cast import person, refused, sheet, skill, told, wounds
from tests.desk.fights.duelling import play, start


@pytest.fixture
def lada(campaign):
    return person(campaign, "Lada", "2322", will=2)


@pytest.fixture
def boar(campaign):
    return person(campaign, "Boar", "1311", npc=True)


def amended(campaign, check, **changes):
    return [Amendment.of(stage).but(**changes) for stage in campaign.get(Check, check).stages]


def climb(campaign, lada):
    return campaign.run(record_faces, lada, Task(stats=("agility",), difficulty=3), 1, (1, 1, 0)).subject


def test_an_amended_check_keeps_its_faces_and_what_came_later(campaign, lada):
    check = climb(campaign, lada)
    campaign.run(give_will, lada, 5)
    campaign.run(correct_check, check, amended(campaign, check, difficulty=2), None, False, "dry bark")
    now = campaign.get(Check, check)
    assert (now.outcome, now.stages[0].throw.roll.faces, sheet(campaign, lada).will) == (
        "success",
        (1, 1, 0),
        6,
    )
    assert "dry bark" in told(campaign, check)


def test_the_preview_tells_what_changes_and_changes_nothing(campaign, lada):
    check = climb(campaign, lada)
    _, record = campaign.preview(correct_check, check, amended(campaign, check), None, True, "wrong post")
    assert list(map(translator("en"), record.details)) == ["Lada: Will 1 → 2"]
    assert sheet(campaign, lada).will == 1


def test_voiding_gives_will_back_once_and_can_be_reversed(campaign, lada):
    check, will = climb(campaign, lada), []
    for void in (True, True, False):
        campaign.run(correct_check, check, amended(campaign, check), None, void, "why")
        will.append(sheet(campaign, lada).will)
    assert will == [2, 2, 1]


def test_a_ruling_overrides_the_dice_and_needs_a_reason(campaign, lada):
    check = climb(campaign, lada)
    with refused(campaign, "correction-no-reason"):
        campaign.run(correct_check, check, amended(campaign, check), "success", False, " ")
    campaign.run(correct_check, check, amended(campaign, check), "success", False, "well told")
    assert campaign.get(Check, check).outcome == "success"


def test_a_mended_attempt_counts_the_run_again(campaign, lada):
    snares = skill(campaign, "Snares", degree=3)
    task = Task(skills=(snares,), difficulty=2)
    rolls = (1, 1, 0, 0), (1, 0, 0, 0), (1, 1, 0, 0)
    checks = [campaign.run(record_faces, lada, task, 0, faces).subject for faces in rolls]
    assert sheet(campaign, lada).training_in(snares).run == 1
    campaign.run(correct_check, checks[1], amended(campaign, checks[1], difficulty=1), None, False, "easier")
    assert sheet(campaign, lada).training_in(snares).mastered
    assert "has mastered" in told(campaign, checks[2])


def test_a_voided_round_takes_its_wound_out_of_one_that_has_merged_since(campaign, lada, boar):
    fight = start(campaign, [lada], [boar])
    first = play(campaign, fight, "110000 1000", {lada: {"will": 1}})
    second = play(campaign, fight, "11000 1000")
    campaign.run(wound, boar, "light")
    assert wounds(campaign, boar) == (0, 1, 0)
    text = told(campaign, second)
    campaign.run(correct_round, first, campaign.get(Round, first).plans, True, "never happened")
    assert (wounds(campaign, boar), sheet(campaign, lada).will) == ((2, 0, 0), 2)
    assert (told(campaign, second), campaign.get(Fight, fight).seat(lada).rounds) == (text, 1)


def test_an_overruled_wound_reopens_the_fight_and_undo_ends_it_again(campaign, lada, boar):
    fight = start(campaign, [lada], [boar])
    round_ = play(campaign, fight, "11110 1000")
    ours, theirs = campaign.get(Round, round_).plans
    done = campaign.run(correct_round, round_, [ours, theirs.but(overruled=("medium",))], False, "thick hide")
    assert translator("en")(done.record.details[-1]) == "The fight goes on."
    assert (wounds(campaign, boar), open_round(campaign, fight).number) == ((0, 1, 0), 2)
    assert "Left standing" not in told(campaign, round_)
    campaign.undo()
    assert (wounds(campaign, boar), campaign.get(Fight, fight).over) == ((0, 0, 1), True)


def test_an_amended_maneuver_can_end_the_fight(campaign, lada, boar):
    fight = start(campaign, [lada], [boar])
    round_ = play(campaign, fight, "11110", {boar: {"maneuver": "defence"}})
    ours, theirs = campaign.get(Round, round_).plans
    plans = [ours, theirs.but(maneuver="attack", dice=4, faces=(1, 0, 0, 0))]
    campaign.run(correct_round, round_, plans, False, "it charged")
    assert campaign.get(Fight, fight).over
    assert "Left standing: Lada" in told(campaign, round_)
