"""Starting effects, and all the ways in which they end."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import LASTING_TAGS, End, EndsAt, Ongoing
from hitcells.engine.model.events import EffectEnded, EffectStarted, Unaffected
from hitcells.engine.model.features import Defend, Effect
from hitcells.engine.model.index import TIMED, Held
from hitcells.engine.model.names import INCAPACITATING, Condition, CreatureId, Mark
from hitcells.engine.model.played import Tags
from hitcells.engine.model.questions import Cause
from hitcells.engine.model.steps import Lift
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import forms, moments
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.conditions import has, max_hp
from hitcells.engine.rules.lookup import adjusted, applies, applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import NO_TAGS, Doing, Situation, why

PRONE = Ongoing(Effect(condition="prone"))
DISARMED = Ongoing(Effect(condition="disarmed"))

_CONCENTRATING = Effect(condition="concentrating")
_RAN_OUT: Tags = frozenset({"ran_out"})

_CLAUSES: dict[Condition | None, str] = {
    None: "srd.actions",
    "exposed": "exposed.timed",
    "dodging": "round.dodge",
    "sniping": "sniper",
    "burning": "burning",
    "soaked": "weather.soaked",
    "common_cold": "weather.soaked",
    "frozen": "weather.frozen",
    "concentrating": "srd.concentration",
    "disarmed": "cells.bloodied",
    "hiding": "srd.hiding",
    "in_darkness": "srd.hiding",
}


def end_of(
    scene: Scene, effect: Effect, bearer: Creature, source: Creature | None, slot: int | None = None
) -> End | None:
    """Turn the effect's duration into a point in time."""
    state = scene.state
    if effect.until == "this_turn":
        return scene.initiative.this_turn(scene)
    if effect.until is not None:
        timer = source if source is not None and effect.until.startswith("source") else bearer
        return End("turn_start" if effect.until.endswith("start") else "turn_end", timer.turns + 1, timer.id)
    if effect.rounds is not None:
        return End("round_end", state.round + effect.rounds - 1)
    if (seconds := duration(effect, slot)) is not None:
        return on_the_clock(scene, seconds)
    return None


def on_the_clock(scene: Scene, seconds: int) -> End:
    return End("clock", scene.state.clock + seconds, scene.state.whose_turn)


def prolonged(scene: Scene, ends: End | None, doing: Doing) -> End | None:
    """As the features of one who takes an action make it last."""
    if ends is None or ends.at != "clock" or doing.act is None or "duration" not in scene.bears[doing.situation.me.id]:
        return ends
    now = scene.state.clock
    return replace(ends, number=now + adjusted(scene, "duration", doing.situation, ends.number - now))


def duration(effect: Effect, slot: int | None) -> int | None:
    if not effect.longer:
        return effect.duration
    longer = [seconds for level, seconds in effect.longer.items() if slot and slot >= level]
    return max(longer) if longer else effect.duration


def immunity(scene: Scene, situation: Situation, condition: Condition) -> Held | None:
    """The rule that keeps the condition off it, if there is one."""
    for held in applying(scene, "conditions", situation):
        if isinstance(held.rule, Defend) and condition in held.rule.conditions:
            return held
    return None


def shrugs_off(scene: Scene, situation: Situation, condition: Condition, origin: Cause | None = None) -> bool:
    """Whether it is immune, which is then said."""
    if held := immunity(scene, situation, condition):
        me = situation.me
        scene.emit(Unaffected(me.id, origin, "immune", condition, why(held, me), "srd.conditions"))
    return held is not None


def start(scene: Scene, bearer: Creature, ongoing: Ongoing) -> bool:
    """Put an effect on a creature, in place of the same one unless that is stronger. Return whether it bears it."""
    effect, source = ongoing.effect, scene.creatures.get(ongoing.source) if ongoing.source else None
    condition, index = effect.condition, effect.index
    if bearer.status == "dead":
        return False
    if condition and "conditions" in scene.bears[bearer.id]:
        origin = Cause(ongoing.source, ongoing.action) if ongoing.source and ongoing.action else None
        if shrugs_off(scene, Situation(bearer, source, frozenset(ongoing.tags)), condition, origin):
            return False
    if effect.stacks or "daily" in index:
        ongoing = _on_top(scene, bearer, ongoing)
    # Whoever knocks it down again, it stands up once.
    if ongoing in bearer.effects or (condition == "prone" and effect == PRONE.effect and has(bearer, "prone")):
        return True
    most = max_hp(scene, bearer) if "max_hp" in index else None
    bearer.effects = (*_kept_beside(ongoing, bearer.effects), ongoing) if bearer.effects else (ongoing,)
    gather(scene, bearer)
    if effect.tags and not forms.ALTERING.isdisjoint(effect.tags):
        forms.alter(scene, bearer)
    scene.emit(EffectStarted(bearer.id, ongoing, _CLAUSES.get(condition, "srd.conditions")))

    if most is not None:
        scene.health.follow_maximum(scene, bearer, most)
    if source is not None and source is not bearer and bearer.id not in source.affects:
        source.affects += (bearer.id,)
    if condition == "unconscious":
        knock_down(scene, bearer)
        moments.after(scene, "faints", Situation(bearer, source))
    if condition in INCAPACITATING:
        lose_hold(scene, bearer)
    return True


