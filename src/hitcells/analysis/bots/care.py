"""Choosing first aid, healing and potions."""

from collections.abc import Iterator

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.thrift import POTIONS
from hitcells.analysis.bots.view import Pick, View
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import BasicAction, Cost, PotionKind
from hitcells.engine.queries import ADJACENT, needs_push

HEALING = 0.75  # A hit point healed, beside one dealt: only the second brings the end nearer.
IN_DANGER = 3  # With no more than a third of its staying power left.

# How good first aid is. Fractions are added only to order the offers of one grade.
_GAMBLE, _PARTLY, _COSTLY, _SURE, _FREE, _URGENT, _REVIVES = range(1, 8)


def patients(side: Side, me: Creature, peace: bool) -> list[Creature]:
    """Who needs help and has none yet, the worst first. In a fight nobody nurses the rank and file."""
    found = [
        each
        for each in side.in_peril.values()
        if each.id not in side.tended
        and each.owner is None
        and (peace or not (each.sheet.dies_at_zero or (each.id in side.standing and each is not me)))
    ]
    if len(found) > 1:
        found.sort(key=lambda patient: (patient.status != "dying", -patient.failures))
    return found


def can_be_spared(side: Side, me: Creature, patient: Creature) -> bool:
    """Whether it should give up its action in a fight to help. The last who stands must fight, and medics go first."""
    if me.id not in side.standing:
        return True
    if len(side.standing) == 1:
        return False
    return me.id in side.medics or patient.failures >= 2 or side.medics.isdisjoint(side.standing)


def first_aid(view: View, peace: bool) -> tuple[Pick, Cost] | None:
    """The best help that it can give to the ally who needs it most, if it is the one to give it."""
    side, me = view.side, view.me
    for patient in patients(side, me, peace):
        free = peace or can_be_spared(side, me, patient)
        offers = [
            (pick, cost)
            for pick, cost in _offers(view, patient, peace)
            if (free or cost == "bonus" or (pick.worth >= _REVIVES and len(side.standing) == 1))
            and (side.pushes or not needs_push(view.scene, me, pick.act))
        ]
        if offers:
            # A bonus action leaves it free to fight on, so in a fight it counts for a grade more.
            best = max(offers, key=lambda offer: offer[0].worth + 1.2 * (offer[1] == "bonus" and not peace))
            note_help(side, patient, sure=best[0].worth >= _COSTLY, peace=peace)
            return best
    return None


def note_help(side: Side, patient: Creature, sure: bool, peace: bool) -> None:
    """A fight spares one helper for a patient. After it, all try until one is sure to succeed."""
    if sure or not peace:
        side.tended.add(patient.id)


def _offers(view: View, patient: Creature, peace: bool) -> Iterator[tuple[Pick, Cost]]:
    def basic(grade: float, do: BasicAction, kind: PotionKind | None = None) -> Iterator[tuple[Pick, Cost]]:
        if spot := view.spot(patient, ADJACENT):
            yield Pick(grade, Act(do=do, kind=kind, target=patient.id), None, spot.route), "action"

    if queries.has(patient, "burning"):
        # No first aid holds while it burns, but one more failure would be the last.
        yield from basic(_URGENT if patient.failures < 2 else _PARTLY, "extinguish")
    if not queries.needs_first_aid(patient):
        return
    yield from basic(_GAMBLE, "medicine")
    if view.me.kit_uses:
        yield from basic(_SURE, "kit")
    for kind, amount in _potions(view).items():
        yield from basic(_grade(view, patient, amount, peace), "potion", kind)

    costs: tuple[Cost, ...] = ("action", "bonus")
    for cost in costs:
        for ploy in (*view.ploys("heal", cost), *view.ploys("stabilise", cost)):
            spot = view.spot(patient, ploy.far, may_move=cost == "action")
            if spot is None or (ploy.is_selfish and patient is not view.me) or _is_barred(view, ploy, patient):
                continue
            if amount := _amount(view, ploy, patient):
                grade = (
                    _grade(view, patient, amount, peace) + 0.5 - ploy.price / 100
                )  # A slot comes back; a potion does not.
            elif patient.status == "dying":
                grade = _COSTLY if ploy.price else _FREE
            else:
                continue
            yield Pick(grade, _act(ploy, [patient], spot.distance), ploy, spot.route), cost


