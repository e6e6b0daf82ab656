"""The page of fights: one fight at a time, or the sides of a new one."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gm_desk.app.cached_region import CachedRegion
from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button, command_button, menu_button, segments
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.labels import chip, note, page_title
from gm_desk.app.widgets.layout import STRETCH, Item, boxed, column, grid, row, scrolled
from gm_desk.app.widgets.region import Region
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.model.fights import Fight
from gm_desk.bbp.model.readiness import Readiness
from gm_desk.bbp.model.rounds import Round, open_round, readiness_of_all
from gm_desk.bbp.ui.checks.character_picker import no_characters_notice
from gm_desk.bbp.ui.fights.bestiary import BestiaryDialog
from gm_desk.bbp.ui.fights.commands import more_commands, next_step, npc_command
from gm_desk.bbp.ui.fights.melee import Melee
from gm_desk.bbp.ui.fights.odds import FightOdds
from gm_desk.bbp.ui.fights.rounds import latest_round_card, latest_round_line, rounds_card
from gm_desk.bbp.ui.fights.setup import FightSetup
from gm_desk.bbp.ui.moves.card import fighter_out, move_card
from gm_desk.bbp.ui.turn.paste_page import PastePage

_FIGHTS_SHOWN, _PAST_FIGHTS, _ROUNDS_SHOWN = 6, 12, 6


class FightsPage(PastePage):
    least_width = 784

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._fight_id: int | None = None
        self._setting_up = False
        self._rounds_shown = _ROUNDS_SHOWN
        self._heading, self._latest, self._moves = CachedRegion(session), Region(), Region(spacing=12)
        self._melee, self._odds, self._setup = Melee(session), FightOdds(), FightSetup(session)
        self._keys, self._rounds = note(tr("melee-keys")), CachedRegion(session)
        self._setup.started.connect(self._started)
        self._odds.forecast.chances.connect(self._melee.table.show_chances)
        parts = self._setup, self._latest, self._melee, self._moves, self._odds, self._keys, self._rounds
        body = column(*parts, STRETCH)
        body.setContentsMargins(16, 0, 16, 16)
        self._heading.setContentsMargins(16, 16, 16, 0)
        self._stack.addWidget(boxed(column(self._heading, (scrolled(boxed(body)), 1))))

    @property
    def _fight(self) -> Fight | None:
        if self._setting_up:
            return None
        campaign = self.campaign
        return (
            campaign.maybe(Fight, self._fight_id) or campaign.latest(Fight, "going") or campaign.latest(Fight)
        )

    def refresh(self) -> None:
        if self._review:
            self._review.refresh()
            return
        fight = self._fight
        empty = None if fight else no_characters_notice(self.session, tr("duel-empty"), "duels")
        is_melee, is_going = bool(fight and len(fight.seats) > 2), bool(fight and not fight.over)
        self._setup.setVisible(not fight and not empty)
        self._melee.setVisible(is_melee)
        self._moves.setVisible(bool(empty or (fight and not (is_melee and is_going))))
        self._odds.setVisible(is_going)
        self._keys.setVisible(is_melee and is_going)
        self._latest.setVisible(bool(fight and fight.played))
        self._rounds.setVisible(bool(fight))
        had_focus = self.hasFocus()
        self.setFocusProxy(self._melee.table if is_melee else None)  # type: ignore[arg-type]
        if had_focus:
            self.setFocus()
        if fight:
            self._show_fight(fight)
            return
        bestiary = button(tr("beast-open"), self._open_bestiary)
        self._heading.invalidate()
        self._heading.fill(row(page_title(tr("duel-new")), STRETCH, self._fights_menu(), bestiary))
        self._moves.fill(empty)
        self._setup.refresh()

    def reveal(self, entity_id: int) -> None:
        entity = self.campaign.entity(entity_id)
        self._setting_up, self._rounds_shown = isinstance(entity, Character), _ROUNDS_SHOWN
        if isinstance(entity, Character):
            self._setup.begin_with(entity_id)
        self._fight_id = entity.fight if isinstance(entity, Round) else entity_id
        self.refresh_if_shown()

    def commands(self) -> Iterator[Command]:
        yield self.paste_command()
        if self._review:
            return
        yield Command(tr("duel-new"), self._new)
        yield Command(tr("beast-open"), self._open_bestiary)
        if fight := self._fight:
            yield from self._roll_commands(fight, self._fighters(fight))
            yield from filter(None, more_commands(self.session, fight))
        else:
            yield self._setup.start_command()

    def _show_fight(self, fight: Fight) -> None:
        self._fight_id = fight.id
        session, fighters, played = self.session, self._fighters(fight), self._played(fight)
        steps = [(each.title, each.why_not) for each in self._roll_commands(fight, fighters)]
        owing = [each.plan.who.id for each in fighters if each.need != "nothing"]
        self._heading.refill(
            (fight, steps, owing), lambda: (self._title_row(fight, fighters), self._fight_switcher(fight))
        )
        last = played[-1] if played else None
        if len(fight.seats) > 2:
            self._melee.show_for(fight, fighters)
            self._moves.fill(latest_round_card(session, last) if last and not fighters else None)
        else:
            gone = [fighter_out(session, fight, seat) for seat in fight.seats if seat.out]
            self._moves.fill(self._duel(fight, fighters, last), Flow(*gone, spacing=12) if gone else None)
        self._odds.show_for(self.campaign, fight, fighters)
        self._latest.fill(latest_round_line(session, last) if last else None)
        more = self._show_more if played and played[0].number > 1 else None
        # A melee's rounds are long and out of view, so they are laid out only on request.
        if played and len(fight.seats) > 2 and self._rounds_shown == _ROUNDS_SHOWN:
            ask = partial(button, tr("melee-rounds"), self._show_more, "quiet")
            self._rounds.refill("folded", lambda: [row(ask(), STRETCH)])
        else:
            self._rounds.refill(played, lambda: [rounds_card(session, played, more)] if played else [])

    def _title_row(self, fight: Fight, fighters: list[Readiness]) -> QLayout:
        """A melee's table names its sides."""
        state = _state_text(fight)
        title = tr(fight.title(self.campaign)) if len(fight.seats) == 2 else None
        return row(
            (page_title(title or (tr("melee-over") if fight.over else state), wrap=True), 1),
            chip(state) if title else None,
            self._fights_menu(),
            menu_button(tr("duel-more"), partial(more_commands, self.session, fight)),
            *(
                command_button(it, "primary" if it.keys else "")
                for it in self._roll_commands(fight, fighters)
            ),
        )

    def _duel(self, fight: Fight, fighters: list[Readiness], last: Round | None) -> Item:
        if not fighters:
            return latest_round_card(self.session, last) if last else None
        round_ = open_round(self.campaign, fight.id)
        return grid([[move_card(self.session, round_, each) for each in fighters]], stretch=(1, 1))

    def _fights_menu(self) -> QWidget | None:
        return menu_button(tr("page-duels"), self._fight_commands) if self.campaign.latest(Fight) else None

    def _fight_switcher(self, shown: Fight) -> QWidget | None:
        """Where several fights are going, each is a click away."""
        titles = {
            it.id: self._short_title(it) for it in self.campaign.find(Fight, "going", last=_FIGHTS_SHOWN)
        }
        return segments(titles, shown.id, self.reveal, "chip") if titles.keys() - {shown.id} else None

    def _short_title(self, fight: Fight) -> str:
        first, second = (fight.side_name(self.campaign, side) for side in (0, 1))
        return tr("fight-title", first=first, second=second)

    def _fighters(self, fight: Fight) -> list[Readiness]:
        return [] if fight.over else readiness_of_all(self.campaign, open_round(self.campaign, fight.id))

    def _played(self, fight: Fight) -> list[Round]:
        return [
            each for each in self.campaign.find(Round, fight.id, last=self._rounds_shown + 1) if each.played
        ]

    def _roll_commands(self, fight: Fight, fighters: list[Readiness]) -> Iterator[Command]:
        """The command that has a shortcut is the usual next step."""
        if not fighters:
            yield Command(tr("duel-new"), self._new, "Ctrl+Return")
            return
        owing = (self.campaign.get(Character, it.plan.who.id) for it in fighters if it.need != "nothing")
        if not all(each.npc for each in owing) and (npcs := npc_command(self.session, fight, fighters)):
            yield npcs
        yield next_step(self.session, fight, fighters)

    def _fight_commands(self) -> Iterator[Command | None]:
        yield Command(tr("duel-new"), self._new)
        yield Command(tr("beast-open"), self._open_bestiary)
        shown = self._fight
        for tag, last in (("going", None), ("over", _PAST_FIGHTS)):
            yield None
            for fight in reversed(self.campaign.find(Fight, tag, last=last)):
                title = f"{self._short_title(fight)} · {_state_text(fight)}"
                yield Command(title, partial(self.reveal, fight.id), checked=fight == shown)

    def _new(self) -> None:
        self._setting_up = True
        self.refresh_if_shown()

    def _started(self, fight_id: int) -> None:
        self.reveal(fight_id)
        self.setFocus()

    def _open_bestiary(self) -> None:
        BestiaryDialog(self.session).open()

    def _show_more(self) -> None:
        self._rounds_shown *= 3
        self.refresh_if_shown()


def _state_text(fight: Fight) -> str:
    return tr("duel-over") if fight.over else tr("fight-round", number=fight.played + 1)
