"""The forecast of a fight and the best play in a duel, worked out off the window's thread."""

import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent

from gm_desk.app.background import in_background
from gm_desk.app.language import tr, window_translator
from gm_desk.app.widgets.chance_bar import Share, shares
from gm_desk.app.widgets.labels import label, note
from gm_desk.app.widgets.layout import STRETCH, Item, card, row, rule
from gm_desk.app.widgets.region import Region
from gm_desk.bbp.actions.fights.forecasts import (
    Variant,
    advice_lines,
    combatants_of,
    forecast_method,
    repeatable_forecast,
    variants,
)
from gm_desk.bbp.model.characters import Named
from gm_desk.bbp.model.fights import Fight
from gm_desk.bbp.model.house_rules import bbp_rules
from gm_desk.bbp.model.readiness import Readiness
from gm_desk.bbp.rules.odds.best_play import BestPlay, best_play
from gm_desk.bbp.rules.odds.forecast import Forecast
from gm_desk.bbp.ui.checks.chances import percent
from gm_desk.core.campaign.entities import Reader
from gm_desk.core.text.messages import DeskError

_PAUSE_MS = 150
"""A run of key presses starts no work, and the repaint after each has the interpreter to itself."""
_ANSWERS_KEPT = 48


class _Job(NamedTuple):
    work: Callable[..., Forecast | BestPlay]
    args: tuple[Hashable, ...]


class _Question(NamedTuple):
    cast: list[Named]
    sides: list[str]
    sizes: Counter[int]
    now: _Job
    advice: _Job | None
    variants: list[tuple[Variant, _Job]]
    flight: bool
    """Somebody's plan is to flee."""


class ForecastPanel(Region):
    """It shows a figure only for the fight as it stands now, and three dots until that is ready."""

    chances = Signal(object, object)
    """As text: each side's chance to win, and each fighter's to fall, by id."""

    def __init__(self, *, with_falls: bool = False) -> None:
        super().__init__()
        self._with_falls = with_falls
        self._question: _Question | None = None
        self._answers: dict[_Job, Forecast | BestPlay | DeskError] = {}
        self._working = False
        self._drawn: object = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work_on)

    @property
    def busy(self) -> bool:
        return self._next_job() is not None

    def show_for(self, campaign: Reader, fight: Fight | None, fighters: Sequence[Readiness]) -> None:
        self._question = _question(campaign, fight, fighters) if fight and fighters else None
        self._draw()
        self._pause.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._pause.start()

    def _next_job(self) -> _Job | None:
        asked = self._question
        jobs = (asked.now, asked.advice, *(job for _, job in asked.variants)) if asked else ()
        return next((job for job in jobs if job and job not in self._answers), None)

    def _work_on(self) -> None:
        if self._working or self._pause.isActive() or not self.isVisible() or not (job := self._next_job()):
            return
        # The window waits this long for the interpreter each time that Qt calls into Python. The usual 5 ms
        # would add up to a stall.
        sys.setswitchinterval(0.0005)
        self._working, done = True, partial(self._answered, job)
        in_background(
            self, partial(job.work, *job.args), done, done, partial(done, DeskError("odds-too-long"))
        )

    def _answered(self, job: _Job, answer: Forecast | BestPlay | DeskError) -> None:
        self._working = False
        self._answers = dict([*self._answers.items(), (job, answer)][-_ANSWERS_KEPT:])
        self._draw()
        self._work_on()

    def _draw(self) -> None:
        asked = self._question
        ending = self._answers.get(asked.now) if asked else None
        # Most changes leave only the dots on show, and need no new widgets.
        jobs = [asked.now, asked.advice, *(job for _, job in asked.variants)] if asked else []
        shown = asked and (asked.cast, asked.sides, [it[:3] for it, _ in asked.variants], asked.flight)
        if (state := (shown, [job and self._answers.get(job) for job in jobs])) != self._drawn:
            self._drawn = state
            self.fill(card(*self._lines(asked, ending), margin=8) if asked else None)
        if asked and isinstance(ending, Forecast):
            wins = {
                int(side): tr("melee-wins", chance=_chance(it, ending)) for side, it in ending.wins.items()
            }
            falls = {who.id: _chance(it, ending) for who, it in zip(asked.cast, ending.down, strict=True)}
            self.chances.emit(wins, falls)
        else:
            self.chances.emit({}, {})

    def _lines(self, asked: _Question, ending: object) -> Iterator[Item]:
        title = label(tr("melee-forecast"), "strong")
        if isinstance(ending, Forecast):
            rounds = ending.expected_rounds
            facts = [tr("odds-rounds", rounds=window_translator().number(rounds))] if rounds else []
            yield row(title, (note(" · ".join([*facts, tr(forecast_method(ending))])), 1))
            yield shares(*_shares(asked, ending), figure=lambda chance: _chance(chance, ending))
            if self._with_falls and asked.cast[2:]:
                falls = zip(asked.cast, ending.down, strict=True)
                listed = " · ".join(f"{who.name} {_chance(it, ending)}" for who, it in falls)
                yield note(tr("melee-falls-or-flees" if asked.flight else "melee-falls", chances=listed))
        else:
            yield row(title, note(tr(ending.message) if isinstance(ending, DeskError) else "…"), STRETCH)
        if others := [self._variant(*each) for each in asked.variants]:
            yield note(tr("melee-variants", name=asked.sides[0], chances=" · ".join(others)))
        play = self._answers.get(asked.advice) if asked.advice else None
        if isinstance(play, BestPlay):
            yield from (rule(), note(tr("odds-best-play")))
            lines = advice_lines(window_translator(), play, (asked.cast[0], asked.cast[1]))
            yield label("\n".join(lines), wrap=True)
        elif isinstance(play, DeskError):
            yield note(tr("duel-line", name=tr("melee-plan-best"), what=play.message))

    def _variant(self, variant: Variant, job: _Job) -> str:
        ending = self._answers.get(job)
        chance = _chance(ending.wins["0"], ending) if isinstance(ending, Forecast) else "?" if ending else "…"
        which = "melee-one-more" if variant.more else "melee-one-fewer"
        return tr(which, kind=variant.kind, n=variant.size, chance=chance)


