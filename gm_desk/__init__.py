"""GM Desk. What this module exports is the Python API that we promise to keep."""

from typing import TYPE_CHECKING

__all__ = ["DeskError", "duel_odds", "odds", "replay_duel", "replay_ship", "roll"]

if TYPE_CHECKING:
    from gm_desk.api import DeskError, duel_odds, odds, replay_duel, replay_ship, roll
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, since every start of the app passes through this module.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from gm_desk import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
