"""Making a spell that is already chosen tell more, at a price, as Metamagic does."""

from msgspec.structs import replace

from hitcells.analysis.bots import offence, worth
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.repertoire import Flourish
from hitcells.analysis.bots.view import Pick, View
from hitcells.engine import queries
from hitcells.engine.model import features as f
from hitcells.engine.model.declarations import Act

USE_PRICE = 2.0
REROLLED = 0.15  # The share that rolling the low dice again adds.


def embellish(view: View, pick: Pick, ploy: Ploy) -> Act:
    """With the one that gains most, if any is worth its price."""
    best, floor = pick.act, 0.0
    for flourish in view.mine.flourishes:
        price = flourish.price
        uses, supply = price.uses * (max(1, ploy.slot or 0) if price.by_level else 1), price.of or flourish.name
        left = queries.uses_left(view.me, supply)
        if (left is not None and left < uses) or not view.can_spare(supply, uses):
            continue
        gain, act = _with(view, pick, ploy, flourish)
        if gain - USE_PRICE * uses > floor:
            best, floor = replace(act, extras=(*act.extras, flourish.name)), gain - USE_PRICE * uses
    return best


def _with(view: View, pick: Pick, ploy: Ploy, flourish: Flourish) -> tuple[float, Act]:
    gain, act, whole = 0.0, pick.act, pick.worth + ploy.price
    for rule in flourish.rules:
        when = rule.when
        if when is None or ploy.name not in (when.actions or (ploy.name,)) or not ploy.activity.tags >= set(when.tags):
            continue
        if isinstance(rule, f.Reroll) and "damage" in rule.rolls and pick.damage:
            gain += REROLLED * whole / max(1, ploy.strikes)
        elif isinstance(rule, f.Sway) and "resisted" in rule.rolls and rule.way == "disadvantage" and act.named:
            share = min(1.0, (rule.most or len(act.named)) / len(act.named))
            gain += worth.SWAY * whole * share / (2 if pick.damage else 1)
        elif isinstance(rule, f.Add) and "targets" in rule.to and act.target in view.side.foes:
            others = [foe for foe in view.foes if foe.id != act.target and foe.id not in view.side.spared]
            if others and view.reaches(others[0], ploy.near, pick.route):
                gain += offence.gain_on(view, ploy, others[0])
                act = replace(act, target=None, targets=(*act.named, others[0].id))
    return gain, act