def _question(campaign: Reader, fight: Fight, fighters: Sequence[Readiness]) -> _Question:
    rules, now = bbp_rules(campaign), combatants_of(fighters)
    pair = (fighters[0].fighter, fighters[1].fighter, rules)
    return _Question(
        cast=[each.plan.who.now(campaign) for each in fighters],
        sides=[tr(fight.side_name(campaign, side)) for side in (0, 1)],
        sizes=Counter(seat.side for seat in fight.seats),
        now=_Job(repeatable_forecast, (now, rules)),
        advice=None if fighters[2:] else _Job(best_play, pair),
        variants=[
            (each, _Job(repeatable_forecast, (each.combatants, rules)))
            for each in variants(campaign, fighters, now)
        ],
        flight=any(each.fighter.flees for each in now),
    )


def _chance(chance: Fraction, ending: Forecast) -> str:
    """A simulation shows nothing to be impossible or certain."""
    if ending.exact or 1 <= chance * 100 <= 99:
        return percent(chance)
    return "<1%" if chance * 100 < 1 else ">99%"


def _shares(asked: _Question, ending: Forecast) -> Iterator[Share]:
    first, second = (
        tr("odds-side-wins" if asked.sizes[side] > 1 else "odds-wins", name=name)
        for side, name in enumerate(asked.sides)
    )
    yield Share(first, ending.wins["0"], "good")
    if ending.nobody:
        yield Share(tr("odds-all-down" if asked.cast[2:] else "odds-both-down"), ending.nobody, "warn")
    if ending.stalemate:
        yield Share(tr("odds-never-ends"), ending.stalemate)
    yield Share(second, ending.wins["1"], "bad")
