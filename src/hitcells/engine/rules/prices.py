"""The price of an `On` rule: who pays it, whether they can, and whether they will. [turn.after-roll]"""

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Allow, Moment, On, Price
from hitcells.engine.model.index import Held
from hitcells.engine.model.questions import YES_OR_NO, Choice, Occasion
from hitcells.engine.rules import resources
from hitcells.engine.rules.conditions import can_act, can_react
from hitcells.engine.rules.lookup import applying, forbids
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation

_HITS: tuple[Moment, ...] = ("would_be_targeted", "would_be_hit", "was_hit", "damaged")


def actor_of(scene: Scene, held: Held, situation: Situation) -> Creature | None:
    return scene.creatures.get(held.owner or "") if held.rule.aura else situation.me


def other_than_actor(doing: Doing) -> str | None:
    situation = doing.situation
    other = situation.other if situation.me is doing.actor else situation.me
    return other.id if other else None


def can_take(scene: Scene, held: Held, situation: Situation) -> bool:
    rule, actor = held.rule, actor_of(scene, held, situation)
    assert isinstance(rule, On)
    if (price := rule.price) is None or actor is None:
        return actor is not None
    return can_pay(scene, actor, held, price, situation)


def can_pay_for_named(scene: Scene, casting: Situation, hurried: bool) -> bool:
    """Whether it can afford what the declaration names, as Metamagic. A `hurried` action is the bonus one."""
    for held in applying(scene, "allow", casting) if hurried else ():
        rule = held.rule
        price = rule.price if isinstance(rule, Allow) and not (rule.second or rule.basic) else None
        if price and held.feature in casting.named and resources.shortfall(casting.me, price, price.of or held.feature):
            return False
    named = (held for held in applying(scene, "would_cast", casting) if held.rule.when and held.rule.when.named)
    return all(can_take(scene, held, casting) for held in named)


def can_pay(scene: Scene, actor: Creature, held: Held, price: Price, situation: Situation) -> bool:
    if situation.me.sheet.hidden and situation.me.sheet.side != actor.sheet.side:
        return False  # To be asked would be to learn that it is there.
    if price.cost == "reaction" and (not can_react(scene, actor) or scene.health.is_bloodied(actor)):
        return False  # [feature.bloodied]
    if price.cost == "bonus" and (actor.acted_bonus or not can_act(actor) or scene.health.is_bloodied(actor)):
        return False
    if price.cost == "reaction" and (actor.cast or "no acting" in scene.bears[actor.id]):
        activity = None if held.ongoing else actor.sheet.played.actions.get(held.feature)
        reacting = Situation(actor, None, activity.tags | {"reaction"}) if activity else None
        if reacting and (applying(scene, "no acting", reacting) or _follows_bonus_spell(scene, reacting)):
            return False
    return resources.shortfall(actor, _due(price, situation), _supply(scene, held, price, situation)) is None


def _follows_bonus_spell(scene: Scene, reacting: Situation) -> bool:
    """In its own turn that leaves it no spell to react with. [turn.economy]"""
    return "spell" in reacting.tags and "bonus" in reacting.me.cast and scene.state.whose_turn == reacting.me.id


def _supply(scene: Scene, held: Held, price: Price, situation: Situation) -> str:
    """An effect's rule spends nothing of the action that put it there."""
    name = price.of or ("" if held.ongoing else held.feature)
    return resources.supply_in(scene, situation.me, name, situation.tags) if "reaction" in situation.tags else name


def _due(price: Price, situation: Situation) -> Price:
    return replace(price, uses=price.uses * (situation.level or 1)) if price.by_level else price


def pays(scene: Scene, doing: Doing, held: Held, rule: On, total: int | None) -> bool:
    """Have it decided on, and pay if the answer is not no. `total` is of the roll at stake."""
    actor, situation, price = doing.actor, doing.situation, rule.price
    assert price is not None
    answer = _decide(scene, doing, rule, price, total)
    if answer == "no":
        return False
    wanted = int(answer) if answer.isdecimal() else situation.level if rule.moment == "hits" else None
    supply = _supply(scene, held, price, situation)
    doing.slot = resources.pay(scene, actor, _due(price, situation), supply, wanted) or doing.slot
    if price.cost == "reaction":
        spend_reaction(scene, actor)
    elif price.cost == "bonus":
        actor.acted_bonus = True
    return True


def _decide(scene: Scene, doing: Doing, rule: On, price: Price, total: int | None) -> str:
    actor, situation = doing.actor, doing.situation
    # The sheet's `reactions` says whether these are asked about, and its `dice` whether the others are.
    is_reaction = price.cost == "reaction" or doing.feature == "legendary_resistance"
    if is_reaction and actor.sheet.reactions == "never":
        return "no"
    named = doing.feature in situation.named
    asks = actor.sheet.reactions == "ask" or (not is_reaction and actor.sheet.dice == "hand")
    to_a_hit = price.cost == "reaction" and rule.moment in _HITS and doing.feature in actor.sheet.played.actions
    choice = Choice(
        actor.id,
        "reaction" if to_a_hit else doing.feature or "reaction",
        by_hand=asks and not named and not _is_gift(actor, price, doing.feature),
        options=(*YES_OR_NO, *map(str, resources.usable_slots(actor, price.slot))) if price.slot else YES_OR_NO,
        default="yes" if named else rule.unasked,
        target=other_than_actor(doing),
        action=doing.feature or None,
        moment=rule.moment,
        owner=None if doing.source == actor.id else doing.source,
        total=total if actor is situation.me else None,
        critical="critical" in situation.tags,
        in_aura=actor is not situation.me,
    )
    return scene.port.choose(choice)


def _is_gift(actor: Creature, price: Price, feature: str) -> bool:
    """What is theirs anew in every turn is never worth keeping."""
    supply = actor.sheet.played.supplies.get(price.of or feature)
    return price.cost == "rider" and price.slot is None and (supply is None or supply.per == "turn")


def spend_reaction(scene: Scene, creature: Creature) -> None:
    """Outside a fight there is no turn to bring it back."""
    state = scene.state
    creature.reacted = (state.fighting or state.phase != "between") and not forbids(scene, creature, "last_reaction")


def wants(
    scene: Scene, creature: Creature, occasion: Occasion, target: str | None = None, action: str | None = None
) -> bool:
    """Whether it takes a chance to react: always, never, or as it says when asked."""
    policy = creature.sheet.reactions
    if policy == "never":
        return False
    choice = Choice(creature.id, occasion, policy == "ask", YES_OR_NO, default="yes", target=target, action=action)
    return scene.port.choose(choice) == "yes"
