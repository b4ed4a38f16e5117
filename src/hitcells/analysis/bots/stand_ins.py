"""Creatures made up for a question. What is worked out on them follows from what they were made of, and from nothing
in any fight, and so may be remembered under just that.
"""

from hitcells.analysis.bots.traits import Imprint
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.queries import Scene
from hitcells.engine.runner import open_scene

ME, OTHER, THIRD = "me", "other", "third"
AVERAGE = Sheet(side="average", ac=14, max_hp=40)


def face_off(
    rules: RuleSet, sheet: Sheet, other: Sheet, mine: tuple[Imprint, ...] = (), theirs: tuple[Imprint, ...] = ()
) -> tuple[Scene, Creature, Creature]:
    """Two who are unhurt, and bear these effects."""
    me, foe = _bearing(ME, sheet, mine), _bearing(OTHER, other, theirs)
    creatures = {ME: me, OTHER: foe}
    if mine or theirs:
        creatures[THIRD] = Creature(THIRD, AVERAGE, AVERAGE.max_hp, 0)
    scene = open_scene(State(rules, creatures, fighting=True))
    me.hp, foe.hp = queries.max_hp(scene, me), queries.max_hp(scene, foe)
    return scene, me, foe


def _bearing(name: str, sheet: Sheet, imprints: tuple[Imprint, ...]) -> Creature:
    return Creature(name, sheet, 1, 0, effects=tuple([imprint.ongoing() for imprint in imprints]))
