"""Choosing first aid, healing and potions."""

from operator import attrgetter

from hitcells.analysis.bots.hand import Choices
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.thrift import POTIONS
from hitcells.analysis.bots.view import Need, Pick, View, by_gain, is_under_a_ban, names_of, total
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Revive
from hitcells.engine.model.names import ROUND_SECONDS, BasicAction, CreatureId, PotionKind
from hitcells.engine.model.played import walk
from hitcells.engine.queries import ADJACENT, foresight, needs_push

HEALING = 0.75  # A hit point healed, beside one dealt: only the second brings the end nearer.

# How good first aid is. Fractions are added only to order the offers of one grade.
_GAMBLE, _PARTLY, _COSTLY, _SURE, _FREE, _URGENT, _GETS_UP = 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0
_LASTS = 1.0  # More, if the one who gets up should outlast the next round.

_by_worth = attrgetter("worth")


def patients(side: Side, me: Creature, peace: bool) -> list[Creature]:
    """Who needs help and has none yet, the worst first. In a fight nobody nurses the rank and file."""
    found = []
    for each in (side.in_peril if peace else side.wounded).values():
        if each.id not in side.tended and each.owner is None and (peace or each is me or each.id not in side.standing):
            found.append(each)
    if len(found) > 1:
        found.sort(key=lambda patient: (patient.status != "dying", -patient.failures))
    return found


def _can_be_spared(side: Side, me: Creature, patient: Creature) -> bool:
    """Whether it should give up its action in a fight to help. The last who stands must fight, and medics go first."""
    if me.id not in side.standing:
        return True
    if len(side.standing) == 1:
        return False
    return me.id in side.medics or patient.failures >= 2 or side.medics.isdisjoint(side.standing)


def first_aid(view: View, peace: bool) -> Pick | None:
    """The best help that it can give to the ally who needs it most, if it is the one to give it."""
    side, me, bonus = view.side, view.me, view.hand.bonus
    for patient in patients(side, me, peace) if not view.mine.is_mindless else []:
        is_free = peace or _can_be_spared(side, me, patient)
        offers = _spells(view, bonus, patient, peace, 0.0) if bonus else []
        if not peace:
            for pick in offers:
                pick.worth += 1.2  # It is left free to fight on, which counts for a grade more.
        if is_free or len(side.standing) == 1:
            least = _GETS_UP if not is_free else _GETS_UP + _LASTS if not peace and _can_wait(view, patient) else 0.0
            offers = (
                _basics(view, patient, peace, least) + _spells(view, view.hand.action, patient, peace, least) + offers
            )
        if len(offers) > 1:
            offers.sort(key=_by_worth, reverse=True)
        for pick in offers:
            if _can_give(view, pick, patient):
                # A fight spares one helper for a patient. After it, all try until one is sure to succeed.
                if pick.worth >= _COSTLY or not peace:
                    side.tended.add(patient.id)
                return pick
    return None


def _can_wait(view: View, patient: Creature) -> bool:
    """No one save can kill it, and only healing that keeps it up for a while is worth a turn."""
    is_safe = patient.status == "dying" and not patient.failures and not queries.has(patient, "burning")
    return is_safe and view.scene.rules.dying == "srd" and view.me.id in view.side.standing and bool(view.mine.threat)


def _can_give(view: View, pick: Pick, patient: Creature) -> bool:
    scene, me, ploy = view.scene, view.me, pick.ploy
    if not view.side.pushes and needs_push(scene, me, pick.act):
        return False
    if ploy is None:
        return not (is_under_a_ban(scene, me) and queries.hindrance(scene, me, pick.act))
    return view.may(ploy, pick.act) and not _is_unfit(view, ploy, patient)


def _is_unfit(view: View, ploy: Ploy, patient: Creature) -> bool:
    when = ploy.activity.when
    if when is None or when.other is None:
        return False
    names = view.guise.names | view.memory.guise(patient).names
    if ploy.is_fickle or not ploy.asks_of_taker.isdisjoint(names):
        return queries.objection_to(view.scene, view.me, ploy.activity, patient) is not None
    return foresight.misfit(when.other, patient) is not None


def _basics(view: View, patient: Creature, peace: bool, least: float) -> list[Pick]:
    """Those of a grade no lower than `least`."""
    me = view.me
    if (least > _URGENT and not me.potions) or (spot := view.spot(patient, ADJACENT)) is None:
        return []
    grades: list[tuple[float, BasicAction, PotionKind | None]] = []
    if queries.has(patient, "burning"):
        # No first aid holds while it burns, but one more failure would be the last.
        grades.append((_URGENT if patient.failures < 2 else _PARTLY, "extinguish", None))
    if queries.needs_first_aid(patient):
        grades.append((_SURE, "kit", None) if me.kit_uses else (_GAMBLE, "medicine", None))
        for potion, amount in _potions(view).items():
            grades.append((_grade(view, patient, amount, peace), "potion", potion))
    found = []
    for grade, do, kind in grades:
        if grade >= least:
            found.append(Pick(grade, view.memory.phrases.basic(do, kind, patient.id), None, spot.route))
    return found


