"""Running commands: straight through, or stopping wherever a person has yet to answer."""

from hitcells.engine.runner.agenda import new_state, open_scene, play
from hitcells.engine.runner.waiting import Outcome, execute

__all__ = ["Outcome", "execute", "new_state", "open_scene", "play"]
