"""The bestiary: a row for each creature, edited in place."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.dialogs import Dialog
from gm_desk.app.widgets.fields import choice, line_field, number_field
from gm_desk.app.widgets.labels import chip, label, note, with_tip
from gm_desk.app.widgets.layout import STRETCH, boxed, column, grid, row, scrolled
from gm_desk.app.widgets.region import Region
from gm_desk.bbp.actions.fights.beasts import remove_creature, save_creature
from gm_desk.bbp.model.bestiary import Creature, bestiary
from gm_desk.bbp.model.house_rules import bbp_rules
from gm_desk.bbp.rules.sheets import Sheet, Stats
from gm_desk.bbp.ui.moves.plans import flight_choices, maneuver_choices
from gm_desk.core.campaign.campaign import Action

_COLUMNS = ("name", "pool", "endurance", "heavy", "maneuver", "flees")
_NEW_SHEET = Sheet(flat_pool=5, stats=Stats(endurance=3))
_MOST_HEAVY = 20


class BestiaryDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, tr("beast-open"), 1080, 480)
        self._session, self._rows = session, Region()
        self._new = line_field(tr("beast-new"))
        add = button(tr("beast-add"), self._add)
        rows = scrolled(boxed(column(self._rows, STRETCH)))
        self.lay_out(note(tr("beast-advice")), (rows, 1), row((self._new, 1), add)).setDefault(False)
        self._new.returnPressed.connect(self._add)
        self._new.setFocus()
        self._refresh()

    def _refresh(self) -> None:
        header = [*(label(tr(f"beast-column-{each}"), "muted") for each in _COLUMNS), None]
        self._rows.fill(grid([header, *map(self._row, bestiary(self._session.campaign))], stretch=(1,)))

    def _row(self, creature: Creature) -> list[QWidget | QLayout | None]:
        rules, sheet, plan = bbp_rules(self._session.campaign), creature.sheet, creature.plan
        name, pool, endurance, heavy, maneuver, flees = (tr(f"beast-column-{each}") for each in _COLUMNS)

        def save(**changes: object) -> None:
            self._run(save_creature, creature.but(**changes))

        dice = sheet.stats.endurance + sheet.stats.agility if sheet.flat_pool is None else sheet.flat_pool
        ours = with_tip(chip("GM Desk"), tr("beast-ours")) if creature.shipped else None
        drop = partial(self._run, remove_creature, creature.id)
        remove = (
            button(tr("beast-reset" if creature.shipped else "beast-remove"), drop, "quiet")
            if creature.id
            else None
        )
        return [
            line_field(name, creature.name, lambda text: save(name=text)),
            number_field(pool, dice, 0, rules.dice.max_pool, lambda n: save(sheet=sheet.but(flat_pool=n))),
            number_field(
                endurance,
                sheet.stats.endurance,
                rules.stats.min,
                rules.stats.max,
                lambda n: save(sheet=sheet.but(stats=sheet.stats.but(endurance=n))),
            ),
            number_field(
                heavy, sheet.heavy_limit, 1, _MOST_HEAVY, lambda n: save(sheet=sheet.but(heavy_limit=n))
            ),
            choice(maneuver, maneuver_choices(), plan.maneuver, lambda it: save(plan=plan.but(maneuver=it))),
            choice(flees, flight_choices(), plan.flees, lambda it: save(plan=plan.but(flees=it))),
            row(ours, remove, STRETCH, spacing=4),
        ]

    def _add(self) -> None:
        if self._run(save_creature, Creature(name=self._new.text(), sheet=_NEW_SHEET)):
            self._new.clear()

    def _run(self, action: Action[...], *args: object) -> bool:
        done = self.attempt(lambda: self._session.run_or_raise(action, *args))
        self._refresh()
        return done