def _on_top(scene: Scene, bearer: Creature, ongoing: Ongoing) -> Ongoing:
    """As it carries on from the same one that the creature bears."""
    earlier = [other for other in bearer.effects if _same(other, ongoing)]
    if "daily" in ongoing.effect.index:
        ongoing = replace(ongoing, since=earlier[0].since if earlier else scene.state.clock)
    return replace(ongoing, times=1 + sum([other.times for other in earlier])) if ongoing.effect.stacks else ongoing


def _kept_beside(ongoing: Ongoing, borne: tuple[Ongoing, ...]) -> tuple[Ongoing, ...]:
    kept: tuple[Ongoing, ...] = ()
    for other in borne:
        if other.action != ongoing.action or other.above > ongoing.above or not _same(other, ongoing):
            kept += (other,)
    return kept


def start_condition(scene: Scene, bearer: Creature, condition: Condition, ends: End | None = None) -> None:
    """For the rule book's own conditions, which one who is immune is spared without a word."""
    if not immunity(scene, Situation(bearer), condition):
        start(scene, bearer, Ongoing(_PLAIN.setdefault(condition, Effect(condition=condition)), ends))


_PLAIN: dict[Condition, Effect] = {}  # Shared, so that each is lowered once.


def _same(first: Ongoing, second: Ongoing) -> bool:
    """Whether they are the same part of what one source did by one action."""
    has_one_origin = first.source == second.source and first.action == second.action and first.cause == second.cause
    return has_one_origin and first.effect == second.effect


def knock_down(scene: Scene, creature: Creature) -> None:
    """It drops its weapon and falls prone. No event: the cause has its own."""
    bears = scene.bears[creature.id]
    stays_up = "prone" in bears or ("conditions" in bears and immunity(scene, Situation(creature), "prone"))
    if more := (() if stays_up else (PRONE,)) + (() if "disarmed" in bears else (DISARMED,)):
        creature.effects += more
        gather(scene, creature)


def end(scene: Scene, bearer: Creature, which: Callable[[Ongoing], bool], tags: Tags = NO_TAGS) -> None:
    ended: tuple[Ongoing, ...] = ()
    for ongoing in bearer.effects:
        if which(ongoing):
            ended += (ongoing,)
    if ended:
        _end(scene, bearer, ended, tags)


def _end(scene: Scene, bearer: Creature, ended: tuple[Ongoing, ...], tags: Tags) -> None:
    kept: tuple[Ongoing, ...] = ()
    for ongoing in bearer.effects:
        if ongoing not in ended:
            kept += (ongoing,)
    lifts = "max_hp" in scene.bears[bearer.id] and any("max_hp" in ongoing.effect.index for ongoing in ended)
    most = max_hp(scene, bearer) if lifts else None
    bearer.effects = kept
    gather(scene, bearer)
    for ongoing in ended:
        if ongoing.mark is not None:
            scene.pending.append(Lift(bearer.id, ongoing.mark))
        else:
            scene.emit(EffectEnded(bearer.id, ongoing, _CLAUSES.get(ongoing.effect.condition, "srd.conditions")))
    if most is not None:
        scene.health.follow_maximum(scene, bearer, most)
    for ongoing in ended:
        _follow_end(scene, bearer, ongoing, tags)


def _follow_end(scene: Scene, bearer: Creature, ongoing: Ongoing, tags: Tags) -> None:
    effect = ongoing.effect
    if "ends" in effect.index:
        situation = Situation(bearer, None, tags)
        last = [Held(held.rule, ongoing.action or "", None, ongoing.source, ongoing) for held in effect.index["ends"]]
        scene.pending += moments.triggers(scene, [held for held in last if applies(scene, held, situation)], situation)
    if bearer.temp_hp_from == (ongoing.source, ongoing.action):
        bearer.temp_hp, bearer.temp_hp_from = 0, None
    if effect.key == forms.FORM:
        forms.revert(scene, bearer)
    if effect.tags and not forms.ALTERING.isdisjoint(effect.tags):
        forms.alter(scene, bearer)
    if effect.parts:
        whole = (ongoing.source, ongoing.action, effect.handle)
        end(scene, bearer, lambda part: (part.source, part.action, part.part_of) == whole)
    if ongoing.concentration and (source := scene.creatures.get(ongoing.source or "")):
        let_go_if_spent(scene, source, ongoing.action)
    match effect.condition:
        case "concentrating":
            if ongoing.cause == "ready":
                bearer.readied = None
            _end_from(scene, bearer, lambda linked: linked.concentration and linked.source == bearer.id, tags)
        case "burning":
            bearer.burning_turns = 0
        case "soaked":
            bearer.soaked_for = bearer.rain_change = 0
        case "frozen":
            bearer.frost_change = 0


