"""Choosing what helps its own side for a while: Bless, Rage, a cure, another form, summoned creatures."""

from collections.abc import Iterator

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.ploy import Form, Ploy
from hitcells.analysis.bots.view import Pick, View
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost


def boons(view: View, cost: Cost) -> Iterator[Pick]:
    """Each on those whom it serves best."""
    for ploy in view.ploys("boon", cost) if view.foes else ():
        if not view.affords(ploy):
            continue
        slot = ploy.slot if ploy.price else None
        if ploy.form is not None:
            gain = _form_gain(view, ploy, ploy.form)
            yield Pick(gain - ploy.price, Act(use=ploy.name, slot=slot, form=ploy.form.monster), ploy)
            continue
        allies = [view.me] if ploy.is_selfish else view.side.standing.values()
        gains = [(_gain(view, ploy, ally, cost), ally) for ally in allies if view.reaches(ally, ploy.far)]
        gains = [each for each in gains if each[0] > 0 and not (ploy.activity.when and _is_unfit(view, ploy, each[1]))]
        if gains := sorted(gains, key=lambda each: -each[0])[: ploy.catches]:
            act = Act(use=ploy.name, targets=tuple([ally.id for _, ally in gains]), slot=slot)
            yield Pick(sum([gain for gain, _ in gains]) - ploy.price, act, ploy)


def extras(view: View) -> tuple[str, ...]:
    """The free actions and the toggles that should go with an attack. [turn.extras]"""
    scene, me, mine = view.scene, view.me, view.mine
    free = [pick.act for pick in boons(view, "free") if pick.worth > 0 and pick.act.named == (me.id,)]
    names = [act.use for act in free if act.use and not queries.hindrance(scene, me, act)]
    for name, rules in mine.toggles.items() if view.foes else ():
        if _a_round(view, worth.Boon(rules, mine.style, view.repertoire(view.foes[0]).style), me) > 0:
            names.append(name)
    return tuple(names)


def _is_unfit(view: View, ploy: Ploy, ally: Creature) -> bool:
    return queries.objection_to(view.scene, view.me, ploy.activity, ally) is not None


def _form_gain(view: View, ploy: Ploy, form: Form) -> float:
    me, rounds = view.me, view.rounds_ahead - (ploy.cost == "action") / 2
    shield = min(form.hp, view.pressure * view.rounds_ahead) / 2
    if form.is_own:
        return 0 if me.shape else (form.threat - view.mine.threat) * rounds + shield
    has_some = any(ally.owner == me.id for ally in view.side.standing.values())
    return 0 if has_some or me.owner else form.threat * rounds + shield


def _gain(view: View, ploy: Ploy, ally: Creature, cost: Cost) -> float:
    gain = max(0, ploy.temp_hp - 2 * ally.temp_hp) / 2
    for on in ally.effects:
        if on.action == ploy.name:
            return 0
        if ploy.cures and any(map(on.is_called, ploy.cures)) and on.effect.condition != "prone":
            gain += worth.HINDRANCE.get(on.effect.condition, 0) * view.threat(ally)
    theirs, foe = view.repertoire(ally), view.repertoire(view.foes[0])
    if (found := ploy.boons.get((theirs, foe))) is None:
        found = [(worth.of_effect(effect, theirs.style, foe.style), worth.is_brief(effect)) for effect in ploy.effects]
        ploy.boons[theirs, foe] = found
    for boon, is_brief in found:
        rounds = 1 if is_brief else view.rounds_ahead - (cost == "action") / 2
        gain += rounds * _a_round(view, boon, ally) + boon.once
    return gain


def _a_round(view: View, boon: worth.Boon, bearer: Creature) -> float:
    theirs = view.repertoire(bearer)
    offence = boon.offence * (theirs.aimed_threat if boon.offence > 0 else theirs.threat)
    gain = (
        offence + boon.defence * view.pressure + boon.hp + (boon.blows * theirs.attacks + boon.struck) * worth.USUAL_HIT
    )
    return gain + boon.around * max(0.5, len(view.beside())) if boon.around else gain
