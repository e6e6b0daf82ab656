"""The post that reveals everything."""

from collections.abc import Sequence

from gm_desk.barrett.epilogue import Epilogue, RevealedDay
from gm_desk.desk.ships.explaining import cat_name, day_name
from gm_desk.desk.ships.public_posts import Post, heading, lines, picks_text, table
from gm_desk.forum.document import Paragraph, Spoiler, paragraph
from gm_desk.text.translator import Translator

DAY_COLUMNS = (
    "ship-col-day",
    "ship-col-chief",
    "ship-col-order",
    "ship-suspect",
    "ship-col-room",
    "ship-col-cat",
    "ship-col-level",
    "ship-col-report",
)


def verdict(t: Translator, epilogue: Epilogue) -> str:
    return t(f"ship-ending-{epilogue.ending}", level=epilogue.days[-1].level)


def epilogue_post(t: Translator, epilogue: Epilogue) -> Post:
    fates = [
        (fate.name, t(f"ship-role-{fate.role}"), t(f"barrett-place-{fate.place}")) for fate in epilogue.fates
    ]
    return (
        lines([heading(t("ship-epilogue")), paragraph(verdict(t, epilogue))]),
        *table(t, ("ship-col-passenger", "ship-col-role", "ship-col-place"), fates),
        *table(t, DAY_COLUMNS, [day_row(t, day) for day in epilogue.days]),
        paragraph(t("ship-days-note")),
        *(
            Spoiler(title=t("ship-day-papers", day=day_name(day.day)), body=(lines(said),))
            for day in epilogue.days
            if (said := papers(t, day))
        ),
    )


def day_row(t: Translator, day: RevealedDay) -> tuple[str, ...]:
    """A cell is empty where nothing happened."""
    order = t(f"ship-order-{day.order}") if day.order else ""
    if day.doubt_showed:
        order = t("ship-doubt-showed", cat=cat_name(day.doubt_showed))
    return (
        t(day_name(day.day)),
        day.chief or "",
        order,
        day.suspect or "",
        day.room or "",
        t(cat_name(day.cat)),
        str(day.level),
        "" if day.report is None else str(day.report),
    )


def papers(t: Translator, day: RevealedDay) -> Sequence[Paragraph]:
    """A day's ballots and memos."""
    ballots = (
        t("ship-ballot-line", name=name, picks=picks_text(t, picks)) for name, picks in day.ballots.items()
    )
    memos = (t("ship-memo-line", name=name, memo=memo) for name, memo in day.memos.items())
    removals = (t("ship-post-removed", name=name) for name in day.removed)
    return [paragraph(line) for line in (*removals, *ballots, *memos)]