def _spells(view: View, choices: Choices, patient: Creature, peace: bool, least: float) -> list[Pick]:
    found = []
    for ploy in choices.aids if choices.aids and queries.needs_first_aid(patient) else []:
        if ploy.is_selfish and patient is not view.me:
            continue
        if amount := _poured(view, ploy, view.missing(patient)) if ploy.is_pool else ploy.heals:
            # A slot comes back; a potion does not.
            grade = _grade(view, patient, amount, peace) + 0.5 - ploy.price / 100
        elif patient.status == "dying":
            grade = _COSTLY if ploy.price else _FREE
        else:
            continue
        if grade < least or (spot := view.spot(patient, ploy.far, ploy.cost == "action")) is None:
            continue
        targets: tuple[CreatureId, ...] = (patient.id,)
        if amount and ploy.catches > 1:
            others = [each for each in view.side.out.values() if each is not patient and view.reaches(each, ploy.far)]
            targets += names_of(others[: ploy.catches - 1])
        found.append(Pick(grade, view.memory.phrases.on(ploy, targets, spot.distance), ploy, spot.route))
    return found


def _grade(view: View, patient: Creature, amount: float, peace: bool) -> float:
    """What so much healing would do. Of two that are enough, the smaller is the better."""
    if patient.status == "dying" and view.scene.dying.healing_kept(patient, int(amount)) == 0:
        return _PARTLY + amount / 100
    gets_up = patient.status == "dying" and not view.scene.health.has_cells and not peace
    if gets_up:
        return _GETS_UP + _LASTS * (amount >= view.pressure()) + 0.2 + 0.2 / (1 + amount)
    return _COSTLY + 0.2 + 0.2 / (1 + amount)


def seconds_to_raise(scene: queries.Scene, ploy: Ploy, body: Creature) -> int:
    """How long it may yet wait with this spell. Negative if it is too late, or of no use."""
    nodes = [node for node in walk(ploy.activity.do) if isinstance(node, Revive)]
    return max([foresight.seconds_to_revive(scene, node, body) for node in nodes], default=-1)


def revival(view: View, peace: bool) -> Pick | None:
    """The cheapest spell that raises a friend. In a fight it waits for the last moment that the spell allows."""
    side, scene, me = view.side, view.scene, view.me
    for ploy in sorted(view.hand.action.revivals, key=lambda ploy: ploy.price):
        for body in side.slain.values():
            left = seconds_to_raise(scene, ploy, body)
            is_time = left >= 0 and (peace or left <= 2 * ROUND_SECONDS)
            if is_time and body.id not in side.tended and (spot := view.spot(body, ploy.far)):
                pick = Pick(_URGENT, view.memory.phrases.at(ploy, body.id, spot.distance), ploy, spot.route)
                is_able = not (queries.hindrance(scene, me, pick.act) or needs_push(scene, me, pick.act))
                if is_able and not _is_unfit(view, ploy, body):
                    side.tended.add(body.id)
                    return pick
    return None


def best(view: View, choices: Choices, floor: float) -> Pick | None:
    """Healing worth more than `floor`, for those who are about to drop out of the fight or could come back into it."""
    needs, found = view.needs(), None
    for ploy in choices.heals:
        gains = _gains(view, ploy, needs)
        if not gains or gains[0][0] * len(gains[: ploy.catches]) - ploy.price <= floor:
            continue
        if ploy.activity.when is not None:
            gains = [each for each in gains if not _is_unfit(view, ploy, each[1])]
        if not gains or not (spot := view.spot(gains[0][1], ploy.far, may_move=ploy.cost == "action")):
            continue
        if view.stance is not None:
            gains = gains[:1] + [each for each in gains[1:] if view.reaches(each[1], ploy.far)]
        del gains[ploy.catches :]
        gain = total(gains) - ploy.price - view.danger_of(spot.route)
        act = view.memory.phrases.on(ploy, tuple([ally.id for _, ally in gains]), spot.distance)
        if gain > floor and view.may(ploy, act):
            found, floor = Pick(gain, act, ploy, spot.route), gain
    return found


def _gains(view: View, ploy: Ploy, needs: list[Need]) -> list[tuple[float, Creature]]:
    """The greatest first."""
    gains = []
    for need in needs:
        if ploy.is_selfish and need.ally is not view.me:
            continue
        amount = _poured(view, ploy, need.missing) if ploy.is_pool else ploy.heals
        if amount > need.missing:
            amount = need.missing
        if ploy.heals_to_half:
            amount = min(amount, (need.missing - need.ally.hp) // 2)
        if amount > need.too_little:
            gains.append((amount + need.bonus if need.bonus else HEALING * amount, need.ally))
    if len(gains) > 1:
        gains.sort(key=by_gain, reverse=True)
    return gains


def draught(view: View, floor: float) -> Pick | None:
    """A potion for itself, when it is in danger."""
    me = view.me
    if me.id in view.side.tended or not view.can_spare(POTIONS) or (kind := potion(view)) is None:
        return None
    gain = HEALING * min(_potions(view)[kind], view.missing(me)) - 1
    return Pick(gain, view.memory.phrases.basic("potion", kind)) if gain > floor else None


def potion(view: View) -> PotionKind | None:
    """The strongest of its potions that would not be largely wasted on itself."""
    missing, best, most = view.missing(view.me), None, 0.0
    for kind, amount in _potions(view).items():
        if most < amount <= missing:
            best, most = kind, amount
        best = best or kind
    return best


def _potions(view: View) -> dict[PotionKind, float]:
    """Those that it has, and what each heals. A sheet that does not count potions has none."""
    stock = view.me.potions
    return {kind: amount for kind, amount in view.mine.potions.items() if stock.get(kind)} if stock else {}


def _poured(view: View, ploy: Ploy, missing: int) -> float:
    """Out of a pool."""
    left = queries.uses_left(view.me, ploy.name)
    return float(missing if left is None else min(left, missing))
