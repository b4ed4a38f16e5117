"""Advantage, disadvantage and added dice: all that sways a d20 before it is rolled."""

from msgspec import Struct

from hitcells.engine.model.assigning import often_assigned
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Add, Roll, Sway
from hitcells.engine.model.index import ONCE
from hitcells.engine.model.names import Ability, Cover, Skill
from hitcells.engine.model.played import Tags
from hitcells.engine.model.questions import PLAIN, Edge, Why
from hitcells.engine.rules import effects
from hitcells.engine.rules.lookup import additions, applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import NO_TAGS, Situation, why

COVER: dict[Cover | None, int] = {None: 0, "half": 2, "three_quarters": 5}


@often_assigned
class Tally(Struct, gc=False):
    """An `Edge` in the making."""

    advantage: tuple[Why, ...] = ()
    disadvantage: tuple[Why, ...] = ()
    dice: tuple[Dice, ...] = ()
    causes: tuple[Why, ...] = ()
    critical: tuple[Why, ...] = ()
    fails: tuple[Why, ...] = ()
    hits: tuple[Why, ...] = ()
    no_advantage: bool = False

    def favour(self, reason: Why | None, applies: bool = True) -> None:
        if applies and reason is not None and reason not in self.advantage:
            self.advantage += (reason,)

    def hinder(self, reason: Why | None, applies: bool = True) -> None:
        if applies and reason is not None and reason not in self.disadvantage:
            self.disadvantage += (reason,)

    def add(self, reason: Why, dice: Dice) -> None:
        self.dice += (dice,)
        self.causes += (reason,)

    def weigh(self, scene: Scene, roll: Roll, situation: Situation) -> None:
        found, adds = applying(scene, roll, situation), False
        for held in found:
            if type(rule := held.rule) is Add:
                adds = True
            elif type(rule) is Sway and rule.most is None:
                self.sway(rule, why(held, situation.me) or "effect")
        if adds:
            for held, _, dice in additions(scene, found, situation):
                self.add(why(held, situation.me) or "effect", dice)

    def sway(self, rule: Sway, reason: Why) -> None:
        match rule.way:
            case "advantage":
                self.favour(reason)
            case "disadvantage":
                self.hinder(reason)
            case "hit":
                self.hits += (reason,)
            case "no_advantage":
                self.no_advantage = True
            case "fail":
                self.fails = (reason,)
            case "critical":
                self.critical = (reason,)

    def edge(self) -> Edge:
        if self.fails:
            return Edge(fails=True, causes=self.fails)
        if self.advantage or self.disadvantage or self.dice:
            return Edge(() if self.no_advantage else self.advantage, self.disadvantage, self.dice, False, self.causes)
        return PLAIN


def use_up(scene: Scene, roll: str, situation: Situation) -> None:
    """End the effects that were good for one roll such as this, as Help is."""
    if ONCE in scene.bears[situation.me.id]:
        for held in applying(scene, roll, situation):
            if isinstance(held.rule, Sway | Add) and held.rule.once and held.ongoing is not None:
                effects.end(scene, situation.me, held.ongoing.__eq__)


def checking(creature: Creature, ability: Ability, skill: Skill | None = None, tags: Tags = NO_TAGS) -> Situation:
    tags |= {"check", ability}
    if skill is not None:
        tags |= {skill, "proficient"} if skill in creature.sheet.skills else {skill}
    return Situation(creature, None, tags)


def _presses(scene: Scene, creature: Creature) -> bool:
    """Whether it may sway every save against what it does. What is for only so many, its action imposes."""
    for held in scene.bears[creature.id].get("resisted", ()):
        if type(held.rule) is not Sway or held.rule.most is None:
            return True
    return "resisted" in scene.auras


def save_edge(scene: Scene, saving: Situation, cover: Cover | None = None, tally: Tally | None = None) -> Edge:
    """[srd.cover]"""
    has_rules = "save" in scene.bears[saving.me.id]
    is_pressed = saving.other is not None and _presses(scene, saving.other)
    if not (has_rules or is_pressed or cover or tally):
        return PLAIN
    tally = tally or Tally()
    if has_rules:
        tally.weigh(scene, "save", saving)
    if is_pressed:
        tally.weigh(scene, "resisted", saving.turned())
    if cover is not None and "dex" in saving.tags and "ignores_cover" not in saving.tags:
        tally.add(cover, Dice((), COVER[cover]))
    return tally.edge()
