"""Trying the chosen skill: a learning attempt or a plain check, with its odds."""

from collections.abc import Iterator

from gm_desk.app.language import tr
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.labels import note
from gm_desk.app.widgets.layout import Item, card
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.model.checks import Task
from gm_desk.bbp.model.skills import ListedSkill
from gm_desk.bbp.ui.checks.chances import chance_details, chance_of, difficulty_row
from gm_desk.bbp.ui.checks.form import CheckForm
from gm_desk.bbp.ui.pool_fields import pool_chips


class AttemptForm(CheckForm):
    _listed: ListedSkill | None = None

    def show_skill(self, character: Character, listed: ListedSkill) -> None:
        if [character.id] != self.character_ids or listed != self._listed:
            self._listed, skill = listed, listed.skill
            self.editor.task = Task(stats=(skill.stat,), skills=(listed.id,), difficulty=skill.difficulty)
            self.editor.will = 0
        self.show_for([character.id])

    def state(self) -> object:
        return self._listed

    def parts(self) -> Iterator[Item]:
        editor = self.editor
        checks, problem = self.preview(editor, self.character_ids)
        why_not = tr(problem.message) if problem else ""
        dice = editor.dice(self.campaign.get(Character, self.character_ids[0]).sheet)
        roll = tr("skill-try" if problem or checks[0].attempt else "throw-roll")
        buttons = Flow(
            button(roll, self.roll, "primary", why_not=why_not),
            button(tr("throw-assign"), self.assign, why_not=why_not),
        )
        if problem:
            yield card(difficulty_row(editor, None), note(why_not, "warn"), dice, buttons)
        else:
            pools = (pool_chips(stage.throw.pool) for stage in checks[0].stages)
            heading = difficulty_row(editor, chance_of(self.campaign, checks[0]))
            yield card(heading, dice, buttons, *pools, *chance_details(editor, checks))
