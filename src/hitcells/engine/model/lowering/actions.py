"""A written action, as an `Activity` and the rules that offer it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.lowering.effects import turn_damage
from hitcells.engine.model.names import ADJACENT, USUAL_DISTANCE
from hitcells.engine.model.played import Activity, Attack, Span, walk
from hitcells.engine.model.sheet import Action, OnHit, Upcast
from hitcells.engine.model.when import Tag, When, Who

_NO_UPCAST = Upcast()
_SEEN = Who(has=("seen",))
_HARMFUL = (f.Hurt, f.Save, f.Contest, f.Pool, f.Sap)


def lower_action(name: str, action: Action) -> Activity:
    upcast = action.upcast or _NO_UPCAST
    attack = _attack(action, upcast)
    lands = (*_damage(action, upcast), *_applied([e for e in action.effects if not e.on_self], upcast), *action.do)
    if attack is not None or action.cost == "rider":
        lands += tuple(node for more in action.on_hit for node in _on_hit(more))
    if attack is None and action.save is not None:
        lands = _save(action, lands)
    do = (*(() if attack else _care(action, upcast)), *lands, *_aftermath(action))
    return Activity(
        id=name,
        kind="other" if action.kind != "spell" and (action.heal or action.pool) else action.kind,
        tags=frozenset(_tags(action, attack, do)),
        price=_price(action),
        either=action.cost is None,
        legendary=action.legendary_cost if action.cost == "legendary" else 0,
        again=(action.again or action.cost or "action") if action.sustained else None,
        again_under=action.again_under,
        family=action.way_of or name,
        span=_span(action, attack, upcast),
        when=action.when,
        instead=action.instead,
        dc=action.dc,
        level=(action.slot or action.spell_level or 0) if action.kind == "spell" else None,
        every=upcast.every,
        concentration=action.concentration,
        unheld_from=upcast.unheld_from,
        manual=action.manual,
        opening=tuple(_applied([effect for effect in action.effects if effect.on_self], upcast)),
        attack=attack,
        do=do,
        unaimed=action.unaimed,
        parts=action.multiattack,
    )


def _price(action: Action) -> f.Price:
    cost, pool = action.cost or "action", action.shares or ""
    return f.Price(cost=cost, uses=action.spends, of=pool, slot=action.slot, slotless=action.slotless)


def _attack(action: Action, upcast: Upcast) -> Attack | None:
    implied = action.damage is not None and action.save is None and action.kind != "other"
    if action.cost == "rider" or not (action.to_hit is not None or action.unerring or implied):
        return None
    to_hit = None if action.unerring else action.to_hit or 0
    return Attack(to_hit, action.count, upcast.count, action.half, action.otherwise)


def _span(action: Action, attack: Attack | None, upcast: Upcast) -> Span:
    reach, feet = action.reach, action.range
    usual = ADJACENT if action.kind == "melee" or reach is not None else USUAL_DISTANCE
    stays = action.sustained and action.again == "free" and not action.again_under
    return Span(
        normal=reach if feet is None else max(feet[0], reach or 0),
        longest=reach if feet is None else max(*feet, reach or 0),
        usual=usual if action.distance is None else action.distance,
        assumed=feet is not None and attack is not None,
        targets=action.max_targets,
        more_targets=upcast.targets,
        area=action.area,
        shape=action.shape or ("line" if "line" in action.tags else "sphere"),
        width=action.width or 0,
        catches=action.catches or (("appearing", "entering", "turn_start") if stays else ("appearing",)),
        self_only=action.self_only,
    )


def _tags(action: Action, attack: Attack | None, do: Sequence[f.Do]) -> Iterator[Tag]:
    yield from action.tags
    is_spell = action.kind == "spell"
    flags: dict[Tag, object] = {
        "spell": is_spell,
        "cantrip": is_spell and not (action.slot or action.spell_level),
        "magical": is_spell or action.magical,
        "two_handed": action.two_handed,
        "firearm": action.firearm,
        "missile": action.unerring,
        "harmful": attack or action.multiattack or any(isinstance(node, _HARMFUL) for node in walk(do)),
    }
    yield from (tag for tag, present in flags.items() if present)
    if attack is None or attack.to_hit is None:
        return
    yield "attack"
    melee = action.kind == "melee" or "melee" in action.tags or (is_spell and action.reach is not None)
    if melee or action.kind == "ranged" or action.range is not None:
        yield "melee" if melee else "ranged"
    if not is_spell:
        yield "weapon"
        yield action.ability or ("str" if melee else "dex")


def _damage(action: Action, upcast: Upcast) -> Iterator[f.Do]:
    if action.damage is not None:
        yield f.Hurt(dice=action.damage, type=action.type, more=upcast.damage, most_more=upcast.most)
    yield from (f.Hurt(dice=extra.damage, type=extra.type) for extra in action.extra)


def _save(action: Action, lands: Sequence[f.Do]) -> tuple[f.Do, ...]:
    assert action.save is not None
    return (f.Save(ability=action.save, half=action.half, fail=tuple(lands), success=action.otherwise),)


def _on_hit(more: OnHit) -> tuple[f.Do, ...]:
    damage = () if more.damage is None else (f.Hurt(dice=more.damage, type=more.type),)
    effects = [replace(e, dc=more.dc) if e.save and e.dc is None else e for e in more.effects]
    lands: tuple[f.Do, ...] = (*damage, *_applied(effects, _NO_UPCAST), *more.do)
    if more.save is not None:
        return (
            f.Save(ability=more.save, dc=more.dc, half=more.half, fail=lands, success=more.otherwise, when=more.when),
        )
    return lands if more.when is None else (f.If(when=more.when, then=lands),)


def _applied(effects: Sequence[f.Effect], upcast: Upcast) -> Iterator[f.Do]:
    """A restraint that comes with a grapple is a part of it."""
    held = any(effect.condition == "grappled" for effect in effects)
    restraints = tuple(effect for effect in effects if held and effect.condition == "restrained")
    for effect in effects:
        if effect in restraints:
            continue
        if restraints and effect.condition == "grappled":
            effect = replace(effect, parts=effect.parts + restraints)
        if effect.turn_damage and upcast.turn_damage:
            effect = replace(effect, turn_damage=None, rules=(turn_damage(effect, upcast.turn_damage), *effect.rules))
        yield (f.Sap if effect.saps else f.Apply)(effect=effect, to="me" if effect.on_self else "target")


def _care(action: Action, upcast: Upcast) -> Iterator[f.Do]:
    if action.regenerates:
        yield f.Fate(becomes="regenerated")
    if action.cures:
        yield f.Remove(named=action.cures)
    if action.pool:
        yield f.Heal(way="pool")
    if action.stabilises:
        yield f.Fate(becomes="stable")
    if action.heal is not None and not action.pool:
        yield f.Heal(dice=action.heal, more=upcast.heal)
    if action.temp_hp is not None:
        yield f.Heal(dice=action.temp_hp, more=upcast.temp_hp, way="temporary")


def _aftermath(action: Action) -> Iterator[f.Do]:
    """What follows from the damage, whether or not the target saved."""
    if trauma := action.traumatic:
        yield f.Injure(injury=trauma.injury, cells=trauma.cells, dc=trauma.dc)
    if action.disintegrates:
        yield f.Fate(becomes="dust", when=When(tags=("damaging",), other=Who(has=("at_zero",))))
    if action.drains:
        yield f.Heal(to="me", share="half", when=When(tags=("damaging",)))


def offers(action: Action, activity: Activity) -> Iterator[f.Rule]:
    """Its own rules, and those by which a rider joins a hit and a reaction is offered."""
    for rule in action.rules:
        own = replace(rule.when or When(), actions=(activity.id,))
        yield rule if isinstance(rule, f.Allow) else replace(rule, when=own)
    if action.cost == "rider":
        yield from _rider(action, activity)
    elif action.trigger == "hit":
        yield from _reaction_to_hit(action, activity)
    elif action.trigger is not None and action.trigger != "advantage":
        inline = action.trigger.startswith("would")
        do = (*activity.opening, *activity.do) if inline else (f.Use(action=activity.id),)
        casts = action.trigger == "would_cast"
        aura = f.Aura(feet=activity.span.longest or USUAL_DISTANCE, whom="enemies") if casts else None
        offer = f.On(moment=action.trigger, when=action.when, price=activity.price, aura=aura, do=do)
        yield replace(offer, unasked="no") if action.cost == "free" and action.shares else offer  # [turn.after-roll]


def _rider(action: Action, activity: Activity) -> Iterator[f.On]:
    """With no `when` of its own it joins only the hits whose declaration names it. [turn.after-roll]"""
    blow: tuple[Tag, ...] = ("weapon", "melee") if action.kind == "melee" else ("weapon",)
    when, *others = (
        replace(each, tags=each.tags + blow) for each in (action.when or When(named=True), *action.or_when)
    )
    dear = action.slot is not None or action.shares is not None
    rule = f.On(moment="hits", when=when, price=activity.price, unasked="no" if dear else "yes", do=activity.do)
    yield rule
    yield from (replace(rule, when=each) for each in others)
    if action.trigger == "advantage" and action.when is None:
        yield replace(rule, when=replace(when, named=False, tags=(*when.tags, "advantage")), unasked="yes")


def _reaction_to_hit(action: Action, activity: Activity) -> Iterator[f.On]:
    when = action.when or When(tags=("melee",) if action.kind == "melee" else ())
    price = replace(activity.price, cost="reaction")
    ac = sum(effect.ac for effect in action.effects)
    if not ac and not action.halves:
        yield f.On(moment="was_hit", when=when, price=price, do=(f.Use(action=activity.id),))
        return
    # A parry is good for one attack, and like a dodge it needs an attacker who is seen.
    lasting = tuple(f.Apply(effect=effect, to="me") for effect in action.effects if not effect.once)
    when = when if lasting or when.other else replace(when, other=_SEEN)
    yield f.On(moment="would_be_hit", when=when, price=price, do=(f.Adjust(ac=ac, halve=action.halves), *lasting))
    if any(effect.stops_unerring for effect in action.effects):
        yield f.On(moment="would_be_targeted", when=When(tags=("missile",)), price=price, do=lasting)