def let_go_if_spent(scene: Scene, caster: Creature, action: str | None) -> None:
    """Nobody concentrates on a spell whose last effect has ended. [srd.concentration]"""
    bearers = [scene.creatures[name] for name in (caster.id, *caster.affects) if name in scene.creatures]
    if not any(on.concentration and on.source == caster.id for bearer in bearers for on in bearer.effects):
        end(scene, caster, lambda on: on.effect.condition == "concentrating" and on.action == action)


def trim_terms(scene: Scene, bearer: Creature, mark: Mark, left: int) -> None:
    """It has only so many of the mark, so the GM's oldest terms for it have nothing to end."""
    places = [place for place, ongoing in enumerate(bearer.effects) if ongoing.mark == mark]
    if spare := places[: max(0, len(places) - left)]:
        bearer.effects = tuple(ongoing for place, ongoing in enumerate(bearer.effects) if place not in spare)
        gather(scene, bearer)


def end_condition(scene: Scene, bearer: Creature, condition: Condition) -> None:
    if condition in scene.bears[bearer.id]:
        end(scene, bearer, lambda ongoing: ongoing.effect.condition == condition)


def end_form(scene: Scene, creature: Creature) -> None:
    if creature.shape is not None or (creature.effects and any(on.effect.key == forms.FORM for on in creature.effects)):
        end(scene, creature, lambda ongoing: ongoing.effect.key == forms.FORM)
        forms.revert(scene, creature)


def _end_from(scene: Scene, source: Creature, which: Callable[[Ongoing], bool], tags: Tags = NO_TAGS) -> None:
    """End effects on the creature itself and on those it has affected."""
    end(scene, source, which, tags)
    for name in source.affects:
        if name in scene.creatures:
            end(scene, scene.creatures[name], which, tags)


def lose_hold(scene: Scene, creature: Creature) -> None:
    """One who can no longer act stops concentrating, dodging and grappling, and loses a readied action."""
    creature.readied = None
    if creature.effects:
        end_condition(scene, creature, "concentrating")
        end_condition(scene, creature, "dodging")
    if creature.affects:
        _end_from(scene, creature, lambda held: held.effect.condition == "grappled" and held.source == creature.id)


def drop_readied(scene: Scene, creature: Creature) -> bool:
    """Return whether it was a spell that was held ready, and so is paid for."""
    creature.readied = None
    held = any(ongoing.cause == "ready" for ongoing in creature.effects)
    if held:
        end(scene, creature, lambda ongoing: ongoing.cause == "ready")
    return held


def withdraw(scene: Scene, creature: Creature) -> None:
    """It leaves the roster. What its turns timed lasts out the round, even if a newcomer takes its id."""
    lose_hold(scene, creature)
    moments.of_effects_from(scene, creature, "source_dies")

    def without_it(on: Ongoing) -> Ongoing:
        if on.ends is None or on.ends.creature != creature.id:
            return on
        ends = End("clock", on.ends.number) if on.ends.at == "clock" else End("round_end", scene.state.round)
        return replace(on, ends=ends)

    for bearer in scene.creatures.values():
        if bearer.effects:
            bearer.effects = tuple(map(without_it, bearer.effects))
            gather(scene, bearer)


def concentrate(scene: Scene, caster: Creature, action: str, slot: int | None, ends: End | None) -> None:
    end_condition(scene, caster, "concentrating")
    start(scene, caster, Ongoing(_CONCENTRATING, ends, source=caster.id, action=action, slot=slot))


def hold_ready(scene: Scene, caster: Creature, action: str) -> None:
    end_condition(scene, caster, "concentrating")
    start(scene, caster, Ongoing(_CONCENTRATING, None, "ready", caster.id, action))