def _is_barred(view: View, ploy: Ploy, patient: Creature) -> bool:
    scene, me = view.scene, view.me
    return bool(queries.hindrance(scene, me, ploy.act) or queries.objection_to(scene, me, ploy.activity, patient))


def _grade(view: View, patient: Creature, amount: float, peace: bool) -> float:
    """What so much healing would do. Of two that are enough, the smaller is the better."""
    if patient.status == "dying" and view.scene.dying.healing_kept(patient, int(amount)) == 0:
        return _PARTLY + amount / 100
    gets_up = patient.status == "dying" and not view.scene.health.has_cells and not peace
    return (_REVIVES if gets_up else _COSTLY) + 0.2 + 0.2 / (1 + amount)


def heals(view: View, cost: Cost) -> Iterator[Pick]:
    """Healing for those who are about to drop out of the fight, or could come back into it."""
    side, needy = view.side, None
    for ploy in view.ploys("heal", cost):
        if needy is None:
            needy = [*(ally for ally in side.standing.values() if _is_in_danger(view, ally)), *side.out.values()]
        if not needy:
            break
        allies = [ally for ally in needy if ally is view.me or not ploy.is_selfish]
        gains = [(_healing_gain(view, ally, ploy), ally) for ally in allies if ally.id not in side.tended]
        gains = sorted(
            (each for each in gains if each[0] > 0 and not _is_barred(view, ploy, each[1])), key=lambda each: -each[0]
        )
        if not gains or not (spot := view.spot(gains[0][1], ploy.far, may_move=cost == "action")):
            continue
        gains = gains[:1] + [each for each in gains[1:] if view.reaches(each[1], ploy.far)][: ploy.catches - 1]
        act = _act(ploy, [ally for _, ally in gains], spot.distance)
        yield Pick(sum(gain for gain, _ in gains) - ploy.price - view.danger_of(spot.route), act, ploy, spot.route)

    drinks = cost == "action" and view.me.potions and view.can_spare(POTIONS, 1) and view.me.id not in view.side.tended
    if drinks and _is_in_danger(view, view.me):
        kind = potion(view)
        if kind is not None:
            yield Pick(HEALING * min(_potions(view)[kind], _missing(view, view.me)) - 1, Act(do="potion", kind=kind))


def potion(view: View) -> PotionKind | None:
    """The strongest of its potions that would not be largely wasted on itself."""
    potions = _potions(view)
    fitting = [kind for kind, amount in potions.items() if amount <= _missing(view, view.me)]
    return max(fitting, key=potions.__getitem__, default=next(iter(potions), None))


def _potions(view: View) -> dict[PotionKind, float]:
    """Those that it has, and what each heals. A sheet that does not count potions has none."""
    stock = view.me.potions or {}
    return {kind: worth.mean(dice) for kind, dice in view.scene.health.potions.items() if stock.get(kind)}


def _healing_gain(view: View, ally: Creature, ploy: Ploy) -> float:
    scene = view.scene
    if ally.id in view.side.standing:
        return HEALING * min(_amount(view, ploy, ally), _missing(view, ally))
    amount = min(_amount(view, ploy, ally), _missing(view, ally))
    if scene.health.has_cells:
        life_cells_start = queries.death_cells(ally.sheet) * ally.sheet.hit_die
        returns = ally.status == "up" and ally.hp + amount > life_cells_start
    else:
        returns = ally.status == "stable"
    return amount + view.threat(ally) * view.rounds_ahead / 2 if returns else 0


def _is_in_danger(view: View, creature: Creature) -> bool:
    left = worth.staying_power(view.scene, creature)
    is_whole = creature.hp >= view.scene.health.full_hp(creature.sheet)
    return not is_whole and creature.owner is None and left * IN_DANGER <= left + _missing(view, creature)


def _missing(view: View, creature: Creature) -> int:
    return queries.max_hp(view.scene, creature) - creature.hp


def _amount(view: View, ploy: Ploy, patient: Creature) -> float:
    if not ploy.is_pool:
        return ploy.heals
    left = queries.uses_left(view.me, ploy.name)
    return _missing(view, patient) if left is None else min(left, _missing(view, patient))


def _act(ploy: Ploy, patients: list[Creature], distance: int | None) -> Act:
    targets = tuple(patient.id for patient in patients)
    return Act(use=ploy.name, targets=targets, slot=ploy.slot if ploy.price else None, distance=distance)