def inflict(scene: Scene, bearer: Creature, effect: Effect, doing: Doing, part_of: str | None = None) -> None:
    """Put on an effect and its parts."""
    source = scene.creatures.get(doing.source or "")
    ends = prolonged(scene, end_of(scene, effect, bearer, source, doing.slot), doing)
    if effect.condition == "prone" and ends is None and not effect.rules:  # One who fell is down until it stands up.
        start(scene, bearer, Ongoing(effect, source=doing.source, action=doing.feature or None))
        return
    if doing.concentration and not (source and has(source, "concentrating")):
        return  # The caster fell in the same step.
    if (effect.most_bearers and _is_full(scene, bearer, effect, source)) or _is_proof(scene, bearer, effect, doing):
        return
    ongoing = Ongoing(
        effect,
        ends,
        source=doing.source,
        action=doing.feature or None,
        concentration=doing.concentration,
        slot=doing.slot,
        dc=doing.dc if effect.save or effect.escape or effect.rules else None,
        above=doing.above,
        tags=_lasting_tags(doing.tags, effect.tags),
        part_of=part_of,
    )
    if start(scene, bearer, ongoing):
        for part in effect.parts:
            inflict(scene, bearer, part, doing, effect.handle)


@lru_cache(maxsize=256)
def _lasting_tags(of_origin: Tags, own: tuple[Tag, ...]) -> tuple[Tag, ...]:
    tags = of_origin & LASTING_TAGS
    return tuple(sorted((tags - {"magical"} if "weapon" in of_origin else tags).union(own)))


def _is_full(scene: Scene, bearer: Creature, effect: Effect, source: Creature | None) -> bool:
    """Whether the source has it on as many others as it can."""
    if effect.most_bearers is None or source is None:
        return False
    others = (scene.creatures[name] for name in source.affects if name in scene.creatures and name != bearer.id)
    held = [any(on.source == source.id and on.effect == effect for on in other.effects) for other in others]
    return sum(held) >= effect.most_bearers


def _is_proof(scene: Scene, bearer: Creature, effect: Effect, doing: Doing) -> bool:
    """Against what the effect itself is, such as a disease, though the bite that carries it hurts."""
    found = applying(scene, "unaffected", Situation(bearer, bearer, frozenset(effect.tags))) if effect.tags else ()
    if found:
        scene.emit(Unaffected(bearer.id, doing.cause, "immune", None, why(found[0], bearer)))
    return bool(found)


def count_damage(scene: Scene, bearer: Creature, ongoing: Ongoing, amount: int) -> None:
    """One of the effect's rules has dealt this much more."""
    counted = replace(ongoing, dealt=ongoing.dealt + amount)
    if counted.dealt >= (ongoing.effect.most_damage or 0):
        end(scene, bearer, ongoing.__eq__)
    else:
        bearer.effects = tuple(counted if on == ongoing else on for on in bearer.effects)
        gather(scene, bearer)


def expire_with_turn(scene: Scene, creature: Creature, at: EndsAt) -> None:
    """End what lasts until this start or end of the creature's turn."""
    timer = creature.id
    for name in (timer, *creature.affects):
        if (bearer := scene.creatures.get(name)) is not None and TIMED in scene.bears[name]:
            expire(scene, bearer, at, creature.turns, timer)
            if at == "turn_start":
                expire(scene, bearer, "clock", scene.state.clock, timer)


def expire(scene: Scene, bearer: Creature, at: EndsAt, now: int, timer: CreatureId | None = None) -> None:
    """End what lasts until round `now`, its third step, `now` on the clock, or the turn `now` of `timer`."""
    for ongoing in bearer.effects:
        ends = ongoing.ends
        if ends is not None and ends.at == at and ends.number <= now and ends.creature == timer:
            _run_out(scene, bearer, ongoing)


def _run_out(scene: Scene, bearer: Creature, ongoing: Ongoing) -> None:
    if alike := bearer.effects.count(ongoing):  # The end of another may have taken it along.
        _end(scene, bearer, (ongoing,) * alike, _RAN_OUT)


def expire_with_time(scene: Scene, bearer: Creature, in_rounds: bool) -> None:
    """`in_rounds`, what began in somebody's turn waits for that turn, in the round in which its time is up."""
    now = scene.state.clock
    for ongoing in bearer.effects:
        ends = ongoing.ends
        if ends is not None and ends.at == "clock" and ends.number + (in_rounds and ends.creature is not None) <= now:
            _run_out(scene, bearer, ongoing)


def expire_with_round(scene: Scene, bearer: Creature) -> None:
    """End what lasts until this round ends, or until the turn of one who has died."""
    expire(scene, bearer, "round_end", scene.state.round)
    for ongoing in bearer.effects if TIMED in scene.bears[bearer.id] else ():
        if (ends := ongoing.ends) is not None and ends.creature is not None and ends.at != "clock":
            timer = scene.creatures.get(ends.creature)
            if timer is None or timer.status == "dead":
                _run_out(scene, bearer, ongoing)


def expire_with_fight(scene: Scene, bearer: Creature) -> None:
    """End all that is timed in rounds or turns. [time]"""
    end(scene, bearer, lambda ongoing: ongoing.ends is not None and ongoing.ends.at != "clock", _RAN_OUT)
